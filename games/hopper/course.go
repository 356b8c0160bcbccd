package hopper

import (
	"math"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
)

// The rules measure in cells. A cell is one column wide and one row deep, and a hop covers one.

// ground is the kind of a row.
type ground uint8

const (
	grass ground = iota
	road
	railway
	river
	// A pond is still water with lily pads on it.
	pond
)

func (g ground) isWater() bool    { return g == river || g == pond }
func (g ground) hasTraffic() bool { return g == road || g == railway }

// row is one row of a course.
type row struct {
	ground ground
	lane   lane
	// occupied has a bit for each column from the left. It marks an obstacle on grass, or a lily pad on a pond.
	occupied     uint16
	pickup       pickup
	pickupColumn int
}

const (
	// A course starts with safeRows of grass, and has no railway in its first rowsWithoutTrains.
	safeRows          = 3
	rowsWithoutTrains = 7
	// mostHazardsRunning is how many rows in succession may be anything but grass.
	mostHazardsRunning = 2
	// wildVariantShare is the share of roads that Wild mode makes railways, and of rivers that it makes ponds.
	wildVariantShare = 0.27
	// difficultyRows is how far it takes to get about two thirds of the way to full difficulty.
	difficultyRows = 120
)

// course is every row of one round. Each is a pure function of the seed, so any goroutine may ask for it.
type course struct {
	design
	seed int64
}

// Column 0 is where the player starts. An even width has one more column on the left of it than on the right.
func (c *course) leftColumn() int  { return -(c.Width / 2) }
func (c *course) rightColumn() int { return c.leftColumn() + c.Width - 1 }

func (c *course) middleX() float64 { return float64(c.leftColumn()+c.rightColumn()) / 2 }

// contains reports whether x lies between the edges of the course.
func (c *course) contains(x float64) bool { return math.Abs(x-c.middleX()) <= float64(c.Width)/2 }

func (c *course) isWild() bool { return c.Mode == wild }

func (c *course) hopTicks() int { return int(math.Round(c.HopTime * games.TickRate)) }

// isOccupied reports whether a row has an obstacle or a lily pad in a column.
func (c *course) isOccupied(r *row, column int) bool { return r.occupied&c.columnBit(column) != 0 }

func (c *course) columnBit(column int) uint16 { return 1 << (column - c.leftColumn()) }

// A row has separate dice for each of these purposes, so that one choice never shifts another.
const (
	forGround = iota
	forWildVariant
	forLane
	forOpenColumn
	forFixtures
	forScenery
)

func (c *course) dice(index, purpose int64) dice.Dice { return dice.New(c.seed, index, purpose) }

// rolledGround picks grass, road or river for a row by the design's shares, without regard to its neighbours.
func (c *course) rolledGround(index int64) ground {
	d := c.dice(index, forGround)
	percent := d.Pick(100)
	switch {
	case index < safeRows || percent < c.Grass:
		return grass
	case percent < c.Grass+c.Road:
		return road
	default:
		return river
	}
}

// groundAt returns the kind of a row. It is much cheaper than generateRow.
func (c *course) groundAt(index int64) ground {
	var hazardsRunning int64
	for c.rolledGround(index-hazardsRunning) != grass {
		hazardsRunning++
	}
	if hazardsRunning%(mostHazardsRunning+1) == 0 {
		return grass
	}
	rolled := c.rolledGround(index)
	d := c.dice(index, forWildVariant)
	if !c.isWild() || d.Roll() >= wildVariantShare {
		return rolled
	}
	if rolled == river {
		return pond
	}
	if index >= rowsWithoutTrains {
		return railway
	}
	return road
}

func (c *course) generateRow(index int64) row {
	r := row{ground: c.groundAt(index), pickup: noPickup}
	r.lane = c.generateLane(r.ground, index)
	if c.isWild() && index >= safeRows {
		c.addFixtures(&r, index)
	}
	return r
}

// difficultyAt rises from 0 at the start towards 1.
func difficultyAt(index int64) float64 {
	return 1 - math.Exp(-float64(max(index, 0))/difficultyRows)
}

// rowsAhead is how many rows beyond the player's furthest are generated in advance.
const rowsAhead = 12

// track is a course with a cache of the rows near the player. It belongs to one goroutine.
type track struct {
	course
	// The length of the cache is a power of two.
	cache [64]cachedRow
}

type cachedRow struct {
	row    row
	index  int64
	filled bool
}

// rowAt returns a row, which stays valid until one far from it is asked for.
func (t *track) rowAt(index int64) *row {
	slot := &t.cache[index&int64(len(t.cache)-1)]
	if !slot.filled || slot.index != index {
		*slot = cachedRow{row: t.generateRow(index), index: index, filled: true}
	}
	return &slot.row
}
