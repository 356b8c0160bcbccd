package ui

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
)

// Icon is strokes in a square from -1 to 1, with y down.
type Icon []Stroke

// Stroke is a line with round ends. If it has no length and a Hole, it is a ring.
type Stroke struct{ X0, Y0, X1, Y1, Width, Hole float32 }

// Path returns the strokes that join points, given as x and y in turn.
func Path(width float32, points ...float32) Icon {
	var icon Icon
	for ; len(points) >= 4; points = points[2:] {
		icon = append(icon, Stroke{X0: points[0], Y0: points[1], X1: points[2], Y1: points[3], Width: width})
	}
	return icon
}

func ring(x, y, diameter, hole float32) Icon {
	return Icon{{X0: x, Y0: y, X1: x, Y1: y, Width: diameter, Hole: hole}}
}

// The icons.
var (
	Gear      = gear()
	PauseBars = slices.Concat(Path(0.42, -0.38, -0.55, -0.38, 0.55), Path(0.42, 0.38, -0.55, 0.38, 0.55))
	Play      = Path(0.42, 0.1, 0, -0.2, 0, -0.42, -0.58, 0.58, 0, -0.42, 0.58, -0.42, -0.58, -0.15, 0.25)
	BackArrow = slices.Concat(Path(0.3, -0.05, -0.6, -0.65, 0, -0.05, 0.6), Path(0.3, -0.6, 0, 0.7, 0))
	Check     = Path(0.32, -0.6, 0.05, -0.2, 0.48, 0.62, -0.45)
	Cross     = slices.Concat(Path(0.3, -0.55, -0.55, 0.55, 0.55), Path(0.3, -0.55, 0.55, 0.55, -0.55))
	Plus      = slices.Concat(Path(0.3, -0.6, 0, 0.6, 0), Path(0.3, 0, -0.6, 0, 0.6))
	Slash     = Path(0.2, -0.85, -0.85, 0.85, 0.85)
	spaceBar  = Path(0.2, -0.8, 0.1, -0.8, 0.5, 0.8, 0.5, 0.8, 0.1)
	chevron   = Path(0.32, -0.55, -0.25, 0, 0.3, 0.55, -0.25)

	Friends = slices.Concat(
		Path(0.66, -0.3, -0.45, -0.3, -0.44),
		Path(0.66, -0.58, 0.48, -0.02, 0.48),
		Path(0.5, 0.58, -0.3, 0.58, -0.29),
		Path(0.52, 0.68, 0.5, 0.8, 0.5),
	)
	Lock = slices.Concat(
		ring(0, -0.35, 1.1, 0.6),
		Path(0.6, -0.45, 0.12, 0.45, 0.12),
		Path(0.6, -0.45, 0.55, 0.45, 0.55),
		Path(0.3, -0.6, 0.1, -0.6, 0.6),
		Path(0.3, 0.6, 0.1, 0.6, 0.6),
	)
	Cup = slices.Concat(
		Path(0.95, 0, -0.45, 0, -0.15),
		Path(0.36, -0.4, -0.72, 0.4, -0.72),
		ring(-0.55, -0.35, 0.75, 0.4),
		ring(0.55, -0.35, 0.75, 0.4),
		Path(0.26, 0, 0.2, 0, 0.7),
		Path(0.26, -0.38, 0.76, 0.38, 0.76),
	)
	Notes = slices.Concat(
		Path(0.2, -0.25, 0.5, -0.25, -0.55),
		Path(0.2, 0.62, 0.32, 0.62, -0.73),
		Path(0.32, -0.25, -0.5, 0.6, -0.68),
		Path(0.52, -0.52, 0.55, -0.42, 0.52),
		Path(0.52, 0.35, 0.37, 0.45, 0.34),
	)
	Speaker = slices.Concat(
		Path(0.34, -0.7, -0.15, -0.7, 0.15, -0.45, 0.15, -0.1, 0.52, -0.1, -0.52, -0.45, -0.15, -0.7, -0.15, -0.3, 0.05),
		Path(0.16, 0.33, -0.25, 0.42, 0, 0.33, 0.25),
		Path(0.16, 0.6, -0.55, 0.78, -0.2, 0.78, 0.2, 0.6, 0.55),
	)
)

func gear() Icon {
	const teeth = 8
	const toothRoot, toothTip, toothWidth = 0.58, 0.8, 0.36
	icon := ring(0, 0, 1.36, 0.6)
	for tooth := range teeth {
		sin, cos := math.Sincos(float64(tooth) * 2 * math.Pi / teeth)
		x, y := float32(cos), float32(sin)
		icon = append(icon, Path(toothWidth, toothRoot*x, toothRoot*y, toothTip*x, toothTip*y)...)
	}
	return icon
}

// Draw draws the icon about a centre, reaching size each way.
func (icon Icon) Draw(c *draw.Canvas, centre mgl32.Vec2, size float32, color draw.Color) {
	for _, stroke := range icon {
		from := centre.Add(mgl32.Vec2{stroke.X0, stroke.Y0}.Mul(size))
		to := centre.Add(mgl32.Vec2{stroke.X1, stroke.Y1}.Mul(size))
		width := stroke.Width * size
		if stroke.Hole > 0 {
			thickness := (stroke.Width - stroke.Hole) * size / 2
			c.Box(draw.Around(from, width, width), draw.Box{Color: color, Radius: width, Border: thickness})
		} else {
			c.Line(from, to, width, color)
		}
	}
}
