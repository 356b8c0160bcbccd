package view

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/physics"
	"voxelcade/render/draw"
)

// battle is what the display remembers of a fight.
type battle struct {
	assailant    mgl64.Vec3 // where the last blow came from
	title, state string     // of the banner, which stay while it fades
	share, trail float64    // of its bar, and as that has caught up
	stages       int
	color        draw.Color
}

var ichor, kiln = draw.Hex(0x9cf060), draw.Hex(0xff7830)

// followFight eases the hands, the camera and the banner after the fighting.
func (v *View) followFight() {
	n, b := &v.now, &v.battle
	v.beasts.Tick(&v.Creatures)
	n.approach(guard, ease.If[float64](v.Player.Hands.GuardTicks > 0), 26)
	n.approach(drawn, v.Player.Hands.BowDraw, 30)
	n.approach(aiming, ease.If[float64](v.Player.Hands.BowDraw > 0), 13)
	n.approach(marked, ease.If[float64](v.AimedCreature() != nil), 22)
	n.approach(struck, 0, 8)
	n.approach(assailed, 0, 2.2)
	n.approach(banner, v.wordBanner(), 5)
	n.approach(ducked, ease.If[float64](v.Player.Body.Dodging()), 20)
	if v.Clock.Ticks%3 == 0 && v.Besieged() {
		v.effects.puff(burst{1, 0.45, 0.3, 0.07}, physics.CentreOf(v.Creatures.Invasion.Idol).Add(mgl64.Vec3{0, 0.6, 0}), witchfire)
	}
	b.trail = max(ease.Toward(b.trail, b.share, 2.5, dt), b.share)
	for i := range v.Creatures.Events {
		e := &v.Creatures.Events[i]
		heavy := e.Kind == creatures.Crashed || e.Kind == creatures.Roared || e.Kind == creatures.Struck && e.Species.Attacks[e.Attack].Form == content.Burst
		if heavy {
			size := e.Species.Size[1]
			n.of[tremor] = max(n.of[tremor], 0.35*size*ease.Smooth(7*size, 0, e.At.Sub(v.Player.Body.Feet).Len()))
		}
		if e.Kind == creatures.Wounded && e.Blow.Player == v.Player.ID {
			n.of[struck] = 1
		}
	}
}

// wordBanner brings the banner up to date, and returns 1 if there is a fight for it to show.
func (v *View) wordBanner() float64 {
	b, raid, boss := &v.battle, &v.Creatures.Invasion, v.Creatures.Crowd.FightingBoss()
	switch {
	case boss != nil:
		b.title, b.state, b.share, b.stages, b.color = boss.Species.Title, "", boss.Health/boss.FullHealth(), len(boss.Species.DamageFactors), kiln
	case raid.Active():
		b.title, b.state, b.share, b.stages, b.color = "The idol", v.raidState(), raid.IdolHealth, 1, ichor
	default:
		return 0
	}
	return 1
}

var witchfire = &vapour{draw.Spot, lit(0xb8ff70, 4), lit(0x30c080, 2), 2.4, 2.2, 0.5, true}

func (v *View) raidState() string {
	r, waves := &v.Creatures.Invasion, len(v.Content.Invasion.Waves)
	seconds := (r.WaitTicks + games.TickRate - 1) / games.TickRate
	switch {
	case !v.Besieged():
		return "The husks wait for you to return"
	case r.InvadersLeft == 0 && r.Wave < waves:
		return fmt.Sprintf("Wave %d of %d in %d s", r.Wave+1, waves, seconds)
	case r.Wave < waves:
		return fmt.Sprintf("Wave %d of %d · %d left · next in %d s", r.Wave, waves, r.InvadersLeft, seconds)
	case r.InvadersLeft == 0:
		return "The last husk has fallen"
	case r.Withering(&v.Content.Invasion):
		return fmt.Sprintf("The idol is withering · slay the last %d", r.InvadersLeft)
	}
	return fmt.Sprintf("Last wave · %d left · the idol withers in %d s", r.InvadersLeft, seconds)
}

