package weather

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// These are speeds of the wind between gusts, in metres a second.
const (
	calmSpeed   = 1.2
	breezeSpeed = 4
	galeSpeed   = 13
)

// gustShare is how much a gust adds to the wind, or a lull takes from it.
const gustShare = 0.4

// MaxWindSpeed is that of the strongest gust, in metres a second.
const MaxWindSpeed = galeSpeed * (1 + gustShare)

// wind blows about the way that the fronts travel, and harder in bad weather. Gusts run over the land with it.
func (s *Sky) wind(place mgl64.Vec3, seconds float64, c *Conditions) mgl64.Vec2 {
	const moodSeconds, moodLength, gustLength, gustSeconds = 400, 20_000, 170, 18
	const widestVeer, gustVeer = 0.9, 0.15
	x, z := place[0]/moodLength, place[2]/moodLength
	mood := 0.5 + 0.5*s.noise.Eval3(x, z, seconds/moodSeconds)
	roughness := max(0.55*c.Rain, 0.4*c.Snow, 0.25*c.Cloud, c.Thunder, c.Sand)
	speed := mix(mix(calmSpeed, breezeSpeed, mood), galeSpeed, roughness) * (1 - 0.8*c.Fog)

	air := s.inAir(place, seconds)
	gust := s.noise.Eval3(air.upwind/gustLength, air.across/gustLength, seconds/gustSeconds)
	veer := widestVeer*(1-0.8*roughness)*s.noise.Eval3(x, z, -100-seconds/moodSeconds) + gustVeer*gust
	sin, cos := math.Sincos(veer)
	direction := mgl64.Vec2{s.downwind[0]*cos - s.downwind[1]*sin, s.downwind[0]*sin + s.downwind[1]*cos}
	return direction.Mul(speed * (1 + gustShare*gust))
}
