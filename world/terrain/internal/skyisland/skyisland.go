// Package skyisland places and shapes the islands in the sky.
package skyisland

import (
	"voxelcade/world"
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/field"
	"voxelcade/world/terrain/internal/forest"
	"voxelcade/world/terrain/internal/geometry"
	"voxelcade/world/terrain/internal/masonry"
)

const (
	// CellSize is the width of a cell of the grid that has room for one sky island in each.
	CellSize     = 1300
	islandChance = 0.3
	// No island floats over ground as high as this.
	highestIslandGround = 120
	// islandBulge is how many times its radius a ragged coast can reach.
	islandBulge = 1.45
	// islandKeel is how many times its radius an island's underside can reach down.
	islandKeel = 1.7
	// islandDome is the usual rise from the coast to the middle.
	islandDome = 9
)

var (
	islandRadii = exact.Interval{38, 135}
	// An island floats this high above the ground or the sea under its middle.
	islandClearances = exact.Interval{330, 560}
)

// everyIsland stands in for the islands at a level where they are too many to list and too small to draw.
// It spans every height that they float at.
var everyIsland = Island{Centre: world.Pos{Y: 1200}, radius: 700}

// Island is one rock in the sky.
type Island struct {
	// Centre is level with the coast.
	Centre world.Pos
	radius float32
}

// reach returns how far the island and its trees can extend from its centre.
func (is Island) reach() int64 {
	return int64(exact.Mul(is.radius, islandBulge) + forest.WidestSmallTree + 2)
}

// AnyBetween reports whether any of some islands, or what stands on it, may lie between two heights.
func AnyBetween(islands []Island, bottom, top int64) bool {
	const spareDepth = 8
	for _, is := range islands {
		highest := is.Centre.Y + 2*islandDome + forest.TallestSmallTree
		lowest := is.Centre.Y - int64(is.radius*islandKeel) - spareDepth
		if bottom <= highest && top > lowest {
			return true
		}
	}
	return false
}

// Map places and shapes the sky islands of one world.
type Map struct {
	Seed chance.Seed
	// LastLevel is the coarsest level that draws them. At level 8, the largest is as wide as a voxel.
	LastLevel int
	// GroundAt returns the height of the land under an island.
	GroundAt func(x, z int64) float32
	// These two shape the coasts, and the spikes of the undersides.
	Coast, Spikes field.Fractal
}

// InCell returns the island of a cell of the grid, if it has one and that reaches into an area.
func (m *Map) InCell(cell geometry.Cell, wanted geometry.Area) (Island, bool) {
	d := m.Seed.CellDice(chance.SaltIsland, cell)
	if d.Roll() >= islandChance {
		return Island{}, false
	}
	// The product of two rolls makes small islands the commonest.
	is := Island{radius: islandRadii.At(d.Roll() * d.Roll())}
	is.Centre = d.PointInCell(cell, CellSize, is.reach())
	if !geometry.AreaAround(is.Centre, is.reach()).Overlaps(wanted) {
		return Island{}, false
	}
	ground := m.GroundAt(is.Centre.X, is.Centre.Z)
	is.Centre.Y = int64(max(ground, 0) + islandClearances.At(d.Roll()))
	return is, ground < highestIslandGround
}

