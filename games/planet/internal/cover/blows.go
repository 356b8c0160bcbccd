package cover

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
)

// Ring is a shock wave in the air. Its patch is the crater that it came from.
type Ring struct {
	Patch
	AgeSeconds float32
	force      float32
}

// ringSpeed is in radians a second.
const ringSpeed = 0.42

// reach returns the angle at which the ring dies.
func (r *Ring) reach() float32 { return min(r.Angle*(4+4*r.force), math.Pi) }

// FrontAt returns the ring's angle at an age, and the share of its strength that is left.
func (r *Ring) FrontAt(ageSeconds float32) (angle, strength float32) {
	angle = min(0.8*r.Angle+ringSpeed*positive(ageSeconds), math.Pi)
	return angle, ease.Smooth(r.reach(), 0.3*r.reach(), angle)
}

func (c *Cover) moveRingsAndStorms() {
	for r := range c.Rings {
		c.Rings[r].AgeSeconds += games.TickSeconds
	}
	c.Rings = slices.DeleteFunc(c.Rings, func(r Ring) bool {
		_, strength := r.FrontAt(r.AgeSeconds)
		return strength == 0
	})
	for s := range c.Storms {
		c.Storms[s].drift(games.TickSeconds)
	}
	c.Storms = slices.DeleteFunc(c.Storms, func(s Storm) bool { return s.AgeSeconds > stormSeconds })
}

// ringBand is the ground that a ring has crossed since a column's last turn.
type ringBand struct {
	centre                   mgl32.Vec3
	innerCosine, outerCosine float32
	strength                 float32
	// craters is how many of its crater's radii the ring has come.
	craters float32
}

func (c *Cover) ringBands() (bands []ringBand) {
	for r := range c.Rings {
		ring := &c.Rings[r]
		inner, _ := ring.FrontAt(ring.AgeSeconds - sweepSeconds)
		outer, strength := ring.FrontAt(ring.AgeSeconds)
		bands = append(bands, ringBand{
			centre:      ring.Centre,
			innerCosine: float32(math.Cos(float64(inner))),
			outerCosine: float32(math.Cos(float64(outer))),
			strength:    strength,
			craters:     outer / ring.Angle,
		})
	}
	return bands
}

// feelRing lets a ring that is passing sweep a column's clouds away, cut its power, and start fires near the crater.
func (c *Cover) feelRing(i int, band *ringBand) {
	const clearingCraters, blackoutStrength, kindlingCraters, kindlingChance = 4.5, 0.45, 2.6, 0.3
	cosine := c.Sites[i].Up.Dot(band.centre)
	if cosine > band.innerCosine || cosine <= band.outerCosine {
		return
	}
	column := &c.Columns[i]
	column.Cleared = max(column.Cleared, ease.Smooth(clearingCraters, 2, band.craters))
	if band.strength > blackoutStrength {
		column.Lights = 0
	}
	if c.luck(i, ringLuck) < kindlingChance*(kindlingCraters-band.craters) {
		c.kindle(i, usualFireReach)
	}
}

// Blast strikes the cover where a crater opens. A nuke's force and heat are 1.
// It returns the mass of water that it throws clear, which is then the caller's to account for.
func (c *Cover) Blast(crater Patch, force, heat float32) (sprayMass int64) {
	const mostRings, leastRingingAngle, airPerSquareRadian, fallout, ashAtCentre = 8, 0.07, 0.09, 1.5, 2.6
	const degreesAtCentre = 500
	c.disturb()
	crater.Angle = max(crater.Angle, c.columnAngle)
	if len(c.Rings) < mostRings && crater.Angle > leastRingingAngle && c.Air > 0 {
		c.Rings = append(c.Rings, Ring{Patch: crater, force: force})
	}
	c.within(Patch{crater.Centre, fallout * crater.Angle}, func(i int, distance float32) {
		nearness := 1 - distance*distance
		c.Ash[i] += ashAtCentre * nearness * c.Air * min(heat, 1)
		c.Warmth[i] += degreesAtCentre * heat * nearness * nearness
		c.Columns[i].Cleared = max(c.Columns[i].Cleared, saturate(3*nearness))
		c.Columns[i].Lights = 0
		if c.globe.Kind.Bands {
			c.Columns[i].Fire = max(c.Columns[i].Fire, nearness*nearness*saturate(heat))
		}
	})
	if c.globe.Kind.Bands {
		if crater.Angle > 2*leastRingingAngle {
			c.startStorm(Patch{crater.Centre, 1.1 * crater.Angle})
		}
		c.splash(crater, 0, 0)
		return 0
	}
	c.StripAir(airPerSquareRadian * crater.Angle * crater.Angle * (0.5 + force))
	const vapourShare, sprayShare = 0.12, 0.08
	return c.splash(crater, vapourShare*saturate(heat), sprayShare)
}

