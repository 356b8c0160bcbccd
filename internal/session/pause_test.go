package session_test

import (
	"math"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/internal/session"
	"voxelcade/internal/session/sessiontest"
)

// ticksIntoPlay is, for each game of rounds, how many ticks of its demo leave it with something in motion.
var ticksIntoPlay = map[string]int{"hopper": 100, "tictactoe": 35, "planet": 90, "penalty": 170}

var smallPlanet = settings.Choices{"planet.detail": "32"}

// midPlay returns a game part of the way through its demo.
func midPlay(t *testing.T, scene string) sessiontest.Player {
	player := sessiontest.Begin(t, scene, 1, smallPlanet)
	player.PlayDemo(ticksIntoPlay[scene])
	return player
}

// clickCorner clicks where no menu has a widget.
func clickCorner(player sessiontest.Player) { player.Click(5, 715) }

// clickButton reports whether there was a button of that name to click.
func clickButton(player sessiontest.Player, name string) bool {
	button, found := player.UI.Locate(ui.ID{Name: name})
	middle := button.Middle()
	player.Click(float64(middle[0]), float64(middle[1]))
	return found
}

func TestTenPausedSecondsChangeNothing(t *testing.T) {
	for _, game := range session.Arcade {
		paused := sessiontest.Begin(t, game.Name, 1, nil)
		straight := sessiontest.Begin(t, game.Name, 1, nil)
		straight.Tap("space")
		before := paused.Tap("space")

		paused.Tap("escape w a mouse-right")
		during := paused.Wait(10 * games.TickRate)
		if during.Hash != before.Hash || !during.Paused || paused.CapturesPointer() {
			t.Errorf("%s went from %+v to %+v", game.Name, before, during)
		}

		// The click that resumes does nothing else.
		clickCorner(paused)
		got := paused.Wait(30)
		want := straight.Wait(30)
		if got.Hash != want.Hash || got.Paused {
			t.Errorf("%s: %+v, want %+v", game.Name, got, want)
		}
	}
}

func TestTenSecondsPausedInTheThickOfPlayChangeNothing(t *testing.T) {
	const toPauseMenu, toEditMode = "escape", "escape down down down enter"
	for scene := range ticksIntoPlay {
		for _, keys := range []string{toPauseMenu, toEditMode} {
			paused := midPlay(t, scene)
			straight := midPlay(t, scene)
			before := paused.Facts()

			paused.Tap(keys)
			during := paused.Wait(10 * games.TickRate)
			if during.Hash != before.Hash || !during.Paused {
				t.Errorf("%s went from %+v to %+v", scene, before, during)
			}

			for paused.Menus.Open() {
				paused.Tap("escape")
			}
			got := paused.Wait(120)
			want := straight.Wait(120)
			if got.Hash != want.Hash || got.Hash == before.Hash {
				t.Errorf("%s went on from %s to %+v, want %+v", scene, before.Hash, got, want)
			}
		}
	}
}

func TestEveryGameThatLeavesThePointerFreeHasAPauseButton(t *testing.T) {
	cases := []struct{ scene, keys, button string }{
		{scene: "hopper", button: "pause"},
		{scene: "tictactoe", keys: "enter", button: "Pause (Esc)"},
		{scene: "planet", button: "pause"},
	}
	for _, c := range cases {
		player := sessiontest.Begin(t, c.scene, 1, smallPlanet)
		player.Tap(c.keys)
		player.Wait(2)
		found := clickButton(player, c.button)
		if !found || !player.Facts().Paused || player.Menus.Editing() {
			t.Errorf("%s: the button is there: %t, and a click led to %+v", c.scene, found, player.Facts())
		}
	}
}

func TestAKeyIsNeverLeftDownByAMenuOrByLosingFocus(t *testing.T) {
	forward := input.Named("w")
	interruptions := map[string][]input.Event{
		"losing focus": {{Kind: input.Focus, X: 0}, {Kind: input.Focus, X: 1}},
		"a menu":       {{Kind: input.Press, Key: input.Pause[0]}, {Kind: input.Release, Key: forward}},
	}
	for name, events := range interruptions {
		player := sessiontest.Begin(t, "sandbox", 1, nil)
		player.Queue.Add(input.Event{Kind: input.Press, Key: forward})
		player.Step()
		for _, event := range events {
			player.Queue.Add(event)
			player.Step()
		}
		start := player.Facts()

		// This press resumes, and is not a jump.
		player.Queue.Add(input.Event{Kind: input.Press, Key: input.Named("space")})
		end := player.Wait(15)
		jumped := end.Position[1] != start.Position[1]
		walked := math.Abs(end.Position[0]-start.Position[0]) > 0.3
		if !start.Paused || end.Paused || jumped || walked {
			t.Errorf("after %s, it went from %+v to %+v", name, start, end)
		}
	}
}
