package terrain2

import (
	"slices"

	"voxelcade/world"
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/field"
	"voxelcade/world/terrain/internal/forest"
	"voxelcade/world/terrain/internal/siting"
	"voxelcade/world/terrain/terrain2/internal/relief"
)

// These are the uses of chance in what covers the land.
const (
	saltGrain = chance.SaltOfAVersion + 16 + iota
	saltBeds
	saltStalk
	saltCanopy
	saltShrub
)

// cover is what the surface of a cell is made of, and what stands on it.
type cover struct {
	biomeIndex uint8
	// row is the index among its biome's covers.
	row uint8
	// Where these two are air, the biome's rock shows.
	top, soil canvas.Block
	// growth is a shrub, a stalk of kelp or a distant tree, which fills the layers from the ground up to growthTop.
	growth    canvas.Block
	growthTop int16
	// bedrock is the layer under which the strata take the place of the biome's rock, and fold is how far that rock's beds are raised.
	bedrock, fold int16
	// isUndermined says that a tunnel may take the top block away, so nothing grows on it.
	isUndermined bool
}

// coverer chooses the covers of one column.
type coverer struct {
	*Generator
	land           *paddedLand
	sites          []*siting.Site
	origin         world.Pos
	level          int
	voxelsPerMetre float32
	// treeChance is the greatest of any cover so far.
	treeChance float32
}

// coverColumn covers each cell of a column, once they have their heights.
func (g *Generator) coverColumn(c *column, k world.Key, land *paddedLand, sites []*siting.Site) {
	const rowsInBatch = field.MaxBatch / world.ChunkSize
	points := field.Batch{VoxelSize: float64(int64(1) << k.Level)}
	v := coverer{Generator: g, land: land, sites: sites, origin: k.Origin(), level: k.Level, voxelsPerMetre: float32(1 / points.VoxelSize)}
	halfVoxel := float64(points.VoxelSize * 0.5)
	var grains [field.MaxBatch]grain
	for first := 0; first < len(c.cells); first += rowsInBatch * world.ChunkSize {
		points.Count = 0
		for i := range grains {
			corner := v.cornerOf(first + i)
			points.Add(float64(corner.X)+halfVoxel, float64(corner.Z)+halfVoxel)
		}
		g.grain.sample(&points, grains[:])
		for i, grain := range grains {
			made := &c.cells[first+i]
			v.coverCell(made, first+i, grain)
			if made.growth != canvas.Air {
				// One more voxel is for a plant that stands on top.
				c.highest = max(c.highest, int64(made.growthTop+1)<<k.Level)
			}
		}
	}
	c.treeChance = v.treeChance
}

func (v *coverer) cornerOf(cellIndex int) world.Pos {
	x := int64(cellIndex % world.ChunkSize)
	z := int64(cellIndex / world.ChunkSize)
	return world.Pos{X: v.origin.X + x<<v.level, Z: v.origin.Z + z<<v.level}
}

func (v *coverer) coverCell(c *cell, cellIndex int, g grain) {
	padded := (cellIndex/world.ChunkSize+1)*paddedSize + cellIndex%world.ChunkSize + 1
	here := &v.land[padded]
	if v.level >= firstDistantWaterLevel && here.IsWet() && here.Warmth > v.tables.warmestIce+warmthGrain {
		v.coverHiddenBed(c, here.Waterway)
		return
	}
	sides := [4]*relief.Point{&v.land[padded-1], &v.land[padded+1], &v.land[padded-paddedSize], &v.land[padded+paddedSize]}
	perRun := exact.Mul(v.voxelsPerMetre, 0.5)

	var h habitat
	h.measure(here, g)
	h.measureSlope(exact.Mul(riseAcross(here, sides[0], sides[1]), perRun), exact.Mul(riseAcross(here, sides[2], sides[3]), perRun))
	c.biomeIndex = v.tables.biomeIndexIn(here.Waterway, &h)
	b := &v.tables.Biomes[c.biomeIndex]
	mayBeOpened := here.CaveMouth || b.hasPuddles && slices.ContainsFunc(sides[:], func(side *relief.Point) bool { return side.CaveMouth })
	c.isUndermined = mayBeOpened && v.level == 0 && (here.Overhang > 0 || v.isNearTunnel(v.cornerOf(cellIndex), here))
	if b.hasPuddles && !c.isUndermined && v.isBasin(here, &sides) && !siting.IsInClearing(v.cornerOf(cellIndex), v.sites) {
		h[basin] = 1
	}
	row := b.coverIn(&h)
	c.row = row.index
	c.top = row.Top.Block
	c.soil = row.Soil.Block
	if c.top == v.tables.Sea.Water.Block && v.level >= firstDistantWaterLevel {
		c.top = v.tables.Sea.Distant[0].Block
	} else if v.level > 0 && c.top != v.tables.Sea.Water.Block && !here.Lava {
		// From afar a slope is all turf, or all snow.
		c.soil = c.top
	}
	v.treeChance = exact.Max(v.treeChance, row.treeChance)

	// The rock goes down at least as far as the cell shows its side.
	foot := min(c.solidBelow()-int64(b.rock.Depth)>>v.level, int64(c.caveRoof)>>v.level)
	c.bedrock = int16(foot - 1)
	c.fold = int16(exact.Mul(here.Grove, b.rock.Fold) + exact.Mul(here.Mottle, 1.2+exact.Mul(b.rock.Fold, 0.2)))

	switch {
	case v.level > forest.LastSmallTreeLevel:
		v.growDistantTree(c, cellIndex, row, here, &h)
	case here.Overhang > 0 || c.isUndermined:
	case row.Stalks.Chance > 0:
		v.growStalk(c, cellIndex, &row.Stalks, g)
	case len(row.Shrubs.Blocks) > 0:
		v.growShrub(c, cellIndex, &row.Shrubs, g, &h)
	}
}

