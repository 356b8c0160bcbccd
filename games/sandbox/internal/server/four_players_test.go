package server_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world"
)

// outpost is 10 km from the camp. Their chunks fall in the same slots of any small cache that goes by position.
var outpost = camp.Add(world.Pos{X: 10_240})

var sharedChest = camp.Add(world.Pos{Z: 3})

// expedition is three players at the camp and a fourth at the outpost, with a ledger of every item that should exist.
type expedition struct {
	*party
	ledger map[string]int
}

func newExpedition(t *testing.T) *expedition {
	e := &expedition{party: newParty(t, newBlocks()), ledger: map[string]int{}}
	e.layFloor(camp)
	e.layFloor(outpost)
	e.set(sharedChest, "chest")
	for i, at := range []world.Pos{camp.Add(world.Pos{X: -2}), camp, camp.Add(world.Pos{X: 2}), outpost} {
		kit := content.Slots{contenttest.Tool("iron", "pick"), contenttest.Tool("iron", "sword"), contenttest.Stack(10+i, "coal")}
		kit.Tally(e.ledger)
		e.join(sim.Owner+sim.PlayerID(i), at, kit...)
	}
	e.run(1)
	return e
}

func TestFourPlayersDigFightAndShareAChestAndEveryItemIsAccountedFor(t *testing.T) {
	e := newExpedition(t)
	e.digTogether()
	e.expectCensus("after digging", e.ledger)
	e.fightTogether()
	e.expectCensus("after fighting", e.ledger)
	e.shareTheChest()
	e.reopen()
	e.breakTheChestWhileItIsOpen()
}

// digTogether has each player dig a block of their own at once, and then two dig the same one.
func (e *expedition) digTogether() {
	var targets []world.Pos
	for _, m := range e.members {
		target := physics.BlockAt(m.Replica.Player.Body.Feet).Add(world.Pos{Z: -2})
		e.set(target, "granite")
		targets = append(targets, target)
	}
	e.digOut(targets)
	e.ledger["granite"] += len(targets)
	e.run(120)
	for i, m := range e.members {
		if m.carries("granite") != 1 {
			e.t.Errorf("player %d carries %d granite", m.id(), m.carries("granite"))
		}
		for _, target := range targets {
			if !m.sees("air", target) {
				e.t.Errorf("player %d still sees the block at %v", m.id(), target)
			}
		}
		// Those at the camp hear each other, and nobody hears across 10 km.
		want := 1
		if i == 3 {
			want = 0
		}
		if got := m.countHeard(sim.BlockBroken, sim.Owner); got != want {
			e.t.Errorf("player %d heard the owner break %d blocks, want %d", m.id(), got, want)
		}
	}

	contested := camp.Add(world.Pos{X: -1, Z: -2})
	e.set(contested, "slate")
	e.digOut([]world.Pos{contested, contested})
	e.ledger["slate"]++
	e.run(120)
}

// digOut has the first members each hold the button on a block until they see that it is gone.
func (e *expedition) digOut(targets []world.Pos) {
	e.run(1)
	e.until(10, "digging", func() bool {
		done := true
		for i, target := range targets {
			m := e.members[i]
			m.lookAt(physics.CentreOf(target))
			m.controls.Dig.Held = !m.sees("air", target)
			done = done && !m.controls.Dig.Held
		}
		return done
	})
}

// fightTogether has the three at the camp slay one monster while the fourth slays another.
func (e *expedition) fightTogether() {
	const atCamp, atOutpost = 101, 102
	e.wake("shardback", atCamp, camp.Add(world.Pos{Z: -3}))
	e.wake("sporeling", atOutpost, outpost.Add(world.Pos{Z: -3}))
	e.run(1)
	for i, m := range e.members {
		crowd := m.Replica.Creatures.Crowd
		if isFar := i == 3; len(crowd) != 1 || (crowd[0].ID == atOutpost) != isFar {
			e.t.Fatalf("player %d is told of %d creatures", m.id(), len(crowd))
		}
	}

	wounded := func(m *member) bool { return m.countHeard(sim.Hurt, m.id()) > 0 }
	e.until(30, "an attack in both places", func() bool { return slices.ContainsFunc(e.members[:3], wounded) && wounded(e.members[3]) })

	population := e.server.World.Creatures
	e.until(90, "the end of both fights", func() bool {
		for _, event := range population.Events {
			if event.Kind == creatures.LootDropped {
				content.Slots{event.Stack}.Tally(e.ledger)
			}
		}
		for _, m := range e.members {
			m.fight()
		}
		return len(population.Crowd) == 0
	})

	for _, m := range e.members {
		if m.countHeard(sim.PlayerHit, m.id()) == 0 || m.Replica.Player.Vitals.Dead() {
			e.t.Errorf("player %d has landed no blow, or has died", m.id())
		}
	}
}

