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

// clear starts a picture. Its colours are left for the sky to cover, if it has one.
func (r *Renderer) clear() {
	buffers := uint32(gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT)
	if r.View == Holes {
		gl.ClearColor(1, 0, 1, 1)
		buffers |= gl.COLOR_BUFFER_BIT
	}
	gl.Clear(buffers)
}

// drawSky fills what the opaque pass left empty.
func (r *Renderer) drawSky(f *draw.Frame, flags shaders.Flags) {
	gl.DepthRange(0, 1)
	gl.DepthMask(false)
	switch f.Sky.Kind {
	case draw.OpenAir:
		if f.Sky.Stars > 0 {
			flags |= shaders.Night
		}
		r.drawSkyRows(shaders.Sky, flags, int32(r.voxels.batches.curtain.covered()*skyRows), skyRows)
	case draw.Gradient:
		r.drawSkyRows(shaders.Backdrop, flags, 0, skyRows)
	case draw.Synthwave:
		r.drawSkyRows(shaders.Synthwave, flags|shaders.Ground, 0, floorRows)
		r.drawSkyRows(shaders.Synthwave, flags, floorRows, sunRows)
		r.drawSkyRows(shaders.Synthwave, flags|shaders.Aloft, sunRows, skyRows)
	}
}

func (r *Renderer) drawSkyRows(p *shaders.Program, flags shaders.Flags, first, end int32) {
	if r.use(p, flags, mgl32.Ident4()) != nil {
		gl.BindVertexArray(r.quads.array)
		gl.DrawElementsBaseVertex(gl.TRIANGLES, 6*skyColumns*(end-first), gl.UNSIGNED_SHORT, nil, 4*skyColumns*first)
		r.stats.Draws++
	}
}
