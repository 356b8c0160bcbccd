package creatures

import (
	"math"

	"voxelcade/physics"
	"voxelcade/world"
)

const maxDropBlocks = 3

// These are what a step costs besides, where a level step costs 1.
const (
	wadeCost           = 3
	climbCostPerBlock  = 0.6
	dropCostPerBlock   = 0.3
	breakCostPerSecond = 5
)

// walker is what decides where a creature can step.
type walker struct {
	heightBlocks, climbBlocks int64
	// breaks is as in content.Species.
	breaks         float64
	ignoresHazards bool
}

func (c *Creature) walker() walker {
	return walker{
		heightBlocks:   int64(math.Ceil(c.height())),
		climbBlocks:    c.Species.Climb,
		breaks:         c.Species.Breaks,
		ignoresHazards: c.Intent.ignoresHazards(),
	}
}

// cellProbeMetres is the height above its feet that decides which cell a creature is in. It clears a slab.
const cellProbeMetres = 0.55

// cell returns the block that it stands or floats in. On a slab, that is the one above.
func (c *Creature) cell() world.Pos {
	if c.Swimming {
		return physics.BlockAt(c.Feet)
	}
	return physics.BlockAt(raised(c.Feet, cellProbeMetres))
}

// offset is the way from one column of blocks to another.
type offset struct{ x, z int64 }

func offsetBetween(from, to world.Pos) offset { return offset{x: to.X - from.X, z: to.Z - from.Z} }

// step is a move from a cell into the next column.
type step struct {
	to   world.Pos
	cost float64
	// If mustBreak is set, the obstacle has to be broken first.
	mustBreak bool
	obstacle  world.Pos
}

// step returns where a step leads: along, down, up a ledge, or through what can be broken.
func (m *walkMap) step(w walker, from world.Pos, way offset) (step, bool) {
	to := from.Add(world.Pos{X: way.x, Z: way.z})
	if m.canEnter(to, w.heightBlocks, way) {
		return m.dropInto(w, to)
	}
	for rise := int64(1); rise <= w.climbBlocks; rise++ {
		overhead := from.Raised(w.heightBlocks + rise - 1)
		if m.kindAt(overhead).isObstacle() {
			break
		}
		ledge := to.Raised(rise)
		if m.kindAt(ledge.Raised(-1)) != cellPanel && m.canEnter(ledge, w.heightBlocks, way) {
			climbed, ok := m.dropInto(w, ledge)
			climbed.cost += climbCostPerBlock * float64(rise)
			return climbed, ok
		}
	}
	isDiagonal := way.x != 0 && way.z != 0
	if w.breaks == 0 || isDiagonal {
		return step{}, false
	}
	return m.breakInto(w, to, way)
}

// breakInto returns the step into a cell that is blocked. Its obstacle is the highest.
func (m *walkMap) breakInto(w walker, to world.Pos, way offset) (step, bool) {
	through, ok := m.dropInto(w, to)
	if !ok {
		return step{}, false
	}
	for up := range w.heightBlocks {
		block := to.Raised(up)
		if !m.blocksWay(block, way) {
			continue
		}
		if !m.canBreak(block, w.breaks) {
			return step{}, false
		}
		through.mustBreak = true
		through.obstacle = block
		through.cost += breakCostPerSecond * m.rulesAt(block).Seconds * (1 - m.invasion.CrackProgress(block))
	}
	return through, true
}

// dropInto returns where one who walks into a cell comes to rest, if that is safe.
func (m *walkMap) dropInto(w walker, at world.Pos) (step, bool) {
	here := m.kindAt(at)
	for drop := range maxDropBlocks + 1 {
		cost := 1 + dropCostPerBlock*float64(drop)
		if here == cellWater {
			return step{to: at, cost: cost + wadeCost}, true
		}
		under := m.kindAt(at.Raised(-1))
		hurts := here == cellHazard || under == cellHot
		if under == cellLava || hurts && !w.ignoresHazards {
			return step{}, false
		}
		if under.isSolid() {
			return step{to: at, cost: cost}, true
		}
		at = at.Raised(-1)
		here = under
	}
	return step{}, false
}

func (m *walkMap) canEnter(at world.Pos, heightBlocks int64, way offset) bool {
	for up := range heightBlocks {
		if m.blocksWay(at.Raised(up), way) {
			return false
		}
	}
	return true
}

// blocksWay reports whether a block stops a step. A door does so only across its face.
func (m *walkMap) blocksWay(p world.Pos, way offset) bool {
	kind := m.kindAt(p)
	if kind != cellPanel {
		return kind.isObstacle()
	}
	_, shape := m.blocks.Block(p)
	lo, hi := shape.Bounds()
	facesX := hi[0]-lo[0] < 1
	facesZ := hi[2]-lo[2] < 1
	return facesX && way.x != 0 || facesZ && way.z != 0
}
