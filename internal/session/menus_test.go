package session_test

import (
	"maps"
	"strings"
	"testing"

	"voxelcade/games/kit/settings"
	"voxelcade/internal/session"
	"voxelcade/internal/session/sessiontest"
)

func TestEachOfTwentyInstantTapsHopsOnceAtTenFramesASecond(t *testing.T) {
	player := sessiontest.Begin(t, "hopper", 1, settings.Choices{"hopper.grass": "100", "hopper.hop_time": "0.1"})
	hopKeys := []string{"w", "mouse-left", "pad-a"}
	for i := range 20 {
		player.Tap(hopKeys[i%len(hopKeys)])
		player.Wait(5)
	}
	if facts := player.Wait(30); facts.Score != 20 {
		t.Errorf("%+v", facts)
	}
}

func TestARestartEqualsAFreshStartOnTheNextSeed(t *testing.T) {
	wild := settings.Choices{"hopper.mode": "wild"}
	restarts := map[string]func(sessiontest.Player){
		"a key":          func(player sessiontest.Player) { player.Tap("enter") },
		"a click":        clickCorner,
		"the pause menu": func(player sessiontest.Player) { player.Tap("escape down enter") },
	}
	for name, restart := range restarts {
		player := sessiontest.Begin(t, "hopper", 1, wild)
		for !player.Facts().Over {
			player.Tap("w")
		}
		if facts := player.Tap(strings.Repeat("enter mouse-left ", 12)); !facts.Over {
			t.Error("input was taken within 0.4 s of a death")
		}
		restart(player)
		got := player.Wait(20)

		// The tick of a restart may be the new round's first.
		fresh := sessiontest.Begin(t, "hopper", 2, wild)
		want := fresh.Wait(20)
		wantATickLater := fresh.Wait(1)
		if got.Hash != want.Hash && got.Hash != wantATickLater.Hash {
			t.Errorf("after %s: %+v, want %+v", name, got, want)
		}
	}
}

func TestARestartInTheThickOfPlayEqualsAFreshStart(t *testing.T) {
	cases := []struct {
		scene           string
		secondRoundSeed int64
		toSameOpponent  string
	}{
		{scene: "hopper", secondRoundSeed: 2},
		{scene: "tictactoe", secondRoundSeed: 2, toSameOpponent: "down enter up enter"},
		{scene: "planet", secondRoundSeed: 1},
		{scene: "penalty", secondRoundSeed: 2},
	}
	for _, c := range cases {
		restarted := midPlay(t, c.scene)
		restarted.Wait(40)
		restarted.Tap("escape down enter")
		fresh := sessiontest.Begin(t, c.scene, c.secondRoundSeed, smallPlanet)
		fresh.Tap(c.toSameOpponent)
		for _, keys := range []string{"", "5 space enter"} {
			restarted.Tap(keys)
			fresh.Tap(keys)
			got := restarted.Wait(90)
			want := fresh.Wait(90)
			if got.Hash != want.Hash || got.Paused {
				t.Errorf("after %q: %s, want %s", keys, restarted.State(), fresh.State())
			}
		}
	}
}

func TestEveryGameIsReachedFromTheHubAndLeadsBack(t *testing.T) {
	player := sessiontest.Begin(t, "hub", 1, nil)
	for i, game := range session.Arcade {
		if i > 0 {
			player.Tap("pad-right")
		}
		player.Tap("pad-a")
		entered := player.Wait(2 * session.WipeTicks)
		if game.Name == "sandbox" {
			// Wilds first offers a new world.
			player.Tap("pad-a")
			player.Wait(3 * session.WipeTicks)
		}
		left := player.Tap("pad-start" + strings.Repeat(" pad-down", 6) + " pad-a")
		back := player.Wait(2 * session.WipeTicks)
		if entered.Scene != game.Name || back.Scene != "hub" || back.Paused {
			t.Fatalf("%+v, then %+v", entered, back)
		}
		if game.Name == "sandbox" {
			expectWildsAsLeft(t, player, left)
		}
	}
	player.Tap("escape escape")
	if player.WantsQuit {
		t.Error("it quit when told to stay")
	}
	player.Tap("escape enter")
	if !player.WantsQuit {
		t.Error("it did not quit")
	}
}

// expectWildsAsLeft goes from the hub into the last world, and back again.
func expectWildsAsLeft(t *testing.T, player sessiontest.Player, left sessiontest.Facts) {
	t.Helper()
	player.Tap("enter")
	player.Wait(3 * session.WipeTicks)
	player.Tap("enter")
	returned := player.Wait(session.WipeTicks)
	if len(left.Position) == 0 || returned.Hash != left.Hash {
		t.Errorf("it was %+v, and is %+v", left, returned)
	}
	player.Tap("escape" + strings.Repeat(" down", 6) + " enter")
	player.Wait(3 * session.WipeTicks)
}

func TestEditModeSavesCancelsAndResets(t *testing.T) {
	const widen = "tab down down right "
	const toButtons = "down down down down down "
	wider := settings.Changes{"hopper.width": "8"}
	cases := []struct {
		keys string
		want settings.Changes
	}{
		{widen + toButtons + "enter", wider},
		{widen + toButtons + "left enter", nil},
		{widen + toButtons + "left left enter right right enter", nil},
		{widen + "escape enter", wider},
		{widen + "tab right enter", nil},
		{widen + "escape escape tab enter", wider},
		{"m", settings.Changes{"hopper.mode": "wild"}},
	}
	for _, c := range cases {
		player := sessiontest.Begin(t, "hopper", 1, nil)
		facts := player.Tap(c.keys)
		kept := player.Settings.Since(nil)
		saved := player.Settings.TakeUnsaved()
		if !maps.Equal(kept, c.want) || !maps.Equal(saved, c.want) || facts.Paused {
			t.Errorf("%s: kept %v and saved %v in %+v", c.keys, kept, saved, facts)
		}
		if later := player.Wait(20); later.Score > 0 {
			t.Errorf("%s: a key reached the game", c.keys)
		}
	}
}

func TestARebindingTakesEffectAndSwapsWithItsRival(t *testing.T) {
	const toFirstKey = "escape down down enter down down down "
	const forward = "hopper.keys.forward"
	cases := map[string]settings.Changes{
		"down left left enter a": {
			forward:            "a w space pad-a pad-up pad-stick-up",
			"hopper.keys.left": "left up pad-left pad-stick-left",
		},
		"down left left enter pad-x tab p": {
			forward:                    "p w space pad-a pad-up pad-stick-up",
			"controls.keys.screenshot": "f2",
		},
		"right down left left enter q pad-b":  {forward: "up w space pad-b pad-up pad-stick-up"},
		"down left left enter backspace":      {forward: "w space pad-a pad-up pad-stick-up"},
		"down enter escape left enter delete": {forward: "w space pad-a pad-up pad-stick-up"},
	}
	for keys, want := range cases {
		player := sessiontest.Begin(t, "hopper", 1, nil)
		player.Tap(toFirstKey + keys + " escape enter escape")
		if got := player.Settings.TakeUnsaved(); !maps.Equal(got, want) || player.WantsScreenshot {
			t.Errorf("%s: %v", keys, got)
		}
		firstKey, _, _ := strings.Cut(want[forward], " ")
		player.Tap(firstKey)
		if facts := player.Wait(20); facts.Score != 1 {
			t.Errorf("%s: %s does not hop", keys, firstKey)
		}
	}
}
