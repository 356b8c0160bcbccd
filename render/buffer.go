package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render/pipeline"
)

// buffer is one image on the GPU. It is a texture, unless it has several samples that no shader needs to tell apart.
type buffer struct {
	storage               pipeline.Storage
	texture, renderbuffer uint32
	// hasStaleMipmaps says that it has been drawn into since they were made.
	hasStaleMipmaps bool
}

// glFormat is a pipeline.Format in the terms of OpenGL.
type glFormat struct{ internal, components, componentType uint32 }

var glFormats = [...]glFormat{
	pipeline.Color8:       {gl.RGBA8, gl.RGBA, gl.FLOAT},
	pipeline.Color16F:     {gl.RGBA16F, gl.RGBA, gl.FLOAT},
	pipeline.Color16:      {gl.RGBA16, gl.RGBA, gl.FLOAT},
	pipeline.Color32F:     {gl.RGBA32F, gl.RGBA, gl.FLOAT},
	pipeline.Red8:         {gl.R8, gl.RED, gl.FLOAT},
	pipeline.Red16F:       {gl.R16F, gl.RED, gl.FLOAT},
	pipeline.Red32F:       {gl.R32F, gl.RED, gl.FLOAT},
	pipeline.DepthStencil: {gl.DEPTH24_STENCIL8, gl.DEPTH_STENCIL, gl.UNSIGNED_INT_24_8},
	pipeline.ShadowDepth:  {gl.DEPTH_COMPONENT16, gl.DEPTH_COMPONENT, gl.UNSIGNED_SHORT},
}

func glFilters(storage pipeline.Storage) (minify, magnify int32) {
	switch {
	case storage.Filter == pipeline.Nearest || storage.Format == pipeline.DepthStencil:
		return gl.NEAREST, gl.NEAREST
	case storage.Filter == pipeline.Mipmapped:
		return gl.LINEAR_MIPMAP_LINEAR, gl.LINEAR
	}
	return gl.LINEAR, gl.LINEAR
}

func newBuffer(storage pipeline.Storage) *buffer {
	b := &buffer{storage: storage, hasStaleMipmaps: true}
	format := glFormats[storage.Format]
	minify, magnify := glFilters(storage)
	width := int32(storage.Size.X)
	height := int32(storage.Size.Y)
	switch {
	case storage.Samples > 1 && storage.Filter == pipeline.Nearest:
		b.texture = generate(gl.GenTextures)
		bindTexture(scratchUnit, gl.TEXTURE_2D_MULTISAMPLE, b.texture)
		gl.TexImage2DMultisample(gl.TEXTURE_2D_MULTISAMPLE, int32(storage.Samples), format.internal, width, height, true)
	case storage.Samples > 1:
		b.renderbuffer = generate(gl.GenRenderbuffers)
		gl.BindRenderbuffer(gl.RENDERBUFFER, b.renderbuffer)
		gl.RenderbufferStorageMultisample(gl.RENDERBUFFER, int32(storage.Samples), format.internal, width, height)
	case storage.Format == pipeline.ShadowDepth:
		const target, layers = gl.TEXTURE_2D_ARRAY, pipeline.ShadowCascades
		b.texture = newTexture(target, minify, magnify, gl.CLAMP_TO_EDGE)
		gl.TexParameteri(target, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE)
		gl.TexImage3D(target, 0, int32(format.internal), width, height, layers, 0, format.components, format.componentType, nil)
	default:
		b.texture = newTexture(gl.TEXTURE_2D, minify, magnify, glWraps[storage.Wrap])
		gl.TexImage2D(gl.TEXTURE_2D, 0, int32(format.internal), width, height, 0, format.components, format.componentType, nil)
		// Some drivers refuse to draw into a texture that lacks the levels which its filter needs.
		b.refreshMipmaps()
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
func (b *buffer) attach(point uint32) {
	switch {
	case b.renderbuffer != 0:
		gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, point, gl.RENDERBUFFER, b.renderbuffer)
	case b.storage.Format == pipeline.ShadowDepth:
		gl.FramebufferTextureLayer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, b.texture, 0, 0)
	default:
		gl.FramebufferTexture(gl.FRAMEBUFFER, point, b.texture, 0)
	}
}

// refreshMipmaps makes them anew, if the buffer has any and has changed.
func (b *buffer) refreshMipmaps() {
	if b.storage.Filter == pipeline.Mipmapped && b.hasStaleMipmaps {
		bindTexture(scratchUnit, gl.TEXTURE_2D, b.texture)
		gl.GenerateMipmap(gl.TEXTURE_2D)
	}
	b.hasStaleMipmaps = false
}
