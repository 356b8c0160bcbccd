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

// maxDrawQuads is the most quads that 16-bit indices reach.
const maxDrawQuads = 1 << 14

// quadIndices cuts quads whose vertices go round them into triangles. With its
// empty vertex array it draws whatever a shader makes from gl_VertexID.
type quadIndices struct{ array, buffer uint32 }

func (q *quadIndices) init() {
	indices := make([]uint16, 0, 6*maxDrawQuads)
	for i := range uint16(maxDrawQuads) {
		indices = append(indices, 4*i, 4*i+1, 4*i+2, 4*i, 4*i+2, 4*i+3)
	}
	q.array, q.buffer = generate(gl.GenVertexArrays), generate(gl.GenBuffers)
	gl.BindVertexArray(q.array)
	fillBuffer(gl.ELEMENT_ARRAY_BUFFER, q.buffer, indices, gl.STATIC_DRAW)
}

func (q *quadIndices) free() {
	release(gl.DeleteVertexArrays, q.array)
	release(gl.DeleteBuffers, q.buffer)
}
