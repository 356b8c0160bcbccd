package guard

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

// fill makes files in a new working folder.
func fill(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(content), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
}

const database = "SQLite format 3\x00 and its pages"

func TestAWorldIsKnownByItsNameOrItsContent(t *testing.T) {
	fill(t, map[string]string{
		"world.db": "garbled", "backup.png": database, "log": "\x37\x7f\x06\x82 frames",
		"old.png": "\x89PNG", "empty": "", "my": "text", "my-journal": "voxelcade-journal 1",
	})
	paths := []string{"world.db", "WORLD.DB", "world.db-wal", "world.db-SHM", "gone.db", "backup.png", "backup.png-wal", "log"}
	for _, path := range paths {
		if Replaceable(path) == nil {
			t.Errorf("%s may be replaced", path)
		}
	}
	for _, path := range []string{"old.png", "new.png", "empty", "my-journal", "-wal", "world.db.png", os.DevNull} {
		if err := Replaceable(path); err != nil {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestLinksHideNoWorld(t *testing.T) {
	fill(t, map[string]string{"worlds/home/world.db": "garbled", "backup": database, "old.png": "\x89PNG"})
	if err := os.Link("backup", "hard.png"); err != nil {
		t.Fatal(err)
	}
	for link, target := range map[string]string{
		"soft.png": "worlds/home/world.db", "twice.png": "soft.png", "dangling.png": "worlds/home/world.db-wal",
		"home": "worlds/home", "worlds/home/up.png": "../home/world.db", "fine.png": "old.png", "loop.png": "loop.png",
	} {
		if err := os.Symlink(filepath.FromSlash(target), link); err != nil {
			t.Skip("this system makes no symbolic links:", err)
		}
	}
	for _, path := range []string{"hard.png", "soft.png", "twice.png", "dangling.png", "home/up.png"} {
		if Replaceable(path) == nil || Vacant(path) == nil || FreeName(path, func([]byte) bool { return true }) == path {
			t.Errorf("%s may be replaced", path)
		}
	}
	if err := errors.Join(Replaceable("fine.png"), Replaceable("loop.png")); err != nil || Target("fine.png") != "old.png" {
		t.Errorf("%v, and the link leads to %s", err, Target("fine.png"))
	}
}

func TestANewDatabaseTouchesNothing(t *testing.T) {
	fill(t, map[string]string{"world.db": database, "stale.db-wal": ""})
	for path, want := range map[string]error{"new.db": nil, "world.db": errTaken, "world.db-wal": errWorldName, "stale.db": errLeftovers} {
		if err := Vacant(path); !errors.Is(err, want) {
			t.Errorf("%s: %v, not %v", path, err, want)
		}
	}
}

func TestAFreeNameSkipsWhatIsNotOurs(t *testing.T) {
	fill(t, map[string]string{"a.mtl": "theirs", "a-2.mtl/file": "ours", "a-3.mtl": "ours"})
	ours := func(content []byte) bool { return string(content) == "ours" }
	for want, got := range map[string]string{
		"a-3.mtl": FreeName("a.mtl", ours),
		"a-4.mtl": FreeName("a.mtl", nil),
		"b.mtl":   FreeName("b.mtl", ours),
	} {
		if got != want {
			t.Errorf("%s, not %s", got, want)
		}
	}
}
