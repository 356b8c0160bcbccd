package store

import (
	"slices"
	"testing"

	"voxelcade/world"
)

// A checksum stops nearly any changed blob, so each input is also tried as the inside of a sound one.
func FuzzChunk(f *testing.F) {
	m := newMaterialList(content.Table)
	for _, voxels := range [][]world.Voxel{
		{{Material: bricks}},
		{{Index: 1, Material: slab, State: world.Upper}, {Index: 2}, {Index: 300, Material: bricks}, {Index: world.ChunkVolume - 1}},
	} {
		f.Add(m.encode(voxels))
		f.Add(must(expand(m.encode(voxels))))
	}
	empty := land().Chunk(sky.Key(0))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, blob := range [][]byte{data, compress(data)} {
			voxels, err := m.decode(blob)
			if err != nil || len(voxels) == 0 {
				continue
			}
			if again, err := m.decode(m.encode(voxels)); err != nil || !slices.Equal(again, voxels) {
				t.Fatalf("%v was written back as %v: %v", voxels, again, err)
			}
			chunk := empty.Edit(content.Table, voxels...)
			for i, v := range voxels {
				if i > 0 && v.Index <= voxels[i-1].Index || chunk.At(int(v.Index)) != v.Material {
					t.Fatalf("it was read as %v", voxels)
				}
			}
		}
	})
}
