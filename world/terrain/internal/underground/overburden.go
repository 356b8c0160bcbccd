package underground

import (
	"slices"

	"voxelcade/world"
	"voxelcade/world/terrain/internal/canvas"
)

// maxWobble is more than any cell's wobble.
const maxWobble = 8

// Overburden is the ground that lies over the caves of one column of chunks.
type Overburden struct {
	// The cell at (x, z) is at z*32 + x.
	Cells [canvas.LayerSize]OverburdenCell
	// Lowest is a height that the surface nowhere lies under.
	Lowest int64
}

// OverburdenCell is the ground of one stack of blocks.
type OverburdenCell struct {
	// SolidBelow is the height from which the depths of caves and ores are measured.
	SolidBelow int64
	// Wobble is how far the borders of strata are moved here.
	Wobble int8
	// CaveMouth says that tunnels may break through the surface here.
	CaveMouth bool
}

// RockLayers is the rock of the strata in each layer of a chunk, and in some layers below and above it.
type RockLayers [world.ChunkSize + 2*maxWobble]canvas.Block

// RockLayersOf returns the rock of a chunk. From afar it is all that of the first stratum.
func (t *Geology) RockLayersOf(k world.Key) RockLayers {
	var rock RockLayers
	bottom := k.Origin().Y - maxWobble
	for i := range rock {
		if k.Level == 0 {
			rock[i] = t.RockAt(bottom + int64(i))
		} else {
			rock[i] = t.TopRock()
		}
	}
	return rock
}

// ForCell returns the rock in each layer of a cell, whose wobble moves the strata up or down.
func (r *RockLayers) ForCell(wobble int8) []canvas.Block { return r[maxWobble+int(wobble):] }

// FillRow lays rock in the lowest layers of each cell of one z. It lays a whole row at a time where it can.
func (r *RockLayers) FillRow(c *canvas.Canvas, z int, layerCounts *[world.ChunkSize]int, wobbles *[world.ChunkSize]int8) {
	wholeRows := 0
	isOneStratum := slices.Equal(r[1:], r[:len(r)-1])
	if isOneStratum {
		wholeRows = slices.Min(layerCounts[:])
	}
	var row [world.ChunkSize]canvas.Block
	for x := range row {
		row[x] = r[0]
	}
	for y := range wholeRows {
		*(*[world.ChunkSize]canvas.Block)(c.Voxels[world.Index(0, y, z):]) = row
	}
	for x, layerCount := range layerCounts {
		rock := r.ForCell(wobbles[x])
		for y := wholeRows; y < layerCount; y++ {
			c.Set(z*world.ChunkSize+x, y, rock[y])
		}
	}
}
