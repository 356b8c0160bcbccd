package bot

import (
	"testing"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world/live"
)

// play runs a party of bots in a new world, and counts the events of each kind.
func play(t *testing.T, players, seconds int) (*sim.World, map[sim.EventKind]int) {
	t.Helper()
	base := contenttest.Base()
	rules := sim.Rules{Damage: 100, Appetite: 100, Digging: 100, DayMinutes: 20}
	blocks := live.New(base.Blocks.NewTerrainOf(1, 1))
	w, err := sim.Open(sim.Config{Content: base, Blocks: blocks, Seed: 1, Rules: rules})
	if err != nil {
		t.Fatal(err)
	}
	var bots []*Bot
	for number := range players {
		if _, err := w.Join(sim.Owner+sim.PlayerID(number), sim.Arrival{}); err != nil {
			t.Fatal(err)
		}
		bots = append(bots, New(number))
	}

	// Nothing that fights back lives near the start, and the deer there are quicker than a bot.
	lair := w.Players[0].Body.Feet
	w.Creatures.Add(creatures.SavedCreature{Species: "skitter", ID: 1, Herd: 1, Feet: lair, Home: lair, Health: 100})

	counts := map[sim.EventKind]int{}
	commands := map[sim.PlayerID]sim.Command{}
	for range seconds * games.TickRate {
		for i, p := range w.Players {
			commands[p.ID] = bots[i].Decide(&p.PlayerState, w.Creatures.Crowd)
		}
		w.Tick(commands)
		for _, event := range w.Events {
			counts[event.Kind]++
		}
	}
	return w, counts
}

func TestBotsScatterDigBuildAndFightTheSameWayEachTime(t *testing.T) {
	const players, seconds = 5, 20
	w, counts := play(t, players, seconds)
	if counts[sim.BlockBroken] == 0 || counts[sim.BlockPlaced] == 0 || counts[sim.PlayerHit] == 0 {
		t.Errorf("they dug %d, built %d and struck %d", counts[sim.BlockBroken], counts[sim.BlockPlaced], counts[sim.PlayerHit])
	}
	metres := 0.0
	for _, p := range w.Players {
		metres += p.Body.Feet.Sub(physics.FloorOf(w.Origin)).Len() / players
	}
	if metres < 30 {
		t.Errorf("they are on average %.0f m from the start", metres)
	}

	// A party has chunks generated ahead on another goroutine, whose timing must change nothing.
	if again, _ := play(t, players, seconds); again.Hash() != w.Hash() {
		t.Error("the same bots made another world")
	}
}
