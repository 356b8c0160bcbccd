package store

import (
	"bytes"
	"database/sql"
	"errors"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"voxelcade/assets"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain"
)

var (
	content   = assets.Endless()
	bricks, _ = content.Palette.Find("bricks")
	slab, _   = content.Palette.Find("slab")
	land      = sync.OnceValue(func() *terrain.Generator { return terrain.New(1, content.Terrain, content.Palette) })
	// sky is a place where nothing is generated.
	sky = world.Pos{Y: 6000}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newFolder(t testing.TB) Folder {
	name := "da ta#%41" // which a URI must escape
	if runtime.GOOS != "windows" {
		name += "?"
	}
	return Folder{filepath.Join(t.TempDir(), name), content.Palette}
}

// game is a file with its world.
type game struct {
	*File
	w *live.World
}

func play(f *File, err error) game { return game{must(f, err), live.Open(land(), f)} }

func (g game) save() error {
	g.w.Save()
	return g.w.Wait()
}

// build adds a block in another chunk, and keeps count in a record.
func (g game) build() {
	n := len(g.w.Record("built", world.Pos{}))
	g.w.Set(sky.Add(world.Pos{X: 40 * int64(n)}), bricks, 0)
	g.w.SetRecord("built", world.Pos{}, bytes.Repeat([]byte{1}, n+1))
}

// built returns that count, once it has found just so many blocks.
func (g game) built(t testing.TB) int {
	t.Helper()
	n := len(g.w.Record("built", world.Pos{}))
	for i := range n + 2 {
		if there := g.w.At(sky.Add(world.Pos{X: 40 * int64(i)})) == bricks; there != (i < n) && g.Trouble() == nil {
			t.Fatalf("the record says %d, and block %d is there: %v", n, i, there)
		}
	}
	return n
}

func makeWorld(t testing.TB, d Folder, name string, blocks int) {
	t.Helper()
	g := play(d.Create(name, 1, false))
	for range blocks {
		g.build()
	}
	check(t, g.save())
	check(t, g.Close())
}

func builtIn(t testing.TB, d Folder, name string) int {
	t.Helper()
	g := play(d.Open(name))
	defer g.Close()
	n := g.built(t)
	check(t, g.Trouble())
	return n
}

// files returns the content of every file under a folder.
func files(dir string) map[string]string {
	all := map[string]string{}
	_ = filepath.WalkDir(dir, func(path string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() {
			all[must(filepath.Rel(dir, path))] = string(must(os.ReadFile(path)))
		}
		return err
	})
	return all
}

func tamper(t *testing.T, path, statement string) {
	t.Helper()
	db := must(sql.Open("sqlite", "file:"+strings.NewReplacer("%", "%25", "?", "%3F", "#", "%23").Replace(filepath.ToSlash(path))))
	defer db.Close()
	must(db.Exec(statement))
}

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
			if g.w.At(p) != v.Material || g.w.State(p) != v.State || !bytes.Equal(g.w.Record("chest", p), bytes.Repeat([]byte{byte(i)}, int(v.State))) {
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

func TestAnyVoxelsAreReadBackAndAnyBytesAreSafeToRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var voxels []world.Voxel
		for _, i := range slices.Sorted(slices.Values(rapid.SliceOfDistinct(rapid.Uint16Max(world.ChunkVolume-1), rapid.ID).Draw(t, "indices"))) {
			voxels = append(voxels, world.Voxel{Index: i, Material: world.Material(rapid.Byte().Draw(t, "material")), State: world.State(rapid.Byte().Draw(t, "state"))})
		}
		var m materials
		if got, err := m.decode(m.encode(voxels)); err != nil || !slices.Equal(got, voxels) {
			t.Fatalf("%v: %v", err, got)
		}
		got, _ := m.decode(compress(rapid.SliceOf(rapid.Byte()).Draw(t, "bytes")))
		if !slices.IsSortedFunc(got, func(a, b world.Voxel) int { return int(a.Index) - int(b.Index) }) || len(got) > 0 && got[len(got)-1].Index >= world.ChunkVolume {
			t.Fatalf("bytes were read as %v", got)
		}
	})
}

func TestMaterialsAreSavedByName(t *testing.T) {
	d := newFolder(t)
	makeWorld(t, d, "w", 1)
	d.Palette = must(world.NewPalette([]world.Block{{Name: "a"}, {Name: "b"}, {Name: "c"}, {Name: "bricks"}}))
	f := must(d.Read("w"))
	defer f.Close()
	if got := f.Voxels(sky.Key(0)); len(got) != 1 || got[0].Material != 4 {
		t.Errorf("in another palette, the block is %+v", got)
	}
}

