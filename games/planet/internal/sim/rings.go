package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/ease"
	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/matter"
)

// rubblePacking is the share of a heap of rubble that is solid. Tides treat every body as such a heap.
const rubblePacking = 0.6

// RocheLimit returns the distance from the planet's centre within which its tide tears a moon apart.
func (s *Space) RocheLimit() float64 { return s.RocheLimitOf(globe.Stone) }

// RocheLimitOf returns the distance from the planet's centre within which rubble of a material cannot hold together.
// That is where a heap just fills its Hill sphere: d = R (3 ρ planet / ρ heap)^(1/3).
func (s *Space) RocheLimitOf(material matter.Material) float64 {
	if len(s.Pieces) == 0 {
		return 0
	}
	heapDensity := rubblePacking * float64(s.substances[material].Density)
	return s.VoxelSize * radiusOfVolume(3*float64(s.Pieces[0].Mass)/heapDensity)
}

// RingAxis returns what the debris in orbit turns about, on the whole.
func (s *Space) RingAxis() mgl64.Vec3 { return unit(s.ringTurning) }

// ringBands is how thickly a starting ring is filled, from its inner edge to its outer.
var ringBands = [...]float64{0.06, 0.1, 0.13, 0.18, 0.6, 0.85, 1, 1, 1, 0.95, 0.9, 0.03, 0.02, 0.55, 0.45, 0.4, 0.33, 0.2}

// AddRing gives an untouched planet a ring of ice over its equator, which ends within the Roche limit.
func (s *Space) AddRing() {
	const capShare, innerRadii, furthestRadii, rocheShare = 0.4, 1.3, 2.25, 0.95
	const halfThickness, meanVolume = 1.5, 22
	planet := s.Pieces[0]
	well := s.wellOf(planet)
	inner := innerRadii * s.Radius()
	outer := max(min(rocheShare*s.RocheLimitOf(globe.Rime), furthestRadii*s.Radius()), 1.1*inner)
	meanVoxels := s.voxelsInUsual(meanVolume)
	d := dice.New(0, 0, 0)
	for placed := 0; placed < int(capShare*float64(s.DebrisCap())); {
		across := d.Roll()
		distance := ease.Mix(inner, outer, across)
		if d.Roll() >= ringBands[int(across*float64(len(ringBands)))]*distance/outer {
			continue
		}
		// The golden angle spreads them more evenly than chance would.
		sin, cos := math.Sincos(matter.GoldenAngle * float64(placed))
		outward := mgl64.Vec3{sin, 0, cos}
		speed := distance * math.Sqrt(well.pullPerDistance(distance*distance))
		halfTickOfPull := speed * speed / distance * dt / 2
		grain := Debris{
			Position: planet.Position.Add(outward.Mul(distance)).Add(spinAxis.Mul(d.Between(-halfThickness, halfThickness))),
			Velocity: planet.Velocity.Add(spinAxis.Cross(outward).Mul(speed)).Add(outward.Mul(halfTickOfPull)),
			Voxels:   1 + int32(meanVoxels*0.4*math.Pow(1-0.99*d.Roll(), -0.7)),
			BornTick: primordialTick,
			Luck:     uint16(d.Pick(1 << 16)),
			Material: globe.Rime,
		}
		s.AddedMass += s.massOf(&grain)
		s.Debris = append(s.Debris, grain)
		placed++
	}
	s.extent = max(s.extent, outer)
}

// primordialTick is when the debris of a starting ring was born.
const primordialTick = -1 << 16

// IsPrimordial reports whether debris is from the ring that the world started with.
func (d *Debris) IsPrimordial() bool { return d.BornTick == primordialTick }
