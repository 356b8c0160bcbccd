package scores

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

type page struct{ Best, Played int }

func (p page) Merge(before, after page) page {
	return page{Best: max(p.Best, after.Best), Played: p.Played + after.Played - before.Played}
}

// play notes one more game in a book, and hands over the change.
func play(b *Book) Changes {
	p := Read[page](b, "one")
	p.Played++
	Write(b, "one", p)
	return b.TakeUnsaved()
}

func gamesPlayed(t *testing.T, path string) int {
	t.Helper()
	pages, err := Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return Read[page](NewBook(pages), "one").Played
}

func fileWithTwoPages(t *testing.T) (path string, content []byte) {
	path = filepath.Join(t.TempDir(), "new", "scores.json")
	// Each page is saved from a book of its own, as two copies of the program would do it.
	for game, best := range map[string]int{"one": 1, "two": 2} {
		var b Book
		Write(&b, game, page{Best: best})
		if err := b.TakeUnsaved().Save(path); err != nil {
			t.Fatal(err)
		}
		if b.TakeUnsaved() != nil {
			t.Fatal("a change is handed over twice")
		}
	}
	content, _ = os.ReadFile(path)
	return path, content
}

func TestSavingOnePageKeepsTheOthers(t *testing.T) {
	path, _ := fileWithTwoPages(t)
	pages, err := Load(path)
	if err != nil {
		t.Fatal(err)
	}
	for game, want := range map[string]int{"one": 1, "two": 2, "three": 0} {
		if got := Read[page](NewBook(pages), game).Best; got != want {
			t.Errorf("the best of %s is %d, want %d", game, got, want)
		}
	}
}

func TestADamagedFileIsNamedKeptAndRecovered(t *testing.T) {
	for _, damage := range []func([]byte) []byte{
		func([]byte) []byte { return nil },
		func(b []byte) []byte { return b[:len(b)/2] },
		func(b []byte) []byte { return make([]byte, len(b)) },
	} {
		path, content := fileWithTwoPages(t)
		if err := os.WriteFile(path, damage(content), 0o644); err != nil {
			t.Fatal(err)
		}
		pages, complaint := Load(path)
		if len(pages) != 2 || complaint == nil || !strings.Contains(complaint.Error(), path) {
			t.Errorf("it read %s, and said %v", pages, complaint)
		}
		if kept, err := os.ReadFile(path + ".damaged"); err != nil || !bytes.Equal(kept, damage(content)) {
			t.Errorf("it kept %q, %v", kept, err)
		}
		if err := os.WriteFile(path+backupSuffix, damage(content), 0o644); err != nil {
			t.Fatal(err)
		}
		if pages, err := Load(path); len(pages) != 2 || err != nil {
			t.Errorf("the next time: %s, %v", pages, err)
		}
	}
}

func TestANewerFileIsLeftAlone(t *testing.T) {
	const newer = `{"version": 2, "games": []}`
	path := filepath.Join(t.TempDir(), "scores.json")
	if err := os.WriteFile(path, []byte(newer), 0o644); err != nil {
		t.Fatal(err)
	}
	_, complaint := Load(path)
	failure := play(new(Book)).Save(path)
	if now, _ := os.ReadFile(path); string(now) != newer || failure == nil || complaint == nil || errors.Is(complaint, errDamaged) {
		t.Errorf("%s, %v, %v", now, complaint, failure)
	}
}

func TestWindowsThatSaveAtOnceAllCountAndSeeOnlyTheirOwnPlay(t *testing.T) {
	const windows, games = 4, 8
	path := filepath.Join(t.TempDir(), "scores.json")
	var all sync.WaitGroup
	for range windows {
		all.Go(func() {
			var b Book
			for range games {
				if err := play(&b).Save(path); err != nil {
					t.Error(err)
				}
			}
			if own := Read[page](&b, "one").Played; own != games {
				t.Errorf("a window sees %d games, which its journal would not", own)
			}
		})
	}
	all.Wait()
	if got := gamesPlayed(t, path); got != windows*games {
		t.Errorf("%d of %d games count", got, windows*games)
	}
}

func TestAWindowBringsBackAPageThatTheFileHasLost(t *testing.T) {
	b := NewBook(Pages{"one": []byte(`{"Played": 40}`)})
	path := filepath.Join(t.TempDir(), "scores.json")
	if err := play(b).Save(path); err != nil || gamesPlayed(t, path) != 41 {
		t.Errorf("%v, with %d games", err, gamesPlayed(t, path))
	}
}

func TestASaveSaysWhenOnlyItsSecondCopyHasFailed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "scores.json")
	if err := os.Mkdir(path+backupSuffix, 0o755); err != nil {
		t.Fatal(err)
	}
	if err := play(new(Book)).Save(path); !errors.Is(err, ErrNoBackup) || gamesPlayed(t, path) != 1 {
		t.Errorf("%v, with %d games", err, gamesPlayed(t, path))
	}
}
