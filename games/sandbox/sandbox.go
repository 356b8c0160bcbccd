// Package sandbox is Wilds: walking, digging and building in the endless world.
package sandbox

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"math"

	"voxelcade/assets"
	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/physics"
	"voxelcade/render/draw"
)

type scene struct {
	rules *rules
	view  *view // made by the first Draw
	start games.Start
}

// New returns the scene in a fresh world.
func New(start games.Start) games.Scene {
	return &scene{rules: newRules(assets.Endless(), start), start: start}
}

func (s *scene) Tick(in *input.State) {
	s.rules.tick(in)
	if s.view != nil {
		s.view.tick()
	} else {
		s.rules.world.Changes() // nothing is meshed yet, so nothing is out of date
	}
}

func (s *scene) Draw(f *draw.Frame, m games.Moment) {
	if s.view == nil {
		s.view = newView(s.rules, s.start.Settings)
	}
	s.view.draw(f, m)
}

func (s *scene) Status() games.Status {
	status := games.Status{Capture: !s.rules.paused}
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
	digest := fnv.New64a()
	must(binary.Write(digest, binary.LittleEndian, struct {
		Player                  player
		Seed, Ticks, Wait, Slot int64
		Edits                   uint64
		Hour                    float64
		Paused, Creative, Armed bool
	}{r.player, s.start.Seed, r.ticks, int64(r.wait), int64(r.pack.selected), r.world.Hash(), r.firstHour, r.paused, r.creative, r.armed}))
	must(binary.Write(digest, binary.LittleEndian, r.pack.stacks))
	encoded, err := json.Marshal(facts)
	must(err)
	return digest.Sum64(), encoded
}

// must is for errors that only a mistake in this package can cause.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

func (s *scene) Close() {
	if s.view != nil {
		s.view.stream.Close()
	}
}

// Demo is the input of the benchmark: the player stands, and turns once round in ten seconds.
func Demo(int64) input.Event {
	return input.Event{Kind: input.Look, X: 2 * math.Pi / (10 * games.TickRate) / radiansPerPixel}
}
