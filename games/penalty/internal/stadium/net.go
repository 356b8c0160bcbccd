package stadium

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/penalty/internal/kick"
	"voxelcade/render/draw"
)

// Net is the goal's net: four sheets of cloth under tension, which the ball and the wind push.
// It is only for the eye. What the net does to the ball is in package kick.
type Net struct{ panels [4]panel }

// panel is one sheet of the net. It is a grid of knots that is tied all round its edge.
type panel struct {
	corner, outwards mgl64.Vec3
	columns, rows    knotAxis
	// Each knot moves only in and out. These hold one number for each, row by row.
	bulges, speeds []float64
}

// knotAxis is one direction of a grid of knots.
type knotAxis struct {
	count int
	step  mgl64.Vec3
}

// NewNet returns one at rest.
func NewNet() *Net {
	const (
		knotsWide, knotsHigh, knotsDeep = 45, 17, 13
		frontZ, backZ                   = -kick.PostRadius, -kick.NetDepth
	)
	wide := knotAxis{count: knotsWide, step: mgl64.Vec3{2 * kick.PostX / (knotsWide - 1), 0, 0}}
	high := knotAxis{count: knotsHigh, step: mgl64.Vec3{0, kick.BarY / (knotsHigh - 1), 0}}
	deep := knotAxis{count: knotsDeep, step: mgl64.Vec3{0, 0, (frontZ - backZ) / (knotsDeep - 1)}}
	back := newPanel(mgl64.Vec3{-kick.PostX, 0, backZ}, mgl64.Vec3{0, 0, -1}, wide, high)
	roof := newPanel(mgl64.Vec3{-kick.PostX, kick.BarY, backZ}, mgl64.Vec3{0, 1, 0}, wide, deep)
	left := newPanel(mgl64.Vec3{-kick.PostX, 0, backZ}, mgl64.Vec3{-1, 0, 0}, deep, high)
	right := newPanel(mgl64.Vec3{kick.PostX, 0, backZ}, mgl64.Vec3{1, 0, 0}, deep, high)
	return &Net{panels: [4]panel{back, roof, left, right}}
}

func newPanel(corner, outwards mgl64.Vec3, columns, rows knotAxis) panel {
	return panel{
		corner:   corner,
		outwards: outwards,
		columns:  columns,
		rows:     rows,
		bulges:   make([]float64, columns.count*rows.count),
		speeds:   make([]float64, columns.count*rows.count),
	}
}

// Settle stills the net, and leaves it no more than a slight sag.
func (n *Net) Settle() {
	const sag = 0.02
	for _, p := range n.panels {
		clear(p.speeds)
		for knot, bulge := range p.bulges {
			p.bulges[knot] = mgl64.Clamp(bulge, -sag, sag)
		}
	}
}

// Step moves the net on by some seconds. The clock times the gusts.
func (n *Net) Step(seconds, clock float64, ball mgl64.Vec3, ballInsideGoal bool, wind mgl64.Vec3) {
	const substeps = 3
	for i := range n.panels {
		for range substeps {
			n.panels[i].swing(seconds/substeps, clock, wind)
			n.panels[i].drapeOver(ball, ballInsideGoal)
		}
	}
}

// swing is one step of a damped wave equation, with gravity and wind.
func (p *panel) swing(seconds, clock float64, wind mgl64.Vec3) {
	const tension, damping, weight, windGrip = 1500, 3.2, 4.5, 0.55
	stride := p.columns.count
	bulges := p.bulges
	meanGust := windGrip * wind.Dot(p.outwards)
	sag := weight * p.outwards.Y()
	for x := 1; x < p.columns.count-1; x++ {
		gust := meanGust * (1 + 0.8*math.Sin(3*clock+0.3*float64(x)))
		for y := 1; y < p.rows.count-1; y++ {
			knot := y*stride + x
			curvature := bulges[knot-1] + bulges[knot+1] + bulges[knot-stride] + bulges[knot+stride] - 4*bulges[knot]
			acceleration := tension*curvature - damping*p.speeds[knot] - sag + gust
			p.speeds[knot] += acceleration * seconds
		}
	}
	for knot, speed := range p.speeds {
		bulges[knot] += speed * seconds
	}
}

