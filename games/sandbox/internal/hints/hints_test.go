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
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/solo"
	"voxelcade/games/sandbox/internal/solo/solotest"
)

var allHints = slices.Concat(goals, tips, creativeTips)

func newGuide(t *testing.T, start games.Start) (*Guide, *solo.Game) {
	t.Helper()
	start.Settings = settings.NewLive(nil, true)
	game := solotest.Open(t, start)
	pictures, err := art.Load(contenttest.Base())
	if err != nil {
		t.Fatal(err)
	}
	return New(game.Client, pictures, &start.Settings.Settings), game
}

func TestEveryHintHasItsOwnNameAPictureAndKnownKeys(t *testing.T) {
	chosen := &settings.NewLive(nil, true).Settings
	keys := &options.Group.Of(chosen).Keys
	u := ui.New(&chosen.Interface, audio.NewMixer())
	names := map[string]bool{}
	for _, h := range allHints {
		if _, known := contenttest.Base().FindItem(h.picture); !known || names[h.name] {
			t.Errorf("%s shares its name, or shows the unknown item %q", h.name, h.picture)
		}
		names[h.name] = true
		for word := range strings.SplitSeq(contenttest.Base().Messages.Word(h.message()), " ") {
			if strings.ContainsAny(word, "{}") && keyCapsFor(u, word, keys) == nil {
				t.Errorf("%s would show %s in place of a key", h.name, word)
			}
		}
	}
}

func TestEveryHintHasAWordingAndEveryWordingAHint(t *testing.T) {
	worded := contenttest.Base().Messages.Keys()
	var used []string
	for _, h := range allHints {
		key := h.message().Key
		used = append(used, key)
		if !slices.Contains(worded, key) {
			t.Errorf("%s has no wording", key)
		}
	}
	for _, key := range worded {
		if strings.HasPrefix(key, keyPrefix) && !slices.Contains(used, key) {
			t.Errorf("no hint says %s", key)
		}
	}
}

func TestEveryHintStaysLongEnoughToReadInEnglish(t *testing.T) {
	const glanceSeconds, wordsPerSecond = 2, 4
	for _, h := range allHints {
		words := strings.Fields(contenttest.Base().Messages.Word(h.message()))
		needed := glanceSeconds + float64(len(words))/wordsPerSecond
		if h.readingSeconds < needed {
			t.Errorf("%s stays for %v s, and takes %v s to read", h.name, h.readingSeconds, needed)
		}
	}
}

func TestATipIsGivenOnceInAWorld(t *testing.T) {
	first, game := newGuide(t, games.Start{Seed: 1, Creative: true})
	first.Tick()
	if first.card.hint != &creativeTips[0] {
		t.Fatalf("a new world shows %v", first.card.hint)
	}
	game.Tick(new(input.State))
	game.Client.Close()
	game.Server.Tick()

	returning, err := solo.Join(game.Server, sim.Owner, sim.Arrival{})
	if err != nil {
		t.Fatal(err)
	}
	returning.Replica.Clock.Ticks = ticksBetweenChecks
	second := New(returning, first.art, first.settings)
	second.Tick()
	if second.card.hint != nil {
		t.Errorf("the same world shows %q on the next visit", second.card.hint.name)
	}
}

func TestWalkingIsTaughtFirstAndNoHintLingers(t *testing.T) {
	guide, game := newGuide(t, games.Start{Seed: 1})
	replica := game.Client.Replica
	replica.Player.Vitals.Energy = 10
	ticksShown := map[string]int{}
	var order []string
	for ; replica.Clock.Ticks < 60*games.TickRate; replica.Clock.Ticks++ {
		guide.Tick()
		if shown := guide.card.hint; shown != nil {
			order = slices.Compact(append(order, shown.name))
			ticksShown[shown.name]++
		}
	}
	if !slices.Equal(order, []string{"walk", "hungry"}) {
		t.Errorf("a minute of standing hungry shows %v", order)
	}
	for name, ticks := range ticksShown {
		if ticks < 4*games.TickRate || ticks > 10*games.TickRate {
			t.Errorf("%s shows for %d ticks", name, ticks)
		}
	}
}

func TestAnUnknownToolIsNotTakenForWornOut(t *testing.T) {
	_, game := newGuide(t, games.Start{Seed: 1})
	replica := game.Client.Replica
	replica.Player.Inventory[0] = content.Stack{Item: replica.Content.Item("mod:spear"), Count: 1, Worn: 1}
	if holdsWornTool(replica) {
		t.Error("it is said to be nearly worn out")
	}
}
