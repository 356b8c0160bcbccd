package terrain1

import (
	"math/bits"

	"voxelcade/world"
)

// In metres.
const (
	oreCell   = 8
	oreCover  = 8  // no vein lies nearer to the surface
	seamDepth = 26 // give or take twice a cell's wobble
	// Coal lies bare on the floor of a cave's mouth between these depths.
	outcropTop, outcropBottom = 2, 12
)

const (
	strayShare    = 0.25 // of the cells just above a stratum, those that take its ores
	outcropChance = 0.16
)

// addOres puts at most one vein in each cell of the ore grid, in place of rock.
func (b *builder) addOres() {
	const cells = size / oreCell
	origin := b.key.Origin()
	for cell := range cells * cells * cells {
		x := cell % cells * oreCell
		z := cell / cells % cells * oreCell
		y := cell / (cells * cells) * oreCell
		height := origin.Y + int64(y)
		i := b.stratumIndex(height)
		s := &b.tables.Strata[i]
		next := &b.tables.Strata[min(i+1, len(b.tables.Strata)-1)]
		d := b.dice(saltOre, origin.X+int64(x), height, origin.Z+int64(z))
		ores := s.Ores
		if next != s && height < int64(next.Below)+next.Strays && d.roll() < strayShare {
			ores = next.Ores
		}
		ore := pick(ores, d.roll())
		if ore == air {
			continue
		}
		x, y, z = x+d.below(oreCell-2), y+d.below(oreCell-2), z+d.below(oreCell-2)
		if origin.Y+int64(y)+2 >= b.column.cells[z*size+x].surface()-oreCover {
			continue
		}
		for range 12 {
			if v := &b.voxels[world.Index(x+d.below(3), y+d.below(3), z+d.below(3))]; *v == s.Rock.material {
				*v = ore
			}
		}
	}
}

// surface returns the layer above the lowest that a cell's ground can end.
func (c *cell) surface() int64 { return int64(floor(c.height - c.crag)) }

// addSeam lays a sheet of coal that follows the land. It is in half of all
// columns, so 31 shafts in 32 strike it or have it in a wall.
func (b *builder) addSeam() {
	origin := b.key.Origin()
	if origin.Y+size < int64(b.column.lowest)-seamDepth-2*maxWobble {
		return
	}
	for z := range size {
		for row := uint32(b.dice(saltSeam, origin.X, 0, origin.Z+int64(z))); row != 0; row &= row - 1 {
			i := z*size + bits.TrailingZeros32(row)
			c := &b.column.cells[i]
			if y := c.surface() - seamDepth + 2*int64(c.wobble) - origin.Y; y >= 0 && y < size {
				b.voxels[int(y)*layerStride+i] = b.tables.Coal.Ore.material
			}
		}
	}
}

// bareCoal puts patches of coal where daylight falls on the floor of a tunnel.
func (b *builder) bareCoal(i int, hollow uint64) {
	origin := b.key.Origin()
	if d := b.dice(saltOutcrop, (origin.X+int64(i%size))>>1, 0, (origin.Z+int64(i/size))>>1); d.roll() >= outcropChance {
		return
	}
	for floors := uint32((hollow >> 1 &^ hollow) >> margin); floors != 0; floors &= floors - 1 {
		y := bits.TrailingZeros32(floors)
		if depth := b.column.cells[i].surface() - origin.Y - int64(y); depth > outcropTop && depth <= outcropBottom {
			b.voxels[y*layerStride+i] = b.tables.Coal.Ore.material
		}
	}
}
