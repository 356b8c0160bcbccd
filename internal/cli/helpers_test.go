package cli

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"voxelcade/assets"
	"voxelcade/internal/bench"
	"voxelcade/internal/crash"
	"voxelcade/world/store"
	"voxelcade/world/vox"
)

// TestMain lets this program be the crash watcher that play starts.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && (os.Args[1] == crash.Command || os.Args[1] == bench.BotsCommand) {
		os.Exit(Run(os.Args[1:], os.Stdout, os.Stderr))
	}
	m.Run()
}

// result is what a command line came to.
type result struct {
	status   int
	out, log string
}

func (r result) printed() string { return r.out + r.log }

func (r result) isOneLine() bool { return strings.Count(r.printed(), "\n") == 1 }

// run carries out a command line. The player's files are in the folder data, inside the working folder.
func run(args ...string) result {
	var out, log strings.Builder
	status := Run(append([]string{"--data-dir=data"}, args...), &out, &log)
	return result{status: status, out: out.String(), log: log.String()}
}

// runLine is run for arguments that have no spaces in them.
func runLine(line string) result { return run(strings.Fields(line)...) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func mustRead(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return content
}

func saveOneVoxel(path string) error {
	return (&vox.Volume{X: 1, Y: 1, Z: 1, Voxels: []byte{1}}).Save(path)
}

func createWorld(t *testing.T, name string) *store.File {
	t.Helper()
	file, err := store.Folder{Dir: "data", Blocks: assets.BaseBlocks().Table}.Create(name, 3, true)
	must(t, err)
	return file
}

// enterFolderWithWorld moves to a new folder that holds dot.vol, the journal run.txt and the world Home. It returns the world's file.
func enterFolderWithWorld(t *testing.T) string {
	t.Helper()
	t.Chdir(t.TempDir())
	must(t, errors.Join(
		createWorld(t, "Home").Close(),
		saveOneVoxel("dot.vol"),
		os.WriteFile("run.txt", []byte("voxelcade-journal 1\nscene hopper\n"), 0o644),
	))
	return filepath.Join("data", "worlds", "Home", "world.db")
}
