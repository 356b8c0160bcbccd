package sim

import (
	"fmt"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/world"
)

func TestDiggingAndBuildingKeepCountOnEitherSideOfZero(t *testing.T) {
	for _, coordinate := range []int64{-33, -32, -1, 0, 31, 32} {
		t.Run(fmt.Sprint("at ", coordinate), func(t *testing.T) {
			// The block ahead has this coordinate on X and Z, and is as far from a chunk's border on Y.
			g := newGameAt(t, at(coordinate, 3008+coordinate, coordinate+2), false)
			g.Inventory[0] = stackOf(9, "planks")
			g.place(ahead)
			g = g.reload()
			g.expectBlock(ahead, "planks")
			g.expectCarries(8, "planks")

			// The game is reloaded while the drop is still in the air.
			g.digOut(ahead)
			g = g.reload()
			g.run(40, forward)
			g.expectBlock(ahead, "air")
			g.expectCarries(9, "planks")
		})
	}
}

func TestABlockInsideThePlayerIsRefusedAtNoCost(t *testing.T) {
	feet := at(0, 0, 0)
	for _, name := range []string{"planks", "slab", "bed"} {
		g := newGame(t)
		g.Inventory[0] = stackOf(1, name)
		g.place(feet)
		g.expectBlock(feet, "air")
		g.expectCarries(1, name)
		if !g.saw(Refused) {
			t.Errorf("no event refuses the %s", name)
		}
	}
}

func TestNothingIsBuiltInACreature(t *testing.T) {
	g := newGame(t)
	g.Inventory[0] = stackOf(1, "planks")
	g.addCreature("sporeling", at(0, 0, -3))
	g.place(at(0, 0, -3))
	g.expectCarries(1, "planks")
}

// standsAndComesBackAsItself leaves out the blocks that are eaten, and those that burn, are sifted or must hang.
func standsAndComesBackAsItself(item *content.Item) bool {
	if item.Block == world.Air || item.CreativeOnly || item.Edible() || contenttest.Base().Block(item.Block).Liquid {
		return false
	}
	return !slices.Contains([]string{"campfire", "gravel", "glow vine"}, item.Name)
}

func TestEveryBlockThatCanBeCarriedIsPlacedAndDugWithoutLossOrGain(t *testing.T) {
	g := newGame(t)
	g.set(ahead.Raised(1), "air")
	pick := toolOf("star", "pick")
	for _, item := range contenttest.Base().Items {
		if !standsAndComesBackAsItself(item) {
			continue
		}
		g.Inventory = Inventory{{Item: item, Count: 1}, pick}
		g.Selected = 0
		g.world.Drops.Awake = nil
		g.place(ahead)
		if g.nameAt(ahead) != item.Name {
			t.Fatalf("placing %s gave %s", item.Name, g.nameAt(ahead))
		}
		if !g.Held().Empty() {
			t.Fatalf("placing %s did not use it up", item.Name)
		}
		g.world.breakBlock(g.inWorld(ahead), pick.Tool(), Owner)
		g.expectHoldings(map[string]int{item.Name: 1, "star pick": 1})
	}
}

func TestADoorStopsThePlayerUntilItIsOpenedAndIsOneItem(t *testing.T) {
	for _, face := range directionFaces {
		t.Run(fmt.Sprint("towards ", face.Normal()), func(t *testing.T) {
			door := face.Normal().Add(face.Normal())
			g := newGame(t)
			g.Inventory[0] = stackOf(1, "door")
			g.place(door)
			shutState := g.world.Blocks.State(g.inWorld(door))
			g.run(60, forward)
			if g.feet().Len() > 1.3 {
				t.Errorf("the player went through a shut door to %v", g.feet())
			}

			g.run(1, use)
			g.run(40, forward)
			if g.feet().Len() < 3 {
				t.Errorf("an open door stopped the player at %v", g.feet())
			}

			g.swingDoor(g.inWorld(door.Raised(1)))
			expectEqual(t, "the door's state once it is shut again", g.world.Blocks.State(g.inWorld(door)), shutState)

			g.breakAtOnce(door.Raised(-1))
			g.expectHoldings(map[string]int{"door": 1, "stone": 1})
			g.expectBlock(door.Raised(1), "air")
		})
	}
}

func TestTwoSlabsMakeABlockAndATorchFallsWithItsWall(t *testing.T) {
	g := newGame(t)
	g.Inventory = Inventory{stackOf(2, "slab"), stackOf(1, "torch")}
	g.place(ahead)
	g.useBlock(ahead)
	g.expectBlock(ahead, "planks")

	nearSide := mgl64.Vec3{0, 0, 0.5}
	g.lookNear(ahead, nearSide)
	g.run(1, secondSlot, use)
	g.expectBlock(at(0, 0, -1), "torch")

	g.breakAtOnce(ahead)
	g.expectHoldings(map[string]int{"planks": 1, "torch": 1})
}
