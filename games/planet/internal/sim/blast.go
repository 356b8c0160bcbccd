package sim

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/planet/internal/matter"
	"voxelcade/world"
)

const (
	maxBlasts, maxCracks = 8, 48
	// A shock wave runs for shockTicks, out to shockReach craters.
	shockTicks, shockReach = 100, 4.2
)

// Blast is a crater as it is dug, and the shock wave that spreads from it.
type Blast struct {
	Weapon        Weapon
	Position, Out mgl64.Vec3
	Radius        float64
	Age           int // ticks

	*shot
	ground  *Piece     // which carries it along, or nil
	digs    int        // ticks
	travel  mgl64.Vec3 // how far it bores in that time
	perfect bool       // strength is no defence
	// What it throws out: how fast, how nearly straight up, and as what share of the debris cap.
	speed, upright, share, vapour float64
	heat, spread, shock           float64
	lumps                         int
}

func (s *Space) newBlast(hit Hit, out mgl64.Vec3, b Blast) Blast {
	b.Position, b.Out, b.ground, b.shot, b.spread = hit.At, out, hit.Piece, new(s.newShot()), max(b.spread, 1.4)
	return b
}

// Front returns the radius of the shock wave at an age, and how much of its force is left.
func (b *Blast) Front(ticks float64) (radius, force float64) {
	t := ease.Clamp(ticks / shockTicks)
	return b.Radius * shockReach * math.Pow(t, 0.62), b.shock * (1 - t) * (1 - t)
}

func (s *Space) blast() {
	for i := range s.Blasts {
		b := &s.Blasts[i]
		b.Age++
		if b.ground != nil && b.ground.Count > 0 {
			b.Position = b.Position.Add(b.ground.velocityAt(b.Position).Mul(dt))
		}
		if b.Age <= b.lumps && b.ground != nil {
			s.heave(b)
		}
		if b.Age <= b.digs {
			s.dig(b)
		}
		if b.shock > 0 {
			s.shake(b)
		}
	}
	s.Blasts = slices.DeleteFunc(s.Blasts, func(b Blast) bool { return b.Age >= b.digs && b.shock == 0 || b.Age >= shockTicks })
}

// throw returns the velocity of what leaves a place in the crater: fastest from the middle, and in a cone.
func (s *Space) throw(b *Blast, at mgl64.Vec3) mgl64.Vec3 {
	offset := at.Sub(b.Position)
	aside := offset.Sub(b.Out.Mul(offset.Dot(b.Out))).Mul(1 / b.Radius)
	way := unit(aside.Mul(1.15).Add(b.Out.Mul(0.75 + b.upright)).Add(s.dice.Direction().Mul(0.38)))
	luck := s.dice.Roll()
	return way.Mul(b.speed * (0.36 + 0.62*luck + 1.1*math.Pow(luck, 14)) * (1.15 - 0.3*min(aside.Len(), 1)))
}

// heave throws a slab off the rim.
func (s *Space) heave(b *Blast) {
	turn := mgl64.QuatRotate(2*math.Pi*(float64(b.Age)+0.6*s.dice.Roll())/float64(b.lumps), b.Out)
	aside := turn.Rotate(unit(b.Out.Cross(mgl64.Vec3{0.36, 0.48, 0.8})))
	if rim := s.Ray(b.Position.Add(aside.Mul(0.95*b.Radius)).Add(b.Out.Mul(0.3*b.Radius)), b.Out.Mul(-1), 1.5*b.Radius); rim.Piece == b.ground {
		velocity := unit(aside.Mul(0.55).Add(b.Out)).Mul(b.speed * s.dice.Between(0.75, 1.05))
		s.tear(b.shot, b.ground, rim.At.Sub(b.Out.Mul(0.08*b.Radius)), b.Radius*s.dice.Between(0.28, 0.46), velocity)
	}
}

func (s *Space) dig(b *Blast) {
	t := float64(b.Age) / float64(b.digs)
	radius, depth := b.Radius*math.Pow(t, 0.4), b.travel.Mul(t)
	volume := math.Pi * b.Radius * b.Radius * (0.7*b.Radius + 0.35*b.travel.Len())
	y := spray{Space: s, shot: b.shot, grain: s.grainFor(volume*(1-b.vapour), b.share), vapour: b.vapour, heat: float32(b.heat), lofted: 0.24, launch: func(at mgl64.Vec3) mgl64.Vec3 { return s.throw(b, at) }}
	for _, p := range s.Pieces {
		switch {
		case p.ghostly > 0 && p.age < b.Age: // it has only just been thrown clear
		case b.perfect:
			y.carve(p, b.Position.Add(depth), radius, func(*matter.Voxel, float64) bool { return true })
		default:
			y.blow(p, b.Position, radius)
			if b.travel != (mgl64.Vec3{}) {
				y.blow(p, b.Position.Add(depth), b.Radius*(0.85-0.45*t))
			}
		}
	}
	y.flush()
	// The walls are heated as they are laid bare, and the country round about once.
	if b.Age%2 == 0 {
		s.shell(b.Position.Add(depth.Mul(ease.If[float64](b.perfect))), radius, 0.3*b.Radius, 2*b.heat/float64(b.digs), 0.04)
	}
	if b.Age == b.digs/2 {
		s.warm(b.Position.Add(b.travel.Mul(0.5)), b.spread*b.Radius+0.3*b.travel.Len(), b.heat, 0.8)
	}
}

