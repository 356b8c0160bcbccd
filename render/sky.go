package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/shaders"
)

// The size of the grid in shaders/grid.glsl, whose rows run from the bottom up.
const skyColumns, skyRows = 16, 24

// How many of them lie below the horizon of shaders/synthwave.vert, and below the top of its sun.
const floorRows, sunRows = 10, 17

// mostStars is how many there are in the whole of space.
const mostStars = 16000

// clear starts a picture. Its colours are left for the sky to cover, if it has one.
func (r *Renderer) clear() {
	buffers := uint32(gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT)
	gl.ClearColor(0.03, 0.04, 0.08, 1)
	if r.View == Holes {
		gl.ClearColor(1, 0, 1, 1)
	}
	if r.View.bare() || r.CullFrom != nil { // a free camera sees past ground that would have filled the picture
		buffers |= gl.COLOR_BUFFER_BIT
	}
	gl.Clear(buffers)
}

// drawSky fills what the opaque pass left empty.
func (r *Renderer) drawSky(f *draw.Frame, flags shaders.Flags) {
	gl.DepthRange(0, 1)
	gl.DepthMask(false)
	gl.Disable(gl.CULL_FACE)
	switch f.Sky.Kind {
	case draw.OpenAir:
		if f.Sky.Stars > 0 {
			flags |= shaders.Night
		}
		r.drawSkyRows(shaders.Sky, flags, int(r.voxels.batches.curtain.covered()*skyRows), skyRows)
	case draw.Gradient:
		r.drawSkyRows(shaders.Backdrop, flags, 0, skyRows)
	case draw.Space:
		r.drawSkyRows(shaders.Space, flags, 0, skyRows)
		if r.use(shaders.Star, flags, mgl32.Ident4()) != nil {
			gl.Enable(gl.BLEND)
			gl.BlendFunc(gl.ONE, gl.ONE)
			r.drawQuads(0, 1+int(f.Sky.Stars*mostStars))
			gl.Disable(gl.BLEND)
		}
	case draw.Synthwave:
		r.drawSkyRows(shaders.Synthwave, flags|shaders.Ground, 0, floorRows)
		r.drawSkyRows(shaders.Synthwave, flags, floorRows, sunRows)
		r.drawSkyRows(shaders.Synthwave, flags|shaders.Aloft, sunRows, skyRows)
	}
}

func (r *Renderer) drawSkyRows(p *shaders.Program, flags shaders.Flags, first, end int) {
	if r.use(p, flags, mgl32.Ident4()) != nil {
		r.drawQuads(skyColumns*first, skyColumns*end)
	}
}
