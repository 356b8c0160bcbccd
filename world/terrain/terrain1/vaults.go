package terrain1

import "voxelcade/world"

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
type caveFitter struct{ *chunkBuilder }

// addVaultOrPeril may set a vault or a peril on the floor of one of a chunk's caves.
func addVaultOrPeril(b *chunkBuilder) {
	d := b.seed.dice(saltVault, b.origin.X, b.origin.Y, b.origin.Z)
	roll := d.roll()
	if roll >= vaultChance+b.tables.stratumAt(b.origin.Y).PerilChance {
		return
	}
	use := usePeril
	if roll < vaultChance {
		use = useVault
	}
	fitter := caveFitter{b}
	for range fittingTries {
		if fitter.tryRandomCell(use, &d) {
			return
		}
	}
}

// tryRandomCell tries to build on each floor of one cell, from the lowest up, and reports whether it built.
func (f caveFitter) tryRandomCell(use planUse, d *dice) bool {
	chosen := f.tables.pickPlan(use, d)
	x := d.below(chunkSize)
	z := d.below(chunkSize)
	quarterTurns := d.quarterTurns()
	deepEnough := f.column.cells[z*chunkSize+x].solidBelow() - vaultCover - f.origin.Y
	for y := 1; int64(y) < min(deepEnough, chunkSize-2); y++ {
		spot := offset{x, y, z}
		floor := offset{x, y - 1, z}
		if !f.isOpen(spot) || !f.isSolid(floor) {
			continue
		}
		if use == usePeril && f.tryBridge(floor, backwards(quarterTurns, 1)) {
			return true
		}
		p := newPiece(chosen, &f.tables.Styles[0], f.origin.Add(spot.pos()), quarterTurns, d)
		atItsDepth := chosen.Below == 0 || p.origin.Y < chosen.Below
		if atItsDepth && f.fits(p) {
			f.buildPiece(p)
			return true
		}
	}
	return false
}

func isInChunk(at offset) bool { return uint(at[axisX]|at[axisY]|at[axisZ]) < chunkSize }

func (f caveFitter) voxelAt(at offset) *block {
	return &f.voxels[world.Index(at[axisX], at[axisY], at[axisZ])]
}

// A voxel outside the chunk is unknown, so none of the next three holds for it.

func (f caveFitter) isSolid(at offset) bool { return isInChunk(at) && f.traitsOf(*f.voxelAt(at)).Solid }

func (f caveFitter) isDry(at offset) bool { return isInChunk(at) && !f.traitsOf(*f.voxelAt(at)).Liquid }

func (f caveFitter) isOpen(at offset) bool { return f.isDry(at) && !f.isSolid(at) }

// fits reports whether a piece lies inside the chunk, finds what it needs there, and touches no liquid.
func (f caveFitter) fits(p *piece) bool {
	lo, hi := p.extent()
	if lo.Key(0) != f.key || hi.Key(0) != f.key {
		return false
	}
	origin := f.offsetOf(p.origin)
	for need := range p.placed(p.plan.needs) {
		test := f.isSolid
		if need.action == needOpen {
			test = f.isOpen
		}
		if !holdsThroughout(origin.add(need.lo), origin.add(need.hi), test) {
			return false
		}
	}
	return holdsThroughout(f.offsetOf(lo), f.offsetOf(hi), f.isDry)
}

// holdsThroughout reports whether a test holds for every voxel from lo to hi, with both included.
func holdsThroughout(lo, hi offset, test func(offset) bool) bool {
	for y := lo[axisY]; y <= hi[axisY]; y++ {
		for z := lo[axisZ]; z <= hi[axisZ]; z++ {
			for x := lo[axisX]; x <= hi[axisX]; x++ {
				if !test(offset{x, y, z}) {
					return false
				}
			}
		}
	}
	return true
}

// tryBridge lays loose rock from a ledge across a suitable gap, one step at a time, and reports whether it did.
func (f caveFitter) tryBridge(ledge, step offset) bool {
	length, suitable := f.measureGap(ledge, step)
	if !suitable {
		return false
	}
	at := ledge
	for range length {
		at = at.add(step)
		*f.voxelAt(at) = f.tables.Bridge.block
	}
	return true
}

// measureGap returns how many steps lie between a ledge and the next at the same height, and whether they suit a bridge.
func (f caveFitter) measureGap(ledge, step offset) (steps int, suitable bool) {
	deepest := 0
	at := ledge
	for length := range longestBridge + 1 {
		at = at.add(step)
		hasHeadroom := f.isOpen(at.add(offset{0, 1, 0})) && f.isOpen(at.add(offset{0, 2, 0}))
		depth := 0
		for depth < deepestGap && f.isOpen(at.add(offset{0, -depth, 0})) {
			depth++
		}
		if !hasHeadroom || !f.isSolid(at.add(offset{0, -depth, 0})) {
			return 0, false
		}
		if depth == 0 {
			return length, length >= shortestBridge && deepest >= shallowestGap
		}
		deepest = max(deepest, depth)
	}
	return 0, false
}
