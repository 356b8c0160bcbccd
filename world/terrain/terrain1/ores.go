package terrain1

import (
	"math/bits"

	"voxelcade/world"
)

const (
	// oreCell is the width of a cell of the grid that has room for one vein in each.
	oreCell = 8
	// A vein is made by trying veinTries random blocks of a cube that is veinSize wide.
	veinSize  = 3
	veinTries = 12
	// veinCover is the least depth of a vein.
	veinCover = 8
	// strayChance is the share of the cells just above a stratum that take its ores.
	strayChance = 0.25

	// seamDepth is how deep the seam of coal lies, give or take twice a cell's wobble.
	seamDepth = 26
	// Coal lies bare on some of the floor of a cave's mouth, between these depths.
	outcropChance     = 0.16
	shallowestOutcrop = 3
	deepestOutcrop    = 12
)

// addOreVeins puts at most one vein in each cell of the ore grid, in place of rock.
func (b *chunkBuilder) addOreVeins() {
	for y := 0; y < chunkSize; y += oreCell {
		for z := 0; z < chunkSize; z += oreCell {
			for x := 0; x < chunkSize; x += oreCell {
				b.addOreVein(x, y, z)
			}
		}
	}
}

// addOreVein may put a vein in the cell of the ore grid that starts at a voxel of the chunk.
func (b *chunkBuilder) addOreVein(x, y, z int) {
	height := b.origin.Y + int64(y)
	d := b.seed.dice(saltOre, b.origin.X+int64(x), height, b.origin.Z+int64(z))
	ores := b.oresAt(height, &d)
	ore := pickBlock(ores, d.roll())
	if ore == air {
		return
	}
	const placesInCell = oreCell - veinSize + 1
	x += d.below(placesInCell)
	y += d.below(placesInCell)
	z += d.below(placesInCell)
	veinTop := b.origin.Y + int64(y) + veinSize - 1
	if veinTop >= b.column.cells[z*chunkSize+x].solidBelow()-veinCover {
		return
	}
	rock := b.tables.stratumAt(height).Rock.block
	for range veinTries {
		index := world.Index(x+d.below(veinSize), y+d.below(veinSize), z+d.below(veinSize))
		if b.voxels[index] == rock {
			b.voxels[index] = ore
		}
	}
}

// oresAt returns the ores of the stratum at a height, or sometimes those of the stratum that starts just below.
func (b *chunkBuilder) oresAt(y int64, d *dice) []blockChance {
	strata := b.tables.Strata
	index := b.tables.stratumIndexAt(y)
	if index+1 < len(strata) {
		lower := &strata[index+1]
		if y < lower.Below+lower.StrayHeight && d.roll() < strayChance {
			return lower.Ores
		}
	}
	return strata[index].Ores
}

// addCoalSeam lays a sheet of coal that follows the land. It is in half of all
// cells, so 31 shafts in 32 strike it or have it in a wall.
func (b *chunkBuilder) addCoalSeam() {
	if b.origin.Y+chunkSize < b.column.lowestGround-seamDepth-2*maxWobble {
		return
	}
	for z := range chunkSize {
		// Bit x says whether the cell at x has coal.
		row := uint32(b.seed.hash(saltCoalSeam, b.origin.X, 0, b.origin.Z+int64(z)))
		for ; row != 0; row &= row - 1 {
			cellIndex := z*chunkSize + bits.TrailingZeros32(row)
			c := &b.column.cells[cellIndex]
			y := c.solidBelow() - seamDepth + 2*int64(c.wobble) - b.origin.Y
			if y >= 0 && y < chunkSize {
				b.set(cellIndex, int(y), b.tables.Coal.Ore.block)
			}
		}
	}
}

// addCoalOutcrop may put coal where daylight falls on the floor of a tunnel. It lies in patches of two cells by two.
func (b *chunkBuilder) addCoalOutcrop(cellIndex int, hollow layerMask) {
	at := b.cornerOf(cellIndex, 0)
	d := b.seed.dice(saltCoalOutcrop, at.X>>1, 0, at.Z>>1)
	if d.roll() >= outcropChance {
		return
	}
	rockUnderHollow := hollow >> 1 &^ hollow
	for floors := rockUnderHollow.inChunk(); floors != 0; floors &= floors - 1 {
		y := bits.TrailingZeros32(floors)
		depth := b.column.cells[cellIndex].solidBelow() - b.origin.Y - int64(y)
		if depth >= shallowestOutcrop && depth <= deepestOutcrop {
			b.set(cellIndex, y, b.tables.Coal.Ore.block)
		}
	}
}
