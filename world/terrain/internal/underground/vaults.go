package underground

import (
	"voxelcade/world"
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/geometry"
	"voxelcade/world/terrain/internal/masonry"
)

const (
	// vaultChance is the chance that a chunk looks for room for a vault. About half of those find none.
	vaultChance = 0.1
	// fittingTries is how many cells a chunk tries.
	fittingTries = 96
	// vaultCover is the least depth of a vault or a peril.
	vaultCover = 14
)

// A peril may be a bridge of loose rock. Its gap must be deep enough to hurt, and shallow enough to survive.
const (
	shortestBridge = 4
	longestBridge  = 14
	shallowestGap  = 3
	deepestGap     = 8
)

// caveFitter finds room for a vault or a peril. Either is fitted to the voxels of one chunk, and stays inside it.
type caveFitter struct {
	*canvas.Canvas
	strata *Geology
	plans  *masonry.Library
	ground *Overburden
}

// AddVaultOrPeril may set a vault or a peril on the floor of one of a chunk's caves, and reports whether it did.
func (n *Caves) AddVaultOrPeril(c *canvas.Canvas, ground *Overburden, plans *masonry.Library) bool {
	d := c.Seed.Dice(chance.SaltVault, c.Origin.X, c.Origin.Y, c.Origin.Z)
	roll := d.Roll()
	if roll >= vaultChance+n.tables.StratumAt(c.Origin.Y).PerilChance {
		return false
	}
	use := masonry.UsePeril
	if roll < vaultChance {
		use = masonry.UseVault
	}
	fitter := caveFitter{Canvas: c, strata: n.tables, plans: plans, ground: ground}
	for range fittingTries {
		if fitter.tryRandomCell(use, &d) {
			return true
		}
	}
	return false
}

// tryRandomCell tries to build on each floor of one cell, from the lowest up, and reports whether it built.
func (f caveFitter) tryRandomCell(use masonry.Use, d *chance.Dice) bool {
	chosen := f.plans.PickPlan(use, d)
	x := d.Below(world.ChunkSize)
	z := d.Below(world.ChunkSize)
	quarterTurns := d.QuarterTurns()
	deepEnough := f.ground.Cells[z*world.ChunkSize+x].SolidBelow - vaultCover - f.Origin.Y
	for y := 1; int64(y) < min(deepEnough, world.ChunkSize-2); y++ {
		spot := geometry.Offset{x, y, z}
		floor := geometry.Offset{x, y - 1, z}
		if !f.isOpen(spot) || !f.isSolid(floor) {
			continue
		}
		if use == masonry.UsePeril && f.tryBridge(floor, masonry.Backwards(quarterTurns, 1)) {
			return true
		}
		p := masonry.NewPiece(chosen, &f.plans.Styles[0], f.Origin.Add(spot.Pos()), quarterTurns, d)
		atItsDepth := chosen.Below == 0 || p.Origin.Y < chosen.Below
		if atItsDepth && f.fits(p) {
			p.Build(f.Canvas, f.strata.RockAt)
			return true
		}
	}
	return false
}

func isInChunk(at geometry.Offset) bool {
	return uint(at[geometry.AxisX]|at[geometry.AxisY]|at[geometry.AxisZ]) < world.ChunkSize
}

func (f caveFitter) voxelAt(at geometry.Offset) *canvas.Block {
	return &f.Voxels[world.Index(at[geometry.AxisX], at[geometry.AxisY], at[geometry.AxisZ])]
}

// A voxel outside the chunk is unknown, so none of the next three holds for it.

func (f caveFitter) isSolid(at geometry.Offset) bool {
	return isInChunk(at) && f.TraitsOf(*f.voxelAt(at)).Solid
}

func (f caveFitter) isDry(at geometry.Offset) bool {
	return isInChunk(at) && !f.TraitsOf(*f.voxelAt(at)).Liquid
}

func (f caveFitter) isOpen(at geometry.Offset) bool { return f.isDry(at) && !f.isSolid(at) }

// fits reports whether a piece lies inside the chunk, finds what it needs there, and touches no liquid.
func (f caveFitter) fits(p *masonry.Piece) bool {
	lo, hi := p.Extent()
	if lo.Key(0) != f.Key || hi.Key(0) != f.Key {
		return false
	}
	origin := f.OffsetOf(p.Origin)
	for need := range p.Placed(p.Plan.Needs) {
		test := f.isSolid
		if need.Action == masonry.NeedOpen {
			test = f.isOpen
		}
		if !holdsThroughout(origin.Add(need.Lo), origin.Add(need.Hi), test) {
			return false
		}
	}
	return holdsThroughout(f.OffsetOf(lo), f.OffsetOf(hi), f.isDry)
}

// holdsThroughout reports whether a test holds for every voxel from lo to hi, with both included.
func holdsThroughout(lo, hi geometry.Offset, test func(geometry.Offset) bool) bool {
	for y := lo[geometry.AxisY]; y <= hi[geometry.AxisY]; y++ {
		for z := lo[geometry.AxisZ]; z <= hi[geometry.AxisZ]; z++ {
			for x := lo[geometry.AxisX]; x <= hi[geometry.AxisX]; x++ {
				if !test(geometry.Offset{x, y, z}) {
					return false
				}
			}
		}
	}
	return true
}

// tryBridge lays loose rock from a ledge across a suitable gap, one step at a time, and reports whether it did.
func (f caveFitter) tryBridge(ledge, step geometry.Offset) bool {
	length, suitable := f.measureGap(ledge, step)
	if !suitable {
		return false
	}
	at := ledge
	for range length {
		at = at.Add(step)
		*f.voxelAt(at) = f.plans.Bridge.Block
	}
	return true
}

// measureGap returns how many steps lie between a ledge and the next at the same height, and whether they suit a bridge.
func (f caveFitter) measureGap(ledge, step geometry.Offset) (steps int, suitable bool) {
	deepest := 0
	at := ledge
	for length := range longestBridge + 1 {
		at = at.Add(step)
		hasHeadroom := f.isOpen(at.Add(geometry.Offset{0, 1, 0})) && f.isOpen(at.Add(geometry.Offset{0, 2, 0}))
		depth := 0
		for depth < deepestGap && f.isOpen(at.Add(geometry.Offset{0, -depth, 0})) {
			depth++
		}
		if !hasHeadroom || !f.isSolid(at.Add(geometry.Offset{0, -depth, 0})) {
			return 0, false
		}
		if depth == 0 {
			return length, length >= shortestBridge && deepest >= shallowestGap
		}
		deepest = max(deepest, depth)
	}
	return 0, false
}
