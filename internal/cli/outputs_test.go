package cli

import (
	"bytes"
	"errors"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// writingCommands each end where the path of an output goes.
var writingCommands = []string{
	"play --record", "shot hub -o", "replay run.txt -o", "view dot.vol -o", "world map Home -o",
	"bench frames hub --csv", "bench frames hub --plot", "bench mesh --cpuprofile", "bench terrain --memprofile", "bench stream --trace",
}

func TestNoCommandWritesOverAWorld(t *testing.T) {
	world := enterFolderWithWorld(t)
	before := mustRead(t, world)
	must(t, os.Link(world, "hard.vol"))
	must(t, os.WriteFile("backup.vol", before, 0o644))
	paths := []string{world, world + "-wal", "hard.vol", "backup.vol"}
	var lines []string
	// Windows may not allow symbolic links.
	if err := errors.Join(os.Symlink(world, "soft.vol"), os.Symlink(world, "effect.frag")); err == nil {
		paths = append(paths, "soft.vol")
		lines = append(lines, "shaders export . effect.frag --force")
	}
	for _, path := range paths {
		for _, command := range writingCommands {
			lines = append(lines, command+" "+path)
		}
		if filepath.Ext(path) == ".vol" {
			lines = append(lines, "mesh dot.vol -o "+path)
		}
	}

	for _, line := range lines {
		if got := runLine(line); got.status == exitDone || !strings.Contains(got.log, "saved world") || !got.isOneLine() {
			t.Errorf("%s: %+v", line, got)
		}
	}
	for _, path := range []string{world, "hard.vol", "backup.vol"} {
		if !bytes.Equal(mustRead(t, path), before) {
			t.Errorf("%s has changed", path)
		}
	}
}

func TestNoCommandWritesOverItsInputOrWritesAFileTwice(t *testing.T) {
	enterFolderWithWorld(t)
	refusals := map[string]string{
		"replay run.txt -o ./run.txt":                 "being read",
		"view dot.vol -o dot.vol":                     "being read",
		"bench mesh dot.vol --trace dot.vol":          "being read",
		"bench frames hub --csv a --plot ./a":         "same file",
		"bench frames hub --csv a --trace a":          "same file",
		"bench terrain --cpuprofile a --memprofile a": "same file",
	}
	for line, want := range refusals {
		if got := runLine(line); got.status != exitMisused || !strings.Contains(got.log, want) {
			t.Errorf("%s: %+v", line, got)
		}
	}
}

func TestAFileThatTheProgramNamesReplacesOnlyItsOwn(t *testing.T) {
	enterFolderWithWorld(t)
	cases := []struct{ line, takenName, wantName string }{
		{"world map Home --size 8x8", "Home.png", "Home-2.png"},
		{"bench mesh --write . --volume checker", "checker.vol", "checker-2.vol"},
		{"mesh dot.vol -o keep.obj", "keep.mtl", "keep-2.mtl"},
	}
	precious := bytes.Repeat([]byte("precious "), 20)
	for _, c := range cases {
		must(t, os.WriteFile(c.takenName, precious, 0o644))
		// The second run replaces the first one's file.
		for range 2 {
			if got := runLine(c.line); got.status != exitDone || !strings.Contains(got.printed(), c.wantName) {
				t.Errorf("%s: %+v", c.line, got)
			}
		}
		if !bytes.Equal(mustRead(t, c.takenName), precious) {
			t.Errorf("%s replaced %s", c.line, c.takenName)
		}
	}
	if _, err := png.Decode(bytes.NewReader(mustRead(t, "Home-2.png"))); err != nil {
		t.Error(err)
	}
}
