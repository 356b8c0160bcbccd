package sim

import (
	"math"
	"testing"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/world"
)

func TestDiggingAndBuildingKeepCountOnEitherSideOfZero(t *testing.T) {
	for _, v := range []int64{-33, -32, -1, 0, 31, 32} {
		g, p := trialAt(t, at(v, 3008+v, v+2), false), at(0, 0, -2)
		g.Inventory[0] = some(9, "planks")
		g.place(p)
		g = g.reload()
		if g.nameAt(p) != "planks" || g.carries("planks") != 8 {
			t.Errorf("at %d: built %s, and hold %d", v, g.nameAt(p), g.carries("planks"))
		}
		g.digOut(p)
		g = g.reload() // with the drop in the air
		g.run(40, forward)
		if g.nameAt(p) != "air" || g.carries("planks") != 9 {
			t.Errorf("at %d: left %s, and hold %d", v, g.nameAt(p), g.carries("planks"))
		}
	}
}

func TestABlockInsideThePlayerIsRefusedAtNoCost(t *testing.T) {
	for _, name := range []string{"planks", "slab", "bed"} {
		g := newTrial(t)
		g.Inventory[0] = some(1, name)
		g.place(at(0, 0, 0))
		if g.nameAt(at(0, 0, 0)) != "air" || g.carries(name) != 1 || !g.saw(Refused) {
			t.Errorf("stands in %s", g.nameAt(at(0, 0, 0)))
		}
	}
}

func TestEveryBlockThatCanBeCarriedIsPlacedAndDugWithoutLossOrGain(t *testing.T) {
	g, p := newTrial(t), at(0, 0, -2)
	g.set(at(0, 1, -2), "air")
	for _, it := range contenttest.Base().Items {
		if it.Block == world.Air || it.CreativeOnly || it.Edible() || it.Name == "campfire" || it.Name == "gravel" || it.Name == "glow vine" {
			continue // these are eaten, burnt, sifted and hung
		}
		g.Inventory = Inventory{{Item: it, Count: 1}, tool("star", "pick")}
		g.Selected = 0
		g.world.Drops.Awake = nil
		g.place(p)
		if g.nameAt(p) != it.Name || !g.Held().Empty() {
			t.Fatalf("placing %s gave %s", it.Name, g.nameAt(p))
		}
		g.world.breakBlock(g.origin.Add(p), g.Inventory[1].Tool(), Owner)
		g.expectHoldings(map[string]int{it.Name: 1, "star pick": 1})
	}
}

func TestBetterToolsDigFasterAndOreRefusesWeakOnes(t *testing.T) {
	p, last := at(0, 0, -2), math.MaxInt
	for _, held := range []content.Stack{{}, tool("wood", "pick"), tool("stone", "pick"), tool("iron", "pick")} {
		g := newTrial(t)
		g.Inventory[0] = held
		g.set(p, "stone")
		ticks := g.digOut(p)
		if ticks < 0 || ticks >= last || !g.saw(BlockStruck) || !held.Empty() && g.Held().Worn != 1 {
			t.Errorf("%q took %d ticks, after %d, and has worn by %v", held.Name(), ticks, last, g.Held().Worn)
		}
		g.set(p, "iron ore")
		last = ticks
		if g.digOut(p) > 0 != (held.Tool().Power > 2) || g.saw(BlockTooHard) == (held.Tool().Power > 2) {
			t.Errorf("%q left %s", held.Name(), g.nameAt(p))
		}
	}
}

func TestAHammerDigsThreeByThreeAndBreaksInTheEnd(t *testing.T) {
	g := newTrial(t)
	g.fill(at(-2, 0, -3), at(2, 3, -2), "stone")
	g.set(at(1, 1, -2), "iron ore")
	g.Inventory[0] = tool("stone", "hammer")
	g.Inventory[0].Worn = g.Held().Durability() - 8
	g.digOut(at(0, 1, -2))
	g.expectHoldings(map[string]int{"stone": 8})
	if g.nameAt(at(1, 1, -2)) != "iron ore" || !g.saw(ItemBroke) {
		t.Errorf("left %s, and holds %v", g.nameAt(at(1, 1, -2)), g.Held())
	}
}

func (g *trial) count(lo, hi world.Pos, role content.BlockRole) (n int) {
	for p := range world.Between(lo, hi) {
		if g.world.terrain.RoleAt(g.origin.Add(p)) == role {
			n++
		}
	}
	return n
}

func TestASmallTreeFallsWholeAndLeavesItsNeighbourAndWhatWasBuilt(t *testing.T) {
	g := newTrial(t)
	g.fill(at(-2, 4, -5), at(7, 6, -1), "oak leaves")
	g.fill(at(0, 0, -3), at(0, 5, -3), "oak log")
	g.fill(at(5, 0, -3), at(5, 5, -3), "oak log")
	g.digOut(at(0, 0, -3))
	g = g.reload() // while it falls
	g.run(TreeFallTicks + 30)
	g.run(90, forward)
	if own, other := g.count(at(-2, 0, -5), at(2, 6, -1), content.Foliage), g.count(at(3, 0, -5), at(7, 6, -1), content.Foliage); own != 0 || other != 73 || g.carries("oak log") != 6 {
		t.Errorf("%d of its leaves and %d of the next are left, and it gave %d logs", own, other, g.carries("oak log"))
	}

	g.moveTo(0, 0, 0)
	g.Inventory = Inventory{some(2, "oak log")}
	g.place(at(0, 0, -2))
	g.place(at(0, 1, -2))
	g.digOut(at(0, 0, -2))
	if g.nameAt(at(0, 1, -2)) != "oak log" {
		t.Error("a built pillar fell")
	}
}

