package server_test

import (
	"math"
	"testing"

	"voxelcade/games/kit/message"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/solo"
	"voxelcade/physics"
	"voxelcade/world"
)

const guest = sim.Owner + 1

// newPair returns the owner and a guest, four metres apart on one floor.
func newPair(t *testing.T) (p *party, first, second *member) {
	p = newParty(t, newBlocks())
	p.layFloor(camp)
	first = p.join(sim.Owner, camp, contenttest.Stack(5, "coal"))
	second = p.join(guest, camp.Add(world.Pos{X: 4}), contenttest.Stack(7, "planks"))
	p.run(1)
	return p, first, second
}

func TestNoCommandMovesAPlayerFasterThanTheRulesAllow(t *testing.T) {
	p, honest, cheat := newPair(t)
	start := [2]float64{honest.Replica.Player.Body.Feet[0], cheat.Replica.Player.Body.Feet[0]}
	walk := sim.Controls{Move: movement.Input{Ahead: 1}}
	for _, m := range p.members {
		m.lookAt(physics.FloorOf(camp.Add(world.Pos{X: -100})))
	}
	p.run(1)
	honest.controls = walk
	cheat.controls = walk
	for range 60 {
		if err := cheat.Send(walk); err != nil {
			t.Fatal(err)
		}
		p.run(1)
	}
	honestWay := honest.Replica.Player.Body.Feet[0] - start[0]
	cheatWay := cheat.Replica.Player.Body.Feet[0] - start[1]
	if honestWay > -3 || math.Abs(cheatWay-honestWay) > 0.01 {
		t.Errorf("sending twice as often went %.2f m, against %.2f m", cheatWay, honestWay)
	}

	p.release()
	p.run(60)
	before := honest.Replica.Player.Body
	for _, wild := range []float64{1e9, math.NaN(), math.Inf(-1)} {
		honest.controls = sim.Controls{Move: movement.Input{Ahead: wild}, Turn: movement.Turn{Yaw: wild * math.Inf(1)}, SelectSlot: 99}
		p.run(1)
	}
	if after := honest.Replica.Player.Body; after.Feet.Sub(before.Feet).Len() > 0.01 || after.Yaw != before.Yaw {
		t.Errorf("impossible controls took the player from %+v to %+v", before, after)
	}
}

func TestNoActionMakesSomethingFromNothing(t *testing.T) {
	p, first, _ := newPair(t)
	for _, action := range []sim.Action{
		nil,
		sim.TakeFromCatalogue{Item: "gold"},
		sim.Craft{Recipe: 0, Times: 5},
		sim.Craft{Recipe: -1, Times: 1},
		sim.Craft{Recipe: 1 << 20, Times: 1},
		sim.Assemble{Form: "pick", Parts: [3]string{"iron", "wood", "cord"}},
		sim.Assemble{Form: "coal"},
		sim.DropItems{Slot: 0, Count: -5},
		sim.DropItems{Slot: sim.FirstChestSlot, Count: 1},
		sim.SwapSlots{First: -1, Second: 1000},
		sim.Respawn{},
	} {
		first.Do(action)
	}
	p.run(1)
	p.expectCensus("after impossible actions", map[string]int{"coal": 5, "planks": 7})
}

func TestAPlayerWhoLeavesIsRememberedAndCannotBeThereTwice(t *testing.T) {
	p, first, second := newPair(t)
	if _, err := solo.Join(p.server, guest, sim.Arrival{}); err == nil {
		t.Error("one player joined twice")
	}
	if others := first.Replica.Others; len(others) != 1 || others[0].Held.ID() != "planks" {
		t.Errorf("the owner sees %+v", others)
	}
	for _, m := range []*member{second, first} {
		m.Do(sim.ClickSlot{Slot: 0})
		p.run(1)
		p.leave(m)
	}
	p.server.World.WriteRecords()

	p = newParty(t, p.server.World.Blocks)
	back := p.connect(guest, sim.Arrival{})
	p.run(1)
	p.server.World.WriteRecords()
	owner := newParty(t, p.server.World.Blocks).connect(sim.Owner, sim.Arrival{})
	if back.carries("planks") != 7 || owner.carries("coal") != 5 || len(back.Replica.Others) != 0 {
		t.Errorf("the guest has %d planks, and the owner %d coal", back.carries("planks"), owner.carries("coal"))
	}
}

