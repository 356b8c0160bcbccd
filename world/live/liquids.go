package live

import (
	"slices"

	"voxelcade/world"
)

// A liquid whose State is 0 is a source. All the rest is flow, which lasts only
// while a source feeds it and never becomes one, so no liquid is ever duplicated.
const (
	source world.State = 0
	// pouring is set in a flow that is fed from above, which has no Drop. The bits above it are the flow's thinning.
	pouring world.State = 8
)

// A liquid advances one block in this many ticks.
const (
	waterTicks = 8
	lavaTicks  = 48
)

// A flow's Drop grows by this much with each block that it runs sideways.
const (
	waterDropPerBlock = 1
	lavaDropPerBlock  = 2
)

// edgeSearchBlocks is how far away a flow finds an edge, and makes for it alone.
const edgeSearchBlocks = 4

var sides = [...]world.Pos{{X: 1}, {X: -1}, {Z: 1}, {Z: -1}}

// sideSet has one bit for each of sides.
type sideSet uint8

const allSides sideSet = 1<<len(sides) - 1

func (s sideSet) has(side int) bool { return s&(1<<side) != 0 }

// liquidVoxel returns the voxel at p as flows see it. To them a water plant is a source of the liquid that it stands within.
func (w *World) liquidVoxel(p world.Pos) world.Voxel {
	voxel := w.voxel(p)
	voxel.Material = w.blocks.LiquidIn(voxel.Material)
	return voxel
}

// liquidAt returns the material of liquidVoxel.
func (w *World) liquidAt(p world.Pos) world.Material { return w.blocks.LiquidIn(w.At(p)) }

// liquidTicks returns the ticks between the updates of the liquid at p. Lava hardens as quickly as water flows.
func (w *World) liquidTicks(p world.Pos, liquid world.Material) int64 {
	if liquid == w.flows.rules.Lava && !w.lavaWouldHarden(p) {
		return lavaTicks
	}
	return waterTicks
}

func (r *FlowRules) dropPerBlock(liquid world.Material) int {
	if liquid == r.Lava {
		return lavaDropPerBlock
	}
	return waterDropPerBlock
}

func (w *World) lavaWouldHarden(p world.Pos) bool {
	rules := w.flows.rules
	if rules.Water == world.Air || rules.Crust == world.Air {
		return false
	}
	for face := range world.Faces {
		if w.liquidAt(p.Add(face.Normal())) == rules.Water {
			return true
		}
	}
	return false
}

// updateLiquid hardens, drains or spreads the liquid at p.
func (w *World) updateLiquid(p world.Pos, liquid world.Material, state world.State) {
	rules := w.flows.rules
	if liquid == rules.Lava && w.lavaWouldHarden(p) {
		w.hardenLava(p, state)
		return
	}
	if state != source {
		fedState, isFed := w.stateFromNeighbours(p, liquid)
		if !isFed {
			w.setAndReport(Event{Drained, p, liquid}, world.Air, 0)
			return
		}
		if fedState != state {
			// It spreads in its next update, which this change schedules.
			w.setFlow(p, liquid, fedState)
			return
		}
	}
	below := p.Add(down)
	if w.canEnter(p, below) {
		w.setFlow(below, liquid, w.stateBelow(p, state))
	}
	w.spreadSideways(p, liquid, state)
}

// canEnter reports whether the liquid at one place can run into the next.
func (w *World) canEnter(from, to world.Pos) bool {
	return w.flows.rules.letsLiquidIn(w.At(to)) && !w.isHeldBack(from, to)
}

func (w *World) setFlow(p world.Pos, liquid world.Material, state world.State) {
	w.setAndReport(Event{Flowed, p, liquid}, liquid, state)
}

func (w *World) hardenLava(p world.Pos, state world.State) {
	rules := w.flows.rules
	rock := rules.Crust
	if state == source && rules.Glass != world.Air {
		rock = rules.Glass
	}
	w.setAndReport(Event{Hardened, p, rock}, rock, 0)
}

// stateFromNeighbours returns the state that its neighbours give a flow at p, and whether any of them feeds it.
func (w *World) stateFromNeighbours(p world.Pos, liquid world.Material) (state world.State, isFed bool) {
	over := p.Add(up)
	if w.liquidAt(over) == liquid && !w.isHeldBack(over, p) {
		return w.stateBelow(over, w.State(over)), true
	}
	for _, side := range sides {
		at := p.Add(side)
		neighbour := w.liquidVoxel(at)
		if neighbour.Material != liquid || w.isHeldBack(at, p) {
			continue
		}
		offered, feeds := w.stateBeside(at, liquid, neighbour.State)
		isDeeper := offered.Drop() < state.Drop() || offered.Drop() == state.Drop() && offered < state
		if feeds && (!isFed || isDeeper) {
			state = offered
			isFed = true
		}
	}
	return state, isFed
}

