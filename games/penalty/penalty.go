// Package penalty is Road to Final: a penalty shoot-out in a full stadium.
package penalty

import (
	"encoding/json"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/scores"
	"voxelcade/render/draw"
)

const gameName = "penalty"

// Game is Road to Final.
var Game = &games.Game{
	Name:     gameName,
	Title:    "Road to Final",
	Blurb:    "Eleven metres. Hold your nerve.",
	Accent:   draw.Hex(0x5fd4ff),
	Open:     open,
	Settings: settingsGroup.Section,
	Diorama:  newDiorama,
	Best:     describeBest,
	Features: draw.Turf | draw.FlatFigures | draw.Particles | draw.DayAndNight | draw.LevelGround,
	Controls: []games.Control{
		{Action: "Aim", Keyboard: "Mouse", Pad: "Either stick"},
		{Action: "Fine height", Keyboard: "Wheel"},
		{Action: "Choose a shot", Keyboard: "1 to 4"},
	},
}

// scene joins the rules to the input, the menus, the view, the sound and the scores.
type scene struct {
	games.Start
	match *match
	// seedOffset goes up with each restart and each tournament, so that no two have the same luck.
	seedOffset int64
	// fixture is nil unless the match is a tie of the tournament.
	fixture *fixture

	menu                   menu
	askingToQuitTournament bool

	record                record
	bestStreakBeforeMatch int

	sounds matchSounds
	// view is nil until the first Draw, so that a headless run builds no models.
	view       *view
	demoPlayer demoPlayer
}

func open(start games.Start) games.Scene {
	s := &scene{Start: start, record: readRecord(start.Scores), sounds: matchSounds{mixer: start.Sound}}
	s.sounds.setVolumes(s.options())
	s.beginMatch()
	return s
}

func (s *scene) options() *options { return settingsGroup.Of(&s.Settings.Settings) }

// beginMatch sets up a match in the chosen mode. A tournament first shows its draw, or asks for a nation.
func (s *scene) beginMatch() {
	var setup matchSetup
	if previous := s.match; previous != nil {
		s.playOutKick()
		// The keepers forget the player's habits only when a match outside a tournament is given up.
		if previous.isDecided() || previous.Mode == tournamentMode {
			setup.habits = previous.habits
		}
	}
	s.menu = noMenu
	s.fixture = nil
	s.bestStreakBeforeMatch = s.record.BestStreak

	chosen := s.options().Match
	seed := s.Seed + s.seedOffset
	if chosen.Mode == tournamentMode {
		s.menu = nationsMenu
		if saved := s.record.Tournament; saved != nil {
			s.menu = bracketMenu
			s.fixture = saved.nextFixture()
		}
	}
	if s.fixture != nil {
		seed = s.record.Tournament.Seed + int64(s.fixture.round)
		setup.kicks = s.record.Tournament.Kicks
		setup.extraLevels = s.fixture.extraLevels()
	}
	s.match = newMatch(chosen, seed, setup)
}

// Restart starts the next match. A tie of a tournament cannot be taken back, so that goes on from its next kick.
func (s *scene) Restart() {
	s.seedOffset++
	s.beginMatch()
}

// applyOptions takes on new rules if the match has not begun, and a new mode at any time once the edit panel has closed.
func (s *scene) applyOptions() {
	chosen := s.options().Match
	newRules := chosen != s.match.matchOptions && !s.match.hasBegun()
	newMode := chosen.Mode != s.match.Mode && !s.Shell.Editing()
	if newRules || newMode {
		s.beginMatch()
	}
	s.match.replaysGoals = s.options().Replays
}

func (s *scene) Tick(in *input.State) {
	if s.menu == noMenu && in.Pressed(s.options().Keys.Modes) {
		s.menu = modesMenu
	}
	s.applyOptions()
	if s.menu != noMenu {
		s.TickPaused()
		return
	}
	s.readStyleKeys(in)
	s.tickMatch(s.readCommand(in))
	s.tickPresentation(false)
}

