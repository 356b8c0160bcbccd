package penalty

import (
	"fmt"
	"reflect"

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
	r.Streak = max(r.Streak, 0)
	if !r.Cup.whole() {
		r.Cup = nil
	}
	return r
}

// Merge adds up what has been won. The streak and the tournament are those that were played last.
func (r record) Merge(before, after record) record {
	r.Streak = scores.Latest(r.Streak, before.Streak, after.Streak)
	r.Best = max(r.Best, after.Best)
	r.Wins += after.Wins - before.Wins
	r.Cups += after.Cups - before.Cups
	if after.Cup != nil && !reflect.DeepEqual(before.Cup, after.Cup) {
		r.Cup = after.Cup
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
