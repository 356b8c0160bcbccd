package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func TestBackupsFollowARenameAndOutliveDeletion(t *testing.T) {
	d := newFolder(t)
	makeWorld(t, d, "old", 2)
	first := must(d.Backup("old", ""))
	second := must(d.Backup("old", ""))
	if _, err := d.Backup("old", first); first == second || err == nil {
		t.Errorf("a backup replaced %s", first)
	}
	check(t, errors.Join(d.Rename("old", "Old"), d.Rename("old", "new/er")))
	if _, err := d.Open("old"); !errors.Is(err, ErrNoWorld) || builtIn(t, d, "new/er") != 2 {
		t.Errorf("under the old name: %v", err)
	}
	if moved := databasesIn(filepath.Join(d.allBackups(), "new%2Fer")); len(moved) != 2 || len(must(os.ReadDir(d.allBackups()))) != 1 {
		t.Errorf("the backups are %v", moved)
	}
	check(t, d.Delete("new/er"))
	check(t, os.RemoveAll(d.trash()))
	must(d.Restore("new/er", ""))
	if builtIn(t, d, "new/er") != 2 {
		t.Error("the backup is not the world")
	}
}

func TestAWorldThatTakesAnothersNameDoesNotTakeItsBackups(t *testing.T) {
	t.Parallel()
	for _, ruined := range [][]string{{mainFile}, {mainFile, spareFile}} {
		d := newFolder(t)
		makeWorld(t, d, "Castle", 2)
		must(d.Backup("Castle", ""))
		makeWorld(t, d, "Home", 5)
		must(d.Backup("Home", ""))
		check(t, errors.Join(d.Delete("Home"), d.Rename("Castle", "Home")))
		for _, file := range ruined {
			check(t, os.WriteFile(d.pathOf("Home", file), []byte("ruined"), 0o644))
		}
		must(d.Restore("Home", ""))
		if n := builtIn(t, d, "Home"); n != 2 {
			t.Errorf("with %v ruined, it came back with %d blocks", ruined, n)
		}

		name := must(d.Undelete("home"))
		if theirs := databasesIn(filepath.Join(d.allBackups(), name)); name != "Home 2" || builtIn(t, d, name) != 5 || len(theirs) != 1 {
			t.Errorf("the deleted world came back as %q, with the backups %v", name, theirs)
		}
	}
}

func TestACopyOfAWorldHasItsOwnBackups(t *testing.T) {
	t.Parallel()
	for how, duplicate := range map[string]func(d Folder){
		"restored": func(d Folder) { must(d.Restore("copy", must(d.Backup("w", "")))) },
		"by hand":  func(d Folder) { check(t, os.CopyFS(d.pathOf("copy", ""), os.DirFS(d.pathOf("w", "")))) },
	} {
		d := newFolder(t)
		makeWorld(t, d, "w", 2)
		own := must(d.Backup("w", ""))
		duplicate(d)
		buildMore(t, d, "copy", 3)
		must(d.Backup("copy", ""))
		must(d.Restore("w", ""))
		if builtIn(t, d, "w") != 2 || builtIn(t, d, "copy") != 5 || !exists(own) {
			t.Errorf("%s: the two are mixed up", how)
		}
	}
}

func TestADeletedWorldCanBeBroughtBackForThirtyDays(t *testing.T) {
	t.Parallel()
	d := newFolder(t)
	for blocks := 1; blocks <= 3; blocks++ {
		makeWorld(t, d, "w", blocks)
		check(t, d.Delete("w"))
	}
	if len(must(d.List())) != 0 || len(d.Deleted()) != 3 {
		t.Fatalf("the trash holds %v", d.Deleted())
	}
	// Each that is made older falls to the end of the list, and the next takes its place.
	for _, age := range []time.Duration{TrashTime - time.Hour, TrashTime + time.Hour} {
		bin := filepath.Dir(filepath.Dir(d.Deleted()[1].Path))
		check(t, os.Rename(bin, filepath.Join(d.trash(), time.Now().UTC().Add(-age).Format(dateLayout))))
	}

	must(d.Restore("w", ""))
	if builtIn(t, d, "w") != 3 {
		t.Error("the last deleted did not come back first")
	}
	if name := must(d.Undelete("w")); builtIn(t, d, name) != 2 {
		t.Error("one that was deleted under thirty days ago did not come back")
	}
	if _, err := d.Undelete("w"); err == nil || len(files(d.trash())) != 0 {
		t.Errorf("one whose time is up is still there: %v", err)
	}
}

func TestACopyForAJournalReplacesOnlyAnEarlierCopyOfTheSameWorld(t *testing.T) {
	d, dir := newFolder(t), t.TempDir()
	makeWorld(t, d, "a", 1)
	makeWorld(t, d, "b", 2)
	for _, name := range []string{"a", "a", "b"} {
		f := must(d.Open(name))
		check(t, errors.Join(f.Copy(filepath.Join(dir, "run.1.db")), f.Close()))
	}
	var chunks []int64
	for _, path := range databasesIn(dir) {
		chunks = append(chunks, must(peekHeader(path)).Chunks)
	}
	if !slices.Equal(chunks, []int64{1, 2}) {
		t.Errorf("%v hold %v chunks", databasesIn(dir), chunks)
	}
}
