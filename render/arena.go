package render

import (
	"slices"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/world/mesh"
)

// Quads live in pages. OpenGL 4.1 cannot tell a shader which draw it is in, so
// the shader finds its chunk from gl_VertexID, through a table with one entry a page.
const (
	pageWords  = 64
	pageBytes  = 8 * pageWords
	entryBytes = 16
	firstPages = 1 << 13
	// pagesPerMetre sizes the arena for a camera's range, so that it seldom has to grow in play.
	pagesPerMetre = 6
)

// run is consecutive pages.
type run struct{ first, count int32 }

// retirement is pages that the GPU may still be reading, until a fence has passed.
type retirement struct {
	fence uintptr
	runs  []run
}

// arena is the one buffer that holds every voxel mesh.
type arena struct {
	quads, table          uint32 // buffers
	plain, shaded, lookup uint32 // textures over them
	pages, maxPages, used int32
	vacant                []run // in order, and never touching
	leaving               []run // let go in this frame
	retired               []retirement
	spare                 [][]run
}

func (a *arena) init() {
	var texels int32
	gl.GetIntegerv(gl.MAX_TEXTURE_BUFFER_SIZE, &texels)
	const addressable = 1 << 28 // quads whose vertex numbers fit an int32
	a.maxPages = min(texels, addressable) / pageWords
	a.plain, a.shaded, a.lookup = generate(gl.GenTextures), generate(gl.GenTextures), generate(gl.GenTextures)
	a.grow(firstPages)
}

func (a *arena) usedBytes() int { return int(a.used) * pageBytes }

// grow makes room for at least this many pages, if the driver allows as many.
func (a *arena) grow(pages int32) bool {
	if pages = min(pages, a.maxPages); pages <= a.pages {
		return false
	}
	enlarge := func(old uint32, unit int) uint32 {
		buffer := generate(gl.GenBuffers)
		gl.BindBuffer(gl.COPY_WRITE_BUFFER, buffer)
		gl.BufferData(gl.COPY_WRITE_BUFFER, int(pages)*unit, nil, gl.DYNAMIC_DRAW)
		if old != 0 {
			gl.BindBuffer(gl.COPY_READ_BUFFER, old)
			gl.CopyBufferSubData(gl.COPY_READ_BUFFER, gl.COPY_WRITE_BUFFER, 0, 0, int(a.pages)*unit)
			release(gl.DeleteBuffers, old)
		}
		return buffer
	}
	a.quads, a.table = enlarge(a.quads, pageBytes), enlarge(a.table, entryBytes)
	gl.Finish() // later writes do not wait for the copy
	view := func(unit, texture, format, buffer uint32) {
		bindTexture(unit, gl.TEXTURE_BUFFER, texture)
		gl.TexBuffer(gl.TEXTURE_BUFFER, format, buffer)
	}
	view(unitPlainQuads, a.plain, gl.RG32UI, a.quads)
	view(unitShadedQuads, a.shaded, gl.RGBA32UI, a.quads)
	view(unitPages, a.lookup, gl.RGBA32I, a.table)
	a.vacate(run{a.pages, pages - a.pages})
	a.pages = pages
	return true
}

// vacate adds a run to the vacant ones.
func (a *arena) vacate(r run) {
	i, _ := slices.BinarySearchFunc(a.vacant, r.first, func(v run, first int32) int { return int(v.first - first) })
	if i < len(a.vacant) && r.first+r.count == a.vacant[i].first {
		r.count += a.vacant[i].count
		a.vacant = slices.Delete(a.vacant, i, i+1)
	}
	if i > 0 && a.vacant[i-1].first+a.vacant[i-1].count == r.first {
		a.vacant[i-1].count += r.count
		return
	}
	a.vacant = slices.Insert(a.vacant, i, r)
}

// claim takes the first vacant run that is long enough.
func (a *arena) claim(count int32) (run, bool) {
	for i := range a.vacant {
		if v := &a.vacant[i]; v.count >= count {
			r := run{v.first, count}
			if v.first, v.count = v.first+count, v.count-count; v.count == 0 {
				a.vacant = slices.Delete(a.vacant, i, i+1)
			}
			a.used += count
			return r, true
		}
	}
	return run{}, false
}

// store copies a piece into pages of its own.
func (a *arena) store(p *mesh.Piece) (run, error) {
	count := int32((len(p.Words) + pageWords - 1) / pageWords)
	r, ok := a.claim(count)
	for !ok {
		if !a.grow(a.pages + a.pages/2) {
			return run{}, errVideoMemory
		}
		r, ok = a.claim(count)
	}
	words := mapRange[uint64](a.quads, int(r.first)*pageWords, len(p.Words))
	copy(words, p.Words)
	gl.UnmapBuffer(gl.COPY_WRITE_BUFFER)
	entries, o := mapRange[[4]int32](a.table, int(r.first), int(count)), p.Key.Origin()
	for i := range entries {
		entries[i] = [4]int32{int32(o.X), int32(o.Y), int32(o.Z), int32(p.Key.Level)}
	}
	gl.UnmapBuffer(gl.COPY_WRITE_BUFFER)
	if words == nil || entries == nil {
		return r, errVideoMemory
	}
	return r, nil
}

// mapRange opens part of a buffer for writing without waiting for the GPU,
// which is safe because a page is reused only after its fence.
func mapRange[T any](buffer uint32, first, count int) []T {
	var one T
	size := int(unsafe.Sizeof(one))
	gl.BindBuffer(gl.COPY_WRITE_BUFFER, buffer)
	p := gl.MapBufferRange(gl.COPY_WRITE_BUFFER, first*size, count*size, gl.MAP_WRITE_BIT|gl.MAP_INVALIDATE_RANGE_BIT|gl.MAP_UNSYNCHRONIZED_BIT)
	if p == nil {
		return nil
	}
	return unsafe.Slice((*T)(p), count)
}

func (a *arena) letGo(r run) { a.leaving, a.used = append(a.leaving, r), a.used-r.count }

// turnOver fences this frame's leavers and vacates the pages whose fences have passed.
func (a *arena) turnOver() {
	if len(a.leaving) > 0 {
		a.retired = append(a.retired, retirement{gl.FenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0), a.leaving})
		if a.leaving = nil; len(a.spare) > 0 {
			a.leaving, a.spare = a.spare[len(a.spare)-1], a.spare[:len(a.spare)-1]
		}
	}
	for len(a.retired) > 0 && gl.ClientWaitSync(a.retired[0].fence, gl.SYNC_FLUSH_COMMANDS_BIT, 0) != gl.TIMEOUT_EXPIRED {
		done := a.retired[0]
		gl.DeleteSync(done.fence)
		for _, r := range done.runs {
			a.vacate(r)
		}
		a.retired, a.spare = slices.Delete(a.retired, 0, 1), append(a.spare, done.runs[:0])
	}
}

func (a *arena) free() {
	for _, r := range a.retired {
		gl.DeleteSync(r.fence)
	}
	release(gl.DeleteTextures, a.plain, a.shaded, a.lookup)
	release(gl.DeleteBuffers, a.quads, a.table)
}