// Over returns the islands that may reach into k's column.
func (m *Map) Over(k world.Key) []Island {
	if k.Level > m.LastLevel {
		return []Island{everyIsland}
	}
	var islands []Island
	covered := geometry.AreaOfColumn(k)
	for cell := range covered.Cells(CellSize) {
		if is, found := m.InCell(cell, covered); found {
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
func (m *Map) profile(is Island, x, z, voxelSize float64) islandProfile {
	dx := float32(x - float64(is.Centre.X))
	dz := float32(z - float64(is.Centre.Z))
	radii := exact.Sqrt(exact.SumOfSquares(dx, dz)) / is.radius
	if radii > islandBulge {
		return islandProfile{}
	}
	coast := exact.Clamp(m.Coast.SumAt(x, z, voxelSize), -1, 1)
	inland := min(1-radii+exact.Mul(coast, 0.3), 1)
	if inland <= 0 {
		return islandProfile{}
	}
	// The underside is a keel, from which fine noise pulls spikes.
	const coastThickness = 2
	keel := exact.Mul(exact.Sqrt(inland), 0.3) + exact.Mul(inland*inland, 0.85)
	spikes := exact.Clamp(m.Spikes.SumAt(float64(x*3), float64(z*3), voxelSize), -1, 1)
	return islandProfile{
		underside: -coastThickness - exact.Mul(keel*is.radius, 1+exact.Mul(spikes, 0.3)),
		top:       exact.Mul(exact.Smoothstep(0, 0.8, inland), islandDome+exact.Mul(coast, 5)),
		inland:    inland,
	}
}

// SurfaceAt returns the first block above an island in a column of blocks, and how far inland that is.
func (m *Map) SurfaceAt(is Island, x, z int64) (surface world.Pos, inland float32) {
	profile := m.profile(is, float64(x)+0.5, float64(z)+0.5, 1)
	return world.Pos{X: x, Y: is.Centre.Y + exact.Round(profile.top), Z: z}, profile.inland
}

// covers reports whether an island lies over a point that is measured from its centre.
func (m *Map) covers(is Island, point geometry.Vector) bool {
	x := float64(is.Centre.X) + float64(point[geometry.AxisX])
	z := float64(is.Centre.Z) + float64(point[geometry.AxisZ])
	return m.profile(is, x, z, 1).onIsland()
}

// DistanceToCoast returns about how far an island reaches in a direction of the compass.
func (m *Map) DistanceToCoast(is Island, direction int) float32 {
	const step = 4
	distance := exact.Mul(is.radius, 1.3)
	for distance > 0 && !m.covers(is, geometry.Polar(direction, distance, 0)) {
		distance -= step
	}
	return distance
}

// BlocksGlider reports whether an island is in the way of a glider that circles up from a point.
func (m *Map) BlocksGlider(is Island, from world.Pos) bool {
	const circlingRadius = 9
	start := geometry.Vector{float32(from.X - is.Centre.X), 0, float32(from.Z - is.Centre.Z)}
	for direction := range geometry.Compass {
		if m.covers(is, geometry.Polar(direction, circlingRadius, 0).Add(start)) {
			return true
		}
	}
	return false
}

// Cover is what islands are made of.
type Cover struct {
	Top, Soil canvas.Block
	Cliff     []canvas.Ref
	Plants    []canvas.Choice
}

// Fill adds the rock, soil and plants of some islands to a chunk.
func (m *Map) Fill(c *canvas.Canvas, islands []Island, cover *Cover) {
	if c.Key.Level > m.LastLevel {
		return
	}
	voxelSize := float64(int64(1) << c.Key.Level)
	halfVoxel := float64(voxelSize * 0.5)
	for _, is := range islands {
		for cellIndex := range canvas.LayerSize {
			corner := c.CornerOf(cellIndex, 0)
			profile := m.profile(is, float64(corner.X)+halfVoxel, float64(corner.Z)+halfVoxel, voxelSize)
			if profile.onIsland() {
				cover.fillCell(c, cellIndex, is, profile)
			}
		}
	}
}

func (cover *Cover) fillCell(c *canvas.Canvas, cellIndex int, is Island, profile islandProfile) {
	const soilDepth = 4
	coastHeight := float32(is.Centre.Y - c.Origin.Y)
	voxelsPerMetre := 1 / float32(int64(1)<<c.Key.Level)
	// This returns the first layer whose centre is above a height, which is measured from the coast.
	layerAbove := func(height float32) int { return int(exact.Round(exact.Mul(coastHeight+height, voxelsPerMetre))) }
	firstRock := layerAbove(profile.underside)
	firstSoil := layerAbove(profile.top - soilDepth)
	firstAir := layerAbove(profile.top)

	for y := max(firstRock, 0); y < min(firstAir, world.ChunkSize); y++ {
		switch {
		case y == firstAir-1:
			c.Set(cellIndex, y, cover.Top)
		case y >= firstSoil:
			c.Set(cellIndex, y, cover.Soil)
		default:
			c.Set(cellIndex, y, c.BandAt(cover.Cliff, c.Origin.Y+int64(y)<<c.Key.Level))
		}
	}
	if c.Key.Level == 0 && firstAir >= 0 && firstAir < world.ChunkSize {
		c.Set(cellIndex, firstAir, c.PickPlant(cover.Plants, cellIndex, firstAir))
	}
}

// Plant returns the tree that a sapling becomes on an island, if it stands on it and becomes one.
func (m *Map) Plant(is Island, s forest.Sapling, choices []forest.Choice) (forest.Tree, bool) {
	const leastInland = 0.12
	base, inland := m.SurfaceAt(is, s.At.X, s.At.Z)
	if inland <= leastInland || geometry.Within(is.Centre, s.At, masonry.ShrineGlade) {
		return forest.Tree{}, false
	}
	return s.Grow(choices, base)
}
