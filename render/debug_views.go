package render

import (
	"fmt"
	"sync"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render/pipeline"
	"voxelcade/shaders"
)

// View is a way of looking at a frame. shaders/views.glsl has the same numbers.
type View uint8

const (
	// Normal is the game as it is.
	Normal View = iota
	// Wireframe shows the mesher's quads, and the triangles of models.
	Wireframe
	// Normals shows the direction of each face as a colour.
	Normals
	// Occlusion shows the ambient occlusion at the corners of quads.
	Occlusion
	// Light shows the sky light and lamp light that faces carry.
	Light
	// Levels shows the levels of detail, in Swatches.
	Levels
	// Cascades shows those of the shadow map, in Swatches.
	Cascades
	// Overdraw shows how often each pixel is drawn, in Swatches from 1 on.
	Overdraw
	// Depth shows the depth buffer.
	Depth
	// Bloom shows the blurred light.
	Bloom
	// Holes shows all geometry white on magenta.
	Holes
	// Views is how many there are.
	Views
)

var viewNames = [Views]string{
	"normal", "wireframe", "normals", "occlusion", "light", "levels", "cascades", "overdraw", "depth", "bloom", "holes",
}

func (v View) String() string { return viewNames[v] }

// Swatches is the colours, as 0xRRGGBB, by which views show a number. Levels go round them.
var Swatches = [...]uint32{0x3d6fe0, 0x2fb8c9, 0x4cc35a, 0xe3d23c, 0xf08f2e, 0xe0443c, 0xd655d0, 0xf5f0ff}

// showsOnlySolids reports whether the view has no sky or glow.
func (v View) showsOnlySolids() bool {
	switch v {
	case Wireframe, Normals, Occlusion, Light, Levels, Cascades, Holes:
		return true
	}
	return false
}

// flags returns the variants of the programs that draw the view.
func (v View) flags() shaders.Flags {
	if v == Holes {
		return shaders.Blank
	}
	if v.showsOnlySolids() {
		return shaders.Inspect
	}
	return 0
}

// leastShadowSize is for a view or a pack that needs a shadow map where the settings have none.
const leastShadowSize = 1024

// adapt turns on what the view shows, and off what would hide it.
func (v View) adapt(q Quality) Quality {
	if v != Normal || q.Pipeline == pipeline.Quick {
		q.Effects = Effects{}
	}
	switch v {
	case Normal:
		return q
	case Holes:
		return Quality{PlantDistance: q.PlantDistance}
	case Cascades:
		q.Pipeline = pipeline.Full
		q.ShadowSize = max(q.ShadowSize, leastShadowSize)
	case Bloom:
		q.Pipeline = pipeline.Full
		q.Bloom = true
	case Overdraw:
		q.Samples = 1
		q.ShadowSize = 0
	default:
		q.ShadowSize = 0
	}
	return q
}

// edit returns a built-in pipeline with the changes that make the view.
func (v View) edit(p *pipeline.Pipeline) (*pipeline.Pipeline, error) {
	switch {
	case v == Wireframe:
		solids, err := p.SolidsOnly()
		if err != nil {
			return nil, err
		}
		return solids.WithModelEdges()
	case v.showsOnlySolids():
		return p.SolidsOnly()
	case v == Overdraw:
		return p.ShowingOverdraw()
	case v == Depth:
		return p.ShowingDepth()
	case v == Bloom:
		return p.ShowingBloom()
	}
	return p, nil
}

// viewPipelines has the checked list of passes for each view, in each pipeline in which that view can be drawn.
var viewPipelines = sync.OnceValue(func() (all *[pipeline.Full + 1][Views]*pipeline.Pipeline) {
	all = new([pipeline.Full + 1][Views]*pipeline.Pipeline)
	for _, asked := range []pipeline.Kind{pipeline.Quick, pipeline.Full} {
		for view := range Views {
			kind := view.adapt(Quality{Pipeline: asked}).Pipeline
			edited, err := view.edit(kind.Pipeline())
			if err == nil {
				err = edited.Check()
			}
			if err != nil {
				panic(fmt.Sprintf("the built-in passes of the %v view are wrong: %v", view, err))
			}
			all[kind][view] = edited
		}
	}
	return all
})

// drawStencilCounts paints the whole picture once for each count, wherever the stencil has reached that count.
func drawStencilCounts(d *device) {
	p := d.use(shaders.Buffers, 0, nil)
	if p == nil {
		return
	}
	gl.Enable(gl.STENCIL_TEST)
	gl.StencilOp(gl.KEEP, gl.KEEP, gl.KEEP)
	for count := range int32(len(Swatches) + 1) {
		gl.StencilFunc(gl.LEQUAL, count, 0xff)
		p.setInt("uOverdraw", count)
		d.drawFullScreen()
	}
}
