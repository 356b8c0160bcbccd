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

// zone is a veil over one ninth of the goal.
var zone = func() *draw.Model {
	m := &draw.Model{Sheer: true}
	m.AddFace(mgl32.Vec3{}, mgl32.Vec3{kick.GoalWidth / 3, kick.GoalHeight / 3, 0}, world.PosZ, draw.Color{R: 1, G: 1, B: 1, A: 0.35})
	return m
}()

// powerColor runs from green through gold, and is red where a shot grows wild.
func powerColor(power float64) draw.Color {
	return draw.Hex(0x52e070).Mix(gold, float32(ease.Smooth(0.2, 0.65, power))).Mix(warning, float32(ease.Smooth(kick.Red-0.04, kick.Red+0.02, power)))
}

// drawSights shows the nine zones and the reticle, or in goal the gloves and the striker's tell.
func (v *view) drawSights(f *draw.Frame, aim mgl64.Vec2, m games.Moment) {
	k, c := &v.kick, &f.Canvas
	shown := float32(ease.Smooth(0, 14, float64(v.director.ticks)+m.Blend) * ease.Smooth(0.1, 0, k.Time))
	if v.keeping() {
		shown = ease.If[float32](v.phase <= playing)
	} else if m.Still && v.phase <= charging {
		shown = 1
	}
	if shown == 0 || v.resting && v.clock > 1 && !m.Still {
		aim = v.aim
	}
	ring := func(at mgl32.Vec2, radius, width float32, color draw.Color) {
		c.Box(draw.Around(at, 2*radius+width+2, 2*radius+width+2), draw.Box{Color: ui.Ink.Fade(0.5 * color.A), Radius: 2 * radius, Border: width + 2})
		c.Box(draw.Around(at, 2*radius+width, 2*radius+width), draw.Box{Color: color, Radius: 2 * radius, Border: width})
	}
	if v.keeping() {
		told := float32(ease.Smooth(-0.75, -0.55, k.Time)*ease.Smooth(0.12, 0.02, k.Time)) * shown
		at, scale := project(f, v.tell.Vec3(0))
		c.Box(draw.Around(at, 1.5*scale, 1.2*scale), draw.Box{Color: warning.Fade(0.42 * told), Radius: scale, Blur: 0.4 * scale})
		at, _ = project(f, aim.Vec3(0.3))
		color := draw.White.Mix(gold, ease.If[float32](v.dived)).Fade(shown)
		ring(at, 24, 3, color)
		gloves.Draw(c, at, 15, color)
		return
	}

	point := v.reticle(aim, (m.Blend-1)*games.Tick)
	shot := kick.Shot{Power: v.power, Style: v.style}
	onTarget := math.Abs(point[0]) < kick.GoalWidth/2 && point[1] < kick.GoalHeight
	for i := 1.0; i < 3; i++ {
		x := kick.GoalWidth * (i/3 - 0.5)
		y := kick.GoalHeight * i / 3
		line := draw.Particle{Form: draw.Streak, Radius: 0.03, Color: draw.White.Fade(0.55 * shown)}
		line.Position = mgl64.Vec3{x, 0, -0.1}
		line.Tail = mgl32.Vec3{0, kick.GoalHeight, 0}
		f.Particles = append(f.Particles, line)
		line.Position = mgl64.Vec3{-kick.GoalWidth / 2, y, -0.1}
		line.Tail = mgl32.Vec3{kick.GoalWidth, 0, 0}
		f.Particles = append(f.Particles, line)
	}
	color := draw.White
	if !onTarget {
		color = warning
	} else {
		column := math.Floor(3*point[0]/kick.GoalWidth + 1.5)
		row := math.Floor(3 * point[1] / kick.GoalHeight)
		corner := mgl64.Vec3{kick.GoalWidth * (column/3 - 0.5), kick.GoalHeight * row / 3, -0.1}
		f.Instances = append(f.Instances, draw.Instance{Model: zone, Tint: gold.Fade(0.3 * shown), NoShadow: true, Transform: draw.Transform{Position: corner}})
	}
	if v.phase > aiming && onTarget {
		color = powerColor(v.power)
	}
	// The ring holds about two shots in three.
	at, scale := project(f, point.Vec3(0))
	color = color.Fade(shown)
	radius := 1.5 * scale * float32(shot.Scatter())
	ring(at, radius, 2.5, color)
	for _, way := range [4]mgl32.Vec2{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		c.Line(at.Add(way.Mul(radius-4)), at.Add(way.Mul(radius+7)), 2.5, color)
	}
	c.Line(at, at, 7, ui.Ink.Fade(0.5*shown))
	c.Line(at, at, 5, color)

	// Dots show the shape of a shot that is not straight.
	const dots = 16
	bow := [kick.Styles]mgl64.Vec3{kick.CurlLeft: {0.42, 0.3, 0}, kick.CurlRight: {-0.42, 0.3, 0}, kick.Chip: {0, 1, 0}}[v.style]
	for i := 0; i < dots && v.style != kick.Driven; i++ {
		t := math.Pow((float64(i)+math.Mod(f.Time*1.5, 1))/dots, 1.5)
		at, _ := project(f, kick.Between(kick.Spot, point.Vec3(0), t).Add(bow.Mul(ease.Arc(t))))
		c.Line(at, at, float32(7-4*t), draw.White.Fade(0.75*shown*float32(min(12*t, 5*(1-t), 1))))
	}
}
