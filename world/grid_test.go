package world

import (
	"math/rand/v2"
	"testing"
)

func TestAGridFromBytesHoldsThoseBytesAndAirAroundThem(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, size := range [][3]int{{1, 1, 1}, {32, 32, 32}, {70, 33, 40}, {0, 5, 5}} {
		nx, ny, nz := size[0], size[1], size[2]
		// The first chunk is uniform, so its array is used again for the next.
		materialAt := func(x, y, _ int) Material {
			if x < 2*ChunkSize && y < ChunkSize {
				return 7
			}
			return Material(random.IntN(PaletteSize))
		}
		want := NewGrid(OpaquePalette(), nx, ny, nz, materialAt)
		voxels := make([]byte, nx*ny*nz)
		for i := range voxels {
			at := Pos{X: int64(i % nx), Y: int64(i / nx / nz), Z: int64(i / nx % nz)}
			voxels[i] = byte(want.Chunk(at.Key(0)).At(at.Index()))
		}

		checkSameVoxels(t, NewGridFromBytes(OpaquePalette(), nx, ny, nz, voxels), want)

		// The old voxels fill other chunks than the new, and none of them may show.
		refilled := NewGrid(OpaquePalette(), nx, ny, nz, func(x, y, _ int) Material { return Material(1 + (x+y)%PaletteSize) })
		for range 2 {
			refilled.Refill(OpaquePalette(), voxels)
			checkSameVoxels(t, refilled, want)
		}
	}
}

func checkSameVoxels(t *testing.T, got, want *Grid) {
	t.Helper()
	if got.Len() != want.Len() {
		t.Fatalf("%d chunks, want %d", got.Len(), want.Len())
	}
	for i := range got.Len() {
		key := got.Key(i)
		a, b := got.Chunk(key), want.Chunk(key)
		if *a.Bytes(new(ByteVoxels)) != *b.Bytes(new(ByteVoxels)) || *a.Mask(IsOpaque) != *b.Mask(IsOpaque) {
			t.Errorf("chunk %v of %dx%dx%d voxels differs", key, got.nx, got.ny, got.nz)
		}
	}
}
