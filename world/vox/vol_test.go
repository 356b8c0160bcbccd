package vox

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"voxelcade/world"
)

func save(t *testing.T, voxels []byte, size ...uint32) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "model.vol")
	header, _ := binary.Append(nil, binary.LittleEndian, size)
	if err := os.WriteFile(path, append(header, voxels...), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestXRunsFastestThenZ(t *testing.T) {
	voxels := make([]byte, 2*3*4)
	voxels[(2*4+3)*2+1] = 200
	v, err := LoadVol(save(t, voxels, 2, 3, 4))
	if err != nil {
		t.Fatal(err)
	}
	if m := v.Grid(world.OpaquePalette()).Chunk(world.Key{}).At(world.Index(1, 2, 3)); m != 200 {
		t.Errorf("the far corner is %d", m)
	}
}

func TestBadFilesAreNamed(t *testing.T) {
	for name, path := range map[string]string{
		"empty": save(t, nil), "cut short": save(t, make([]byte, 7), 2, 2, 2), "too long": save(t, make([]byte, 9), 2, 2, 2),
		"flat": save(t, nil, 2, 0, 2), "huge": save(t, nil, 1<<31, 1<<31, 1<<31), "only a header": save(t, nil, maxEdge, maxEdge, maxEdge),
	} {
		if _, err := LoadVol(path); err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
