package cli

import (
	"encoding/json"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"voxelcade/assets"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/store"
)

// roofed saves a world with a red roof high over the 16 blocks south-east of (-100, -100), where its player is.
func roofed(t *testing.T, dir, name string) {
	content := assets.Endless()
	f, err := store.Folder{Dir: dir, Palette: content.Palette}.Create(name, 3, true)
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	w := live.Open(content.NewTerrain(3), f)
	red, _ := content.Palette.Find("red lamp")
	w.Batch(func() {
		for i := range int64(16 * 16) {
			w.Set(world.Pos{X: -100 + i%16, Y: 3000, Z: -100 + i/16}, red, 0)
		}
	})
	w.SetRecord(store.Player.Name, store.Player.At, []byte("{}"))
	w.Tick(new(live.Nature), world.Pos{X: -100, Z: -100})
	w.Save()
	if err := w.Wait(); err != nil {
		t.Fatal(err)
	}
}

func TestTheWorldCommands(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	do := func(status int, want string, args ...string) string {
		t.Helper()
		var out, log strings.Builder
		got := Run(append([]string{"--data-dir", dir, "world"}, args...), &out, &log)
		if all := out.String() + log.String(); got != status || !strings.Contains(all, want) || status != exitDone && strings.Count(all, "\n") != 1 {
			t.Errorf("%q: status %d, want %d and %q:\n%s", args, got, status, want, all)
		}
		return strings.TrimSpace(out.String())
	}
	do(exitDone, "no worlds", "list")
	do(exitDone, "[]", "list", "--json")
	roofed(t, dir, "a/b")
	do(exitDone, "a/b   creative  3", "list")
	var listed []struct {
		File   string
		Chunks int
	}
	if err := json.Unmarshal([]byte(do(exitDone, `"mode":"creative"`, "list", "--json")), &listed); err != nil || listed[0].Chunks != 4 {
		t.Fatalf("%v: %+v", err, listed)
	}
	do(exitDone, "sound", "check", "A/B")
	for _, command := range []string{"check", "backup", "map"} {
		do(exitFailed, "there is no world", command, "other")
	}
	do(exitMisused, "--scale", "map", "a/b", "--scale=3")
	do(exitMisused, "4096", "map", "a/b", "--size=5000x1")
	do(exitMisused, "saved world", "map", "a/b", "-o", listed[0].File)
	do(exitFailed, "cannot write", "map", "a/b", "-o", "none/map.png")
	do(exitFailed, "cannot write", "backup", "a/b", "-o", "none/copy.db")

	for scale, inside := range map[string]int{"1": 14, "4": 2} {
		file, err := os.Open(do(exitDone, "a%2Fb.png", "map", "a/b", "--size=40x40", "--scale", scale))
		if err != nil {
			t.Fatal(err)
		}
		picture, err := png.Decode(file)
		file.Close()
		if err != nil {
			t.Fatal(err)
		}
		red := func(x, y int) bool {
			r, g, _, _ := picture.At(x, y).RGBA()
			return 2*r > 3*g
		}
		if !red(20+inside, 20+inside) || red(2, 2) || red(38, 38) {
			t.Errorf("at scale %s the roof is not south-east of the middle", scale)
		}
	}

	backup := do(exitDone, filepath.Join(dir, "backups"), "backup", "a/b")
	if err := os.Truncate(listed[0].File, 5000); err != nil {
		t.Fatal(err)
	}
	do(exitFailed, listed[0].File+" is damaged", "check", "a/b")
	do(exitDone, "is damaged", "list")
	do(exitFailed, "not a database", "restore", "a/b", "a%2Fb.png")
	do(exitFailed, "missing", "restore", "a/b", "none.db")
	do(exitDone, "replaced", "restore", "a/b")
	do(exitDone, "restored", "restore", "twin", backup)
	do(exitDone, "edited chunks 4", "check", "a/b")
	do(exitDone, "edited chunks 4", "check", "twin")

	do(exitDone, "no deleted worlds", "list", "--deleted")
	do(exitDone, "is deleted", "delete", "twin")
	do(exitFailed, "there is no world", "check", "twin")
	do(exitDone, `"deleted":"`, "list", "--deleted", "--json")
	do(exitDone, "twin is back", "undelete", "TWIN")
	do(exitFailed, "no deleted world", "undelete", "twin")
	do(exitDone, "edited chunks 4", "check", "twin")
}

func TestAFolderNamedWithEscapesIsListedAsOneLineOfText(t *testing.T) {
	dir := t.TempDir()
	roofed(t, dir, "w")
	if err := os.Rename(filepath.Join(dir, "worlds", "w"), filepath.Join(dir, "worlds", "a%1B[2J%0Ab")); err != nil {
		t.Fatal(err)
	}
	var out, log strings.Builder
	Run([]string{"--data-dir", dir, "world", "list"}, &out, &log)
	lines := strings.Split(strings.TrimSpace(out.String()), "\n")
	if len(lines) != 2 || strings.Contains(lines[1], "\x1b") || strings.Index(lines[0], "MODE") != strings.Index(lines[1], "creative") {
		t.Errorf("got %q%s", out.String(), log.String())
	}
}

func TestAListLinesUpOnATerminal(t *testing.T) {
	if got := alignColumns([][]string{{"NAME", "a"}, {"世界の果", "b"}, {"e\u0301", "c"}}); got != "NAME      a\n世界の果  b\ne\u0301         c\n" {
		t.Errorf("got\n%s", got)
	}
}
