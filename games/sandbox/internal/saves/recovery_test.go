package saves

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"voxelcade/games"
	"voxelcade/games/kit/input"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// waitAway passes, in another scene, the time until the world is next tended and the disk has answered.
func (r *run) waitAway() {
	_ = r.world.world.Wait()
	r.world.saved = time.Time{}
	r.TendAway()
	_ = r.world.world.Wait()
	r.TendAway()
}

func TestAGarbledChunkUnderThePlayerLocksNothing(t *testing.T) {
	dir := t.TempDir()
	first := newRun(t, playing(dir)).do("b b")
	hash, _ := first.State()
	first.end()
	db, err := sql.Open("sqlite", listed(t, dir)[0].Path)
	check(t, err)
	_, err = db.Exec("UPDATE chunks SET voxels = x'0badc0de' WHERE voxels NOT NULL")
	check(t, errors.Join(err, db.Close()))

	r := newRun(t, playing(dir))
	check(t, r.Refused())
	if got, _ := r.State(); got != hash {
		t.Error("the tower is not as it was")
	}
	r.do("b").end()
	if len(r.said) != 1 || !strings.Contains(r.said[0], "nothing was lost") {
		t.Errorf("it said %q", r.said)
	}
	_, err = worldsIn(dir).Check(listed(t, dir)[0].Name)
	check(t, err)
}

func TestAFolderDeletedInAPauseOrInTheHubComesBack(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows deletes no open file")
	}
	dir := t.TempDir()
	r := newRun(t, playing(dir)).do("b b")
	r.Rest()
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

func TestAWorldThatCannotBeSavedIsTriedAgainInTheHub(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	check(t, os.WriteFile(dir, nil, 0o644))
	r := newRun(t, playing(dir)).do("b")
	for range 3 * games.TickRate {
		r.step()
	}
	r.Close()
	r.waitAway()
	if unsaved := r.Flush(); unsaved == nil || !strings.HasPrefix(unsaved.What, "3 seconds of play") || !r.world.status.alarm {
		t.Fatalf("it would lose %+v", unsaved)
	}
	check(t, os.Remove(dir))
	r.waitAway()
	if worlds := listed(t, dir); len(worlds) != 1 || worlds[0].Chunks != 1 || r.world.status.alarm || r.Flush() != nil {
		t.Errorf("once there is room, there is %+v", worlds)
	}
}

func TestBlocksAreNeverSavedAheadOfThePlayer(t *testing.T) {
	dir := t.TempDir()
	check(t, newRun(t, playing(dir)).do("b b").Finish())
	newRun(t, playing(dir)).want(`{"Seed":5,"Height":2}`)
}

func TestADeletedWorldIsBroughtBackOrRemovedForGood(t *testing.T) {
	dir := t.TempDir()
	r := newRun(t, visiting(dir))
	r.do("'Home enter b b f12 down right enter right enter").want(`{"worlds":[]}`)
	r.end()

	r = newRun(t, visiting(dir)).do("")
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

func TestTheJournalOfACrashReportReplaysWithNoNameInIt(t *testing.T) {
	dir := t.TempDir()
	unplayed := playing(dir)
	unplayed.Seed = 987654
	unplayed.Saves.World = "Secret"
	newRun(t, unplayed).end()

	start := visiting(dir)
	start.Saves.Journal = filepath.Join(t.TempDir(), games.ReportJournal)
	r := newRun(t, start).do("n")
	tour(r, `,"Secret"`)
	hash, _ := r.State()
	r.end()
	if notes := fmt.Sprintf("%s", r.public); strings.Contains(notes, "Secret") || strings.Contains(notes, "987654") || strings.Contains(strings.ToLower(notes), "hom") {
		t.Errorf("the report holds %s", notes)
	}

	start.Saves = games.Saves{Journal: start.Saves.Journal, Noted: r.public}
	again := newRun(t, start)
	for _, events := range r.journal {
		if len(events) == 1 && events[0].Kind == input.Text {
			events = []input.Event{{Kind: input.Text, Text: "x"}}
		}
		again.step(events...)
	}
	if got, facts := again.State(); got != hash {
		t.Errorf("the replay ends at %s", facts)
	}
}
