package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render/pipeline"
)

// setDrawState sets all the state that a pass declares, so that nothing is left over from the pass before.
// It turns the culling of back faces off; what needs that turns it on.
func setDrawState(pass *pipeline.Pass) {
	setBlend(pass.Blend)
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
	case pipeline.Tint:
		gl.BlendFunc(gl.ONE, gl.SRC1_COLOR)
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
