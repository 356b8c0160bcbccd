package hints

import (
	"slices"
	"strings"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/solo"
	"voxelcade/games/sandbox/internal/solo/solotest"
)

func newGuide(t *testing.T, creative bool) (*Guide, *solo.Game) {
	t.Helper()
	chosen := settings.NewLive(nil, true)
	game := solotest.Open(t, games.Start{Seed: 1, Creative: creative, Settings: chosen})
	return New(game.Client, &chosen.Settings), game
}

func TestEveryHintHasItsOwnNameAPictureAndKnownKeys(t *testing.T) {
	g, _ := newGuide(t, false)
	names := map[string]bool{}
	u := ui.New(&g.Settings.Interface, audio.NewMixer())
	for _, h := range slices.Concat(goals, tips, creativeTips) {
		if _, known := contenttest.Base().FindItem(h.item); !known || names[h.name] {
			t.Errorf("%s shares its name, or shows the unknown item %q", h.name, h.item)
		}
		names[h.name] = true
		for word := range strings.SplitSeq(h.text, " ") {
			if _, keys := g.keysOf(u, word); keys == 0 && strings.ContainsAny(word, "{}") {
				t.Errorf("%s would show %s in place of a key", h.name, word)
			}
		}
	}
}

func TestATipIsGivenOnceInAWorld(t *testing.T) {
	first, game := newGuide(t, true)
	first.Tick()
	if first.shown != &creativeTips[0] {
		t.Fatalf("a new world shows %v", first.shown)
	}
	game.Tick(new(input.State))
	game.Client.Close()
	game.Server.Tick()
	returning, err := solo.Join(game.Server, sim.Owner, sim.Arrival{})
	if err != nil {
		t.Fatal(err)
	}
	returning.Replica.Clock.Ticks = checkEvery
	again := New(returning, first.Settings)
	again.Tick()
	if again.shown != nil {
		t.Errorf("the same world shows %q on the next visit", again.shown.name)
	}
}

func TestWalkingIsTaughtFirstAndNoHintLingers(t *testing.T) {
	g, _ := newGuide(t, false)
	shownFor := map[string]int{}
	g.Player.Vitals.Energy = 10
	var order []string
	for ; g.Clock.Ticks < 60*games.TickRate; g.Clock.Ticks++ {
		g.Tick()
		if g.shown != nil {
			order = slices.Compact(append(order, g.shown.name))
			shownFor[g.shown.name]++
		}
	}
	if !slices.Equal(order, []string{"walk", "hungry"}) {
		t.Errorf("a minute of standing hungry shows %v", order)
	}
	for name, ticks := range shownFor {
		if ticks < 4*games.TickRate || ticks > 10*games.TickRate {
			t.Errorf("%s shows for %d ticks", name, ticks)
		}
	}
}