func TestANewerWorldIsRefusedUntouched(t *testing.T) {
	for _, change := range []string{"PRAGMA user_version = 2; DROP TABLE chunks", "UPDATE world SET generator = generator + 1", "UPDATE materials SET name = 'moon rock'"} {
		d := newFolder(t)
		makeWorld(t, d, "w", 1)
		tamper(t, filepath.Join(d.Dir, "worlds", "w", mainFile), change)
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
	if g.build(); g.save() == nil || g.built(t) != 4 || must(d.Check("w")).Chunks != 3 || must(d.List())[0].Chunks != 3 {
		t.Error("a world that is only read can be saved, or is miscounted")
	}
	if check(t, g.Close()); !maps.Equal(files(d.Dir), before) {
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
	if check(t, g.save()); reader.built(t) != 1 || !must(d.List())[0].InUse || must(d.Check("w")).Chunks != 2 {
		t.Error("a reader does not keep the moment at which it began")
	}
	if check(t, errors.Join(reader.Close(), g.Close())); builtIn(t, d, "w") != 2 {
		t.Error("a block is lost")
	}
}

func TestAwkwardNamesWorkOrAreRefused(t *testing.T) {
	d := newFolder(t)
	names := []string{"tänään", "a/b", `a\b`, "../x", "..", ".", "NUL", "com1.txt", "C:", "a%2Fb", "100%", "what?", "-x", "end.", "世界 🌍", strings.Repeat("🌍", MaxName), "it's \"mine\""}
	for _, name := range names {
		check(t, must(d.Create(name, 1, false)).Close())
	}
	var listed []string
	for _, info := range must(d.List()) {
		folder := filepath.Base(filepath.Dir(info.Path))
		if listed = append(listed, info.Name); info.Err != nil || strings.ContainsAny(folder, `\:*?"<>|`) || device.MatchString(folder) || strings.HasSuffix(folder, ".") {
			t.Errorf("%q is in %q: %v", info.Name, folder, info.Err)
		}
	}
	if slices.Sort(listed); !slices.Equal(listed, slices.Sorted(slices.Values(names))) {
		t.Errorf("listed %q", listed)
	}
	for path := range files(filepath.Dir(d.Dir)) {
		if parts := strings.Split(filepath.ToSlash(path), "/"); len(parts) != 4 || parts[1] != "worlds" {
			t.Errorf("%s was written", path)
		}
	}
	for _, name := range []string{"", "  ", "a\nb", "a\x00", "\xff", strings.Repeat("x", MaxName+1), "TÄNÄÄN", "ta\u0308na\u0308a\u0308n ", "nul"} {
		if _, err := d.Create(name, 1, false); err == nil || strings.Contains(err.Error(), "\n") {
			t.Errorf("creating %q: %v", name, err)
		}
		if err := d.Rename("a/b", name); err == nil {
			t.Errorf("a world was renamed %q", name)
		}
	}
}

func TestBackupsFollowARenameAndOutliveDeletion(t *testing.T) {
	d := newFolder(t)
	makeWorld(t, d, "old", 2)
	first, second := must(d.Backup("old", "")), must(d.Backup("old", ""))
	if _, err := d.Backup("old", first); first == second || err == nil {
		t.Errorf("a backup replaced %s", first)
	}
	check(t, errors.Join(d.Rename("old", "Old"), d.Rename("old", "new/er")))
	if _, err := d.Open("old"); !errors.Is(err, ErrNoWorld) || builtIn(t, d, "new/er") != 2 {
		t.Errorf("under the old name: %v", err)
	}
	if check(t, d.Delete("new/er")); len(files(d.worlds())) != 0 {
		t.Error("files are left")
	}
	if must(d.Restore("new/er", "")); builtIn(t, d, "new/er") != 2 {
		t.Error("the backup is not the world")
	}
}

// The files are those of a world that was cut off in play, with a commit still in the log.
func TestEachFileEmptiedHalvedAndZeroed(t *testing.T) {
	t.Parallel()
	const blocks = 150
	source := newFolder(t)
	makeWorld(t, source, "w", blocks)
	closed := files(source.Dir)
	g := play(source.Open("w"))
	check(t, g.save())
	holding := must(source.Read("w")) // which keeps the log from being emptied
	g.build()
	check(t, g.save())
	cutOff := files(source.Dir)
	check(t, errors.Join(holding.Close(), g.Close()))
	if cutOff[filepath.Join("worlds", "w", mainFile+logSuffix)] == "" {
		t.Fatal("the log is empty")
	}

	harms := map[string]func(string) string{
		"emptied": func(string) string { return "" },
		"halved":  func(s string) string { return s[:len(s)/2] },
		"zeroed":  func(s string) string { return string(make([]byte, len(s))) },
	}
	for _, state := range []map[string]string{closed, cutOff} {
		for victim, sound := range state {
			for how, harm := range harms {
				if sound != "" {
					surviveHarm(t, state, victim, how, harm(sound), blocks)
				}
			}
		}
	}
}

func surviveHarm(t *testing.T, state map[string]string, victim, how, harmed string, blocks int) {
	d := newFolder(t)
	check(t, os.MkdirAll(filepath.Join(d.worlds(), "w"), 0o755))
	for path, data := range state {
		if path == victim {
			data = harmed
		}
		check(t, os.WriteFile(filepath.Join(d.Dir, path), []byte(data), 0o644))
	}
	f, err := d.Open("w")
	if err == nil {
		g := play(f, nil)
		if n := g.built(t); n < blocks && g.Trouble() == nil {
			t.Errorf("%s %s: %d blocks, and no complaint", victim, how, n)
		}
		err = g.Trouble()
		if saving := g.save(); err == nil {
			err = saving
		}
		check(t, g.Close())
	}
	if filepath.Base(victim) != mainFile {
		if _, checking := d.Check("w"); err != nil || checking != nil {
			t.Errorf("%s %s: %v, %v", victim, how, err, checking)
		}
		return
	}
	if !errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), filepath.Join(d.Dir, victim)) {
		t.Errorf("%s %s: %v", victim, how, err)
	}
	if must(d.Restore("w", "")); builtIn(t, d, "w") < blocks {
		t.Errorf("%s %s: the spare does not bring it back", victim, how)
	}
	if !slices.Contains(slices.Collect(maps.Values(files(d.Dir))), harmed) {
		t.Errorf("%s %s: the damaged copy is gone", victim, how)
	}
}