// drawStragglers stands a shaft of light on each invader that the player must still find.
func (v *View) drawStragglers(f *draw.Frame) {
	const few = 3
	r := &v.Creatures.Invasion
	if !r.Withering(&v.Content.Invasion) && (r.Wave < len(v.Content.Invasion.Waves) || r.InvadersLeft > few) {
		return
	}
	for i := range v.Creatures.Crowd {
		if c := &v.Creatures.Crowd[i]; c.Species.Role == content.Invader && c.Alive() {
			drawBeacon(f, c.Feet.Add(mgl64.Vec3{0, c.Species.Size[1] + 0.5, 0}), ichor)
		}
	}
}

// drawBanner draws the health of a boss or of an idol across the top.
func (v *View) drawBanner(c *draw.Canvas, shown float32) {
	if shown < 0.01 {
		return
	}
	b, pen := &v.battle, c.Pen
	bar := draw.Around(mgl32.Vec2{c.Width / 2, 56 - 30*(1-shown)}, min(460, c.Width-360), 13)
	c.Fade(shown)
	plate := draw.Rect{X: bar.X - 18, Y: bar.Y - 36, W: bar.W + 36, H: 64 + 22*ease.If[float32](b.state != "")}
	c.Box(plate, draw.Box{Color: ui.Ink.Fade(0.55), Radius: 16})
	c.Text(c.Width/2, bar.Y-17, b.title, art.HaloText(draw.Bold, 21, 0.5))
	art.DrawBar(c, bar, float32(b.trail), b.color.Mix(draw.White, 0.7))
	if b.share > 0 {
		fill := draw.Rect{X: bar.X, Y: bar.Y, W: max(bar.W*float32(b.share), bar.H), H: bar.H}
		c.Box(fill, draw.Box{Color: b.color, Slope: draw.Down, To: b.color.Scale(0.5), Radius: bar.H})
	}
	for stage := 1; stage < b.stages; stage++ {
		c.Box(draw.Rect{X: bar.X + bar.W*float32(stage)/float32(b.stages) - 1.5, Y: bar.Y - 3, W: 3, H: bar.H + 6}, draw.Box{Color: ui.Paper, Radius: 1.5})
	}
	c.Text(c.Width/2, bar.Y+31, b.state, art.HaloText(draw.Bold, 16, 0.5))
	c.Pen = pen
}

// drawSights draws about the crosshair: a bow's draw, that a blow would land or has, and where one came from.
func (v *View) drawSights(c *draw.Canvas, at *pose) {
	middle := mgl32.Vec2{c.Width / 2, c.Height / 2}
	if aim := float32(at.of[aiming]); aim > 0.02 {
		size := 2 * ease.Mix(46, 13, float32(at.of[drawn]))
		color := ui.Paper.Mix(ui.Gold, ease.Smooth(0.93, 1, float32(at.of[drawn])))
		c.Box(draw.Around(middle, size, size), draw.Box{Color: color.Fade(0.85 * aim), Radius: size, Border: 2})
	}
	hit := float32(at.of[struck])
	if shown := max(0.8*float32(at.of[marked]), hit); shown > 0.02 {
		for _, arm := range [4]mgl32.Vec2{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}} {
			c.Line(middle.Add(arm.Mul(9)), middle.Add(arm.Mul(12+7*hit)), 2.5, art.Bad.Mix(draw.White, hit).Fade(shown))
		}
	}
	if shown := float32(at.of[assailed]); shown > 0.02 {
		way := v.battle.assailant.Sub(at.feet)
		point := func(turn, radius float64) mgl32.Vec2 {
			sin, cos := math.Sincos(math.Atan2(way[0], -way[2]) - v.Player.Body.Yaw + turn)
			return middle.Add(mgl32.Vec2{float32(sin), float32(-cos)}.Mul(float32(radius)))
		}
		for _, side := range [2]float64{-0.17, 0.17} {
			c.Line(point(side, 112), point(0, 128), 7*shown, art.Bad)
		}
	}
}
