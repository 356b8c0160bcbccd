package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// gravityWell is a uniform sphere. It pulls as a point from outside, and by only what lies deeper from inside.
type gravityWell struct {
	centre mgl64.Vec3
	// gm is the gravitational constant times the mass.
	gm     float64
	radius float64
}

// gravitationalParameter returns G times a mass. G is chosen to give the usual planet its usual orbit.
func (s *Space) gravitationalParameter(mass int64) float64 {
	const usualMass = usualDensity * 4 / 3 * math.Pi * UsualRadius * UsualRadius * UsualRadius
	const g = usualOrbitSpeed * usualOrbitSpeed * UsualRadius / usualMass
	return g * s.Physics.Gravity * float64(mass) * s.VoxelSize * s.VoxelSize * s.VoxelSize
}

func (s *Space) wellOf(p *Piece) gravityWell {
	return gravityWell{centre: p.Position, gm: s.gravitationalParameter(p.Mass), radius: p.EffectiveRadius()}
}

// wellOfPair returns the well that rules the motion of a satellite relative to its primary.
func (s *Space) wellOfPair(primary, satellite *Piece) gravityWell {
	return gravityWell{gm: s.gravitationalParameter(primary.Mass + satellite.Mass), radius: primary.EffectiveRadius()}
}

// pullPerDistance returns the acceleration divided by the distance, so that multiplying by an offset gives a vector.
func (w *gravityWell) pullPerDistance(distanceSquared float64) float64 {
	if distanceSquared < w.radius*w.radius {
		distanceSquared = w.radius * w.radius
	}
	return w.gm / (distanceSquared * math.Sqrt(distanceSquared))
}

// escapeEnergy returns what a unit of mass needs to escape from a distance.
func (w *gravityWell) escapeEnergy(distance float64) float64 {
	if distance >= w.radius {
		return w.gm / distance
	}
	return w.gm * (3 - distance*distance/(w.radius*w.radius)) / (2 * w.radius)
}

// orbitVelocity returns that of a circular orbit at an offset from the centre.
// It goes the way that a thing is already going, with a bias to the way that the planet turns.
func (w *gravityWell) orbitVelocity(offset, velocity mgl64.Vec3) mgl64.Vec3 {
	const progradeBiasSpeed = 70
	up := unit(offset)
	biased := velocity.Add(spinAxis.Cross(up).Mul(progradeBiasSpeed))
	speed := math.Sqrt(w.pullPerDistance(offset.LenSqr()) * offset.LenSqr())
	return unit(perpendicularPart(biased, up)).Mul(speed)
}

// velocityToPeak returns the velocity, along a direction from a place, whose flight rises to some distance from the centre.
func (w *gravityWell) velocityToPeak(from, direction mgl64.Vec3, peak float64) mgl64.Vec3 {
	const leastRise = 1.3
	offset := from.Sub(w.centre)
	peak = max(peak, leastRise*offset.Len())
	// It still has its angular momentum there.
	sidewaysShare := offset.Cross(direction).Len() / peak
	climb := w.escapeEnergy(offset.Len()) - w.escapeEnergy(peak)
	return direction.Mul(math.Sqrt(2 * climb / (1 - sidewaysShare*sidewaysShare)))
}
