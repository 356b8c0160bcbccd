package weather

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world/noise"
	"voxelcade/world/terrain"
)

// Each square of land has one chance of a strike in each slot of time. That is strikeChance in the heart of a storm.
const (
	squareMetres = 1000
	slotSeconds  = 4
	strikeChance = 0.02
)

// Strike is one bolt of lightning. It is only seen and heard: it harms nobody, and changes no block.
type Strike struct {
	// At is where it meets the land or the water, as those were generated.
	At      mgl64.Vec3
	Seconds float64
	// Seed gives it its own shape and sound.
	Seed uint64
}

// Strikes returns, in order of time, those within a level distance of a place from one time until just before another.
// Its cost grows with the area and the time, so those should be some kilometres and some seconds.
func (s *Sky) Strikes(near mgl64.Vec3, radius, fromSeconds, toSeconds float64) []Strike {
	fixed := s.Fixed()
	mayThunder := fixed == Storm || fixed == Natural && toSeconds > fairSeconds
	if !mayThunder {
		return nil
	}
	square := func(metres float64) int64 { return int64(math.Floor(metres / squareMetres)) }
	var strikes []Strike
	for slot := int64(math.Floor(fromSeconds / slotSeconds)); float64(slot)*slotSeconds < toSeconds; slot++ {
		for z := square(near[2] - radius); z <= square(near[2]+radius); z++ {
			for x := square(near[0] - radius); x <= square(near[0]+radius); x++ {
				strike, thunderNeeded := s.possibleStrike(x, z, slot)
				if thunderNeeded >= 1 || strike.Seconds < fromSeconds || strike.Seconds >= toSeconds {
					continue
				}
				isNear := math.Hypot(strike.At[0]-near[0], strike.At[2]-near[2]) <= radius
				if isNear && s.At(strike.At, strike.Seconds).Thunder > thunderNeeded {
					strike.At[1] = float64(terrain.Surface(s.land, int64(math.Floor(strike.At[0])), int64(math.Floor(strike.At[2]))))
					strikes = append(strikes, strike)
				}
			}
		}
	}
	slices.SortStableFunc(strikes, func(a, b Strike) int { return cmp.Compare(a.Seconds, b.Seconds) })
	return strikes
}

// possibleStrike returns the strike of a square and a slot, at the level of the sea. It happens if there is more Thunder than is needed.
func (s *Sky) possibleStrike(x, z, slot int64) (strike Strike, thunderNeeded float64) {
	seed := noise.Hash(s.seed+strikeSalt, x, z, slot)
	dice := dice{state: seed}
	thunderNeeded = dice.between(0, 1/strikeChance)
	if thunderNeeded >= 1 {
		return Strike{}, thunderNeeded
	}
	strike.Seed = seed
	strike.At[0] = (float64(x) + dice.between(0, 1)) * squareMetres
	strike.At[2] = (float64(z) + dice.between(0, 1)) * squareMetres
	strike.Seconds = (float64(slot) + dice.between(0, 1)) * slotSeconds
	return strike, thunderNeeded
}
