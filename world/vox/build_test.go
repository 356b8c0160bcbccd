package vox

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"voxelcade/world"
)

// These build files in code.

func ints(values ...int) (b []byte) {
	for _, v := range values {
		b = appendWords(b, uint32(v))
	}
	return b
}

func pairs(words ...string) []byte {
	b := ints(len(words) / 2)
	for _, word := range words {
		b = slices.Concat(b, ints(len(word)), []byte(word))
	}
	return b
}

func chunk(id string, content ...[]byte) []byte {
	all := slices.Concat(content...)
	return slices.Concat([]byte(id), ints(len(all), 0), all)
}

func file(version int, chunks ...[]byte) []byte {
	all := slices.Concat(chunks...)
	return slices.Concat([]byte("VOX "), ints(version), []byte("MAIN"), ints(0, len(all)), all)
}

// voxel is x, y, z and a colour index.
type voxel = [4]byte

func model(size [3]int, voxels ...voxel) []byte {
	list := ints(len(voxels))
	for _, v := range voxels {
		list = append(list, v[:]...)
	}
	return slices.Concat(chunk("SIZE", ints(size[:]...)), chunk("XYZI", list))
}

func dot(index byte) []byte { return model([3]int{1, 1, 1}, voxel{3: index}) }

func move(id, child int, frame ...string) []byte {
	return chunk("nTRN", ints(id), pairs(), ints(child, -1, -1, 1), pairs(frame...))
}

func group(id int, children ...int) []byte {
	return chunk("nGRP", ints(id), pairs(), ints(len(children)), ints(children...))
}

func show(id, model int) []byte { return chunk("nSHP", ints(id), pairs(), ints(1, model), pairs()) }

func matl(id int, properties ...string) []byte { return chunk("MATL", ints(id), pairs(properties...)) }

func palette(colors ...[3]byte) []byte {
	entries := make([]byte, 4*256)
	for i, c := range colors {
		copy(entries[4*i:], c[:])
	}
	return chunk("RGBA", entries)
}

// doubling is nodes from 0 that place model 0 two to the power of levels times, with each second copy moved as offset says.
func doubling(levels int, offset func(level int) string) (nodes []byte) {
	for i := range levels {
		nodes = slices.Concat(nodes, group(2*i, 2*i+1, 2*i+2), move(2*i+1, 2*i+2, "_t", offset(i)))
	}
	return append(nodes, show(2*levels, 0)...)
}

func vol(x, y, z int, voxels []byte) []byte { return append(ints(x, y, z), voxels...) }

func save(t *testing.T, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func decode(data []byte) (*Model, error) { return read(bytes.NewReader(data), int64(len(data)), "") }

type failer interface {
	Helper()
	Fatal(...any)
}

func mustDecode(t failer, data []byte) *Model {
	t.Helper()
	m, err := decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// cells is voxels by their place in a file's scene, with Y up.
type cells map[world.Pos]world.Material

func cellsOf(m *Model) cells {
	all := cells{}
	for k, v := range m.voxels {
		for i, material := range v {
			if material != 0 {
				all[k.Origin().Add(m.Origin).Add(world.Pos{X: int64(i % 32), Y: int64(i / 1024), Z: int64(i / 32 % 32)})] = world.Material(material)
			}
		}
	}
	return all
}

// at returns the cell of MagicaVoxel's (x, y, z).
func at(x, y, z int64) world.Pos { return world.Pos{X: x, Y: z, Z: -y - 1} }

// faces counts the exposed ones, one by one.
func (c cells) faces() (n int64) {
	for p := range c {
		for f := range world.Faces {
			if c[p.Add(f.Normal())] == world.Air {
				n++
			}
		}
	}
	return n
}
