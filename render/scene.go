package render

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render/draw"
	"voxelcade/shaders"
)

// drawWorld draws all but the canvas of one of the uploaded frames.
func (r *Renderer) drawWorld(index int, ts *targets, screen uint32, size image.Point) {
	r.timer.enter(uploadPass)
	f, last := r.frames[index], r.lastPass()
	q, flags := r.View.adapt(r.Quality)
	finished := ts.prepare(screen, size, q, last != nil)
	l, eye := newLens(&f.Camera, ts.size), f.Camera.Eye
	if index == 0 && r.CullFrom != nil {
		l.frozen = r.CullFrom
		eye = r.CullFrom.Eye
	}
	r.voxels.arrange(f, r.frames[:index], eye)
	r.models.arrange(r.frames[:index])
	r.shadows.fit(f, &l, q)
	r.uniforms.fill(f, &l, q, &r.shadows)
	r.space.fill(f)
	r.textures.filter(q.PixelLight)
	r.globes.filter(q.PixelLight)
	r.voxels.batches.curtain.reset(r.software && !r.rehearsing && ts.scene.samples <= 1, ts.size, &l)

	gl.Enable(gl.DEPTH_TEST)
	gl.DepthFunc(gl.LEQUAL)
	gl.DepthMask(true)
	gl.Disable(gl.BLEND)
	r.drawShadows(f)

	r.timer.enter(opaquePass)
	cover(ts.current, ts.size)
	r.clear()
	if r.View == Overdraw {
		countDraws()
	}
	r.drawScene(f, ts, &l, flags, flattens(f, q))
	if r.View == Overdraw {
		r.showDraws()
	} else if last == shaders.Effect {
		r.addTranslucentDepth(f, ts, &l, flags)
	}
	r.finishScene(f, ts, finished, size, q)
	if last != nil {
		r.timer.enter(effectPass)
		cover(screen, size)
		bindTexture(unitSceneDepth, gl.TEXTURE_2D, ts.depth())
		r.filter(last, &ts.plain)
	}
}

// drawScene draws everything that has a place in the world.
func (r *Renderer) drawScene(f *draw.Frame, ts *targets, l *lens, flags shaders.Flags, flatShadows bool) {
	if f.Light.LampRange > 0 {
		flags |= shaders.Lamp
	}
	if f.Light.Faceted {
		flags |= shaders.Even
	}
	for i := range l.slices() {
		p := l.pass(i, flags, true)
		r.drawModels(f, &p)
		r.drawSolidVoxels(f, &p)
		if flatShadows {
			r.timer.enter(shadowPass)
			r.drawFlatShadows(f, p)
			r.timer.enter(opaquePass)
		}
		r.drawShards(f, &p, 0)
		if r.View == Wireframe {
			r.drawModelEdges(f, &p)
		}
	}
	if !r.View.bare() {
		r.timer.enter(skyPass)
		r.drawSky(f, flags)
		r.timer.enter(translucentPass)
		ts.keepDepth()
		gl.DepthMask(false)
		gl.Enable(gl.BLEND)
	}
	for i := l.slices() - 1; i >= 0; i-- {
		p := l.pass(i, flags, false)
		r.timer.enter(translucentPass)
		r.drawTranslucentVoxels(f, &p)
		if !r.View.bare() {
			r.timer.enter(glowPass)
			r.drawHalos(&p)
			r.drawShards(f, &p, shaders.Trails)
			r.drawHole(f, ts, &p)
			r.drawSheerModels(f, &p)
			r.drawParticles(f, &p)
		}
	}
	gl.DepthRange(0, 1)
	gl.Disable(gl.DEPTH_TEST)
	gl.Disable(gl.CULL_FACE)
	gl.Disable(gl.BLEND)
}

// addTranslucentDepth puts water and glass in the depth that an effect reads, so that it finds no edges under them.
func (r *Renderer) addTranslucentDepth(f *draw.Frame, ts *targets, l *lens, flags shaders.Flags) {
	gl.Enable(gl.DEPTH_TEST)
	gl.DepthMask(true)
	gl.ColorMask(false, false, false, false)
	for i := range l.slices() {
		p := l.pass(i, flags, false)
		r.drawTranslucentVoxels(f, &p)
	}
	gl.ColorMask(true, true, true, true)
	gl.DepthRange(0, 1)
	gl.Disable(gl.DEPTH_TEST)
	gl.Disable(gl.CULL_FACE)
	ts.keepDepth()
}
