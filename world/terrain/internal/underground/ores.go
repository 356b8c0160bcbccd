package underground

import (
	"math/bits"

	"voxelcade/world"
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/field"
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
func (c *caveCarver) addOreVeins() {
	for y := 0; y < world.ChunkSize; y += oreCell {
		for z := 0; z < world.ChunkSize; z += oreCell {
			for x := 0; x < world.ChunkSize; x += oreCell {
				c.addOreVein(x, y, z)
			}
		}
	}
}

// addOreVein may put a vein in the cell of the ore grid that starts at a voxel of the chunk.
func (c *caveCarver) addOreVein(x, y, z int) {
	height := c.Origin.Y + int64(y)
	d := c.Seed.Dice(chance.SaltOre, c.Origin.X+int64(x), height, c.Origin.Z+int64(z))
	ores := c.oresAt(height, &d)
	ore := canvas.PickBlock(ores, d.Roll())
	if ore == canvas.Air {
		return
	}
	const placesInCell = oreCell - veinSize + 1
	x += d.Below(placesInCell)
	y += d.Below(placesInCell)
	z += d.Below(placesInCell)
	veinTop := c.Origin.Y + int64(y) + veinSize - 1
	if veinTop >= c.ground.Cells[z*world.ChunkSize+x].SolidBelow-veinCover {
		return
	}
	rock := c.tables.StratumAt(height).Rock.Block
	for range veinTries {
		index := world.Index(x+d.Below(veinSize), y+d.Below(veinSize), z+d.Below(veinSize))
		if c.Voxels[index] == rock {
			c.Voxels[index] = ore
		}
	}
}

// oresAt returns the ores of the stratum at a height, or sometimes those of the stratum that starts just below.
func (c *caveCarver) oresAt(y int64, d *chance.Dice) []canvas.Choice {
	strata := c.tables.Strata
	index := c.tables.stratumIndexAt(y)
	if index+1 < len(strata) {
		lower := &strata[index+1]
		if y < lower.Below+lower.StrayHeight && d.Roll() < strayChance {
			return lower.Ores
		}
	}
	return strata[index].Ores
}

// addCoalSeam lays a sheet of coal that follows the land. It is in half of all
// cells, so 31 shafts in 32 strike it or have it in a wall.
func (c *caveCarver) addCoalSeam() {
	if c.Origin.Y+world.ChunkSize < c.ground.Lowest-seamDepth-2*maxWobble {
		return
	}
	for z := range world.ChunkSize {
		// Bit x says whether the cell at x has coal.
		row := uint32(c.Seed.Hash(chance.SaltCoalSeam, c.Origin.X, 0, c.Origin.Z+int64(z)))
		for ; row != 0; row &= row - 1 {
			cellIndex := z*world.ChunkSize + bits.TrailingZeros32(row)
			cell := &c.ground.Cells[cellIndex]
			y := cell.SolidBelow - seamDepth + 2*int64(cell.Wobble) - c.Origin.Y
			if y >= 0 && y < world.ChunkSize {
				c.Set(cellIndex, int(y), c.tables.Coal.Ore.Block)
			}
		}
	}
}

// addCoalOutcrop may put coal where daylight falls on the floor of a tunnel. It lies in patches of two cells by two.
func (c *caveCarver) addCoalOutcrop(cellIndex int, hollow field.LayerMask) {
	at := c.CornerOf(cellIndex, 0)
	d := c.Seed.Dice(chance.SaltCoalOutcrop, at.X>>1, 0, at.Z>>1)
	if d.Roll() >= outcropChance {
		return
	}
	rockUnderHollow := hollow >> 1 &^ hollow
	for floors := rockUnderHollow.InChunk(); floors != 0; floors &= floors - 1 {
		y := bits.TrailingZeros32(floors)
		depth := c.ground.Cells[cellIndex].SolidBelow - c.Origin.Y - int64(y)
		if depth >= shallowestOutcrop && depth <= deepestOutcrop {
			c.Set(cellIndex, y, c.tables.Coal.Ore.Block)
		}
	}
}
