// Package penalty is Road to Final: a penalty shoot-out in a full stadium.
package penalty

import (
	"encoding/json"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/scores"
	"voxelcade/games/penalty/internal/kick"
	"voxelcade/render/draw"
)

const name = "penalty"

var gold, warning = draw.Hex(0xffd700), draw.Hex(0xff4444)

// Game is Road to Final.
var Game = &games.Game{
	Name: name, Title: "Road to Final", Blurb: "Eleven metres. Hold your nerve.", Accent: draw.Hex(0x5fd4ff),
	Open: open, Settings: group.Section, Diorama: newDiorama, Best: summary,
	Shows:    draw.Turf | draw.FlatFigures | draw.Particles | draw.DayAndNight | draw.LevelStage,
	Controls: []games.Control{{Action: "Aim", Desk: "Mouse", Pad: "Either stick"}, {Action: "Fine height", Desk: "Wheel"}, {Action: "Choose a shot", Desk: "1 to 4"}},
}

// sheet is a menu of the game's own that holds the match up.
type sheet uint8

const (
	noSheet sheet = iota
	modesSheet
	nationsSheet
	bracketSheet
)

var sheetNames = [...]string{"", "modes", "nations", "bracket"}

type scene struct {
	games.Start
	match   *match
	matches int64 // begun so far; each has the next seed
	sheet   sheet
	asking  bool // whether to give up a tournament
	// nations is who is playing, in a tournament, and round is which of its rounds.
	nations [2]*nation
	round   int
	record  record
	toBeat  int // the best streak as the match began
	ears    ears
	view    *view // made by the first Draw
	pilot   pilot
}

func open(start games.Start) games.Scene {
	s := &scene{Start: start, record: readRecord(start.Scores), ears: ears{Mixer: start.Sound}}
	s.ears.trim(s.options())
	s.begin()
	return s
}

func (s *scene) options() *options { return group.Of(&s.Settings.Settings) }

// begin sets up a match in the chosen mode. A tournament first shows its draw, or asks for a nation.
func (s *scene) begin() {
	s.playOut()
	d, c := s.options().Design, s.record.Cup
	s.sheet, s.nations, s.toBeat = noSheet, [2]*nation{}, s.record.Best
	var past history
	if m := s.match; m != nil && (m.winner() != undecided || m.Mode == tournament) {
		past.habits = m.habits // only giving a match up is a fresh start
	}
	s.match = newMatch(d, s.Seed+s.matches, past)
	switch {
	case d.Mode != tournament:
	case c == nil:
		s.sheet = nationsSheet
	case c.next() == nil:
		s.sheet = bracketSheet
	default:
		s.sheet, s.round, s.nations = bracketSheet, len(c.Rounds)-1, [2]*nation{nationOf(c.Nation), c.rival()}
		past.kicks = c.Kicks
		past.edge = 0.15*float64(s.round) + 0.6*(c.rival().Strength-0.9)
		s.match = newMatch(d, c.Seed+int64(s.round), past)
	}
}

// Restart starts the next match. A tie of a tournament cannot be taken back, so that goes on from its next kick.
func (s *scene) Restart() {
	s.matches++
	s.begin()
}

func (s *scene) save() { scores.Write(s.Scores, name, s.record) }

// follow takes on new rules if the match has not begun, and a new mode at any time once the edit panel has closed.
func (s *scene) follow() {
	m, d := s.match, s.options().Design
	if m.design != d && (!m.begun() || m.Mode != d.Mode && !s.Shell.Editing()) {
		s.begin()
	}
	s.match.replays = s.options().Replays
}

var styleKeys = [kick.Styles]input.Binding{input.Bind("1"), input.Bind("2"), input.Bind("3"), input.Bind("4")}

// looked returns the metres by which the pointer's motion moves the aim.
func (s *scene) looked(pixels [2]float64) mgl64.Vec2 {
	const metresAPixel = 0.011
	c := &s.Settings.Controls
	return mgl64.Vec2{pixels[0], pixels[1] * (2*ease.If[float64](c.InvertY) - 1)}.Mul(metresAPixel * c.Sensitivity)
}

