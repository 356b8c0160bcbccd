package session

import (
	"slices"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/link"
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
	// visit is the one on which the player is to be a guest in next, or nil.
	visit link.Visit
	// ticks runs up to WipeTicks as the picture is covered, and on to twice that as it is uncovered. It is 0 at rest.
	ticks int
}

// Leaving reports whether the scene is about to change.
func (s *Session) Leaving() bool { return s.wipe.next != nil }

// LeaveFor starts the wipe to another scene. A wipe that is still uncovering the picture turns round.
func (s *Session) LeaveFor(next *games.Game) {
	s.dropPendingVisit()
	s.wipe.next = next
	if s.wipe.ticks > WipeTicks {
		s.wipe.ticks = 2*WipeTicks - s.wipe.ticks
	}
}

// SwitchTo changes the scene at once.
func (s *Session) SwitchTo(next *games.Game) {
	s.dropPendingVisit()
	s.Scene.Close()
	s.enter(next)
}

// dropPendingVisit ends a visit whose scene will not be opened after all.
func (s *Session) dropPendingVisit() {
	if s.wipe.visit != nil {
		s.wipe.visit.Close()
		s.wipe.visit = nil
	}
}

func (s *Session) advanceWipe() {
	if s.Leaving() && s.wipe.ticks == WipeTicks {
		s.finishLeaving()
		return
	}
	if s.Leaving() || s.wipe.ticks > 0 {
		s.wipe.ticks = (s.wipe.ticks + 1) % (2 * WipeTicks)
	}
}

func (s *Session) finishLeaving() {
	visit := s.wipe.visit
	if visit == nil {
		s.SwitchTo(s.wipe.next)
		return
	}
	s.wipe.visit = nil
	s.Scene.Close()
	s.enterAsGuest(s.wipe.next, visit)
}

// enterAsGuest opens a scene that is never kept, so the player's own game of that kind stays as it was left.
func (s *Session) enterAsGuest(game *games.Game, visit link.Visit) {
	s.prepareFor(game)
	s.Scene = game.Join(s.guestStart(), visit)
	s.showScene()
}

func (s *Session) prepareFor(game *games.Game) {
	s.Sound.Loop(audio.Music, nil)
	s.Sound.Loop(audio.Ambience, nil)
	s.Sound.SetSceneVolumes(1, 1, 1)
	s.wipe.next = nil
	s.Game = game
}

func (s *Session) enter(game *games.Game) {
	s.prepareFor(game)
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
	s.showScene()
}

func (s *Session) showScene() {
	s.UI.Reset()
	s.UI.Accent = s.Game.Accent
	s.Menus.SetScene(s.Game, s.Scene)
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
