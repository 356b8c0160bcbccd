package render

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/shaders"
)

// ringRenderer draws the dust of a planet's ring, and its shadow on the planet.
type ringRenderer struct {
	device  *device
	texture uint32
}

func (r *ringRenderer) init(d *device) {
	r.device = d
	r.texture = newTexture(gl.TEXTURE_2D, gl.LINEAR, gl.LINEAR, gl.REPEAT)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA16F, draw.RingBands, draw.RingSectors, 0, gl.RGBA, gl.FLOAT, nil)
}

func (r *ringRenderer) free() { release(gl.DeleteTextures, r.texture) }

func (r *ringRenderer) upload(ring *draw.Ring) {
	if ring.Map != nil {
		bindTexture(scratchUnit, gl.TEXTURE_2D, r.texture)
		gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, draw.RingBands, draw.RingSectors, gl.RGBA, gl.FLOAT, unsafe.Pointer(ring.Map))
	}
}

func (r *ringRenderer) draw(f *draw.Frame, view *viewpoint) {
	// shaders/ring.glsl has this too.
	const segments = 64
	ring := &f.Ring
	r.device.textures.provide("uRingMap", texture{id: r.texture})
	p := r.device.use(shaders.Ring, view.flags, view)
	if p == nil {
		return
	}
	p.setVec4("uRing", draw.Vec32(ring.Centre.Sub(f.Camera.Eye)).Vec4(ring.PlanetRadius))
	p.setVec4("uRingSpan", mgl32.Vec4{ring.MapStart, ring.MapEnd, ring.Inner, ring.Outer})
	p.setVec3("uRingAxis", ring.Axis)
	p.setVec3("uRingEast", ring.East)
	p.setFloat("uRingHeat", ring.Heat)
	// The first quad is the shadow.
	r.device.drawQuads(0, 1+segments)
}
