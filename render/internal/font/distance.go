package font

import (
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

type point struct{ x, y float32 }

type edge struct{ from, to point }

// flatten turns a TrueType outline, which has only lines and quadratic curves, into lines.
func flatten(outline sfnt.Segments) (edges []edge) {
	const curveSteps = 5
	at := func(p fixed.Point26_6) point { return point{float32(p.X) / 64, float32(p.Y) / 64} }
	var pen point
	lineTo := func(p point) {
		if p != pen {
			edges = append(edges, edge{pen, p})
			pen = p
		}
	}
	for _, s := range outline {
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			pen = at(s.Args[0])
		case sfnt.SegmentOpQuadTo:
			a, b, c := pen, at(s.Args[0]), at(s.Args[1])
			for i := 1; i < curveSteps; i++ {
				t := float32(i) / curveSteps
				wa, wb, wc := (1-t)*(1-t), 2*t*(1-t), t*t
				lineTo(point{wa*a.x + wb*b.x + wc*c.x, wa*a.y + wb*b.y + wc*c.y})
			}
			lineTo(c)
		default:
			lineTo(at(s.Args[0]))
		}
	}
	return edges
}

// signedDistance returns how far p is from the outline: positive inside it.
func signedDistance(edges []edge, p point) float32 {
	nearest, winding := float32(math.MaxFloat32), 0
	for _, e := range edges {
		dx := e.to.x - e.from.x
		dy := e.to.y - e.from.y
		px := p.x - e.from.x
		py := p.y - e.from.y
		t := min(max((px*dx+py*dy)/(dx*dx+dy*dy), 0), 1)
		if d := (px-t*dx)*(px-t*dx) + (py-t*dy)*(py-t*dy); d < nearest {
			nearest = d
		}
		switch side := dx*py - dy*px; {
		case e.from.y <= p.y && e.to.y > p.y && side > 0:
			winding++
		case e.from.y > p.y && e.to.y <= p.y && side < 0:
			winding--
		}
	}
	d := float32(math.Sqrt(float64(nearest)))
	if winding == 0 {
		return -d
	}
	return d
}
