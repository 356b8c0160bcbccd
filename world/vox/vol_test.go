package vox

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"voxelcade/world"
)

// randomVolume returns a volume that is several chunks wide, of which the first along x are all air, and its voxels.
func randomVolume() (*Volume, voxelMap) {
	random := rand.New(rand.NewPCG(3, 4))
	volume := &Volume{X: 70, Y: 35, Z: 33, Voxels: make([]byte, 70*35*33)}
	voxels := voxelMap{}
	for range 3000 {
		x := world.ChunkSize + random.IntN(volume.X-world.ChunkSize)
		y := random.IntN(volume.Y)
		z := random.IntN(volume.Z)
		material := 1 + random.IntN(255)
		volume.Voxels[(y*volume.Z+z)*volume.X+x] = byte(material)
		voxels[world.Pos{X: int64(x), Y: int64(y), Z: int64(z)}] = world.Material(material)
	}
	return volume, voxels
}

func TestAVolumeComesBackFromItsFile(t *testing.T) {
	volume, voxels := randomVolume()
	path := filepath.Join(t.TempDir(), "some hills.vol")
	must(t, volume.Save(path))
	loaded, err := Load(path)
	must(t, err)

	for _, model := range []*Model{loaded, volume.Model("some hills")} {
		expectVoxels(t, model, voxels)
		expectEqual(t, "the name", model.Name, "some hills")
		expectEqual(t, "the size", model.Size, volume.size())
		grid := model.Grid(world.OpaquePalette())
		expectEqual(t, "the first chunk", grid.Key(0), world.Key{X: 1})
		if grid.Chunk(world.Key{}) != nil {
			t.Error("air takes a chunk")
		}
	}

	_, err = loaded.Export(t.Context(), path)
	must(t, err)
	exported, err := os.ReadFile(path)
	must(t, err)
	if !bytes.Equal(exported, volFile(volume.X, volume.Y, volume.Z, volume.Voxels)) {
		t.Error("the export is not the same file")
	}
}

func TestAVolumeWithTooFewVoxelsIsNotSaved(t *testing.T) {
	volume, _ := randomVolume()
	volume.X++
	if volume.Save(filepath.Join(t.TempDir(), "short.vol")) == nil {
		t.Error("it was saved")
	}
}

func TestContentPicksTheReader(t *testing.T) {
	const colorIndex = 7
	for name, data := range map[string][]byte{
		"magica.vol":   voxFile(150, oneVoxelModel(colorIndex)),
		"volume.VOX":   volFile(1, 1, 1, []byte{colorIndex}),
		"no-extension": volFile(1, 1, 1, []byte{colorIndex}),
	} {
		model, err := Load(writeTemporary(t, name, data))
		must(t, err)
		expectEqual(t, "the voxel of "+name, model.chunks[world.Key{}].low[0], colorIndex)
	}
}
