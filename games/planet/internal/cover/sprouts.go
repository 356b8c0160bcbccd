package cover

import "voxelcade/games/planet/internal/globe"

// sproutsShown is the thickness from which new plants make a column look green.
const sproutsShown = 0.3

// Seed leaves seeds on a barren world. They wait until it has sea and air.
func (c *Cover) Seed() {
	c.disturb()
	c.seeded = c.Barren && !c.globe.Kind.Icy && !c.globe.Kind.Bands
}

// judgeLife gives up on a world that has lost its air, most of its plants or nearly all its water, and wakes the seeds of a barren one.
// Waking asks for more than living does, so that life does not start only to die.
func (c *Cover) judgeLife() {
	const leastLife, leastWetShare = 0.15, 0.02
	const wakingAir, wakingSeaShare = 0.6, 0.05
	// Life that has never covered this share of the planet is too young to be judged by its losses.
	const grownShare = 0.01
	columns := float32(len(c.Columns))
	life := c.latest.life + c.latest.sprouts
	if c.Barren {
		if c.seeded && c.Air > wakingAir && float32(c.latest.drowned) > wakingSeaShare*columns {
			c.Barren = false
			c.seeded = false
			c.mostLife = life
		}
		return
	}
	c.mostLife = max(c.mostLife, life)
	dry := float32(c.latest.wet) < leastWetShare*columns
	dying := c.mostLife > grownShare*columns && life < leastLife*c.mostLife
	c.Barren = c.Air < breathableAir || dry || dying
}

// tendSprouts grows new plants on mild, dry ground that has none of the map's: a world that never had any, a wound or a drained sea.
func (c *Cover) tendSprouts(i int, degrees float32, top *topVoxel) {
	const coldestDegrees, hottestDegrees, hottestRock, thickestSoot = 2, 45, 0.1, 0.65
	const growingSeconds, witheringSeconds, burningSeconds = 70, 20, 1
	column := &c.Columns[i]
	if column.Sprouts == 0 && (c.Barren || !c.isNewGround(i, top)) {
		return
	}
	isMild := degrees > coldestDegrees && degrees < hottestDegrees && top.Heat < hottestRock && column.Soot < thickestSoot
	var wanted float32
	if !c.Barren && isMild && c.isNewGround(i, top) {
		wanted = c.sproutsFedAt(i)
	}
	var seconds float32
	switch {
	case degrees > kindlingDegrees || top.body == nil:
		seconds = burningSeconds
	case wanted < column.Sprouts:
		seconds = witheringSeconds
	default:
		seconds = growingSeconds
	}
	column.Sprouts = approach(column.Sprouts, wanted, sweepSeconds/seconds)
}

// isNewGround reports whether a column is dry ground on which the map's own plants do not grow.
func (c *Cover) isNewGround(i int, top *topVoxel) bool {
	if top.body == nil || c.Depth(c.Water[i]) > ShallowestWater {
		return false
	}
	return c.totalPlants == 0 || top.Material != globe.Land || c.Sites[i].Depth > drowningDepth || c.Wounded(i)
}

// sproutsFedAt returns how thickly a column's neighbours let plants grow on it: fully beside a sea or a forest, and less inland.
func (c *Cover) sproutsFedAt(i int) (thickness float32) {
	// New plants thin out by a factor of e over thinningAngle.
	const thinningAngle, leastForest = 0.25, 0.5
	for _, n := range c.Sites[i].Neighbours {
		beside := &c.Columns[n]
		if c.Depth(c.Water[n]) > 2*ShallowestWater || c.Sites[n].Plants*beside.Life > leastForest {
			return 1
		}
		if beside.Sprouts > thickness {
			thickness = beside.Sprouts
		}
	}
	return fade(thickness, c.columnAngle/thinningAngle)
}
