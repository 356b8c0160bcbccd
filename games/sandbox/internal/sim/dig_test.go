package sim

import (
	"fmt"
	"math"
	"testing"

	"voxelcade/games/sandbox/internal/content"
)

// everBetterPicks starts with the bare hand.
func everBetterPicks() []content.Stack {
	return []content.Stack{{}, toolOf("wood", "pick"), toolOf("stone", "pick"), toolOf("iron", "pick")}
}

func TestBetterToolsDigFasterAndWear(t *testing.T) {
	ticksWithWorseTool := math.MaxInt
	for _, held := range everBetterPicks() {
		g := newGame(t)
		g.Inventory[0] = held
		g.set(ahead, "stone")
		ticks, gone := g.digOut(ahead)
		if !gone {
			t.Errorf("%q does not dig stone", held.Name())
		}
		if ticks >= ticksWithWorseTool {
			t.Errorf("%q took %d ticks, and a worse tool %d", held.Name(), ticks, ticksWithWorseTool)
		}
		if !g.saw(BlockStruck) {
			t.Errorf("no event says that %q struck the block", held.Name())
		}
		if !held.Empty() {
			expectEqual(t, "the wear of the "+held.Name(), g.Held().Worn, 1)
		}
		ticksWithWorseTool = ticks
	}
}

func TestOreRefusesWeakTools(t *testing.T) {
	for _, held := range everBetterPicks() {
		g := newGame(t)
		g.Inventory[0] = held
		g.set(ahead, "iron ore")
		_, gone := g.digOut(ahead)
		strongEnough := held.Tool().Power > 2
		expectEqual(t, fmt.Sprintf("whether %q digs iron ore", held.Name()), gone, strongEnough)
		expectEqual(t, fmt.Sprintf("whether it is too hard for %q", held.Name()), g.saw(BlockTooHard), !strongEnough)
	}
}

func TestAHammerDigsThreeByThreeAndBreaksInTheEnd(t *testing.T) {
	const stoneBlocks = 8
	tooHard := at(1, 1, -2)
	g := newGame(t)
	g.fill(at(-2, 0, -3), at(2, 3, -2), "stone")
	g.set(tooHard, "iron ore")
	g.Inventory[0] = toolOf("stone", "hammer")
	g.Inventory[0].Worn = g.Held().Durability() - stoneBlocks

	g.digOut(at(0, 1, -2))
	g.expectHoldings(map[string]int{"stone": stoneBlocks})
	g.expectBlock(tooHard, "iron ore")
	if !g.saw(ItemBroke) {
		t.Error("no event says that the hammer broke")
	}
}
