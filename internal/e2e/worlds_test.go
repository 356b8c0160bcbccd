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
	fixture, _ := filepath.Abs("../../games/sandbox/testdata/format-1-terrain-1.db")
	if _, log, status := run(t, "world", "restore", name, fixture, "--data-dir", home); status != 0 {
		t.Fatal(log)
	}
	return filepath.Join(home, "worlds", name, "world.db")
}

// untilWorlds waits for the disk to hold just these, each sound.
func (p *player) untilWorlds(want ...string) {
	p.Helper()
	p.until("the worlds "+strings.Join(want, ", "), func() bool {
		type listed struct{ Name, Error string }
		var worlds []listed
		out, _, _ := run(p.T, "world", "list", "--json", "--data-dir", p.home)
		return json.Unmarshal([]byte(out), &worlds) == nil && slices.EqualFunc(worlds, want, func(w listed, name string) bool { return w == listed{Name: name} })
	})
}

func TestTheWorldsScreenRenamesBacksUpDeletesAndCreates(t *testing.T) {
	p, _ := desktop(t)
	restoreFixture(t, p.home, "Home")
	press := func(keys ...string) {
		for _, key := range keys {
			p.do("key "+key, 1) // a menu takes one step in a tick
		}
	}
	p.open("", "--size=160x100", "--mute")
	p.do("key Return", 30)
	press("Down", "Left", "Return")
	p.do("type /2", 0)
	press("Return")
	p.untilWorlds("Home/2")

	press("Down", "Return")
	p.until("a backup", func() bool {
		backups, _ := filepath.Glob(filepath.Join(p.home, "backups", "Home%2F2", "*.db"))
		return len(backups) == 1
	})
	press("Right", "Return", "Return") // the first answer keeps it
	p.untilWorlds("Home/2")
	press("Return", "Right", "Return")
	p.untilWorlds()

	press("n")
	p.do("type Away", 0)
	p.xdotool("key Return")
	p.untilWorlds("Away")
	p.quit()
}

// worldFiles returns the content of all that is under the worlds folder.
func (p *player) worldFiles() map[string]string {
	files := map[string]string{}
	_ = filepath.WalkDir(filepath.Join(p.home, "worlds"), func(path string, _ fs.DirEntry, err error) error {
		files[path] = p.read(path)
		return err
	})
	return files
}

// replayed plays the journal where it lies.
func (p *player) replayed() (s state) {
	p.Helper()
	out, log, _ := run(p.T, "replay", p.journal, "--headless")
	if err := json.Unmarshal([]byte(out), &s); err != nil {
		p.Fatalf("%v\n%s", err, log)
	}
	return s
}

func TestAWorldIsSavedOnSIGTERMAndOnlyPlayWritesIt(t *testing.T) {
	args := []string{"play", "sandbox", "--world=w", "--size=160x100", "--mute"}
	p := play(t, "", append(args, "--creative", "--at=0.5,3000,0.5")...)
	p.do("keydown space", 20) // so it rises in every tick until the last
	if err := p.game.Process.Signal(syscall.SIGTERM); err != nil || p.game.Wait() != nil {
		t.Fatalf("%v, %v\n%s", err, p.game.ProcessState, p.read(p.log))
	}
	p.xdotool("keyup space")
	ended, files := p.replayed(), p.worldFiles()

	reading := []string{"--world=w", "--data-dir", p.home, "--set=graphics.horizon=128"}
	if saved := replay(t, "voxelcade-journal 1\nscene sandbox\n0 end\n", append(reading, "--headless")...); saved.Position != ended.Position || ended.Position[1] < 3001 {
		t.Errorf("it ended at %v, and was saved at %v", ended.Position, saved.Position)
	}
	replay(t, "voxelcade-journal 1\nscene sandbox\n1 press w\n400 end\n", append(reading, "--headless")...)
	for _, command := range []string{"shot sandbox -o x.png --demo=400", "bench frames sandbox --frames=2"} {
		if _, log, status := run(t, append(strings.Fields(command+" --size=32x32"), reading...)...); status != 0 {
			t.Errorf("%s: status %d, %s", command, status, log)
		}
	}
	if !maps.Equal(p.worldFiles(), files) {
		t.Error("a command that only reads has changed the world's files")
	}

	// A journal of a saved world holds its start, so it replays once that world is gone.
	os.Remove(p.journal)
	p.open("", args...)
	p.xdotool("key F9")
	p.until("some play", func() bool { return marker.MatchString(p.read(p.journal)) })
	if _, log, status := run(t, append(args, "--data-dir", p.home)...); status != 1 || !strings.Contains(log, "open in another copy") {
		t.Errorf("a second copy: status %d, %q", status, log)
	}
	p.quit()
	if err := os.RemoveAll(filepath.Join(p.home, "worlds")); err != nil {
		t.Fatal(err)
	}
	if again := p.replayed(); again.Position[1] < ended.Position[1] || again.Position[0] != ended.Position[0] {
		t.Errorf("it was left at %v, and its journal ends at %v", ended.Position, again.Position)
	}
}

func TestACommandThatReadsAGarbledChunkFails(t *testing.T) {
	home := xvfb.Start(t)
	path := restoreFixture(t, home, "w")
	db, err := sql.Open("sqlite", path)
	if err != nil {
		t.Fatal(err)
	}
	_, err = db.Exec("UPDATE chunks SET voxels = x'0badc0de' WHERE level = 0 AND voxels IS NOT NULL")
	if err := errors.Join(err, db.Close()); err != nil {
		t.Fatal(err)
	}
	flags := []string{"--world=w", "--data-dir", home, "--size=32x32", "--set=graphics.horizon=128"}
	for _, command := range []string{"shot sandbox -o x.png", "bench frames sandbox --frames=2"} {
		if _, log, status := run(t, append(strings.Fields(command), flags...)...); status != 1 || !strings.Contains(log, path+" is damaged") {
			t.Errorf("%s: status %d, %s", command, status, log)
		}
	}
}
