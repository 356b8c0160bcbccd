package penalty

import (
	"fmt"
	"reflect"

	"voxelcade/games/kit/scores"
)

// record is the game's page of the scores.
type record struct {
	// Streak is the player's goals in a row, from match to match.
	Streak     int         `json:"streak"`
	BestStreak int         `json:"best_streak"`
	Wins       int         `json:"wins"`
	Cups       int         `json:"cups"`
	Tournament *tournament `json:"tournament,omitempty"`
}

func readRecord(book *scores.Book) record {
	r := scores.Read[record](book, gameName)
	r.Streak = max(r.Streak, 0)
	if r.Tournament != nil && !r.Tournament.isValid() {
		r.Tournament = nil
	}
	return r
}

// addKick counts the kick that a match has just judged. A match between two players counts for nothing.
func (r *record) addKick(m *match) {
	if m.Mode == twoPlayerMode {
		return
	}
	if m.kickingSide == firstSide && m.scored() {
		r.Streak++
		r.BestStreak = max(r.BestStreak, r.Streak)
	} else if m.kickingSide == firstSide {
		r.Streak = 0
	}
	if m.winner() == firstSide {
		r.Wins++
	}
}

// advanceTournament brings the tournament up to the score of the player's tie.
func (r *record) advanceTournament(score *tally) {
	t := r.Tournament
	t.Kicks = score.kicks
	if score.isDecided() {
		t.finishTie(score.kicks)
	}
	if t.champion() == t.Nation {
		r.Cups++
	}
}

// Merge adds up what has been won. The streak and the tournament are those that were played last.
func (r record) Merge(before, after record) record {
	r.Streak = scores.Latest(r.Streak, before.Streak, after.Streak)
	r.BestStreak = max(r.BestStreak, after.BestStreak)
	r.Wins += after.Wins - before.Wins
	r.Cups += after.Cups - before.Cups
	if after.Tournament != nil && !reflect.DeepEqual(before.Tournament, after.Tournament) {
		r.Tournament = after.Tournament
	}
	return r
}

// describeBest returns the line on the game's card in the hub.
func describeBest(book *scores.Book) string {
	switch r := readRecord(book); {
	case r.Cups > 0:
		return fmt.Sprintf("Best streak %d, cups %d", r.BestStreak, r.Cups)
	case r.BestStreak > 0:
		return fmt.Sprintf("Best streak %d", r.BestStreak)
	}
	return "No goals yet"
}
