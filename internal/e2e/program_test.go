// Package e2e tests the built program as a player or a script meets it.
package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	// Go reruns a cached test only when something that it imports has changed.
	_ "voxelcade/internal/cli"
)

var soak = os.Getenv("VOXELCADE_SOAK") != ""

// program is the path of the build that TestMain makes.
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
	// Nothing that a test runs or clicks may reach the machine's real network.
	if err := os.Setenv("VOXELCADE_NETWORK", "loopback"); err != nil {
		panic(err)
	}
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// readOrEmpty returns "" for a file that is not there, or not yet.
func readOrEmpty(path string) string {
	content, _ := os.ReadFile(path)
	return string(content)
}

// save writes a file as careful editors do: under another name, and then by renaming it.
func save(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.WriteFile(path+"~", []byte(text), 0o644))
	must(t, os.Rename(path+"~", path))
}

// result is what a run of the program came to.
type result struct {
	status   int
	out, log string
}

func (r result) String() string { return fmt.Sprintf("status %d\n%s%s", r.status, r.out, r.log) }

// run runs the program from an empty folder.
func run(t *testing.T, args ...string) result {
	t.Helper()
	var out, log strings.Builder
	cmd := exec.Command(program, args...)
	cmd.Dir = t.TempDir()
	cmd.Stdout = &out
	cmd.Stderr = &log
	err := cmd.Run()
	if neverStarted := cmd.ProcessState == nil; neverStarted {
		t.Fatal(err)
	}
	return result{status: cmd.ProcessState.ExitCode(), out: out.String(), log: log.String()}
}

// runLine splits a line at its spaces. Arguments that may hold spaces themselves, such as paths, follow it.
func runLine(t *testing.T, line string, more ...string) result {
	t.Helper()
	return run(t, append(strings.Fields(line), more...)...)
}

// state has the keys that replay prints, of every scene.
type state struct {
	Scene, Hash          string
	Tick                 int
	Position             [3]float64
	Look                 [2]float64
	Inventory            map[string]int
	Players              []string
	Paused, Over         bool
	Score                int
	Board, Result, Cause string
	Weapon, Phase, Sheet string
	Goals, Attempts      int
	Aim                  [2]float64
	Mass                 struct{ Initial, Planet, Debris, Lost int64 }
}

func writeJournal(t *testing.T, text string) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "journal")
	save(t, path, text)
	return path
}

// replay plays the text of a journal.
func replay(t *testing.T, journal string, flags ...string) state {
	t.Helper()
	return replayFile(t, writeJournal(t, journal), flags...)
}

func replayFile(t *testing.T, path string, flags ...string) (final state) {
	t.Helper()
	got := run(t, append([]string{"replay", path}, flags...)...)
	if err := json.Unmarshal([]byte(got.out), &final); err != nil || got.status != 0 {
		t.Fatalf("%v, with %v", err, got)
	}
	expectNoOpenGLError(t, got.log)
	return final
}

// expectNoOpenGLError keeps the tests strict about errors that play only mentions.
func expectNoOpenGLError(t *testing.T, log string) {
	t.Helper()
	if strings.Contains(log, "OpenGL error") {
		t.Errorf("the game said:\n%s", log)
	}
}
