package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/matter"
	"voxelcade/world"
)

// A moon's radius is kept between these shares of the planet's.
const smallestMoon, largestMoon = 0.09, 0.55

// Lunar describes the moon that a piece is, or has broken off. It is zero for any other piece.
type Lunar struct {
	// Face picks its map.
	Face int
	// Radius is that of the whole moon in voxels. Its centre is the middle of the grid.
	Radius float64
}

// startingMoons is the moons that a world can start with. The radius and the distance are in radii of the planet.
// They are far enough apart, and light enough, to keep their orbits.
var startingMoons = [globe.MoonFaces]struct{ radius, distance, bearing, tilt float64 }{
	{radius: 0.2, distance: 2.8, bearing: 2.45, tilt: 0.05},
	{radius: 0.115, distance: 4.7, bearing: 3.6, tilt: -0.07},
	{radius: 0.1, distance: 6.6, bearing: 2.85, tilt: 0.1},
}

// MostStartingMoons is the most that AddStartingMoons adds.
const MostStartingMoons = len(startingMoons)

// AddMoon brings a moon in from outside. It returns nil if there are as many pieces as there can be.
func (s *Space) AddMoon(position, velocity mgl64.Vec3, radius float64) *Piece {
	const skinVoxels, tumbleRadiansPerSecond = 2, 0.25
	if len(s.Pieces) >= MaxPieces {
		return nil
	}
	ball := matter.Sphere{Centre: s.Globe.Centre, Radius: s.moonRadius(radius) / s.VoxelSize}
	moon := s.newPiece(matter.NewBall(&s.substances, s.chunksAcross(), ball, globe.Stone, globe.Regolith, skinVoxels), position, velocity)
	moon.Lunar.Radius = ball.Radius
	moon.Spin = spinAxis.Mul(tumbleRadiansPerSecond)
	s.AddedMass += moon.Mass
	s.Pieces = append(s.Pieces, moon)
	return moon
}

func (s *Space) moonRadius(wanted float64) float64 {
	return min(max(wanted, smallestMoon*s.Radius()), largestMoon*s.Radius())
}

func (s *Space) chunksAcross() int { return int(2*s.Globe.Centre[0]) / world.ChunkSize }

// newPiece returns a piece for a body that is new to the space, and lies about the middle of its grid.
func (s *Space) newPiece(body *matter.Body, position, velocity mgl64.Vec3) *Piece {
	p := &Piece{Body: body, Position: position, Velocity: velocity, Rotation: mgl64.QuatIdent(), voxelSize: s.VoxelSize}
	p.CentreOfMass = s.Globe.Centre
	p.updateMass()
	p.wounds.wholeVoxels = p.VoxelCount
	return p
}

// AddStartingMoons puts moons in circular orbits about an untouched planet, each with one side turned to it.
func (s *Space) AddStartingMoons(count int) {
	planet := s.Pieces[0]
	for face, start := range startingMoons[:min(max(count, 0), MostStartingMoons)] {
		axis := mgl64.QuatRotate(start.tilt, mgl64.Vec3{0, 0, 1}).Rotate(spinAxis)
		outward := mgl64.QuatRotate(start.bearing, axis).Rotate(mgl64.Vec3{0, 0, 1})
		distance := start.distance * s.Radius()
		centre, _, innerMass := s.centreOfPieces()
		moon := s.AddMoon(centre.Add(outward.Mul(distance)), mgl64.Vec3{}, start.radius*s.Radius())
		speed := math.Sqrt(s.gravitationalParameter(innerMass+moon.Mass) / distance)
		moon.Lunar.Face = face
		moon.Velocity = axis.Cross(outward).Mul(speed)
		moon.Spin = axis.Mul(speed / distance)
		s.shiftVelocities(moon.Velocity.Mul(-float64(moon.Mass) / float64(innerMass+moon.Mass)))
		s.extent = max(s.extent, moon.Position.Sub(planet.Position).Len()+moon.EffectiveRadius())
	}
	s.indexPieces()
}

// centreOfPieces returns the place, the velocity and the mass of all the pieces together.
func (s *Space) centreOfPieces() (position, velocity mgl64.Vec3, mass int64) {
	for _, p := range s.Pieces {
		position = position.Add(p.Position.Mul(float64(p.Mass)))
		velocity = velocity.Add(p.Velocity.Mul(float64(p.Mass)))
		mass += p.Mass
	}
	return position.Mul(1 / float64(mass)), velocity.Mul(1 / float64(mass)), mass
}

// shiftVelocities changes the velocity of every piece and all the debris alike, which changes no orbit.
func (s *Space) shiftVelocities(change mgl64.Vec3) {
	for _, p := range s.Pieces {
		p.Velocity = p.Velocity.Add(change)
	}
	for i := range s.Debris {
		s.Debris[i].accelerate(change[0], change[1], change[2], 1)
	}
}

// Extent returns the radius that holds the planet with the ring and the moons that it started with.
func (s *Space) Extent() float64 { return max(s.extent, s.Radius()) }

// Moons returns how many bodies have gone right round the planet.
func (s *Space) Moons() (moons int) {
	for rank, p := range s.Pieces {
		if rank > 0 && p.orbitAngle.Len() >= 2*math.Pi {
			moons++
		}
	}
	return moons
}

// followOrbit adds up the angle through which a piece has gone round the planet.
func (p *Piece) followOrbit(planet *Piece) {
	offset := p.Position.Sub(planet.Position)
	distanceSquared := offset.LenSqr()
	if distanceSquared > 0 {
		p.orbitAngle = p.orbitAngle.Add(offset.Cross(p.Velocity.Sub(planet.Velocity)).Mul(dt / distanceSquared))
	}
}

// PredictPath appends the places that a moon would pass through in some seconds, relative to where the planet is now.
// The path ends early if it strikes the planet.
func (s *Space) PredictPath(path []mgl64.Vec3, position, velocity mgl64.Vec3, radius, seconds float64) (points []mgl64.Vec3, strikes bool) {
	const ticksPerPoint = 4
	var well gravityWell
	touching := 0.0
	if len(s.Pieces) > 0 {
		planet := s.Pieces[0]
		radius = s.moonRadius(radius)
		mass := int64(sphereVolume(radius/s.VoxelSize)) * int64(s.substances[globe.Stone].Density)
		well = gravityWell{centre: planet.Position, gm: s.gravitationalParameter(planet.Mass + mass), radius: planet.EffectiveRadius()}
		velocity = velocity.Sub(planet.Velocity)
		touching = planet.RoundRadius() + radius
	}
	path = append(path, position)
	for tick := 1; float64(tick)*dt <= seconds; tick++ {
		offset := well.centre.Sub(position)
		if offset.Len() < touching {
			return append(path, position), true
		}
		if well.gm > 0 {
			velocity = velocity.Add(offset.Mul(well.pullPerDistance(offset.LenSqr()) * dt))
		}
		position = position.Add(velocity.Mul(dt))
		if tick%ticksPerPoint == 0 {
			path = append(path, position)
		}
	}
	return path, false
}

func sphereVolume(radius float64) float64 { return 4.0 / 3 * math.Pi * radius * radius * radius }

func radiusOfVolume(volume float64) float64 { return math.Cbrt(volume * 3 / (4 * math.Pi)) }
