package planet

import (
	"math"
	"slices"
	"strings"

	"voxelcade/games/kit/ui"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

// weaponLook is how the HUD shows a weapon. Its name is what the replay command prints.
type weaponLook struct {
	name  string
	color draw.Color
	icon  ui.Icon
}

func (l *weaponLook) title() string { return say("weapon." + strings.ReplaceAll(l.name, "_", "-")) }

// caption names the weapon, and says what to do with it.
func (l *weaponLook) caption() string { return say("caption." + strings.ReplaceAll(l.name, "_", "-")) }

var weaponLooks = [sim.WeaponCount]weaponLook{
	sim.Laser:       {name: "laser", color: draw.Hex(0x3fe6ff), icon: laserIcon},
	sim.Nuke:        {name: "nuke", color: draw.Hex(0xffb03a), icon: trefoilIcon()},
	sim.Asteroid:    {name: "asteroid", color: draw.Hex(0xe0b48c), icon: asteroidIcon},
	sim.BlackHole:   {name: "black_hole", color: draw.Hex(0xb877ff), icon: blackHoleIcon},
	sim.GravityBeam: {name: "gravity_beam", color: draw.Hex(0x5cffa8), icon: gravityBeamIcon},
	sim.Antimatter:  {name: "antimatter", color: draw.Hex(0xff5cc8), icon: atomIcon},
	sim.SolarFlare:  {name: "solar_flare", color: draw.Hex(0xffe14d), icon: sunIcon},
	sim.Moon:        {name: "moon", color: draw.Hex(0xd8d6f0), icon: moonIcon},
	sim.FreezingRay: {name: "freezing_ray", color: draw.Hex(0xa8e4ff), icon: freezingRayIcon},
	sim.Comet:       {name: "comet", color: draw.Hex(0x5c9dff), icon: cometIcon},
}

var speedIcons = [speedCount]ui.Icon{frozen: snowflakeIcon(), slowMotion: slowMotionIcon, fullSpeed: ui.Play, fastForward: chevrons(1)}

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
	moonIcon = slices.Concat(
		ui.Icon{{X0: 0.25, Y0: -0.25, X1: 0.25, Y1: -0.25, Width: 1.3, Hole: 1.02}},
		dot(0.08, -0.42, 0.3),
		dot(0.47, -0.16, 0.22),
		dot(0.16, 0.02, 0.14),
		dot(-0.58, 0.2, 0.19),
		dot(-0.78, 0.52, 0.16),
		dot(-0.88, 0.86, 0.13),
	)
	freezingRayIcon = slices.Concat(
		placed(snowflakeIcon(), 0.28, -0.28, 0.7),
		ui.Path(0.2, -0.85, 0.85, -0.36, 0.36),
	)
	cometIcon = slices.Concat(
		dot(0.42, 0.42, 0.86),
		ui.Path(0.15, 0.1, 0.1, -0.85, -0.85),
		ui.Path(0.12, 0.55, 0, 0.2, -0.5, -0.2, -0.85),
		ui.Path(0.12, 0, 0.55, -0.5, 0.2, -0.85, -0.2),
	)
	worldsIcon = slices.Concat(
		ui.Icon{{Width: 2.05, Hole: 1.7}},
		ellipse{radiusX: 0.42, radiusY: 0.92}.arc(0.15, 0, 1),
		ui.Path(0.15, -0.9, 0, 0.9, 0),
	)
	rewindIcon   = chevrons(-1)
	infinityIcon = lemniscate()
	resetIcon    = slices.Concat(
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

// chevrons point right for a direction of 1, and left for -1.
func chevrons(direction float32) ui.Icon {
	one := ui.Path(0.3, -0.3*direction, -0.62, 0.3*direction, 0, -0.3*direction, 0.62)
	return slices.Concat(placed(one, -0.42, 0, 1), placed(one, 0.42, 0, 1))
}

func lemniscate() ui.Icon {
	const segments = 24
	var points []float32
	for i := range segments + 1 {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / segments)
		points = append(points, float32(1.15*cos), float32(1.05*sin*cos))
	}
	return ui.Path(0.24, points...)
}

// placed returns an icon scaled, and with its middle at x and y.
func placed(icon ui.Icon, x, y, scale float32) ui.Icon {
	moved := make(ui.Icon, len(icon))
	for i, s := range icon {
		moved[i] = ui.Stroke{X0: x + s.X0*scale, Y0: y + s.Y0*scale, X1: x + s.X1*scale, Y1: y + s.Y1*scale, Width: s.Width * scale}
	}
	return moved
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
