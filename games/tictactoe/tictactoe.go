// Package tictactoe is Groovy Tic-Tac-Toe: three in a row, in neon, to a beat.
package tictactoe

import (
	"encoding/json"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/scores"
	"voxelcade/render/draw"
)

const name = "tictactoe"

// Game is Groovy Tic-Tac-Toe.
var Game = &games.Game{
	Name: name, Title: "Groovy Tic-Tac-Toe", Blurb: "Three in a row, in neon, on the beat.", Accent: draw.Hex(0xff7af5),
	Open: open, Settings: group.Section, Diorama: newDiorama, Best: summary, OwnButtons: true,
	Shows: draw.Neon,
	Controls: []games.Control{
		{Action: "Choose a cell", Desk: "Mouse, or arrows", Pad: "D-pad"}, {Action: "Place a symbol", Desk: "Click, Enter or Space", Pad: "A"},
		{Action: "Place by number", Desk: "1 to 9"},
	},
}

// screen is what the game is showing.
type screen uint8

const (
	mainMenu screen = iota
	difficulties
	statistics
	playing
)

var screenNames = [...]string{"menu", "difficulty", "statistics", "board"}

type scene struct {
	games.Start
	screen screen
	match  *match // the last one, even after leaving it
	picked int    // by the menu, for this tick
	record record
	card   card
	view   view
}

func open(start games.Start) games.Scene {
	s := &scene{Start: start, record: readRecord(start.Scores), picked: nowhere}
	s.match, s.view = newMatch(friend, s.options().Gameplay, start.Seed-1), newView(&start.Settings.Settings) // the first to be played has the seed itself
	s.tune()
	return s
}

func (s *scene) options() *options { return group.Of(&s.Settings.Settings) }

func (s *scene) play(opponent string) {
	s.screen, s.match = playing, newMatch(opponent, s.options().Gameplay, s.match.seed+1)
	s.react()
}

// Restart clears the board. A round that was decided stays counted.
func (s *scene) Restart() {
	if s.screen != playing {
		s.screen = mainMenu
		return
	}
	s.match.again(s.options().Gameplay)
	s.react()
}

func (s *scene) Tick(*input.State) {
	if m := s.match; s.screen == playing {
		m.Speed = s.options().Gameplay.Speed
		m.tick(s.picked)
		if m.event.kind == placed && m.board.result() != unfinished {
			s.record.note(m)
			scores.Write(s.Scores, name, s.record)
		}
		s.react()
	}
	s.pass(false)
}

func (s *scene) Rest() { s.pass(true) }

// react shows and sounds the match's last event.
func (s *scene) react() {
	s.view.table.react(s.match)
	s.sound(s.match)
	if s.match.event.kind == carded {
		s.writeCard()
	}
}

// pass moves on what is not rules.
func (s *scene) pass(resting bool) {
	s.picked = nowhere
	s.tune()
	s.view.tick(s.screen, s.match, resting, s.Shell.Editing())
}

// Demo plays the easy computer, round after round, with the keys.
func (s *scene) Demo(q *input.Queue) {
	const pause = 20 // ticks between presses
	key := input.Named("enter")
	switch m := s.match; {
	case s.screen != playing:
		s.play(easy)
		return
	case s.view.ticks%pause != 0 || m.phase == finished && s.view.table.endedFor < 2:
		return
	case m.phase == choosing:
		key = cellKeys[m.board.choices(m.turn, hard).nth(0)][0]
	case m.phase != finished:
		return
	}
	q.Add(input.Event{Kind: input.Press, Key: key})
	q.Add(input.Event{Kind: input.Release, Key: key})
}

func (s *scene) Draw(f *draw.Frame, m games.Moment) {
	s.view.draw(f, m, s.Sound.Beat(m.Blend*games.Tick))
}

func (s *scene) Status() games.Status { return games.Status{} }

func (s *scene) State() (uint64, json.RawMessage) {
	m := *s.match
	m.event = event{}
	return games.Digest(struct {
		screen
		match
	}{s.screen, m}, struct {
		Board    string `json:"board"`
		Result   string `json:"result"`
		Turn     string `json:"turn"`
		Screen   string `json:"screen"`
		Opponent string `json:"opponent"`
		Tally    [3]int `json:"tally"`
	}{m.board.String(), [...]string{"X", "O", "draw", ""}[m.board.result()], m.turn.String(), screenNames[s.screen], m.opponent, m.tally})
}

func (s *scene) Close() {}
