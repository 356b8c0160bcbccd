package cover

const (
	// Plants catch fire at kindlingDegrees, and need breathableAir.
	kindlingDegrees, breathableAir = 130, 0.5
	// drowningDepth is the flood that kills what grows under it.
	drowningDepth = 0.004
	// A new fire can spread over usualFireReach.
	usualFireReach = 0.42
)

// tendLife burns, kills and heals what grows and lives on a column.
func (c *Cover) tendLife(i int, degrees float32, top *topVoxel) {
	const charringDegrees, charringSeconds, washingSeconds = 200, 2, 55
	column := &c.Columns[i]
	if degrees > charringDegrees && !c.globe.Kind.Icy {
		column.Soot = saturate(column.Soot + sweepSeconds/charringSeconds)
	} else if !c.Barren {
		column.Soot = positive(column.Soot - sweepSeconds/washingSeconds)
	}
	c.tendSprouts(i, degrees, top)
	if c.totalPlants == 0 {
		return
	}
	flooded := c.Sites[i].Depth == 0 && c.Depth(c.Water[i]) > drowningDepth
	c.burn(i, degrees, flooded)
	c.witherOrGrow(i, degrees, flooded)
	c.powerCities(i, flooded)
}

// burn spreads fire from the neighbours, and lets it use up the plants. Each step that it takes shortens its reach.
func (c *Cover) burn(i int, degrees float32, flooded bool) {
	// spreadSpeed is in radians a second, through the thickest forest.
	const spreadSpeed, burningSeconds, flaringSeconds, leastFuel = 0.011, 9, 0.8, 0.12
	column := &c.Columns[i]
	fuel := c.Sites[i].Plants * column.Life
	canBurn := fuel > leastFuel && !flooded && column.Frost < 0.5 && c.Air > breathableAir/2
	if !canBurn {
		column.Fire = positive(column.Fire - sweepSeconds/(3*flaringSeconds))
		return
	}
	if column.Fire > 0 {
		column.Fire = saturate(column.Fire + sweepSeconds/flaringSeconds)
		column.Life = positive(column.Life - sweepSeconds/burningSeconds)
		column.Soot = saturate(column.Soot + 1.3*sweepSeconds/burningSeconds)
		return
	}
	if degrees > kindlingDegrees {
		c.kindle(i, usualFireReach)
		return
	}
	if c.latest.fire == 0 || c.luck(i, catchingLuck) > fuel*fuel*2*spreadSpeed*sweepSeconds/c.columnAngle {
		return
	}
	var reach float32
	for _, n := range c.Sites[i].Neighbours {
		if beside := &c.Columns[n]; beside.Fire > 0.5 {
			reach = max(reach, beside.fireReach)
		}
	}
	if reach > c.columnAngle {
		c.kindle(i, reach-2*c.columnAngle*c.luck(i, reachLuck))
	}
}

func (c *Cover) kindle(i int, reach float32) {
	const firstFlame = 0.15
	if column := &c.Columns[i]; column.Fire == 0 && c.Sites[i].Plants*column.Life > 0 {
		column.Fire = firstFlame
		column.fireReach = reach
	}
}

func (c *Cover) witherOrGrow(i int, degrees float32, flooded bool) {
	const hottestDegrees, coldestDegrees, bakingSeconds, witheringSeconds, freezingSeconds = 75, -12, 14, 9, 30
	const growingSeconds, thickestSoot = 45, 0.65
	column := &c.Columns[i]
	var rate float32
	switch {
	case c.Wounded(i):
		rate = -1
	case flooded || c.Barren:
		rate = -1.0 / witheringSeconds
	case degrees > hottestDegrees:
		rate = -degrees / hottestDegrees / bakingSeconds
	case degrees < coldestDegrees:
		rate = -degrees / coldestDegrees / freezingSeconds
	case column.Fire == 0 && column.Soot < thickestSoot:
		rate = 1.0 / growingSeconds
	}
	column.Life = saturate(column.Life + rate*sweepSeconds)
}

// powerCities puts out the lights of a city that is hurt. As the whole world fails, the others go one by one.
func (c *Cover) powerCities(i int, flooded bool) {
	const failingSeconds, mendingSeconds, healthyLife = 0.7, 30, 0.8
	column := &c.Columns[i]
	if c.Sites[i].Cities == 0 {
		return
	}
	hardship := 1.6*(1-c.livingShare()) + positive(-c.Warming-8)/20
	hurt := flooded || column.Fire > 0 || column.Life < healthyLife
	if hurt || c.Barren || scramble(uint32(i)*0x9e3779b1) < hardship-0.1 {
		column.Lights = positive(column.Lights - sweepSeconds/failingSeconds)
	} else {
		column.Lights = saturate(column.Lights + sweepSeconds/mendingSeconds)
	}
}

// livingShare returns how much of the first plants the last census found.
func (c *Cover) livingShare() float32 { return c.latest.life / c.totalPlants }
