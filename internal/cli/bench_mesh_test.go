package cli

import (
	"bytes"
	"encoding/json"
	"image/png"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"voxelcade/world/vox"
)

// exampleChallenger is the shell command that runs it. Go keeps the program in its cache, so it is linked only once.
var exampleChallenger = func() string {
	root, _ := filepath.Abs("../..")
	return `go run -C "` + root + `" ./examples/challenger`
}()

func saveSteps(t *testing.T, path string) {
	t.Helper()
	steps := &vox.Volume{X: 40, Y: 3, Z: 2, Voxels: make([]byte, 40*3*2)}
	for i := range steps.Voxels {
		steps.Voxels[i] = byte(i / 7 % 3)
	}
	must(t, steps.Save(path))
}

func TestTheExampleChallengerIsCheckedTimedAndPlotted(t *testing.T) {
	t.Chdir(t.TempDir())
	saveSteps(t, "steps.vol")
	must(t, saveOneVoxel("dot.vol"))
	const flags = "bench mesh steps.vol dot.vol --shading smooth --from bytes --least 1ms --json --plot plot.png --against"
	got := run(append(strings.Fields(flags), exampleChallenger)...)
	if got.status != exitDone {
		t.Fatalf("%+v", got)
	}
	var report struct {
		Machine map[string]string
		Runs    []struct{ Name string }
		Ratios  []struct {
			Name             string
			Rounds           int
			Ratio, Low, High float64
		}
	}
	must(t, json.Unmarshal([]byte(got.out), &report))
	if report.Machine["challenger-strips"] != exampleChallenger {
		t.Error(report.Machine)
	}

	turns := []string{"shading=smooth/from=bytes", "shading=plain/mesher=strips", "shading=plain/mesher=strips/from=bytes"}
	if len(report.Runs) != 2*contestRounds*len(turns) {
		t.Fatal(got.out)
	}
	for i, run := range report.Runs {
		if !strings.HasSuffix(run.Name, turns[i%len(turns)]) {
			t.Errorf("turn %d was %s", i, run.Name)
		}
	}
	var names []string
	for _, ratio := range report.Ratios {
		names = append(names, ratio.Name)
		if ratio.Rounds != contestRounds || ratio.Low <= 0 || ratio.Low > ratio.Ratio || ratio.Ratio > ratio.High {
			t.Errorf("%+v", ratio)
		}
	}
	if len(names) != 6 || !slices.Contains(names, "Ratio/volume=geomean/shading=smooth/from=bytes/against=strips/against-from=bytes") {
		t.Error(names)
	}
	_, err := png.DecodeConfig(bytes.NewReader(mustRead(t, "plot.png")))
	must(t, err)
}

func TestAChallengerThatLosesGivesOneLineAndNoPlot(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, saveOneVoxel("dot.vol"))
	got := run("bench", "mesh", "dot.vol", "--plot", "plot.png", "--against", "echo hello")
	if got.status != exitFailed || !got.isOneLine() || !strings.Contains(got.log, `it printed "hello"`) {
		t.Errorf("%+v", got)
	}
	if plots, _ := filepath.Glob("*.png"); len(plots) > 0 {
		t.Error(plots)
	}
}

func TestFromNamesAStartingPointAndTheCornerOfABox(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, (&vox.Volume{X: 4, Y: 1, Z: 1, Voxels: []byte{1, 1, 1, 1}}).Save("bar.vol"))
	got := runLine("bench mesh bar.vol --from -5,0,0 --to 1,0,0 --from bytes --shading plain --least 0s")
	if !strings.Contains(got.out, "volume=bar/shading=plain/from=bytes\t") || !strings.HasSuffix(got.out, "\t6 quads\t10 faces\n") {
		t.Errorf("%+v", got)
	}
}
