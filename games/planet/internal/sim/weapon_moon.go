package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Throw is a moon as it leaves the player's hand.
type Throw struct {
	Position, Velocity mgl64.Vec3
	Radius             float64
}

// PlanThrow returns the moon that an aim would throw. One that is aimed at a piece comes in from the side to strike it there,
// and one that is aimed at space circles the planet from there. The push is rightwards and upwards in the picture,
// in speeds of a circular orbit, and adds to that.
func (s *Space) PlanThrow(aim *Aim, push mgl64.Vec2) Throw {
	throw := Throw{Radius: s.Arsenal.MoonSize * s.Radius()}
	well := s.wellFor(throw.Radius)
	target := s.Target(aim)
	if target.Piece != nil {
		throw.aimAt(s, aim, target, &well)
	} else {
		throw.circleFrom(aim, target.At, &well)
	}
	pushed := aim.Right.Mul(push[0]).Add(aim.Up.Mul(push[1]))
	throw.Velocity = throw.Velocity.Add(pushed.Mul(well.circularSpeedAt(throw.Position)))
	if len(s.Pieces) > 0 {
		throw.Velocity = throw.Velocity.Add(s.Pieces[0].Velocity)
	}
	return throw
}

// wellFor returns the well in which a new moon moves about the planet. It has no pull once the planet is gone.
func (s *Space) wellFor(moonRadius float64) gravityWell {
	if len(s.Pieces) == 0 {
		return gravityWell{centre: s.Barycentre, radius: moonRadius}
	}
	planet := s.Pieces[0]
	return gravityWell{centre: planet.Position, gm: s.gravitationalParameter(planet.Mass), radius: planet.EffectiveRadius()}
}

func (w *gravityWell) circularSpeedAt(at mgl64.Vec3) float64 {
	squared := at.Sub(w.centre).LenSqr()
	return math.Sqrt(w.pullPerDistance(squared) * squared)
}

// circleFrom starts a circular orbit in the plane of the picture, clear of the ground.
func (t *Throw) circleFrom(aim *Aim, at mgl64.Vec3, well *gravityWell) {
	const clearanceShare = 1.3
	outward := unit(at.Sub(well.centre))
	distance := max(at.Sub(well.centre).Len(), clearanceShare*(well.radius+t.Radius))
	t.Position = well.centre.Add(outward.Mul(distance))
	t.Velocity = unit(outward.Cross(aim.cameraForward())).Mul(well.circularSpeedAt(t.Position))
}

// aimAt starts beside the planet, and corrects the velocity against trial flights until it leads to the target.
func (t *Throw) aimAt(s *Space, aim *Aim, target Hit, well *gravityWell) {
	const startRadii, speed, corrections, trialSteps = 2.4, 190, 4, 30
	up := target.Piece.upAt(target.At)
	side := aim.Right
	if up.Dot(side) <= 0 {
		side = side.Mul(-1)
	}
	approach := unit(up.Mul(0.55).Add(side).Add(aim.Up.Mul(0.25)))
	t.Position = target.At.Add(approach.Mul(startRadii * s.Radius()))
	// The moon touches the target while its centre is still a radius above it.
	touching := target.At.Add(up.Mul(t.Radius))
	seconds := touching.Sub(t.Position).Len() / speed
	touching = touching.Add(target.Piece.velocityAt(target.At).Sub(s.Pieces[0].Velocity).Mul(seconds))
	for range corrections {
		at, velocity := t.Position, t.Velocity
		for range trialSteps {
			toCentre := well.centre.Sub(at)
			velocity = velocity.Add(toCentre.Mul(well.pullPerDistance(toCentre.LenSqr()) * seconds / trialSteps))
			at = at.Add(velocity.Mul(seconds / trialSteps))
		}
		t.Velocity = t.Velocity.Add(touching.Sub(at).Mul(1 / seconds))
	}
}

// Fate is what will become of a thrown moon.
type Fate uint8

// These are the fates, and how many there are.
const (
	Orbits Fate = iota
	Strikes
	TornApart
	Escapes
	FateCount
)

// Forecast returns the path of a throw, in a slice that it reuses, and how that ends.
func (s *Space) Forecast(t *Throw, path []mgl64.Vec3) ([]mgl64.Vec3, Fate) {
	const openPathSeconds, longestSeconds = 40, 150
	well := s.wellFor(t.Radius)
	velocity := t.Velocity
	if len(s.Pieces) > 0 {
		velocity = velocity.Sub(s.Pieces[0].Velocity)
	}
	bindingEnergy := well.escapeEnergy(t.Position.Sub(well.centre).Len()) - velocity.LenSqr()/2
	seconds := float64(openPathSeconds)
	if bindingEnergy > 0 {
		semiMajorAxis := well.gm / (2 * bindingEnergy)
		seconds = min(2*math.Pi*math.Sqrt(semiMajorAxis*semiMajorAxis*semiMajorAxis/well.gm), longestSeconds)
	}
	path, strikes := s.PredictPath(path[:0], t.Position, t.Velocity, t.Radius, seconds)
	if strikes {
		return path, Strikes
	}
	if bindingEnergy <= 0 {
		return path, Escapes
	}
	rocheLimit := s.RocheLimit()
	for _, point := range path {
		if point.Sub(well.centre).Len() < rocheLimit {
			return path, TornApart
		}
	}
	return path, Orbits
}

// Companions returns how many bodies a player would call moons: those that Moons counts,
// and any of a moon's size that is bound to the planet on a path that clears it.
func (s *Space) Companions() (count int) {
	for rank, p := range s.Pieces {
		if rank == 0 {
			continue
		}
		isLarge := p.EffectiveRadius() > 0.8*smallestMoon*s.Radius()
		if p.orbitAngle.Len() >= 2*math.Pi || (isLarge && s.staysInOrbit(p)) {
			count++
		}
	}
	return count
}

// staysInOrbit finds a piece's periapsis from its energy and its angular momentum.
func (s *Space) staysInOrbit(p *Piece) bool {
	planet := s.Pieces[0]
	gm := s.gravitationalParameter(planet.Mass + p.Mass)
	offset, velocity := p.Position.Sub(planet.Position), p.Velocity.Sub(planet.Velocity)
	energy := velocity.LenSqr()/2 - gm/offset.Len()
	semiLatusRectum := offset.Cross(velocity).LenSqr() / gm
	eccentricity := math.Sqrt(max(1+2*energy*semiLatusRectum/gm, 0))
	return energy < 0 && semiLatusRectum/(1+eccentricity) > planet.EffectiveRadius()+p.EffectiveRadius()
}
