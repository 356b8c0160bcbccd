package render

import (
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/world/mesh"
)

// allocation is the pages that hold one mesh.
type allocation struct {
	bank *meshBank
	pageRange
}

// fencedPages is pages that the GPU may still be reading, until a fence has passed.
type fencedPages struct {
	fence       uintptr
	allocations []allocation
}

// meshArena is the memory of every voxel mesh. It grows a bank at a time, so nothing is ever copied or moved.
type meshArena struct {
	uploader     meshUploader
	pagesPerBank int32
	banks        []*meshBank
	usedPages    int

	// retiring is what has been given up in this frame, and fenced is what was in earlier ones, oldest first.
	retiring []allocation
	fenced   []fencedPages
	// spareLists is memory for retiring, so that a frame allocates none.
	spareLists [][]allocation
}

func (a *meshArena) init(method UploadMethod) {
	a.uploader.method = method
	a.pagesPerBank = pagesInBank(int32(driverInteger(gl.MAX_TEXTURE_BUFFER_SIZE)))
}

func (a *meshArena) free() {
	for _, pages := range a.fenced {
		gl.DeleteSync(pages.fence)
	}
	for _, bank := range a.banks {
		bank.free()
	}
}

func (a *meshArena) usedBytes() int { return a.usedPages * pageBytes }

// store copies a mesh into pages of its own.
func (a *meshArena) store(piece *mesh.Piece) (allocation, error) {
	pages, err := a.allocate(int32((len(piece.Words) + pageWords - 1) / pageWords))
	if err != nil {
		return allocation{}, err
	}
	return pages, a.uploader.send(piece, pages)
}

// allocate finds free pages in the first bank that has them, or else in a new one.
func (a *meshArena) allocate(count int32) (allocation, error) {
	if count > a.pagesPerBank {
		return allocation{}, errVideoMemory
	}
	for i := 0; ; i++ {
		if i == len(a.banks) {
			a.banks = append(a.banks, newMeshBank(a.pagesPerBank))
		}
		if pages, ok := a.banks[i].freePages.take(count); ok {
			a.usedPages += int(count)
			return allocation{bank: a.banks[i], pageRange: pages}, nil
		}
	}
}

// retire gives pages up. They are used again only once the GPU has finished this frame.
func (a *meshArena) retire(pages allocation) {
	a.retiring = append(a.retiring, pages)
	a.usedPages -= int(pages.count)
}

// endFrame puts a fence behind the pages that this frame retired, and frees those whose fences have passed.
func (a *meshArena) endFrame() {
	if len(a.retiring) > 0 {
		fence := gl.FenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0)
		a.fenced = append(a.fenced, fencedPages{fence: fence, allocations: a.retiring})
		a.retiring = nil
		if last := len(a.spareLists) - 1; last >= 0 {
			a.retiring = a.spareLists[last]
			a.spareLists = a.spareLists[:last]
		}
	}
	for len(a.fenced) > 0 && hasPassed(a.fenced[0].fence) {
		oldest := a.fenced[0]
		gl.DeleteSync(oldest.fence)
		for _, pages := range oldest.allocations {
			pages.bank.freePages.add(pages.pageRange)
		}
		a.fenced = slices.Delete(a.fenced, 0, 1)
		a.spareLists = append(a.spareLists, oldest.allocations[:0])
	}
}

// hasPassed does not wait.
func hasPassed(fence uintptr) bool {
	return gl.ClientWaitSync(fence, gl.SYNC_FLUSH_COMMANDS_BIT, 0) != gl.TIMEOUT_EXPIRED
}
