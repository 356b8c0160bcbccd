package penalty

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/penalty/internal/kick"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// drawAim shows the reticle and the nine zones of the goal or, for a player in goal, the gloves and the striker's tell.
func (v *view) drawAim(f *draw.Frame, moment games.Moment, aim mgl64.Vec2) {
	m := v.match
	opacity := v.aimOpacity(moment)
	// The pointer belongs to a menu while the rules rest. The view's first tick rests too, but has no menu.
	underMenu := v.resting && v.ticks > 1 && !moment.Still
	if opacity == 0 || underMenu {
		aim = m.aim
	}
	if m.playerInGoal() {
		drawTell(f, m, opacity)
		drawGloves(f, aim, m.dived, opacity)
		return
	}

	point := m.reticle(aim, (moment.Blend-1)*games.TickSeconds)
	drawZoneLines(f, opacity)
	color := red
	if kick.IsOnTarget(point) {
		drawZoneUnder(f, point, opacity)
		color = draw.White
		if m.phase != aiming {
			color = powerColor(m.power)
		}
	}
	drawReticle(f, kick.Shot{Aim: point, Power: m.power, Style: m.style}, color, opacity)
	if m.style != kick.Driven {
		drawFlightDots(f, point, m.style, opacity)
	}
}

// aimOpacity has the reticle fade in after a cut, and out as the ball is struck. The gloves show until the verdict.
func (v *view) aimOpacity(moment games.Moment) float32 {
	const fadeInTicks, fadeOutSeconds = 14, 0.1
	switch m := v.match; {
	case m.playerInGoal() && !m.beforeVerdict():
		return 0
	case m.playerInGoal() || (moment.Still && m.beforeRunUp()):
		return 1
	}
	fadedIn := ease.Smooth(0, fadeInTicks, float64(v.director.ticksSinceCut)+moment.Blend)
	return float32(fadedIn * ease.Smooth(fadeOutSeconds, 0, v.match.kick.Time))
}

// drawRing draws a circle with a dark edge, so that it shows against anything.
func drawRing(c *draw.Canvas, centre mgl32.Vec2, radius, thickness float32, color draw.Color) {
	size := 2*radius + thickness
	c.Box(draw.Around(centre, size+2, size+2), draw.Box{Color: ui.Ink.Fade(0.5 * color.A), Radius: 2 * radius, Border: thickness + 2})
	c.Box(draw.Around(centre, size, size), draw.Box{Color: color, Radius: 2 * radius, Border: thickness})
}

// drawTell shows a glow where the computer's run-up points, until just after the strike.
func drawTell(f *draw.Frame, m *match, opacity float32) {
	strength := float32(ease.Smooth(-0.75, -0.55, m.kick.Time)*ease.Smooth(0.12, 0.02, m.kick.Time)) * opacity
	at, metre := project(f, m.tell.Vec3(0))
	glow := draw.Box{Color: red.Fade(0.42 * strength), Radius: metre, Blur: 0.4 * metre}
	f.Canvas.Box(draw.Around(at, 1.5*metre, 1.2*metre), glow)
}

func drawGloves(f *draw.Frame, aim mgl64.Vec2, dived bool, opacity float32) {
	color := draw.White
	if dived {
		color = gold
	}
	at, _ := project(f, aim.Vec3(kick.GlovesZ))
	drawRing(&f.Canvas, at, 24, 3, color.Fade(opacity))
	gloveIcon.Draw(&f.Canvas, at, 15, color.Fade(opacity))
}

// The goal's mouth is marked out in three zones each way, just behind the line.
const zonesEachWay, zonesZ = 3, -0.1

// zoneCorner returns the bottom left corner of a zone.
func zoneCorner(column, row float64) mgl64.Vec3 {
	return mgl64.Vec3{kick.GoalWidth * (column/zonesEachWay - 0.5), kick.GoalHeight * row / zonesEachWay, zonesZ}
}

func drawZoneLines(f *draw.Frame, opacity float32) {
	line := func(from mgl64.Vec3, span mgl32.Vec3) draw.Particle {
		return draw.Particle{Shape: draw.Streak, Position: from, Tail: span, Radius: 0.03, Color: draw.White.Fade(0.55 * opacity)}
	}
	for n := 1.0; n < zonesEachWay; n++ {
		upright := line(zoneCorner(n, 0), mgl32.Vec3{0, kick.GoalHeight, 0})
		level := line(zoneCorner(0, n), mgl32.Vec3{kick.GoalWidth, 0, 0})
		f.Particles = append(f.Particles, upright, level)
	}
}

var zoneModel = func() *draw.Model {
	size := mgl32.Vec3{kick.GoalWidth / zonesEachWay, kick.GoalHeight / zonesEachWay, 0}
	m := &draw.Model{Sheer: true}
	m.AddFace(mgl32.Vec3{}, size, world.PosZ, draw.White.Fade(0.35))
	return m
}()

// drawZoneUnder lights up the zone that a point of the goal's mouth is in.
func drawZoneUnder(f *draw.Frame, point mgl64.Vec2, opacity float32) {
	column := math.Floor(zonesEachWay*point.X()/kick.GoalWidth + zonesEachWay/2.0)
	row := math.Floor(zonesEachWay * point.Y() / kick.GoalHeight)
	transform := draw.Transform{Position: zoneCorner(column, row)}
	f.Instances = append(f.Instances, draw.Instance{Model: zoneModel, Transform: transform, Tint: gold.Fade(0.3 * opacity), NoShadow: true})
}

func drawReticle(f *draw.Frame, shot kick.Shot, color draw.Color, opacity float32) {
	// A ring of this many standard deviations holds about two shots in three.
	const ringDeviations = 1.5
	const thickness = 2.5
	c := &f.Canvas
	color = color.Fade(opacity)
	centre, metre := project(f, shot.Aim.Vec3(0))
	radius := ringDeviations * metre * float32(shot.Scatter())
	drawRing(c, centre, radius, thickness, color)
	for _, outwards := range [4]mgl32.Vec2{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		c.Line(centre.Add(outwards.Mul(radius-4)), centre.Add(outwards.Mul(radius+7)), thickness, color)
	}
	drawDot(c, centre, 7, ui.Ink.Fade(0.5*opacity))
	drawDot(c, centre, 5, color)
}

func drawDot(c *draw.Canvas, at mgl32.Vec2, diameter float32, color draw.Color) {
	c.Line(at, at, diameter, color)
}

// flightBows holds how far each style's dots are from a straight line, half way to the goal.
var flightBows = [kick.StyleCount]mgl64.Vec3{
	kick.CurlLeft:  {0.42, 0.3, 0},
	kick.CurlRight: {-0.42, 0.3, 0},
	kick.Chip:      {0, 1, 0},
}

// drawFlightDots hints at the shape of a shot with dots that travel towards the goal.
func drawFlightDots(f *draw.Frame, target mgl64.Vec2, style kick.Style, opacity float32) {
	const dots, dotsPerSecond = 16, 1.5
	travelled := math.Mod(f.Time*dotsPerSecond, 1)
	for dot := range dots {
		// The power spreads the far dots out, which perspective would crowd together.
		along := math.Pow((float64(dot)+travelled)/dots, 1.5)
		point := kick.Lerp(kick.Spot, target.Vec3(0), along).Add(flightBows[style].Mul(ease.Arc(along)))
		at, _ := project(f, point)
		awayFromEnds := float32(min(12*along, 5*(1-along), 1))
		drawDot(&f.Canvas, at, float32(7-4*along), draw.White.Fade(0.75*opacity*awayFromEnds))
	}
}
