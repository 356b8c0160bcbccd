// Package tictactoe is Groovy Tic-Tac-Toe: three in a row, in neon, to a beat.
package tictactoe

import (
	"encoding/json"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/scores"
	"voxelcade/render/draw"
)

const gameName = "tictactoe"

// Game is Groovy Tic-Tac-Toe.
var Game = &games.Game{
	Name:       gameName,
	Title:      "Groovy Tic-Tac-Toe",
	Blurb:      "Three in a row, in neon, on the beat.",
	Accent:     draw.Hex(0xff7af5),
	Open:       open,
	Settings:   settingsGroup.Section,
	Diorama:    newDiorama,
	Best:       describeBest,
	OwnButtons: true,
	Features:   draw.Neon | draw.CrispFrames,
	Controls: []games.Control{
		{Action: "Choose a cell", Keyboard: "Mouse, or arrows", Pad: "D-pad"},
		{Action: "Place a symbol", Keyboard: "Click, Enter or Space", Pad: "A"},
		{Action: "Place by number", Keyboard: "1 to 9"},
	},
}

// screen is what the game is showing.
type screen uint8

const (
	menuScreen screen = iota
	difficultyScreen
	statisticsScreen
	boardScreen
)

var screenNames = [...]string{
	menuScreen:       "menu",
	difficultyScreen: "difficulty",
	statisticsScreen: "statistics",
	boardScreen:      "board",
}

// scene joins the rules to the menus, the view, the sound and the scores.
type scene struct {
	games.Start
	screen screen
	// match is never nil. It stays after the player has left the board.
	match *match
	// pickedCell is set by the board's widgets, and taken by the Tick that follows them.
	pickedCell int
	record     record
	endCard    endCard
	view       view
}

func open(start games.Start) games.Scene {
	s := &scene{
		Start:      start,
		pickedCell: noCell,
		record:     readRecord(start.Scores),
		view:       newView(&start.Settings.Settings),
	}
	// Each match takes the seed after the last one's, so the first to be played has the scene's own.
	s.match = newMatch(friend, s.options().Gameplay, start.Seed-1)
	s.applySoundOptions()
	return s
}

func (s *scene) options() *options { return settingsGroup.Of(&s.Settings.Settings) }

func (s *scene) startMatch(against opponent) {
	s.screen = boardScreen
	s.match = newMatch(against, s.options().Gameplay, s.match.seed+1)
	s.presentEvent()
}

// Restart clears the board. A round that was decided stays counted.
func (s *scene) Restart() {
	if s.screen != boardScreen {
		s.screen = menuScreen
		return
	}
	s.match.nextRound(s.options().Gameplay)
	s.presentEvent()
}

// Tick reads no input itself, because the cells are widgets.
func (s *scene) Tick(*input.State) {
	if s.screen == boardScreen {
		s.tickMatch()
	}
	s.finishTick(false)
}

func (s *scene) TickPaused() { s.finishTick(true) }

func (s *scene) tickMatch() {
	m := s.match
	m.gameplay.AnimationSpeed = s.options().Gameplay.AnimationSpeed
	m.tick(s.pickedCell)
	if m.event.kind == symbolPlaced && m.board.result() != unfinished {
		s.record.addRound(m)
		scores.Write(s.Scores, gameName, s.record)
	}
	s.presentEvent()
}

// presentEvent shows and sounds the match's last event.
func (s *scene) presentEvent() {
	s.view.board.follow(s.match)
	s.playEventSound()
	if s.match.event.kind == endCardDue {
		s.endCard = newEndCard(s.match, s.record[s.match.opponent].Streak)
	}
}

// finishTick advances everything but the rules. It runs under a menu too.
func (s *scene) finishTick(resting bool) {
	s.pickedCell = noCell
	s.applySoundOptions()
	s.view.tick(s.screen, s.match, resting, s.Shell.Editing())
}

// Demo plays the easy computer, round after round, with the keys.
func (s *scene) Demo(queue *input.Queue) {
	const ticksBetweenPresses, secondsOnEnding = 20, 2
	if s.screen != boardScreen {
		s.startMatch(easy)
		return
	}
	if s.view.ticks%ticksBetweenPresses != 0 {
		return
	}
	switch m := s.match; {
	case m.phase == choosing:
		cell := m.board.candidateMoves(m.turn, hard).nth(0)
		tap(queue, cellKeys[cell][0])
	case m.phase == finished && s.view.board.sinceEnded >= secondsOnEnding:
		tap(queue, input.Named("enter"))
	}
}

func tap(queue *input.Queue, key input.Key) {
	queue.Add(input.Event{Kind: input.Press, Key: key})
	queue.Add(input.Event{Kind: input.Release, Key: key})
}

func (s *scene) Draw(f *draw.Frame, moment games.Moment) {
	beats := s.Sound.Beat(moment.Blend * games.TickSeconds)
	s.view.draw(f, moment, beats)
}

func (s *scene) Status() games.Status { return games.Status{} }

// facts is what the replay command prints.
type facts struct {
	Board    string      `json:"board"`
	Result   string      `json:"result"`
	Turn     string      `json:"turn"`
	Screen   string      `json:"screen"`
	Opponent opponent    `json:"opponent"`
	Tally    roundCounts `json:"tally"`
}

func (s *scene) State() (uint64, json.RawMessage) {
	m := *s.match
	m.event = event{}
	rules := struct {
		screen screen
		match  match
	}{s.screen, m}
	return games.Digest(rules, facts{
		Board:    m.board.String(),
		Result:   resultNames[m.board.result()],
		Turn:     m.turn.String(),
		Screen:   screenNames[s.screen],
		Opponent: m.opponent,
		Tally:    m.tally,
	})
}

func (s *scene) Close() {}
