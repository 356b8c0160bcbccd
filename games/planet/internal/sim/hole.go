package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
)

// Hole is the black hole.
type Hole struct {
	Position, Axis mgl64.Vec3 // its disc lies across the axis
	Age            int        // ticks; 0 while there is none
	Horizon        float64    // now

	shot
	well
	lasts            int
	widest, strength float64
}

// Open reports whether there is one.
func (h *Hole) Open() bool { return h.Age > 0 }

// Progress returns the share of its life that has passed.
func (h *Hole) Progress() float64 { return float64(h.Age) / float64(h.lasts) }

// HorizonAt returns its radius at an age. It opens quickly, and evaporates ever faster.
func (h *Hole) HorizonAt(ticks float64) float64 {
	const opening, shrinking = 40, 0.3 // ticks, and the share of its life
	return h.widest * ease.Overshoot(ticks/opening) * math.Cbrt(ease.Clamp((1-ticks/float64(h.lasts))/shrinking))
}

func (s *Space) open(a *Aim, target Hit) {
	widest := min(s.Arsenal.HoleRadius, 0.16*s.Radius())
	if target.Piece != nil {
		target.At = target.At.Add(unit(target.At.Sub(target.Piece.Position)).Mul(3.4 * widest))
	}
	s.Hole = Hole{
		Position: target.At, Axis: unit(a.Right.Cross(a.Direction).Sub(a.Direction.Mul(0.24)).Add(a.Right.Mul(0.2))), Age: 1, shot: s.newShot(),
		lasts: int(s.Arsenal.HoleDuration * games.TickRate), widest: widest, strength: s.Arsenal.HolePull,
	}
}

func (s *Space) swallow() {
	const pullOfAUnit = 3e5 // G times the mass, for each unit of the horizon
	h := &s.Hole
	h.Age++
	if h.Age >= h.lasts {
		s.rest(BlackHole)
		s.Events = append(s.Events, Event{Happening: Ended, Weapon: BlackHole, At: h.Position, Out: h.Axis, Size: h.widest})
		h.Age = 0
		return
	}
	h.Horizon = h.HorizonAt(float64(h.Age))
	h.well = well{h.Position, pullOfAUnit * h.Horizon * h.strength, 1.5 * h.widest}
	reach := min(h.widest*(4+5.5*math.Sqrt(h.strength*h.Progress())), 1.15*s.Radius())
	for i, p := range s.Pieces {
		if i > 0 || p.Mass*10 < s.Initial {
			h.whirl(&p.Position, &p.Velocity, min(25/p.Girth(), 1))
			p.lofted = p.lofted && p.Position.Sub(h.Position).Len() > reach
		}
	}
	s.erase(&h.shot, h.Position, 1.2*h.Horizon)
	for bite := 0; bite < 2 && len(s.Pieces) > 0; bite++ {
		s.bite(s.Pieces[0], reach)
	}
	if len(s.Pieces) > 1 && h.Age%2 == 0 {
		s.bite(s.Pieces[1+s.dice.Pick(len(s.Pieces)-1)], 3.5*h.Horizon)
	}
}

// bite strips a piece where it is nearest to the hole, or nearly.
func (s *Space) bite(p *Piece, reach float64) {
	const looks, lumpOdds = 5, 0.018
	h, nearest := &s.Hole, Hit{Distance: reach}
	toward := p.Position.Sub(h.Position)
	for range looks {
		if hit := s.Ray(h.Position, unit(toward.Add(s.dice.Direction().Mul(1.15*p.Girth()))), nearest.Distance); hit.Piece != nil {
			nearest = hit
		}
	}
	if nearest.Piece == nil {
		return
	}
	in := unit(h.Position.Sub(nearest.At))
	radius := 0.62 * h.Horizon * math.Cbrt(h.strength)
	nearest.Piece.Body.Warm(nearest.Piece.Grid(nearest.At), 2.1*radius/s.Voxel, 0.3, 0.1)
	if s.dice.Roll() < lumpOdds {
		s.tear(&h.shot, nearest.Piece, nearest.At, 1.6*radius, in.Mul(25))
		return
	}
	y := spray{Space: s, shot: &h.shot, grain: s.grainFor(0.9e6, 0.6), vapour: 0.7, heat: 0.5, launch: func(mgl64.Vec3) mgl64.Vec3 {
		return in.Mul(40).Add(s.dice.Direction().Mul(22))
	}}
	y.blow(nearest.Piece, nearest.At, radius)
	y.flush()
}

// whirl pulls a thing in, and drags it round with the disc. It returns the distance in horizons.
func (h *Hole) whirl(at, velocity *mgl64.Vec3, share float64) float64 {
	const drag, dragged, lagging, flattening = 2.6, 15, 0.8, 4.5 // dragged is in horizons
	x := at[0] - h.Position[0]
	y := at[1] - h.Position[1]
	z := at[2] - h.Position[2]
	squared, n := x*x+y*y+z*z, &h.Axis
	pull := h.well.strength(squared)
	far := math.Sqrt(squared) / h.widest
	turn := lagging * math.Sqrt(pull)
	sink := flattening * (x*n[0] + y*n[1] + z*n[2])
	grip := drag * dt * share * max(1-far/dragged, 0)
	velocity[0] += (turn*(n[1]*z-n[2]*y)-sink*n[0]-velocity[0])*grip - x*pull*dt*share
	velocity[1] += (turn*(n[2]*x-n[0]*z)-sink*n[1]-velocity[1])*grip - y*pull*dt*share
	velocity[2] += (turn*(n[0]*y-n[1]*x)-sink*n[2]-velocity[2])*grip - z*pull*dt*share
	return far
}

// draw acts on debris, and reports whether it has been swallowed.
func (h *Hole) draw(d *Debris) bool {
	const glowing, owned = 6, 12 // horizons
	far := h.whirl(&d.Position, &d.Velocity, 1)
	if far < owned {
		d.ghostly = max(d.ghostly, 2)
		d.loft = 0
		d.Heat = max(d.Heat, float32(2.6*(1-far/glowing)))
	}
	return far*h.widest < max(2*h.Horizon, h.widest)
}
