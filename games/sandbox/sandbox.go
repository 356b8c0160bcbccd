// Package sandbox is Wilds: gathering, crafting, building and surviving in the endless world.
package sandbox

import (
	"encoding/json"
	"fmt"
	"math"

	"voxelcade/assets"
	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/hints"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/games/sandbox/internal/screens"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/sound"
	"voxelcade/games/sandbox/internal/view"
	"voxelcade/games/sandbox/internal/worldscreen"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world/live"
)

const name = "sandbox"

// Game is Wilds.
var Game = &games.Game{
	Name: name, Title: view.Title, Blurb: "Gather, craft and survive in an endless world.", Accent: art.Good, Demanding: true, OwnButtons: true,
	Open:     func(s games.Start) games.Scene { return worldscreen.Open(s, assets.Endless().Palette, begin) },
	Settings: options.Group.Section, Diorama: view.Diorama, Best: best,
	Shows:    draw.Terrain | draw.LooseBlocks | draw.Particles | draw.DayAndNight | draw.HeldLamp,
	Controls: []games.Control{{Action: "Walk", Pad: "Left stick"}, {Action: "Look", Desk: "Mouse", Pad: "Right stick"}, {Action: "Choose a slot", Desk: "Wheel, or 1 to 9"}},
}

// record is the page of scores.
type record struct {
	Furthest int64 `json:"furthest"` // metres from where a world began, in survival
}

// Merge keeps the longer journey.
func (r record) Merge(_, after record) record { return record{max(r.Furthest, after.Furthest)} }

func best(book *scores.Book) string {
	if far := scores.Read[record](book, name).Furthest; far > 0 {
		return fmt.Sprintf("Furthest from home: %d m", far)
	}
	return "Not explored yet"
}

// scene is the game in one world.
type scene struct {
	game    *sim.Game
	view    *view.View // made by the first Draw of each visit
	screens *screens.Screens
	guide   *hints.Guide
	ears    *sound.Ears
	scores  *scores.Book

	furthest float64
	placed   bool // the command line chose where the player is, so distances set no record
}

func begin(start games.Start, w *live.World) (worldscreen.Play, error) {
	g, err := sim.Open(start, w)
	if err != nil {
		return nil, err
	}
	s := &scene{game: g, guide: hints.New(g), ears: sound.New(g, start.Sound), scores: start.Scores, placed: len(start.At) > 0 && g.Ticks > 0}
	s.screens = screens.New(g, s.guide.DrawGoal)
	return s, nil
}

func (s *scene) Tick(in *input.State) {
	g := s.game
	g.Tick(in)
	if s.view == nil || !s.view.Covered() { // a hint that nobody can see does not age
		s.guide.Tick()
	}
	s.ears.Tick()
	if away := g.Player.Feet.Sub(sim.Centre(g.Origin)); !g.Creative && !s.placed {
		s.furthest = max(s.furthest, math.Hypot(away[0], away[2]))
	}
	if s.view != nil {
		s.view.Tick(false)
	} else {
		g.World.Changes() // nothing is meshed yet, so nothing is out of date
	}
}

func (s *scene) Rest() {
	if s.view != nil {
		s.view.Tick(true)
	}
}

func (s *scene) Menu(u *ui.Context) {
	s.screens.Run(u)
	if s.view != nil && !s.view.Covered() {
		s.guide.Draw(u)
		s.view.DrawMessage(u.Canvas, float64(u.Blend()))
	}
}

func (s *scene) Draw(f *draw.Frame, m games.Moment) {
	if s.view == nil {
		s.view = view.New(s.game)
	}
	s.view.Draw(f, m)
	s.screens.Survey(m.Still)
}

func (s *scene) Status() games.Status {
	status := games.Status{Capture: s.game.Screen == sim.Playing && !s.game.Vitals.Dead()}
	if s.view != nil {
		status.Loading, status.Stream = s.view.Loading()
	}
	return status
}

func (s *scene) Describe() []string {
	g := s.game
	p := &g.Player
	at := physics.BlockAt(g.Player.Feet)
	hour := g.Hour(0)
	return []string{
		fmt.Sprintf("at %.1f,%.1f,%.1f  look %.0f,%.0f", p.Feet[0], p.Feet[1], p.Feet[2], p.Yaw*180/math.Pi, p.Pitch*180/math.Pi),
		fmt.Sprintf("seed %d  %s  %02d:%02d", g.Seed, g.World.Land().Biome(at.X, at.Z), int(hour), int(hour*60)%60),
	}
}

func (s *scene) State() (uint64, json.RawMessage) {
	g := s.game
	facts := struct {
		Position  [3]float64     `json:"position"`
		Look      [2]float64     `json:"look"`
		Health    int            `json:"health"`
		Energy    int            `json:"energy"`
		Inventory map[string]int `json:"inventory"`
		Creatures int            `json:"creatures"` // that are awake
	}{g.Player.Feet, [2]float64{g.Player.Yaw * 180 / math.Pi, g.Player.Pitch * 180 / math.Pi}, int(math.Ceil(g.Vitals.Health)), int(math.Ceil(g.Vitals.Energy)), map[string]int{}, len(g.Fauna.Creatures)}
	sim.Tally(facts.Inventory, g.Pack[:]...)
	return games.Digest(struct {
		state  sim.State
		screen sim.Screen
		chest  sim.Chest
		hands  sim.Hands
		drops  []sim.Drop
		asleep int
		fight  creatures.State
		awake  []creatures.Creature
		seed   int64
		edits  uint64
	}{g.State, g.Screen, g.Chest, g.Hands, g.Litter.Drops, g.Asleep, g.Fauna.State, g.Fauna.Creatures, g.Seed, g.World.Hash()}, facts)
}

func (s *scene) Save() { s.game.Save() }

func (s *scene) Close() {
	s.screens.Release()
	if s.view != nil {
		s.view.Close()
		s.view = nil
	}
	if far := int64(s.furthest); far > scores.Read[record](s.scores, name).Furthest {
		scores.Write(s.scores, name, record{far})
	}
}

// Demo stands, and turns once round in ten seconds.
func (s *scene) Demo(q *input.Queue) {
	q.Add(input.Event{Kind: input.Look, X: 2 * math.Pi / (10 * games.TickRate) / sim.RadiansPerPixel})
}
