package worldscreen

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"voxelcade/games"
)

func TestTheWorldsScreenByKeyboard(t *testing.T) {
	dir := t.TempDir()
	r := newRun(t, fromHub(dir))
	r.tour("")
	// This presses Back up.
	r.do("f12 down enter")
	for r.screen.backup.done != nil {
		time.Sleep(time.Millisecond)
		r.step()
	}
	r.do("right enter escape").want(`{"worlds":["Homä/","home2"]}`)
	if !strings.Contains(r.screen.toast.text, "Backed up") {
		t.Errorf("the toast says %q", r.screen.toast.text)
	}
	r.do("enter enter").want(`{"worlds":["Homä/","home2"]}`)
	r.do("enter right enter").want(`{"worlds":["home2"]}`)
	r.end()
	backups, _ := filepath.Glob(filepath.Join(dir, "backups", "*", "*.db"))
	if len(backups) != 1 || len(listed(t, dir)) != 1 {
		t.Errorf("the backups are %q", backups)
	}
}

func TestTheWorldsScreenByPadAndByMouse(t *testing.T) {
	r := newRun(t, fromHub(t.TempDir()))
	// This leaves the name, and then the form.
	r.do("escape pad-b")
	r.do("pad-y pad-up pad-right pad-down pad-a").want(`{"Seed":5,"Height":0,"Fly":true}`)
	r.do("b f12")
	r.click(850, 400)
	r.click(510, 546)
	r.do("")
	if !r.playing || r.session.world.Seed() == 5 || len(listed(t, r.start.Saves.Folder)) != 2 {
		t.Error("the mouse made no second world")
	}
}

func TestANameCanBeClearedAndTypedAfresh(t *testing.T) {
	r := newRun(t, fromHub(t.TempDir()))
	r.do("'Old enter f12 down left enter escape right enter 'New enter").want(`{"worlds":["New"]}`)
}

func TestADeletedWorldIsBroughtBackOrRemovedForGood(t *testing.T) {
	dir := t.TempDir()
	r := newRun(t, fromHub(dir))
	r.do("'Home enter b b f12 down right enter right enter").want(`{"worlds":[]}`)
	r.end()

	r = newRun(t, fromHub(dir)).do("")
	r.do("down right right enter enter").want(`{"worlds":["Home"]}`)
	r.do("enter").want(`{"Seed":5,"Height":2}`)

	r.do("f12 down right enter right enter").want(`{"worlds":[]}`)
	r.do("down right right enter right enter enter")
	if len(worldsIn(dir).Deleted()) != 1 {
		t.Fatal("the first answer removed it")
	}
	r.do("enter right enter")
	if left := worldsIn(dir).Deleted(); len(left) != 0 {
		t.Errorf("the trash still holds %+v", left)
	}
}

func TestTimesAreWorded(t *testing.T) {
	now := time.Date(2026, 5, 1, 12, 0, 0, 0, time.UTC)
	for want, got := range map[string]string{
		"1 min ago":         formatAge(now.Add(-90*time.Second), now),
		"3 days ago":        formatAge(now.AddDate(0, 0, -3), now),
		"1 May 2025":        formatAge(now.AddDate(-1, 0, 0), now),
		"1 h 01 min played": formatPlayTime(61 * 60 * games.TickRate),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestASeedIsANumberOrAnyWords(t *testing.T) {
	if seed := parseSeed(" −7 "); seed != -7 {
		t.Errorf("minus seven is read as %d", seed)
	}
	if parseSeed("Fjord") != parseSeed("fjord ") {
		t.Error("case and spaces change a seed")
	}
	if parseSeed("fjord") == parseSeed("fjords") {
		t.Error("two words make one seed")
	}
}
