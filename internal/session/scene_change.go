package session

import (
	"slices"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// WipeTicks is how long a change of scene takes to cover the picture, and again to uncover it.
const WipeTicks = 14

// seedsPerVisit is how far apart the seeds of one visit to a game and the next lie.
const seedsPerVisit = 1000

// wipe is the transition that hides a change of scene.
type wipe struct {
	// next is nil once the scene has changed.
	next *games.Game
	// ticks runs up to WipeTicks as the picture is covered, and on to twice that as it is uncovered. It is 0 at rest.
	ticks int
}

// Leaving reports whether the scene is about to change.
func (s *Session) Leaving() bool { return s.wipe.next != nil }

// LeaveFor starts the wipe to another scene. A wipe that is still uncovering the picture turns round.
func (s *Session) LeaveFor(next *games.Game) {
	s.wipe.next = next
	if s.wipe.ticks > WipeTicks {
		s.wipe.ticks = 2*WipeTicks - s.wipe.ticks
	}
}

// SwitchTo changes the scene at once.
func (s *Session) SwitchTo(next *games.Game) {
	s.Scene.Close()
	s.enter(next)
}

func (s *Session) advanceWipe() {
	if s.Leaving() && s.wipe.ticks == WipeTicks {
		s.SwitchTo(s.wipe.next)
		return
	}
	if s.Leaving() || s.wipe.ticks > 0 {
		s.wipe.ticks = (s.wipe.ticks + 1) % (2 * WipeTicks)
	}
}

func (s *Session) enter(game *games.Game) {
	s.Sound.Loop(audio.Music, nil)
	s.Sound.Loop(audio.Ambience, nil)
	s.Sound.SetSceneVolumes(1, 1, 1)
	s.wipe.next = nil
	s.Game = game
	s.Scene = s.Kept[game]
	if s.Scene == nil {
		s.Scene = s.openScene(game)
	}
	if isListed(game) {
		s.visits[game]++
		if _, playedInRounds := s.Scene.(games.Restarter); !playedInRounds {
			s.Kept[game] = s.Scene
		}
	}
	s.UI.Reset()
	s.UI.Accent = game.Accent
	s.Menus.SetScene(game, s.Scene)
}

// isListed is false for a file in the viewer, which is forgotten on leaving.
func isListed(game *games.Game) bool { return slices.Contains(Scenes, game) }

func (s *Session) openScene(game *games.Game) games.Scene {
	start := s.start
	start.FromAnotherScene = len(s.visits) > 0
	start.Seed += seedsPerVisit * s.visits[game]
	// The command line's --look is for the viewer if the run begins there, and for the games otherwise.
	if !isListed(game) {
		if start.FromAnotherScene {
			start.Look = nil
		} else {
			s.start.Look = nil
		}
	}
	return game.Open(start)
}

func (s *Session) drawWipe(canvas *draw.Canvas, moment games.Moment) {
	if s.wipe.ticks == 0 || moment.Still {
		return
	}
	ticks := float32(s.wipe.ticks)
	// The picture stays covered for the whole of the tick in which the scene changes.
	if s.wipe.ticks != WipeTicks {
		ticks += float32(moment.Blend)
	}
	ui.Wipe(canvas, ticks/WipeTicks, s.Game.Accent, s.Settings.Interface.ReduceMotion)
}