// drapeOver keeps the knots near the ball on their own side of it.
func (p *panel) drapeOver(ball mgl64.Vec3, ballInsideGoal bool) {
	const reach, clearance, shallowest, deepest = 0.32, 0.02, -0.3, 0.9
	pushSign := -1.0
	if ballInsideGoal {
		pushSign = 1
	}
	fromCorner := ball.Sub(p.corner)
	depth := pushSign*fromCorner.Dot(p.outwards) + kick.BallRadius + clearance
	if depth < shallowest || depth > deepest {
		return
	}
	for y := 1; y < p.rows.count-1; y++ {
		for x := 1; x < p.columns.count-1; x++ {
			knot := y*p.columns.count + x
			aside := math.Hypot(p.columns.distancePast(x, fromCorner), p.rows.distancePast(y, fromCorner))
			leastBulge := depth - 2*aside*aside
			if aside < reach && pushSign*p.bulges[knot] < leastBulge {
				p.bulges[knot] = pushSign * leastBulge
				p.speeds[knot] = 0
			}
		}
	}
}

// distancePast returns how far along the axis a point lies beyond its n-th knot.
func (a *knotAxis) distancePast(n int, fromCorner mgl64.Vec3) float64 {
	spacing := a.step.Len()
	return fromCorner.Dot(a.step)/spacing - float64(n)*spacing
}

func (p *panel) knotPosition(knot int) mgl64.Vec3 {
	x, y := knot%p.columns.count, knot/p.columns.count
	flat := p.corner.Add(p.columns.step.Mul(float64(x))).Add(p.rows.step.Mul(float64(y)))
	return flat.Add(p.outwards.Mul(p.bulges[knot]))
}

// LargestBulge returns how far the net is from flat, where that is furthest.
func (n *Net) LargestBulge() float64 {
	largest := 0.0
	for _, p := range n.panels {
		for _, bulge := range p.bulges {
			largest = max(largest, math.Abs(bulge))
		}
	}
	return largest
}

// cord is one row or column of a panel's knots.
type cord struct {
	panel                     *panel
	firstKnot, stride, length int
}

func (c cord) bulge(n int) float64       { return c.panel.bulges[c.firstKnot+n*c.stride] }
func (c cord) position(n int) mgl64.Vec3 { return c.panel.knotPosition(c.firstKnot + n*c.stride) }

// straightUntil returns how far from one of its knots the cord can be drawn as a straight line.
func (c cord) straightUntil(first int) (last int) {
	const mostKnots, toleranceMetres = 12, 0.012
	last = first + 1
	for last < c.length-1 && last-first < mostKnots {
		next := last + 1
		middle := (first + next) / 2
		onChord := ease.Mix(c.bulge(first), c.bulge(next), float64(middle-first)/float64(next-first))
		if math.Abs(onChord-c.bulge(middle)) > toleranceMetres {
			break
		}
		last = next
	}
	return last
}

// Draw adds the cords, in a colour. The quick pipeline gets every second one, twice as strong.
func (n *Net) Draw(f *draw.Frame, color draw.Color, quickPipeline bool) {
	every := 1
	if quickPipeline {
		every = 2
	}
	for i := range n.panels {
		p := &n.panels[i]
		columns, rows := p.columns.count, p.rows.count
		for x := 0; x < columns; x += every {
			cord{panel: p, firstKnot: x, stride: columns, length: rows}.draw(f, color, float64(every))
		}
		for y := 0; y < rows; y += every {
			cord{panel: p, firstKnot: y * columns, stride: 1, length: columns}.draw(f, color, float64(every))
		}
	}
}

// draw cuts the cord only where it bends. Where it is thinner than a pixel, it is drawn as one, and fainter.
func (c cord) draw(f *draw.Frame, color draw.Color, strength float64) {
	const cordRadius = 0.011
	radiansPerPixel := 2 * math.Tan(f.Camera.FOV/2) / float64(f.Canvas.Height)
	for first := 0; first < c.length-1; {
		last := c.straightUntil(first)
		from := c.position(first)
		radius := max(cordRadius, 1.15*radiansPerPixel*from.Sub(f.Camera.Eye).Len())
		opacity := min(strength*0.8*cordRadius/radius, 1)
		f.Particles = append(f.Particles, draw.Particle{
			Shape:    draw.Streak,
			Position: from,
			Tail:     draw.Vec32(c.position(last).Sub(from)),
			Radius:   float32(radius),
			Color:    color.Fade(float32(opacity)),
		})
		first = last
	}
}
