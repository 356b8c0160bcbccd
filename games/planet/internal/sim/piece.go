package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/planet/internal/matter"
)

// Piece is a rigid body of voxels: the planet, or something that has broken off it.
type Piece struct {
	Body *matter.Body
	// MassProperties is the body's as of the last updateMass, and is in its grid.
	matter.MassProperties
	// Position is that of the centre of mass.
	Position, Velocity mgl64.Vec3
	// Spin is the angular velocity.
	Spin     mgl64.Vec3
	Rotation mgl64.Quat
	Lunar    Lunar

	// A native piece is in the grid of the planet, and so may carry its cover.
	native      bool
	voxelSize   float64
	worldToGrid mgl64.Mat3
	// pendingKick is a change of velocity that is given little by little.
	pendingKick mgl64.Vec3
	// awaitsOrbitBoost says that it will be pushed into orbit at the top of its flight.
	awaitsOrbitBoost bool
	// orbitAngle is how far it has gone round the planet, as radians about an axis.
	orbitAngle mgl64.Vec3
	// pool is melt that has no voxels yet. It counts in the mass, and lies at the centre of that.
	pool   matter.Pool
	magma  magma
	slump  slump
	merger merger
	wounds wounds
	unrest unrest
	// gathers says that it is a moon outside the Roche limit. One that isTorn is inside, and no debris lands on it.
	gathers, isTorn bool
	// It has voxelsToShed, of the mostVoxels that it ever had.
	voxelsToShed float64
	mostVoxels   int

	ageTicks         int
	noCollisionTicks int
	// surfacePoints is what it collides with, in its grid. They were found when it had sampledVoxelCount voxels.
	surfacePoints     []mgl64.Vec3
	sampledVoxelCount int
}

// updateMass follows the body's changes. The position moves with the centre of mass, so that each voxel stays where it was.
func (p *Piece) updateMass() {
	updated := p.Body.MassProperties()
	if updated.VoxelCount == 0 {
		updated.CentreOfMass = p.CentreOfMass
	}
	p.Position = p.ToWorld(updated.CentreOfMass)
	updated.Mass += p.Body.MassOf(&p.pool)
	p.MassProperties = updated
	p.updateWorldToGrid()
}

func (p *Piece) updateWorldToGrid() {
	p.worldToGrid = p.Rotation.Conjugate().Mat4().Mat3().Mul(1 / p.voxelSize)
}

// ToWorld returns where a point of the body's grid is.
func (p *Piece) ToWorld(inGrid mgl64.Vec3) mgl64.Vec3 {
	return p.Position.Add(p.Rotation.Rotate(inGrid.Sub(p.CentreOfMass).Mul(p.voxelSize)))
}

// ToGrid is the inverse of ToWorld.
func (p *Piece) ToGrid(at mgl64.Vec3) mgl64.Vec3 {
	x, y, z := offsetBetween(&p.Position, &at)
	m := &p.worldToGrid
	return mgl64.Vec3{
		m[0]*x + m[3]*y + m[6]*z + p.CentreOfMass[0],
		m[1]*x + m[4]*y + m[7]*z + p.CentreOfMass[1],
		m[2]*x + m[5]*y + m[8]*z + p.CentreOfMass[2],
	}
}

// BoundingRadius returns the radius of a sphere about the position that holds the piece.
func (p *Piece) BoundingRadius() float64 { return p.FurthestDistance * p.voxelSize }

// EffectiveRadius returns the radius of a uniform sphere whose mass is as spread out.
func (p *Piece) EffectiveRadius() float64 { return math.Sqrt(p.MeanSquareDistance*5/3) * p.voxelSize }

// RoundRadius returns the radius that the piece would have as a ball.
func (p *Piece) RoundRadius() float64 {
	return radiusOfVolume(float64(p.VoxelCount+p.pool.VoxelCount())) * p.voxelSize
}

// momentOfInertia is that of the uniform sphere.
func (p *Piece) momentOfInertia() float64 {
	radius := p.EffectiveRadius()
	return 0.4 * float64(p.Mass) * radius * radius
}

