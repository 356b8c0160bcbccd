package e2e

import (
	"database/sql"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"voxelcade/internal/xvfb"
)

// restoreFixture puts the sandbox's small saved world in a data folder, and returns its file.
func restoreFixture(t *testing.T, home, name string) string {
	t.Helper()
	fixture, err := filepath.Abs("../../games/sandbox/testdata/format-1-terrain-1.db")
	must(t, err)
	if got := run(t, "world", "restore", name, fixture, "--data-dir", home); got.status != 0 {
		t.Fatal(got)
	}
	return filepath.Join(home, "worlds", name, "world.db")
}

// waitForWorlds waits for the disk to hold just these, each sound.
func (p *player) waitForWorlds(names ...string) {
	p.t.Helper()
	type listedWorld struct{ Name, Error string }
	var want []listedWorld
	for _, name := range names {
		want = append(want, listedWorld{Name: name})
	}
	p.waitUntil("the worlds "+strings.Join(names, ", "), func() bool {
		var listed []listedWorld
		out := runLine(p.t, "world list --json --data-dir", p.home).out
		err := json.Unmarshal([]byte(out), &listed)
		return err == nil && slices.Equal(listed, want)
	})
}

// pressInMenu waits after each key, because a menu takes one step in a tick.
func (p *player) pressInMenu(keys ...string) {
	p.t.Helper()
	for _, key := range keys {
		p.do("key "+key, 1)
	}
}

func TestTheWorldsScreenRenamesBacksUpDeletesAndCreates(t *testing.T) {
	p := newPlayerOnDesktop(t)
	restoreFixture(t, p.home, "Home")
	p.open("", "--size=160x100", "--mute")
	p.do("key Return", 30)
	p.pressInMenu("Down", "Left", "Return")
	p.do("type /2", 0)
	p.pressInMenu("Return")
	p.waitForWorlds("Home/2")

	p.pressInMenu("Down", "Return")
	p.waitUntil("a backup", func() bool {
		backups, _ := filepath.Glob(p.path("backups", "Home%2F2", "*.db"))
		return len(backups) == 1
	})
	// Deleting asks first, and the first answer keeps the world.
	p.pressInMenu("Right", "Return", "Return")
	p.waitForWorlds("Home/2")
	p.pressInMenu("Return", "Right", "Return")
	p.waitForWorlds()

	p.pressInMenu("n")
	p.do("type Away", 0)
	p.xdotool("key Return")
	p.waitForWorlds("Away")
	p.quit()
}

// worldFiles returns the content of all that is under the worlds folder, by path.
func (p *player) worldFiles() map[string]string {
	contents := map[string]string{}
	must(p.t, filepath.WalkDir(p.path("worlds"), func(path string, _ fs.DirEntry, err error) error {
		contents[path] = readOrEmpty(path)
		return err
	}))
	return contents
}

// readingCommands draw a world, and must never write to it.
var readingCommands = []string{"shot sandbox -o x.png --demo=400", "bench frames sandbox --frames=2"}

// runOnWorld adds to a command the flags that open the world w, small.
func runOnWorld(t *testing.T, command, home string) result {
	return runLine(t, command+" --world=w --size=32x32 --set=graphics.horizon=128 --data-dir", home)
}

func TestAWorldIsSavedOnSIGTERMAndOnlyPlayWritesIt(t *testing.T) {
	const playWorld = "play sandbox --world=w --size=160x100 --mute"
	p := newPlayerOnDesktop(t)
	p.open("", strings.Fields(playWorld+" --creative --at=0.5,3000,0.5")...)
	// With the key held, the player rises in every tick until the last.
	p.do("keydown space", 20)
	if open := p.internetSockets(); open != 0 {
		t.Errorf("playing alone has %d sockets open", open)
	}
	if err := p.signalAndWait(syscall.SIGTERM); err != nil {
		t.Fatalf("%v\n%s", err, p.log())
	}
	p.xdotool("keyup space")
	ended := p.finalState()
	filesBefore := p.worldFiles()

	if saved := p.savedState("w"); saved.Position != ended.Position || ended.Position[1] < 3001 {
		t.Errorf("it ended at %v, and was saved at %v", ended.Position, saved.Position)
	}
	replay(t, "voxelcade-journal 1\nscene sandbox\n1 press w\n400 end\n", "--world=w", "--data-dir", p.home, "--headless")
	for _, command := range readingCommands {
		if got := runOnWorld(t, command, p.home); got.status != 0 {
			t.Errorf("%s: %v", command, got)
		}
	}
	if !maps.Equal(p.worldFiles(), filesBefore) {
		t.Error("a command that only reads has changed the world's files")
	}

	p.reopen(strings.Fields(playWorld)...)
	p.markTick()
	second := runLine(t, playWorld+" --data-dir", p.home)
	if second.status != 1 || !strings.Contains(second.log, "open in another copy") {
		t.Errorf("a second copy: %v", second)
	}
	p.quit()

	// A journal of a saved world holds its start, so it replays once that world is gone.
	must(t, os.RemoveAll(p.path("worlds")))
	if again := p.finalState(); again.Position[1] < ended.Position[1] || again.Position[0] != ended.Position[0] {
		t.Errorf("it was left at %v, and its journal ends at %v", ended.Position, again.Position)
	}
}

func TestACommandThatReadsAGarbledChunkFails(t *testing.T) {
	home := xvfb.Start(t)
	path := restoreFixture(t, home, "w")
	db, err := sql.Open("sqlite", path)
	must(t, err)
	_, err = db.Exec("UPDATE chunks SET voxels = x'0badc0de' WHERE level = 0 AND voxels IS NOT NULL")
	must(t, errors.Join(err, db.Close()))
	for _, command := range []string{"shot sandbox -o x.png", "bench frames sandbox --frames=2"} {
		if got := runOnWorld(t, command, home); got.status != 1 || !strings.Contains(got.log, path+" is damaged") {
			t.Errorf("%s: %v", command, got)
		}
	}
}