func (s *scene) control(in *input.State) control {
	const pixelsATick, metresANotch = 5.5, 0.05
	k, push := &s.options().Keys, in.Look
	for a, ways := range [2][2]input.Binding{{k.Left, k.Right}, {k.Up, k.Down}} {
		tilt := in.Sticks[input.LeftX+input.Axis(a)] + in.Sticks[input.RightX+input.Axis(a)]
		push[a] += pixelsATick * (1 + 1.6*ease.If[float64](s.match.keeping())) * (1.4*tilt*max(tilt, -tilt) + ease.If[float64](in.Held(ways[1])) - ease.If[float64](in.Held(ways[0])))
	}
	for style, keys := range styleKeys {
		if in.Pressed(keys) && s.match.phase <= charging {
			s.match.style = kick.Style(style)
		}
	}
	return control{s.looked(push).Add(mgl64.Vec2{0, metresANotch * in.Scroll[1]}), in.Pressed(k.Shoot), in.Down(k.Shoot), in.Pressed(k.Style)}
}

func (s *scene) Tick(in *input.State) {
	if s.sheet == noSheet && in.Pressed(s.options().Keys.Modes) {
		s.sheet = modesSheet
	}
	s.follow()
	if s.sheet != noSheet {
		s.Rest()
		return
	}
	m := s.match
	m.tick(s.control(in))
	if m.judged {
		s.note()
	}
	s.pass(false)
}

// playOut finishes a kick that is under way as the player leaves it, with no more help from them, so that it cannot be taken again.
func (s *scene) playOut() {
	for m := s.match; m != nil && m.phase == playing; {
		m.tick(control{})
		if m.judged {
			s.note()
		}
	}
}

// note enters a kick in the record at once, so that leaving cannot undo it.
func (s *scene) note() {
	m, r := s.match, &s.record
	if m.side == 0 && m.Mode != versus {
		r.Streak = (r.Streak + 1) * int(ease.If[float64](m.kick.Verdict == kick.Goal))
		r.Best = max(r.Best, r.Streak)
	}
	if m.winner() == 0 && m.Mode != versus {
		r.Wins++
	}
	if c := r.Cup; s.nations[0] != nil {
		c.Kicks = m.kicks
		if m.winner() != undecided {
			c.finish(m.kicks)
		}
		if c.champion() == c.Nation {
			r.Cups++
		}
	}
	s.save()
}

func (s *scene) Rest() {
	s.follow()
	s.match.rest()
	s.pass(true)
}

// pass moves on what is not rules.
func (s *scene) pass(resting bool) {
	s.ears.tick(s.match, s.options(), resting, s.sheet != noSheet)
	if s.view != nil {
		s.view.tick(s.show(), resting)
	}
}

// show returns what the view needs.
func (s *scene) show() show {
	return show{s.match, s.options().Outfit, s.nations, s.sheet != noSheet, s.Shell.Editing(), s.lifting()}
}

// lifting reports whether the player has just won the cup.
func (s *scene) lifting() bool {
	return s.nations[0] != nil && s.round == len(roundNames)-1 && s.match.winner() == 0
}

func (s *scene) Draw(f *draw.Frame, m games.Moment) {
	if s.view == nil {
		s.view = newView(&s.Settings.Settings, s.show())
	}
	s.view.draw(f, m, s.match.moved(s.looked(m.Look)))
}

func (s *scene) Status() games.Status {
	return games.Status{Capture: s.sheet == noSheet && s.match.phase != ended}
}

func (s *scene) State() (uint64, json.RawMessage) {
	m, result, round := *s.match, "", ""
	m.rest()
	m.phase = s.match.phase
	m.ticks = s.match.ticks
	m.power = s.match.power
	if w := m.winner(); w != undecided {
		result = [2]string{"won", "lost"}[w]
	}
	if s.nations[0] != nil {
		round = roundNames[s.round]
	}
	shown := m.kicks[int(ease.If[float64](m.Mode == inGoal))]
	return games.Digest(struct {
		match
		sheet sheet
	}{m, s.sheet}, struct {
		Goals    int        `json:"goals"`
		Attempts int        `json:"attempts"`
		Result   string     `json:"result"`
		Kicks    [2]marks   `json:"kicks"`
		Verdict  string     `json:"verdict"`
		Mode     string     `json:"mode"`
		Phase    string     `json:"phase"`
		Sheet    string     `json:"sheet"`
		Round    string     `json:"round"`
		Aim      mgl64.Vec2 `json:"aim"`
		Power    float64    `json:"power"`
	}{shown.goals(), len(shown), result, m.kicks, m.kick.Verdict.String(), m.Mode, phaseNames[m.phase], sheetNames[s.sheet], round, m.aim, m.power})
}

func (s *scene) Close() { s.playOut() }
