package render

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/shaders"
)

// finishScene takes the 3D picture from wherever it was drawn to the screen, which it leaves bound.
func (r *Renderer) finishScene(f *draw.Frame, ts *targets, screen uint32, size image.Point, q Quality) {
	scene := &ts.scene
	if scene.samples > 1 {
		scene.copyTo(ts.resolved.framebuffer, scene.size, gl.COLOR_BUFFER_BIT)
		scene = &ts.resolved
	}
	blurred := scene
	if q.PixelLight && q.Bloom && f.Tone.Bloom > 0 {
		blurred = r.bloom(ts, scene)
	}
	if !q.PixelLight && scene.framebuffer != 0 {
		scene.copyTo(screen, size, gl.COLOR_BUFFER_BIT)
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, screen)
	gl.Viewport(0, 0, int32(size.X), int32(size.Y))
	if q.PixelLight {
		bindTexture(unitBlurred, gl.TEXTURE_2D, blurred.colorTexture)
		r.filter(shaders.Finish, scene)
	}
}

// bloom blurs the scene by halving it again and again, then mixing the halves back together.
func (r *Renderer) bloom(ts *targets, scene *target) *target {
	levels, source := &ts.bloom, scene
	for i := range levels {
		levels[i].drawInto()
		r.filter(shaders.BloomDown, source)
		source = &levels[i]
	}
	gl.Enable(gl.BLEND)
	for i := len(levels) - 2; i >= 0; i-- {
		levels[i].drawInto()
		r.filter(shaders.BloomUp, &levels[i+1])
	}
	gl.Disable(gl.BLEND)
	return &levels[0]
}

// filter runs a program over the whole of the bound framebuffer.
func (r *Renderer) filter(p *shaders.Program, source *target) {
	if r.use(p, 0, mgl32.Ident4()) == nil {
		return
	}
	bindTexture(unitSource, gl.TEXTURE_2D, source.colorTexture)
	gl.BindVertexArray(r.quads.array)
	gl.DrawArrays(gl.TRIANGLES, 0, 3)
	r.stats.Draws++
}
