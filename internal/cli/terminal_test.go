package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"voxelcade/world/vox"
)

func TestNamesArePrintedAsText(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such names")
	}
	const obeyed = "\x1b\a\r\u009b\u202e"
	const name = "a" + obeyed + "\nforged"
	t.Chdir(t.TempDir())
	if err := (&vox.Volume{X: 1, Y: 1, Z: 1, Voxels: []byte{1}}).Save(name + ".vol"); err != nil {
		t.Fatal(err)
	}
	world := filepath.Join("data", "worlds", "w"+obeyed)
	if err := os.MkdirAll(world, 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(world, "world.db"), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	for _, args := range [][]string{
		{"mesh", name + ".vol", "-o", name + ".glb"},
		{"mesh", name + ".vol", "--output=" + name + "/a.glb"},
		{"mesh", name + ".vox"},
		{"replay", name, "--headless"},
		{"world", "list", "--data-dir=data"},
		{"world", "list", "--data-dir=data", "--json"},
		{"shaders", "export", name + ".pack", "effect.frag"},
		{"bench", "mesh", name + ".vol", "--least=0s", "--shading=plain"},
		{"version", "--" + name},
	} {
		var printed strings.Builder
		Run(args, &printed, &printed)
		got := printed.String()
		if got == "" || strings.ContainsAny(got, obeyed) || strings.Contains(got, "\nforged") {
			t.Errorf("%q printed %q", args, got)
		}
	}

	var out, log strings.Builder
	Run([]string{"mesh", name + ".vol", "-o", name + ".glb", "--json"}, &out, &log)
	var report meshReport
	if err := json.Unmarshal([]byte(out.String()), &report); err != nil || !slices.Equal(report.Written, []string{name + ".glb"}) {
		t.Errorf("the JSON is %q: %v", &out, err)
	}
}
