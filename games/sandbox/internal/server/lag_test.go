package server_test

import (
	"math"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/link/linktest"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world"
)

func soaking() bool { return os.Getenv("VOXELCADE_SOAK") != "" }

func TestAGuestsOwnMovingDiggingAndBuildingShowAtOnce(t *testing.T) {
	p := newParty(t, newBlocks())
	p.layFloor(camp)
	soil := camp.Add(world.Pos{X: 2})
	p.set(soil, "dirt")
	g := p.invite(guest, badLine, camp, contenttest.Stack(7, "planks"))
	blocks := p.server.World.Blocks

	g.lookAt(physics.CentreOf(soil))
	p.run(1)
	g.controls.Dig = sim.Button{Held: true, Pressed: true}
	p.until(10, "the digging", func() bool { return g.Replica.Blocks.At(soil) == world.Air })
	if blocks.At(soil) == world.Air || len(g.Replica.Edited) != 1 {
		t.Errorf("the hole did not show before the server had it; %v are edited", g.Replica.Edited)
	}

	g.controls = sim.Controls{Use: sim.Button{Held: true, Pressed: true}}
	p.run(1)
	g.controls = sim.Controls{Move: movement.Input{Ahead: -1}}
	if len(g.Replica.Edited) != 1 || g.carries("planks") != 6 {
		t.Fatalf("in the tick of the click, %v are edited and %d planks are left", g.Replica.Edited, g.carries("planks"))
	}
	built := g.Replica.Edited[0]
	stood := g.Replica.Player.Body.Feet
	p.run(1)
	if g.Replica.Player.Body.Feet == stood {
		t.Error("the first tick of walking did not show")
	}

	g.controls = sim.Controls{}
	for range 90 {
		p.run(1)
		shown := g.Replica.Blocks.Terrain().Chunk(built.Key(0)).At(built.Index())
		if len(g.Replica.Edited) > 0 || shown != contenttest.Block("planks") || g.carries("planks") != 6 {
			t.Fatalf("what was foreseen flickered: %v are edited, and %d planks are left", g.Replica.Edited, g.carries("planks"))
		}
	}
	if blocks.At(built) != contenttest.Block("planks") || g.countHeard(sim.BlockPlaced, guest) != 1 {
		t.Errorf("the server has %v there, and it was heard %d times", blocks.At(built), g.countHeard(sim.BlockPlaced, guest))
	}
}

func TestABlockThatTheServerRefusesIsTakenBack(t *testing.T) {
	p := newParty(t, newBlocks())
	p.layFloor(camp)
	g := p.invite(guest, badLine, camp, contenttest.Stack(7, "planks"))
	g.lookAt(physics.FloorOf(camp.Add(world.Pos{X: 2})))
	p.run(30)
	g.controls.Use.Pressed = true
	p.run(1)
	guessed := g.Replica.Edited[0]
	// The guest has not heard yet that the planks are gone.
	g.player.Inventory = sim.Inventory{}
	p.until(2, "the undoing", func() bool { return g.Replica.Blocks.At(guessed) == world.Air })
	if len(g.Replica.Edited) != 1 || g.Replica.Blocks.Terrain().Chunk(guessed.Key(0)).At(guessed.Index()) != world.Air {
		t.Errorf("the picture keeps the block; %v are edited", g.Replica.Edited)
	}
}

// wander changes a member's controls now and then, as somebody does who runs about, digs and builds.
func (m *member) wander(random *rand.Rand) {
	c := &m.controls
	c.Turn = movement.Turn{Yaw: random.NormFloat64() * 0.03, Pitch: random.NormFloat64()*0.02 - (m.Replica.Player.Body.Pitch+0.4)/50}
	if m.Replica.Player.Vitals.Dead() {
		m.Do(sim.Respawn{})
	}
	if random.IntN(30) > 0 {
		return
	}
	angle := random.NormFloat64()
	jumps := random.IntN(3) == 0
	c.Move = movement.Input{Ahead: math.Cos(angle), Aside: math.Sin(angle), Jump: jumps, JumpPressed: jumps, Sprint: random.IntN(2) == 0}
	c.Move.DodgePressed = random.IntN(10) == 0
	c.Dig, c.Use = sim.Button{}, sim.Button{}
	switch random.IntN(4) {
	case 0:
		c.Move = movement.Input{}
		c.Dig = sim.Button{Held: true, Pressed: true}
		c.SelectSlot = 1
	case 1:
		c.Use = sim.Button{Held: true, Pressed: true}
		c.SelectSlot = 2
	}
}