// RotationAfter returns the rotation some seconds from now, which may be negative.
func (p *Piece) RotationAfter(seconds float64) mgl64.Quat {
	return mgl64.QuatRotate(p.Spin.Len()*seconds, unit(p.Spin)).Mul(p.Rotation).Normalize()
}

func (p *Piece) contains(at mgl64.Vec3) bool { return p.Body.Contains(p.ToGrid(at)) }

func (p *Piece) velocityAt(at mgl64.Vec3) mgl64.Vec3 {
	return p.Velocity.Add(p.Spin.Cross(at.Sub(p.Position)))
}

// upAt returns the direction from the centre of mass to a point.
func (p *Piece) upAt(at mgl64.Vec3) mgl64.Vec3 { return unit(at.Sub(p.Position)) }

// normalAt returns the direction out of the ground near a point. Deep inside, that is up.
func (p *Piece) normalAt(at mgl64.Vec3) mgl64.Vec3 {
	gradient := p.Rotation.Rotate(p.Body.OutwardGradient(p.ToGrid(at)))
	return unit(gradient.Add(p.upAt(at)))
}

// heatSphere heats and wears the piece alone, within a sphere.
func (p *Piece) heatSphere(centre mgl64.Vec3, radius float64, heat, wear float32) {
	p.Body.HeatSphere(p.ToGrid(centre), radius/p.voxelSize, heat, wear)
}

// newFragment returns a piece for voxels that were this one's, moving as they did.
func (p *Piece) newFragment(body *matter.Body) *Piece {
	const ticksToGetClear = 50
	fragment := &Piece{
		Body:             body,
		MassProperties:   p.MassProperties,
		Position:         p.Position,
		Rotation:         p.Rotation,
		Spin:             p.Spin,
		Lunar:            p.Lunar,
		native:           p.native,
		voxelSize:        p.voxelSize,
		pendingKick:      p.pendingKick,
		noCollisionTicks: ticksToGetClear,
	}
	fragment.updateMass()
	fragment.Velocity = p.velocityAt(fragment.Position)
	fragment.wounds.wholeVoxels = p.wounds.wholeVoxels
	p.push(p.Velocity.Sub(fragment.Velocity).Mul(float64(fragment.Mass)))
	return fragment
}

// massShareWith returns the piece's share of the mass that it and another have together.
func (p *Piece) massShareWith(other *Piece) float64 {
	return float64(p.Mass) / float64(p.Mass+other.Mass)
}

// kickAwayFrom changes the piece's velocity relative to another, little by little, and conserves their momentum.
func (p *Piece) kickAwayFrom(other *Piece, change mgl64.Vec3) {
	share := p.massShareWith(other)
	p.pendingKick = p.pendingKick.Add(change.Mul(1 - share))
	other.pendingKick = other.pendingKick.Sub(change.Mul(share))
}

// Hit is where a ray ends. Its Piece is nil if it met none.
type Hit struct {
	Piece    *Piece
	At       mgl64.Vec3
	Distance float64
}

// Raycast returns the first hit within reach, along a direction of unit length.
func (s *Space) Raycast(from, direction mgl64.Vec3, reach float64) Hit {
	// A hit lies this many voxels inside the ground, so that it is in the voxel that was struck.
	const penetration = 0.01
	hit := Hit{Distance: reach}
	for _, p := range s.Pieces {
		enter, leave := intersectSphere(from.Sub(p.Position), direction, p.BoundingRadius())
		enter = max(enter, 0)
		leave = min(leave, hit.Distance)
		if enter >= leave {
			continue
		}
		fromInGrid := p.ToGrid(from.Add(direction.Mul(enter)))
		directionInGrid := p.worldToGrid.Mul3x1(direction).Mul(p.voxelSize)
		if voxels, found := p.Body.Raycast(fromInGrid, directionInGrid, (leave-enter)/p.voxelSize); found {
			hit.Piece = p
			hit.Distance = enter + (voxels+penetration)*p.voxelSize
		}
	}
	hit.At = from.Add(direction.Mul(hit.Distance))
	return hit
}
