package app

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAFolderIsReadAsPeopleTypeIt(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	want := filepath.Join(home, "my stick")
	for _, typed := range []string{want, " " + want + " ", `"` + want + `"`, "~/my stick", "'~/my stick/'"} {
		if got, err := parseTypedFolder(typed); got != want || err != nil {
			t.Errorf("%q is read as %q: %v", typed, got, err)
		}
	}
	if _, err := parseTypedFolder("  "); err == nil {
		t.Error("nothing is taken for a folder")
	}
}

func TestTheFirstFolderThatCanBeWrittenIsSuggestedAndLeftClean(t *testing.T) {
	dir := t.TempDir()
	got := firstFolderWithRoom([]string{filepath.Join(dir, "unplugged"), dir, os.TempDir()})
	if left, _ := os.ReadDir(dir); got != dir || len(left) > 0 {
		t.Errorf("got %q, which holds %v", got, left)
	}
}
