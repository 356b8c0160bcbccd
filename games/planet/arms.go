package planet

import (
	"math"
	"slices"

	"voxelcade/games/kit/ui"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

// arm is how a weapon is shown.
type arm struct {
	name, title string
	color       draw.Color
	icon        ui.Icon
}

// oval returns part of an ellipse about the middle, between two shares of a turn, tilted by some radians.
func oval(width, rx, ry, tilt, from, to float64) ui.Icon {
	var points []float32
	for i, steps := 0, math.Ceil(20*(to-from)); float64(i) <= steps; i++ {
		sin, cos := math.Sincos(2 * math.Pi * (from + (to-from)*float64(i)/steps))
		x, y := rx*cos, ry*sin
		points = append(points, float32(x*math.Cos(tilt)-y*math.Sin(tilt)), float32(x*math.Sin(tilt)+y*math.Cos(tilt)))
	}
	return ui.Path(float32(width), points...)
}

// spokes returns lines that point away from a place, between two radii.
func spokes(n int, width, x, y, inner, outer, turn float64) (icon ui.Icon) {
	for i := range n {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + turn) / float64(n))
		icon = append(icon, ui.Path(float32(width), float32(x+inner*cos), float32(y+inner*sin), float32(x+outer*cos), float32(y+outer*sin))...)
	}
	return icon
}

func dot(x, y, width float32) ui.Icon { return ui.Path(width, x, y, x, y) }

func trefoil() (icon ui.Icon) {
	for blade := range 3 {
		middle := 0.25 + float64(blade)/3
		for _, r := range [...]float64{0.42, 0.56, 0.7, 0.84} {
			icon = append(icon, oval(0.2, r, r, 0, middle-0.083+0.014/r, middle+0.083-0.014/r)...)
		}
	}
	return append(icon, dot(0, 0, 0.36)...)
}

func snowflake() ui.Icon {
	icon := spokes(6, 0.17, 0, 0, 0, 1, 0.5)
	for arm := range 6 {
		sin, cos := math.Sincos(math.Pi / 3 * (float64(arm) + 0.5))
		barbs := spokes(6, 0.13, 0.58*cos, 0.58*sin, 0, 0.34, 0.5)
		icon = append(icon, barbs[(arm+1)%6], barbs[(arm+5)%6])
	}
	return icon
}

var arms = [sim.Weapons]arm{
	{"laser", "Laser", draw.Hex(0x3fe6ff), slices.Concat(ui.Path(0.2, -0.85, 0.85, 0.3, -0.3), dot(0.3, -0.3, 0.42), spokes(8, 0.11, 0.3, -0.3, 0.38, 0.62, 0))},
	{"nuke", "Nuke", draw.Hex(0xffb03a), trefoil()},
	{"asteroid", "Asteroid", draw.Hex(0xe0b48c), slices.Concat(
		ui.Path(0.34, -0.7, 0.25, -0.4, -0.08, 0, 0, 0.1, 0.42, -0.2, 0.72, -0.6, 0.62, -0.7, 0.25), dot(-0.3, 0.32, 0.7),
		ui.Path(0.13, -0.2, -0.45, 0.25, -0.9), ui.Path(0.13, 0.28, -0.28, 0.88, -0.88), ui.Path(0.13, 0.47, 0.22, 0.88, -0.2))},
	{"black_hole", "Black hole", draw.Hex(0xb877ff), slices.Concat(ui.Icon{{Width: 1.12, Hole: 0.8}}, oval(0.14, 0.98, 0.3, -0.4, -0.16, 0.66))},
	{"gravity_beam", "Gravity beam", draw.Hex(0x5cffa8), slices.Concat(
		ui.Path(0.13, -0.3, -0.85, -0.85, 0.8), ui.Path(0.13, 0.3, -0.85, 0.85, 0.8), ui.Path(0.16, -0.22, -0.25, 0, -0.47, 0.22, -0.25), ui.Path(0.16, -0.28, 0.15, 0, -0.1, 0.28, 0.15), dot(0, 0.6, 0.48))},
	{"antimatter", "Antimatter", draw.Hex(0xff5cc8), slices.Concat(oval(0.1, 0.92, 0.34, 0, 0, 1), oval(0.1, 0.92, 0.34, math.Pi/3, 0, 1), oval(0.1, 0.92, 0.34, -math.Pi/3, 0, 1), dot(0, 0, 0.3))},
	{"solar_flare", "Solar flare", draw.Hex(0xffe14d), slices.Concat(dot(0, 0, 0.86), spokes(6, 0.15, 0, 0, 0.62, 0.95, 0.5), spokes(6, 0.15, 0, 0, 0.62, 0.74, 0))},
}

var (
	resetIcon = slices.Concat(oval(0.24, 0.68, 0.68, 0, -0.12, 0.68), ui.Path(0.24, 0.92, -0.52, 0.44, -0.58, 0.44, -0.1))
	paceIcons = [...]ui.Icon{frozen: snowflake(), slow: slices.Concat(ui.Path(0.3, -0.65, -0.55, -0.65, 0.55), ui.Path(0.26, -0.12, -0.55, 0.7, 0, -0.12, 0.55, -0.12, -0.55)), normal: ui.Play}
)
