package store

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain/versions"
)

func TestEditsAtEveryBorderSurviveReloading(t *testing.T) {
	d := newFolder(t)
	var places []world.Pos
	for _, v := range []int64{-33, -32, -1, 0, 31, 32, world.Limit, -world.Limit} {
		places = append(places, world.Pos{X: v, Y: 5, Z: 7}, world.Pos{X: 7, Y: v, Z: 5}, world.Pos{X: 5, Y: 7, Z: v})
	}
	check(t, must(d.Create("w", 1, false)).Close())
	untouched := live.New(land())
	for _, v := range []world.Voxel{{Material: slab, State: world.Upper}, {Material: world.Air}} {
		g := play(d.Open("w"))
		for i, p := range places {
			g.w.Set(p, v.Material, v.State)
			g.w.SetRecord("chest", p, bytes.Repeat([]byte{byte(i)}, int(v.State)))
		}
		check(t, errors.Join(g.save(), g.Close()))
		g = play(d.Read("w"))
		for i, p := range places {
			record := bytes.Repeat([]byte{byte(i)}, int(v.State))
			if g.w.At(p) != v.Material || g.w.State(p) != v.State || !bytes.Equal(g.w.Record("chest", p), record) {
				t.Errorf("%+v holds %d in state %d, and the record %v", p, g.w.At(p), g.w.State(p), g.w.Record("chest", p))
			}
			for f := range world.Faces {
				if q := p.Add(f.Normal()); !slices.Contains(places, q) && g.w.At(q) != untouched.At(q) {
					t.Errorf("the edit at %+v changed %+v", p, q)
				}
			}
		}
		check(t, g.Close())
		must(d.Check("w"))
	}
}

// numberedTable returns a table whose blocks are named "mod:1" and so on.
func numberedTable(count int) *world.BlockTable {
	blocks := make([]world.Block, count)
	for i := range blocks {
		blocks[i].Name = fmt.Sprint("mod:", i+1)
	}
	return must(world.NewBlockTable(blocks))
}

func TestAnyVoxelsAreReadBackAndAnyBytesAreSafeToRead(t *testing.T) {
	const kinds = 2000
	table := numberedTable(kinds)
	rapid.Check(t, func(t *rapid.T) {
		var voxels []world.Voxel
		indices := rapid.SliceOfDistinct(rapid.Uint16Max(world.ChunkVolume-1), rapid.ID).Draw(t, "indices")
		slices.Sort(indices)
		for _, i := range indices {
			material := world.Material(rapid.IntRange(0, kinds).Draw(t, "material"))
			state := world.State(rapid.Byte().Draw(t, "state"))
			voxels = append(voxels, world.Voxel{Index: i, Material: material, State: state})
		}
		m := newMaterialList(table)
		if got, err := m.decode(m.encode(voxels)); err != nil || !slices.Equal(got, voxels) {
			t.Fatalf("%v: %v", err, got)
		}
		got, _ := m.decode(compress(rapid.SliceOf(rapid.Byte()).Draw(t, "bytes")))
		isSorted := slices.IsSortedFunc(got, func(a, b world.Voxel) int { return int(a.Index) - int(b.Index) })
		if !isSorted || len(got) > 0 && got[len(got)-1].Index >= world.ChunkVolume {
			t.Fatalf("bytes were read as %v", got)
		}
	})
}

func TestMaterialsAreSavedByName(t *testing.T) {
	d := newFolder(t)
	makeWorld(t, d, "w", 1)
	d.Blocks = must(world.NewBlockTable([]world.Block{{Name: "a"}, {Name: "b"}, {Name: "c"}, {Name: "bricks"}}))
	f := must(d.Read("w"))
	defer f.Close()
	if got := f.Voxels(sky.Key(0)); len(got) != 1 || got[0].Material != 4 {
		t.Errorf("in another palette, the block is %+v", got)
	}
}

