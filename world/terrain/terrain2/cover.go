package terrain2

import (
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/forest"
	"voxelcade/world/terrain/terrain2/internal/relief"
)

const (
	// usualCliffSlope is the rise over run at which soil gives way to rock, unless the biome has its own.
	usualCliffSlope = 1.15
	// canopyHeight is how far a forest lifts the surface where its trees are too small to draw.
	canopyHeight = 7
	// lastPatchLevel is the coarsest level that shows a biome's patches.
	lastPatchLevel = 2
)

// cover is what the surface of a cell is made of.
type cover struct {
	biomeIndex uint8
	// These two are air where the ground is a cliff.
	top, soil canvas.Block
}

func (c *cover) isCliff() bool { return c.top == canvas.Air }

// coverAt returns the surface of a point, and how far that lies above the ground, as a distant forest does.
func (t *tables) coverAt(land *relief.Point, slope float32, level int) (c cover, lift float32) {
	const patchMottle, forestCover, screeSlope = 0.55, 0.3, 0.62
	c.biomeIndex = t.biomeIndexAt(land)
	b := &t.Biomes[c.biomeIndex]
	ragged := exact.Mul(land.Mottle, 0.12)
	switch {
	case land.Lava:
		c.top = t.Ground.Lava.Block
		c.soil = b.Soil.Block
	case slope > b.Steepest+ragged, land.Outcrop > 0.1 && land.Outcrop < 0.95:
	case level > forest.LastSmallTreeLevel && canRoot(land) && b.treeCover*treeDensityAt(land) > forestCover:
		c.top = b.canopy
		c.soil = b.canopy
		lift = canopyHeight
	case slope > screeSlope+ragged && land.Gully > 0.7+ragged && land.Rugged > 0.5 && land.Ice == 0:
		c.top = t.Ground.Scree.Block
		c.soil = t.Ground.Scree.Block
	case level <= lastPatchLevel && b.Patch.Block != canvas.Air && land.Mottle > patchMottle:
		c.top = b.Patch.Block
		c.soil = b.Soil.Block
	default:
		c.top = b.Top.Block
		c.soil = b.Soil.Block
	}
	return c, lift
}
