package app

import (
	"slices"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// wipeTicks is how long the picture takes to be covered, and again to be uncovered.
const wipeTicks = 14

// visitSeeds is how far apart the seeds of one visit to a game and the next lie.
const visitSeeds = 1000

// visits is the scene in play, and the way from it to the next.
type visits struct {
	game  *games.Game
	scene games.Scene
	start games.Start

	kept  map[*games.Game]games.Scene // to come back to as they were
	count map[*games.Game]int64
	next  *games.Game
	wipe  int // ticks into the wipe, or 0
}

func (v *visits) leaving() bool { return v.next != nil }

// Visit starts the wipe to a scene that the program itself names.
func (v *visits) Visit(name string) {
	next, err := findScene(name)
	if err != nil {
		panic(err)
	}
	v.leaveFor(next)
}

func (v *visits) leaveFor(next *games.Game) {
	v.next = next
	if v.wipe > wipeTicks { // the last wipe turns round
		v.wipe = 2*wipeTicks - v.wipe
	}
}

// travel moves the wipe on, and changes the scene behind it.
func (s *session) travel() {
	if s.wipe == wipeTicks && s.leaving() {
		s.scene.Close()
		s.enter(s.next)
	} else if s.wipe > 0 || s.leaving() {
		s.wipe = (s.wipe + 1) % (2 * wipeTicks)
	}
}

func (s *session) enter(g *games.Game) {
	if s.kept == nil {
		s.kept, s.count = map[*games.Game]games.Scene{}, map[*games.Game]int64{}
	}
	s.sound.Loop(audio.Music, nil)
	s.sound.Loop(audio.Ambience, nil)
	s.sound.Trim(1, 1, 1)
	listed := slices.Contains(scenes, g) // a file in the viewer is not, and is forgotten on leaving
	s.game = g
	s.scene = s.kept[g]
	s.next = nil
	if s.scene == nil {
		start := s.start
		if !listed && len(s.count) > 0 {
			start.Look = nil // that was for the first scene
		} else if !listed {
			s.start.Look = nil
		}
		start.Visited = len(s.count) > 0
		start.Seed += visitSeeds * s.count[g]
		s.scene = g.Open(start)
	}
	if _, rounds := s.scene.(games.Restarter); !rounds && listed {
		s.kept[g] = s.scene
	}
	if listed {
		s.count[g]++
	}
	s.ui.Forget()
	s.ui.Accent = g.Accent
	s.menus.Serve(g, s.scene)
}

func (s *session) drawWipe(c *draw.Canvas, m games.Moment) {
	if s.wipe == 0 || m.Still {
		return
	}
	ticks := float32(s.wipe)
	if s.wipe != wipeTicks { // the scene changes in that tick, out of sight
		ticks += float32(m.Blend)
	}
	ui.Wipe(c, ticks/wipeTicks, s.game.Accent, s.settings.Interface.ReduceMotion)
}
