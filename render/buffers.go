package render

import (
	"math"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render/pipeline"
)

// buffer is the memory of a pipeline.Buffer. It is a renderbuffer if it has several samples, and otherwise a texture.
type buffer struct {
	storage               pipeline.Storage
	texture, renderbuffer uint32
	lastUsedFrame         uint64
}

// glFormat is a pipeline.Format in the terms of OpenGL.
type glFormat struct {
	internal, components, componentType uint32
	filter                              int32
}

var glFormats = [...]glFormat{
	pipeline.Color8:       {gl.RGBA8, gl.RGB, gl.FLOAT, gl.LINEAR},
	pipeline.Color16F:     {gl.RGBA16F, gl.RGB, gl.FLOAT, gl.LINEAR},
	pipeline.DepthStencil: {gl.DEPTH24_STENCIL8, gl.DEPTH_STENCIL, gl.UNSIGNED_INT_24_8, gl.NEAREST},
	pipeline.ShadowDepth:  {gl.DEPTH_COMPONENT16, gl.DEPTH_COMPONENT, gl.UNSIGNED_SHORT, gl.LINEAR},
}

func newBuffer(storage pipeline.Storage) *buffer {
	b := &buffer{storage: storage}
	format := glFormats[storage.Format]
	width := int32(storage.Size.X)
	height := int32(storage.Size.Y)
	switch {
	case storage.Samples > 1:
		b.renderbuffer = generate(gl.GenRenderbuffers)
		gl.BindRenderbuffer(gl.RENDERBUFFER, b.renderbuffer)
		gl.RenderbufferStorageMultisample(gl.RENDERBUFFER, int32(storage.Samples), format.internal, width, height)
	case storage.Format == pipeline.ShadowDepth:
		const target, layers = gl.TEXTURE_2D_ARRAY, pipeline.ShadowCascades
		b.texture = newTexture(target, format.filter, format.filter, gl.CLAMP_TO_EDGE)
		gl.TexParameteri(target, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE)
		gl.TexImage3D(target, 0, int32(format.internal), width, height, layers, 0, format.components, format.componentType, nil)
	default:
		b.texture = newTexture(gl.TEXTURE_2D, format.filter, format.filter, gl.CLAMP_TO_EDGE)
		gl.TexImage2D(gl.TEXTURE_2D, 0, int32(format.internal), width, height, 0, format.components, format.componentType, nil)
	}
	return b
}

// free allows for there being no buffer.
func (b *buffer) free() {
	if b != nil {
		release(gl.DeleteTextures, b.texture)
		release(gl.DeleteRenderbuffers, b.renderbuffer)
	}
}

// attach makes the buffer part of the bound framebuffer. Of a shadow map, that takes the first cascade.
func (b *buffer) attach() {
	point := uint32(gl.COLOR_ATTACHMENT0)
	if b.storage.Format == pipeline.DepthStencil {
		point = gl.DEPTH_STENCIL_ATTACHMENT
	}
	switch {
	case b.renderbuffer != 0:
		gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, point, gl.RENDERBUFFER, b.renderbuffer)
	case b.storage.Format == pipeline.ShadowDepth:
		gl.FramebufferTextureLayer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, b.texture, 0, 0)
	default:
		gl.FramebufferTexture2D(gl.FRAMEBUFFER, point, gl.TEXTURE_2D, b.texture, 0)
	}
}

// bufferSet keeps buffers from frame to frame, with a framebuffer for each way in which they have been drawn into.
// The zero value is empty.
type bufferSet struct {
	buffers  map[pipeline.BufferName]*buffer
	surfaces map[pipeline.Target]surface
	// light is the buffer that holds the last frame's linear light, if it had any.
	light pipeline.BufferName
}

