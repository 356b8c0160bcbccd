// Package sandbox is Wilds: walking, digging and building in the endless world.
package sandbox

import (
	"encoding/json"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/assets"
	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/ui"
	"voxelcade/physics"
	"voxelcade/render/draw"
)

const name, title = "sandbox", "Wilds"

var green = draw.Hex(0x8fdc6a)

// Game is Wilds.
var Game = &games.Game{
	Name: name, Title: title, Blurb: "Walk, dig and build in an endless world.", Accent: green, Demanding: true,
	Open: open, Settings: group.Section, Controls: fixedControls, Diorama: newDiorama, Best: best,
}

// record is the page of scores.
type record struct {
	Furthest int64 `json:"furthest"` // metres from a starting point, on foot
}

func best(book *scores.Book) string {
	if far := scores.Read[record](book, name).Furthest; far > 0 {
		return fmt.Sprintf("Furthest from home: %d m", far)
	}
	return "Not explored yet"
}

type scene struct {
	rules    *rules
	view     *view // made by the first Draw of each visit
	ears     ears
	start    games.Start
	home     mgl64.Vec3
	furthest float64
}

func open(start games.Start) games.Scene {
	r := newRules(assets.Endless(), start)
	return &scene{rules: r, start: start, ears: ears{Mixer: start.Sound}, home: r.player.Feet}
}

func (s *scene) Tick(in *input.State) {
	r := s.rules
	r.tick(in)
	s.ears.tick(r)
	if away := r.player.Feet.Sub(s.home); !r.creative {
		s.furthest = max(s.furthest, math.Hypot(away[0], away[2]))
	}
	if s.view != nil {
		s.view.tick(false)
	} else {
		r.world.Changes() // nothing is meshed yet, so nothing is out of date
	}
}

func (s *scene) Rest() {
	if s.view != nil {
		s.view.tick(true)
	}
}

func (s *scene) Menu(u *ui.Context) {
	if s.view != nil {
		s.view.drawHint(u)
	}
}

func (s *scene) Draw(f *draw.Frame, m games.Moment) {
	if s.view == nil {
		s.view = newView(s.rules)
	}
	s.view.draw(f, m)
}

func (s *scene) Status() games.Status {
	status := games.Status{Capture: true}
	if s.view != nil {
		status.Loading, status.Stream = !s.view.stream.Settled(), s.view.stream.Stats()
	}
	return status
}

func (s *scene) Describe() []string {
	p, at, hour := &s.rules.player, physics.BlockAt(s.rules.player.Feet), s.rules.hour(0)
	return []string{
		fmt.Sprintf("at %.1f,%.1f,%.1f  look %.0f,%.0f", p.Feet[0], p.Feet[1], p.Feet[2], p.Yaw*180/math.Pi, p.Pitch*180/math.Pi),
		fmt.Sprintf("seed %d  %s  %02d:%02d", s.start.Seed, s.rules.world.Land().Biome(at.X, at.Z), int(hour), int(hour*60)%60),
	}
}

func (s *scene) State() (uint64, json.RawMessage) {
	r := s.rules
	facts := struct {
		Position  [3]float64     `json:"position"`
		Look      [2]float64     `json:"look"`
		Health    int16          `json:"health"`
		Inventory map[string]int `json:"inventory"`
		Creatures int            `json:"creatures"` // the world has none
	}{r.player.Feet, [2]float64{r.player.Yaw * 180 / math.Pi, r.player.Pitch * 180 / math.Pi}, r.player.Health, map[string]int{}, 0}
	for _, stack := range r.pack.stacks {
		if stack.Count > 0 {
			facts.Inventory[r.content.Palette.Block(stack.Material).Name] = int(stack.Count)
		}
	}
	return games.Digest(struct {
		player            player
		pack              pack
		seed, ticks, wait int64
		edits             uint64
		hour              float64
	}{r.player, r.pack, s.start.Seed, r.ticks, int64(r.wait), r.world.Hash(), r.firstHour}, facts)
}

func (s *scene) Close() {
	if s.view != nil {
		s.view.stream.Close()
		s.view = nil
	}
	if far := int64(s.furthest); far > scores.Read[record](s.start.Scores, name).Furthest {
		scores.Write(s.start.Scores, name, record{far})
	}
}

// Demo stands, and turns once round in ten seconds.
func (s *scene) Demo(q *input.Queue) {
	q.Add(input.Event{Kind: input.Look, X: 2 * math.Pi / (10 * games.TickRate) / radiansPerPixel})
}
