package vox

import (
	"bytes"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"voxelcade/world"
)

func TestAVolumeComesBackFromItsFile(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	v := &Volume{X: 70, Y: 35, Z: 33, Voxels: make([]byte, 70*35*33)}
	want := cells{}
	for range 3000 {
		x := 32 + r.IntN(38)
		y := r.IntN(v.Y)
		z := r.IntN(v.Z)
		material := 1 + r.IntN(255)
		v.Voxels[(y*v.Z+z)*v.X+x], want[world.Pos{X: int64(x), Y: int64(y), Z: int64(z)}] = byte(material), world.Material(material)
	}
	path := filepath.Join(t.TempDir(), "some hills.vol")
	if err := v.Save(path); err != nil {
		t.Fatal(err)
	}
	loaded, err := Load(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range []*Model{loaded, v.Model("some hills")} {
		if !maps.Equal(cellsOf(m), want) || m.Name != "some hills" || m.Size != v.size() || m.Count().Faces != want.faces() {
			t.Errorf("%q of size %v differs", m.Name, m.Size)
		}
		if g := m.Grid(world.OpaquePalette()); g.Key(0) != (world.Key{X: 1}) || g.Chunk(world.Key{}) != nil {
			t.Error("air takes a chunk")
		}
	}
	if _, err := loaded.Export(t.Context(), path); err != nil {
		t.Fatal(err)
	}
	if data, _ := os.ReadFile(path); !bytes.Equal(data, vol(v.X, v.Y, v.Z, v.Voxels)) {
		t.Error("the export is not the same file")
	}
	v.X++
	if v.Save(path) == nil {
		t.Error("a volume with too few voxels was saved")
	}
}

func TestContentPicksTheReader(t *testing.T) {
	for name, data := range map[string][]byte{"a.vol": file(150, dot(7)), "b.VOX": vol(1, 1, 1, []byte{7}), "c": vol(1, 1, 1, []byte{7})} {
		if m, err := Load(save(t, name, data)); err != nil || m.voxels[world.Key{}][0] != 7 {
			t.Errorf("%s: %v", name, err)
		}
	}
}
