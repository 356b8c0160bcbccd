package render

import (
	"image"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render/pipeline"
)

// surface is a framebuffer and its size.
type surface struct {
	framebuffer uint32
	size        image.Point
}

func windowSurface(width, height int) surface { return surface{size: image.Pt(width, height)} }

// attachments is the buffers of a framebuffer. Those that it lacks are nil.
type attachments struct {
	colors [1 + pipeline.MaxMoreColors]*buffer
	depth  *buffer
}

// attachmentsOf returns those of a framebuffer that has just one buffer.
func attachmentsOf(b *buffer) (parts attachments) {
	if b.storage.Format.IsDepth() {
		parts.depth = b
	} else {
		parts.colors[0] = b
	}
	return parts
}

func newSurface(parts attachments) surface {
	s := surface{framebuffer: generate(gl.GenFramebuffers)}
	gl.BindFramebuffer(gl.FRAMEBUFFER, s.framebuffer)
	var drawBuffers [len(parts.colors)]uint32
	for i, color := range parts.colors {
		if color != nil {
			drawBuffers[i] = gl.COLOR_ATTACHMENT0 + uint32(i)
			color.attach(drawBuffers[i])
			s.size = color.storage.Size
		}
	}
	gl.DrawBuffers(int32(len(drawBuffers)), &drawBuffers[0])
	gl.ReadBuffer(drawBuffers[0])
	if parts.depth != nil {
		parts.depth.attach(gl.DEPTH_STENCIL_ATTACHMENT)
		s.size = parts.depth.storage.Size
	}
	return s
}

func (s surface) free() { release(gl.DeleteFramebuffers, s.framebuffer) }

// bind has draws and reads go to the whole of the surface.
func (s surface) bind() {
	gl.BindFramebuffer(gl.FRAMEBUFFER, s.framebuffer)
	gl.Viewport(0, 0, int32(s.size.X), int32(s.size.Y))
}

// readPixels returns the surface's colours, opaque and with the top row first.
func (s surface) readPixels() *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: s.size})
	bottomUp := make([]byte, len(picture.Pix))
	s.bind()
	gl.ReadPixels(0, 0, int32(s.size.X), int32(s.size.Y), gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&bottomUp[0]))
	for y := range s.size.Y {
		row := picture.Pix[y*picture.Stride:][:picture.Stride]
		copy(row, bottomUp[(s.size.Y-1-y)*picture.Stride:])
	}
	for alpha := 3; alpha < len(picture.Pix); alpha += 4 {
		picture.Pix[alpha] = 255
	}
	return picture
}

// blit copies the colour or the depth of an area of one surface to an area of another.
func blit(from surface, fromArea image.Rectangle, to surface, toArea image.Rectangle, mask uint32) {
	filter := uint32(gl.NEAREST)
	if fromArea.Size() != toArea.Size() {
		filter = gl.LINEAR
	}
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, from.framebuffer)
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, to.framebuffer)
	gl.BlitFramebuffer(
		int32(fromArea.Min.X), int32(fromArea.Min.Y), int32(fromArea.Max.X), int32(fromArea.Max.Y),
		int32(toArea.Min.X), int32(toArea.Min.Y), int32(toArea.Max.X), int32(toArea.Max.Y),
		mask, filter,
	)
}

// offscreen stands in for the window: it has display colours, depth and stencil. The zero value has no memory yet.
type offscreen struct {
	surface
	color, depth *buffer
}

func (o *offscreen) resize(size image.Point) {
	if size == o.size {
		return
	}
	o.free()
	o.color = newBuffer(pipeline.Storage{Format: pipeline.Color8, Size: size, Samples: 1})
	o.depth = newBuffer(pipeline.Storage{Format: pipeline.DepthStencil, Size: size, Samples: 1})
	parts := attachmentsOf(o.color)
	parts.depth = o.depth
	o.surface = newSurface(parts)
}

func (o *offscreen) free() {
	o.surface.free()
	o.color.free()
	o.depth.free()
}
