package sim

import (
	"math"
	"math/bits"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/planet/internal/globe"
	"voxelcade/world"
)

// Debris is some voxels of one material that fly as a point.
type Debris struct {
	Position, Velocity mgl64.Vec3
	Voxels, Born       int32
	Heat               float32
	Luck               uint16
	Material           world.Material

	ghostly uint8 // ticks for which it strikes nothing
	loft    uint8 // 0, or the ticks of its sideways push that are left
}

// loftTicks is the length of that push. Until it begins, loft stays there.
const loftTicks = 36

// DebrisCap returns the most debris that there can be: 20,000 at the usual detail.
func (s *Space) DebrisCap() int {
	return max(20_000*s.Shape.Detail*min(s.Shape.Detail, 128)/(128*128), 2000)
}

func (s *Space) massOf(d *Debris) int64 { return int64(d.Voxels) * int64(s.stuff[d.Material].Density) }

// landings is how much debris may still do to the pieces in this tick. It keeps the chunks that change few.
type landings struct{ strikes, settlings int }

func (s *Space) moveDebris() {
	const cooling = 0.42 // the share of its heat in a second
	kept := 0
	left := landings{strikes: 4, settlings: 12}
	warmth := float32(1 - cooling*dt*s.Nature.Cooling)
	for i := range s.Debris {
		d := &s.Debris[i]
		p, v := &d.Position, &d.Velocity
		for k := range s.wells {
			w := &s.wells[k]
			x, y, z := w.at[0]-p[0], w.at[1]-p[1], w.at[2]-p[2]
			pull := w.strength(x*x+y*y+z*z) * dt
			v[0], v[1], v[2] = v[0]+x*pull, v[1]+y*pull, v[2]+z*pull
		}
		if d.loft > 0 && len(s.wells) > 0 {
			s.push(d)
		}
		if s.Hole.Open() && s.Hole.draw(d) {
			s.Lost += s.massOf(d)
			continue
		}
		if s.Beam.Weapon == GravityBeam && s.Beam.On() {
			s.Beam.hold(d)
		}
		p[0], p[1], p[2] = p[0]+v[0]*dt, p[1]+v[1]*dt, p[2]+v[2]*dt
		d.Heat *= warmth
		if d.Heat < 1e-6 {
			d.Heat = 0
		}
		if d.ghostly > 0 {
			d.ghostly--
		} else if near := s.sectors.at(p); near != 0 && s.meet(d, near, &left) {
			continue
		}
		if kept != i {
			s.Debris[kept] = *d
		}
		kept++
	}
	s.Debris = s.Debris[:kept]
}

// push turns lofted debris sideways near the top of its flight. Nothing thrown from the ground could orbit otherwise.
func (s *Space) push(d *Debris) {
	w := &s.wells[0]
	offset := d.Position.Sub(w.at)
	if squared := offset.LenSqr(); d.loft == loftTicks {
		rising := d.Velocity.Dot(offset)
		if rising > 0 && rising*rising > 0.1*w.strength(squared)*squared*squared || d.ghostly > 0 {
			return
		}
		if squared < 1.45*w.girth*w.girth {
			d.loft = 0
			return
		}
	}
	orbit := w.orbit(offset, d.Velocity).Mul(0.98 + 0.1*float64(d.Luck)/math.MaxUint16)
	d.Velocity = d.Velocity.Add(orbit.Sub(d.Velocity).Mul(1 / float64(d.loft)))
	d.loft = d.loft - 1
}

// meet lets debris strike whichever of some pieces it is inside, and reports whether that is the end of it.
func (s *Space) meet(d *Debris, near uint64, left *landings) bool {
	for ; near != 0; near &= near - 1 {
		p := s.Pieces[bits.TrailingZeros64(near)]
		x := d.Position[0] - p.Position[0]
		y := d.Position[1] - p.Position[1]
		z := d.Position[2] - p.Position[2]
		bound := p.Bound()
		if x*x+y*y+z*z < bound*bound && p.Body.Solid(p.Grid(d.Position)) {
			return s.land(d, p, left)
		}
	}
	return false
}

