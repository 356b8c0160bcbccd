package penalty

import (
	"fmt"

	"voxelcade/games/kit/scores"
)

// record is the game's page of the scores.
type record struct {
	Streak int  `json:"streak"` // goals in a row, from match to match
	Best   int  `json:"best_streak"`
	Wins   int  `json:"wins"`
	Cups   int  `json:"cups"`
	Cup    *cup `json:"tournament,omitempty"`
}

func readRecord(book *scores.Book) record {
	r := scores.Read[record](book, name)
	if r.Streak = max(r.Streak, 0); !r.Cup.whole() {
		r.Cup = nil
	}
	return r
}

func summary(book *scores.Book) string {
	switch r := readRecord(book); {
	case r.Cups > 0:
		return fmt.Sprintf("Best streak %d, cups %d", r.Best, r.Cups)
	case r.Best > 0:
		return fmt.Sprintf("Best streak %d", r.Best)
	}
	return "No goals yet"
}