func TestANewerWorldIsRefusedUntouched(t *testing.T) {
	rewriteHeader := func(path string, generator int, material string) {
		h := must(peekHeader(path))
		h.Generator = generator
		db := must(connect(path, ""))
		defer db.Close()
		check(t, transact(db, func(tx *sql.Tx) error { return writeHeader(tx, h, []string{material}) }))
	}
	for change, apply := range map[string]func(path string){
		"format": func(path string) {
			tamper(t, path, fmt.Sprintf("PRAGMA user_version = %d; DROP TABLE chunks", Format+1))
		},
		"terrain": func(path string) { rewriteHeader(path, versions.Latest+1, "bricks") },
	} {
		d := newFolder(t)
		makeWorld(t, d, "w", 1)
		apply(d.pathOf("w", mainFile))
		before := files(d.Dir)
		_, opening := d.Open("w")
		_, checking := d.Check("w")
		_, copying := d.Backup("w", "")
		for _, err := range []error{opening, checking, copying, must(d.List())[0].Err} {
			if !errors.Is(err, ErrNewer) || !strings.Contains(err.Error(), "update Voxelcade") {
				t.Errorf("%s: %v", change, err)
			}
		}
		if !maps.Equal(files(d.Dir), before) {
			t.Errorf("%s: the files have changed", change)
		}
	}
}

func TestReadingChangesNoFile(t *testing.T) {
	d := newFolder(t)
	if list := must(d.List()); len(list) != 0 || exists(d.Dir) {
		t.Errorf("an empty folder lists %v", list)
	}
	makeWorld(t, d, "w", 3)
	before := files(d.Dir)
	g := play(d.Read("w"))
	g.build()
	if g.save() == nil || g.built(t) != 4 || must(d.Check("w")).Chunks != 3 || must(d.List())[0].Chunks != 3 {
		t.Error("a world that is only read can be saved, or is miscounted")
	}
	check(t, g.Close())
	if !maps.Equal(files(d.Dir), before) {
		t.Errorf("the files are now %v", slices.Collect(maps.Keys(files(d.Dir))))
	}
}

func TestASecondCopyIsRefusedButMayRead(t *testing.T) {
	t.Parallel()
	d := newFolder(t)
	g := play(d.Create("w", 1, false))
	g.build()
	check(t, g.save())
	_, opening := d.Open("W")
	_, restoring := d.Restore("w", must(d.Backup("w", "")))
	for _, err := range []error{opening, restoring, d.Rename("w", "x"), d.Delete("w")} {
		if !errors.Is(err, ErrInUse) {
			t.Errorf("got %v", err)
		}
	}
	reader := play(d.Read("w"))
	g.build()
	check(t, g.save())
	if reader.built(t) != 1 || !must(d.List())[0].InUse || must(d.Check("w")).Chunks != 2 {
		t.Error("a reader does not keep the moment at which it began")
	}
	check(t, errors.Join(reader.Close(), g.Close()))
	if builtIn(t, d, "w") != 2 {
		t.Error("a block is lost")
	}
}

func TestAwkwardNamesWorkOrAreRefused(t *testing.T) {
	d := newFolder(t)
	names := []string{
		"tänään", "a/b", `a\b`, "../x", "..", ".", "NUL", "com1.txt", "C:", "a%2Fb", "100%", "what?", "-x", "end.",
		"世界 🌍", strings.Repeat("🌍", MaxName), "it's \"mine\"",
	}
	for _, name := range names {
		check(t, must(d.Create(name, 1, false)).Close())
	}
	var listed []string
	for _, info := range must(d.List()) {
		folder := filepath.Base(filepath.Dir(info.Path))
		listed = append(listed, info.Name)
		if info.Err != nil || strings.ContainsAny(folder, `\:*?"<>|`) || device.MatchString(folder) || strings.HasSuffix(folder, ".") {
			t.Errorf("%q is in %q: %v", info.Name, folder, info.Err)
		}
	}
	slices.Sort(listed)
	if !slices.Equal(listed, slices.Sorted(slices.Values(names))) {
		t.Errorf("listed %q", listed)
	}
	for path := range files(filepath.Dir(d.Dir)) {
		if parts := strings.Split(filepath.ToSlash(path), "/"); len(parts) != 4 || parts[1] != "worlds" {
			t.Errorf("%s was written", path)
		}
	}
	refused := []string{
		"", "  ", "a\nb", "a\x00", "\xff", strings.Repeat("x", MaxName+1),
		"TÄNÄÄN", "ta\u0308na\u0308a\u0308n ", "nul",
	}
	for _, name := range refused {
		if _, err := d.Create(name, 1, false); err == nil || strings.Contains(err.Error(), "\n") {
			t.Errorf("creating %q: %v", name, err)
		}
		if err := d.Rename("a/b", name); err == nil {
			t.Errorf("a world was renamed %q", name)
		}
	}
}

