package tictactoe

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
)

// path is the middle of one tube, with y up. It is a loop if it ends where it began, and a bead if it is one point.
type path []mgl32.Vec2

func stroke(xy ...float32) (p path) {
	for ; len(xy) > 0; xy = xy[2:] {
		p = append(p, mgl32.Vec2{xy[0], xy[1]})
	}
	return p
}

// arc runs between two angles in degrees, anticlockwise if the second is larger.
func arc(x, y, radius, from, to float32) (p path) {
	steps := max(int(mgl32.Abs(to-from)/min(max(80/float32(math.Sqrt(float64(radius))), 9), 18)), 2)
	for i := range steps + 1 {
		p = append(p, mgl32.Vec2{x, y}.Add(heading(mgl32.DegToRad(from+(to-from)*float32(i)/float32(steps))).Mul(radius)))
	}
	return p
}

func heading(radians float32) mgl32.Vec2 {
	sin, cos := math.Sincos(float64(radians))
	return mgl32.Vec2{float32(cos), float32(sin)}
}

// rounded is the loop around a square with round corners.
func rounded(half, radius float32) (p path) {
	for i, corner := range [4]mgl32.Vec2{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
		p = append(p, arc(corner[0]*(half-radius), corner[1]*(half-radius), radius, 90*float32(i), 90*float32(i+1))...)
	}
	return append(p, p[0])
}

// beads returns points along a path, about some distance apart.
func (p path) beads(spacing float32) (all []path) {
	var length, next, walked float32
	for i := range p[1:] {
		length += p[i+1].Sub(p[i]).Len()
	}
	spacing = length / float32(math.Round(float64(length/spacing)))
	for i := range p[1:] {
		step := p[i+1].Sub(p[i])
		for ; next <= walked+step.Len()+0.01 && (next < length-0.01 || !p.loops()); next += spacing {
			all = append(all, path{p[i].Add(step.Mul((next - walked) / step.Len()))})
		}
		walked += step.Len()
	}
	return all
}

func (p path) loops() bool { return len(p) > 2 && p[0].Sub(p[len(p)-1]).Len() < 0.01 }

var facing = mgl32.Vec3{0, 0, 1}

// station is a place along a path where a ring of its tube stands.
type station struct {
	at, along mgl32.Vec2
	// On a round end, the ring is pushed along and shrunk by these shares of the radius.
	push, size float32
}

func (p path) stations(capped bool) (all []station) {
	const capSteps = 3
	last := len(p) - 1
	for i, at := range p {
		before, after := p[max(i-1, 0)], p[min(i+1, last)]
		if p.loops() && (i == 0 || i == last) {
			before = p[last-1]
			after = p[1]
		}
		var along mgl32.Vec2
		for _, step := range [2]mgl32.Vec2{at.Sub(before), after.Sub(at)} {
			if step.Len() > 0 {
				along = along.Add(step.Normalize())
			}
		}
		if last == 0 {
			along[0] = 1
		}
		all = append(all, station{at, along.Normalize(), 0, 1})
	}
	for n := 1; n <= capSteps && capped && !p.loops(); n++ {
		round := heading(float32(n) * math.Pi / 2 / capSteps)
		first := all[0]
		end := all[len(all)-1]
		first.push, first.size, end.push, end.size = -round[1], round[0], round[1], round[0]
		all = append(append([]station{first}, all...), end)
	}
	return all
}

// sweep adds the surface that a profile makes along a path. A profile's points are across the path and towards the eye.
func sweep(m *draw.Model, stations []station, profile []mgl32.Vec2, color func(at mgl32.Vec2, point int, s *station) draw.Color) {
	reach := profile[0].Len()
	for i := range stations {
		s := &stations[i]
		for k, point := range profile {
			at := s.at.Add(mgl32.Vec2{-s.along[1], s.along[0]}.Mul(point[0] * s.size))
			z := point[1] * s.size
			if m.Sheer { // a flat ribbon fans round its end
				at = at.Add(s.along.Mul(s.push * mgl32.Abs(point[0])))
				z = point[1]
			} else {
				at = at.Add(s.along.Mul(s.push * reach))
			}
			m.Vertices = append(m.Vertices, draw.Vertex{Position: at.Vec3(z), Normal: facing, Color: color(at, k, s)})
			if n, ring := uint32(len(m.Vertices)-1), uint32(len(profile)); i > 0 && k > 0 {
				m.Indices = append(m.Indices, n-ring-1, n-ring, n, n-ring-1, n, n-1)
			}
		}
	}
}

