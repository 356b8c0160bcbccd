package sim

import (
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
)

const (
	// TreeFallTicks is how long a tree takes to come down.
	TreeFallTicks = 84
	// A tree with more than maxLogs is one to build in, and stays up.
	maxLogs = 96
	// Leaves belong to the nearest wood, up to crownReach steps away through other leaves.
	crownReach = 14
	// maxLeaves is how many one search looks at.
	maxLeaves = 6000
	// What a tree gives lies along this many metres from its stump.
	treeDropMetres = 4.0
)

// FallingTree is a tree on its way down. Its blocks have left the world. It never changes.
type FallingTree struct {
	Stump   world.Pos
	Towards mgl64.Vec3
	Blocks  map[world.Pos]world.Material
}

// fellTree brings down what stood on a log that has been cut, if that is a small tree with no other footing.
// It returns how many logs fell.
func (p *Player) fellTree(stump world.Pos) int {
	w := p.world
	logs := w.unsupportedTrunk(stump)
	if len(logs) == 0 {
		return 0
	}
	tree := &FallingTree{Stump: stump, Towards: p.Body.Forward(), Blocks: map[world.Pos]world.Material{}}
	blocks := slices.Concat(logs, w.crownOf(logs))
	var felled []placement
	w.Blocks.Batch(func() {
		for _, at := range blocks {
			tree.Blocks[at] = w.Blocks.At(at)
			felled = append(felled, w.placementAt(at))
			w.Blocks.Set(at, world.Air, 0)
		}
		for _, at := range blocks {
			for vine := at.Raised(-1); w.terrain.RoleAt(vine) == content.Vine; vine = vine.Raised(-1) {
				felled = append(felled, w.placementAt(vine))
				w.Blocks.Set(vine, world.Air, 0)
			}
		}
	})
	w.dropTreeYield(tree, felled, p.ID)
	p.emit(Event{Kind: TreeFelled, At: physics.CentreOf(stump), Material: tree.Blocks[logs[0]], Tree: tree})
	return len(logs)
}

// dropTreeYield lays what a tree gives along its length, short of anything in the way. It appears when the tree has landed.
func (w *World) dropTreeYield(tree *FallingTree, felled []placement, by PlayerID) {
	from := physics.CentreOf(tree.Stump).Add(mgl64.Vec3{0, 0.3, 0})
	length := treeDropMetres
	if hit, blocked := physics.Cast(w.Blocks, from, tree.Towards, length); blocked {
		length = max(hit.Point.Sub(from).Len()-0.4, 0)
	}
	d := w.dice()
	for _, b := range felled {
		gives := w.Content.Rules(b.material).Gives
		if w.isBarren(b.at) {
			gives = nil
		}
		var gave content.Slots
		for _, amount := range gives {
			stack := amount.Roll(&d)
			place := from.Add(tree.Towards.Mul(d.Between(0, length)))
			w.Drops.scatter(stack, place, TreeFallTicks)
			gave = append(gave, stack)
		}
		w.noteBroken(by, b, gave, nil)
	}
}

// isWildLog reports whether a block is a log that grew there.
func (w *World) isWildLog(at world.Pos) bool {
	return w.terrain.RoleAt(at) == content.Log && w.Blocks.State(at)&logPlaced == 0
}

// cubeAround visits a block and the 26 that touch it.
func cubeAround(at world.Pos) iter.Seq[world.Pos] {
	return world.Between(at.Add(world.Pos{X: -1, Y: -1, Z: -1}), at.Add(world.Pos{X: 1, Y: 1, Z: 1}))
}

// unsupportedTrunk returns the logs that join on at or above a stump, or none if they are too many or still stand on something.
func (w *World) unsupportedTrunk(stump world.Pos) []world.Pos {
	queue := []world.Pos{stump}
	seen := map[world.Pos]bool{stump: true}
	for i := 0; i < len(queue); i++ {
		for at := range cubeAround(queue[i]) {
			if seen[at] || at.Y < stump.Y || !w.isWildLog(at) {
				continue
			}
			seen[at] = true
			queue = append(queue, at)
			stands := at.Y == stump.Y && w.terrain.IsSolid(at.Raised(-1))
			if stands || len(queue) > maxLogs {
				return nil
			}
		}
	}
	return queue[1:]
}

// crownOf returns the leaves that are nearer to some logs than to any others.
func (w *World) crownOf(logs []world.Pos) []world.Pos {
	own := w.searchLeaves(logs, func(world.Pos) bool { return true })
	rivals := w.searchLeaves(own.otherLogs, func(at world.Pos) bool { return own.steps[at] > 0 })
	var crown []world.Pos
	for _, at := range own.leaves {
		rivalSteps, shared := rivals.steps[at]
		if !shared || own.steps[at] < rivalSteps {
			crown = append(crown, at)
		}
	}
	return crown
}

// leafSearch is what a breadth-first search from some logs through leaves has found.
type leafSearch struct {
	// leaves is in the order in which they were reached.
	leaves    []world.Pos
	otherLogs []world.Pos
	steps     map[world.Pos]int
}

// searchLeaves spreads from some logs through the leaves that a test allows.
func (w *World) searchLeaves(logs []world.Pos, allowed func(world.Pos) bool) leafSearch {
	search := leafSearch{steps: map[world.Pos]int{}}
	queue := slices.Clone(logs)
	for _, at := range logs {
		search.steps[at] = 0
	}
	for i := 0; i < len(queue) && len(queue) < maxLeaves; i++ {
		steps := search.steps[queue[i]]
		if steps >= crownReach {
			break
		}
		for at := range cubeAround(queue[i]) {
			role := w.terrain.RoleAt(at)
			if role != content.Foliage && role != content.Log {
				continue
			}
			if _, seen := search.steps[at]; seen {
				continue
			}
			search.steps[at] = steps + 1
			if role == content.Foliage && allowed(at) {
				queue = append(queue, at)
			} else if w.isWildLog(at) {
				search.otherLogs = append(search.otherLogs, at)
			}
		}
	}
	search.leaves = queue[len(logs):]
	return search
}
