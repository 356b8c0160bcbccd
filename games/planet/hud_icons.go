package planet

import (
	"math"
	"slices"

	"voxelcade/games/kit/ui"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

// weaponLook is how the HUD shows a weapon. Its name is what the replay command prints.
type weaponLook struct {
	name, title string
	color       draw.Color
	icon        ui.Icon
}

var weaponLooks = [sim.WeaponCount]weaponLook{
	sim.Laser:       {name: "laser", title: "Laser", color: draw.Hex(0x3fe6ff), icon: laserIcon},
	sim.Nuke:        {name: "nuke", title: "Nuke", color: draw.Hex(0xffb03a), icon: trefoilIcon()},
	sim.Asteroid:    {name: "asteroid", title: "Asteroid", color: draw.Hex(0xe0b48c), icon: asteroidIcon},
	sim.BlackHole:   {name: "black_hole", title: "Black hole", color: draw.Hex(0xb877ff), icon: blackHoleIcon},
	sim.GravityBeam: {name: "gravity_beam", title: "Gravity beam", color: draw.Hex(0x5cffa8), icon: gravityBeamIcon},
	sim.Antimatter:  {name: "antimatter", title: "Antimatter", color: draw.Hex(0xff5cc8), icon: atomIcon},
	sim.SolarFlare:  {name: "solar_flare", title: "Solar flare", color: draw.Hex(0xffe14d), icon: sunIcon},
}

var speedIcons = [speedCount]ui.Icon{frozen: snowflakeIcon(), slowMotion: slowMotionIcon, fullSpeed: ui.Play}

// An icon is drawn from -1 to 1 on each axis.
var (
	laserIcon = slices.Concat(
		ui.Path(0.2, -0.85, 0.85, 0.3, -0.3),
		dot(0.3, -0.3, 0.42),
		spokes{count: 8, x: 0.3, y: -0.3, inner: 0.38, outer: 0.62}.strokes(0.11),
	)
	asteroidIcon = slices.Concat(
		ui.Path(0.34, -0.7, 0.25, -0.4, -0.08, 0, 0, 0.1, 0.42, -0.2, 0.72, -0.6, 0.62, -0.7, 0.25),
		dot(-0.3, 0.32, 0.7),
		ui.Path(0.13, -0.2, -0.45, 0.25, -0.9),
		ui.Path(0.13, 0.28, -0.28, 0.88, -0.88),
		ui.Path(0.13, 0.47, 0.22, 0.88, -0.2),
	)
	blackHoleIcon = slices.Concat(
		ui.Icon{{Width: 1.12, Hole: 0.8}},
		ellipse{radiusX: 0.98, radiusY: 0.3, tilt: -0.4}.arc(0.14, -0.16, 0.66),
	)
	gravityBeamIcon = slices.Concat(
		ui.Path(0.13, -0.3, -0.85, -0.85, 0.8),
		ui.Path(0.13, 0.3, -0.85, 0.85, 0.8),
		ui.Path(0.16, -0.22, -0.25, 0, -0.47, 0.22, -0.25),
		ui.Path(0.16, -0.28, 0.15, 0, -0.1, 0.28, 0.15),
		dot(0, 0.6, 0.48),
	)
	atomIcon = slices.Concat(
		ellipse{radiusX: 0.92, radiusY: 0.34}.arc(0.1, 0, 1),
		ellipse{radiusX: 0.92, radiusY: 0.34, tilt: math.Pi / 3}.arc(0.1, 0, 1),
		ellipse{radiusX: 0.92, radiusY: 0.34, tilt: -math.Pi / 3}.arc(0.1, 0, 1),
		dot(0, 0, 0.3),
	)
	sunIcon = slices.Concat(
		dot(0, 0, 0.86),
		spokes{count: 6, inner: 0.62, outer: 0.95, phase: 0.5}.strokes(0.15),
		spokes{count: 6, inner: 0.62, outer: 0.74}.strokes(0.15),
	)
	resetIcon = slices.Concat(
		ellipse{radiusX: 0.68, radiusY: 0.68}.arc(0.24, -0.12, 0.68),
		ui.Path(0.24, 0.92, -0.52, 0.44, -0.58, 0.44, -0.1),
	)
	slowMotionIcon = slices.Concat(
		ui.Path(0.3, -0.65, -0.55, -0.65, 0.55),
		ui.Path(0.26, -0.12, -0.55, 0.7, 0, -0.12, 0.55, -0.12, -0.55),
	)
)

// trefoilIcon is the sign for radiation. Each blade is a stack of arcs.
func trefoilIcon() ui.Icon {
	const halfBladeTurns, roundedEnd = 0.083, 0.014
	var icon ui.Icon
	for blade := range 3 {
		middle := 0.25 + float64(blade)/3
		for _, radius := range [...]float64{0.42, 0.56, 0.7, 0.84} {
			from := middle - halfBladeTurns + roundedEnd/radius
			to := middle + halfBladeTurns - roundedEnd/radius
			icon = append(icon, ellipse{radiusX: radius, radiusY: radius}.arc(0.2, from, to)...)
		}
	}
	return append(icon, dot(0, 0, 0.36)...)
}

func snowflakeIcon() ui.Icon {
	const arms = 6
	icon := spokes{count: arms, outer: 1, phase: 0.5}.strokes(0.17)
	for arm := range arms {
		// An arm's two barbs are parallel to the arms on either side of it.
		sin, cos := math.Sincos(math.Pi / 3 * (float64(arm) + 0.5))
		barbs := spokes{count: arms, x: 0.58 * cos, y: 0.58 * sin, outer: 0.34, phase: 0.5}.strokes(0.13)
		icon = append(icon, barbs[(arm+1)%arms], barbs[(arm+arms-1)%arms])
	}
	return icon
}

func dot(x, y, width float32) ui.Icon { return ui.Path(width, x, y, x, y) }

// ellipse lies about the middle of an icon, tilted by some radians.
type ellipse struct{ radiusX, radiusY, tilt float64 }

// arc returns the part of the ellipse between two shares of a turn.
func (e ellipse) arc(width float32, from, to float64) ui.Icon {
	const segmentsPerTurn = 20
	segments := math.Ceil(segmentsPerTurn * (to - from))
	tiltSin, tiltCos := math.Sin(e.tilt), math.Cos(e.tilt)
	var points []float32
	for i := range int(segments) + 1 {
		sin, cos := math.Sincos(2 * math.Pi * (from + (to-from)*float64(i)/segments))
		x, y := e.radiusX*cos, e.radiusY*sin
		points = append(points, float32(x*tiltCos-y*tiltSin), float32(x*tiltSin+y*tiltCos))
	}
	return ui.Path(width, points...)
}

// spokes is evenly spaced lines that point away from x and y, between two radii.
type spokes struct {
	count        int
	x, y         float64
	inner, outer float64
	// phase turns them by a share of the angle between two.
	phase float64
}

func (s spokes) strokes(width float32) ui.Icon {
	var icon ui.Icon
	for i := range s.count {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + s.phase) / float64(s.count))
		line := ui.Path(width, float32(s.x+s.inner*cos), float32(s.y+s.inner*sin), float32(s.x+s.outer*cos), float32(s.y+s.outer*sin))
		icon = append(icon, line...)
	}
	return icon
}
