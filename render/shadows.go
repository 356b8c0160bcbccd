package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render/pipeline"
	"voxelcade/shaders"
)

// drawShadowMap fills the layers of a shadow map for the cascades that are in use and not kept. Its framebuffer is bound.
func (r *Renderer) drawShadowMap(shadowMap uint32) {
	if r.keepsShadowMap {
		return
	}
	cascades := &r.current.cascades
	// What lies nearer the sun than a cascade still casts shadows into it.
	gl.Enable(gl.DEPTH_CLAMP)
	for i := 0; i < pipeline.ShadowCascades && cascades.texelMetres[i] > 0; i++ {
		if cascades.isKept[i] {
			continue
		}
		gl.FramebufferTextureLayer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, shadowMap, 0, int32(i))
		gl.Clear(gl.DEPTH_BUFFER_BIT)
		r.drawSolids(&viewpoint{
			flags:             shaders.Blank,
			viewProjection:    cascades.matrices[i],
			cullingMatrix:     cascades.matrices[i],
			parallelDirection: r.current.Light.Direction.Mul(-1),
			forShadows:        true,
			casterPlanes:      r.current.casterPlanes,
			showsPlants:       i == 0,
		})
	}
	gl.Disable(gl.DEPTH_CLAMP)
}

// drawFlatShadows darkens the ground under the sides of things that are turned from the sun.
// On a software driver that costs a quarter of what a shadow map does.
func (r *Renderer) drawFlatShadows(view viewpoint) {
	view.flags = shaders.Blank | shaders.Flattened
	view.parallelDirection = r.current.Light.Direction
	view.forShadows = true
	if r.device.software {
		gl.Flush() // Its other threads fill the ground while this one flattens.
	}
	gl.CullFace(gl.FRONT)
	r.drawSolids(&view)
	gl.CullFace(gl.BACK)
}
