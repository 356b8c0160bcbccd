package render

import (
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/world/mesh"
)

// allocation is the pages that hold one piece.
type allocation struct {
	bank *bank
	run
}

// retirement is pages that the GPU may still be reading, until a fence has passed.
type retirement struct {
	fence       uintptr
	allocations []allocation
}

// arena holds every voxel mesh. It grows a bank at a time, so nothing is ever copied or moved.
type arena struct {
	uploader  uploader
	bankPages int32
	banks     []*bank
	bound     *bank // the one that the shaders read
	usedPages int
	leaving   []allocation // let go in this frame
	retired   []retirement
	spare     [][]allocation
}

func (a *arena) init(method UploadMethod) {
	var maxTexels int32
	gl.GetIntegerv(gl.MAX_TEXTURE_BUFFER_SIZE, &maxTexels)
	a.uploader.method = method
	a.bankPages = pagesInBank(maxTexels)
}

func (a *arena) usedBytes() int { return a.usedPages * pageBytes }

// claim finds vacant pages in the first bank that has them, or else in a new one.
func (a *arena) claim(count int32) (allocation, error) {
	if count > a.bankPages {
		return allocation{}, errVideoMemory
	}
	for i := 0; ; i++ {
		if i == len(a.banks) {
			a.banks = append(a.banks, newBank(a.bankPages))
		}
		if pages, ok := a.banks[i].vacant.claim(count); ok {
			a.usedPages += int(count)
			return allocation{a.banks[i], pages}, nil
		}
	}
}

// store copies a piece into pages of its own.
func (a *arena) store(p *mesh.Piece) (allocation, error) {
	at, err := a.claim(int32((len(p.Words) + pageWords - 1) / pageWords))
	if err != nil {
		return allocation{}, err
	}
	return at, a.uploader.send(p, at)
}

// bind makes a bank the one that the voxel shaders read.
func (a *arena) bind(b *bank) {
	if b != a.bound {
		a.bound = b
		b.bind()
	}
}

func (a *arena) letGo(at allocation) {
	a.leaving = append(a.leaving, at)
	a.usedPages -= int(at.count)
}

// turnOver fences this frame's leavers and vacates the pages whose fences have passed.
func (a *arena) turnOver() {
	if len(a.leaving) > 0 {
		a.retired = append(a.retired, retirement{gl.FenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0), a.leaving})
		a.leaving = nil
		if last := len(a.spare) - 1; last >= 0 {
			a.leaving = a.spare[last]
			a.spare = a.spare[:last]
		}
	}
	for len(a.retired) > 0 && gl.ClientWaitSync(a.retired[0].fence, gl.SYNC_FLUSH_COMMANDS_BIT, 0) != gl.TIMEOUT_EXPIRED {
		done := a.retired[0]
		gl.DeleteSync(done.fence)
		for _, at := range done.allocations {
			at.bank.vacant.add(at.run)
		}
		a.retired = slices.Delete(a.retired, 0, 1)
		a.spare = append(a.spare, done.allocations[:0])
	}
}

func (a *arena) free() {
	for _, r := range a.retired {
		gl.DeleteSync(r.fence)
	}
	for _, b := range a.banks {
		b.free()
	}
}
