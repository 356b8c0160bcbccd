package cover

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
)

// Climate is what is the same all over the planet.
type Climate struct {
	// Air is the share of the first atmosphere that it has.
	Air float32
	// Warming is the degrees by which it is warmer than at first. It is negative in a winter.
	Warming float32
	// SeaLevel is the mean level of the open sea, or that of the centre if there is none.
	SeaLevel float32
	// Barren says that it has never had life, or that life has been hurt past healing. Only seeds can end that.
	Barren bool

	// seeded says that a barren world has seeds, which wait for sea and air.
	seeded bool
	// mostLife is the most plants that a census has found since the world was last barren.
	mostLife float32

	// veil is the ash that has spread through all the air, and humidity is the drops of vapour that have.
	veil     float32
	humidity int64
	// rainDrops is what falls from that on a column in its turn.
	rainDrops int32
}

// Gloom returns the share of the sunlight that ash keeps from the ground.
func (c *Climate) Gloom() float32 { return 1 - float32(math.Exp(-float64(c.veil))) }

// Overcast returns how far vapour has clouded the whole sky, from 0 to 1.
func (c *Cover) Overcast() float32 {
	const halfOvercastDepth = 0.006
	depth := float32(c.humidity) * c.levelPerDrop / float32(len(c.Columns))
	return depth / (depth + halfOvercastDepth)
}

// StripAir blows a share of what is left of the atmosphere into space.
func (c *Cover) StripAir(share float32) {
	const lastTrace = 0.002
	c.disturb()
	before := c.airLeft()
	c.Air *= 1 - saturate(share)
	if c.Air < lastTrace {
		c.Air = 0
	}
	c.accounts.escapedAir += before - c.airLeft()
}

// AddAir offers the atmosphere some mass, and returns how much it took. It never grows thicker than it was at first.
func (c *Cover) AddAir(mass int64) (taken int64) {
	before := c.airLeft()
	if mass <= 0 || before == c.AirMass {
		return 0
	}
	c.disturb()
	taken = min(mass, c.AirMass-before)
	// The extra half keeps rounding from changing the weight.
	c.Air = saturate(float32((float64(before+taken) + 0.5) / float64(c.AirMass)))
	return taken
}

func (c *Cover) airLeft() int64 { return int64(float64(c.AirMass) * float64(c.Air)) }

// beltSpeed returns how fast the air turns about the axis at the sine of a latitude, in radians a second.
// The belts of a gas giant in shaders/cover.glsl move in the same way.
func beltSpeed(sine float32) float32 {
	const fastest, beltsPerSine, sharpness = 2 * math.Pi * 4 / 1024, 9.5, 2.5
	return fastest * mgl32.Clamp(sharpness*float32(math.Cos(beltsPerSine*float64(sine))), -1, 1)
}

// windAt returns the wind in radians a second: belts that go opposite ways, and on a solid planet a drift and eddies too.
func (l *Layout) windAt(up mgl32.Vec3) mgl32.Vec3 {
	const drift, eddySpeed = 0.035, 0.035
	east := mgl32.Vec3{0, 1, 0}.Cross(up)
	if l.globe.Kind.Bands {
		return east.Mul(beltSpeed(up[1]))
	}
	wind := east.Mul(drift + beltSpeed(0.6*up[1]))
	// Wind that follows the contours of a wave never piles the air up.
	for _, wave := range [...]mgl32.Vec3{{5, 2, -3}, {-2, 6, 4}, {4, -3, 7}} {
		wind = wind.Add(up.Cross(wave.Normalize()).Mul(eddySpeed * float32(math.Cos(float64(wave.Dot(up))))))
	}
	return wind
}

// blowWind carries vapour, ash and warmth across some edges, and mixes them a little.
func (c *Cover) blowWind(first, end int) {
	// The diffusivities are in square radians a second.
	const airDiffusivity, gasDiffusivity, warmthShare = 0.0005, 0.00002, 0.3
	diffusivity := float32(airDiffusivity)
	if c.globe.Kind.Bands {
		diffusivity = gasDiffusivity
	}
	mixing := diffusivity * edgeSeconds / (c.columnAngle * c.columnAngle)
	vapour, ash, warmth := c.Vapour, c.Ash, c.Warmth
	for _, e := range c.edges[first:end] {
		forwards := mixing + positive(e.wind)
		backwards := mixing + positive(-e.wind)
		drops := int32(forwards*float32(vapour[e.from]) - backwards*float32(vapour[e.to]))
		vapour[e.from] -= drops
		vapour[e.to] += drops
		soot := forwards*ash[e.from] - backwards*ash[e.to]
		ash[e.from] -= soot
		ash[e.to] += soot
		degrees := warmthShare * mixing * (warmth[e.from] - warmth[e.to])
		warmth[e.from] -= degrees
		warmth[e.to] += degrees
	}
}