func TestAWorldThatCannotBeMadeYetIsMadeLater(t *testing.T) {
	d := newFolder(t)
	check(t, os.WriteFile(d.Dir, nil, 0o644)) // A file in the folder's place stops even root.
	g := play(d.Create("w", 1, false))
	g.build()
	if g.save() == nil {
		t.Fatal("it was saved")
	}
	check(t, os.Remove(d.Dir))
	g.build()
	check(t, errors.Join(g.save(), g.Close()))
	if builtIn(t, d, "w") != 2 {
		t.Error("a block is lost")
	}
}

func TestAFullDiskKeepsTheLastSaveAndLosesNothingOnceThereIsRoom(t *testing.T) {
	d := newFolder(t)
	makeWorld(t, d, "w", 2)
	g := play(d.Open("w"))
	check(t, g.save())
	must(g.writer.db.Exec("PRAGMA max_page_count = 1")) // SQLite takes this to mean as many as it has.
	g.w.Set(sky.Add(world.Pos{Z: -99}), slab, 0)
	for range 200 {
		g.build()
	}
	if err := g.save(); err == nil || !strings.Contains(err.Error(), "the disk is full") {
		t.Errorf("got %v", err)
	}
	last := play(d.Read("w"))
	if last.built(t) != 2 || g.built(t) != 202 {
		t.Error("the last save or the game has changed")
	}
	check(t, last.Close())
	must(g.writer.db.Exec("PRAGMA max_page_count = 1000000"))
	check(t, errors.Join(g.save(), g.Close()))
	if builtIn(t, d, "w") != 202 || must(d.Check("w")).Chunks != 203 {
		t.Error("a block is lost")
	}
}

func TestPlayThatTheDiskRefusesCanBeSavedElsewhere(t *testing.T) {
	d := newFolder(t)
	makeWorld(t, d, "w", 2)
	g := play(d.Open("w"))
	check(t, g.save())
	must(g.writer.db.Exec("PRAGMA max_page_count = 1"))
	for range 2 {
		for range 100 {
			g.build()
		}
		if g.save() == nil {
			t.Fatal("it was saved")
		}
	}
	elsewhere := t.TempDir()
	path := must(g.Export(elsewhere))
	if _, err := g.Export(elsewhere); err == nil {
		t.Error("a second export replaced the first")
	}
	check(t, g.Close())

	playedOn := layOut(t, files(d.Dir))
	buildMore(t, playedOn, "w", 1)
	if names := must(playedOn.Import(elsewhere)); len(names) > 0 || builtIn(t, playedOn, "w") != 3 {
		t.Error("the export replaced later play")
	}
	if names := must(d.Import(elsewhere)); len(names) != 1 || builtIn(t, d, "w") != 202 || exists(path) {
		t.Errorf("it took back %q", names)
	}
}

func TestACommitWithNoChangesWritesNothing(t *testing.T) {
	d := newFolder(t)
	makeWorld(t, d, "w", 2)
	before := must(d.Check("w"))
	buildMore(t, d, "w", 0)
	if after := must(d.Check("w")); after != before {
		t.Errorf("the header was %+v, and is %+v", before, after)
	}
}
