// Package planet is Planet Demolish: one world, seven weapons, and nothing to win.
package planet

import (
	"encoding/json"
	"fmt"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

const name = "planet"

// Game is Planet Demolish.
var Game = &games.Game{
	Name: name, Title: "Planet Demolish", Blurb: "Drill it, crater it, cut it in two.", Accent: draw.Hex(0xff8a4c),
	Open: open, Settings: group.Section, Diorama: newDiorama, Best: summary,
	Shows:      draw.Planets | draw.Particles,
	OwnButtons: true, LiveEdit: true, Frugal: settings.Choices{"planet.detail": "64"},
	Controls: []games.Control{
		{Action: "Aim, and fire", Desk: "Click", Pad: "Left stick"}, {Action: "Orbit", Desk: "Drag", Pad: "Right stick"}, {Action: "Zoom", Desk: "Wheel"},
	},
}

// pace is how fast time runs.
type pace uint8

const (
	frozen pace = iota
	slow
	normal
)

var paceNames = [...]string{"frozen", "slow", "normal"}

// slowTicks is how many ticks of slow motion make one of the planet's, whose physics is thus the same at any pace.
const slowTicks = 4

// table is the rules' state, but for the planet.
type table struct {
	orbit  orbit
	hand   hand
	pace   pace
	since  int  // ticks of slow motion since the planet's last
	asking bool // whether to reset
}

type scene struct {
	games.Start
	table
	space  *sim.Space
	forge  forge
	record record
	hud    hud
	ears   ears
	view   *view // made by the first Draw
	demo   int   // ticks
}

func open(start games.Start) games.Scene {
	s := &scene{Start: start, record: scores.Read[record](start.Scores, name), ears: ears{Mixer: start.Sound}}
	d := s.options().Design
	s.table, s.space = newTable(), sim.New(sim.Build(d.Shape, s.Seed, nil), d, s.Seed)
	return s
}

func newTable() table { return table{orbit: newOrbit(), pace: normal} }

func (s *scene) options() *options { return group.Of(&s.Settings.Settings) }

// Restart puts the camera and the weapons back too.
func (s *scene) Restart() {
	s.table = newTable()
	s.reset()
}

// reset makes the planet whole again.
func (s *scene) reset() { s.renew(s.space.Globe, s.space.Shape) }

// renew starts on a planet that was built to a shape.
func (s *scene) renew(g *globe.Globe, shape sim.Shape) {
	s.note()
	d := s.options().Design
	d.Shape = shape
	s.space = sim.New(g, d, s.Seed)
	s.hand.pulled = false
	s.ears.Play(renewal, s.ears.at(nil, 0))
}

// askReset confirms first if there is much to lose.
func (s *scene) askReset() {
	const much = 0.05
	s.asking = s.space.Gone() > much
	if !s.asking {
		s.reset()
	}
}

// follow takes on the settings. A new shape waits until its slider has been let go.
func (s *scene) follow(dragging bool) {
	d := s.options().Design
	if g := s.forge.tick(s.space, d.Shape, s.Seed, dragging); g != nil {
		s.renew(g, d.Shape)
	}
	s.space.Tune(d)
}

func (s *scene) Tick(in *input.State) {
	if s.asking {
		s.Rest()
		return
	}
	s.follow(in.Down(leftButton))
	trigger, stepped := s.steer(in), false
	if s.pace == slow {
		s.since++
	}
	if s.pace == normal || s.since >= slowTicks {
		s.space.Tick(&trigger)
		s.since = 0
		s.hand.pulled = false
		stepped = true
	}
	s.ears.tick(s, stepped)
	if s.view != nil {
		s.view.tick(s.space, stepped, false)
	}
}

func (s *scene) Rest() {
	s.follow(false)
	s.hand.letGo()
	s.orbit.before = s.orbit.pose
	s.ears.rest()
	if s.view != nil {
		s.view.tick(s.space, false, true)
	}
}

func (s *scene) Draw(f *draw.Frame, m games.Moment) {
	if s.view == nil {
		s.view = newView(&s.Settings.Settings)
	}
	// How far the picture is from the planet's tick before last to its last.
	blend, later := 1.0, m.Blend
	if s.view.resting || s.pace == frozen {
		later = 1
	}
	if s.pace != normal || s.since > 0 {
		blend = min((float64(s.since)+later)/slowTicks, 1)
	} else if !m.Still {
		blend = later
	}
	s.view.forging = s.forge.busy()
	f.Camera = s.orbit.before.blend(&s.orbit.pose, m.Blend).camera(float64(f.Canvas.Width / f.Canvas.Height))
	s.view.draw(f, s.space, blend, m)
}

func (s *scene) Status() games.Status { return games.Status{} }

func (s *scene) Describe() []string {
	return []string{fmt.Sprintf("%d pieces, %d debris, %.1f%% gone", len(s.space.Pieces), len(s.space.Debris), 100*s.space.Gone())}
}

func (s *scene) State() (uint64, json.RawMessage) {
	t := s.table
	t.orbit.before = pose{}
	t.hand = hand{weapon: t.hand.weapon}
	return games.Digest(struct {
		table
		space uint64
	}{t, s.space.Sum()}, struct {
		Mass   sim.Mass   `json:"mass"`
		Pieces int        `json:"pieces"`
		Shards int        `json:"shards"`
		Weapon string     `json:"weapon"`
		Pace   string     `json:"pace"`
		Look   [2]float64 `json:"look"`
	}{s.space.Mass(), len(s.space.Pieces), len(s.space.Debris), arms[s.hand.weapon].name, paceNames[s.pace], s.orbit.degrees()})
}

func (s *scene) Close() { s.note() }
