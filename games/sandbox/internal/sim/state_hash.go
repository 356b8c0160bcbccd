package sim

import (
	"encoding/json"
	"hash/fnv"

	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/world"
)

// Hash returns a digest of all that the rules hold in memory, and of every edit so far.
// Two runs that have the same hash go on alike.
func (w *World) Hash() uint64 {
	state := struct {
		Seed      int64
		Edits     uint64
		Ticks     int64
		Hours     float64
		Origin    world.Pos
		Players   []*PlayerState
		Drops     []Drop
		Fuses     []Fuse
		Creatures *creatures.State
	}{
		Seed:      w.Seed,
		Edits:     w.Blocks.Hash(),
		Ticks:     w.Clock.Ticks,
		Hours:     w.Clock.Hours,
		Origin:    w.Origin,
		Drops:     w.Drops.Awake,
		Fuses:     w.Traps.Fuses,
		Creatures: &w.Creatures.State,
	}
	for _, p := range w.Players {
		// No rule depends on a name, even that of the player who killed them.
		unnamed := p.PlayerState
		unnamed.Profile = Profile{}
		unnamed.Vitals.Fate.Args = nil
		state.Players = append(state.Players, &unnamed)
	}
	digest := fnv.New64a()
	if err := json.NewEncoder(digest).Encode(state); err != nil {
		panic(err) // The state is plain data, with no NaN in it.
	}
	w.Creatures.Crowd.Dump(digest)
	return digest.Sum64()
}
