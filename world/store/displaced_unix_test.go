//go:build unix

package store

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
)

// Windows lets no program delete or replace a file that SQLite has open.

func replace(t *testing.T, path string, content []byte) {
	check(t, os.WriteFile(path+".new", content, 0o644))
	check(t, os.Rename(path+".new", path))
}

func TestEverythingIsSavedWhateverBecomesOfTheFileInPlay(t *testing.T) {
	t.Parallel()
	other := newFolder(t)
	makeWorld(t, other, "w", 40)
	stranger := must(os.ReadFile(other.pathOf("w", mainFile)))

	// Each is given the path of the file, and what that held earlier in the same run.
	meddlings := []struct {
		name   string
		meddle func(d Folder, path string, earlier []byte)
		kept   []byte
	}{
		{"replaced by its own copy", func(_ Folder, path string, _ []byte) { replace(t, path, must(os.ReadFile(path))) }, nil},
		{"replaced by an earlier copy", func(_ Folder, path string, earlier []byte) { replace(t, path, earlier) }, nil},
		{"replaced by another world", func(_ Folder, path string, _ []byte) { replace(t, path, stranger) }, stranger},
		{"replaced by text", func(_ Folder, path string, _ []byte) { replace(t, path, []byte("conflict")) }, []byte("conflict")},
		{"written over by an earlier copy", func(_ Folder, path string, earlier []byte) {
			check(t, os.WriteFile(path, earlier, 0o644))
		}, nil},
		{"written over by another world", func(_ Folder, path string, _ []byte) {
			check(t, os.WriteFile(path, stranger, 0o644))
		}, stranger},
		{"emptied", func(_ Folder, path string, _ []byte) { check(t, os.Truncate(path, 0)) }, nil},
		{"deleted", func(_ Folder, path string, _ []byte) { check(t, os.Remove(path)) }, nil},
		{"deleted with its folder", func(d Folder, _ string, _ []byte) { check(t, os.RemoveAll(d.pathOf("w", ""))) }, nil},
		{"deleted with all data", func(d Folder, _ string, _ []byte) { check(t, os.RemoveAll(d.Dir)) }, nil},
	}
	for _, m := range meddlings {
		for _, when := range []string{"before the first save", "in play", "in a pause"} {
			d := newFolder(t)
			makeWorld(t, d, "w", 20)
			warned, path := expectWarnings(&d), d.pathOf("w", mainFile)
			earlier := must(os.ReadFile(path))
			g, want := play(d.Open("w")), 20
			if when != "before the first save" {
				check(t, g.save())
				g.awaitSpare(t)
				g.build()
				check(t, g.save())
				want++
			}
			m.meddle(d, path, earlier)
			if when != "in a pause" {
				g.build()
				want++
			}
			if err := g.save(); err != nil {
				t.Fatalf("%s %s: %v", m.name, when, err)
			}

			// A save that has succeeded is there for the next start, even if the game is never closed.
			next := play(d.Read("w"))
			if got := next.built(t); got != want {
				t.Errorf("%s %s: %d blocks of %d", m.name, when, got, want)
			}
			check(t, next.Close())
			if !must(d.List())[0].InUse {
				t.Errorf("%s %s: the world is no longer locked", m.name, when)
			}
			check(t, g.Close())
			must(d.Check("w"))

			told, found := warned.take(), setAside(d, foundPrefix)
			wasKept := len(found) == 1 && slices.Equal(must(os.ReadFile(found[0])), m.kept) && strings.Contains(told, found[0])
			if m.kept != nil && !wasKept || m.kept == nil && len(found) > 0 {
				t.Errorf("%s %s: set aside %v, and told %q", m.name, when, found, told)
			}
			isOwnCopy := strings.HasSuffix(m.name, "by an earlier copy") && when == "before the first save"
			if !isOwnCopy && !strings.Contains(told, "nothing was lost") {
				t.Errorf("%s %s: told %q", m.name, when, told)
			}
		}
	}
}

func TestASaveFailsWhileAnotherProgramHasTheNewFolder(t *testing.T) {
	t.Parallel()
	d := newFolder(t)
	makeWorld(t, d, "w", 2)
	expectWarnings(&d)
	first := play(d.Open("w"))
	check(t, os.RemoveAll(d.pathOf("w", "")))
	second := play(d.Create("w", 1, false))
	first.build()
	if err := first.save(); !errors.Is(err, ErrInUse) {
		t.Errorf("got %v", err)
	}
	second.build()
	check(t, errors.Join(second.save(), second.Close()))
	check(t, errors.Join(first.save(), first.Close()))
	if builtIn(t, d, "w") != 3 || len(setAside(d, foundPrefix)) == 0 {
		t.Errorf("one of the two is lost: %v", setAside(d, ""))
	}
}
