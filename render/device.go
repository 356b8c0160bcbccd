package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/shaders"
)

// device is what everything that draws has in common: the programs, their textures, and the plainest draw calls.
type device struct {
	software                  bool
	maxBufferEdge, maxSamples int

	programs programCache
	textures textureUnits
	quads    quadIndices

	// frameNumber is how many frames have been uploaded.
	frameNumber uint64
	view        View
	// shownAs is the uniform of that name in shaders/buffers.frag.
	shownAs mgl32.Vec3
	// wholeView is the uViewProjection of a program that has no viewpoint.
	wholeView mgl32.Mat4
	shadertoy shadertoyInputs
	// drawsSurfaces says that geometry is being drawn into a target that takes the outputs of shaders/surface.glsl.
	drawsSurfaces bool
	stats         Stats
	// Once err is set, nothing more is drawn.
	err error
}

// init also probes the driver, and notes in info the fault that it may find.
func (d *device) init(info *Info) {
	d.software = info.Software()
	d.maxBufferEdge = driverInteger(gl.MAX_RENDERBUFFER_SIZE)
	d.maxSamples = min(driverInteger(gl.MAX_SAMPLES), driverInteger(gl.MAX_COLOR_TEXTURE_SAMPLES))
	d.programs.init(info.uses(debugExtension))
	d.textures.init()
	d.quads.init()
	if !info.NoBaseVertex {
		info.NoBaseVertex = !countsBaseVertex(&d.quads)
	}
	d.quads.noBaseVertex = info.NoBaseVertex
}

func (d *device) free() {
	d.programs.free()
	d.textures.free()
	d.quads.free()
}

// fail stops all further drawing, unless err is nil.
func (d *device) fail(err error) {
	if d.err == nil {
		d.err = err
	}
}

// use makes a variant of a program current, with its textures and knobs. It returns nil if the variant does not compile.
// A program that draws the whole picture has no viewpoint.
func (d *device) use(source *shaders.Program, flags shaders.Flags, view *viewpoint) *program {
	flags = source.Variant(flags)
	p, err := d.programs.current(variant{source, flags})
	d.fail(err)
	if p.id == 0 {
		return nil
	}
	gl.UseProgram(p.id)
	p.lastUsedFrame = d.frameNumber
	d.textures.bindFor(p)
	if d.drawsSurfaces {
		// An output that a program lacks would be filled with whatever the driver likes.
		maskSurfaces(p.writesSurfaces)
	}
	d.programs.updateKnobs(p)
	if flags.HasAny(shaders.Inspect) || source == shaders.Buffers {
		p.setInt("uDebugView", int32(d.view))
	}
	if source == shaders.Buffers {
		p.setVec3("uShownAs", d.shownAs)
	}
	if len(p.shadertoyUniforms) > 0 {
		d.shadertoy.give(p)
	}
	viewProjection := d.wholeView
	if view != nil {
		viewProjection = view.viewProjection
	}
	if viewProjection != p.viewProjection {
		p.viewProjection = viewProjection
		p.setMatrix("uViewProjection", viewProjection)
	}
	return p
}

// HasSampler reports whether a program that draws the whole picture reads a texture. It links the program if need be.
func (d *device) HasSampler(source *shaders.Program, name string) bool {
	p, err := d.programs.current(variant{source: source})
	d.fail(err)
	return p.hasSampler(name)
}

// drawFullScreen runs the program in use over the whole of the bound surface.
func (d *device) drawFullScreen() { d.drawVertices(gl.TRIANGLES, 3) }

// drawVertices draws vertices that the program in use makes from gl_VertexID.
func (d *device) drawVertices(mode uint32, count int32) {
	gl.BindVertexArray(d.quads.shortArray)
	gl.DrawArrays(mode, 0, count)
	d.stats.Draws++
}

// drawQuads draws quads that the program in use makes from gl_VertexID.
func (d *device) drawQuads(first, end int) {
	if first < end {
		d.quads.draw(quadRange{first: int32(first), count: int32(end - first)})
		d.stats.Draws++
	}
}
