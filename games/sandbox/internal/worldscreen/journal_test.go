package worldscreen

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/input"
)

func TestAJournalOfTheWorldsScreenReplaysWithoutThePlayersFiles(t *testing.T) {
	dir := t.TempDir()
	before := fromCommandLine(dir)
	before.Seed = 9
	newRun(t, before).do("b b b b").end()

	start := fromHub(dir)
	start.Saves.Journal = filepath.Join(t.TempDir(), "journal")
	r := newRun(t, start).do("n")
	r.tour(`,"` + listed(t, dir)[0].Name + `"`)
	r.do("f12 right right enter b").want(`{"Seed":9,"Height":5}`)
	hash, _ := r.State()
	r.end()

	start.Saves = games.Saves{Journal: start.Saves.Journal, Replay: r.answers}
	replay := func() *run {
		again := newRun(t, start)
		for _, events := range r.events {
			again.step(events...)
		}
		return again
	}
	again := replay()
	if got, facts := again.State(); got != hash {
		t.Errorf("the replay ends at %s", facts)
	}
	again.end()
	check(t, os.Remove(start.Saves.Journal+".2.db"))
	if err := replay().Finish(); err == nil || !strings.Contains(err.Error(), "journal.2.db") {
		t.Errorf("without its copy: %v", err)
	}
}

func TestAJournalWrittenByHandImaginesItsWorlds(t *testing.T) {
	start := fromHub(filepath.Join(t.TempDir(), "data"))
	start.Saves.Writable = false
	r := newRun(t, start)
	r.tour("")
	r.end()
	if _, err := os.Stat(start.Saves.Folder); err == nil {
		t.Error("it wrote the data folder")
	}
}

func TestTheJournalOfACrashReportReplaysWithNoNameInIt(t *testing.T) {
	dir := t.TempDir()
	unplayed := fromCommandLine(dir)
	unplayed.Seed = 987654
	unplayed.Saves.World = "Secret"
	newRun(t, unplayed).end()

	start := fromHub(dir)
	start.Saves.Journal = filepath.Join(t.TempDir(), games.ReportJournal)
	r := newRun(t, start).do("n")
	r.tour(`,"Secret"`)
	hash, _ := r.State()
	r.end()
	notes := fmt.Sprintf("%s", r.reportAnswers)
	if strings.Contains(notes, "Secret") || strings.Contains(notes, "987654") || strings.Contains(strings.ToLower(notes), "hom") {
		t.Errorf("the report holds %s", notes)
	}

	start.Saves = games.Saves{Journal: start.Saves.Journal, Replay: r.reportAnswers}
	again := newRun(t, start)
	for _, events := range r.events {
		if len(events) == 1 && events[0].Kind == input.Text {
			events = []input.Event{{Kind: input.Text, Text: "x"}}
		}
		again.step(events...)
	}
	if got, facts := again.State(); got != hash {
		t.Errorf("the replay ends at %s", facts)
	}
}
