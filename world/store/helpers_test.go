package store

import (
	"bytes"
	"database/sql"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"voxelcade/assets"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain"
)

var (
	content   = assets.BaseBlocks()
	bricks, _ = content.Table.Find("bricks")
	slab, _   = content.Table.Find("slab")
	land      = sync.OnceValue(func() terrain.Generator { return content.NewTerrain(1) })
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
	name := "da ta#%41" // A URI must escape this.
	if runtime.GOOS != "windows" {
		name += "?"
	}
	warn := func(message string) { t.Errorf("warned: %s", message) }
	return Folder{Dir: filepath.Join(t.TempDir(), name), Blocks: content.Table, Warn: warn}
}

// warnings is what a folder has told the player.
type warnings struct {
	mu   sync.Mutex
	told []string
}

// expectWarnings replaces the default, under which any warning fails the test.
func expectWarnings(d *Folder) *warnings {
	w := new(warnings)
	d.Warn = func(message string) {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.told = append(w.told, message)
	}
	return w
}

// take returns all that was told since the last call, a line each.
func (w *warnings) take() string {
	w.mu.Lock()
	defer w.mu.Unlock()
	all := strings.Join(w.told, "\n")
	w.told = nil
	return all
}

func (d Folder) pathOf(name, file string) string {
	return filepath.Join(d.worlds(), FileName(name), file)
}

// setAside returns the files of the world w whose names start with a prefix.
func setAside(d Folder, prefix string) (paths []string) {
	for _, path := range databasesIn(d.pathOf("w", "")) {
		if strings.HasPrefix(filepath.Base(path), prefix) {
			paths = append(paths, path)
		}
	}
	return paths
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
		if there := g.w.At(sky.Add(world.Pos{X: 40 * int64(i)})) == bricks; there != (i < n) {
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
	return g.built(t)
}

// buildMore plays a world that exists, and closes it.
func buildMore(t testing.TB, d Folder, name string, blocks int) {
	t.Helper()
	g := play(d.Open(name))
	for range blocks {
		g.build()
	}
	check(t, g.save())
	check(t, g.Close())
}

// awaitSpare returns once the spare that a commit has started is finished and collected.
func (g game) awaitSpare(t testing.TB) {
	t.Helper()
	if done := g.writer.spare.done; done != nil {
		done <- <-done
	}
	check(t, g.save())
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

func tamper(t testing.TB, path, statement string) {
	t.Helper()
	db := must(sql.Open("sqlite", "file:"+strings.NewReplacer("%", "%25", "?", "%3F", "#", "%23").Replace(filepath.ToSlash(path))))
	defer db.Close()
	must(db.Exec(statement))
}
