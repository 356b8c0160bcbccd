package weather

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world/terrain"
)

// DriftSpeed is how fast fronts and showers travel, in metres a second.
const DriftSpeed = 12

// The air is divided into bands across the wind, each with one front, and into cells, each with at most one shower.
// A system lies wholly in its own, from the cloud ahead of it to the last trace behind. All these are in metres.
const (
	bandLength = 18_000
	cellLength = 12_000
	cellWidth  = 4000

	// cloudAhead is how far before the rain the sky begins to close, and cloudBehind how far after it the sky has opened.
	cloudAhead  = 1100
	cloudBehind = 700
	// edgeLength is the distance from the first drops to the full downpour.
	edgeLength = 260
	// The ground is soaked or white this far behind the first drops or flakes.
	soakingLength   = 600
	whiteningLength = 1300
	// It has dried or thawed this far behind the last.
	dryingLength  = 3200
	thawingLength = 6500
	rainbowLength = 1500
)

// coldestFront is the most warmth that a front takes away, so that snow sometimes falls below the snow line.
const coldestFront = 0.3

// Drift returns the velocity of fronts and showers along X and Z, in metres a second. It never changes.
func (s *Sky) Drift() mgl64.Vec2 { return s.downwind.Mul(DriftSpeed) }

// airPoint is a point of the moving air, in metres. Over a place on the ground, upwind grows with time.
type airPoint struct{ upwind, across float64 }

func (s *Sky) inAir(place mgl64.Vec3, seconds float64) airPoint {
	return airPoint{
		upwind: DriftSpeed*seconds - place[0]*s.downwind[0] - place[2]*s.downwind[1],
		across: place[2]*s.downwind[0] - place[0]*s.downwind[1],
	}
}

// system is a front or a shower, as it passes over one place.
type system struct {
	// passed is how many metres of it have gone by since the first drops. It is negative before them.
	passed float64
	// length is the metres from its first drops to its last.
	length float64
	// These run from 0 to 1. The cloud reaches further to the sides than the strength does.
	strength, cloud, thunder float64
	// chill is the warmth that it takes away.
	chill float64
	// raisesSand says that it brings a sandstorm to a desert.
	raisesSand bool
}

// front returns the nearest front. Each is a wavy line without end, which is strong in some stretches and broken in others.
func (s *Sky) front(air airPoint, moisture float64) system {
	const bendMetres, bendLength, ragMetres, ragLength, stretchLength = 1500, 14_000, 170, 1300, 16_000
	upwind := air.upwind + bendMetres*s.noise.Eval2(air.across/bendLength, air.upwind/(4*bandLength))
	band := math.Floor(upwind / bandLength)
	dice := s.dice(frontSalt, int64(band), 0)
	row := dice.between(0, 1000)
	start := dice.between(1500, 6500) + ragMetres*s.noise.Eval2(air.across/ragLength, row)
	vigour := dice.between(0.3, 0.9) + 0.3*s.noise.Eval2(air.across/stretchLength, row+10) + 0.2*moisture
	return system{
		passed:     upwind - band*bandLength - start,
		length:     dice.between(2200, 4400),
		strength:   smoothstep(0.2, 0.85, vigour),
		cloud:      smoothstep(0.1, 0.5, vigour),
		thunder:    smoothstep(0.55, 0.7, dice.between(0, 1)),
		chill:      dice.between(0, coldestFront),
		raisesSand: true,
	}
}