func TestDamageFoundInPlayIsNamedAndTheFileIsKept(t *testing.T) {
	d := newFolder(t)
	makeWorld(t, d, "w", 3)
	path := filepath.Join(d.worlds(), "w", mainFile)
	tamper(t, path, "UPDATE chunks SET voxels = unhex(substr(hex(voxels), 1, 2 * length(voxels) - 10) || 'FF' || substr(hex(voxels), -8)) WHERE level = 0 AND x = 1")
	before := files(d.Dir)
	_, checking := d.Check("w")
	_, copying := d.Backup("w", "")
	if !errors.Is(checking, ErrDamaged) || !errors.Is(copying, ErrDamaged) || !strings.Contains(copying.Error(), path+" is damaged (the chunk 1,187,0") {
		t.Errorf("check: %v\nbackup: %v", checking, copying)
	}
	g := play(d.Open("w"))
	if g.built(t); !errors.Is(g.Trouble(), ErrDamaged) {
		t.Errorf("in play: %v", g.Trouble())
	}
	g.build()
	check(t, errors.Join(g.save(), g.Close()))
	after, aside := files(d.Dir), must(filepath.Rel(d.Dir, path))
	spare := filepath.Join("worlds", "w", spareFile)
	if !slices.Contains(slices.Collect(maps.Values(after)), before[aside]) || after[spare] != before[spare] || after[aside] == before[aside] {
		t.Error("the damaged copy or the spare was lost, or play was not saved")
	}
}

func TestAnyZeroedPageIsFoundOrHarmless(t *testing.T) {
	t.Parallel()
	const page = 4096
	d, r := newFolder(t), rand.New(rand.NewPCG(1, 0))
	g := play(d.Create("w", 1, false))
	for range 3000 {
		g.w.Set(sky.Add(world.Pos{X: r.Int64N(64), Y: r.Int64N(32), Z: r.Int64N(32)}), world.Material(1+r.IntN(9)), 0)
	}
	check(t, errors.Join(g.save(), g.Close()))
	path := filepath.Join(d.worlds(), "w", mainFile)
	sound, want := must(os.ReadFile(path)), *g.w.Land().Chunk(sky.Key(0)).Voxels(nil)
	for at := 0; at < len(sound); at += page {
		harmed := slices.Clone(sound)
		clear(harmed[at : at+page])
		check(t, os.WriteFile(path, harmed, 0o644))
		if _, err := d.Check("w"); !errors.Is(err, ErrDamaged) {
			t.Errorf("page %d passes the check: %v", at/page, err)
		}
		if f, err := d.Read("w"); err == nil {
			if got := play(f, nil).w.Land().Chunk(sky.Key(0)); f.Trouble() == nil && *got.Voxels(new(world.Voxels)) != want {
				t.Errorf("page %d changes a chunk without a word", at/page)
			}
			check(t, f.Close())
		}
	}
}

func TestAWorldThatCannotBeMadeYetIsMadeLater(t *testing.T) {
	d := newFolder(t)
	check(t, os.WriteFile(d.Dir, nil, 0o644)) // a file in the folder's place stops even root
	g := play(d.Create("w", 1, false))
	if g.build(); g.save() == nil {
		t.Fatal("it was saved")
	}
	check(t, os.Remove(d.Dir))
	g.build()
	if check(t, errors.Join(g.save(), g.Close())); builtIn(t, d, "w") != 2 {
		t.Error("a block is lost")
	}
}

func TestAFullDiskKeepsTheLastSaveAndLosesNothingOnceThereIsRoom(t *testing.T) {
	d := newFolder(t)
	makeWorld(t, d, "w", 2)
	g := play(d.Open("w"))
	check(t, g.save())
	must(g.writer.db.Exec("PRAGMA max_page_count = 1")) // or as many as it has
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
	if check(t, errors.Join(g.save(), g.Close())); builtIn(t, d, "w") != 202 || must(d.Check("w")).Chunks != 203 {
		t.Error("a block is lost")
	}
}
