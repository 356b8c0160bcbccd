package render

import (
	"math/bits"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
)

const (
	verticesPerQuad = 4
	indicesPerQuad  = 6
	// maxQuads keeps every vertex number under 2^23. Older AMD drivers get larger ones wrong.
	maxQuads = 1 << 23 / verticesPerQuad
	// maxDrawQuads is the most quads that 16-bit indices reach.
	maxDrawQuads = 1 << 16 / verticesPerQuad
)

// quadRange is consecutive quads. Quad n has the vertices 4n to 4n+3.
type quadRange struct{ first, count int32 }

func (r quadRange) end() int32 { return r.first + r.count }

// appendQuad appends the two triangles of a quad whose vertices go round it.
func appendQuad[Index uint16 | uint32](indices []Index, quad Index) []Index {
	v := verticesPerQuad * quad
	return append(indices, v, v+1, v+2, v, v+2, v+3)
}

func fillIndices[Index uint16 | uint32](buffer uint32, quads int) {
	indices := make([]Index, 0, indicesPerQuad*quads)
	for quad := range quads {
		indices = appendQuad(indices, Index(quad))
	}
	fillBuffer(gl.ELEMENT_ARRAY_BUFFER, buffer, indices, gl.STATIC_DRAW)
}

// quadIndices cuts quads into triangles. With its empty vertex array it draws whatever a shader makes from gl_VertexID.
//
// It normally adds a base vertex to a short list of 16-bit indices. Where gl_VertexID leaves the
// base vertex out, it uses a list of 32-bit indices that reaches the last quad, so no shader has to know.
type quadIndices struct {
	shortArray, shortBuffer uint32

	noBaseVertex          bool
	longArray, longBuffer uint32
	longListQuads         int

	// These are the arguments of a multi-draw call, kept here so that they are not allocated.
	counts, bases []int32
	offsets       []uintptr
}

func (q *quadIndices) init() {
	q.longArray = generate(gl.GenVertexArrays)
	q.longBuffer = generate(gl.GenBuffers)
	q.shortArray = generate(gl.GenVertexArrays)
	q.shortBuffer = generate(gl.GenBuffers)
	gl.BindVertexArray(q.shortArray)
	fillIndices[uint16](q.shortBuffer, maxDrawQuads)
}

func (q *quadIndices) free() {
	release(gl.DeleteVertexArrays, q.shortArray, q.longArray)
	release(gl.DeleteBuffers, q.shortBuffer, q.longBuffer)
}

// draw draws some ranges with one call. At least one must have a quad in it.
func (q *quadIndices) draw(ranges ...quadRange) {
	q.counts = q.counts[:0]
	q.bases = q.bases[:0]
	q.offsets = q.offsets[:0]
	if q.noBaseVertex {
		q.drawFromLongList(ranges)
		return
	}
	for _, r := range ranges {
		for first := r.first; first < r.end(); first += maxDrawQuads {
			q.counts = append(q.counts, indicesPerQuad*min(r.end()-first, maxDrawQuads))
			q.bases = append(q.bases, verticesPerQuad*first)
			q.offsets = append(q.offsets, 0)
		}
	}
	gl.BindVertexArray(q.shortArray)
	gl.MultiDrawElementsBaseVertex(gl.TRIANGLES, &q.counts[0], gl.UNSIGNED_SHORT, q.firstOffset(), int32(len(q.counts)), &q.bases[0])
}

func (q *quadIndices) drawFromLongList(ranges []quadRange) {
	const bytesPerQuad = indicesPerQuad * unsafe.Sizeof(uint32(0))
	var needed int
	for _, r := range ranges {
		q.counts = append(q.counts, indicesPerQuad*r.count)
		q.offsets = append(q.offsets, bytesPerQuad*uintptr(r.first))
		needed = max(needed, int(r.end()))
	}
	gl.BindVertexArray(q.longArray)
	if needed > q.longListQuads {
		q.longListQuads = 1 << bits.Len(uint(needed-1))
		fillIndices[uint32](q.longBuffer, q.longListQuads)
	}
	gl.MultiDrawElements(gl.TRIANGLES, &q.counts[0], gl.UNSIGNED_INT, q.firstOffset(), int32(len(q.counts)))
}

// firstOffset returns the offsets as the pointers that OpenGL takes them for.
func (q *quadIndices) firstOffset() *unsafe.Pointer {
	return (*unsafe.Pointer)(unsafe.Pointer(&q.offsets[0]))
}
