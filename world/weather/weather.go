// Package weather is the weather of an endless world, as a pure function of seed, time and place.
// So it is never saved or sent, and it is the same for all players.
//
// Fronts and showers lie in a layer of air that slides over the land at a steady speed. What has passed over a place
// is therefore still to be found downwind of it, which is how the ground knows to be wet or white.
//
// Time is in seconds since the world's first midnight, of which SecondsPerHour make an hour of its clock.
package weather

import (
	"math"
	"sync/atomic"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world/noise"
	"voxelcade/world/terrain"
)

// SecondsPerHour makes the weather's seconds real ones while a day has its usual length.
const SecondsPerHour = 60

const secondsPerDay = 24 * SecondsPerHour

// A world's first day is fair everywhere. Its weather sets in between these times.
const (
	fairSeconds    = secondsPerDay
	settledSeconds = fairSeconds + 3*SecondsPerHour
)

// Conditions is the weather at one place and time. All but the wind run from 0 to 1.
type Conditions struct {
	// Cloud is 0 under the scattered clouds of a fine day, and 1 under a dark, closed sky.
	Cloud float64
	// Rain, Snow and Sand are how thickly those fill the air. Thunder is how often lightning strikes.
	Rain, Snow, Thunder, Fog, Sand float64
	// Wetness and SnowCover are those of open ground.
	Wetness, SnowCover float64
	// Rainbow and Aurora are how brightly those show. They allow for the time of day.
	Rainbow, Aurora float64
	// Wind is along X and Z, in metres a second, gusts included. It is never faster than MaxWindSpeed.
	Wind mgl64.Vec2
}

// Kind returns the word that a player would use. It is never Natural.
func (c Conditions) Kind() Kind {
	const noticeable, thick = 0.1, 0.3
	switch {
	case c.Sand > noticeable && c.Sand >= c.Rain:
		return Sandstorm
	case c.Snow > noticeable && c.Snow >= c.Rain:
		return Snow
	case c.Thunder > thick && c.Rain > noticeable:
		return Storm
	case c.Rain > noticeable:
		return Rain
	case c.Fog > thick:
		return Fog
	}
	return Clear
}

// fixedConditions is the weather everywhere while a kind is fixed, but for the wind.
var fixedConditions = [Kinds]Conditions{
	Rain:      {Cloud: 0.8, Rain: 0.6, Wetness: 1},
	Storm:     {Cloud: 1, Rain: 1, Thunder: 1, Wetness: 1},
	Snow:      {Cloud: 0.75, Snow: 0.7, SnowCover: 1},
	Fog:       {Cloud: 0.2, Fog: 1, Wetness: dewWetness},
	Sandstorm: {Cloud: 0.3, Sand: 1},
}

// Sky is the weather of one world. It is safe for any number of goroutines.
type Sky struct {
	seed  uint64
	land  terrain.Generator
	noise noise.Noise
	// downwind is the direction in which the fronts travel.
	downwind mgl64.Vec2
	fixed    atomic.Uint32
}

// These keep the uses of one seed's chance apart.
const (
	bearingSalt = iota + 0x77656174686572
	noiseSalt
	frontSalt
	showerSalt
	auroraSalt
	strikeSalt
)

// New returns the sky over some land. Unless the kind is Natural, it has that weather everywhere and always.
func New(seed int64, land terrain.Generator, fixed Kind) *Sky {
	s := &Sky{seed: uint64(seed), land: land}
	s.noise = noise.New(int64(noise.Hash(s.seed, noiseSalt, 0, 0)))
	// The driest land lies east of the ranges, so the wind comes from about the west.
	const widestBearing = 0.6
	bearing := s.dice(bearingSalt, 0, 0)
	sin, cos := math.Sincos(bearing.between(-widestBearing, widestBearing))
	s.downwind = mgl64.Vec2{cos, sin}
	s.Fix(fixed)
	return s
}

// Fix gives the whole world one kind of weather from now on, or with Natural lets it change again.
func (s *Sky) Fix(kind Kind) { s.fixed.Store(uint32(kind)) }

// Fixed returns the kind that was last given to Fix.
func (s *Sky) Fixed() Kind { return Kind(s.fixed.Load()) }

// At returns the weather in the open at a place. Its height decides between rain and snow, and fog and sand keep low.
func (s *Sky) At(place mgl64.Vec3, seconds float64) Conditions {
	climate := s.land.Climate(int64(math.Floor(place[0])), int64(math.Floor(place[2])))
	here := site{
		place:          place,
		warmth:         float64(climate.WarmthAt(float32(place[1]))),
		seaLevelWarmth: float64(climate.Warmth),
		moisture:       float64(climate.Moisture),
	}
	fixed := s.Fixed()
	c := fixedConditions[fixed]
	if fixed == Natural && seconds > fairSeconds {
		c = s.natural(here, seconds)
	}
	c.Aurora = s.aurora(here, seconds) * (1 - smoothstep(0.25, 0.6, max(c.Cloud, c.Fog)))
	c.Wind = s.wind(place, seconds, &c)
	return c
}

// site is a place with its climate.
type site struct {
	place                            mgl64.Vec3
	warmth, seaLevelWarmth, moisture float64
}

// desertBorder is the warmth or moisture over which a desert's weather sets in, inside its border.
const desertBorder = 0.1

// desert returns 0 outside a desert and 1 well inside one, given the warmth to judge by.
func (h site) desert(warmth float64) float64 {
	hot := smoothstep(terrain.DesertWarmth, terrain.DesertWarmth+desertBorder, warmth)
	dry := smoothstep(terrain.DesertMoisture, terrain.DesertMoisture-desertBorder, h.moisture)
	return hot * dry
}

// natural returns the weather that comes by itself, but for the wind and the aurora.
func (s *Sky) natural(here site, seconds float64) Conditions {
	air := s.inAir(here.place, seconds)
	onset := smoothstep(fairSeconds, settledSeconds, seconds)
	c := Conditions{Cloud: s.fairCloud(air, here) * onset}
	for _, system := range [...]system{s.front(air, here.moisture), s.shower(air, here.moisture)} {
		system.strength *= onset
		system.cloud *= smoothstep(0, 0.5, onset)
		if system.cloud > 0 {
			system.bring(&c, here, s.squall(air))
		}
	}
	c.Rainbow *= lowSun(seconds) * (1 - smoothstep(0.5, 0.9, c.Cloud))
	c.Fog = s.morningFog(here, seconds) * onset * (1 - smoothstep(0.2, 1, c.Cloud))
	c.Wetness = max(c.Wetness, dewWetness*c.Fog)
	return c
}
