package store

import (
	"errors"
	"maps"
	"os"
	"slices"
	"testing"

	"voxelcade/world/live"
)

// The first was saved by release 1.0.0.
const (
	format1World = "../../games/sandbox/testdata/format-1-terrain-1.db"
	format2World = "../../games/sandbox/testdata/format-2-terrain-1.db"
)

// rawRows reads a file's tables with plain SQL, which is the same for both formats.
func rawRows(t *testing.T, path string) map[string]string {
	db := must(readOnly(path, nobody))
	defer db.Close()
	rows := must(db.Query(`
		SELECT format('%d %d %d %d', level, x, y, z), hex(voxels) FROM chunks UNION ALL
		SELECT format('%s %d %d %d', name, x, y, z), hex(data) FROM records UNION ALL
		SELECT DISTINCT 'world', format('%d %d %d %d %d %d %d %d %d', seed, creative, generator, created, ticks, chunks, x, y, z)
		FROM world`))
	defer rows.Close()
	all := map[string]string{}
	for rows.Next() {
		var key, value string
		check(t, rows.Scan(&key, &value))
		all[key] = value
	}
	check(t, rows.Err())
	return all
}

func TestFormat1IsMigratedWholeAndItsFileIsKept(t *testing.T) {
	d := newFolder(t)
	must(d.Restore("w", format1World))
	backup := must(d.Backup("w", ""))
	released := must(os.ReadFile(format1World))
	f := must(d.Open("w"))
	names := f.materials.Load().names
	if !slices.Equal(must(os.ReadFile(d.pathOf("w", mainFile))), released) {
		t.Error("the file changed before anything was saved")
	}
	check(t, errors.Join(f.Commit(&live.Changes{Ticks: f.Ticks}), f.Close()))

	f = must(d.Read("w"))
	defer f.Close()
	before := rawRows(t, format1World)
	after := rawRows(t, d.pathOf("w", mainFile))
	if len(before) < 50 || !maps.Equal(before, after) || !slices.Equal(f.materials.Load().names, names) {
		t.Errorf("%d rows became %d, or one of them changed", len(before), len(after))
	}
	if h := must(d.Check("w")); h.Format != Format || h.ID != must(peekHeader(backup)).ID {
		t.Errorf("it is now %+v, and its old backup is not its own", h)
	}
	if kept := setAside(d, "format-1-"); len(kept) != 1 || !slices.Equal(must(os.ReadFile(kept[0])), released) {
		t.Errorf("kept: %v", kept)
	}
}

func TestAMigrationThatTheDiskRefusesChangesNothingAndIsTriedAgain(t *testing.T) {
	d := newFolder(t)
	must(d.Restore("w", format1World))
	obstacle := d.pathOf("w", mainFile+partSuffix)
	check(t, os.MkdirAll(obstacle+"/full", 0o755))
	g := play(d.Open("w"))
	g.build()
	if g.save() == nil || must(d.Check("w")).Format != 1 {
		t.Fatal("it was saved")
	}
	check(t, os.RemoveAll(obstacle))
	check(t, errors.Join(g.save(), g.Close()))
	if must(d.Check("w")).Format != Format || builtIn(t, d, "w") != 1 {
		t.Error("it was not migrated, or a block is lost")
	}
}
