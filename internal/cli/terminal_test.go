package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func TestNamesArePrintedAsText(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such names")
	}
	// A terminal would obey each of these characters.
	const controls = "\x1b\a\r\u009b\u202e"
	const name = "a" + controls + "\nforged"
	t.Chdir(t.TempDir())
	must(t, saveOneVoxel(name+".vol"))
	world := filepath.Join("data", "worlds", "w"+controls)
	must(t, os.MkdirAll(world, 0o755))
	must(t, os.WriteFile(filepath.Join(world, "world.db"), nil, 0o644))

	commands := [][]string{
		{"mesh", name + ".vol", "-o", name + ".glb"},
		{"mesh", name + ".vol", "--output=" + name + "/a.glb"},
		{"mesh", name + ".vox"},
		{"replay", name, "--headless"},
		{"world", "list"},
		{"world", "list", "--json"},
		{"shaders", "export", name + ".pack", "effect.frag"},
		{"bench", "mesh", name + ".vol", "--least=0s", "--shading=plain"},
		{"version", "--" + name},
	}
	for _, args := range commands {
		printed := run(args...).printed()
		if printed == "" || strings.ContainsAny(printed, controls) || strings.Contains(printed, "\nforged") {
			t.Errorf("%q printed %q", args, printed)
		}
	}

	// JSON gives a script the name as it is.
	out := run("mesh", name+".vol", "-o", name+".glb", "--json").out
	var report meshReport
	must(t, json.Unmarshal([]byte(out), &report))
	if !slices.Equal(report.Written, []string{name + ".glb"}) {
		t.Errorf("the JSON is %q", out)
	}
}
