package font

import (
	"image"
	"math"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

type point struct{ x, y float32 }

type edge struct{ from, to point }

func texelsOf(v fixed.Int26_6) float32 { return float32(v) / 64 }

func pointOf(p fixed.Point26_6) point { return point{texelsOf(p.X), texelsOf(p.Y)} }

// outlineShape returns a character of a TrueType font. It is blank if the font cannot give it.
func outlineShape(f *sfnt.Font, buffer *sfnt.Buffer, r rune) shape {
	index, _ := f.GlyphIndex(buffer, r) // A failure gives 0, which is the empty box.
	advance, err := f.GlyphAdvance(buffer, index, fixed.I(emTexels), xfont.HintingNone)
	if err != nil {
		return shape{}
	}
	outline, err := f.LoadGlyph(buffer, index, fixed.I(emTexels), nil)
	if err != nil || len(outline) == 0 {
		return shape{advance: texelsOf(advance)}
	}
	bounds := outline.Bounds()
	edges := flatten(outline)
	return shape{
		advance:  texelsOf(advance),
		bounds:   image.Rect(bounds.Min.X.Floor(), bounds.Min.Y.Floor(), bounds.Max.X.Ceil(), bounds.Max.Y.Ceil()),
		distance: func(p point) float32 { return signedDistance(edges, p) },
	}
}

// flatten turns a TrueType outline, which has only lines and quadratic curves, into lines.
func flatten(outline sfnt.Segments) (edges []edge) {
	const curveSteps = 5
	var pen point
	lineTo := func(p point) {
		if p != pen {
			edges = append(edges, edge{pen, p})
			pen = p
		}
	}
	for _, segment := range outline {
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			pen = pointOf(segment.Args[0])
		case sfnt.SegmentOpQuadTo:
			start := pen
			control := pointOf(segment.Args[0])
			end := pointOf(segment.Args[1])
			for i := 1; i < curveSteps; i++ {
				lineTo(onCurve(start, control, end, float32(i)/curveSteps))
			}
			lineTo(end)
		default:
			lineTo(pointOf(segment.Args[0]))
		}
	}
	return edges
}

// onCurve returns a point of a quadratic Bézier curve.
func onCurve(start, control, end point, t float32) point {
	startWeight := (1 - t) * (1 - t)
	controlWeight := 2 * t * (1 - t)
	endWeight := t * t
	return point{
		x: startWeight*start.x + controlWeight*control.x + endWeight*end.x,
		y: startWeight*start.y + controlWeight*control.y + endWeight*end.y,
	}
}

// signedDistance returns how far p is from the outline: positive inside it.
func signedDistance(edges []edge, p point) float32 {
	nearestSquared := float32(math.MaxFloat32)
	winding := 0
	for _, e := range edges {
		along := point{e.to.x - e.from.x, e.to.y - e.from.y}
		toPoint := point{p.x - e.from.x, p.y - e.from.y}
		share := (toPoint.x*along.x + toPoint.y*along.y) / (along.x*along.x + along.y*along.y)
		share = min(max(share, 0), 1)
		gap := point{toPoint.x - share*along.x, toPoint.y - share*along.y}
		if squared := gap.x*gap.x + gap.y*gap.y; squared < nearestSquared {
			nearestSquared = squared
		}
		// The point is inside if the edges that pass it on one side, up and down, do not cancel.
		side := along.x*toPoint.y - along.y*toPoint.x
		if e.from.y <= p.y && e.to.y > p.y && side > 0 {
			winding++
		} else if e.from.y > p.y && e.to.y <= p.y && side < 0 {
			winding--
		}
	}
	distance := float32(math.Sqrt(float64(nearestSquared)))
	if winding == 0 {
		return -distance
	}
	return distance
}