func (s *scene) TickPaused() {
	s.applyOptions()
	s.match.rest()
	s.tickPresentation(true)
}

// tickMatch saves each kick as it is judged, so that leaving cannot undo it.
func (s *scene) tickMatch(c command) {
	s.match.tick(c)
	if !s.match.justJudged {
		return
	}
	s.record.addKick(s.match)
	if s.fixture != nil {
		s.record.advanceTournament(&s.match.tally)
	}
	s.saveRecord()
}

func (s *scene) saveRecord() { scores.Write(s.Scores, gameName, s.record) }

// playOutKick finishes a kick that is under way as the player leaves it, with no more help from them,
// so that it cannot be taken again.
func (s *scene) playOutKick() {
	for s.match.phase == playing {
		s.tickMatch(command{})
	}
}

// tickPresentation advances everything but the rules. It runs under a menu too.
func (s *scene) tickPresentation(resting bool) {
	s.sounds.setVolumes(s.options())
	s.sounds.tick(s.match, resting, s.menu != noMenu)
	if s.view != nil {
		s.view.tick(s.viewState(resting))
	}
}

func (s *scene) viewState(resting bool) viewState {
	state := viewState{
		settings: &s.Settings.Settings,
		match:    s.match,
		resting:  resting,
		inMenu:   s.menu != noMenu,
		editing:  s.Shell.Editing(),
		wonCup:   s.wonCup(),
	}
	if s.fixture != nil {
		state.nations = s.fixture.nations
	}
	return state
}

// wonCup reports whether the player has won this match, and it is the final.
func (s *scene) wonCup() bool {
	return s.fixture != nil && s.fixture.round == finalRound && s.match.winner() == firstSide
}

func (s *scene) Draw(f *draw.Frame, moment games.Moment) {
	if s.view == nil {
		s.view = newView(s.viewState(true))
	}
	// The reticle follows the pointer at once, ahead of the tick that will see its motion.
	aim := s.match.aimAfter(s.pixelsToMetres(moment.Look))
	s.view.draw(f, moment, aim)
}

func (s *scene) Status() games.Status {
	return games.Status{CapturePointer: s.menu == noMenu && s.match.phase != ended, Studio: s}
}

// facts is what the replay command prints.
type facts struct {
	Goals    int        `json:"goals"`
	Attempts int        `json:"attempts"`
	Result   string     `json:"result"`
	Kicks    [2]marks   `json:"kicks"`
	Verdict  string     `json:"verdict"`
	Mode     string     `json:"mode"`
	Phase    string     `json:"phase"`
	Menu     string     `json:"sheet"`
	Round    string     `json:"round"`
	Aim      mgl64.Vec2 `json:"aim"`
	Power    float64    `json:"power"`
}

var resultNames = map[side]string{firstSide: "won", secondSide: "lost", neitherSide: ""}

func (s *scene) State() (uint64, json.RawMessage) {
	m := *s.match
	m.clearEvents()
	rules := struct {
		match match
		menu  menu
	}{m, s.menu}

	counted := m.kicks[firstSide]
	if m.Mode == keeperMode {
		counted = m.kicks[secondSide]
	}
	return games.Digest(rules, facts{
		Goals:    counted.goals(),
		Attempts: len(counted),
		Result:   resultNames[m.winner()],
		Kicks:    m.kicks,
		Verdict:  m.kick.Verdict.String(),
		Mode:     m.Mode,
		Phase:    phaseNames[m.phase],
		Menu:     menuNames[s.menu],
		Round:    s.roundName(),
		Aim:      m.aim,
		Power:    m.power,
	})
}

// roundName is empty outside a tournament.
func (s *scene) roundName() string {
	if s.fixture == nil {
		return ""
	}
	return roundNames[s.fixture.round]
}

func (s *scene) Close() { s.playOutKick() }
