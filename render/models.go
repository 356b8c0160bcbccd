package render

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/shaders"
)

// model is a draw.Model on the GPU.
type model struct {
	array, vertices, indices uint32
	seen                     uint64
}

func (m *model) free() {
	release(gl.DeleteVertexArrays, m.array)
	release(gl.DeleteBuffers, m.vertices, m.indices)
}

// instance is what the model shader receives for each copy.
type instance struct {
	matrix        mgl32.Mat4
	tint, exposed mgl32.Vec4
	floor         float32
}

type models struct {
	resident  map[*draw.Model]*model
	buffer    uint32
	instances []instance
	first     int // of the frame being drawn
}

func (ms *models) init() { ms.resident, ms.buffer = map[*draw.Model]*model{}, generate(gl.GenBuffers) }

func (ms *models) free() {
	for _, m := range ms.resident {
		m.free()
	}
	release(gl.DeleteBuffers, ms.buffer)
}

// list gives the GPU the models that are new in f, and gathers its instances.
func (ms *models) list(f *draw.Frame, frame uint64) {
	for i := range f.Instances {
		in := &f.Instances[i]
		m := ms.resident[in.Model]
		if m == nil {
			m = &model{array: generate(gl.GenVertexArrays), vertices: generate(gl.GenBuffers), indices: generate(gl.GenBuffers)}
			gl.BindVertexArray(m.array)
			fillBuffer(gl.ELEMENT_ARRAY_BUFFER, m.indices, in.Model.Indices, gl.STATIC_DRAW)
			fillBuffer(gl.ARRAY_BUFFER, m.vertices, in.Model.Vertices, gl.STATIC_DRAW)
			attributes(0, unsafe.Sizeof(draw.Vertex{}), 0, 0, 3, 3, 4)
			ms.resident[in.Model] = m
		}
		m.seen = frame
		extra := in.Glow
		if in.Model.Sheer {
			extra = in.Tint.A
		}
		ms.instances = append(ms.instances, instance{
			in.Transform.From(f.Camera.Eye), in.Tint.RGB().Vec4(extra), in.Exposure.Lamps.Vec4(1 - in.Exposure.Shade),
			float32(in.Floor - f.Camera.Eye[1]),
		})
	}
}

// arrange finds the instances of the frame that was uploaded after some others.
func (ms *models) arrange(earlier []*draw.Frame) {
	ms.first = 0
	for _, f := range earlier {
		ms.first += len(f.Instances)
	}
}

func (ms *models) upload(frames []*draw.Frame, frame uint64) {
	ms.instances = ms.instances[:0]
	for _, f := range frames {
		ms.list(f, frame)
	}
	if len(ms.instances) > 0 {
		fillBuffer(gl.ARRAY_BUFFER, ms.buffer, ms.instances, gl.STREAM_DRAW)
	}
	for key, m := range ms.resident {
		if m.seen+lingerFrames < frame {
			m.free()
			delete(ms.resident, key)
		}
	}
}

// drawModels draws the models that are not sheer.
func (r *Renderer) drawModels(f *draw.Frame, p *pass) {
	gl.Enable(gl.CULL_FACE)
	r.drawInstances(f, p, false, func() *program { return r.use(shaders.Model, p.flags, p.viewProjection) })
}

func (r *Renderer) drawSheerModels(f *draw.Frame, p *pass) {
	gl.Disable(gl.CULL_FACE)
	r.drawInstances(f, p, true, func() *program { return r.use(shaders.Sheer, p.flags, p.viewProjection) })
}

// drawInstances draws the models that are sheer, or the others, with one call for each run of copies. If there are any, it calls use first.
func (r *Renderer) drawInstances(f *draw.Frame, p *pass, sheer bool, use func() *program) {
	ready := false
	for first, end := 0, 0; first < len(f.Instances); first = end {
		in := &f.Instances[first]
		for end < len(f.Instances) && f.Instances[end].Model == in.Model && f.Instances[end].NoShadow == in.NoShadow {
			end++
		}
		if p.shadow && in.NoShadow || in.Model.Sheer != sheer {
			continue
		}
		if !ready && use() == nil {
			return
		}
		ready = true
		const stride = unsafe.Sizeof(instance{})
		gl.BindVertexArray(r.models.resident[in.Model].array)
		gl.BindBuffer(gl.ARRAY_BUFFER, r.models.buffer)
		attributes(3, stride, uintptr(r.models.first+first)*stride, 1, 4, 4, 4, 4, 4, 4, 1)
		gl.DrawElementsInstanced(gl.TRIANGLES, int32(len(in.Model.Indices)), gl.UNSIGNED_INT, nil, int32(end-first))
		r.stats.Draws++
	}
}
