// Package scoretest checks that a game still reads the scores that released versions wrote,
// and that it counts the play of two windows.
package scoretest

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"voxelcade/games/kit/scores"
)

// ExpectWhole reads a game's page from the sample of each released format, and fails unless
// writing it back keeps every value. Call it from the game's own folder.
func ExpectWhole[T scores.Page[T]](t *testing.T, game string, read func(*scores.Book) T) {
	t.Helper()
	samples, _ := filepath.Glob("../internal/scoretest/scores-*.json")
	if len(samples) == 0 {
		t.Fatal("there are no samples")
	}
	for _, sample := range samples {
		pages, err := scores.Load(sample)
		if err != nil || pages[game] == nil {
			t.Fatalf("%s has no page for %s: %v", sample, game, err)
		}
		book := scores.NewBook(pages)
		scores.Write(book, game, read(book))
		changes := book.TakeUnsaved()
		expectKept(t, game, pages[game], changes.Onto(nil)[game])
		expectKept(t, game, pages[game], changes.Onto(pages)[game])
	}
}

// Windows is copies of the program that have started with the same scores, and share their file.
type Windows[T scores.Page[T]] struct {
	First, Second *scores.Book

	t          *testing.T
	game, path string
}

// TwoWindows saves a game's page, and starts two copies of the program on it.
func TwoWindows[T scores.Page[T]](t *testing.T, game string, start T) *Windows[T] {
	t.Helper()
	w := &Windows[T]{t: t, game: game, path: filepath.Join(t.TempDir(), "scores.json")}
	w.Save(new(scores.Book), start)
	w.First = w.open()
	w.Second = w.open()
	return w
}

func (w *Windows[T]) open() *scores.Book {
	w.t.Helper()
	pages, err := scores.Load(w.path)
	if err != nil {
		w.t.Fatal(err)
	}
	return scores.NewBook(pages)
}

// Save writes a page in one of the windows, and saves that.
func (w *Windows[T]) Save(window *scores.Book, page T) {
	w.t.Helper()
	scores.Write(window, w.game, page)
	if err := window.TakeUnsaved().Save(w.path); err != nil {
		w.t.Fatal(err)
	}
}

// Expect fails unless the next start finds a page.
func (w *Windows[T]) Expect(want T) {
	w.t.Helper()
	if got := scores.Read[T](w.open(), w.game); !reflect.DeepEqual(got, want) {
		w.t.Errorf("the file holds\n%+v, not\n%+v", got, want)
	}
}

// expectKept allows an object to have gained keys, and nothing else.
func expectKept(t *testing.T, place string, old, now json.RawMessage) {
	t.Helper()
	var oldKeys, nowKeys map[string]json.RawMessage
	var oldList, nowList []json.RawMessage
	bothObjects := json.Unmarshal(old, &oldKeys) == nil && json.Unmarshal(now, &nowKeys) == nil
	bothLists := json.Unmarshal(old, &oldList) == nil && json.Unmarshal(now, &nowList) == nil
	switch {
	case bothObjects:
		for _, key := range slices.Sorted(maps.Keys(oldKeys)) {
			expectKept(t, place+"."+key, oldKeys[key], nowKeys[key])
		}
	case bothLists && len(oldList) == len(nowList):
		for i := range oldList {
			expectKept(t, place, oldList[i], nowList[i])
		}
	case string(old) != string(now):
		t.Errorf("%s was %s and is %s", place, old, now)
	}
}
