package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/planet/internal/matter"
)

// Beam is the laser or the gravity beam.
type Beam struct {
	Weapon      Weapon
	Age         int // ticks; 0 while it is off
	Muzzle, Tip mgl64.Vec3
	Touching    bool
	Width       float64
	// Entry is where the laser passes the level of the ground. Focus is where the gravity beam gathers what it lifts.
	Entry, Focus mgl64.Vec3

	shot
	lasts           int
	direction, flow mgl64.Vec3 // the second is the focus's velocity
	pull            float64
}

// On reports whether it is.
func (b *Beam) On() bool { return b.Age > 0 }

func (s *Space) light(w Weapon, a *Aim, target Hit) {
	const gravityLasts = 10 // seconds
	s.Beam = Beam{Weapon: w, Age: 1, shot: s.newShot(), direction: a.Direction, Focus: target.At, lasts: gravityLasts * games.TickRate}
	if w == Laser {
		s.Beam.lasts = int(s.Arsenal.LaserDuration * games.TickRate)
	}
}

func (s *Space) shine(a *Aim) {
	const follow = 0.3 // of the way to the pointer, so that a sweep has no gaps at any frame rate
	b, smoothed := &s.Beam, *a
	b.Age, b.direction = b.Age+1, unit(b.direction.Add(a.Direction.Sub(b.direction).Mul(follow)))
	smoothed.Direction = b.direction
	target := s.Target(&smoothed)
	b.Muzzle = a.beside(a.Eye.Add(a.Up.Cross(a.Right).Mul(s.Heart.Sub(a.Eye).Len())), 0.3, 0.16, -0.16)
	if b.Weapon == Laser {
		s.melt(&smoothed)
	} else {
		s.lift(target)
	}
}

// melt spends a tick's heat on what lies in the beam, nearest first.
func (s *Space) melt(a *Aim) {
	const drills = 1150 // units of crust a second
	b := &s.Beam
	radius := max(s.Arsenal.LaserWidth/2, 0.95*s.Voxel)
	r := radius / s.Voxel
	energy := s.Arsenal.LaserHeat * drills * dt / s.Voxel * math.Pi * r * r
	slag := spray{Space: s, shot: &b.shot, grain: s.grainFor(0.6e6, 0.3), vapour: 0.93, heat: 1.6, lofted: 0.12, launch: func(mgl64.Vec3) mgl64.Vec3 {
		return s.dice.Direction().Mul(0.6).Sub(a.Direction).Mul(usualSpeed * s.dice.Between(0.5, 1.15))
	}}
	yields := func(v *matter.Voxel, _ float64) bool {
		if energy <= 0 {
			return false
		}
		energy -= s.resistance(v)
		return true
	}
	first, end := math.Inf(1), 0.0
	for _, p := range s.Pieces {
		if enter, leave := through(a.Eye.Sub(p.Position), a.Direction, p.Bound()+radius); enter < leave {
			first = min(first, max(enter, 0))
			end = max(end, leave)
		}
	}
	b.Width, b.Touching, b.Tip = 2*radius, false, a.Eye.Add(a.Direction.Mul(12*UsualRadius))
	entry := s.Heart.Sub(a.Eye).Dot(a.Direction)
	if len(s.Pieces) > 0 {
		entry, _ = through(a.Eye.Sub(s.Pieces[0].World(s.Globe.Centre)), a.Direction, s.Radius())
	}
	b.Entry = a.Eye.Add(a.Direction.Mul(max(entry, 1)))
	for along := first; along < end && energy > 0; along += 0.6 * radius {
		at, taken := a.Eye.Add(a.Direction.Mul(along)), 0
		for _, p := range s.Pieces {
			taken += slag.carve(p, at, radius, yields)
		}
		if taken == 0 {
			continue
		}
		s.warm(at, radius+14, 0.75*math.Sqrt(s.Arsenal.LaserHeat*min(float64(taken)/(r*r*r), 1)), 0.1)
		if !b.Touching && along < entry {
			b.Entry = at
		}
		b.Touching, b.Tip = true, at
	}
	slag.flush()
}

// lift tears at the ground under the gravity beam, and carries loose pieces to its focus.
func (s *Space) lift(target Hit) {
	const height, follow, lumpTicks = 215, 0.09, 26
	b := &s.Beam
	b.pull = s.Arsenal.BeamPull
	b.Tip = target.At
	b.Touching = target.Piece != nil
	b.Width = 50
	up := unit(b.Muzzle.Sub(target.At))
	want := target.At.Add(unit(up.Mul(3).Add(b.direction.Mul(2.2))).Mul(min(height, target.Distance/3)))
	b.flow = want.Sub(b.Focus).Mul(follow / dt)
	b.Focus = b.Focus.Add(b.flow.Mul(dt))
	for i, p := range s.Pieces {
		if i > 0 && p.Mass*40 < s.Initial && b.grip(p.Position, &p.Velocity, 2*p.Girth()) {
			p.lofted = false
			p.ghostly = max(p.ghostly, 2)
		}
	}
	if !b.Touching || target.Piece.ghostly > 0 {
		return
	}
	up = unit(b.Focus.Sub(target.At))
	bite := s.Ray(target.At.Add(up.Mul(height/2)).Add(s.dice.Direction().Mul(0.7*b.Width)), up.Mul(-1), height)
	if bite.Piece == nil || bite.Piece.ghostly > 0 {
		return
	}
	if b.Age%lumpTicks == 0 {
		s.tear(&b.shot, bite.Piece, bite.At, s.dice.Between(16, 27)*math.Cbrt(b.pull), up.Mul(40))
	}
	dust := spray{Space: s, shot: &b.shot, grain: s.grainFor(1.3e6, 0.45), heat: 0.35, lofted: 0.3, launch: func(mgl64.Vec3) mgl64.Vec3 {
		return up.Add(s.dice.Direction().Mul(0.4)).Mul(45)
	}}
	dust.blow(bite.Piece, bite.At, 10.5*math.Cbrt(b.pull))
	dust.flush()
}

func (b *Beam) hold(d *Debris) {
	if b.grip(d.Position, &d.Velocity, 14+85*float64(d.Luck)/math.MaxUint16) {
		d.ghostly = max(d.ghostly, 2)
	}
}

// grip steers a thing towards a whirl at some distance about the focus, if it is near enough.
func (b *Beam) grip(at mgl64.Vec3, velocity *mgl64.Vec3, distance float64) bool {
	const reach, whirl, firmness = 290, 95, 2.6
	offset := at.Sub(b.Focus)
	far := offset.Len()
	if far > reach {
		return false
	}
	want := b.flow.Add(unit(offset).Mul(1.3 * (distance - far))).Add(b.direction.Cross(unit(offset)).Mul(whirl))
	*velocity = velocity.Add(want.Sub(*velocity).Mul(firmness * b.pull * ease.Smooth(reach, 0.75*reach, far) * dt))
	return true
}