// splash empties a crater of water and ice. Some boils, some flies, and the rest is heaped round the rim, running outwards.
func (c *Cover) splash(crater Patch, vapourShare, sprayShare float32) (sprayMass int64) {
	const innerRadii, rimRadii = 1.2, 2.1
	var displaced int64
	c.within(crater, func(i int, _ float32) {
		drops := c.Water[i] + c.Columns[i].Ice
		boiled := int32(vapourShare * float32(drops))
		c.Vapour[i] += boiled
		displaced += int64(drops - boiled)
		c.Water[i] = 0
		c.Columns[i].Ice = 0
	})
	sprayMass = int64(sprayShare*float32(displaced)) / DropsPerMass
	displaced -= sprayMass * DropsPerMass
	rim := Patch{crater.Centre, rimRadii * crater.Angle}
	c.heap(rim, displaced, func(distance float32) float32 {
		return ease.Arc((distance*rimRadii - innerRadii) / (rimRadii - innerRadii))
	})
	return sprayMass
}

// heap adds drops to the water of a patch, in proportion to a profile, and sets them running away from its centre.
func (c *Cover) heap(patch Patch, drops int64, profile func(distance float32) float32) {
	if drops == 0 {
		return
	}
	added := make([]float32, len(c.Water))
	var total float64
	c.within(patch, func(i int, distance float32) {
		added[i] = profile(distance)
		total += float64(added[i])
	})
	// A heap that is higher than this would spill into space anyway.
	const highest = 0.5
	dropsPerWeight := float64(drops) / max(total, 1)
	for i, weight := range added {
		share := min(int64(float64(weight)*dropsPerWeight), drops, int64(c.drops(highest)))
		c.Water[i] += int32(share)
		drops -= share
		added[i] = float32(share)
	}
	c.humidity += drops
	// The water must move before the next census finds it.
	c.latest.water++

	// At a shove of 1 the heap would run on as a wave of its own height.
	const shove = 1.5
	columnsPerStep := shove * c.columnsPerStep()
	for k, e := range c.edges {
		if height := added[e.from] + added[e.to]; height > 0 {
			from, to := c.Sites[e.from].Up, c.Sites[e.to].Up
			outward := from.Mul(from.Dot(patch.Centre)).Sub(patch.Centre)
			c.flows[k] += columnsPerStep * height / 2 * outward.Dot(to.Sub(from)) / (c.columnAngle * (outward.Len() + c.columnAngle))
		}
	}
}

// Chill is a tick of a freezing ray whose usual strength is 1. It sets lava, and the cold then freezes water and frosts land.
func (c *Cover) Chill(patch Patch, strength float32) {
	const coldestDegrees, chillingSeconds, settingSeconds = -140, 0.45, 0.8
	c.disturb()
	c.within(patch, func(i int, distance float32) {
		seconds := strength * games.TickSeconds * saturate(2*(1-distance))
		column := &c.Columns[i]
		c.Warmth[i] += (coldestDegrees - c.Warmth[i]) * saturate(seconds/chillingSeconds)
		column.lavaEnergy *= 1 - saturate(seconds/settingSeconds)
		column.Crusted = saturate(column.Crusted + seconds/settingSeconds)
		column.Fire = positive(column.Fire - seconds/chillingSeconds)
	})
}

// Deliver brings some mass of water from outside. Part of it arrives as steam, and the rest as a wave.
func (c *Cover) Deliver(patch Patch, mass int64) {
	const steamShare, widestDepth = 0.2, 0.06
	c.disturb()
	drops := mass * DropsPerMass
	c.accounts.gainedWater += drops
	// The patch is widened until the water is no deeper than that.
	columns := float32(drops) * c.levelPerDrop / widestDepth
	patch.Angle = max(patch.Angle, c.columnAngle*float32(math.Sqrt(float64(2*columns/math.Pi))))
	steam := c.drops(steamShare * widestDepth)
	c.within(patch, func(i int, distance float32) {
		share := min(int64(float32(steam)*(1-distance)), drops)
		c.Vapour[i] += int32(share)
		drops -= share
	})
	c.heap(patch, drops, func(distance float32) float32 { return 1 - distance*distance })
}

// Draw takes water from a patch, down by at most some depth at its centre. The mass that it returns is the caller's to account for.
func (c *Cover) Draw(patch Patch, depth float32) (mass int64) {
	c.disturb()
	var drops int64
	c.within(patch, func(i int, distance float32) {
		taken := min(c.Water[i], c.drops(depth*(1-distance)))
		c.Water[i] -= taken
		drops += int64(taken)
	})
	c.humidity += drops % DropsPerMass
	return drops / DropsPerMass
}

// Return gives a column back some mass of water that Blast or Draw took.
func (c *Cover) Return(i int, mass int64) {
	c.disturb()
	c.Water[i] += int32(mass * DropsPerMass)
	c.Foam[i] = 1
}