// shower returns the nearest shower, which is an oval a kilometre or two across. Damp country has more of them.
func (s *Sky) shower(air airPoint, moisture float64) system {
	const lobeMetres, lobeLength = 120, 500
	lane := math.Floor(air.across / cellWidth)
	stagger := s.dice(showerSalt, int64(lane), math.MinInt64)
	upwind := air.upwind + stagger.between(0, cellLength)
	cell := math.Floor(upwind / cellLength)
	dice := s.dice(showerSalt, int64(lane), int64(cell))

	radius := dice.between(900, 1500)
	middle := lane*cellWidth + dice.between(radius, cellWidth-radius)
	aside := math.Abs(air.across-middle) / radius
	vigour := dice.between(0, 1) + 0.3*moisture
	cloud := smoothstep(0.45, 0.65, vigour) * smoothstep(1, 0.55, aside)
	if cloud == 0 {
		return system{}
	}
	halfLength := radius * math.Sqrt(1-0.8*aside*aside)
	start := dice.between(2750, 3850) - halfLength + lobeMetres*s.noise.Eval2(air.across/lobeLength, cell)
	return system{
		passed:   upwind - cell*cellLength - start,
		length:   2 * halfLength,
		strength: 0.85 * smoothstep(0.5, 0.85, vigour) * smoothstep(0.9, 0.45, aside),
		cloud:    cloud,
		thunder:  smoothstep(0.7, 0.8, dice.between(0, 1)),
	}
}

// squall returns the factor by which rain swells and slackens within a system.
func (s *Sky) squall(air airPoint) float64 {
	const squallLength = 650
	return 0.85 + 0.15*s.noise.Eval2(air.upwind/squallLength, air.across/squallLength)
}

// fairCloud returns the cloud between the systems.
func (s *Sky) fairCloud(air airPoint, here site) float64 {
	const patchLength, thickest = 9000, 0.25
	return thickest * smoothstep(-0.1, 0.9, s.noise.Eval2(air.upwind/patchLength, air.across/patchLength)+0.4*here.moisture)
}

// bring adds what the system does to a place. It comes with a sharp edge, and trails off.
func (y system) bring(c *Conditions, here site, squall float64) {
	const sleetWarmth, sandHeight = 0.04, 700
	sinceEnd := y.passed - y.length
	overhead := smoothstep(-cloudAhead, 0, y.passed) * smoothstep(cloudBehind, -y.length/4, sinceEnd)
	falling := smoothstep(0, edgeLength, y.passed) * smoothstep(0, -y.length/2, sinceEnd) * y.strength * squall

	desert := here.desert(here.seaLevelWarmth)
	frozen := smoothstep(terrain.SnowWarmth+sleetWarmth, terrain.SnowWarmth-sleetWarmth, here.warmth-y.chill)
	snowy := (1 - desert) * frozen
	rainy := (1 - desert) * (1 - frozen)
	// Thunder needs a strong system and mild air below it.
	thundery := y.thunder * smoothstep(0.45, 0.8, y.strength) * smoothstep(-0.35, 0, here.seaLevelWarmth) * (1 - desert)
	heaviness := 0.7 + 0.3*thundery

	c.Cloud = max(c.Cloud, overhead*y.cloud*(0.8+0.2*thundery)*(1-0.6*desert))
	c.Rain = max(c.Rain, falling*heaviness*rainy)
	c.Snow = max(c.Snow, falling*snowy)
	c.Thunder = max(c.Thunder, thundery*smoothstep(-edgeLength, edgeLength, y.passed)*smoothstep(0, -y.length/2, sinceEnd))
	if y.raisesSand {
		c.Sand = max(c.Sand, min(1.3*falling, 1)*here.desert(here.warmth)*smoothstep(sandHeight, sandHeight/2, here.place[1]))
	}

	fallen := smoothstep(0.05, 0.6, y.strength)
	wet := smoothstep(0, soakingLength, y.passed) * smoothstep(dryingLength, 0, sinceEnd)
	white := smoothstep(0, whiteningLength, y.passed) * smoothstep(thawingLength, thawingLength/4, sinceEnd)
	lastDrops := smoothstep(-y.length/4, 0, sinceEnd) * smoothstep(rainbowLength, rainbowLength/2, sinceEnd)
	c.Wetness = max(c.Wetness, fallen*wet*rainy)
	c.SnowCover = max(c.SnowCover, fallen*white*snowy)
	c.Rainbow = max(c.Rainbow, fallen*lastDrops*rainy)
}
