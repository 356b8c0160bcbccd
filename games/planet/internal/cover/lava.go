package cover

import (
	"voxelcade/games/kit/ease"
	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/matter"
)

const (
	// Rock melts at meltingHeat, and lava stops running and sets at settingHeat.
	meltingHeat, settingHeat = 0.9, 0.4
	// A film of lava stays behind, and so a stream leaves a trail.
	lavaFilm = 0.0015
)

// tendRock crusts bare melt over, melts hot slopes, and cools and sets lava.
func (c *Cover) tendRock(i int, top *topVoxel, work *rockWork) {
	column := &c.Columns[i]
	if top.body == nil {
		column.RockHeat = 0
		c.accounts.escapingRock += int64(column.Lava)
		column.Lava = 0
		column.lavaEnergy = 0
		return
	}
	column.RockHeat = top.Heat
	if globe.IsMolten(top.Material) {
		c.crustOver(i, work.Cooling)
		column.RockHeat = max(top.Heat, bareMeltHeat*(1-column.Crusted))
	}
	if !c.globe.HasCrust() {
		return
	}
	if c.globe.Kind.Icy {
		c.thawBedrock(i, top, work)
	} else if column.RockHeat > settingHeat {
		c.meltSlope(i, top, work)
	}
	if column.Lava > 0 {
		c.coolLava(i, work.Cooling)
		c.setLava(i, top, work)
	}
}

// crustOver is quick under water. In the open only a shallow wound closes.
func (c *Cover) crustOver(i int, cooling float32) {
	const openSeconds, quenchSeconds, deepQuenchSeconds = 70, 9, 30
	const deepLevel, shallowLevel = -0.27, -0.2
	if !c.globe.HasCrust() {
		return
	}
	column := &c.Columns[i]
	shallowness := ease.Smooth(deepLevel, shallowLevel, column.Ground)
	wetness := saturate(c.Depth(c.Water[i]+column.Ice) / ShallowestWater)
	rate := shallowness/openSeconds + wetness/ease.Mix(deepQuenchSeconds, quenchSeconds, shallowness)
	column.Crusted = saturate(column.Crusted + rate*cooling*sweepSeconds)
}

// meltSlope turns hot rock into lava, if that has somewhere lower to run to.
func (c *Cover) meltSlope(i int, top *topVoxel, work *rockWork) {
	const meltsPerSecond, leastDrop, softestCrust = 0.5, 0.002, 0.35
	// Lava does not pull, so there may never be much of it.
	const rockPerLava = 300
	column := &c.Columns[i]
	wellsUp := globe.IsMolten(top.Material) && column.Crusted < softestCrust && work.Cooling > 0
	if !wellsUp && top.Heat < meltingHeat {
		return
	}
	if work.changesLeft <= 0 || c.luck(i, meltingLuck) > meltsPerSecond*sweepSeconds || c.LavaDepth(column.Lava) > 2*lavaFilm {
		return
	}
	if c.latest.lava > c.RockMass*DropsPerMass/rockPerLava {
		return
	}
	lowest := column.Ground
	for _, n := range c.Sites[i].Neighbours {
		if beside := &c.Columns[n]; beside.top > 0 {
			lowest = min(lowest, beside.Ground+c.LavaDepth(beside.Lava))
		}
	}
	if column.Ground-lowest < leastDrop {
		return
	}
	mass, energy := c.scoop(i, top, work, func(v *matter.Voxel) bool {
		return v.Heat >= meltingHeat || (wellsUp && globe.IsMolten(v.Material))
	})
	column.Lava += int32(mass * DropsPerMass)
	column.lavaEnergy += energy / c.lavaCapacityPerDrop()
}

// lavaCapacityPerDrop returns the energy that raises a drop's heat by 1. All lava is like the mantle.
func (l *Layout) lavaCapacityPerDrop() float32 {
	mantle := &l.globe.Kind.Mantle
	return float32(mantle.Capacity) / float32(mantle.Density*DropsPerMass)
}

// thawBedrock melts the ground of an icy world into water.
func (c *Cover) thawBedrock(i int, top *topVoxel, work *rockWork) {
	const thawingHeat, meltsPerSecond, deepestWater = 0.2, 1.5, 0.03
	column := &c.Columns[i]
	if column.RockHeat < thawingHeat || work.changesLeft <= 0 || c.Depth(c.Water[i]) > deepestWater {
		return
	}
	if c.luck(i, meltingLuck) > meltsPerSecond*sweepSeconds || work.Cooling == 0 {
		return
	}
	mass, _ := c.scoop(i, top, work, func(v *matter.Voxel) bool { return v.Material != globe.Core && v.Material != globe.Slag })
	c.gainWater(i, mass)
}