// neon is a sign: glass tubes, the glow around them, and the white heat along their middles.
type neon struct {
	tube, halo, core *draw.Model
	// ribbon is all three as one flat strip, with a third of their thin triangles, which are what a
	// software driver pays for. A sign that is to be tinted has none, since its middle would not stay white.
	ribbon *draw.Model
}

// bending is how a sign is made.
type bending struct {
	radius, glow float32 // of the tube, and how far its halo reaches
	uncapped     bool
	color        func(at mgl32.Vec2) draw.Color // nil is white, to be tinted
}

func (b bending) bend(paths ...path) *neon {
	const sides = 8
	n := &neon{new(draw.Model), &draw.Model{Sheer: true}, &draw.Model{Sheer: true}, &draw.Model{Sheer: true}}
	if b.color == nil {
		n.ribbon = nil
		b.color = func(mgl32.Vec2) draw.Color { return draw.White }
	}
	ring := make([]mgl32.Vec2, sides+1)
	for i := range ring {
		ring[i] = heading(2 * math.Pi * float32(i) / sides).Mul(b.radius)
	}
	r, knee := b.radius, b.radius+(b.glow-b.radius)*0.33
	halo := stroke(-b.glow, 0, -knee, 0, 0, 0, knee, 0, b.glow, 0)
	falloff := [...]float32{0, 0.04, 0.75, 0.04, 0}
	flat := stroke(-0.8*b.glow, 0, -1.25*r, 0, -0.7*r, 0, 0, 0, 0.7*r, 0, 1.25*r, 0, 0.8*b.glow, 0)
	core := stroke(-0.62*r, r+0.5, 0, r+0.5, 0.62*r, r+0.5)
	for _, p := range paths {
		stations := p.stations(!b.uncapped)
		sweep(n.tube, stations, ring, func(at mgl32.Vec2, k int, s *station) draw.Color {
			return b.color(at).Scale(0.62 + 0.38*mgl32.Abs(ring[k][1])*s.size/r)
		})
		sweep(n.halo, stations, halo, func(at mgl32.Vec2, k int, _ *station) draw.Color { return b.color(at).Scale(falloff[k]).Fade(0) })
		sweep(n.core, stations, core, func(_ mgl32.Vec2, k int, _ *station) draw.Color { return draw.White.Scale(float32(k % 2)).Fade(0) })
		if n.ribbon != nil {
			sweep(n.ribbon, stations, flat, func(at mgl32.Vec2, k int, _ *station) draw.Color {
				c := b.color(at)
				return [...]draw.Color{{}, c.Scale(0.16).Fade(0), c.Fade(0.7), c.Mix(draw.White, 0.7)}[min(k, len(flat)-1-k)]
			})
		}
	}
	return n
}

// pane is a see-through square with round corners, of one colour at its edge and another some way in.
func pane(half, radius, inset float32, edge, middle draw.Color) *draw.Model {
	m := &draw.Model{Sheer: true, Vertices: []draw.Vertex{{Normal: facing, Color: middle}}}
	rim := rounded(half, radius)
	for i, at := range rim {
		inner := mgl32.Vec2{mgl32.Clamp(at[0], inset-half, half-inset), mgl32.Clamp(at[1], inset-half, half-inset)}
		m.Vertices = append(m.Vertices, draw.Vertex{Position: inner.Vec3(0), Normal: facing, Color: middle}, draw.Vertex{Position: at.Vec3(0), Normal: facing, Color: edge})
		if n := uint32(2*i + 1); i > 0 {
			m.Indices = append(m.Indices, 0, n-2, n, n-2, n-1, n+1, n-2, n+1, n)
		}
	}
	return m
}
