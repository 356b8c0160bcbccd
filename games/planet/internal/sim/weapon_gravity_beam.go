package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
)

const (
	gravityBeamWidth = 50
	// liftHeight is the most that the focus floats above the ground.
	liftHeight = 150
)

// lift tears at the ground under the gravity beam, and carries loose pieces to its focus.
func (b *Beam) lift(s *Space, aim *Aim) {
	target := s.Target(aim)
	b.pull = s.Arsenal.BeamPull
	b.Width = gravityBeamWidth
	b.Tip = target.At
	b.Touching = target.Piece != nil
	b.moveFocus(s, aim)
	b.carryPieces(s)
	if b.Touching && target.Piece.noCollisionTicks == 0 {
		b.tearGround(s)
	}
}

// moveFocus eases the focus to where a line of sight first comes within the lifting height of a heavy piece,
// or else level with the barycentre. So the load is never behind the planet. That line leans from the aim
// towards the muzzle and the middle, which keeps the load in the picture and off the ground that is being torn.
func (b *Beam) moveFocus(s *Space, aim *Aim) {
	const followShare, leanShare, centringShare, heavyMassRatio = 0.09, 0.09, 0.15, 10
	distance := s.Barycentre.Sub(aim.Eye).Len()
	height := min(liftHeight, 0.3*max(distance-s.Radius(), liftHeight/3))
	b.whirlScale = height / liftHeight
	towardsMuzzle := unit(unit(b.Muzzle.Sub(aim.Eye)).Sub(aim.Direction))
	towardsMiddle := aim.cameraForward().Sub(aim.Direction)
	sight := unit(aim.Direction.Add(towardsMuzzle.Mul(leanShare)).Add(towardsMiddle.Mul(centringShare)))
	distance -= height
	for _, p := range s.Pieces {
		if p.Mass*heavyMassRatio < s.Pieces[0].Mass {
			break
		}
		enter, leave := intersectSphere(aim.Eye.Sub(p.Position), sight, 1.15*p.EffectiveRadius()+height)
		if enter < leave && enter > 0 {
			distance = min(distance, enter)
		}
	}
	wanted := aim.Eye.Add(sight.Mul(distance))
	b.focusVelocity = wanted.Sub(b.Focus).Mul(followShare / dt)
	b.Focus = b.Focus.Add(b.focusVelocity.Mul(dt))
}

func (b *Beam) carryPieces(s *Space) {
	// The beam carries only a piece that is over so many times lighter than the planet was.
	const massRatio = 40
	for rank, p := range s.Pieces {
		if rank == 0 || p.Mass*massRatio >= s.InitialMass {
			continue
		}
		gripped := b.steerIntoWhirl(&p.Position, &p.Velocity, 2*p.EffectiveRadius())
		if gripped {
			p.awaitsOrbitBoost = false
			p.noCollisionTicks = max(p.noCollisionTicks, 2)
		}
	}
}

func (b *Beam) carryDebris(d *Debris) {
	const leastRadius, radiusSpread = 14, 85
	gripped := b.steerIntoWhirl(&d.Position, &d.Velocity, b.whirlScale*(leastRadius+radiusSpread*float64(d.Luck)/math.MaxUint16))
	if gripped {
		d.holdClear()
	}
}

// steerIntoWhirl steers a thing towards a circle of some radius about the focus. It reports whether the thing is within reach.
func (b *Beam) steerIntoWhirl(at, velocity *mgl64.Vec3, whirlRadius float64) bool {
	const reach, whirlSpeed, closingPerSecond, gripPerSecond = 320, 80, 2.2, 4
	x, y, z := offsetBetween(&b.Focus, at)
	squared := x*x + y*y + z*z
	if squared > reach*reach {
		return false
	}
	// These are the radial and the tangential speed, each for a unit of the offset.
	distance := math.Sqrt(squared) + 1e-9
	radial := closingPerSecond * (whirlRadius - distance) / distance
	tangential := whirlSpeed * b.whirlScale / distance
	axis := &b.direction
	grip := gripPerSecond * b.pull * ease.Smooth(reach, 0.75*reach, distance) * dt
	velocity[0] += (b.focusVelocity[0] + radial*x + tangential*(axis[1]*z-axis[2]*y) - velocity[0]) * grip
	velocity[1] += (b.focusVelocity[1] + radial*y + tangential*(axis[2]*x-axis[0]*z) - velocity[1]) * grip
	velocity[2] += (b.focusVelocity[2] + radial*z + tangential*(axis[0]*y-axis[1]*x) - velocity[2]) * grip
	return true
}

// tearGround lifts dust from a random spot under the beam, and now and then a lump.
func (b *Beam) tearGround(s *Space) {
	const ticksPerLump, lumpSpeed, dustSpeed, dustRadius = 26, 40, 45, 10.5
	const searchHeight = 107
	up := unit(b.Focus.Sub(b.Tip))
	from := b.Tip.Add(up.Mul(searchHeight)).Add(s.dice.Direction().Mul(0.7 * b.Width))
	spot := s.Raycast(from, up.Mul(-1), 2*searchHeight)
	if spot.Piece == nil || spot.Piece.noCollisionTicks > 0 {
		return
	}
	scale := math.Cbrt(b.pull)
	if b.AgeTicks%ticksPerLump == 0 {
		s.tearLump(&b.budget, spot.Piece, spot.At, s.dice.Between(16, 27)*scale, up.Mul(lumpSpeed))
	}
	dust := excavator{
		space:      s,
		budget:     &b.budget,
		grain:      s.grainFor(1.3e6, 0.45),
		orbitShare: 0.3,
		addedHeat:  0.35,
		launch:     func(mgl64.Vec3) mgl64.Vec3 { return up.Add(s.dice.Direction().Mul(0.4)).Mul(dustSpeed) },
	}
	dust.digCrater(spot.Piece, spot.At, dustRadius*scale)
	dust.flush()
}
