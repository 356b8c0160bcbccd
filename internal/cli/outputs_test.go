package cli

import (
	"bytes"
	"errors"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"voxelcade/assets"
	"voxelcade/world/store"
	"voxelcade/world/vox"
)

// inFolderWithWorld moves to a new folder that holds a model, a journal and, in data, the world Home. It returns the world's file.
func inFolderWithWorld(t *testing.T) string {
	t.Helper()
	t.Chdir(t.TempDir())
	file, err := store.Folder{Dir: "data", Palette: assets.Endless().Palette}.Create("Home", 3, true)
	if err != nil {
		t.Fatal(err)
	}
	dot := &vox.Volume{X: 1, Y: 1, Z: 1, Voxels: []byte{1}}
	err = errors.Join(file.Close(), dot.Save("dot.vol"), os.WriteFile("run.txt", []byte("voxelcade-journal 1\nscene hopper\n"), 0o644))
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Join("data", "worlds", "Home", "world.db")
}

func runIn(command string) (status int, printed string) {
	var both strings.Builder
	status = Run(append(strings.Fields(command), "--data-dir=data"), &both, &both)
	return status, both.String()
}

func mustRead(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestNoCommandWritesOverAWorld(t *testing.T) {
	world := inFolderWithWorld(t)
	before := mustRead(t, world)
	if err := errors.Join(os.Link(world, "hard.vol"), os.WriteFile("backup.vol", before, 0o644)); err != nil {
		t.Fatal(err)
	}
	paths := []string{world, world + "-wal", "hard.vol", "backup.vol"}
	commands := []string{}
	if os.Symlink(world, "soft.vol") == nil && os.Symlink(world, "effect.frag") == nil {
		paths = append(paths, "soft.vol")
		commands = append(commands, "shaders export . effect.frag --force")
	}
	for _, path := range paths {
		for _, command := range []string{
			"play --record", "shot hub -o", "replay run.txt -o", "view dot.vol -o", "world map Home -o",
			"bench frames hub --csv", "bench frames hub --plot", "bench mesh --cpuprofile", "bench terrain --memprofile", "bench stream --trace",
		} {
			commands = append(commands, command+" "+path)
		}
		if filepath.Ext(path) == ".vol" {
			commands = append(commands, "mesh dot.vol -o "+path)
		}
	}
	for _, command := range commands {
		status, printed := runIn(command)
		if status == exitDone || !strings.Contains(printed, "saved world") || strings.Count(printed, "\n") != 1 {
			t.Errorf("%s: status %d, %q", command, status, printed)
		}
	}
	for _, path := range []string{world, "hard.vol", "backup.vol"} {
		if !bytes.Equal(mustRead(t, path), before) {
			t.Errorf("%s has changed", path)
		}
	}
}

func TestNoCommandWritesOverItsInputOrWritesAFileTwice(t *testing.T) {
	inFolderWithWorld(t)
	for command, want := range map[string]string{
		"replay run.txt -o ./run.txt":                 "being read",
		"view dot.vol -o dot.vol":                     "being read",
		"bench mesh dot.vol --trace dot.vol":          "being read",
		"bench frames hub --csv a --plot ./a":         "same file",
		"bench frames hub --csv a --trace a":          "same file",
		"bench terrain --cpuprofile a --memprofile a": "same file",
	} {
		if status, printed := runIn(command); status != exitMisused || !strings.Contains(printed, want) {
			t.Errorf("%s: status %d, %q", command, status, printed)
		}
	}
}

func TestAFileThatTheProgramNamesReplacesOnlyItsOwn(t *testing.T) {
	inFolderWithWorld(t)
	for _, c := range []struct{ command, taken, want string }{
		{"world map Home --size 8x8", "Home.png", "Home-2.png"},
		{"bench mesh --write . --volume checker", "checker.vol", "checker-2.vol"},
		{"mesh dot.vol -o keep.obj", "keep.mtl", "keep-2.mtl"},
	} {
		precious := bytes.Repeat([]byte("precious "), 20)
		if err := os.WriteFile(c.taken, precious, 0o644); err != nil {
			t.Fatal(err)
		}
		for range 2 {
			if status, printed := runIn(c.command); status != exitDone || !strings.Contains(printed, c.want) {
				t.Errorf("%s: status %d, %q", c.command, status, printed)
			}
		}
		if !bytes.Equal(mustRead(t, c.taken), precious) {
			t.Errorf("%s replaced %s", c.command, c.taken)
		}
	}
	if _, err := png.Decode(bytes.NewReader(mustRead(t, "Home-2.png"))); err != nil {
		t.Error(err)
	}
}
