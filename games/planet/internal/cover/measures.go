package cover

// census is sums over the columns.
type census struct {
	heat, risenAsh, life, sprouts, fire, boil, foam float32
	water, lava                                     int64
	// These count the columns with any water, with enough to drown in, with lava that runs, and with open sea.
	wet, drowned, runnyLava, openSea int
	// seaLevels is summed over the open sea.
	seaLevels float32
}

// count adds a column to the census.
func (c *Cover) count(i int) {
	const openSeaDepth, calmFoam = 0.012, 0.1
	column := &c.Columns[i]
	sums := &c.census
	if c.Depth(c.Water[i]) < ShallowestWater {
		sums.heat += c.SurfaceHeat(i)
	}
	sums.life += c.Sites[i].Plants * column.Life
	sums.sprouts += column.Sprouts
	sums.fire += column.Fire
	sums.boil += column.Boil
	sums.foam += saturate(c.Foam[i] - calmFoam)
	sums.lava += int64(column.Lava)
	sums.water += int64(c.Water[i])
	if c.Water[i] > 0 || column.Ice > 0 {
		sums.wet++
	}
	if c.Depth(c.Water[i]) > drowningDepth {
		sums.drowned++
	}
	if c.Depth(c.Water[i]) > openSeaDepth {
		sums.openSea++
		sums.seaLevels += c.bedOf(column) + c.Depth(c.Water[i])
	}
}

// closeCensus makes the census the latest, and starts another.
func (c *Cover) closeCensus() {
	c.latest = c.census
	c.census = census{}
	c.SeaLevel = centreLevel
	if c.latest.openSea > 0 {
		c.SeaLevel = c.latest.seaLevels / float32(c.latest.openSea)
	}
}

// LastWeighedWater returns the mass of the liquid water and the spread vapour at the last census. Unlike Mass, it costs nothing.
func (c *Cover) LastWeighedWater() int64 { return (c.latest.water + c.humidity) / DropsPerMass }

// loudness returns how near a sum over the columns is to that of some share of them.
func (c *Cover) loudness(sum, loudestShare float32) float64 {
	return float64(saturate(sum / (loudestShare * float32(len(c.Columns)))))
}

// Boiling returns how hard the seas boil, from 0 to 1.
func (c *Cover) Boiling() float64 { return c.loudness(c.latest.boil, 0.015) }

// Burning returns how much of the land is on fire, from 0 to 1.
func (c *Cover) Burning() float64 { return c.loudness(c.latest.fire, 0.02) }

// Surging returns how violently the seas move, from 0 to 1.
func (c *Cover) Surging() float64 { return c.loudness(c.latest.foam, 0.04) }

// Shares is how much of a planet's outside each thing covers, from 0 to 1. No place counts twice.
type Shares struct {
	Sea    float64 `json:"sea"`
	Ice    float64 `json:"ice"`
	Molten float64 `json:"molten"`
	Living float64 `json:"living"`
}

// IceShown is the iciness from which a column looks white.
const IceShown = 0.2

// Iciness returns how thickly ice or frost lies on a column, from 0 to 1.
func (c *Cover) Iciness(i int) float32 {
	iciness := saturate(c.Depth(c.Columns[i].Ice) / iceThickness)
	if frost := c.Columns[i].Frost; frost > iciness && c.Depth(c.Water[i]) < ShallowestWater {
		return frost
	}
	return iciness
}

// Shares adds up the areas of the columns by what each has on top. A gas giant has none of these things.
func (c *Cover) Shares() (shares Shares) {
	const glowingHeat, leastPlants = 0.6, 0.2
	kind := c.globe.Kind
	if kind.Bands {
		return shares
	}
	var outside float64
	for i := range c.Columns {
		if c.Columns[i].top == 0 {
			continue
		}
		area := float64(c.Sites[i].area)
		outside += area
		switch {
		case c.Iciness(i) > IceShown:
			shares.Ice += area
		case c.Depth(c.Water[i]) > ShallowestWater:
			shares.Sea += area
		case c.SurfaceHeat(i) > glowingHeat:
			shares.Molten += area
		case kind.Icy:
			shares.Ice += area
		case c.Sites[i].Plants > leastPlants && c.Columns[i].Life > 0.5, c.Columns[i].Sprouts > sproutsShown:
			shares.Living += area
		}
	}
	if outside == 0 {
		return Shares{}
	}
	return Shares{Sea: shares.Sea / outside, Ice: shares.Ice / outside, Molten: shares.Molten / outside, Living: shares.Living / outside}
}

// accounts is what has entered and left the cover, in drops, but for the air, which is in mass.
type accounts struct {
	initialWater, gainedWater int64
	// These have left, and wait to be collected in whole units of mass.
	escapingWater, escapingRock, escapedAir int64
}

// gainWater gives a column some mass of water that was not water before.
func (c *Cover) gainWater(i int, mass int64) {
	c.Water[i] += int32(mass * DropsPerMass)
	c.accounts.gainedWater += mass * DropsPerMass
}

// CollectLosses returns the mass that has escaped into space since the last call, and how much of that is water.
func (c *Cover) CollectLosses() (mass, water int64) {
	a := &c.accounts
	water = a.escapingWater / DropsPerMass
	mass = water + a.escapingRock/DropsPerMass + a.escapedAir
	a.escapingWater %= DropsPerMass
	a.escapingRock %= DropsPerMass
	a.escapedAir = 0
	return mass, water
}

// loseEverything is the end of a cover whose planet has gone.
func (c *Cover) loseEverything() {
	c.accounts.escapingWater = c.waterDrops()
	c.accounts.escapingRock = c.lavaDrops()
	c.StripAir(1)
	c.Climate = Climate{Barren: true, SeaLevel: centreLevel}
	c.latest = census{}
	c.Rings = nil
	c.Storms = nil
	clear(c.Water)
	clear(c.Vapour)
	for i := range c.Columns {
		c.Columns[i] = Column{Ground: centreLevel}
	}
}

// Phases is where a cover's water is, in drops.
type Phases struct {
	Liquid, Ice, Vapour int64
	// Initial is what there was at first. Gained is what comets, and the ground of an icy or gas planet, have added since.
	Initial, Gained int64
}

// Phases counts every drop of water.
func (c *Cover) Phases() Phases {
	p := Phases{Vapour: c.humidity + c.accounts.escapingWater, Initial: c.accounts.initialWater, Gained: c.accounts.gainedWater}
	for i := range c.Columns {
		p.Liquid += int64(c.Water[i])
		p.Ice += int64(c.Columns[i].Ice)
		p.Vapour += int64(c.Vapour[i])
	}
	return p
}

func (c *Cover) waterDrops() int64 {
	p := c.Phases()
	return p.Liquid + p.Ice + p.Vapour
}

func (c *Cover) lavaDrops() int64 {
	drops := c.accounts.escapingRock
	for i := range c.Columns {
		drops += int64(c.Columns[i].Lava)
	}
	return drops
}

// Mass weighs everything in the cover. Water and lava come and go only in whole units of mass, so the sum is exact.
func (c *Cover) Mass() int64 {
	return (c.waterDrops()+c.lavaDrops())/DropsPerMass + c.airLeft() + c.accounts.escapedAir
}
