package render

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
	"voxelcade/shaders"
)

// modelInstance is what shaders/model.vert receives for each copy of a model.
type modelInstance struct {
	toEye mgl32.Mat4
	// tint ends with the glow, or with the opacity of a sheer model.
	tint        mgl32.Vec4
	light       mgl32.Vec4
	floorHeight float32
}

var (
	modelVertexAttributes = floatAttributes{sizes: []int32{3, 3, 4}, strideBytes: unsafe.Sizeof(draw.Vertex{})}
	// The matrix takes the first four of these.
	modelInstanceAttributes = floatAttributes{
		firstLocation: 3,
		sizes:         []int32{4, 4, 4, 4, 4, 4, 1},
		strideBytes:   unsafe.Sizeof(modelInstance{}),
		perInstance:   true,
	}
	lastTransformAttributes = floatAttributes{
		firstLocation: 10,
		sizes:         []int32{4, 4, 4, 4},
		strideBytes:   unsafe.Sizeof(mgl32.Mat4{}),
		perInstance:   true,
	}
)

func newModelInstance(source *draw.Instance, eye mgl64.Vec3) modelInstance {
	tint := source.Tint.RGB().Vec4(source.Glow)
	if source.Model.Sheer {
		tint[3] = source.Tint.A
	}
	return modelInstance{
		toEye:       source.Transform.From(eye),
		tint:        tint,
		light:       lightLevels(source.Exposure),
		floorHeight: float32(source.Floor - eye[1]),
	}
}

// lightLevels returns an exposure as shaders take it: the red, green and blue of lamps, and the sky.
func lightLevels(e draw.Exposure) mgl32.Vec4 { return e.Lamps.Vec4(1 - e.Shade) }

// modelMesh is a draw.Model on the GPU.
type modelMesh struct {
	vertexArray, vertices, indices uint32
	bounds                         sphere
	// These are the first instance and the first last transform that its vertex array reads, or -1.
	firstInstance, firstLastTransform int
}

func newModelMesh(source *draw.Model) *modelMesh {
	m := &modelMesh{vertexArray: generate(gl.GenVertexArrays), vertices: generate(gl.GenBuffers), indices: generate(gl.GenBuffers)}
	gl.BindVertexArray(m.vertexArray)
	fillBuffer(gl.ELEMENT_ARRAY_BUFFER, m.indices, source.Indices, gl.STATIC_DRAW)
	fillBuffer(gl.ARRAY_BUFFER, m.vertices, source.Vertices, gl.STATIC_DRAW)
	modelVertexAttributes.enable(0)
	m.firstInstance = -1
	m.firstLastTransform = -1
	m.bounds = boundsOf(source)
	return m
}

func (m *modelMesh) free() {
	release(gl.DeleteVertexArrays, m.vertexArray)
	release(gl.DeleteBuffers, m.vertices, m.indices)
}

// modelRenderer draws instances of models.
type modelRenderer struct {
	device   *device
	resident gpuCache[*draw.Model, *modelMesh]
	// instanceBuffer holds the instances of a frame, and then those of its pictures.
	instanceBuffer uint32
	instances      []modelInstance
	// bounds has a sphere round each of them.
	bounds []sphere
	// firstInstance is the place there of the frame that is being drawn.
	firstInstance int
	// lastToEye has the last frame's matrix for each instance of the frame that is being drawn, if its pipeline wants them.
	lastToEye           []mgl32.Mat4
	lastTransformBuffer uint32
}

func (r *modelRenderer) init(d *device) {
	r.device = d
	r.resident = newGPUCache(lingerFrames, newModelMesh)
	r.instanceBuffer = generate(gl.GenBuffers)
	r.lastTransformBuffer = generate(gl.GenBuffers)
}

func (r *modelRenderer) free() {
	r.resident.free()
	release(gl.DeleteBuffers, r.instanceBuffer, r.lastTransformBuffer)
}

// upload gives the GPU the models that are new in some frames, and all their instances.
func (r *modelRenderer) upload(frames []*draw.Frame) {
	r.instances = r.instances[:0]
	r.bounds = r.bounds[:0]
	for _, f := range frames {
		for i := range f.Instances {
			mesh := r.resident.require(f.Instances[i].Model, r.device.frameNumber)
			instance := newModelInstance(&f.Instances[i], f.Camera.Eye)
			r.instances = append(r.instances, instance)
			r.bounds = append(r.bounds, mesh.bounds.movedBy(&instance.toEye))
		}
	}
	if len(r.instances) > 0 {
		fillBuffer(gl.ARRAY_BUFFER, r.instanceBuffer, r.instances, gl.STREAM_DRAW)
	}
	r.resident.expire(r.device.frameNumber)
}

