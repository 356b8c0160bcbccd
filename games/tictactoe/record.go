package tictactoe

import (
	"fmt"

	"voxelcade/games/kit/scores"
)

// opponents is in the order of the statistics.
var opponents = [...]string{easy, medium, hard, friend}

// standing is the results against one opponent, as crosses see them.
type standing struct {
	Won    int `json:"won"`
	Lost   int `json:"lost"`
	Drawn  int `json:"drawn"`
	Streak int `json:"streak"` // wins running
	Best   int `json:"best_streak"`
	Series int `json:"series_won"` // of three rounds or five
}

// record is the game's page of the scores, by opponent.
type record map[string]standing

func readRecord(book *scores.Book) record {
	if r := scores.Read[record](book, name); r != nil {
		return r
	}
	return record{}
}

// note enters the round that a match has just decided.
func (r record) note(m *match) {
	s := r[m.opponent]
	switch m.board.result() {
	case crossesWin:
		s.Won, s.Streak, s.Best = s.Won+1, s.Streak+1, max(s.Best, s.Streak+1)
	case noughtsWin:
		s.Lost, s.Streak = s.Lost+1, 0
	default:
		s.Drawn = s.Drawn + 1
		s.Streak = 0
	}
	if m.Series > 1 && m.seriesResult() == crossesWin {
		s.Series++
	}
	r[m.opponent] = s
}

// Merge adds up the results. A streak is that of the window which played that opponent last.
func (r record) Merge(before, after record) record {
	if r == nil {
		r = record{}
	}
	for opponent, now := range after {
		was := before[opponent]
		if now == was {
			continue
		}
		s := r[opponent]
		s.Won += now.Won - was.Won
		s.Lost += now.Lost - was.Lost
		s.Drawn += now.Drawn - was.Drawn
		s.Series += now.Series - was.Series
		s.Streak = now.Streak
		s.Best = max(s.Best, now.Best)
		r[opponent] = s
	}
	return r
}

func summary(book *scores.Book) string {
	r, played := readRecord(book), 0
	for _, level := range [...]string{medium, easy} { // nobody beats hard
		if best := r[level].Best; best > 0 {
			return fmt.Sprintf("Best streak: %d on %s", best, titles[level])
		}
	}
	for _, s := range r {
		played += s.Won + s.Lost + s.Drawn
	}
	if played == 0 {
		return "No games yet"
	}
	return fmt.Sprint("Games played: ", played)
}

var titles = map[string]string{easy: "Easy", medium: "Medium", hard: "Hard", friend: "Friend"}
