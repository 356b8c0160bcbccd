package app

import (
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
)

// inPlay is, for each game of rounds, how many ticks of its demo leave it with something in motion.
var inPlay = map[string]int{"hopper": 100, "tictactoe": 35, "planet": 90, "penalty": 170}

var smallPlanet = settings.Choices{"planet.detail": "32"}

// midPlay returns a game part of the way through its demo.
func midPlay(t *testing.T, scene string) *session {
	s := begin(t, scene, 1, smallPlanet)
	for range inPlay[scene] {
		s.scene.Demo(&s.queue)
		s.step()
	}
	return s
}

func TestTenSecondsPausedInTheThickOfPlayChangeNothing(t *testing.T) {
	for scene := range inPlay {
		for _, keys := range []string{"escape", "escape down down down enter"} { // the pause menu, and edit mode over that
			paused, straight := midPlay(t, scene), midPlay(t, scene)
			before := paused.facts()
			paused.keys(keys)
			if during := paused.wait(10 * games.TickRate); during.Hash != before.Hash || !during.Paused {
				t.Errorf("%s went from %+v to %+v", scene, before, during)
			}
			for paused.menus.Open() {
				paused.keys("escape")
			}
			if got, want := paused.wait(120), straight.wait(120); got.Hash != want.Hash || got.Hash == before.Hash {
				t.Errorf("%s went on from %s to %+v, want %+v", scene, before.Hash, got, want)
			}
		}
	}
}

func TestARestartInTheThickOfPlayEqualsAFreshStart(t *testing.T) {
	for _, c := range []struct {
		scene string
		seed  int64  // of the second round
		keys  string // that lead to the same opponent
	}{{"hopper", 2, ""}, {"tictactoe", 2, "down enter up enter"}, {"planet", 1, ""}, {"penalty", 2, ""}} {
		restarted := midPlay(t, c.scene)
		fresh := begin(t, c.scene, c.seed, smallPlanet)
		restarted.wait(40)
		restarted.keys("escape down enter")
		fresh.keys(c.keys)
		for _, keys := range []string{"", "5 space enter"} {
			restarted.keys(keys)
			fresh.keys(keys)
			if got, want := restarted.wait(90), fresh.wait(90); got.Hash != want.Hash || got.Paused {
				t.Errorf("after %q: %s, want %s", keys, restarted.report(), fresh.report())
			}
		}
	}
}

func TestEveryGameThatLeavesThePointerFreeHasAPauseButton(t *testing.T) {
	for _, c := range []struct{ scene, keys, button string }{{"hopper", "", "pause"}, {"tictactoe", "enter", "Pause (Esc)"}, {"planet", "", "pause"}} {
		s := begin(t, c.scene, 1, smallPlanet)
		s.keys(c.keys)
		s.wait(2)
		r, found := s.ui.Locate(ui.ID{Name: c.button})
		if f := s.click(float64(r.Middle()[0]), float64(r.Middle()[1])); !found || !f.Paused || s.Editing() {
			t.Errorf("%s: a click in %v led to %+v", c.scene, r, f)
		}
	}
}
