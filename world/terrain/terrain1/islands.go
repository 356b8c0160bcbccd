package terrain1

import "voxelcade/world"

const (
	// islandCell is the width of a cell of the grid that has room for one sky island in each.
	islandCell   = 1300
	islandChance = 0.3
	// No island floats over ground as high as this.
	highestIslandGround = 120
	// islandBulge is how many times its radius a ragged coast can reach.
	islandBulge = 1.45
	// islandKeel is how many times its radius an island's underside can reach down.
	islandKeel = 1.7
	// islandDome is the usual rise from the coast to the middle.
	islandDome = 9
	// shrineGlade is the radius round the middle of an island in which no tree stands.
	shrineGlade = 14
	// lastIslandLevel is the coarsest level at which an island is as wide as a voxel.
	lastIslandLevel = 8
)

var (
	islandRadii = interval{38, 135}
	// An island floats this high above the ground or the sea under its middle.
	islandClearances = interval{330, 560}
)

// everyIsland stands in for the islands at a level where they are too many to list and too small to draw.
// It spans every height that they float at.
var everyIsland = island{centre: world.Pos{Y: 1200}, radius: 700}

// island is one rock in the sky.
type island struct {
	// centre is level with the coast.
	centre world.Pos
	radius float32
}

// reach returns how far the island and its trees can extend from its centre.
func (is island) reach() int64 { return int64(mul(is.radius, islandBulge) + widestSmallTree + 2) }

// hasIslandBetween reports whether an island, or what stands on it, may lie between two heights.
func (c *column) hasIslandBetween(bottom, top int64) bool {
	const spareDepth = 8
	for _, is := range c.islands {
		highest := is.centre.Y + 2*islandDome + tallestSmallTree
		lowest := is.centre.Y - int64(is.radius*islandKeel) - spareDepth
		if bottom <= highest && top > lowest {
			return true
		}
	}
	return false
}

// islandMap places and shapes the sky islands of one world.
type islandMap struct {
	seed   worldSeed
	relief *relief
}

// inCell returns the island of a cell of the grid, if it has one and that reaches into an area.
func (m *islandMap) inCell(cell gridCell, wanted area) (island, bool) {
	d := m.seed.cellDice(saltIsland, cell)
	if d.roll() >= islandChance {
		return island{}, false
	}
	// The product of two rolls makes small islands the commonest.
	is := island{radius: islandRadii.at(d.roll() * d.roll())}
	is.centre = d.pointInCell(cell, islandCell, is.reach())
	if !areaAround(is.centre, is.reach()).overlaps(wanted) {
		return island{}, false
	}
	ground := m.relief.at(is.centre.X, is.centre.Z).height
	is.centre.Y = int64(max(ground, seaLevel) + islandClearances.at(d.roll()))
	return is, ground < highestIslandGround
}

// over returns the islands that may reach into k's column.
func (m *islandMap) over(k world.Key) []island {
	if k.Level > lastIslandLevel {
		return []island{everyIsland}
	}
	var islands []island
	covered := areaOfColumn(k)
	for cell := range covered.cells(islandCell) {
		if is, found := m.inCell(cell, covered); found {
			islands = append(islands, is)
		}
	}
	return islands
}

// islandProfile is an island at one point of the map.
type islandProfile struct {
	// These heights are measured from the island's coast.
	underside, top float32
	// inland runs from 0 at the coast to 1 near the middle. It is 0 off the island too.
	inland float32
}

func (p islandProfile) onIsland() bool { return p.inland > 0 }

