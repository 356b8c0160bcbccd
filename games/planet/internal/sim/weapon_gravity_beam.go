package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
)

const (
	gravityBeamWidth = 50
	// liftHeight is the most that the focus floats above the target.
	liftHeight = 215
)

// lift tears at the ground under the gravity beam, and carries loose pieces to its focus.
func (b *Beam) lift(s *Space, target Hit) {
	b.pull = s.Arsenal.BeamPull
	b.Width = gravityBeamWidth
	b.Tip = target.At
	b.Touching = target.Piece != nil
	b.moveFocus(target)
	b.carryPieces(s)
	if b.Touching && target.Piece.noCollisionTicks == 0 {
		b.tearGround(s)
	}
}

// moveFocus eases the focus to a point above the target, and to the side of the line of sight so that it hides nothing.
func (b *Beam) moveFocus(target Hit) {
	const followShare = 0.09
	toMuzzle := unit(b.Muzzle.Sub(target.At))
	direction := unit(toMuzzle.Mul(3).Add(b.direction.Mul(2.2)))
	wanted := target.At.Add(direction.Mul(min(liftHeight, target.Distance/3)))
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
		gripped := b.steerIntoWhirl(p.Position, &p.Velocity, 2*p.EffectiveRadius())
		if gripped {
			p.awaitsOrbitBoost = false
			p.noCollisionTicks = max(p.noCollisionTicks, 2)
		}
	}
}

func (b *Beam) carryDebris(d *Debris) {
	const leastRadius, radiusSpread = 14, 85
	gripped := b.steerIntoWhirl(d.Position, &d.Velocity, leastRadius+radiusSpread*float64(d.Luck)/math.MaxUint16)
	if gripped {
		d.holdClear()
	}
}

// steerIntoWhirl steers a thing towards a circle of some radius about the focus. It reports whether the thing is within reach.
func (b *Beam) steerIntoWhirl(at mgl64.Vec3, velocity *mgl64.Vec3, whirlRadius float64) bool {
	const reach, whirlSpeed, closingPerSecond, gripPerSecond = 290, 95, 1.3, 2.6
	offset := at.Sub(b.Focus)
	distance := offset.Len()
	if distance > reach {
		return false
	}
	outward := unit(offset)
	radial := outward.Mul(closingPerSecond * (whirlRadius - distance))
	tangential := b.direction.Cross(outward).Mul(whirlSpeed)
	wanted := b.focusVelocity.Add(radial).Add(tangential)
	grip := gripPerSecond * b.pull * ease.Smooth(reach, 0.75*reach, distance) * dt
	*velocity = velocity.Add(wanted.Sub(*velocity).Mul(grip))
	return true
}

// tearGround lifts dust from a random spot under the beam, and now and then a lump.
func (b *Beam) tearGround(s *Space) {
	const ticksPerLump, lumpSpeed, dustSpeed, dustRadius = 26, 40, 45, 10.5
	const searchHeight = 107
	up := unit(b.Focus.Sub(b.Tip))
	from := b.Tip.Add(up.Mul(searchHeight)).Add(s.dice.Direction().Mul(0.7 * b.Width))
	spot := s.Raycast(from, up.Mul(-1), liftHeight)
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