func (s *Space) shell(at mgl64.Vec3, radius, thickness, heat, wear float64) {
	for _, p := range s.Pieces {
		if at.Sub(p.Position).Len() < radius+thickness+p.Bound() {
			p.Body.Shell(p.Grid(at), radius/s.Voxel, thickness/s.Voxel, float32(heat), float32(wear))
		}
	}
}

// shake moves the shock wave on. It pushes what is loose, wears what is not, and cracks ground that was weak already.
func (s *Space) shake(b *Blast) {
	const kick, tries, wearTicks = 85, 48, 6
	was, _ := b.Front(float64(b.Age - 1))
	front, force := b.Front(float64(b.Age))
	for i := range s.Debris {
		d := &s.Debris[i]
		x := d.Position[0] - b.Position[0]
		y := d.Position[1] - b.Position[1]
		z := d.Position[2] - b.Position[2]
		if squared := x*x + y*y + z*z; squared > was*was && squared <= front*front && int(d.Born) < s.Ticks-b.Age {
			d.Velocity = d.Velocity.Add(mgl64.Vec3{x, y, z}.Mul(kick * force / front))
		}
	}
	for i, p := range s.Pieces {
		if off := p.Position.Sub(b.Position); i > 0 && p.age > b.Age && off.Len() > was && off.Len() <= front {
			p.owed = p.owed.Add(unit(off).Mul(kick * force * min(20/p.Girth(), 1)))
		}
	}
	if b.Age%wearTicks == 0 && force > 0.15 {
		s.shell(b.Position, front, 0.35*b.Radius, 0, 0.22*force)
	}
	for i := 0; i < tries && b.ground != nil && front > 1.1*b.Radius; i++ {
		s.test(b.shot, b.ground, b.ground.Grid(b.Position.Add(s.dice.Direction().Mul(front))), 0.85*force)
	}
}

// crack is ground that is about to give way.
type crack struct {
	*shot
	piece *Piece
	at    mgl64.Vec3 // in its grid
	force float64
	due   int
}

// test lets a force crack the ground at a place, if that is open to the sky and weak enough.
func (s *Space) test(sh *shot, p *Piece, at mgl64.Vec3, force float64) bool {
	v := p.Body.At(at)
	gives := v.Material != world.Air && len(s.cracks) < maxCracks && force > s.resistance(&v) && p.Body.Outwards(at).Len() > matter.CellVolume/2
	if gives {
		s.cracks = append(s.cracks, crack{sh, p, at, force, s.Ticks + 4 + s.dice.Pick(14)})
	}
	return gives
}

// fracture bursts one crack that is due. It tests the ground beside it in turn, with less force.
func (s *Space) fracture() {
	const fading, branches, tries = 0.8, 2, 10
	i := slices.IndexFunc(s.cracks, func(c crack) bool { return c.due <= s.Ticks })
	if i < 0 {
		return
	}
	c := s.cracks[i]
	s.cracks = slices.Delete(s.cracks, i, i+1)
	if !c.piece.Body.Solid(c.at) || !slices.Contains(s.Pieces, c.piece) {
		return
	}
	at := c.piece.World(c.at)
	radius := min(s.dice.Between(7, 14), 0.1*s.Radius())
	out := c.piece.outwards(at)
	y := spray{Space: s, shot: c.shot, grain: s.grainFor(2*radius*radius*radius, 0.002), vapour: 0.25, heat: 0.9, launch: func(mgl64.Vec3) mgl64.Vec3 {
		return out.Add(s.dice.Direction().Mul(0.6)).Mul(usualSpeed * s.dice.Between(0.25, 0.7))
	}}
	y.blow(c.piece, at, radius)
	y.flush()
	c.piece.Body.Warm(c.at, 2.2*radius/s.Voxel, 0.75, 0.2)
	s.Events = append(s.Events, Event{Happening: Cracked, At: at, Out: out, Size: radius})
	for try, found := 0, 0; try < tries && found < branches; try++ {
		if s.test(c.shot, c.piece, c.at.Add(s.dice.Direction().Mul(2*radius/s.Voxel)), fading*c.force) {
			found++
		}
	}
}