func TestEachPlayerHasAMapAndLostPacksOfTheirOwn(t *testing.T) {
	p, first, second := newPair(t)
	w := p.server.World
	for _, player := range w.Players {
		player.Teleport(physics.FloorOf(camp))
		player.Hurt(sim.Wound{Points: 1000, Fate: sim.Fate{Message: message.New("fate.unknown")}})
	}
	second.Do(sim.Respawn{})
	p.run(1)
	w.Player(guest).Teleport(physics.FloorOf(camp))
	p.run(20)
	if second.carries("planks") != 7 || second.carries("coal") != 0 || len(first.Replica.Player.LostPacks) != 1 {
		t.Errorf("the guest got back %v", second.Replica.Player.Inventory.Hotbar())
	}

	unseen := !second.Replica.HasSeen(outpost.X, outpost.Z)
	w.Player(guest).Teleport(physics.FloorOf(outpost))
	p.run(20)
	if !unseen || !second.Replica.HasSeen(outpost.X, outpost.Z) || first.Replica.HasSeen(outpost.X, outpost.Z) {
		t.Error("the outpost is on the wrong map")
	}
}

func TestAThrownItemGoesToWhoeverWantsIt(t *testing.T) {
	p, first, second := newPair(t)
	p.server.World.Player(guest).Teleport(physics.FloorOf(camp.Add(world.Pos{X: 3})))
	first.Do(sim.TogglePickup{Item: "coal"})
	first.lookAt(second.Replica.Player.Body.Above(movement.EyeHeight))
	p.run(1)
	first.controls.DropStack = true
	p.run(200)
	if second.carries("coal") != 5 || first.carries("coal") != 0 {
		t.Errorf("the guest has %d coal, and %v lie about", second.carries("coal"), second.Replica.Drops)
	}
}

func TestTheNightPassesOnlyWhenEverybodySleeps(t *testing.T) {
	p, first, second := newPair(t)
	w := p.server.World
	w.Clock.Hours = 22
	beds := map[*member]world.Pos{first: camp.Add(world.Pos{Z: 2}), second: camp.Add(world.Pos{X: 4, Z: 2})}
	for _, bed := range beds {
		p.set(bed, "bed")
	}
	first.use(beds[first])
	p.run(2 * sim.SleepTicks)
	if !w.Clock.Night() || first.Replica.Player.TicksAsleep == 0 {
		t.Fatalf("with one asleep, it is %.1f o'clock", w.Clock.Hour(0))
	}
	first.controls.Move.JumpPressed = true
	p.run(sim.SleepTicks)
	if !w.Clock.Night() || first.Replica.Player.Busy() {
		t.Fatal("one who waits cannot get up")
	}

	first.use(beds[first])
	p.run(30)
	second.use(beds[second])
	p.run(sim.SleepTicks)
	if w.Clock.Night() || w.Clock.Hours > 31 || first.Replica.Player.Busy() || second.Replica.Player.Busy() {
		t.Errorf("with both asleep, the clock went to %.1f", w.Clock.Hours)
	}
}

func TestAMonsterTurnsOnWhoeverItSensesAndWhoeverHitsIt(t *testing.T) {
	p, first, second := newPair(t)
	p.server.World.Player(sim.Owner).Teleport(physics.FloorOf(camp.Add(world.Pos{X: -12, Z: 12})))
	p.wake("shardback", 1, camp.Add(world.Pos{X: 4, Z: -3}))
	p.until(20, "an attack on the guest", func() bool { return second.countHeard(sim.Hurt, guest) > 0 })
	if first.countHeard(sim.Hurt, sim.Owner) > 0 {
		t.Fatal("the owner was hurt from afar")
	}
	p.leave(second)
	p.until(30, "an attack on the owner", func() bool {
		first.fight()
		return first.countHeard(sim.Hurt, sim.Owner) > 0
	})
}

func TestAPlayerComesBackOnTopOfWhatWasBuiltWhereTheyStood(t *testing.T) {
	p, _, second := newPair(t)
	stood := physics.BlockAt(second.Replica.Player.Body.Feet)
	p.leave(second)
	p.set(stood, "stone")
	back := p.connect(guest, sim.Arrival{})
	if got := physics.BlockAt(back.Replica.Player.Body.Feet); got != stood.Raised(1) {
		t.Errorf("the guest is in %v, and the block is at %v", got, stood)
	}
}
