package sim

import (
	"testing"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/world"
)

func (g *testGame) countRole(lo, hi world.Pos, role content.BlockRole) int {
	count := 0
	for p := range world.Between(lo, hi) {
		if g.world.terrain.RoleAt(g.inWorld(p)) == role {
			count++
		}
	}
	return count
}

func TestASmallTreeFallsWholeAndLeavesItsNeighbour(t *testing.T) {
	// Two trunks share one crown.
	g := newGame(t)
	g.fill(at(-2, 4, -5), at(7, 6, -1), "oak leaves")
	g.fill(at(0, 0, -3), at(0, 5, -3), "oak log")
	g.fill(at(5, 0, -3), at(5, 5, -3), "oak log")
	g.fill(at(-2, 2, -5), at(-2, 3, -5), "vine")

	// The game is reloaded while the tree falls.
	g.digOut(at(0, 0, -3))
	g = g.reload()
	g.run(TreeFallTicks + 30)
	g.run(90, forward)
	expectEqual(t, "the count of its own leaves", g.countRole(at(-2, 0, -5), at(2, 6, -1), content.Foliage), 0)
	expectEqual(t, "the count of its neighbour's leaves", g.countRole(at(3, 0, -5), at(7, 6, -1), content.Foliage), 73)
	g.expectBlock(at(-2, 2, -5), "air")
	g.expectCarries(6, "oak log")
}

func TestAPillarThatWasBuiltOfLogsDoesNotFall(t *testing.T) {
	g := newGame(t)
	g.Inventory = Inventory{stackOf(2, "oak log")}
	g.place(ahead)
	g.place(ahead.Raised(1))
	g.digOut(ahead)
	g.expectBlock(ahead, "air")
	g.expectBlock(ahead.Raised(1), "oak log")
}

func TestTheLandsSmallTreesFall(t *testing.T) {
	const wanted = 30
	g := openGame(t, Config{Seed: 1}, Arrival{})
	roleAt := g.world.terrain.RoleAt
	felled, thinButStanding := 0, 0
	for offset := range world.Between(at(-200, 0, -200), at(199, 0, 199)) {
		p := g.world.Origin.Add(offset)
		p.Y = g.world.Blocks.Terrain().Ground(p.X, p.Z)
		isFootOfTrunk := roleAt(p) == content.Log && roleAt(p.Raised(-1)) != content.Log
		if !isFootOfTrunk {
			continue
		}
		isThin := g.countRole(p.Add(at(-1, 0, -1)), p.Add(at(1, 0, 1)), content.Log) == 1
		g.world.clearBlock(p, Owner)
		if g.fellTree(p) > 0 {
			felled++
		} else if isThin {
			thinButStanding++
		}
		if felled == wanted {
			break
		}
	}
	expectEqual(t, "the count of felled trees", felled, wanted)
	expectBetween(t, "the count of thin trees that stayed standing", thinButStanding, 0, 1)
}

func TestAGiantTreeStands(t *testing.T) {
	g := newGame(t)
	g.fill(at(-1, 1, -5), at(1, 40, -3), "oak log")
	g.set(at(0, 0, -3), "oak log")
	g.digOut(at(0, 0, -3))
	if g.saw(TreeFelled) {
		t.Error("it fell")
	}
}
