package render

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// lingerFrames is how long a model or a table of materials stays on the GPU unused.
const lingerFrames = 240

// generate makes one OpenGL object with a function such as gl.GenBuffers.
func generate(gen func(int32, *uint32)) (id uint32) {
	gen(1, &id)
	return id
}

// release deletes objects with a function such as gl.DeleteBuffers. Zeros are ignored.
func release(del func(int32, *uint32), ids ...uint32) { del(int32(len(ids)), &ids[0]) }

// fillBuffer replaces the contents of a buffer, leaving it bound.
func fillBuffer[T any](kind, buffer uint32, data []T, usage uint32) {
	var one T
	gl.BindBuffer(kind, buffer)
	gl.BufferData(kind, len(data)*int(unsafe.Sizeof(one)), unsafe.Pointer(unsafe.SliceData(data)), usage)
}

// attributes lays out consecutive float attributes of the bound buffer, from a
// location and a byte offset. A divisor of 1 steps them once an instance.
func attributes(location uint32, stride, offset uintptr, divisor uint32, sizes ...int32) {
	for _, size := range sizes {
		gl.EnableVertexAttribArray(location)
		gl.VertexAttribPointerWithOffset(location, size, gl.FLOAT, false, int32(stride), offset)
		gl.VertexAttribDivisor(location, divisor)
		location, offset = location+1, offset+4*uintptr(size)
	}
}

// newTexture makes a texture and leaves it bound to the scratch unit.
func newTexture(kind uint32, minify, magnify, wrap int32) uint32 {
	id := generate(gl.GenTextures)
	bindTexture(unitScratch, kind, id)
	gl.TexParameteri(kind, gl.TEXTURE_MIN_FILTER, minify)
	gl.TexParameteri(kind, gl.TEXTURE_MAG_FILTER, magnify)
	for _, axis := range [...]uint32{gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T, gl.TEXTURE_WRAP_R} {
		gl.TexParameteri(kind, axis, wrap)
	}
	return id
}