// tendAir warms a column's air from the ground, and raises and thins its ash. It returns the temperature.
func (c *Cover) tendAir(i int) (degrees float32) {
	const degreesPerHeat, degreesPerFire, warmingSeconds, thawingSeconds = 600, 40, 2.5, 22
	const ashPerFireSecond, ashPerHeatSecond, smokingHeat, risingSeconds, cloudingSeconds = 0.14, 0.04, 0.6, 14, 16
	const boilingDegrees, clearingDegrees = 100, 150
	column := &c.Columns[i]
	heat := c.SurfaceHeat(i)
	wanted := degreesPerHeat*heat + degreesPerFire*column.Fire
	submerged := c.Depth(c.Water[i]) > ShallowestWater
	if submerged && wanted > boilingDegrees {
		wanted = boilingDegrees
	}
	share := float32(sweepSeconds / warmingSeconds)
	if c.Warmth[i] < 0 {
		share = sweepSeconds / thawingSeconds
	}
	c.Warmth[i] = wanted + fade(c.Warmth[i]-wanted, share)
	degrees = c.Sites[i].degrees + c.Warming + c.Warmth[i]

	smoke := ashPerFireSecond * column.Fire
	if !submerged && !c.globe.Kind.Icy {
		smoke += ashPerHeatSecond * positive(heat-smokingHeat)
	}
	c.census.risenAsh += c.Ash[i] * sweepSeconds / risingSeconds
	c.Ash[i] = fade(c.Ash[i], sweepSeconds/risingSeconds) + smoke*c.Air*sweepSeconds

	column.Cleared = positive(column.Cleared - sweepSeconds/cloudingSeconds)
	if degrees > clearingDegrees || column.top == 0 || (column.Boil > 0 && c.Wounded(i)) {
		column.Cleared = saturate(column.Cleared + sweepSeconds)
	}
	return degrees
}

// finishSweep lets the climate follow the census that has just been taken.
func (c *Cover) finishSweep(around *Surroundings) {
	c.closeCensus()
	meanHeat := c.latest.heat / float32(len(c.Columns))
	c.leakAir(meanHeat, around.MassShare)
	c.changeClimate(meanHeat)
	c.planRain()
	c.judgeLife()
}

// leakAir loses air that is too hot, or that the planet has become too light to hold.
func (c *Cover) leakAir(meanHeat float32, massShare float64) {
	const strippingHeat, sharePerHeatSecond, leakingSeconds = 0.15, 0.2, 5
	const airlessMassShare, fullAirMassShare = 0.42, 0.9
	held := float32(ease.Smooth(airlessMassShare, fullAirMassShare, massShare))
	var rate float32
	if c.Air > held {
		rate = (1 - held/c.Air) / leakingSeconds
	}
	if !c.globe.Kind.Bands {
		rate += sharePerHeatSecond * positive(meanHeat-strippingHeat)
	}
	c.StripAir(rate * sweepSeconds)
}

// changeClimate cools the planet under ash, and warms it over molten ground.
func (c *Cover) changeClimate(meanHeat float32) {
	const veilPerAsh, settlingSeconds, vacuumSettlingSeconds = 2.7, 36, 3
	const winterDegrees, degreesPerHeat, harmlessHeat, lagSeconds = 52, 500, 0.07, 14
	seconds := ease.Mix(vacuumSettlingSeconds, settlingSeconds, saturate(2*c.Air))
	c.veil = fade(c.veil, sweepSeconds/seconds) + veilPerAsh*c.latest.risenAsh/float32(len(c.Columns))
	wanted := degreesPerHeat*positive(meanHeat-harmlessHeat) - winterDegrees*c.Gloom()
	c.Warming = wanted + fade(c.Warming-wanted, sweepSeconds/lagSeconds)
}

// planRain settles how much falls in the next sweep. Thin air loses its vapour instead.
func (c *Cover) planRain() {
	const rainingSeconds, gasSeconds, escapingSeconds, holdingAir = 25, 3, 4, 0.5
	seconds := float32(rainingSeconds)
	leakiness := saturate(1 - c.Air/holdingAir)
	if c.globe.Kind.Bands {
		seconds = gasSeconds
		leakiness = 0
	}
	escaped := int64(math.Ceil(float64(c.humidity) * float64(leakiness) * sweepSeconds / escapingSeconds))
	c.humidity -= escaped
	c.accounts.escapingWater += escaped
	perColumn := float32(c.humidity) / float32(len(c.Columns))
	c.rainDrops = int32(math.Ceil(float64(perColumn * (1 - leakiness) * sweepSeconds / seconds)))
}