// stateBelow returns the state that the liquid at p gives the block under it.
func (w *World) stateBelow(p world.Pos, state world.State) world.State {
	thinning := w.thinningOf(p, state)
	if thinning > 0 && state&pouring == 0 && w.wasGeneratedOpen(p.Add(down)) {
		thinning++
	}
	return pouring | world.State(min(thinning, mostThinning))<<thinningShift
}

// stateBeside returns the state that the liquid at p gives the blocks beside it, and whether it feeds them at all.
func (w *World) stateBeside(p world.Pos, liquid world.Material, state world.State) (beside world.State, feeds bool) {
	thinning := w.thinningOf(p, state)
	drop := max(state.Drop()+w.flows.rules.dropPerBlock(liquid), thinning)
	return world.State(drop | thinning<<thinningShift), drop <= world.MaxDrop && w.runsSideways(p, liquid, state)
}

// runsSideways reports whether the liquid at p feeds its sides. A flow does so only where it cannot go down.
func (w *World) runsSideways(p world.Pos, liquid world.Material, state world.State) bool {
	return state == source || !w.isOverEdge(p, liquid)
}

// isOverEdge reports whether a liquid at p would go down.
func (w *World) isOverEdge(p world.Pos, liquid world.Material) bool {
	below := w.liquidAt(p.Add(down))
	return below == liquid || w.flows.rules.letsLiquidIn(below)
}

// spreadSideways fills the open sides of p. A source fills all of them, and a flow those from which an edge is nearest.
func (w *World) spreadSideways(p world.Pos, liquid world.Material, state world.State) {
	beside, feeds := w.stateBeside(p, liquid, state)
	if !feeds {
		return
	}
	isOpen := func(side world.Pos) bool { return w.canEnter(p, p.Add(side)) }
	if !slices.ContainsFunc(sides[:], isOpen) {
		return
	}
	chosen := allSides
	if state != source {
		chosen = w.sidesTowardsEdge(p, liquid)
	}
	for i, side := range sides {
		if chosen.has(i) && isOpen(side) {
			w.setFlow(p.Add(side), liquid, beside)
		}
	}
}

const edgeSearchWidth = 2*edgeSearchBlocks + 1

// edgeSearch is what a breadth-first search knows of the level square of blocks about a flow.
type edgeSearch [edgeSearchWidth][edgeSearchWidth]searchedBlock

type searchedBlock struct {
	// distance is how many steps lead to the block. It is 0 for the start, and for a block that has not been reached.
	distance uint8
	// firstSteps is the sides of the start through which the shortest ways to the block lead.
	firstSteps sideSet
}

func (s *edgeSearch) at(offset world.Pos) *searchedBlock {
	return &s[offset.X+edgeSearchBlocks][offset.Z+edgeSearchBlocks]
}

// sidesTowardsEdge returns the sides of p that start a shortest way to an edge, or all of them if no edge is near.
func (w *World) sidesTowardsEdge(p world.Pos, liquid world.Material) sideSet {
	var search edgeSearch
	var start world.Pos
	// A ring is the offsets from p at one distance. The rings lie end to end in one array, so that nothing is allocated.
	var rings [edgeSearchWidth * edgeSearchWidth]world.Pos
	ring := append(rings[:0], start)

	for distance := uint8(1); distance <= edgeSearchBlocks; distance++ {
		nextRing := ring[len(ring):]
		for _, from := range ring {
			for i, side := range sides {
				to := from.Add(side)
				block := search.at(to)
				if block.distance == 0 && to != start && w.flowCanCross(p.Add(to), liquid) {
					block.distance = distance
					nextRing = append(nextRing, to)
				}
				if block.distance != distance {
					continue
				}
				if from == start {
					block.firstSteps = 1 << i
				} else {
					block.firstSteps |= search.at(from).firstSteps
				}
			}
		}
		ring = nextRing

		var towardsEdge sideSet
		for _, offset := range ring {
			if w.isOverEdge(p.Add(offset), liquid) {
				towardsEdge |= search.at(offset).firstSteps
			}
		}
		if towardsEdge != 0 {
			return towardsEdge
		}
	}
	return allSides
}

// flowCanCross reports whether p is open to a liquid, or already holds a flow of it.
func (w *World) flowCanCross(p world.Pos, liquid world.Material) bool {
	voxel := w.voxel(p)
	if voxel.Material == liquid && voxel.State != source {
		return true
	}
	return w.flows.rules.letsLiquidIn(voxel.Material)
}
