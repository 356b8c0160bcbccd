package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render/pipeline"
)

// plainState overwrites every pixel, as copying and clearing need.
var plainState = pipeline.Pass{}

// setDrawState sets all the state that a pass declares, so that nothing is left over from the pass before.
// It turns the culling of back faces off; what needs that turns it on.
func setDrawState(pass *pipeline.Pass) {
	setBlend(pass.Blend)
	if pass.Writes.HasMore() {
		for i := range uint32(pipeline.MaxMoreColors) {
			gl.Disablei(gl.BLEND, 1+i)
		}
	}
	setStencil(pass.Stencil)
	setCapability(gl.DEPTH_TEST, pass.Depth != pipeline.IgnoreDepth)
	gl.DepthFunc(gl.LEQUAL)
	gl.DepthMask(pass.Depth != pipeline.TestDepth)
	gl.Disable(gl.CULL_FACE)
}

func setBlend(blend pipeline.Blend) {
	writesColor := blend != pipeline.KeepColor
	gl.ColorMask(writesColor, writesColor, writesColor, writesColor)
	setCapability(gl.BLEND, writesColor && blend != pipeline.Overwrite)
	switch blend {
	case pipeline.Add:
		gl.BlendFunc(gl.ONE, gl.ONE)
	case pipeline.Multiply:
		gl.BlendFunc(gl.ZERO, gl.SRC_COLOR)
	default:
		gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	}
}

func setStencil(mode pipeline.StencilMode) {
	setCapability(gl.STENCIL_TEST, mode != pipeline.IgnoreStencil)
	switch mode {
	case pipeline.OncePerPixel:
		gl.StencilFunc(gl.EQUAL, 0, 0xff)
		gl.StencilOp(gl.KEEP, gl.KEEP, gl.INCR)
	case pipeline.CountFragments:
		gl.StencilFunc(gl.ALWAYS, 0, 0xff)
		gl.StencilOp(gl.KEEP, gl.KEEP, gl.INCR)
	}
}

func setCapability(capability uint32, enabled bool) {
	if enabled {
		gl.Enable(capability)
	} else {
		gl.Disable(capability)
	}
}

// maskSurfaces lets a program write the colour buffers after the first, or keeps it from doing so.
func maskSurfaces(writes bool) {
	for i := range uint32(pipeline.MaxMoreColors) {
		gl.ColorMaski(1+i, writes, writes, writes, writes)
	}
}
