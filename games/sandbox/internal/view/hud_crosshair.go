package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

// These are the rates per second at which the marks about the crosshair fade.
const (
	gripRingRate  = 9
	targetRate    = 22
	hitLandedRate = 8
	hitTakenRate  = 2.2
)

// crosshairMarks is how far each of the marks about the crosshair shows, from 0 to 1.
type crosshairMarks struct {
	gripRing float64
	// target shows that a blow would land on a creature.
	target float64
	// hitLanded is 1 just after the player's blow has landed, and hitTaken just after a creature's has.
	hitLanded, hitTaken float64
}

func (m crosshairMarks) blend(to crosshairMarks, share float64) crosshairMarks {
	return crosshairMarks{
		gripRing:  ease.Mix(m.gripRing, to.gripRing, share),
		target:    ease.Mix(m.target, to.target, share),
		hitLanded: ease.Mix(m.hitLanded, to.hitLanded, share),
		hitTaken:  ease.Mix(m.hitTaken, to.hitTaken, share),
	}
}

// crosshair is all that the display has in the middle of the picture.
type crosshair struct {
	before, now crosshairMarks
	// attackerAt is where the last blow on the player came from.
	attackerAt mgl64.Vec3
	// With the camera away from the eye, the crosshair is at an offset from the middle, or is hidden.
	offset mgl32.Vec2
	hidden bool
}

func (x *crosshair) settle(player *sim.PlayerState) {
	x.now = crosshairMarks{}
	if player.Vitals.Grip < 1 {
		x.now.gripRing = 1
	}
	x.before = x.now
}

func (x *crosshair) tick(r *client.Replica) {
	approachOn(&x.now.gripRing, r.Player.Vitals.Grip < 1, gripRingRate)
	approachOn(&x.now.target, r.AimedCreature() != nil, targetRate)
	approach(&x.now.hitLanded, 0, hitLandedRate)
	approach(&x.now.hitTaken, 0, hitTakenRate)
	for i := range r.Creatures.Events {
		if e := &r.Creatures.Events[i]; e.Kind == creatures.Wounded && e.Blow.Player == r.Player.ID {
			x.now.hitLanded = 1
		}
	}
}

func (x *crosshair) react(e *sim.Event) {
	if e.Kind == sim.CreatureHit {
		x.attackerAt = e.At
		x.now.hitTaken = 1
	}
}

func (x *crosshair) draw(c *draw.Canvas, color draw.Color, player *sim.PlayerState, feet mgl64.Vec3, hands handPose, blend float64) {
	if x.hidden {
		return
	}
	pen := c.Pen
	defer func() { c.Pen = pen }()
	c.Move(x.offset.Elem())
	marks := x.before.blend(x.now, blend)
	drawCross(c, color, float32(max(swingProgress(&player.Hands, blend), 0)))
	drawGripRing(c, float32(player.Vitals.Grip), float32(marks.gripRing))
	drawBowRing(c, float32(hands.bowDraw), float32(hands.aiming))
	drawHitMarker(c, float32(marks.target), float32(marks.hitLanded))

	toAttacker := x.attackerAt.Sub(feet)
	bearing := math.Atan2(toAttacker[0], -toAttacker[2]) - player.Body.Yaw
	drawAttackerArrow(c, bearing, float32(marks.hitTaken))
}

func middleOf(c *draw.Canvas) mgl32.Vec2 { return mgl32.Vec2{c.Width / 2, c.Height / 2} }

// onRing returns a point on a circle about the middle of the canvas, some radians clockwise from its top.
func onRing(c *draw.Canvas, radians float64, radius float32) mgl32.Vec2 {
	sin, cos := math.Sincos(radians)
	return middleOf(c).Add(mgl32.Vec2{float32(sin), float32(-cos)}.Mul(radius))
}

// drawCross draws four arms over their shadows. They spread as a swing lands.
func drawCross(c *draw.Canvas, color draw.Color, swing float32) {
	const armLength = 4
	middle := middleOf(c)
	gap := 4 + 3*swing
	drawArms := func(thickness float32, color draw.Color) {
		for _, arm := range [4]mgl32.Vec2{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			c.Line(middle.Add(arm.Mul(gap)), middle.Add(arm.Mul(gap+armLength)), thickness, color)
		}
	}
	drawArms(4, ui.Ink.Fade(0.35))
	drawArms(2, color.Fade(0.95))
}

// drawGripRing draws a ring that runs down while the player hangs on a wall.
func drawGripRing(c *draw.Canvas, grip, shown float32) {
	const segments, radius, trackWidth = 24, 26, 8
	track := draw.Around(middleOf(c), 2*radius+trackWidth, 2*radius+trackWidth)
	c.Box(track, draw.Box{Color: ui.Ink.Fade(0.5 * shown), Radius: 2 * radius, Border: trackWidth})
	if shown <= barelyShown {
		return
	}
	color := art.Bad.Mix(art.Good, ease.Smooth(0.15, 0.5, grip))
	point := func(share float32) mgl32.Vec2 { return onRing(c, float64(share)*2*math.Pi, radius) }
	for from := float32(0); from < grip; from += 1.0 / segments {
		to := min(from+1.0/segments, grip)
		c.Line(point(from), point(to), 5*shown, color)
	}
}

// drawBowRing draws a ring that closes as a bow is drawn, and turns gold at a full draw.
func drawBowRing(c *draw.Canvas, bowDraw, shown float32) {
	if shown <= barelyShown {
		return
	}
	diameter := 2 * ease.Mix(46, 13, bowDraw)
	color := ui.Paper.Mix(ui.Gold, ease.Smooth(0.93, 1, bowDraw))
	c.Box(draw.Around(middleOf(c), diameter, diameter), draw.Box{Color: color.Fade(0.85 * shown), Radius: diameter, Border: 2})
}

// drawHitMarker draws four slanted ticks. They are red while a blow would land, and flash white when one has.
func drawHitMarker(c *draw.Canvas, target, hitLanded float32) {
	shown := max(0.8*target, hitLanded)
	if shown <= barelyShown {
		return
	}
	middle := middleOf(c)
	color := art.Bad.Mix(draw.White, hitLanded).Fade(shown)
	for _, arm := range [4]mgl32.Vec2{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}} {
		c.Line(middle.Add(arm.Mul(9)), middle.Add(arm.Mul(12+7*hitLanded)), 2.5, color)
	}
}

// drawAttackerArrow points to where a blow came from, some radians to the right of straight ahead.
func drawAttackerArrow(c *draw.Canvas, bearing float64, shown float32) {
	if shown <= barelyShown {
		return
	}
	tip := onRing(c, bearing, 128)
	for _, side := range [2]float64{-0.17, 0.17} {
		c.Line(onRing(c, bearing+side, 112), tip, 7*shown, art.Bad)
	}
}