// land lets fast debris burst on the ground or bounce, and slow debris settle. Molten rock takes back its own kind, and boils the rest away.
func (s *Space) land(d *Debris, p *Piece, left *landings) (gone bool) {
	const gentle, harmful, bursting, bounce, slide = 34, 58, 0.8, 0.22, 0.4
	ground := p.velocityAt(d.Position)
	out := p.outwards(d.Position)
	relative := d.Velocity.Sub(ground)
	struck := d.Position
	under := p.Body.At(p.Grid(d.Position)).Material
	d.Position = d.Position.Sub(relative.Mul(dt))
	d.loft = 0
	speed := relative.Len()
	size := math.Cbrt(float64(d.Voxels))
	molten := globe.Molten(under)
	if speed > harmful && left.strikes > 0 && size*s.Voxel > 4 {
		left.strikes--
		s.pelt(p, struck, out, size*speed/usualSpeed)
	}
	switch {
	case speed > gentle && s.dice.Roll() < bursting || molten && d.Material != under || p.Body.Solid(p.Grid(d.Position)):
		s.Lost += s.massOf(d)
		return true
	case speed <= gentle && left.settlings > 0 && p.Mass*10 > s.Pieces[0].Mass:
		left.settlings--
		v := p.Body.At(p.Grid(d.Position))
		v.Material = globe.Fallen[d.Material]
		v.Heat = d.Heat
		v.Wear = 0.4
		if molten {
			v.Material = under
		}
		d.Voxels -= int32(p.Body.Heap(v, int(d.Voxels)))
		s.Lost += s.massOf(d) // whatever there was no room for
		return true
	}
	inwards := out.Mul(min(relative.Dot(out), 0))
	d.Velocity = ground.Add(relative.Sub(inwards).Mul(slide)).Sub(inwards.Mul(bounce))
	return false
}

// pelt heats the ground where debris has struck with a force, in voxels, and boils a pit in it if that is great.
func (s *Space) pelt(p *Piece, at, out mgl64.Vec3, force float64) {
	p.Body.Warm(p.Grid(at), 1.6*force, float32(min(0.035*force*s.Voxel, 0.7)), 0.15)
	if force > 2.5 {
		pit := spray{Space: s, shot: &shot{math.MaxInt64}, vapour: 1}
		pit.blow(p, at, min(0.6*force, 4)*s.Voxel)
		pit.flush()
	}
	s.Events = append(s.Events, Event{Happening: Pelted, At: at, Out: out, Size: force * s.Voxel})
}

// thin loses the debris that is over the cap: the far and small first.
func (s *Space) thin() {
	over := len(s.Debris) - s.DebrisCap()
	if over <= 0 {
		return
	}
	// The first bits of a float are its logarithm, in eighths of an octave.
	const shift, ranks = 20, 1 << 11
	near := s.Radius() * s.Radius()
	rank := func(d *Debris) uint32 {
		x := d.Position[0] - s.Heart[0]
		y := d.Position[1] - s.Heart[1]
		z := d.Position[2] - s.Heart[2]
		far := (x*x + y*y + z*z + near) / near
		return math.Float32bits(float32(far*far)/float32(d.Voxels)) >> shift
	}
	var counts [ranks]int
	for i := range s.Debris {
		counts[rank(&s.Debris[i])]++
	}
	limit := uint32(ranks - 1)
	for ; counts[limit] < over; limit-- {
		over -= counts[limit]
	}
	kept := s.Debris[:0]
	for i := range s.Debris {
		d := &s.Debris[i]
		switch r := rank(d); {
		case r == limit && over > 0:
			over--
			fallthrough
		case r > limit:
			s.Lost += s.massOf(d)
		default:
			kept = append(kept, *d)
		}
	}
	s.Debris = kept
}