// profile returns an island at a point, with the detail that shows in voxels of a size.
func (m *islandMap) profile(is island, x, z, voxelSize float64) islandProfile {
	dx := float32(x - float64(is.centre.X))
	dz := float32(z - float64(is.centre.Z))
	radii := sqrt(sumOfSquares(dx, dz)) / is.radius
	if radii > islandBulge {
		return islandProfile{}
	}
	coast := clamp(m.relief.islandCoast.sumAt(x, z, voxelSize), -1, 1)
	inland := min(1-radii+mul(coast, 0.3), 1)
	if inland <= 0 {
		return islandProfile{}
	}
	// The underside is a keel, from which fine noise pulls spikes.
	const coastThickness = 2
	keel := mul(sqrt(inland), 0.3) + mul(inland*inland, 0.85)
	spikes := clamp(m.relief.mottle.sumAt(float64(x*3), float64(z*3), voxelSize), -1, 1)
	return islandProfile{
		underside: -coastThickness - mul(keel*is.radius, 1+mul(spikes, 0.3)),
		top:       mul(smoothstep(0, 0.8, inland), islandDome+mul(coast, 5)),
		inland:    inland,
	}
}

// surfaceAt returns the first block above an island in a column of blocks, and how far inland that is.
func (m *islandMap) surfaceAt(is island, x, z int64) (surface world.Pos, inland float32) {
	profile := m.profile(is, float64(x)+0.5, float64(z)+0.5, 1)
	return world.Pos{X: x, Y: is.centre.Y + round(profile.top), Z: z}, profile.inland
}

// covers reports whether an island lies over a point that is measured from its centre.
func (m *islandMap) covers(is island, point vector) bool {
	x := float64(is.centre.X) + float64(point[axisX])
	z := float64(is.centre.Z) + float64(point[axisZ])
	return m.profile(is, x, z, 1).onIsland()
}

// distanceToCoast returns about how far an island reaches in a direction of the compass.
func (m *islandMap) distanceToCoast(is island, direction int) float32 {
	const step = 4
	distance := mul(is.radius, 1.3)
	for distance > 0 && !m.covers(is, polar(direction, distance, 0)) {
		distance -= step
	}
	return distance
}

// blocksGlider reports whether an island is in the way of a glider that circles up from a point.
func (m *islandMap) blocksGlider(is island, from world.Pos) bool {
	const circlingRadius = 9
	start := vector{float32(from.X - is.centre.X), 0, float32(from.Z - is.centre.Z)}
	for direction := range compass {
		if m.covers(is, polar(direction, circlingRadius, 0).add(start)) {
			return true
		}
	}
	return false
}

// fillIslands adds the islands' rock, soil and plants.
func (b *chunkBuilder) fillIslands(islands *islandMap) {
	if b.key.Level > lastIslandLevel {
		return
	}
	voxelSize := float64(int64(1) << b.key.Level)
	halfVoxel := float64(voxelSize * 0.5)
	for _, is := range b.column.islands {
		for cellIndex := range layerSize {
			corner := b.cornerOf(cellIndex, 0)
			profile := islands.profile(is, float64(corner.X)+halfVoxel, float64(corner.Z)+halfVoxel, voxelSize)
			if profile.onIsland() {
				b.fillIslandCell(cellIndex, is, profile)
			}
		}
	}
}

func (b *chunkBuilder) fillIslandCell(cellIndex int, is island, profile islandProfile) {
	biome := &b.tables.Island
	coastHeight := float32(is.centre.Y - b.origin.Y)
	voxelsPerMetre := 1 / float32(int64(1)<<b.key.Level)
	// This returns the first layer whose centre is above a height, which is measured from the coast.
	layerAbove := func(height float32) int { return int(round(mul(coastHeight+height, voxelsPerMetre))) }
	firstRock := layerAbove(profile.underside)
	firstSoil := layerAbove(profile.top - soilDepth)
	firstAir := layerAbove(profile.top)

	for y := max(firstRock, 0); y < min(firstAir, chunkSize); y++ {
		switch {
		case y == firstAir-1:
			b.set(cellIndex, y, biome.Top.block)
		case y >= firstSoil:
			b.set(cellIndex, y, biome.Soil.block)
		default:
			b.set(cellIndex, y, b.cliffAt(biome, b.origin.Y+int64(y)<<b.key.Level))
		}
	}
	if b.key.Level == 0 && firstAir >= 0 && firstAir < chunkSize {
		b.set(cellIndex, firstAir, b.pickPlant(biome.Plants, cellIndex, firstAir))
	}
}
