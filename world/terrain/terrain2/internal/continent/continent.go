// Package continent works out the large shapes of terrain 2: its coasts, ranges, valleys, climate, rivers and lakes.
//
// Drainage depends on all the land upstream, which an endless world does not have an end of. So the map is laid like a
// brick wall, with one continent in each brick. The joints are sea or low ground, which no river crosses. A continent is
// eroded as a whole on a coarse grid of nodes, in a few milliseconds, when it is first needed.
//
// sketch.go says where land and mountains are, erosion.go carves them, glaciers.go ices their high valleys,
// rivers.go draws the courses of the water, lakes.go widens some, and levels.go makes sure that all of it runs downhill.
// Lengths are in metres.
package continent

import (
	"voxelcade/world"
	"voxelcade/world/internal/cache"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/field"
	"voxelcade/world/terrain/internal/geometry"
)

const (
	// spacing is the distance from one node to the next.
	spacing     = 256
	nodesAcross = 96
	// Width is that of a continent and its share of the sea.
	Width = spacing * nodesAcross

	// The grid has a ring of its neighbours' nodes around it, which gives its edges their slopes.
	gridAcross = nodesAcross + 2
	nodeCount  = gridAcross * gridAcross
)

// cachedContinents holds, at under 1 MB each, those that the levels which need them reach at the furthest horizon.
// With fewer, each ring of chunks would erode them all again, and with more, memory would go on growing in a long flight.
const cachedContinents = 44

// These tell this package's uses of chance apart.
const (
	saltLayout = chance.SaltOfAVersion + iota
	saltNode
	saltRiver
	saltLake
)

// Map holds the continents of one world.
type Map struct {
	seed       chance.Seed
	noise      sketchNoise
	continents *cache.Cache[*Continent]
}

// NewMap returns the continents of a seed. Its noises come from the maker.
func NewMap(seed chance.Seed, maker *field.Maker) *Map {
	m := &Map{seed: seed, noise: newSketchNoise(maker)}
	m.continents = cache.New(cachedContinents, func(k world.Key) *Continent { return m.build(geometry.Cell{X: k.X, Z: k.Z}) })
	return m
}

// CellAt returns the brick that holds (x, z). The origin is in the middle of one.
func CellAt(x, z int64) geometry.Cell {
	row := exact.FloorDiv(z+Width/2, Width)
	return geometry.Cell{X: exact.FloorDiv(x+Width/2-shiftOf(row), Width), Z: row}
}

// shiftOf returns how far a row of bricks is moved to the east.
func shiftOf(row int64) int64 { return (row & 1) * Width / 2 }

// AreaOf returns what a brick covers.
func AreaOf(cell geometry.Cell) geometry.Area {
	west := cell.X*Width - Width/2 + shiftOf(cell.Z)
	north := cell.Z*Width - Width/2
	return geometry.Area{West: west, North: north, East: west + Width - 1, South: north + Width - 1}
}

// CellsIn returns the bricks that an area touches.
func CellsIn(area geometry.Area) []geometry.Cell {
	var cells []geometry.Cell
	for row := CellAt(0, area.North).Z; row <= CellAt(0, area.South).Z; row++ {
		middle := row * Width
		for column := CellAt(area.West, middle).X; column <= CellAt(area.East, middle).X; column++ {
			cells = append(cells, geometry.Cell{X: column, Z: row})
		}
	}
	return cells
}

// Continent returns the continent of a brick.
func (m *Map) Continent(cell geometry.Cell) *Continent {
	return m.continents.Get(world.Key{X: cell.X, Z: cell.Z})
}

// Continent is the land of one brick. Its points are measured from the brick's north-west corner. It never changes.
type Continent struct {
	Layout
	// Reaches lists its rivers, each reach before the one that it flows into.
	Reaches  []Reach
	Glaciers []Glacier

	heights [nodeCount]float32
	regions [nodeCount]Region
	bins    reachBins
}

