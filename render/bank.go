package render

import (
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// Quads live in pages. OpenGL 4.1 cannot tell a shader which draw it is in, so
// the shader finds its chunk from gl_VertexID, through a table with one entry a page.
const (
	pageWords  = 64
	pageBytes  = 8 * pageWords
	entryBytes = 16
)

// pagesInBank returns the size of a bank on a driver whose buffer textures hold some number of texels.
// A plain quad is one word and one texel.
func pagesInBank(maxTexels int32) int32 { return min(maxTexels, maxQuads) / pageWords }

// bank is a buffer of pages whose vertices are numbered from 0, and its page table.
type bank struct {
	quads, table          uint32 // buffers
	plain, shaded, lookup uint32 // textures over them
	vacant                freeList
}

func newBank(pages int32) *bank {
	buffer := func(bytesPerPage int) uint32 {
		id := generate(gl.GenBuffers)
		gl.BindBuffer(gl.COPY_WRITE_BUFFER, id)
		gl.BufferData(gl.COPY_WRITE_BUFFER, int(pages)*bytesPerPage, nil, gl.DYNAMIC_DRAW)
		return id
	}
	view := func(format, buffer uint32) uint32 {
		id := generate(gl.GenTextures)
		bindTexture(unitScratch, gl.TEXTURE_BUFFER, id)
		gl.TexBuffer(gl.TEXTURE_BUFFER, format, buffer)
		return id
	}
	b := &bank{quads: buffer(pageBytes), table: buffer(entryBytes), vacant: freeList{{0, pages}}}
	b.plain = view(gl.RG32UI, b.quads)
	b.shaded = view(gl.RGBA32UI, b.quads)
	b.lookup = view(gl.RGBA32I, b.table)
	return b
}

func (b *bank) bind() {
	bindTexture(unitPlainQuads, gl.TEXTURE_BUFFER, b.plain)
	bindTexture(unitShadedQuads, gl.TEXTURE_BUFFER, b.shaded)
	bindTexture(unitPages, gl.TEXTURE_BUFFER, b.lookup)
}

func (b *bank) free() {
	release(gl.DeleteTextures, b.plain, b.shaded, b.lookup)
	release(gl.DeleteBuffers, b.quads, b.table)
}

// run is consecutive pages.
type run struct{ first, count int32 }

// freeList is runs of vacant pages, in order and never touching.
type freeList []run

func (l *freeList) add(r run) {
	runs := *l
	i, _ := slices.BinarySearchFunc(runs, r.first, func(v run, first int32) int { return int(v.first - first) })
	if i < len(runs) && r.first+r.count == runs[i].first {
		r.count += runs[i].count
		runs = slices.Delete(runs, i, i+1)
	}
	if i > 0 && runs[i-1].first+runs[i-1].count == r.first {
		runs[i-1].count += r.count
	} else {
		runs = slices.Insert(runs, i, r)
	}
	*l = runs
}

// claim takes pages from the first run that is long enough.
func (l *freeList) claim(count int32) (run, bool) {
	i := slices.IndexFunc(*l, func(v run) bool { return v.count >= count })
	if i < 0 {
		return run{}, false
	}
	rest := &(*l)[i]
	claimed := run{rest.first, count}
	rest.first += count
	rest.count -= count
	if rest.count == 0 {
		*l = slices.Delete(*l, i, i+1)
	}
	return claimed, true
}
