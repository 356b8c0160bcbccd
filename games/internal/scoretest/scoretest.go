// Package scoretest checks that a game still reads the scores that released versions wrote.
package scoretest

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
	"testing"

	"voxelcade/games/kit/scores"
)

// ExpectWhole reads a game's page from the sample of each released format, and fails unless writing it back keeps every value.
// Call it from the game's own folder.
func ExpectWhole[T any](t *testing.T, game string, read func(*scores.Book) T) {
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
		expectKept(t, game, pages[game], book.Unsaved()[game])
	}
}

// expectKept allows an object to have gained keys, and nothing else.
func expectKept(t *testing.T, place string, old, now json.RawMessage) {
	t.Helper()
	var oldKeys, nowKeys map[string]json.RawMessage
	var oldList, nowList []json.RawMessage
	switch {
	case json.Unmarshal(old, &oldKeys) == nil && json.Unmarshal(now, &nowKeys) == nil:
		for _, key := range slices.Sorted(maps.Keys(oldKeys)) {
			expectKept(t, place+"."+key, oldKeys[key], nowKeys[key])
		}
	case json.Unmarshal(old, &oldList) == nil && json.Unmarshal(now, &nowList) == nil && len(oldList) == len(nowList):
		for i := range oldList {
			expectKept(t, place, oldList[i], nowList[i])
		}
	case string(old) != string(now):
		t.Errorf("%s was %s and is %s", place, old, now)
	}
}