func TestOnABadLineCorrectionsAreSmallAndOthersMoveSmoothly(t *testing.T) {
	seeds, seconds := uint64(1), 30
	if soaking() {
		seeds, seconds = 10, 180
	}
	var corrections, jolts []float64
	for seed := range seeds {
		p := newParty(t, newBlocks())
		start := p.server.World.Blocks.Start()
		conditions := badLine
		conditions.Seed = seed
		g := p.invite(guest, conditions, start, contenttest.Tool("iron", "pick"), contenttest.Stack(99, "planks"))
		conditions.Seed += 100
		watcher := p.invite(guest+1, conditions, start)
		arriving := len(g.Corrections())

		random := rand.New(rand.NewPCG(seed, 1))
		var path []mgl64.Vec3
		for range seconds * 60 {
			g.wander(random)
			p.run(1)
			if others := watcher.Replica.Others; len(others) == 1 && others[0].Body.Feet.Sub(watcher.player.Body.Feet).Len() < 24 {
				path = append(path, others[0].Body.Feet)
			} else {
				path = nil
			}
			if n := len(path); n >= 3 {
				change := path[n-1].Sub(path[n-2]).Sub(path[n-2].Sub(path[n-3]))
				jolts = append(jolts, math.Hypot(change[0], change[2]))
			}
		}
		corrections = append(corrections, g.Corrections()[arriving:]...)
		if g.Err() != nil || g.countHeard(sim.BlockPlaced, guest) == 0 || g.countHeard(sim.BlockBroken, guest) == 0 {
			t.Fatalf("the guest did not both build and dig; the error is %v", g.Err())
		}
		t.Logf("seed %d: %d bytes a second", seed, g.line.Host.Traffic().Sent/uint64(seconds))
	}
	t.Logf("of %d corrections, 99%% are under %.4f m and 99.9%% under %.4f m",
		len(corrections), percentile(corrections, 0.99), percentile(corrections, 0.999))
	t.Logf("a friend's step differs from the last by under %.4f m in 99%% of %d ticks", percentile(jolts, 0.99), len(jolts))
	if percentile(corrections, 0.99) >= 0.05 {
		t.Error("the corrections are too large")
	}
	// A body that is put wherever the last packet said would jolt by 0.2 m in every third tick.
	if percentile(jolts, 0.99) >= 0.08 {
		t.Error("a friend moves jerkily")
	}
}

// firstBlow lets a monster attack a guest, who raises their guard once its wind-up has some ticks left on their screen.
// It returns the kind of event that the blow comes to.
func firstBlow(t *testing.T, conditions linktest.Conditions, ticksLeft int) sim.EventKind {
	p := newParty(t, newBlocks())
	p.layFloor(camp)
	g := p.invite(guest, conditions, camp, contenttest.Tool("iron", "pick"))
	p.wake("shardback", 1, camp.Add(world.Pos{Z: -2}))
	// Any control ends the shelter of a new arrival.
	g.controls.SelectSlot = 1
	p.until(20, "a blow", func() bool {
		if crowd := g.Replica.Creatures.Crowd; len(crowd) > 0 {
			monster := &crowd[0]
			g.lookAt(monster.Centre())
			isTime := monster.Action == creatures.WindUp && monster.ActionLength-monster.ActionTicks <= ticksLeft
			isTime = isTime || monster.Action == creatures.Recover
			if isTime && !g.controls.Use.Held {
				g.controls.Use = sim.Button{Held: true, Pressed: true}
			}
		}
		return g.countHeard(sim.Hurt, guest) > 0
	})
	for _, kind := range []sim.EventKind{sim.Parried, sim.Blocked} {
		if g.countHeard(kind, guest) > 0 {
			return kind
		}
	}
	return sim.CreatureHit
}

func TestAParryThatWasInTimeOnScreenCounts(t *testing.T) {
	seeds := uint64(3)
	if soaking() {
		seeds = 100
	}
	for seed := range seeds {
		conditions := badLine
		conditions.Seed = seed
		for ticksLeft, want := range map[int]sim.EventKind{2: sim.Parried, 6: sim.Parried, 20: sim.Blocked, -1: sim.CreatureHit} {
			if got := firstBlow(t, conditions, ticksLeft); got != want {
				t.Errorf("seed %d: a guard that went up with %d ticks left came to event %d, want %d", seed, ticksLeft, got, want)
			}
		}
	}
}
