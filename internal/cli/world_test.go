package cli

import (
	"bytes"
	"encoding/json"
	"image"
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

// saveRoofedWorld saves a world with a red roof high over the 16 blocks south-east of (-100, -100), where its player is.
func saveRoofedWorld(t *testing.T, name string) {
	content := assets.BaseBlocks()
	file := createWorld(t, name)
	defer file.Close()
	opened := live.Open(content.NewTerrain(3), file)
	red, _ := content.Table.Find("red lamp")
	opened.Batch(func() {
		for z := range int64(16) {
			for x := range int64(16) {
				opened.Set(world.Pos{X: -100 + x, Y: 3000, Z: -100 + z}, red, 0)
			}
		}
	})
	opened.SetRecord(store.Player.Name, store.Player.At, []byte("{}"))
	awake := live.NewAwake()
	awake.Add([3]float64{-100, 0, -100})
	opened.Tick(new(live.FlowRules), awake)
	opened.Save()
	must(t, opened.Wait())
}

// expectWorldCommand returns the output of "world" and a line of arguments. A failure must be told in one line.
func expectWorldCommand(t *testing.T, line string, wantStatus int, wantWords string) string {
	t.Helper()
	got := runLine("world " + line)
	if got.status != wantStatus || !strings.Contains(got.printed(), wantWords) {
		t.Errorf("%s: %+v, want status %d and %q", line, got, wantStatus, wantWords)
	}
	if got.status != exitDone && !got.isOneLine() {
		t.Errorf("%s: the failure is %q", line, got.printed())
	}
	return strings.TrimSpace(got.out)
}

// enterFolderWithRoofedWorld returns the file of the world "a/b".
func enterFolderWithRoofedWorld(t *testing.T) string {
	t.Chdir(t.TempDir())
	saveRoofedWorld(t, "a/b")
	var listed []struct {
		File   string
		Chunks int
	}
	out := expectWorldCommand(t, "list --json", exitDone, `"mode":"creative"`)
	must(t, json.Unmarshal([]byte(out), &listed))
	if len(listed) != 1 || listed[0].Chunks != 4 {
		t.Fatal(out)
	}
	return listed[0].File
}

func TestAnEmptyListOfWorldsSaysSo(t *testing.T) {
	t.Chdir(t.TempDir())
	expectWorldCommand(t, "list", exitDone, "no worlds")
	expectWorldCommand(t, "list --json", exitDone, "[]")
	expectWorldCommand(t, "list --deleted", exitDone, "no deleted worlds")
}

func TestAWorldIsListedAndCheckedAndMistakesAreRefused(t *testing.T) {
	file := enterFolderWithRoofedWorld(t)
	expectWorldCommand(t, "list", exitDone, "a/b   creative  3")
	expectWorldCommand(t, "check A/B", exitDone, "sound")
	for _, command := range []string{"check", "backup", "map"} {
		expectWorldCommand(t, command+" other", exitFailed, "there is no world")
	}
	expectWorldCommand(t, "map a/b --scale=3", exitMisused, "--scale")
	expectWorldCommand(t, "map a/b --size=5000x1", exitMisused, "4096")
	expectWorldCommand(t, "map a/b -o "+file, exitMisused, "saved world")
	expectWorldCommand(t, "map a/b -o none/map.png", exitFailed, "cannot write")
	expectWorldCommand(t, "backup a/b -o none/copy.db", exitFailed, "cannot write")
}

func isRed(picture image.Image, x, y int) bool {
	red, green, _, _ := picture.At(x, y).RGBA()
	return 2*red > 3*green
}

func TestAMapShowsWhatWasBuiltAtEachScale(t *testing.T) {
	const middle = 20
	enterFolderWithRoofedWorld(t)
	pixelsIntoRoof := map[string]int{"1": 14, "4": 2}
	for scale, offset := range pixelsIntoRoof {
		path := expectWorldCommand(t, "map a/b --size=40x40 --scale "+scale, exitDone, "a%2Fb.png")
		picture, err := png.Decode(bytes.NewReader(mustRead(t, path)))
		must(t, err)
		if !isRed(picture, middle+offset, middle+offset) || isRed(picture, 2, 2) || isRed(picture, 38, 38) {
			t.Errorf("at scale %s the roof is not south-east of the middle", scale)
		}
	}
}

func TestADamagedWorldIsRestoredFromItsBackup(t *testing.T) {
	file := enterFolderWithRoofedWorld(t)
	picture := expectWorldCommand(t, "map a/b --size=40x40", exitDone, ".png")
	backup := expectWorldCommand(t, "backup a/b", exitDone, filepath.Join("data", "backups"))
	must(t, os.Truncate(file, 5000))
	expectWorldCommand(t, "check a/b", exitFailed, file+" is damaged")
	expectWorldCommand(t, "list", exitDone, "is damaged")
	expectWorldCommand(t, "restore a/b "+picture, exitFailed, "not a database")
	expectWorldCommand(t, "restore a/b none.db", exitFailed, "missing")
	expectWorldCommand(t, "restore a/b", exitDone, "replaced")
	expectWorldCommand(t, "restore twin "+backup, exitDone, "restored")
	expectWorldCommand(t, "check a/b", exitDone, "edited chunks 4")
	expectWorldCommand(t, "check twin", exitDone, "edited chunks 4")
}

func TestADeletedWorldIsBroughtBackOnce(t *testing.T) {
	enterFolderWithRoofedWorld(t)
	expectWorldCommand(t, "delete a/b", exitDone, "is deleted")
	expectWorldCommand(t, "check a/b", exitFailed, "there is no world")
	expectWorldCommand(t, "list --deleted --json", exitDone, `"deleted":"`)
	expectWorldCommand(t, "undelete A/B", exitDone, "a/b is back")
	expectWorldCommand(t, "undelete a/b", exitFailed, "no deleted world")
	expectWorldCommand(t, "check a/b", exitDone, "edited chunks 4")
}

func TestAFolderNamedWithEscapesIsListedAsOneLineOfText(t *testing.T) {
	t.Chdir(t.TempDir())
	saveRoofedWorld(t, "w")
	must(t, os.Rename(filepath.Join("data", "worlds", "w"), filepath.Join("data", "worlds", "a%1B[2J%0Ab")))
	got := runLine("world list")
	lines := strings.Split(strings.TrimSpace(got.out), "\n")
	if len(lines) != 2 {
		t.Fatalf("got %q", got.printed())
	}
	heading, row := lines[0], lines[1]
	if strings.Contains(row, "\x1b") || strings.Index(heading, "MODE") != strings.Index(row, "creative") {
		t.Errorf("got %q", got.printed())
	}
}

func TestAListLinesUpOnATerminal(t *testing.T) {
	got := alignColumns([][]string{{"NAME", "a"}, {"世界の果", "b"}, {"e\u0301", "c"}})
	if got != "NAME      a\n世界の果  b\ne\u0301         c\n" {
		t.Errorf("got\n%s", got)
	}
}