// Region is what kind of country a point lies in. All of it changes gradually.
type Region struct {
	// Warmth is that at the level of the sea. It and Moisture run from about -1 to 1.
	Warmth, Moisture float32

	// The rest are shares from 0 to 1. Rugged is 1 in the heart of a range, about 0.2 in hills, and 0 at sea.
	Rugged float32
	// Badlands is 1 in a country of mesas. There, Tableland is 1 on their tops and 0 in the canyons between.
	Badlands, Tableland float32
	// SeaCliff is 1 where the land ends in cliffs.
	SeaCliff float32
}

// Surface is the eroded land at a point, which is smooth.
type Surface struct {
	Height float32
	// These are the rises over run, to the east and to the south.
	SlopeX, SlopeZ float32
}

// build erodes one continent.
func (m *Map) build(cell geometry.Cell) *Continent {
	c := &Continent{Layout: m.Layout(cell)}
	g := m.sketchGrid(&c.Layout)
	g.erode()
	c.Glaciers = g.findGlaciers()
	g.describe(c)
	g.drawRivers(c)
	g.addLakes(c)
	settleLevels(c)
	return c
}

// SurfaceAt returns the land at a point. It is a quadratic spline through the nodes, so its slope never jumps.
func (c *Continent) SurfaceAt(x, z float32) Surface {
	column, alongX := splitNodes(x)
	row, alongZ := splitNodes(z)
	corner := c.heights[row*gridAcross+column:]
	north, northSlope := spline(corner[0], corner[1], corner[2], alongX)
	middle, middleSlope := spline(corner[gridAcross], corner[gridAcross+1], corner[gridAcross+2], alongX)
	south, southSlope := spline(corner[2*gridAcross], corner[2*gridAcross+1], corner[2*gridAcross+2], alongX)
	height, slopeZ := spline(north, middle, south, alongZ)
	slopeX, _ := spline(northSlope, middleSlope, southSlope, alongZ)
	return Surface{Height: height, SlopeX: exact.Mul(slopeX, 1.0/spacing), SlopeZ: exact.Mul(slopeZ, 1.0/spacing)}
}

// splitNodes returns how many whole spacings a distance holds, and the share of one that is left.
func splitNodes(distance float32) (whole int, share float32) {
	spacings := exact.Mul(distance, 1.0/spacing)
	whole = int(spacings)
	return whole, spacings - float32(whole)
}

// spline returns the value and the slope of a quadratic B-spline, at a share of the way across its middle node.
func spline(before, middle, after, share float32) (value, slope float32) {
	slopeIn := middle - before
	bend := exact.Mul(after-middle-slopeIn, share)
	start := exact.Mul(before+middle, 0.5)
	return start + exact.Mul(slopeIn+exact.Mul(bend, 0.5), share), slopeIn + bend
}

// RegionAt writes the kind of country at a point.
func (c *Continent) RegionAt(x, z float32, into *Region) {
	column, alongX := splitNodes(x + spacing/2)
	row, alongZ := splitNodes(z + spacing/2)
	corner := c.regions[row*gridAcross+column:]
	nw, ne, sw, se := &corner[0], &corner[1], &corner[gridAcross], &corner[gridAcross+1]
	blend := func(nw, ne, sw, se float32) float32 {
		return exact.Lerp(exact.Lerp(nw, ne, alongX), exact.Lerp(sw, se, alongX), alongZ)
	}
	into.Warmth = blend(nw.Warmth, ne.Warmth, sw.Warmth, se.Warmth)
	into.Moisture = blend(nw.Moisture, ne.Moisture, sw.Moisture, se.Moisture)
	into.Rugged = blend(nw.Rugged, ne.Rugged, sw.Rugged, se.Rugged)
	into.Badlands = blend(nw.Badlands, ne.Badlands, sw.Badlands, se.Badlands)
	into.Tableland = blend(nw.Tableland, ne.Tableland, sw.Tableland, se.Tableland)
	into.SeaCliff = blend(nw.SeaCliff, ne.SeaCliff, sw.SeaCliff, se.SeaCliff)
}
