package packs

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"voxelcade/shaders"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestExportWritesWhatRunsAndLosesNoEdit(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "pack")
	n, err := Export(dir, "", nil, false)
	if entries, _ := os.ReadDir(dir); err != nil || n != len(entries) || n != len(shaders.BuiltIn().Names()) {
		t.Fatalf("%d files of %d, %v", len(entries), n, err)
	}
	must(t, write(filepath.Join(dir, "tone.glsl"), []byte("mine")))
	must(t, os.Remove(filepath.Join(dir, "air.glsl")))
	_, err = Export(dir, "", nil, false)
	_, missing := os.Stat(filepath.Join(dir, "air.glsl"))
	if err == nil || !strings.Contains(err.Error(), "tone.glsl has changes") || missing == nil {
		t.Errorf("over an edit: %v", err)
	}
	_, err = Export(dir, "", nil, true)
	if err != nil || string(Source{Dir: dir}.Load().File("tone.glsl")) == "mine" {
		t.Errorf("by force: %v", err)
	}
	for _, c := range []struct{ pack, file, offered string }{
		{"oil", "effect.frag", "crt, toon, trails"},
		{"", "../tone.glsl", "voxel.vert"},
		{"crt", "tone.glsl", "effect.frag"},
	} {
		_, err := Export(dir, c.pack, []string{c.file}, false)
		if err == nil || !strings.Contains(err.Error(), c.offered) {
			t.Errorf("%q: %v", c, err)
		}
	}
}

func TestALinkOutOfThePackIsRefusedByName(t *testing.T) {
	dir := t.TempDir()
	other := filepath.Join(t.TempDir(), "other.glsl")
	must(t, write(other, []byte("float outside;")))
	must(t, write(filepath.Join(dir, "effect.frag"), []byte(`#include "link.glsl"`)))
	if err := os.Symlink(other, filepath.Join(dir, "link.glsl")); err != nil {
		t.Skip(err)
	}
	source, problems := Source{Dir: dir}.Load().Expand("effect.frag", 0)
	const want = "effect.frag:1: cannot include link.glsl: it is a link to a place outside"
	if len(problems) != 1 || !strings.Contains(problems[0].String(), want) || strings.Contains(source.Text, "outside") {
		t.Errorf("%v", problems)
	}
}

func TestKeepingAKnobOfAShippedPackPutsThatOneFileInTheLibrary(t *testing.T) {
	library := LibraryIn(t.TempDir())
	for _, name := range []string{"Custom", ".git"} {
		must(t, os.MkdirAll(filepath.Join(string(library), name), 0o755))
	}
	unused, _ := library.UnusedName()
	if unused != "custom-2" || !slices.Equal(library.Names(), []string{"none", "crt", "custom", "toon", "trails"}) {
		t.Errorf("%v, and %s is unused", library.Names(), unused)
	}
	toon, err := library.Find("toon")
	must(t, err)
	paths, err := toon.Keep(map[string]shaders.Value{"uBands": {7}})
	pack := toon.Load()
	wantPaths := []string{filepath.Join(string(library), "toon", "style.glsl")}
	if err != nil || !slices.Equal(paths, wantPaths) || pack.Knobs()[0].Value[0] != 7 || !pack.HasEffect() {
		t.Errorf("%v, %v, %+v", paths, err, pack.Knobs()[0])
	}
	if _, err := toon.Keep(map[string]shaders.Value{"uBands": {2}, "uGone": {}}); err == nil || !toon.Load().Equal(pack) {
		t.Errorf("with a knob that has gone: %v", err)
	}
	if _, err := library.Find("oil"); err == nil || !strings.Contains(err.Error(), "none, crt, custom, toon") {
		t.Errorf("%v", err)
	}
}

func TestEveryWayOfSavingIsSeen(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "pack")
	path := filepath.Join(dir, "lib", "mine.glsl")
	create := func(text string) {
		must(t, write(filepath.Join(dir, "effect.frag"), []byte(`#include "lib/mine.glsl"`)))
		must(t, write(path, []byte(text)))
	}
	create("first")
	source := Source{Dir: dir}
	changes := source.Watch(t.Context(), source.Load())
	for how, save := range map[string]func(text string){
		"in place":  func(text string) { must(t, os.WriteFile(path, []byte(text), 0o644)) },
		"by rename": func(text string) { must(t, write(path, []byte(text))) },
		"after moving the old one away": func(text string) {
			must(t, os.Rename(path, path+"~"))
			must(t, os.WriteFile(path, []byte(text), 0o644))
		},
		"in a new folder": func(text string) {
			must(t, os.RemoveAll(dir))
			create(text)
		},
	} {
		save(how)
		for seen := ""; seen != how; {
			select {
			case change := <-changes:
				seen = string(change.File("lib/mine.glsl"))
			case <-time.After(time.Minute):
				t.Fatalf("a save %s was missed", how)
			}
		}
	}
}