// riseAcross returns how much higher the land is on one side of a point than on the other.
// For a dry point, water counts as level ground, so that a low bank is no cliff.
func riseAcross(here, from, to *relief.Point) float32 {
	if here.IsWet() {
		return to.Height - from.Height
	}
	return exact.Max(to.Height, to.Water) - exact.Max(from.Height, from.Water)
}

// coverHiddenBed gives the plainest cover to the bed of water that is opaque.
func (v *coverer) coverHiddenBed(c *cell, waterway relief.Waterway) {
	rules := v.tables.biomeRules[waterway]
	c.biomeIndex = rules[len(rules)-1].index
	b := &v.tables.Biomes[c.biomeIndex]
	c.row = uint8(len(b.covers) - 1)
	c.top = b.Top.Block
	c.bedrock = int16(c.solidBelow() - 1)
}

// isNearTunnel reports whether one may run through the top block of the land at a point of the map, or beside it.
func (g *Generator) isNearTunnel(at world.Pos, land *relief.Point) bool {
	at.Y = exact.Round(land.Height) - 1
	return g.caves.IsNearTunnel(at)
}

// isBasin reports whether water in place of a point's top block would have ground, or more such water, on every side.
func (v *coverer) isBasin(here *relief.Point, sides *[4]*relief.Point) bool {
	layer := exact.Round(exact.Mul(here.Height, v.voxelsPerMetre))
	for _, side := range sides {
		if side.Overhang > 0 || exact.Round(exact.Mul(side.Height, v.voxelsPerMetre)) < layer {
			return false
		}
	}
	return here.Overhang == 0 && !here.IsWet()
}

// grow stands a block on a cell up to a layer. Under water it leaves some open water above itself.
func (c *cell) grow(block canvas.Block, top int64) {
	ground := exact.Round(c.height)
	if ground < int64(c.water) {
		top = min(top, int64(c.water)-1)
	}
	if top > ground {
		c.growth = block
		c.growthTop = int16(top)
	}
}

// growShrub raises a dome wherever the clumps of the grain stand out. Where the voxels are too large, it only colours the ground.
func (v *coverer) growShrub(c *cell, cellIndex int, s *shrubs, g grain, h *habitat) {
	const fullExcess, steepest, thickeningBySlope = 0.33, 0.6, 0.3
	// They are commoner on slopes, whose rows of steps they break up.
	over := s.Over - exact.Mul(exact.Min(h[slope], steepest), thickeningBySlope)
	excess := g.clump + exact.Mul(g.drift, 0.3) + exact.Mul(g.speckle, 0.12) - over
	at := v.cornerOf(cellIndex)
	if excess <= 0 || siting.IsInClearing(at, v.sites) {
		return
	}
	block := s.Blocks[exact.Floor(exact.Mul(g.drift+2, exact.Mul(float32(len(s.Blocks)), 0.6)))%len(s.Blocks)].Block
	metres := exact.Mul(s.Height, exact.Sqrt(exact.Min(exact.Mul(excess, 1/fullExcess), 1)))
	d := v.seed.Dice(saltShrub, at.X, 0, at.Z)
	c.grow(block, exact.Round(c.height+exact.Mul(metres, d.Between(0.7, 1.3)*v.voxelsPerMetre)))
	if v.level > 0 && c.growth == canvas.Air {
		c.top = block
	}
}

func (v *coverer) growStalk(c *cell, cellIndex int, s *stalks, g grain) {
	if v.level > 0 {
		return
	}
	at := v.cornerOf(cellIndex)
	d := v.seed.Dice(saltStalk, at.X, 0, at.Z)
	// They stand in clumps, with lanes to swim through.
	if d.Roll() < exact.Mul(s.Chance, 2*exact.Smoothstep(-0.3, 0.4, g.clump)) {
		c.grow(s.Ref.Block, exact.Round(c.height+s.Height.At(d.Roll())))
	}
}

// growDistantTree stands in for trees that are too small to draw. Each cell is a crown, of the kind and the height
// that a tree would have there, as often as crowns hide the ground.
func (v *coverer) growDistantTree(c *cell, cellIndex int, row *coverRow, land *relief.Point, h *habitat) {
	if len(row.Trees) == 0 || land.IsWet() {
		return
	}
	at := v.cornerOf(cellIndex)
	d := v.seed.Dice(saltCanopy, at.X, int64(v.level), at.Z)
	crowns := exact.Mul(row.crownArea, row.treeDensityIn(h))
	// Crowns overlap, so it takes more than their own area to hide the ground. A voxel that
	// is far wider than a crown shows only what prevails in it, as it is seen from the side.
	wide := exact.Smoothstep(0.125, 0.02, v.voxelsPerMetre)
	if crowns <= d.Between(exact.Mul(wide, 0.22), exact.Lerp(1.35, 0.7, wide)) {
		return
	}
	roll := standRoll(land)
	if v.level == forest.LastSmallTreeLevel+1 {
		roll = speciesRoll(land, &d)
	}
	species := forest.Pick(row.Trees, roll).Species
	metres := exact.Mul(species.Height.At(d.Roll()), exact.Mul(vigourIn(h), 0.9))
	c.top = species.Leaves.Block
	c.soil = c.top
	c.grow(c.top, exact.Round(c.height+exact.Mul(metres, v.voxelsPerMetre)))
}
