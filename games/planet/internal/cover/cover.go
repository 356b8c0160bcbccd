// Package cover is what lies on a planet's rock: seas, ice, lava, air and life.
//
// It is a height field of columns that stand on the sides of a cube, round the middle of the planet's grid. All the large
// pieces of one planet share that grid, so one cover lies on them all. Directions are in the grid, and angles in radians.
//
// A level is a height that measures volume: a step of it holds as much at any depth. Near the surface it is in radii of
// the planet, and starts from the top of the sea.
package cover

import (
	"math"

	"voxelcade/games"
	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/matter"
)

// DropsPerMass is how finely water and lava are counted. Drops are whole numbers, so none is ever made or lost.
const DropsPerMass = 256

const (
	// Each column has its turn once in sweepTicks, and so does each edge between two in edgeTicks.
	sweepTicks, edgeTicks = 8, 4
	sweepSeconds          = sweepTicks * games.TickSeconds
	edgeSeconds           = edgeTicks * games.TickSeconds
	// centreLevel is that of the planet's centre, and so of a column that has no ground.
	centreLevel = -1.0 / 3
)

func levelAt(radius float64) float32 { return float32((radius*radius*radius - 1) / 3) }

// HeightOf returns how far a level lies above the planet's radius, in radii.
func HeightOf(level float32) float32 {
	// The series is good to a ten-thousandth within this of the surface, where nearly every column is.
	const nearSurface = 0.06
	if level > -nearSurface && level < nearSurface {
		return level * (1 - level*(1-5.0/3*level))
	}
	return float32(math.Cbrt(max(1+3*float64(level), 0))) - 1
}

// Column is the slow part of what lies in one direction. Shares run from 0 to 1.
type Column struct {
	// Ground is the level of the rock, and top is the voxels from the centre to where a ray met it, or 0 if it met none.
	Ground, top float32
	// footing is the voxel at the top, and overhead is an empty one just over it.
	footing, overhead matter.Place
	// RockHeat is that of the rock's outside, where 1 melts it. Crusted is the share of bare mantle or core that has set.
	RockHeat, Crusted float32
	// Ice and Lava are in drops, and lavaEnergy is the lava's drops times its heat.
	Ice, Lava  int32
	lavaEnergy float32
	// Frost is too thin to weigh anything.
	Frost float32
	// Life and Lights are the shares of the plants and the cities that are left.
	Life, Lights float32
	// Sprouts is how thickly new plants stand on ground that the map gives none, from 0 to 1.
	Sprouts float32
	Soot    float32
	// Fire is how fiercely it burns, and fireReach is the angle over which that fire can still spread.
	Fire, fireReach float32
	// Boil is how hard its water boils, and Cleared is the share of its usual clouds that is gone.
	Boil, Cleared float32
}

// LavaHeat returns the heat of the column's lava.
func (c *Column) LavaHeat() float32 {
	if c.Lava == 0 {
		return 0
	}
	return c.lavaEnergy / float32(c.Lava)
}

// Cover is all of that for one planet.
type Cover struct {
	*Layout `state:"shared"`
	Columns []Column
	// Water and Vapour are each column's drops.
	Water, Vapour []int32
	// Ash is how thickly it hangs over each column. Warmth is the degrees that each has above the climate.
	Ash, Warmth []float32
	// Foam is how violently each column's water moves, from 0 to 1.
	Foam []float32
	// bed is the level under each column's water, less the height to which tides raise that.
	bed []float32
	// flows is the drops that cross each edge in a step.
	flows []float32
	// heads is where each column's water stands.
	heads []float32 `state:"scratch"`

	Climate
	Rings  []Ring
	Storms []Storm

	// Changes goes up in each tick, once anything has disturbed the cover. Until then nothing in it moves.
	Changes uint32
	// ticks counts from then.
	ticks int
	// The census is taken column by column, and latest is the last whole one.
	census, latest census
	accounts       accounts
}

// New returns the cover of an untouched planet, which is given as its globe and its voxels.
func New(g *globe.Globe, body *matter.Body) *Cover {
	layout := newLayout(g, body)
	count := len(layout.Sites)
	c := &Cover{
		Layout:  layout,
		Columns: make([]Column, count),
		Water:   make([]int32, count),
		Vapour:  make([]int32, count),
		Ash:     make([]float32, count),
		Warmth:  make([]float32, count),
		Foam:    make([]float32, count),
		bed:     make([]float32, count),
		flows:   make([]float32, len(layout.edges)),
	}
	for i := range c.Columns {
		c.fillColumn(i)
		c.count(i)
	}
	if g.HasCrust() {
		c.Air = 1
	}
	c.Barren = c.totalPlants == 0
	c.mostLife = c.totalPlants
	c.accounts.initialWater = c.waterDrops()
	c.closeCensus()
	return c
}

