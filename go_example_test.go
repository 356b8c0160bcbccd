package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// exampleProgram is what a reader would put round the manual's example. It prints what each of the example's lines gave.
const exampleProgram = `package main

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"

	"voxelcade/world"
	"voxelcade/world/vox"
)

func main() {
	ctx := context.Background()

EXAMPLE
	figures, _ := json.Marshal(counts)
	fmt.Printf("%s, a grid: %t, %v, %v", figures, !reflect.ValueOf(grid).IsZero(), files, err)
}
`

// twoVoxels is a MagicaVoxel file of two voxels of one colour, side by side.
const twoVoxels = "VOX \x96\x00\x00\x00" +
	"MAIN\x00\x00\x00\x00\x30\x00\x00\x00" +
	"SIZE\x0c\x00\x00\x00\x00\x00\x00\x00" + "\x02\x00\x00\x00\x01\x00\x00\x00\x01\x00\x00\x00" +
	"XYZI\x0c\x00\x00\x00\x00\x00\x00\x00" + "\x02\x00\x00\x00" + "\x00\x00\x00\x01" + "\x01\x00\x00\x01"

// releasedExample is the example as 1.0.0 showed it. The manual may add to it, but must keep these lines.
var releasedExample = []string{
	`model, err := vox.Load("castle.vox")`,
	`counts := model.Count()`,
	`grid := model.Grid(world.OpaquePalette())`,
	`files, err := model.Export(ctx, "castle.glb")`,
}

func TestTheManualsGoExampleCompilesAndRunsWithoutCgo(t *testing.T) {
	match := regexp.MustCompile("(?s)```go\r?\n(.*?)```").FindStringSubmatch(readText(t, "docs/files.md"))
	if match == nil {
		t.Fatal("docs/files.md has no Go example")
	}
	example := match[1]
	for _, line := range releasedExample {
		if !strings.Contains(example, line) {
			t.Errorf("this was promised, so it must stay: %s", line)
		}
	}

	dir := t.TempDir()
	for name, content := range map[string]string{
		"main.go":    strings.Replace(exampleProgram, "EXAMPLE", example, 1),
		"castle.vox": twoVoxels,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	run := exec.Command(buildWithoutCgo(t, filepath.Join(dir, "main.go")))
	run.Dir = dir
	out, err := run.CombinedOutput()
	const want = `{"voxels":2,"faces":10,"quads":6}, a grid: true, [castle.glb], <nil>`
	if err != nil || string(out) != want {
		t.Errorf("it printed %s, want %s: %v", out, want, err)
	}
	if exported := readText(t, filepath.Join(dir, "castle.glb")); !strings.HasPrefix(exported, "glTF") {
		t.Errorf("castle.glb starts with %.12q", exported)
	}
}
