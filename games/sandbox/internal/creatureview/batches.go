package creatureview

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
)

// batches sorts what a frame draws, so that all the instances of a model, and all the particles of a form, take one call.
type batches struct {
	instances [][]draw.Instance
	// indexOf holds each model's place in instances.
	indexOf   map[*draw.Model]int
	particles [draw.Streak + 1][]draw.Particle
}

// add queues an instance of a model, unless the model is nil.
func (b *batches) add(model *draw.Model, instance *draw.Instance) {
	if model == nil {
		return
	}
	index, known := b.indexOf[model]
	if !known {
		index = len(b.instances)
		b.indexOf[model] = index
		b.instances = append(b.instances, nil)
	}
	instance.Model = model
	b.instances[index] = append(b.instances[index], *instance)
}

// addUnlit queues a model that takes no light and casts no shadow, unless it has shrunk away.
func (b *batches) addUnlit(model *draw.Model, at mgl64.Vec3, rotation mgl32.Quat, scale mgl32.Vec3, tint draw.Color) {
	if min(scale[0], scale[1], scale[2]) > minScale {
		transform := draw.Transform{Position: at, Rotation: rotation, Scale: scale}
		b.add(model, &draw.Instance{Transform: transform, Tint: tint, Glow: 1, NoShadow: true})
	}
}

func (b *batches) addParticle(particle draw.Particle) {
	b.particles[particle.Shape] = append(b.particles[particle.Shape], particle)
}

// flush moves all that is queued into a frame.
func (b *batches) flush(f *draw.Frame) {
	for i, queue := range b.instances {
		f.Instances = append(f.Instances, queue...)
		b.instances[i] = queue[:0]
	}
	for form, queue := range b.particles {
		f.Particles = append(f.Particles, queue...)
		b.particles[form] = queue[:0]
	}
}

// minScale is the scale below which a model is not drawn.
const minScale = 1e-4

func uniformScale(scale float64) mgl32.Vec3 { return draw.Vec32(mgl64.Vec3{scale, scale, scale}) }
