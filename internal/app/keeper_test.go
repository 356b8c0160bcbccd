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
)

// coins is a page that shows a change that has been counted twice.
type coins int

func (c coins) Merge(before, after coins) coins { return c + after - before }

func earn(book *scores.Book, more coins) scores.Changes {
	scores.Write(book, "game", scores.Read[coins](book, "game")+more)
	return book.Unsaved()
}

func savedCoins(t *testing.T, f Folders) coins {
	t.Helper()
	pages, err := scores.Load(f.Scores())
	if err != nil {
		t.Fatal(err)
	}
	return scores.Read[coins](scores.NewBook(pages), "game")
}

// tendFor gives a keeper something to save, and tends it for a simulated minute. It returns all that the keeper says.
func tendFor(k *keeper, newer parcel) (said []string) {
	now := k.retry
	for range 60 {
		now = now.Add(time.Second)
		for _, err := range []error{k.tend(now, newer), k.takeWarning()} {
			if err != nil {
				said = append(said, err.Error())
			}
		}
		newer = parcel{}
		for k.away != nil && len(k.away) == 0 {
			time.Sleep(time.Millisecond)
		}
	}
	return said
}

func TestAFailedSaveIsSaidOnceAndLosesNothing(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "folder")
	if err := os.WriteFile(blocked, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	k := &keeper{folders: FoldersIn(blocked)}
	var book scores.Book
	said := tendFor(k, parcel{changes: settings.Changes{"audio.music": "5", "audio.master": "5"}, scores: earn(&book, 3)})
	if err := os.Remove(blocked); err != nil {
		t.Fatal(err)
	}
	err := k.flush(parcel{changes: settings.Changes{"audio.music": "10"}, scores: earn(&book, 4)})
	choices, _ := settings.Load(k.folders.Settings())
	if len(said) != 1 || err != nil || !maps.Equal(choices, settings.Choices{"audio.music": "10", "audio.master": "5"}) {
		t.Errorf("said %q, then %v, with %v", said, err, choices)
	}
	if got := savedCoins(t, k.folders); got != 7 {
		t.Errorf("%d coins are saved", got)
	}
}

func TestASaveThatFailsHalfWayCountsOnce(t *testing.T) {
	k := &keeper{folders: FoldersIn(t.TempDir())}
	if err := os.Mkdir(k.folders.Scores()+".bak", 0o755); err != nil {
		t.Fatal(err)
	}
	var book scores.Book
	said := tendFor(k, parcel{scores: earn(&book, 3)})
	said = append(said, tendFor(k, parcel{scores: earn(&book, 4)})...)
	if err := k.flush(parcel{}); err != nil || len(said) != 1 || savedCoins(t, k.folders) != 7 {
		t.Errorf("said %q, then %v, with %d coins", said, err, savedCoins(t, k.folders))
	}
}

func TestNoSettingsFileHoldsUpQuitting(t *testing.T) {
	for content, warnings := range map[string]int{
		"[audio\nmusic = 1\n": 0, "# caf\xe9\n": 0, "audio = false\n": 1, strings.Repeat("#", 1<<20+1): 1,
	} {
		k := &keeper{folders: FoldersIn(t.TempDir())}
		if err := os.WriteFile(k.folders.Settings(), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
		said := tendFor(k, parcel{changes: settings.Changes{"audio.music": "5"}})
		err := k.flush(parcel{changes: settings.Changes{"audio.music": "10"}})
		after, _ := os.ReadFile(k.folders.Settings())
		if err != nil || len(said) != warnings || !strings.Contains(string(after), content) {
			t.Errorf("%.20q: said %q, then %v, and became %.80q", content, said, err, after)
		}
	}
}
