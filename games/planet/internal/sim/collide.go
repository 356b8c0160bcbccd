package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// collide stops pieces passing through each other. Points on the lighter are looked for inside the heavier.
func (s *Space) collide() {
	probed := false // only one piece a tick finds its points anew
	for i, light := range s.Pieces {
		for _, heavy := range s.Pieces[:i] {
			if light.ghostly+heavy.ghostly > 0 || light.Position.Sub(heavy.Position).Len() > light.Bound()+heavy.Bound() {
				continue
			}
			if change := light.Count - light.probed; !probed && max(change, -change) > light.Count/50 {
				light.probes, light.probed, probed = light.Body.Probes(light.probes[:0], min(24+int(3*light.Reach), 400)), light.Count, true
			}
			var sum, out, first mgl64.Vec3
			inside := 0.0
			for _, probe := range light.probes {
				if at := light.World(probe); heavy.Body.Solid(heavy.Grid(at)) && light.Body.Solid(probe) {
					sum, out, first, inside = sum.Add(at), out.Add(heavy.outwards(at)), at, inside+1
				}
			}
			if inside > 0 {
				s.crush(heavy, light, first, unit(out), s.part(heavy, light, sum.Mul(1/inside), unit(out)))
			}
		}
	}
}

// part gives two pieces that touch the impulse that stops them closing, and returns how fast they were.
func (s *Space) part(heavy, light *Piece, at, out mgl64.Vec3) (closing float64) {
	const bounce, friction = 0.15, 0.4
	relative := light.velocityAt(at).Sub(heavy.velocityAt(at))
	closing = max(-relative.Dot(out), 0)
	way := unit(out.Sub(unit(relative.Add(out.Mul(closing))).Mul(friction)))
	inertia := func(p *Piece) float64 { return 0.4 * float64(p.Mass) * p.Girth() * p.Girth() }
	give := 0.0
	for _, p := range [2]*Piece{heavy, light} {
		give += 1/float64(p.Mass) + at.Sub(p.Position).Cross(way).LenSqr()/inertia(p)
	}
	impulse := way.Mul((1 + bounce) * closing / give)
	lift := out.Mul(0.3 * s.Voxel * float64(heavy.Mass) * float64(light.Mass) / float64(heavy.Mass+light.Mass))
	for i, p := range [2]*Piece{heavy, light} {
		sign := float64(2*i - 1)
		p.Velocity, p.Position = p.Velocity.Add(impulse.Mul(sign/float64(p.Mass))), p.Position.Add(lift.Mul(sign/float64(p.Mass)))
		p.Spin = p.Spin.Add(at.Sub(p.Position).Cross(impulse).Mul(sign / inertia(p)))
	}
	light.lofted = false
	return closing
}

// crush craters both pieces if they met hard. A small one that comes to rest on a large one crumbles under its own weight.
func (s *Space) crush(heavy, light *Piece, at, out mgl64.Vec3, closing float64) {
	const hard, widest, rest = 30, 55, 6 // rest is in ticks
	switch {
	case closing > hard && len(s.Blasts) < maxBlasts:
		radius := min(1.1*light.Girth()*math.Sqrt(closing/usualSpeed), widest)
		s.Blasts = append(s.Blasts, s.newBlast(Hit{Piece: heavy, At: at}, out, Blast{Radius: radius, digs: 4, speed: 0.3 * closing, share: 0.02 * radius / widest, heat: 0.8, vapour: 0.2}))
		s.Events = append(s.Events, Event{Happening: Crashed, At: at, Out: out, Size: radius})
	case light.Mass*20 < heavy.Mass && (s.Ticks+light.age)%rest < 2:
		crumbs := s.crumbs(light)
		crumbs.appetite = light.Mass
		crumbs.blow(light, at, min(0.8*light.Girth(), 20))
		crumbs.flush()
	}
}
