package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// contact is where the surface of a lighter piece is inside a heavier one.
type contact struct {
	heavy, light *Piece
	// centre is the mean of the points that are inside, and point is one of them, so it is sure to be in both pieces.
	centre, point mgl64.Vec3
	// normal leads out of the heavier piece.
	normal mgl64.Vec3
}

// collidePieces stops pieces passing through each other.
func (s *Space) collidePieces() {
	// Sampling a surface is slow, so only one piece does it in a tick.
	sampledOne := false
	for rank, light := range s.Pieces {
		for _, heavy := range s.Pieces[:rank] {
			if !mayCollide(heavy, light) {
				continue
			}
			if !sampledOne && light.surfaceIsStale() {
				light.sampleSurface()
				sampledOne = true
			}
			c, touching := findContact(heavy, light)
			if touching && s.shouldMerge(&c) {
				s.startMerger(&c)
			} else if touching {
				closingSpeed := c.resolve(s.VoxelSize)
				c.damage(s, closingSpeed)
			}
		}
	}
}

func mayCollide(a, b *Piece) bool {
	if a.noCollisionTicks > 0 || b.noCollisionTicks > 0 || a.merger.host != nil || b.merger.host != nil {
		return false
	}
	return b.Position.Sub(a.Position).Len() <= b.BoundingRadius()+a.BoundingRadius()
}

// surfaceIsStale reports whether the piece has gained or lost over a fiftieth of its voxels since its surface was sampled.
func (p *Piece) surfaceIsStale() bool {
	change := p.VoxelCount - p.sampledVoxelCount
	return max(change, -change) > p.VoxelCount/50
}

func (p *Piece) sampleSurface() {
	const fewestRays, raysPerVoxel, mostRays = 24, 3, 400
	rays := min(fewestRays+int(raysPerVoxel*p.FurthestDistance), mostRays)
	p.surfacePoints = p.Body.AppendSurfacePoints(p.surfacePoints[:0], rays)
	p.sampledVoxelCount = p.VoxelCount
}

func findContact(heavy, light *Piece) (c contact, touching bool) {
	var sumOfPoints, sumOfNormals mgl64.Vec3
	inside := 0
	for _, inGrid := range light.surfacePoints {
		point := light.ToWorld(inGrid)
		// The lighter piece may have been carved since it was sampled.
		if heavy.contains(point) && light.Body.Contains(inGrid) {
			sumOfPoints = sumOfPoints.Add(point)
			sumOfNormals = sumOfNormals.Add(heavy.normalAt(point))
			c.point = point
			inside++
		}
	}
	if inside == 0 {
		return contact{}, false
	}
	c.heavy = heavy
	c.light = light
	c.centre = sumOfPoints.Mul(1 / float64(inside))
	c.normal = unit(sumOfNormals)
	return c, true
}

// resolve gives the pieces the impulse that stops them closing, and moves them a little apart.
// It returns how fast they were closing.
func (c *contact) resolve(voxelSize float64) (closingSpeed float64) {
	const restitution, friction, separationVoxels = 0.15, 0.4, 0.3
	relative := c.light.velocityAt(c.centre).Sub(c.heavy.velocityAt(c.centre))
	closingSpeed = max(-relative.Dot(c.normal), 0)
	sliding := unit(relative.Add(c.normal.Mul(closingSpeed)))
	direction := unit(c.normal.Sub(sliding.Mul(friction)))
	inverseMass := c.heavy.inverseMassAt(c.centre, direction) + c.light.inverseMassAt(c.centre, direction)
	impulse := direction.Mul((1 + restitution) * closingSpeed / inverseMass)

	// Each piece moves by this over its own mass, which leaves their centre of mass where it is.
	separation := separationVoxels * voxelSize * float64(c.heavy.Mass) * float64(c.light.Mass) / float64(c.heavy.Mass+c.light.Mass)
	c.heavy.rebound(c.centre, impulse.Mul(-1), c.normal.Mul(-separation))
	c.light.rebound(c.centre, impulse, c.normal.Mul(separation))
	c.light.awaitsOrbitBoost = false
	return closingSpeed
}

// inverseMassAt returns the speed that a unit of impulse in a direction gives to the point that it acts on.
func (p *Piece) inverseMassAt(at, direction mgl64.Vec3) float64 {
	return 1/float64(p.Mass) + at.Sub(p.Position).Cross(direction).LenSqr()/p.momentOfInertia()
}

// rebound applies an impulse at a point, and moves the piece by a shift over its mass.
func (p *Piece) rebound(at, impulse, shift mgl64.Vec3) {
	inverseMass := 1 / float64(p.Mass)
	p.Velocity = p.Velocity.Add(impulse.Mul(inverseMass))
	p.Position = p.Position.Add(shift.Mul(inverseMass))
	p.Spin = p.Spin.Add(at.Sub(p.Position).Cross(impulse).Mul(1 / p.momentOfInertia()))
}

// damage craters both pieces if they met hard. A small one that rests on a large one crumbles under its own weight.
func (c *contact) damage(s *Space, closingSpeed float64) {
	const crateringSpeed, crushingMassRatio = 30, 20
	// It crumbles in only some of its ticks.
	const cycleTicks, crumblingTicks = 6, 2
	if closingSpeed > crateringSpeed && len(s.Blasts) < maxBlasts {
		c.crater(s, closingSpeed)
		return
	}
	isSmall := c.light.Mass*crushingMassRatio < c.heavy.Mass
	if isSmall && (s.Ticks+c.light.ageTicks)%cycleTicks < crumblingTicks {
		c.crumbleLighter(s)
	}
}

func (c *contact) crater(s *Space, closingSpeed float64) {
	const largestRadius = 55
	radius := min(1.1*c.light.EffectiveRadius()*math.Sqrt(closingSpeed/usualOrbitSpeed), largestRadius)
	s.addBlast(Hit{Piece: c.heavy, At: c.point}, c.normal, Blast{
		Radius:      radius,
		digTicks:    4,
		ejectaSpeed: 0.3 * closingSpeed,
		debrisShare: 0.02 * radius / largestRadius,
		vapourShare: 0.2,
		heat:        0.8,
	})
	s.emit(Event{Kind: PiecesCollided, At: c.point, Normal: c.normal, Size: radius})
}

func (c *contact) crumbleLighter(s *Space) {
	const largestRadius = 20
	crumbs := s.newCrumbler(c.light)
	crumbs.budget = &massBudget{remaining: c.light.Mass}
	crumbs.digCrater(c.light, c.point, min(0.8*c.light.EffectiveRadius(), largestRadius))
	crumbs.flush()
}
