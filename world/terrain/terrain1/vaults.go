package terrain1

import "voxelcade/world"

// What stands in caves is fitted to the voxels of one chunk, and stays inside it.
const (
	vaultChance = 0.1 // of a chunk; about half of those have no place for one
	fittings    = 96  // the spots that a chunk tries
	vaultCover  = 14  // the least depth of a spot, in metres
)

// A bridge of loose rock, in metres.
const shortestSpan, longestSpan, deepestDrop = 4, 14, 8

// addVault may set a vault or a peril on a cave's floor.
func (b *builder) addVault() {
	origin := b.key.Origin()
	d := b.dice(saltVault, origin.X, origin.Y, origin.Z)
	u := vaultUse
	if roll := d.roll(); roll >= vaultChance+b.stratumAt(origin.Y).Perils {
		return
	} else if roll >= vaultChance {
		u = perilUse
	}
	for range fittings {
		plan := b.tables.plan(u, &d)
		x := d.below(size)
		z := d.below(size)
		turn := d.below(4)
		top := min(b.column.cells[z*size+x].surface()-vaultCover-origin.Y, size-2)
		for y := 1; int64(y) < top; y++ {
			if !b.isOpen(x, y, z) || !b.isSolid(x, y-1, z) {
				continue
			}
			if u == perilUse && b.bridge([3]int{x, y - 1, z}, turn) {
				return
			}
			p := newPiece(plan, &b.tables.Styles[0], origin.Add(posOf([3]int{x, y, z})), turn, &d)
			if (plan.Below == 0 || p.at.Y < plan.Below) && b.fits(&p) {
				b.build(&p)
				return
			}
		}
	}
}

func inChunk(x, y, z int) bool { return uint(x|y|z) < size }

func (b *builder) isSolid(x, y, z int) bool {
	return inChunk(x, y, z) && b.tables.blocks.traits[b.voxels[world.Index(x, y, z)]].Solid
}

func (b *builder) isOpen(x, y, z int) bool {
	return inChunk(x, y, z) && !b.isSolid(x, y, z) && !b.tables.blocks.traits[b.voxels[world.Index(x, y, z)]].Liquid
}

// all reports whether something holds for every block of a box around a point of the chunk.
func (b box) all(at world.Pos, holds func(x, y, z int) bool) bool {
	for y := b.lo[1]; y <= b.hi[1]; y++ {
		for z := b.lo[2]; z <= b.hi[2]; z++ {
			for x := b.lo[0]; x <= b.hi[0]; x++ {
				if !holds(int(at.X)+x, int(at.Y)+y, int(at.Z)+z) {
					return false
				}
			}
		}
	}
	return true
}

// fits reports whether a piece lies inside the chunk, finds what it needs there, and touches no liquid.
func (b *builder) fits(p *piece) bool {
	if lo, hi := p.extent(); lo.Key(0) != b.key || hi.Key(0) != b.key {
		return false
	}
	at := world.Pos{X: p.at.X & (size - 1), Y: p.at.Y & (size - 1), Z: p.at.Z & (size - 1)}
	for s := range p.strokes(p.plan.notes) {
		if s.act == needOpen && !s.all(at, b.isOpen) || s.act == needSolid && !s.all(at, b.isSolid) {
			return false
		}
	}
	return p.plan.bounds.turned(p.turn).all(at, func(x, y, z int) bool { return b.isOpen(x, y, z) || b.isSolid(x, y, z) })
}

// bridge lays loose rock from a ledge to another, if they are parted by a drop that a fall would survive.
func (b *builder) bridge(ledge [3]int, turn int) bool {
	step, deepest := ahead(turn, 1), 0
	dx, y, dz := int(step.X), ledge[1], int(step.Z)
	for n := 1; n <= longestSpan+1; n++ {
		x, z := ledge[0]+n*dx, ledge[2]+n*dz
		if !b.isOpen(x, y+1, z) || !b.isOpen(x, y+2, z) {
			return false
		}
		drop := 0
		for drop < deepestDrop && b.isOpen(x, y-drop, z) {
			drop++
		}
		deepest = max(deepest, drop)
		if !b.isSolid(x, y-drop, z) || drop == 0 && (n <= shortestSpan || deepest < 3) {
			return false
		}
		if drop == 0 {
			for n--; n > 0; n-- {
				b.voxels[world.Index(ledge[0]+n*dx, y, ledge[2]+n*dz)] = b.tables.Bridge.material
			}
			return true
		}
	}
	return false
}
