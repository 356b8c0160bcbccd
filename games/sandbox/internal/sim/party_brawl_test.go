package sim

import (
	"maps"
	"math/rand/v2"
	"os"
	"testing"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/physics"
)

// randomCommand mostly keeps the controls as they were, so that digging and helping get finished.
func randomCommand(random *rand.Rand, last Controls) Command {
	command := Command{Controls: last.StillHeld()}
	if random.IntN(40) > 0 {
		return command
	}
	chance := func(oneIn int) bool { return random.IntN(oneIn) == 0 }
	strikes, uses := chance(3), chance(2)
	command.Controls = Controls{
		Turn:       movement.Turn{Yaw: random.NormFloat64(), Pitch: random.NormFloat64() / 3},
		Move:       movement.Input{Ahead: float64(random.IntN(2)), Jump: chance(6), Crouch: chance(6)},
		Dig:        Button{Held: strikes, Pressed: strikes},
		Use:        Button{Held: uses, Pressed: uses},
		SelectSlot: random.IntN(4),
	}
	command.Actions = []Action{Respawn{}, CloseScreen{}}
	if chance(20) {
		command.Actions = append(command.Actions, GiveUp{})
	}
	return command
}

// brawl has four players fight, build and rejoin at random in a closed room. It returns the hash and the count of each event.
func brawl(t *testing.T, seed uint64, ticks int) (uint64, map[EventKind]int) {
	random := rand.New(rand.NewPCG(seed, 0))
	owner := newGame(t)
	owner.allowFriendlyFire()
	w := owner.world
	owner.fill(at(-3, -2, -3), at(3, 4, 3), "nightrock")
	owner.fill(at(-2, 0, -2), at(2, 3, 2), "air")
	for id := PlayerID(2); id <= 4; id++ {
		owner.addFriend(id, "Friend", 1, 1)
	}
	controls := map[PlayerID]Controls{}
	seen := map[EventKind]int{}
	for tick := range ticks {
		if tick%500 == 499 {
			id := PlayerID(2 + random.IntN(3))
			w.Leave(w.Player(id))
			if _, err := w.Join(id, Arrival{}); err != nil {
				t.Fatal(err)
			}
		}
		commands := map[PlayerID]Command{}
		for _, p := range w.Players {
			commands[p.ID] = randomCommand(random, controls[p.ID])
			controls[p.ID] = commands[p.ID].Controls
			if p.Vitals.Standing() && p.Inventory[0].Empty() {
				copy(p.Inventory[:], []content.Stack{toolOf("iron", "sword"), stackOf(3, "sand"), stackOf(1, "door")})
				p.Vitals.Health = 3
				p.Teleport(w.roomNear(physics.FloorOf(owner.origin)))
			}
		}
		w.Tick(commands)
		for _, e := range w.Events {
			seen[e.Kind]++
		}
		for _, p := range w.Players {
			vitals := &p.Vitals
			if !w.terrain.Fits(p.Body.Feet) || vitals.Dead() && vitals.Downed() || vitals.Standing() != (vitals.Health > 0) {
				t.Fatalf("with seed %d, in tick %d player %d is at %v with %+v", seed, tick, p.ID, p.Body.Feet, *vitals)
			}
		}
	}
	return w.Hash(), seen
}

func TestABrawlLeavesNobodyInABlockOrHalfDeadAndRepeatsExactly(t *testing.T) {
	seeds, ticks := uint64(1), 2000
	if os.Getenv("VOXELCADE_SOAK") != "" {
		seeds, ticks = 20, 10_000
	}
	for seed := range seeds {
		hash, seen := brawl(t, seed, ticks)
		again, seenAgain := brawl(t, seed, ticks)
		if hash != again || !maps.Equal(seen, seenAgain) {
			t.Errorf("seed %d gave two different games", seed)
		}
		if seen[Downed] == 0 || seen[Died] == 0 {
			t.Errorf("too little happened with seed %d: %v", seed, seen)
		}
	}
}
