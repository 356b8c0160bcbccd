package cli

import (
	"os"
	"strings"
	"testing"

	"voxelcade/world/vox"
)

func TestMeshReportsAndExports(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := (&vox.Volume{X: 40, Y: 1, Z: 30, Voxels: []byte(strings.Repeat("\x01", 1200))}).Save("slab.vol"); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args     string
		status   int
		out, log string
	}{
		{"mesh slab.vol", exitDone, "voxels  1,200\n  faces   2,540\n  quads   10, with 254.0 faces in each\n", ""},
		{"mesh slab.vol --json", exitDone, `{"voxels":1200,"faces":2540,"quads":10,"size":[40,1,30],"stored":1200}` + "\n", ""},
		{"mesh slab.vol -o a.obj", exitDone, "wrote   a.obj and a.mtl\n", ""},
		{"mesh --json -o a.glb slab.vol", exitDone, `"written":["a.glb"]}`, ""},
		{"mesh", exitMisused, "", "<file>"},
		{"mesh slab.vol -o a.fbx", exitMisused, "", ".obj, .glb"},
		{"mesh slab.vol --output=", exitMisused, "", ".obj, .glb"},
		{"mesh slab.vol -o ./slab.vol", exitMisused, "", "another name"},
		{"mesh slab.vol -o nowhere/a.glb", exitFailed, "", "cannot write nowhere/a.glb"},
		{"mesh missing.vox -o a.obj", exitFailed, "", "cannot read missing.vox"},
		{"mesh a.obj", exitFailed, "", "a.obj is neither"},
		{"mesh .", exitFailed, "", "folder"},
	} {
		var out, log strings.Builder
		status := Run(strings.Fields(c.args), &out, &log)
		if status != c.status || !strings.Contains(out.String(), c.out) || !strings.Contains(log.String(), c.log) ||
			(out.Len() == 0) != (c.out == "") || strings.Count(log.String(), "\n") != min(c.status, 1) {
			t.Errorf("%s: status %d, %q, %q", c.args, status, &out, &log)
		}
	}
	if entries, _ := os.ReadDir("."); len(entries) != 4 {
		t.Errorf("the folder holds %v", entries)
	}
}
