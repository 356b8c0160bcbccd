package underground

import (
	"math/bits"

	"voxelcade/world"
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/field"
	"voxelcade/world/terrain/internal/geometry"
)

const (
	// What hangs from a roof or rises from a floor is no longer than the margin, so every chunk that it crosses draws it.
	longestHanging = field.Margin - 3
	shortestSpire  = 3
	tallestSpire   = field.Margin - 1
	// headroom is the air that is left under what hangs, so that tunnels stay open.
	headroom = 3
	// spireCell is the width of a cell of the grid that has room for one spire in each.
	spireCell = 8
)

// decorate hangs things from the roofs of one cell's caves, and covers their floors.
// It is given the voxels that are hollow, and those of them that are dry and deep enough to be decorated.
func (c *caveCarver) decorate(cellIndex int, hollow, open field.LayerMask) {
	// What lies beyond the margins is unknown, so their outermost layers are taken for neither floor nor roof.
	const bottomLayer, topLayer = 1, 1 << (field.MaskLayers - 1)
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
func (c *caveCarver) place(cellIndex, layer int, placed canvas.Block) {
	y := layer - field.Margin
	if y >= 0 && y < world.ChunkSize && placed != canvas.Air {
		c.Set(cellIndex, y, placed)
	}
}

// hangFromRoof may hang a stalactite or a vine, starting in the open layer under a roof.
func (c *caveCarver) hangFromRoof(cellIndex, topLayer int, open field.LayerMask) {
	at := c.CornerOf(cellIndex, topLayer-field.Margin)
	hanging := c.PickPlant(c.tables.StratumAt(at.Y).Hanging, cellIndex, topLayer-field.Margin)
	if hanging == canvas.Air {
		return
	}
	d := c.Seed.Dice(chance.SaltSpire, at.X, at.Y, at.Z)
	length := 1 + d.Below(longestHanging)
	for layer := topLayer; layer > topLayer-length && layer >= headroom; layer-- {
		mustBeOpen := field.LowestLayers(headroom+1) << (layer - headroom)
		if open&mustBeOpen != mustBeOpen {
			return
		}
		c.place(cellIndex, layer, hanging)
	}
}

// coverFloor may lay the stratum's floor block under an open layer, and grow a plant on it.
func (c *caveCarver) coverFloor(cellIndex, layer int) {
	const patchWavelength, patchEdge = 23, -0.15
	at := c.CornerOf(cellIndex, layer-field.Margin)
	if field.OnMap(c.noise.floorCover, at.X, at.Z, patchWavelength) <= patchEdge {
		return
	}
	stratumIndex := c.tables.stratumIndexAt(at.Y)
	own := &c.tables.Strata[stratumIndex]
	plant := c.PickPlant(own.Plants, cellIndex, layer-field.Margin)
	c.place(cellIndex, layer, plant)
	if stratumIndex == 0 && plant == c.tables.Coal.Sign.Block {
		c.place(cellIndex, layer-1, c.tables.Coal.Ore.Block)
	} else {
		c.place(cellIndex, layer-1, own.Floor.Block)
	}
}

// raiseSpire draws this cell's part of any stalagmite or crystal, starting in the open layer over a floor.
func (c *caveCarver) raiseSpire(cellIndex, bottomLayer int, open field.LayerMask) {
	at := c.CornerOf(cellIndex, bottomLayer-field.Margin)
	spire, height := c.spireAt(c.tables.StratumAt(at.Y), at.X, at.Z)
	for layer := bottomLayer; layer < bottomLayer+height && open.Has(layer); layer++ {
		c.place(cellIndex, layer, spire)
	}
}

// spireAt returns the block of the spire that rises from a stratum's floors at (x, z), and its height there.
func (c *caveCarver) spireAt(own *Stratum, x, z int64) (spire canvas.Block, height int) {
	// A spire's tip keeps this far from the edges of its cell, and its sides lose up to this much at random.
	const inset, raggedness = 2, 4
	cell := geometry.Cell{X: exact.FloorDiv(x, spireCell), Z: exact.FloorDiv(z, spireCell)}
	d := c.Seed.Dice(chance.SaltSpire, cell.X, own.Below, cell.Z)
	spire = canvas.PickBlock(own.Spires, d.Roll())
	if spire == canvas.Air {
		return canvas.Air, 0
	}
	tip := d.PointInCell(cell, spireCell, inset)
	height = shortestSpire + d.Below(tallestSpire-shortestSpire+1)
	dx := int(x - tip.X)
	dz := int(z - tip.Z)
	if dx != 0 || dz != 0 {
		sideDice := c.Seed.Dice(chance.SaltSpire, x, 0, z)
		height -= 1 + dx*dx + dz*dz + sideDice.Below(raggedness)
	}
	return spire, height
}
