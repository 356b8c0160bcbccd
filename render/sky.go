package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/shaders"
)

// The size of the grid in shaders/grid.glsl, whose rows run from the bottom up.
const skyColumns, skyRows = 16, 24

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
	if f.Sky.Stars > 0 {
		flags |= shaders.Night
	}
	program := shaders.Sky
	if f.Sky.Backdrop {
		program = shaders.Backdrop
	}
	if f.Sky.Hidden || r.use(program, flags, mgl32.Ident4()) == nil {
		return
	}
	gl.DepthMask(false)
	gl.BindVertexArray(r.quads.array)
	first := int32(r.voxels.batches.curtain.covered() * skyRows)
	gl.DrawElementsBaseVertex(gl.TRIANGLES, 6*skyColumns*(skyRows-first), gl.UNSIGNED_SHORT, nil, 4*skyColumns*first)
	r.stats.Draws++
}
