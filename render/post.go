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
	r.timer.enter(finishPass)
	scene := &ts.scene
	if scene.samples > 1 {
		scene.copyTo(ts.resolved.framebuffer, scene.size, gl.COLOR_BUFFER_BIT)
		scene = &ts.resolved
	}
	blurred, toned := scene, q.PixelLight && !r.View.raw()
	if toned && q.Bloom && f.Tone.Bloom > 0 {
		r.timer.enter(bloomPass)
		blurred = r.bloom(ts, scene)
		r.timer.enter(finishPass)
	}
	if !toned && scene.framebuffer != 0 {
		scene.copyTo(screen, size, gl.COLOR_BUFFER_BIT)
	}
	cover(screen, size)
	if !toned {
		return
	}
	bindTexture(unitBlurred, gl.TEXTURE_2D, blurred.colorTexture)
	if r.View == Bloom {
		r.filter(shaders.Buffers, scene)
	} else {
		r.filter(shaders.Finish, scene)
	}
}

// lastPass returns the program that is to read the finished picture and its depth, if any.
func (r *Renderer) lastPass() *shaders.Program {
	switch {
	case r.View == Depth:
		return shaders.Buffers
	case r.View == Normal && r.Shaders().HasEffect():
		return shaders.Effect
	}
	return nil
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
	r.drawScreen()
}

// drawScreen runs the program in use over the whole of the bound framebuffer.
func (r *Renderer) drawScreen() {
	gl.BindVertexArray(r.quads.array)
	gl.DrawArrays(gl.TRIANGLES, 0, 3)
	r.stats.Draws++
}