// fight turns to the nearest living creature with the sword, and swings once it has come within reach.
func (m *member) fight() {
	m.controls = sim.Controls{SelectSlot: 2}
	for i := range m.Replica.Creatures.Crowd {
		if foe := &m.Replica.Creatures.Crowd[i]; foe.Alive() {
			m.lookAt(foe.Centre())
			m.controls.Dig.Held = m.Replica.AimedCreature() != nil
			if !m.controls.Dig.Held {
				m.controls.Move.Ahead = 1
			}
		}
	}
}

// gatherAtChest puts the three at the camp beside the chest, and has them open it.
func (e *expedition) gatherAtChest() {
	for i, m := range e.members[:3] {
		e.server.World.Player(m.id()).Teleport(physics.FloorOf(sharedChest.Add(world.Pos{X: int64(i - 1), Z: 2})))
	}
	e.run(2)
	for _, m := range e.members[:3] {
		m.use(sharedChest)
	}
	e.run(1)
}

// shareTheChest has three players grab at the same few slots in every tick, while the fourth tries to from 10 km away.
func (e *expedition) shareTheChest() {
	e.gatherAtChest()
	farInventory := e.members[3].Replica.Player.Inventory
	random := rand.New(rand.NewPCG(1, 1))
	chestSlot := func() int { return sim.FirstChestSlot + random.IntN(3) }
	anySlot := func() int { return []int{random.IntN(6), chestSlot()}[random.IntN(2)] }
	ticksInUse := 0
	for range 400 {
		for _, m := range e.members[:3] {
			actions := []sim.Action{
				sim.ClickSlot{Slot: anySlot()}, sim.SplitSlot{Slot: anySlot()}, sim.QuickMove{Slot: anySlot()},
				sim.SwapSlots{First: anySlot(), Second: anySlot()}, sim.EndDrag{From: anySlot(), To: anySlot()},
				sim.QuickMove{Slot: anySlot()}, sim.TopUpChest{}, sim.SortSlots{}, sim.TakeAll{},
			}
			m.Do(actions[random.IntN(len(actions))])
		}
		e.members[3].Do(sim.QuickMove{Slot: chestSlot()})
		e.members[3].Do(sim.TakeAll{})
		e.run(1)

		e.expectCensus("with the chest in use", e.ledger)
		first := e.members[0].Replica.Player.Chest
		if *first != *e.members[1].Replica.Player.Chest || *first != *e.members[2].Replica.Player.Chest {
			e.t.Fatal("the three see different chests")
		}
		if !content.Slots(first.Slots[:]).Empty() {
			ticksInUse++
		}
	}
	if ticksInUse < 100 || e.members[3].Replica.Player.Inventory != farInventory {
		e.t.Errorf("the chest held something for %d ticks, or was reached from the outpost", ticksInUse)
	}
}

// reopen saves with the chest open and stacks on cursors, and has everybody join a new server in another order.
func (e *expedition) reopen() {
	for slot := range sim.HotbarSlots {
		e.members[0].Do(sim.QuickMove{Slot: slot})
	}
	e.members[1].Do(sim.SplitSlot{Slot: sim.FirstChestSlot})
	e.run(1)
	e.server.World.WriteRecords()

	before := e.members
	e.party = newParty(e.t, e.server.World.Blocks)
	for _, i := range []int{2, 1, 0, 3} {
		was := &before[i].Replica.Player
		now := &e.connect(was.ID, sim.Arrival{}).Replica.Player
		if now.Body != was.Body || now.Vitals.Health != was.Vitals.Health {
			e.t.Errorf("player %d comes back as %+v", was.ID, now.Body)
		}
	}
	e.gatherAtChest()
	e.expectCensus("after a save", e.ledger)
}

func (e *expedition) breakTheChestWhileItIsOpen() {
	e.members[0].Do(sim.CloseScreen{})
	e.digOut([]world.Pos{sharedChest})
	e.ledger["chest"]++
	e.run(120)
	for _, m := range e.members {
		if m.Replica.Player.Screen != sim.NoScreen {
			e.t.Errorf("player %d still has a screen open", m.id())
		}
	}
	e.expectCensus("after the chest has been broken", e.ledger)
}
