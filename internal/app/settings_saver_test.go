package app

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/files"
)

// coins is a page of scores in which a change that is counted twice would show.
type coins int

func (c coins) Merge(before, after coins) coins { return c + after - before }

func earn(book *scores.Book, more coins) scores.Changes {
	scores.Write(book, "game", scores.Read[coins](book, "game")+more)
	return book.TakeUnsaved()
}

func savedCoins(t *testing.T, folders files.Folders) coins {
	t.Helper()
	pages, err := scores.Load(folders.Scores())
	if err != nil {
		t.Fatal(err)
	}
	return scores.Read[coins](scores.NewBook(pages), "game")
}

// updateForAMinute gives a saver something to save, and runs it on a simulated clock. It returns all that the saver says.
func updateForAMinute(saver *settingsSaver, changes saveBatch) (said []string) {
	now := saver.retryAt
	for range 60 {
		now = now.Add(time.Second)
		if err := saver.update(now, changes); err != nil {
			said = append(said, err.Error())
		}
		if warning := saver.takeWarning(); warning != nil {
			said = append(said, warning.Error())
		}
		changes = saveBatch{}
		for saver.running != nil && len(saver.running) == 0 {
			time.Sleep(time.Millisecond)
		}
	}
	return said
}

func TestAFailedSaveIsSaidOnceAndLosesNothing(t *testing.T) {
	// A file stands where the folder should be.
	blocked := filepath.Join(t.TempDir(), "folder")
	if err := os.WriteFile(blocked, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	saver := &settingsSaver{folders: files.FoldersIn(blocked)}
	var book scores.Book
	first := saveBatch{settings: settings.Changes{"audio.music": "5", "audio.master": "5"}, scores: earn(&book, 3)}
	if said := updateForAMinute(saver, first); len(said) != 1 {
		t.Errorf("it said %q", said)
	}

	if err := os.Remove(blocked); err != nil {
		t.Fatal(err)
	}
	second := saveBatch{settings: settings.Changes{"audio.music": "10"}, scores: earn(&book, 4)}
	if err := saver.flush(second); err != nil {
		t.Error(err)
	}
	saved, _ := settings.Load(saver.folders.Settings())
	if !maps.Equal(saved, settings.Choices{"audio.music": "10", "audio.master": "5"}) {
		t.Errorf("the saved settings are %v", saved)
	}
	if got := savedCoins(t, saver.folders); got != 7 {
		t.Errorf("%d coins are saved", got)
	}
}

func TestASaveThatFailsHalfWayCountsOnce(t *testing.T) {
	saver := &settingsSaver{folders: files.FoldersIn(t.TempDir())}
	if err := os.Mkdir(saver.folders.Scores()+".bak", 0o755); err != nil {
		t.Fatal(err)
	}
	var book scores.Book
	said := updateForAMinute(saver, saveBatch{scores: earn(&book, 3)})
	said = append(said, updateForAMinute(saver, saveBatch{scores: earn(&book, 4)})...)
	err := saver.flush(saveBatch{})
	if got := savedCoins(t, saver.folders); err != nil || len(said) != 1 || got != 7 {
		t.Errorf("said %q, then %v, with %d coins", said, err, got)
	}
}

func TestNoSettingsFileHoldsUpQuitting(t *testing.T) {
	cases := []struct {
		content  string
		warnings int
	}{
		{"[audio\nmusic = 1\n", 0},
		{"# caf\xe9\n", 0},
		{"audio = false\n", 1},
		{strings.Repeat("#", 1<<20+1), 1},
	}
	for _, c := range cases {
		saver := &settingsSaver{folders: files.FoldersIn(t.TempDir())}
		if err := os.WriteFile(saver.folders.Settings(), []byte(c.content), 0o644); err != nil {
			t.Fatal(err)
		}
		said := updateForAMinute(saver, saveBatch{settings: settings.Changes{"audio.music": "5"}})
		err := saver.flush(saveBatch{settings: settings.Changes{"audio.music": "10"}})
		after, _ := os.ReadFile(saver.folders.Settings())
		if err != nil || len(said) != c.warnings || !strings.Contains(string(after), c.content) {
			t.Errorf("%.20q: said %q, then %v, and became %.80q", c.content, said, err, after)
		}
	}
}
