package render

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
	"voxelcade/shaders"
)

// particleInstance is what shaders/particle.vert receives, as four attributes of four floats.
type particleInstance struct {
	position mgl32.Vec3
	radius   float32

	color draw.Color

	// cover is 1 if it hides what lies behind it, and 0 if it only brightens that.
	softness, cover, turn, forward float32

	tail mgl32.Vec3
	luck float32
}

var particleAttributes = floatAttributes{sizes: []int32{4, 4, 4, 4}, strideBytes: unsafe.Sizeof(particleInstance{}), perInstance: true}

var particleFlags = [...]shaders.Flags{
	draw.Puff:   shaders.Puff,
	draw.Bubble: shaders.Bubble,
	draw.Glare:  shaders.Glare,
	draw.Streak: shaders.Streak,
}

func newParticleInstance(p *draw.Particle, eye mgl64.Vec3) particleInstance {
	instance := particleInstance{
		position: draw.Vec32(p.Position.Sub(eye)),
		radius:   p.Radius,
		color:    p.Color,
		softness: p.Soft,
		turn:     p.Turn,
		forward:  p.Forward,
		tail:     p.Tail,
		luck:     p.Luck,
	}
	if !p.Additive {
		instance.cover = 1
	}
	return instance
}

// particleRenderer draws particles, which are sent anew each time.
type particleRenderer struct {
	device              *device
	vertexArray, buffer uint32
	instances           []particleInstance
}

func (r *particleRenderer) init(d *device) {
	r.device = d
	r.vertexArray = generate(gl.GenVertexArrays)
	r.buffer = generate(gl.GenBuffers)
}

func (r *particleRenderer) free() {
	release(gl.DeleteVertexArrays, r.vertexArray)
	release(gl.DeleteBuffers, r.buffer)
}

// draw makes one call for each run of particles that have the same shape.
func (r *particleRenderer) draw(f *draw.Frame, view *viewpoint) {
	r.instances = r.instances[:0]
	for i := range f.Particles {
		r.instances = append(r.instances, newParticleInstance(&f.Particles[i], f.Camera.Eye))
	}
	gl.BindVertexArray(r.vertexArray)
	fillBuffer(gl.ARRAY_BUFFER, r.buffer, r.instances, gl.STREAM_DRAW)

	for first, end := 0, 0; first < len(f.Particles); first = end {
		shape := f.Particles[first].Shape
		for end < len(f.Particles) && f.Particles[end].Shape == shape {
			end++
		}
		if r.device.use(shaders.Particle, view.flags|particleFlags[shape], view) != nil {
			particleAttributes.enable(uintptr(first) * particleAttributes.strideBytes)
			gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, verticesPerQuad, int32(end-first))
			r.device.stats.Draws++
		}
	}
}
