package stadium

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/penalty/internal/kick"
	"voxelcade/render/draw"
)

// The knots across the back, up it, and from front to back.
const knotsWide, knotsHigh, knotsDeep = 45, 17, 13

// panel is one sheet of the net, as knots that are tied all round its edge.
type panel struct {
	corner, across, up, out mgl64.Vec3 // the second and third are the steps between knots
	columns, rows           int
	// Each knot moves only in and out.
	bulge, speed []float64
}

// Net is the goal's net: four sheets of cloth under tension, which the ball and the wind push.
type Net struct{ panels [4]panel }

// NewNet returns one at rest.
func NewNet() *Net {
	const x, y, z, front = kick.PostX, kick.BarY, -kick.NetDepth, -kick.PostRadius
	wide := mgl64.Vec3{2 * x / (knotsWide - 1), 0, 0}
	high := mgl64.Vec3{0, y / (knotsHigh - 1), 0}
	deep := mgl64.Vec3{0, 0, (front - z) / (knotsDeep - 1)}
	n := &Net{[4]panel{
		{corner: mgl64.Vec3{-x, 0, z}, across: wide, up: high, out: mgl64.Vec3{0, 0, -1}, columns: knotsWide, rows: knotsHigh},
		{corner: mgl64.Vec3{-x, y, z}, across: wide, up: deep, out: mgl64.Vec3{0, 1, 0}, columns: knotsWide, rows: knotsDeep},
		{corner: mgl64.Vec3{-x, 0, z}, across: deep, up: high, out: mgl64.Vec3{-1, 0, 0}, columns: knotsDeep, rows: knotsHigh},
		{corner: mgl64.Vec3{x, 0, z}, across: deep, up: high, out: mgl64.Vec3{1, 0, 0}, columns: knotsDeep, rows: knotsHigh},
	}}
	for i := range n.panels {
		p := &n.panels[i]
		p.bulge = make([]float64, p.columns*p.rows)
		p.speed = make([]float64, p.columns*p.rows)
	}
	return n
}

// Settle stills it.
func (n *Net) Settle() {
	for i := range n.panels {
		clear(n.panels[i].speed)
		for k := range n.panels[i].bulge {
			n.panels[i].bulge[k] = min(max(n.panels[i].bulge[k], -0.02), 0.02)
		}
	}
}

// Step moves it on. The ball pushes from inside the goal, or from outside.
func (n *Net) Step(seconds, clock float64, ball mgl64.Vec3, inside bool, wind mgl64.Vec3) {
	const steps, tension, damping, weight, draught = 3, 1500, 3.2, 4.5, 0.55
	for i := range n.panels {
		p, dt := &n.panels[i], seconds/steps
		for range steps {
			for y := 1; y < p.rows-1; y++ {
				for x := 1; x < p.columns-1; x++ {
					k, b := y*p.columns+x, p.bulge
					gust := draught * wind.Dot(p.out) * (1 + 0.8*math.Sin(3*clock+0.3*float64(x)))
					p.speed[k] += (tension*(b[k-1]+b[k+1]+b[k-p.columns]+b[k+p.columns]-4*b[k]) - damping*p.speed[k] - weight*p.out[1] + gust) * dt
				}
			}
			for k, speed := range p.speed {
				p.bulge[k] += speed * dt
			}
			p.wrap(ball, inside)
		}
	}
}

// wrap keeps the knots near the ball on their own side of it.
func (p *panel) wrap(ball mgl64.Vec3, inside bool) {
	const reach, furthest = 0.32, 0.9
	off := ball.Sub(p.corner)
	side := 2*ease.If[float64](inside) - 1
	depth := side*off.Dot(p.out) + kick.BallRadius + 0.02
	if depth < -0.3 || depth > furthest {
		return
	}
	for y := 1; y < p.rows-1; y++ {
		for x := 1; x < p.columns-1; x++ {
			aside := math.Hypot(off.Dot(p.across)/p.across.Len()-float64(x)*p.across.Len(), off.Dot(p.up)/p.up.Len()-float64(y)*p.up.Len())
			if k, least := y*p.columns+x, depth-2*aside*aside; aside < reach && side*p.bulge[k] < least {
				p.bulge[k] = side * least
				p.speed[k] = 0
			}
		}
	}
}

func (p *panel) knot(x, y int) mgl64.Vec3 {
	return p.corner.Add(p.across.Mul(float64(x))).Add(p.up.Mul(float64(y))).Add(p.out.Mul(p.bulge[y*p.columns+x]))
}

// Draw adds the cords, in a colour. Where they are thinner than a pixel they are drawn as one, and fainter.
func (n *Net) Draw(f *draw.Frame, color draw.Color, sparing bool) {
	const thickness, straight = 0.011, 0.012
	pixel := 2 * math.Tan(f.Camera.FOV/2) / float64(f.Canvas.Height)
	every := 1
	if sparing {
		every = 2
	}
	// A cord is cut only where it bends.
	cord := func(p *panel, x, y, dx, dy, knots int) {
		for first := 0; first < knots-1; {
			from, last := p.knot(x+first*dx, y+first*dy), first+1
			for ; last < knots-1 && last-first < 12; last++ {
				middle := (first + last + 1) / 2
				chord := ease.Mix(p.bulge[(y+first*dy)*p.columns+x+first*dx], p.bulge[(y+(last+1)*dy)*p.columns+x+(last+1)*dx], float64(middle-first)/float64(last+1-first))
				if math.Abs(chord-p.bulge[(y+middle*dy)*p.columns+x+middle*dx]) > straight {
					break
				}
			}
			radius := max(thickness, 1.15*pixel*from.Sub(f.Camera.Eye).Len())
			f.Particles = append(f.Particles, draw.Particle{
				Form: draw.Streak, Position: from, Tail: draw.Vec32(p.knot(x+last*dx, y+last*dy).Sub(from)), Radius: float32(radius), Color: color.Fade(float32(min(float64(every)*0.8*thickness/radius, 1))),
			})
			first = last
		}
	}
	for i := range n.panels {
		p := &n.panels[i]
		for x := 0; x < p.columns; x += every {
			cord(p, x, 0, 0, 1, p.rows)
		}
		for y := 0; y < p.rows; y += every {
			cord(p, 0, y, 1, 0, p.columns)
		}
	}
}

// Bulge returns how far the net is from flat, where that is furthest.
func (n *Net) Bulge() (most float64) {
	for i := range n.panels {
		for _, b := range n.panels[i].bulge {
			most = max(most, math.Abs(b))
		}
	}
	return most
}
