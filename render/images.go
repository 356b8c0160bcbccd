package render

import (
	"image"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// still is one of a canvas's images on the GPU.
type still struct {
	texture uint32
	seen    uint64
}

type images map[*image.RGBA]still

func (is images) upload(wanted []*image.RGBA, frame uint64) {
	for _, source := range wanted {
		s, resident := is[source]
		if !resident {
			s.texture = newTexture(gl.TEXTURE_2D, gl.LINEAR, gl.LINEAR, gl.CLAMP_TO_EDGE)
			gl.PixelStorei(gl.UNPACK_ROW_LENGTH, int32(source.Stride/4))
			gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, int32(source.Rect.Dx()), int32(source.Rect.Dy()), 0, gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&source.Pix[0]))
			gl.PixelStorei(gl.UNPACK_ROW_LENGTH, 0)
		}
		is[source] = still{s.texture, frame}
	}
	is.expire(frame)
}

// expire frees those that have missed a few frames. A scene may make a new one often.
func (is images) expire(frame uint64) {
	const linger = 4
	for source, s := range is {
		if s.seen+linger < frame {
			release(gl.DeleteTextures, s.texture)
			delete(is, source)
		}
	}
}
