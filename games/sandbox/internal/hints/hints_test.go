package hints

import (
	"slices"
	"strings"
	"testing"

	"voxelcade/assets"
	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/world/live"
)

func newGame(t *testing.T, creative bool) *sim.Game {
	t.Helper()
	land := assets.Endless().NewTerrain(1)
	g, err := sim.Open(games.Start{Seed: 1, Creative: creative, Settings: settings.NewLive(nil, true)}, live.New(land))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestEveryHintHasItsOwnNameAPictureAndKnownKeys(t *testing.T) {
	g, names := New(newGame(t, false)), map[string]bool{}
	u := ui.New(&g.Settings.Interface, audio.NewMixer())
	for _, h := range slices.Concat(goals, tips, creativeTips) {
		if _, known := content.All().Find(h.item); !known || names[h.name] {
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
	game := newGame(t, true)
	first := New(game)
	first.Tick()
	if first.shown != &creativeTips[0] {
		t.Fatalf("a new world shows %v", first.shown)
	}
	again := New(game)
	again.Tick()
	if again.shown != nil {
		t.Errorf("the same world shows %q on the next visit", again.shown.name)
	}
}

func TestWalkingIsTaughtFirstAndNoHintLingers(t *testing.T) {
	g, shownFor := New(newGame(t, false)), map[string]int{}
	g.Vitals.Energy = 10
	var order []string
	for ; g.Ticks < 60*games.TickRate; g.Ticks++ {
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
