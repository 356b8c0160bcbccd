package cli

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"voxelcade/world/vox"
)

func TestMeshReportsAndExports(t *testing.T) {
	t.Chdir(t.TempDir())
	slab := &vox.Volume{X: 40, Y: 1, Z: 30, Voxels: bytes.Repeat([]byte{1}, 40*30)}
	must(t, slab.Save("slab.vol"))

	successes := map[string]string{
		"mesh slab.vol":                 "voxels  1,200\n  faces   2,540\n  quads   10, with 254.0 faces in each\n",
		"mesh slab.vol --json":          `{"voxels":1200,"faces":2540,"quads":10,"size":[40,1,30],"stored":1200}` + "\n",
		"mesh slab.vol -o a.obj":        "wrote   a.obj and a.mtl\n",
		"mesh --json -o a.glb slab.vol": `"written":["a.glb"]}`,
	}
	for line, want := range successes {
		if got := runLine(line); got.status != exitDone || !strings.Contains(got.out, want) || got.log != "" {
			t.Errorf("%s: %+v", line, got)
		}
	}

	failures := []struct {
		line   string
		status int
		want   string
	}{
		{"mesh", exitMisused, "<file>"},
		{"mesh slab.vol -o a.fbx", exitMisused, ".obj, .glb"},
		{"mesh slab.vol --output=", exitMisused, ".obj, .glb"},
		{"mesh slab.vol -o ./slab.vol", exitMisused, "another name"},
		{"mesh slab.vol -o nowhere/a.glb", exitFailed, "cannot write nowhere/a.glb"},
		{"mesh missing.vox -o a.obj", exitFailed, "cannot read missing.vox"},
		{"mesh a.obj", exitFailed, "a.obj is neither"},
		{"mesh .", exitFailed, "folder"},
	}
	for _, c := range failures {
		got := runLine(c.line)
		if got.status != c.status || !strings.Contains(got.log, c.want) || got.out != "" || !got.isOneLine() {
			t.Errorf("%s: %+v", c.line, got)
		}
	}
	if entries, _ := os.ReadDir("."); len(entries) != 4 {
		t.Errorf("the folder holds %v", entries)
	}
}