// require makes a buffer, unless there is one of that name with the right storage already.
func (s *bufferSet) require(name pipeline.BufferName, storage pipeline.Storage, frameNumber uint64) {
	if s.buffers == nil {
		s.buffers = map[pipeline.BufferName]*buffer{}
		s.surfaces = map[pipeline.Target]surface{}
	}
	if b := s.buffers[name]; b == nil || b.storage != storage {
		s.remove(name)
		s.buffers[name] = newBuffer(storage)
	}
	s.buffers[name].lastUsedFrame = frameNumber
}

// expire frees the buffers that no plan has had for a while. One that comes and goes, such as a black hole's, stays.
func (s *bufferSet) expire(frameNumber uint64) {
	for name, b := range s.buffers {
		if b.lastUsedFrame+lingerFrames < frameNumber {
			s.remove(name)
		}
	}
}

func (s *bufferSet) remove(name pipeline.BufferName) {
	for target, surface := range s.surfaces {
		if target.Color == name || target.Depth == name {
			surface.free()
			delete(s.surfaces, target)
		}
	}
	s.buffers[name].free()
	delete(s.buffers, name)
}

func (s *bufferSet) free() {
	for name := range s.buffers {
		s.remove(name)
	}
}

func (s *bufferSet) surfaceOf(target pipeline.Target) surface {
	if _, made := s.surfaces[target]; !made {
		s.surfaces[target] = newSurface(s.buffers[target.Color], s.buffers[target.Depth])
	}
	return s.surfaces[target]
}

// planBuffers finds the memory behind the names in a plan.
type planBuffers struct {
	plan *pipeline.Plan
	// shared holds the shadow map, which is large and the same size for every picture.
	own, shared *bufferSet
	output      surface
}

// allocate makes or resizes every buffer of the plan.
func (p *planBuffers) allocate(frameNumber uint64) {
	for _, b := range p.plan.Buffers {
		p.setOf(b.Name).require(b.Name, p.plan.Storage(b.Name), frameNumber)
	}
	p.own.expire(frameNumber)
	p.shared.expire(frameNumber)
	p.own.light = ""
	if p.plan.Storage(pipeline.ResolvedColor).Format == pipeline.Color16F {
		p.own.light = p.plan.Home(pipeline.ResolvedColor)
	}
}

func (p *planBuffers) setOf(name pipeline.BufferName) *bufferSet {
	if p.plan.Storage(name).Format == pipeline.ShadowDepth {
		return p.shared
	}
	return p.own
}

func (p *planBuffers) surfaceOf(target pipeline.Target) surface {
	homes := pipeline.Target{Color: p.plan.Home(target.Color), Depth: p.plan.Home(target.Depth)}
	if homes.Color == pipeline.Output {
		return p.output
	}
	return p.setOf(homes.Depth).surfaceOf(homes)
}

// textureOf takes the home of a buffer. For pipeline.Blank it returns no texture, and a shader then gets a blank one.
func (p *planBuffers) textureOf(home pipeline.BufferName) texture {
	if home == pipeline.Blank {
		return texture{}
	}
	return texture{id: p.setOf(home).buffers[home].texture}
}

// NotFinite counts the pixels of the last frame, and of the pictures in it, whose light was NaN or infinite.
// Only the full pipeline keeps its light as floating point, so the quick one has none.
func (r *Renderer) NotFinite() int {
	count := r.buffers.countNotFinite()
	for i := range r.insets {
		count += r.insets[i].buffers.countNotFinite()
	}
	return count
}

func (s *bufferSet) countNotFinite() (count int) {
	if s.buffers[s.light] == nil {
		return 0
	}
	light := s.surfaceOf(pipeline.Target{Color: s.light})
	light.bind()
	pixels := make([][4]float32, light.size.X*light.size.Y)
	gl.ReadPixels(0, 0, int32(light.size.X), int32(light.size.Y), gl.RGBA, gl.FLOAT, unsafe.Pointer(&pixels[0]))
	for _, pixel := range pixels {
		sum := float64(pixel[0] + pixel[1] + pixel[2])
		if math.IsNaN(sum) || math.IsInf(sum, 0) {
			count++
		}
	}
	return count
}