func (c *Cover) fillColumn(i int) {
	site := &c.Sites[i]
	column := &c.Columns[i]
	*column = Column{Ground: site.Ground, Life: 1, Lights: 1, Frost: site.Frost}
	c.standAt(i, site.top)
	if !c.globe.HasCrust() {
		column.RockHeat = bareMeltHeat
		return
	}
	ice := c.drops(site.Frost * iceThickness)
	if site.Depth > 0 {
		ice = min(ice, c.drops(site.Depth))
		c.Water[i] = c.drops(site.Depth) - ice
	}
	column.Ice = ice
	c.bed[i] = c.bedOf(column)
}

// Surroundings is what acts on a cover during a tick.
type Surroundings struct {
	// Bodies is the large pieces of the planet, heaviest first.
	Bodies     []*matter.Body
	Substances *matter.Substances
	// MassShare is how much of the whole planet's mass the heaviest has.
	MassShare float64
	// Slumping says that the rock is flowing as a whole, so the cover must leave its voxels alone.
	// While it is being cut, no lava sets, or that would weld the cut shut.
	Slumping, BeingCut bool
	// Cooling multiplies every loss of heat.
	Cooling float32
	Gravity Gravity
}

// Disturbed reports whether anything has ever happened to the cover.
func (c *Cover) Disturbed() bool { return c.Changes > 0 }

func (c *Cover) disturb() { c.Changes++ }

// Tick moves the cover on. Each part of the work covers a fixed share of the planet, so every tick costs about the same.
func (c *Cover) Tick(around *Surroundings) {
	if !c.Disturbed() && !c.noticesChange(around) {
		return
	}
	c.disturb()
	first, end := shareOf(len(c.Columns), c.ticks, sweepTicks)
	c.ticks++
	if len(around.Bodies) == 0 {
		c.loseEverything()
		return
	}
	c.moveRingsAndStorms()
	c.sweep(around, first, end)
	if end == len(c.Columns) {
		c.finishSweep(around)
	}
	if c.ticks%seaTicks == 0 && c.latest.water > 0 {
		c.moveWater()
	}
	first, end = shareOf(len(c.edges), c.ticks, edgeTicks)
	c.blowWind(first, end)
	if c.latest.runnyLava > 0 {
		c.moveLava(first, end)
	}
}

// shareOf returns the range of some things whose turn it is, if each has one in a period of ticks.
func shareOf(count, tick, period int) (first, end int) {
	phase := tick % period
	return count * phase / period, count * (phase + 1) / period
}

// sweep gives some columns their turn.
func (c *Cover) sweep(around *Surroundings, first, end int) {
	work := rockWork{Surroundings: around, changesLeft: c.rockChangesPerTick()}
	if around.Slumping {
		work.changesLeft = 0
	}
	bands := c.ringBands()
	var top topVoxel
	for i := first; i < end; i++ {
		column := &c.Columns[i]
		c.followGround(i, around, &top)
		if c.globe.Kind.Bands {
			c.tendGas(i, &top, &work)
		} else {
			c.tendRock(i, &top, &work)
			degrees := c.tendAir(i)
			c.tendWater(i, degrees, &top, around)
			c.tendLife(i, degrees, &top)
		}
		for b := range bands {
			c.feelRing(i, &bands[b])
		}
		c.bed[i] = c.bedOf(column) - around.Gravity.riseAt(&c.Sites[i].Up)
		c.count(i)
	}
}

// luck returns a number from 0 to 1 that is new for each column, tick and purpose.
func (c *Cover) luck(column int, purpose uint32) float32 {
	return scramble(uint32(column)*0x9e3779b1 + uint32(c.ticks)*0x85ebca77 + purpose*0xc2b2ae3d)
}

// These are the purposes of luck.
const (
	meltingLuck = iota
	settingLuck
	catchingLuck
	reachLuck
	ringLuck
)

// scramble hashes a number to one from 0 to 1.
func scramble(h uint32) float32 {
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return float32(h>>8) / (1 << 24)
}

// approach moves a value towards a target by at most a step.
func approach(value, target, step float32) float32 {
	if value < target-step {
		return value + step
	}
	if value > target+step {
		return value - step
	}
	return target
}

// fade takes a share off a value, and ends at 0, because denormal numbers are slow.
func fade(value, share float32) float32 {
	const negligible = 1e-4
	if value < negligible && value > -negligible {
		return 0
	}
	return value * (1 - share)
}

// positive returns a value, or 0 if that is more. The built-in max is several times slower on floats, as it minds NaN.
func positive(value float32) float32 {
	if value > 0 {
		return value
	}
	return 0
}

// saturate keeps a value between 0 and 1.
func saturate(value float32) float32 {
	if value > 1 {
		return 1
	}
	return positive(value)
}
