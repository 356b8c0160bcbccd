// Package e2e tests the built program as a player or a script meets it.
package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"voxelcade/internal/xvfb"

	// Go reruns a cached test only when something that it imports has changed.
	_ "voxelcade/internal/cli"
)

var program string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "voxelcade")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	program = filepath.Join(dir, "voxelcade.exe")
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", program, "voxelcade").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v\n%s", err, out))
	}
	m.Run()
}

// run runs the program from an empty folder.
func run(t *testing.T, args ...string) (out, log string, status int) {
	t.Helper()
	var stdout, stderr strings.Builder
	cmd := exec.Command(program, args...)
	cmd.Dir = t.TempDir()
	cmd.Stdout = &stdout
	cmd.Stderr = &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()
}

type state struct {
	Scene, Hash          string
	Tick                 int
	Position             [3]float64
	Look                 [2]float64
	Inventory            map[string]int
	Paused, Over         bool
	Score                int
	Board, Result, Cause string
	Weapon, Phase, Sheet string
	Goals, Attempts      int
	Aim                  [2]float64
	Mass                 struct{ Initial, Planet, Debris, Lost int64 }
}

func replay(t *testing.T, journal string, flags ...string) (s state) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "journal")
	if err := os.WriteFile(path, []byte(journal), 0o644); err != nil {
		t.Fatal(err)
	}
	out, log, status := run(t, append([]string{"replay", path}, flags...)...)
	if err := json.Unmarshal([]byte(out), &s); err != nil || status != 0 {
		t.Fatalf("status %d, %v\n%s%s", status, err, out, log)
	}
	expectNoOpenGLError(t, log)
	return s
}

func expectFailure(t *testing.T, words ...string) {
	t.Helper()
	for _, args := range []string{"", "shot sandbox -o x.png", "bench frames sandbox", "doctor --full"} {
		_, log, status := run(t, strings.Fields(args)...)
		for _, word := range words {
			if status != 1 || strings.Count(log, "\n") != 1 || !strings.Contains(log, word) {
				t.Errorf("voxelcade %s: status %d, %q", args, status, log)
			}
		}
	}
}

func TestNoDisplayGetsOneMessage(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only on Linux can the display be taken away")
	}
	xvfb.Home(t)
	expectFailure(t, "no display", "xvfb-run")
	if out, _, status := run(t, "doctor"); status != 0 || !strings.Contains(out, "none: there is no display") || !strings.Contains(out, "sandbox") {
		t.Errorf("doctor: status %d\n%s", status, out)
	}
}

func TestAnOldDriverGetsOneMessage(t *testing.T) {
	xvfb.Start(t)
	t.Setenv("MESA_GL_VERSION_OVERRIDE", "3.3")
	expectFailure(t, "needs OpenGL 4.1", "offers 3.3", "update")
}

const walk = `voxelcade-journal 1
scene sandbox
seed 4
size 64x48
set graphics.horizon=128
set graphics.detail=32
2 press w
10 press space
11 release space
20 look 90 350
50 press mouse-left
51 release mouse-left
55 resize 0 0
60 resize 1 1
70 press mouse-right
90 end
`

func TestAJournalGivesOneStateHoweverItIsPlayed(t *testing.T) {
	home := xvfb.Start(t)
	want := replay(t, walk, "--headless")
	if still := replay(t, strings.Replace(walk, "2 press w\n", "", 1), "--headless"); want.Tick != 90 || want.Hash == still.Hash {
		t.Errorf("%+v, and without walking %+v", want, still)
	}
	for _, flags := range []string{"--fps 10", "--fps 60 --view holes", "--fps 240 --set graphics.scale=0.5 --set graphics.samples=2"} {
		if got := replay(t, walk, strings.Fields(flags)...); got.Hash != want.Hash {
			t.Errorf("%s: %+v, want %+v", flags, got, want)
		}
	}
	if out, log, _ := run(t, "bench", "frames", "sandbox", "--frames=3", "--size=64x48", "--set=graphics.horizon=128"); !strings.Contains(out, "BenchmarkFrames/scene=sandbox/quality=low\t3\t") {
		t.Errorf("%s%s", out, log)
	}
	if files, _ := os.ReadDir(home); len(files) > 0 {
		t.Errorf("replay or bench wrote %v", files)
	}
}