func TestTheLandsSmallTreesFallAndItsGiantsStand(t *testing.T) {
	g := begin(t, Config{Seed: 1}, Arrival{})
	felled, stood := 0, 0
	for i := int64(0); felled < 30 && i < 400*400; i++ {
		p := g.world.Origin.Add(at(i%400-200, 0, i/400-200))
		p.Y = g.world.Blocks.Land().Ground(p.X, p.Z)
		if g.world.terrain.RoleAt(p) != content.Log || g.world.terrain.RoleAt(p.Raised(-1)) == content.Log {
			continue
		}
		girth := g.count(p.Add(at(-1, 0, -1)), p.Add(at(1, 0, 1)), content.Log)
		g.world.clearBlock(p, Owner)
		if g.fellTree(p) > 0 {
			felled++
		} else if girth == 1 {
			stood++
		}
	}
	if felled < 30 || stood > 1 {
		t.Errorf("%d trees fell, and %d did not", felled, stood)
	}

	giant := newTrial(t)
	giant.fill(at(-1, 1, -5), at(1, 40, -3), "oak log")
	giant.set(at(0, 0, -3), "oak log")
	giant.digOut(at(0, 0, -3))
	if giant.saw(TreeFelled) {
		t.Error("a giant fell")
	}
}

func TestADoorStopsThePlayerUntilItIsOpenedAndIsOneItem(t *testing.T) {
	for turn := range 4 {
		g, step := newTrial(t), directionFaces[turn].Normal()
		p := step.Add(step)
		g.Inventory[0] = some(1, "door")
		g.place(p)
		was := g.world.Blocks.State(g.origin.Add(p))
		g.run(60, forward)
		if g.feet().Len() > 1.3 {
			t.Errorf("went through a shut door to %v", g.feet())
		}
		g.run(1, use)
		g.run(40, forward)
		if g.feet().Len() < 3 {
			t.Errorf("an open door stopped the player at %v", g.feet())
		}
		g.swingDoor(g.origin.Add(p.Raised(1)))
		if g.world.Blocks.State(g.origin.Add(p)) != was {
			t.Error("it shut in another place")
		}
		g.world.breakBlock(g.origin.Add(p.Raised(-1)), content.BareHand(), Owner)
		g.expectHoldings(map[string]int{"door": 1, "stone": 1})
		if g.nameAt(p.Raised(1)) != "air" {
			t.Error("its top is left")
		}
	}
}

func TestTwoSlabsMakeABlockAndATorchFallsWithItsWall(t *testing.T) {
	g, p := newTrial(t), at(0, 0, -2)
	g.Inventory = Inventory{some(2, "slab"), some(1, "torch")}
	g.place(p)
	g.face(p, 0, 0)
	g.run(1, use)
	if g.nameAt(p) != "planks" {
		t.Fatalf("they made %s", g.nameAt(p))
	}
	g.face(p, 0, 0.5)
	g.run(1, secondSlot, use)
	if g.nameAt(at(0, 0, -1)) != "torch" {
		t.Fatal("no torch went on the wall")
	}
	g.world.breakBlock(g.origin.Add(p), content.BareHand(), Owner)
	g.expectHoldings(map[string]int{"planks": 1, "torch": 1})
}

func TestDropsWaitInChunksThatAreLeftAndUnwantedOnesRot(t *testing.T) {
	g := newTrial(t)
	g.Inventory = Inventory{some(5, "coal"), some(7, "dirt")}
	g.do(DropItems{Slot: 0, Count: 2})
	g.run(120)
	g.fill(at(200, -1, 0), at(200, -1, 0), "stone")
	g.moveTo(200, 0, 0)
	g.run(1)
	g = g.reload()
	g.expectHoldings(map[string]int{"coal": 3, "dirt": 7})
	g.moveTo(0, 0, 0)
	g.do(TogglePickup{Item: "dirt"})
	g.do(DropItems{Slot: 1, Count: 7})
	g.run(150, forward, crouch)
	g.run(120)
	if g.carries("coal") != 5 || g.carries("dirt") != 0 {
		t.Errorf("carries %v", g.Inventory[:2])
	}
	g.run(despawnTicks)
	g.reload().expectHoldings(map[string]int{"coal": 5})
}

func TestWaterSweepsATorchAwayAndGivesItBack(t *testing.T) {
	g := newTrial(t)
	g.set(at(5, 0, -5), "torch")
	g.set(at(6, 0, -5), "water")
	g.run(120)
	g.expectHoldings(map[string]int{"torch": 1})
}
