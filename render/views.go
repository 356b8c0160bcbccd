package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/shaders"
)

// View is a way of looking at a frame.
type View uint8

// The views. shaders/views.glsl has their numbers too.
const (
	Normal    View = iota
	Wireframe      // the mesher's quads, and the triangles of models
	Normals
	Occlusion
	Light    // the sky light and lamp light that faces carry
	Levels   // of detail, by Swatches
	Cascades // of the shadow map, likewise
	Overdraw // how often each pixel is drawn, likewise from 1
	Depth
	Bloom
	Holes // all geometry white on magenta
	Views // how many there are
)

var viewNames = [Views]string{"normal", "wireframe", "normals", "occlusion", "light", "levels", "cascades", "overdraw", "depth", "bloom", "holes"}

func (v View) String() string { return viewNames[v] }

// Swatches is the colours, as 0xRRGGBB, by which views show a number. Levels go round them.
var Swatches = [...]uint32{0x3d6fe0, 0x2fb8c9, 0x4cc35a, 0xe3d23c, 0xf08f2e, 0xe0443c, 0xd655d0, 0xf5f0ff}

// bare reports whether the view has only solid things, with no sky or glow.
func (v View) bare() bool { return v > Normal && v < Overdraw || v == Holes }

// raw reports whether the scene is drawn in display colours at any quality.
func (v View) raw() bool { return v.bare() || v == Overdraw }

// adapt turns on what the view shows, and off what would hide it.
func (v View) adapt(q Quality) (Quality, shaders.Flags) {
	var flags shaders.Flags
	if v.bare() {
		flags = shaders.Inspect
	}
	switch {
	case v == Holes:
		q = Quality{PlantDistance: q.PlantDistance}
		flags = shaders.Blank
	case v == Cascades:
		q.PixelLight = true
		q.ShadowSize = max(q.ShadowSize, 1024)
	case v == Bloom:
		q.PixelLight, q.Bloom = true, true
	case v == Overdraw:
		q.Samples, q.ShadowSize = 1, 0
	case v != Normal:
		q.ShadowSize = 0
	}
	if !q.PixelLight {
		flags |= shaders.Quick
	}
	return q, flags
}

// drawModelEdges outlines the triangles of every model. A voxel's shader draws its own.
func (r *Renderer) drawModelEdges(f *draw.Frame, p *pass) {
	use := func(flags shaders.Flags) *program { return r.use(shaders.Model, flags, p.viewProjection) }
	gl.PolygonMode(gl.FRONT_AND_BACK, gl.LINE)
	gl.Disable(gl.CULL_FACE)
	r.drawInstances(f, p, true, func() *program { return use(shaders.Blank) }) // white, since they stand against the dark
	gl.Enable(gl.CULL_FACE)
	gl.Enable(gl.POLYGON_OFFSET_LINE)
	gl.PolygonOffset(-1, -2)
	r.drawInstances(f, p, false, func() *program {
		program := use(p.flags)
		if program != nil {
			gl.Uniform1i(program.at("uDebugView"), int32(Normal))
		}
		return program
	})
	gl.Disable(gl.POLYGON_OFFSET_LINE)
	gl.PolygonMode(gl.FRONT_AND_BACK, gl.FILL)
}

// countDraws has the stencil count each fragment that passes the depth test.
func countDraws() {
	gl.Enable(gl.STENCIL_TEST)
	gl.StencilFunc(gl.ALWAYS, 0, 0xff)
	gl.StencilOp(gl.KEEP, gl.KEEP, gl.INCR)
}

// showDraws paints over the scene in the colours of those counts.
func (r *Renderer) showDraws() {
	gl.StencilOp(gl.KEEP, gl.KEEP, gl.KEEP)
	if program := r.use(shaders.Buffers, 0, mgl32.Ident4()); program != nil {
		for count := range int32(len(Swatches) + 1) {
			gl.StencilFunc(gl.LEQUAL, count, 0xff)
			gl.Uniform1i(program.at("uOverdraw"), count)
			r.drawScreen()
		}
	}
	gl.Disable(gl.STENCIL_TEST)
}