func (r *modelRenderer) uploadLastTransforms() {
	fillBuffer(gl.ARRAY_BUFFER, r.lastTransformBuffer, r.lastToEye, gl.STREAM_DRAW)
}

// skipInstancesOf makes ready to draw the frame that was uploaded after some others.
func (r *modelRenderer) skipInstancesOf(earlierFrames []*draw.Frame) {
	r.firstInstance = 0
	for _, f := range earlierFrames {
		r.firstInstance += len(f.Instances)
	}
}

func (r *modelRenderer) drawSolid(instances []draw.Instance, view *viewpoint) {
	gl.Enable(gl.CULL_FACE)
	r.drawInstances(instances, view, solidModels, func() *program { return r.device.use(shaders.Model, view.flags, view) })
}

func (r *modelRenderer) drawSheer(instances []draw.Instance, view *viewpoint) {
	r.drawInstances(instances, view, sheerModels, func() *program { return r.device.use(shaders.Sheer, view.flags, view) })
}

// drawEdges outlines the triangles of every model, for the wireframe view. A voxel's shader draws its own.
func (r *modelRenderer) drawEdges(instances []draw.Instance, view *viewpoint) {
	gl.PolygonMode(gl.FRONT_AND_BACK, gl.LINE)
	// Sheer models are outlined in white, since they stand against the dark.
	r.drawInstances(instances, view, sheerModels, func() *program { return r.device.use(shaders.Model, shaders.Blank, view) })

	gl.Enable(gl.CULL_FACE)
	gl.Enable(gl.POLYGON_OFFSET_LINE)
	gl.PolygonOffset(-1, -2)
	r.drawInstances(instances, view, solidModels, func() *program {
		p := r.device.use(shaders.Model, view.flags, view)
		if p != nil {
			p.setInt("uDebugView", int32(Normal)) // With no view to show, shaders/inspect.glsl draws the colour of a wire.
		}
		return p
	})
	gl.Disable(gl.POLYGON_OFFSET_LINE)
	gl.PolygonMode(gl.FRONT_AND_BACK, gl.FILL)
}

// modelKind tells the models that are sheer from those that are not.
type modelKind uint8

const (
	solidModels modelKind = iota
	sheerModels
)

func kindOf(m *draw.Model) modelKind {
	if m.Sheer {
		return sheerModels
	}
	return solidModels
}

// drawInstances draws the models of one kind, with one call for each run of copies of which any may be seen.
// It calls useProgram before the first, so that no program is compiled for a frame that has none.
func (r *modelRenderer) drawInstances(instances []draw.Instance, view *viewpoint, kind modelKind, useProgram func() *program) {
	var p *program
	culler := newSphereCuller(view)
	bounds := r.bounds[r.firstInstance:]
	for first, end := 0, 0; first < len(instances); first = end {
		model := instances[first].Model
		noShadow := instances[first].NoShadow
		for end < len(instances) && instances[end].Model == model && instances[end].NoShadow == noShadow {
			end++
		}
		if kindOf(model) != kind || view.forShadows && noShadow || !culler.keepsAny(bounds[first:end]) {
			continue
		}
		if p == nil {
			p = useProgram()
		}
		if p == nil {
			return
		}
		r.bind(r.resident.get(model), first)
		gl.DrawElementsInstanced(gl.TRIANGLES, int32(len(model.Indices)), gl.UNSIGNED_INT, nil, int32(end-first))
		r.device.stats.Draws++
	}
}

// bind makes ready to draw a mesh, from one of the frame's instances on. Its vertex array is most often pointed there already.
func (r *modelRenderer) bind(mesh *modelMesh, first int) {
	gl.BindVertexArray(mesh.vertexArray)
	if mesh.firstInstance != r.firstInstance+first {
		mesh.firstInstance = r.firstInstance + first
		gl.BindBuffer(gl.ARRAY_BUFFER, r.instanceBuffer)
		modelInstanceAttributes.enable(uintptr(mesh.firstInstance) * modelInstanceAttributes.strideBytes)
	}
	if len(r.lastToEye) > 0 && mesh.firstLastTransform != first {
		mesh.firstLastTransform = first
		gl.BindBuffer(gl.ARRAY_BUFFER, r.lastTransformBuffer)
		lastTransformAttributes.enable(uintptr(first) * lastTransformAttributes.strideBytes)
	}
}
