package worldscreen

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"voxelcade/world/terrain/versions"
)

func TestADamagedWorldIsNamedAndCanBeRestored(t *testing.T) {
	dir := t.TempDir()
	newRun(t, fromCommandLine(dir)).do("b b").end()
	path := listed(t, dir)[0].Path
	check(t, os.Truncate(path, 0))
	if err := newRun(t, fromCommandLine(dir)).OpenError(); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v", err)
	}
	newRun(t, fromHub(dir)).do("enter enter enter").want(`{"Seed":5,"Height":2}`)
}

func TestAWorldOfUnknownTerrainIsRefusedAndLeftAsItWas(t *testing.T) {
	for version, want := range map[int]string{versions.Latest + 1: "update Voxelcade", 0: "is damaged"} {
		// Format 1 has no checksum over its header, so plain SQL can change that.
		dir := t.TempDir()
		_, err := worldsIn(dir).Restore("w", "../../testdata/format-1-terrain-1.db")
		check(t, err)
		path := listed(t, dir)[0].Path
		execSQL(t, path, fmt.Sprintf("UPDATE world SET generator = %d", version))
		before, _ := os.ReadFile(path)
		if err := newRun(t, fromCommandLine(dir)).OpenError(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("version %d, from the command line: %v", version, err)
		}
		r := newRun(t, fromHub(dir)).do("enter")
		if r.playing || (version > 0 && !strings.Contains(r.errorNotice(), want)) {
			t.Errorf("version %d, from the worlds screen: %q", version, r.errorNotice())
		}
		r.end()
		if after, _ := os.ReadFile(path); len(before) == 0 || !slices.Equal(before, after) {
			t.Errorf("version %d: the file has changed", version)
		}
	}
}

// execSQL changes a world's file behind the store's back.
func execSQL(t *testing.T, path, statement string) {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	check(t, err)
	_, err = db.Exec(statement)
	check(t, errors.Join(err, db.Close()))
}

func TestAGarbledChunkUnderThePlayerLocksNothing(t *testing.T) {
	dir := t.TempDir()
	first := newRun(t, fromCommandLine(dir)).do("b b")
	hash, _ := first.State()
	first.end()
	execSQL(t, listed(t, dir)[0].Path, "UPDATE chunks SET voxels = x'0badc0de' WHERE voxels NOT NULL")

	r := newRun(t, fromCommandLine(dir))
	check(t, r.OpenError())
	if got, _ := r.State(); got != hash {
		t.Error("the tower is not as it was")
	}
	r.do("b").end()
	if len(r.said) != 1 || !strings.Contains(r.said[0], "nothing was lost") {
		t.Errorf("it said %q", r.said)
	}
	_, err := worldsIn(dir).Check(listed(t, dir)[0].Name)
	check(t, err)
}

func TestAFolderDeletedInAPauseOrInTheHubComesBack(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows deletes no open file")
	}
	dir := t.TempDir()
	r := newRun(t, fromCommandLine(dir)).do("b b")
	r.TickPaused()
	for _, where := range []string{"a pause", "the hub"} {
		r.waitAway()
		r.said = nil
		// The spare may still be in the making, and would keep the folder from being empty.
		check(t, os.Rename(filepath.Join(dir, "worlds"), filepath.Join(t.TempDir(), "gone")))
		r.waitAway()
		if worlds := listed(t, dir); len(worlds) != 1 || worlds[0].Chunks != 1 || len(r.said) != 1 {
			t.Errorf("in %s: there is %+v, and it said %q", where, worlds, r.said)
		}
		r.Close()
	}
}
