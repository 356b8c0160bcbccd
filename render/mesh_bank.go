package render

import (
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// Quads live in pages. OpenGL 4.1 cannot tell a shader which draw it is in, so
// the shader finds its chunk from gl_VertexID, through a table with one entry a page.
const (
	wordBytes = 8
	// A plain quad is one word.
	shadedQuadWords = 2
	pageWords       = 64
	pageBytes       = wordBytes * pageWords
	pageEntryBytes  = 16
)

// pagesInBank returns the size of a bank on a driver whose buffer textures hold some number of texels.
// A plain quad is one texel.
func pagesInBank(maxTexels int32) int32 { return min(maxTexels, maxQuads) / pageWords }

// meshBank is a buffer of pages whose vertices are numbered from 0, and its page table.
type meshBank struct {
	quadBuffer, pageBuffer uint32
	// Shaders read those through these textures.
	plainQuads, shadedQuads, pageTable uint32
	freePages                          freeList
}

func newMeshBank(pages int32) *meshBank {
	newBuffer := func(bytesPerPage int) uint32 {
		id := generate(gl.GenBuffers)
		gl.BindBuffer(gl.COPY_WRITE_BUFFER, id)
		gl.BufferData(gl.COPY_WRITE_BUFFER, int(pages)*bytesPerPage, nil, gl.DYNAMIC_DRAW)
		return id
	}
	b := &meshBank{
		quadBuffer: newBuffer(pageBytes),
		pageBuffer: newBuffer(pageEntryBytes),
		freePages:  freeList{{first: 0, count: pages}},
	}
	b.plainQuads = newBufferTexture(gl.RG32UI, b.quadBuffer)
	b.shadedQuads = newBufferTexture(gl.RGBA32UI, b.quadBuffer)
	b.pageTable = newBufferTexture(gl.RGBA32I, b.pageBuffer)
	return b
}

func (b *meshBank) provide(units *textureUnits) {
	units.provide("uPlainQuads", texture{id: b.plainQuads})
	units.provide("uShadedQuads", texture{id: b.shadedQuads})
	units.provide("uPages", texture{id: b.pageTable})
}

func (b *meshBank) free() {
	release(gl.DeleteTextures, b.plainQuads, b.shadedQuads, b.pageTable)
	release(gl.DeleteBuffers, b.quadBuffer, b.pageBuffer)
}

// pageRange is consecutive pages.
type pageRange struct{ first, count int32 }

func (r pageRange) end() int32 { return r.first + r.count }

// freeList is ranges of free pages, in order and never touching.
type freeList []pageRange

// add frees a range, and joins it to its neighbours.
func (l *freeList) add(freed pageRange) {
	ranges := *l
	next, _ := slices.BinarySearchFunc(ranges, freed.first, func(r pageRange, first int32) int { return int(r.first - first) })
	if next < len(ranges) && freed.end() == ranges[next].first {
		freed.count += ranges[next].count
		ranges = slices.Delete(ranges, next, next+1)
	}
	if next > 0 && ranges[next-1].end() == freed.first {
		ranges[next-1].count += freed.count
	} else {
		ranges = slices.Insert(ranges, next, freed)
	}
	*l = ranges
}

// take takes pages from the first range that is long enough.
func (l *freeList) take(count int32) (taken pageRange, ok bool) {
	i := slices.IndexFunc(*l, func(r pageRange) bool { return r.count >= count })
	if i < 0 {
		return pageRange{}, false
	}
	rest := &(*l)[i]
	taken = pageRange{first: rest.first, count: count}
	rest.first += count
	rest.count -= count
	if rest.count == 0 {
		*l = slices.Delete(*l, i, i+1)
	}
	return taken, true
}