// coolLava is slower for a deep lake, and much quicker under water.
func (c *Cover) coolLava(i int, cooling float32) {
	const warmedShare = 0.85
	const filmSeconds, lakeSeconds, lakeDepth, quenchSeconds = 8, 40, 0.025, 3.5
	column := &c.Columns[i]
	seconds := ease.Mix(filmSeconds, lakeSeconds, saturate(c.LavaDepth(column.Lava)/lakeDepth))
	if c.Depth(c.Water[i]) > ShallowestWater {
		seconds = quenchSeconds
	}
	column.lavaEnergy = fade(column.lavaEnergy, cooling*sweepSeconds/seconds)
	if cooling > 0 {
		// It is never much cooler than the rock under it. With cooling off that would make heat from nothing.
		column.lavaEnergy = max(column.lavaEnergy, warmedShare*column.RockHeat*float32(column.Lava))
	}
	if c.LavaDepth(column.Lava) > lavaFilm/2 && column.LavaHeat() > settingHeat {
		column.Soot = 1
		c.census.runnyLava++
	}
}

// setLava turns cool lava into voxels of cinder. What is less than a voxel stays in the column.
func (c *Cover) setLava(i int, top *topVoxel, work *rockWork) {
	const cinderWear, settingsPerSecond, highestLevel = 0.3, 2, 0.05
	column := &c.Columns[i]
	heat := column.LavaHeat()
	if heat > settingHeat || work.changesLeft <= 0 || work.BeingCut || column.Ground > highestLevel {
		return
	}
	if c.luck(i, settingLuck) > settingsPerSecond*sweepSeconds {
		return
	}
	used := c.pile(i, top, work, matter.Voxel{Material: globe.Cinder, Heat: heat, Wear: cinderWear}, column.Lava)
	if used == 0 {
		return
	}
	column.Lava -= used
	column.lavaEnergy = heat * float32(column.Lava)
	column.Crusted = 1
	c.followGround(i, work.Surroundings, top)
}

// moveLava lets lava creep downhill across some edges. It has no momentum, and stiffens as it cools.
func (c *Cover) moveLava(first, end int) {
	const evening, mostShare = 0.2, 0.16
	filmDrops := lavaFilm / c.levelPerLavaDrop
	for _, e := range c.edges[first:end] {
		high, low := &c.Columns[e.from], &c.Columns[e.to]
		if high.Lava == 0 && low.Lava == 0 {
			continue
		}
		fall := high.Ground - low.Ground + c.LavaDepth(high.Lava-low.Lava)
		if fall < 0 {
			high, low = low, high
			fall = -fall
		}
		heat := high.LavaHeat()
		runniness := saturate((heat - settingHeat) / (meltingHeat - settingHeat))
		moved := int32(runniness * min(evening*fall/c.levelPerLavaDrop, mostShare*positive(float32(high.Lava)-filmDrops)))
		high.Lava -= moved
		low.Lava += moved
		high.lavaEnergy -= heat * float32(moved)
		low.lavaEnergy += heat * float32(moved)
	}
}

// AddLava pours some mass of lava onto a column.
func (c *Cover) AddLava(i int, mass int64, heat float32) {
	c.disturb()
	c.Columns[i].Lava += int32(mass * DropsPerMass)
	c.Columns[i].lavaEnergy += heat * float32(mass*DropsPerMass)
}

// ThermalEnergy returns the heat of all the lava times its capacity.
func (c *Cover) ThermalEnergy() float64 {
	energy := 0.0
	for i := range c.Columns {
		energy += float64(c.Columns[i].lavaEnergy)
	}
	return energy * float64(c.lavaCapacityPerDrop())
}

// SurfaceHeat returns the heat of a column's lava where that hides its rock, and otherwise of the rock.
func (c *Cover) SurfaceHeat(i int) float32 {
	column := &c.Columns[i]
	if c.LavaDepth(column.Lava) < lavaFilm/2 {
		return column.RockHeat
	}
	return max(column.RockHeat, column.LavaHeat())
}
