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
		materialAt := func(x, y, z int) Material {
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

		got := NewGridFromBytes(OpaquePalette(), nx, ny, nz, voxels)
		if got.Len() != want.Len() {
			t.Fatalf("%v: %d chunks, want %d", size, got.Len(), want.Len())
		}
		for i := range got.Len() {
			key := got.Key(i)
			if *got.Chunk(key).Bytes(new(ByteVoxels)) != *want.Chunk(key).Bytes(new(ByteVoxels)) {
				t.Errorf("%v: chunk %v differs", size, key)
			}
		}
	}
}
