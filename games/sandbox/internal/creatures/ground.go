package creatures

import (
	"math"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
)

// ground is what a block is to one who walks.
type ground uint8

const (
	open   ground = iota
	spiked        // open, to one who is not looking
	water
	lava
	firm
	hot // firm, and burns
	panel
)

// groundsOf returns what each material of some content is.
func groundsOf(c *content.Content) []ground {
	all := make([]ground, c.Blocks.Palette.Len())
	for _, m := range c.Blocks.Placeable {
		switch b, role := c.Block(m), c.Rules(m).Role; {
		case b.Liquid && b.Glow != [3]uint8{}:
			all[m] = lava
		case b.Liquid:
			all[m] = water
		case role == content.Spikes || role == content.Campfire:
			all[m] = spiked
		case role == content.Hot || role == content.FireTrap:
			all[m] = hot
		case b.Solid && b.Shape == world.Panel:
			all[m] = panel
		case b.Solid:
			all[m] = firm
		}
	}
	return all
}

func (l *Population) terrainAt(p world.Pos) ground {
	m := l.world.At(p)
	if int(m) >= len(l.grounds) {
		return firm // It is a placeholder.
	}
	return l.grounds[m]
}

func (l *Population) roomy(at world.Pos, height int64) bool {
	for up := range height {
		if l.terrainAt(at.Raised(up)) >= lava {
			return false
		}
	}
	return true
}

// cell returns the block that it stands or floats in. On a slab, that is the one above.
func (c *Creature) cell() world.Pos {
	if c.Swimming {
		return physics.BlockAt(c.Feet)
	}
	return physics.BlockAt(above(c.Feet, 0.55))
}

// walker is what decides where a creature can step.
type walker struct {
	height, climb int64
	breaks        float64
	heedless      bool // of spikes and fire
}

func (c *Creature) walker() walker {
	s := c.Species
	return walker{int64(math.Ceil(c.height())), s.Climb, s.Breaks, c.Intent >= lured}
}

// What a step costs, in level steps.
const (
	wadeCost, climbCost, dropCost = 3, 0.6, 0.3
	batterCost                    = 5 // for each of a block's seconds
	deepestDrop                   = 3
)

// stride is one step from a cell into the next column.
type stride struct {
	to      world.Pos
	cost    float64
	batters bool // the block must be broken first
	block   world.Pos
}

// bars reports whether a block is in the way of a step. A door is, only across its face.
func (l *Population) bars(p world.Pos, dx, dz int64) bool {
	g := l.terrainAt(p)
	if g != panel {
		return g >= lava
	}
	_, shape := l.world.Block(p)
	lo, hi := shape.Bounds()
	return dx != 0 && hi[0]-lo[0] < 1 || dz != 0 && hi[2]-lo[2] < 1
}

func (l *Population) admits(at world.Pos, height, dx, dz int64) bool {
	for up := range height {
		if l.bars(at.Raised(up), dx, dz) {
			return false
		}
	}
	return true
}

// step returns where a step leads: along, down, up a ledge, or through what can be broken.
func (l *Population) step(w walker, from world.Pos, dx, dz int64) (stride, bool) {
	to := from.Add(world.Pos{X: dx, Z: dz})
	if l.admits(to, w.height, dx, dz) {
		return l.alight(w, to)
	}
	for rise := int64(1); rise <= w.climb && l.terrainAt(from.Raised(w.height+rise-1)) < lava; rise++ {
		if ledge := to.Raised(rise); l.terrainAt(ledge.Raised(-1)) != panel && l.admits(ledge, w.height, dx, dz) {
			s, ok := l.alight(w, ledge)
			s.cost += climbCost * float64(rise)
			return s, ok
		}
	}
	if w.breaks == 0 || dx != 0 && dz != 0 {
		return stride{}, false
	}
	s, ok := l.alight(w, to)
	for up := range w.height {
		if p := to.Raised(up); l.bars(p, dx, dz) {
			s.batters, s.block, ok = true, p, ok && l.yields(p, w.breaks)
			s.cost += batterCost * l.content.Rules(l.world.At(p)).Seconds * (1 - l.Invasion.CrackProgress(p))
		}
	}
	return s, ok
}

// alight returns where one who walks into a cell comes to rest, if that is safe.
func (l *Population) alight(w walker, at world.Pos) (stride, bool) {
	here := l.terrainAt(at)
	for drop := range deepestDrop + 1 {
		under := l.terrainAt(at.Raised(-1))
		switch cost := 1 + dropCost*float64(drop); {
		case here == water:
			return stride{to: at, cost: cost + wadeCost}, true
		case under == lava, !w.heedless && (here == spiked || under == hot):
			return stride{}, false
		case under >= firm:
			return stride{to: at, cost: cost}, true
		}
		at = at.Raised(-1)
		here = under
	}
	return stride{}, false
}

// yields reports whether a block is weak enough to be broken.
func (l *Population) yields(p world.Pos, breaks float64) bool {
	g := l.content.Rules(l.world.At(p))
	return l.terrainAt(p) > lava && g.Power == 0 && g.Seconds <= breaks && (p != l.Invasion.Idol || !l.Invasion.Active())
}
