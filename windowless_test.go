package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"voxelcade/assets"
	"voxelcade/internal/cli"
	"voxelcade/world/store"
	"voxelcade/world/vox"
)

// result is what a command line came to.
type result struct {
	status   int
	out, log string
}

// buildWithoutCgo builds a package or a Go file, and returns the path of the program.
func buildWithoutCgo(t *testing.T, source string) string {
	path := filepath.Join(t.TempDir(), "program.exe")
	// Leaving out the symbols makes linking quicker.
	build := exec.Command("go", "build", "-ldflags=-s -w", "-o", path, source)
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return path
}

// windowlessProgram is the path of Voxelcade as it is built without cgo.
type windowlessProgram string

func arguments(command string) []string { return append(strings.Fields(command), "--data-dir=data") }

func (p windowlessProgram) run(t *testing.T, command string) result {
	t.Helper()
	var out, log strings.Builder
	process := exec.Command(string(p), arguments(command)...)
	process.Stdout = &out
	process.Stderr = &log
	err := process.Run()
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited {
		t.Fatal(err)
	}
	return result{status: process.ProcessState.ExitCode(), out: out.String(), log: log.String()}
}

// runInThisBuild uses the test's own program, which has cgo.
func runInThisBuild(command string) result {
	var out, log strings.Builder
	status := cli.Run(arguments(command), &out, &log)
	return result{status: status, out: out.String(), log: log.String()}
}

// writeInputs fills the working folder with a model, two journals and the world Home.
func writeInputs(t *testing.T) {
	const walkAndDig = "voxelcade-journal 1\nscene sandbox\nseed 7\n0 press w\n40 release w\n40 look 0 600\n45 press mouse-left\n150 end\n"
	const hopTwice = "voxelcade-journal 1\nscene hopper\nset viewer.spin=20\n0 press w\n1 release w\n20 press w\n60 end\n"
	home, err := store.Folder{Dir: "data", Blocks: assets.BaseBlocks().Table}.Create("Home", 3, true)
	if err != nil {
		t.Fatal(err)
	}
	model := &vox.Volume{X: 2, Y: 1, Z: 1, Voxels: []byte{1, 2}}
	err = errors.Join(
		home.Close(),
		model.Save("model.vol"),
		os.WriteFile("wilds.txt", []byte(walkAndDig), 0o644),
		os.WriteFile("hopper.txt", []byte(hopTwice), 0o644),
	)
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheBuildWithoutCgo(t *testing.T) {
	program := windowlessProgram(buildWithoutCgo(t, "."))

	t.Run("gives the same results", func(t *testing.T) {
		t.Chdir(t.TempDir())
		writeInputs(t)
		commands := []string{
			"--help", "play --help", "replay wilds.txt --headless", "replay hopper.txt --headless",
			"mesh model.vol --json", "world list --json", "world check Home", "world map Home --size 32x32",
		}
		for _, command := range commands {
			got := program.run(t, command)
			want := runInThisBuild(command)
			if got != want || got.status != 0 || got.out == "" {
				t.Errorf("%s gave %+v, want %+v", command, got, want)
			}
		}
	})

	t.Run("runs what else needs no display", func(t *testing.T) {
		t.Chdir(t.TempDir())
		wantedOutputs := map[string]string{
			"version":                             "voxelcade ",
			"doctor":                              "none: this program was built with CGO_ENABLED=0",
			"shaders export pack effect.frag":     "Wrote 1 file",
			"bench mesh --volume city --least 0s": "BenchmarkMesh/volume=city",
			"bench stream --flight 0s --set graphics.horizon=128 --set graphics.detail=32": "BenchmarkStream",
		}
		for command, want := range wantedOutputs {
			if got := program.run(t, command); got.status != 0 || !strings.Contains(got.out, want) {
				t.Errorf("%s gave %+v, want %q", command, got, want)
			}
		}
	})

	t.Run("refuses a window before it touches anything", func(t *testing.T) {
		t.Chdir(t.TempDir())
		commands := []string{
			"", "play sandbox --world New --record run.txt", "shot hub -o shot.png", "view missing.vox", "replay missing.txt",
			"bench frames hub --csv frames.csv", "bench stream --upload --cpuprofile cpu", "shaders check", "doctor --full",
		}
		for _, command := range commands {
			got := program.run(t, command)
			explained := strings.Contains(got.log, "needs a window") && strings.Contains(got.log, "CGO_ENABLED=1")
			if got.status != 1 || got.out != "" || !explained || strings.Count(got.log, "\n") != 1 {
				t.Errorf("%q gave %+v", command, got)
			}
		}
		if written, _ := os.ReadDir("."); len(written) > 0 {
			t.Errorf("the commands left %v", written)
		}
	})
}
