package sim

import (
	"testing"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
)

func TestAStalkOfKelpIsSwumInAndLeavesWaterWhenItIsCut(t *testing.T) {
	g := newGame(t)
	g.fill(at(-1, 0, -4), at(1, 3, -2), "stone")
	g.fill(at(0, 0, -3), at(0, 3, -3), "kelp")
	foot := g.inWorld(at(0, 0, -3))
	expectEqual(t, "the liquid in kelp", g.world.terrain.LiquidAt(physics.CentreOf(foot)), g.world.Content.Basics.Water)

	g.world.breakBlock(foot, content.BareHand(), Owner)
	g.expectBlock(at(0, 0, -3), "water")
	g.expectBlock(at(0, 3, -3), "water")
}

func TestAWaterPlantCanBePlacedOnlyInASourceOfWater(t *testing.T) {
	g := newGame(t)
	fan := placement{at: g.inWorld(ahead), material: g.world.Content.Item("sea fan").Block}
	expectEqual(t, "whether it has room in the air", g.world.hasRoomFor(fan), false)
	g.world.Blocks.Set(fan.at, g.world.Content.Basics.Water, 1)
	expectEqual(t, "whether it has room in a flow", g.world.hasRoomFor(fan), false)
	g.set(ahead, "water")
	expectEqual(t, "whether it has room in a source", g.world.hasRoomFor(fan), true)
}
