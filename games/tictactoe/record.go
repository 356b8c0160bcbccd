package tictactoe

import (
	"fmt"

	"voxelcade/games/kit/scores"
)

// statistics is the results against one opponent, as crosses see them.
type statistics struct {
	Won        int `json:"won"`
	Lost       int `json:"lost"`
	Drawn      int `json:"drawn"`
	Streak     int `json:"streak"`
	BestStreak int `json:"best_streak"`
	SeriesWon  int `json:"series_won"`
}

// record is the game's page of the scores.
type record map[opponent]statistics

func readRecord(book *scores.Book) record {
	if saved := scores.Read[record](book, gameName); saved != nil {
		return saved
	}
	return record{}
}

// addRound counts the round that a match has just decided.
func (r record) addRound(m *match) {
	stats := r[m.opponent]
	switch m.board.result() {
	case crossesWin:
		stats.Won++
		stats.Streak++
		stats.BestStreak = max(stats.BestStreak, stats.Streak)
	case noughtsWin:
		stats.Lost++
		stats.Streak = 0
	default:
		stats.Drawn++
		stats.Streak = 0
	}
	if m.isSeries() && m.seriesResult() == crossesWin {
		stats.SeriesWon++
	}
	r[m.opponent] = stats
}

// Merge adds up the results. A streak is that of the window which played that opponent last.
func (r record) Merge(before, after record) record {
	if r == nil {
		r = record{}
	}
	for against, now := range after {
		was := before[against]
		if now == was {
			continue
		}
		stats := r[against]
		stats.Won += now.Won - was.Won
		stats.Lost += now.Lost - was.Lost
		stats.Drawn += now.Drawn - was.Drawn
		stats.SeriesWon += now.SeriesWon - was.SeriesWon
		stats.Streak = now.Streak
		stats.BestStreak = max(stats.BestStreak, now.BestStreak)
		r[against] = stats
	}
	return r
}

// describeBest returns the line on the game's card in the hub.
func describeBest(book *scores.Book) string {
	saved := readRecord(book)
	// Hard is left out, because nobody beats it.
	for _, level := range [...]opponent{medium, easy} {
		if best := saved[level].BestStreak; best > 0 {
			return fmt.Sprintf("Best streak: %d on %s", best, opponentTitles[level])
		}
	}
	played := 0
	for _, stats := range saved {
		played += stats.Won + stats.Lost + stats.Drawn
	}
	if played == 0 {
		return "No games yet"
	}
	return fmt.Sprint("Games played: ", played)
}
