package terrain1

import "math/bits"

const (
	// What hangs from a roof or rises from a floor is no longer than the margin, so every chunk that it crosses draws it.
	longestHanging = margin - 3
	shortestSpire  = 3
	tallestSpire   = margin - 1
	// headroom is the air that is left under what hangs, so that tunnels stay open.
	headroom = 3
	// spireCell is the width of a cell of the grid that has room for one spire in each.
	spireCell = 8
)

// decorate hangs things from the roofs of one cell's caves, and covers their floors.
// It is given the voxels that are hollow, and those of them that are dry and deep enough to be decorated.
func (c *caveCarver) decorate(cellIndex int, hollow, open layerMask) {
	// What lies beyond the margins is unknown, so their outermost layers are taken for neither floor nor roof.
	const bottomLayer, topLayer = 1, 1 << (maskLayers - 1)
	roofs := open &^ (hollow>>1 | topLayer)
	floors := open &^ (hollow<<1 | bottomLayer)
	for ; roofs != 0; roofs &= roofs - 1 {
		c.hangFromRoof(cellIndex, bits.TrailingZeros64(uint64(roofs)), open)
	}
	for ; floors != 0; floors &= floors - 1 {
		layer := bits.TrailingZeros64(uint64(floors))
		c.coverFloor(cellIndex, layer)
		c.raiseSpire(cellIndex, layer, open)
	}
}

// place puts a block in a layer that is counted from the bottom of the margin. It ignores air, and the margins.
func (c *caveCarver) place(cellIndex, layer int, placed block) {
	y := layer - margin
	if y >= 0 && y < chunkSize && placed != air {
		c.set(cellIndex, y, placed)
	}
}

// hangFromRoof may hang a stalactite or a vine, starting in the open layer under a roof.
func (c *caveCarver) hangFromRoof(cellIndex, topLayer int, open layerMask) {
	at := c.cornerOf(cellIndex, topLayer-margin)
	hanging := c.pickPlant(c.tables.stratumAt(at.Y).Hanging, cellIndex, topLayer-margin)
	if hanging == air {
		return
	}
	d := c.seed.dice(saltSpire, at.X, at.Y, at.Z)
	length := 1 + d.below(longestHanging)
	for layer := topLayer; layer > topLayer-length && layer >= headroom; layer-- {
		mustBeOpen := lowestLayers(headroom+1) << (layer - headroom)
		if open&mustBeOpen != mustBeOpen {
			return
		}
		c.place(cellIndex, layer, hanging)
	}
}

// coverFloor may lay the stratum's floor block under an open layer, and grow a plant on it.
func (c *caveCarver) coverFloor(cellIndex, layer int) {
	const patchWavelength, patchEdge = 23, -0.15
	at := c.cornerOf(cellIndex, layer-margin)
	if noiseOnMap(c.noise.floorCover, at.X, at.Z, patchWavelength) <= patchEdge {
		return
	}
	stratumIndex := c.tables.stratumIndexAt(at.Y)
	own := &c.tables.Strata[stratumIndex]
	plant := c.pickPlant(own.Plants, cellIndex, layer-margin)
	c.place(cellIndex, layer, plant)
	if stratumIndex == 0 && plant == c.tables.Coal.Sign.block {
		c.place(cellIndex, layer-1, c.tables.Coal.Ore.block)
	} else {
		c.place(cellIndex, layer-1, own.Floor.block)
	}
}

// raiseSpire draws this cell's part of any stalagmite or crystal, starting in the open layer over a floor.
func (c *caveCarver) raiseSpire(cellIndex, bottomLayer int, open layerMask) {
	at := c.cornerOf(cellIndex, bottomLayer-margin)
	spire, height := c.spireAt(c.tables.stratumAt(at.Y), at.X, at.Z)
	for layer := bottomLayer; layer < bottomLayer+height && open.has(layer); layer++ {
		c.place(cellIndex, layer, spire)
	}
}

// spireAt returns the block of the spire that rises from a stratum's floors at (x, z), and its height there.
func (c *caveCarver) spireAt(own *stratum, x, z int64) (spire block, height int) {
	// A spire's tip keeps this far from the edges of its cell, and its sides lose up to this much at random.
	const inset, raggedness = 2, 4
	cell := gridCell{x: floorDiv(x, spireCell), z: floorDiv(z, spireCell)}
	d := c.seed.dice(saltSpire, cell.x, own.Below, cell.z)
	spire = pickBlock(own.Spires, d.roll())
	if spire == air {
		return air, 0
	}
	tip := d.pointInCell(cell, spireCell, inset)
	height = shortestSpire + d.below(tallestSpire-shortestSpire+1)
	dx := int(x - tip.X)
	dz := int(z - tip.Z)
	if dx != 0 || dz != 0 {
		sideDice := c.seed.dice(saltSpire, x, 0, z)
		height -= 1 + dx*dx + dz*dz + sideDice.below(raggedness)
	}
	return spire, height
}
