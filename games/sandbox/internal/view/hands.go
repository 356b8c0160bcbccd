package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// handScale shrinks the hands towards the eye until they fit inside the player's body, where no wall can cut them.
const handScale = 0.16

// hands keeps the models of what is drawn with the player.
type hands struct {
	arms   [2]*draw.Model // left and right
	sleeve draw.Color
	wing   *draw.Model
	glider *content.Item
}

var skin, tunic = draw.Hex(0xffc08c), draw.Hex(0x4a78b0)

// armModel is a fist at the origin, with the arm behind it along +Z. The side is -1 for the left and 1 for the right.
func armModel(sleeve draw.Color, side float32) *draw.Model {
	m := new(draw.Model)
	box := func(x0, x1, y0, y1, z0, z1 float32, c draw.Color) {
		m.AddBox(mgl32.Vec3{min(side*x0, side*x1), y0, z0}.Mul(1.0/40), mgl32.Vec3{max(side*x0, side*x1), y1, z1}.Mul(1.0/40), c)
	}
	box(-1.6, 2.6, -2.7, 2.7, -1.8, 2.8, skin)
	for finger := range 4 { // they curl round an upright handle
		y := 1.4*float32(finger) - 2.8
		box(-2.9+0.25*float32(3-finger), 2.3, y+0.09, y+1.31, -2.9, 0.1, skin.Scale(0.8+0.07*float32(finger)))
	}
	box(-2.2, 2, -2.6, 2.6, -2.5, -0.2, skin.Times(draw.Hex(0xb08070))) // shows between them
	box(-3.3, -0.6, 1.5, 3.3, 0.2, 2.2, skin.Scale(1.05))
	box(-3.6, -2, 1.7, 3.1, -1.5, 0.5, skin.Scale(1.1))
	box(-1.3, 2.3, -2.1, 2.1, 2.8, 4.4, skin.Scale(0.78))
	box(-2.1, 3.1, -2.9, 2.9, 4.4, 6, sleeve.Mix(draw.White, 0.3))
	box(-1.8, 2.8, -2.6, 2.6, 6, 36, sleeve)
	return m
}

// wingModel is a glider as its pilot sees it, in metres from the eye.
func wingModel(icon content.Icon) *draw.Model {
	const strips, width = 12, 0.13
	m := new(draw.Model)
	cloth := icon.Tints[0].Color
	spar := icon.Tints[1].Color
	trim := icon.Tints[2].Color
	for i := -strips; i < strips; i++ {
		out := mgl32.Abs(float32(i) + 0.5)
		x := float32(i) * width
		y := 0.8 - 0.0019*out*out
		nose := -1.72 + 0.052*out
		color := cloth.Scale(1 - 0.1*float32(int(out)%2))
		if int(out)%6 < 1 || out > strips-2 {
			color = trim
		}
		m.AddBox(mgl32.Vec3{x, y, nose}, mgl32.Vec3{x + width, y + 0.05, 0.4}, color)
		m.AddBox(mgl32.Vec3{x, y - 0.025, nose - 0.05}, mgl32.Vec3{x + width, y + 0.055, nose + 0.02}, spar)
	}
	m.AddBox(mgl32.Vec3{-0.02, 0.76, -1.8}, mgl32.Vec3{0.02, 0.81, 0.4}, spar)
	m.AddBox(mgl32.Vec3{-0.75, -0.64, -1.02}, mgl32.Vec3{0.75, -0.59, -0.97}, spar)
	for _, side := range [2]float32{-1, 1} {
		m.AddBox(mgl32.Vec3{side*0.75 - 0.012, -0.64, -1.01}, mgl32.Vec3{side*0.75 + 0.012, 0.74, -0.985}, spar)
	}
	return m
}

// rig places things before the eye. Its x and y run from -1 to 1 over the height of the picture, at a z of 1.
type rig struct {
	f      *draw.Frame
	spread float64
	turn   mgl32.Quat
	light  draw.Exposure
}

func (r *rig) place(at mgl64.Vec3, turn mgl32.Quat, size float64) draw.Transform {
	local := draw.Vec32(mgl64.Vec3{at[0] * r.spread, at[1] * r.spread, -at[2]}.Mul(handScale))
	return draw.Transform{Position: r.f.Camera.Eye.Add(draw.Vec64(r.turn.Rotate(local))), Rotation: r.turn.Mul(turn), Scale: even(size * r.spread * handScale)}
}

func (r *rig) add(m *draw.Model, t draw.Transform, glow float32) {
	r.f.Instances = append(r.f.Instances, draw.Instance{Model: m, Transform: t, Tint: draw.White, Glow: glow, Exposure: r.light, NoShadow: true})
}

// drawHands draws what is held at the lower right, or both hands on a wall or a glider.
func (v *View) drawHands(f *draw.Frame, at *pose, blend float64) {
	if !v.Options().Looks.Hand || v.Player.TicksAsleep > 0 {
		return
	}
	h, sleeve := &v.hands, tunic
	if coat := v.Player.Inventory[sim.BodySlot]; !coat.Empty() {
		sleeve = v.art.MainColor(coat).Scale(0.7)
	}
	if h.arms[0] == nil || h.sleeve != sleeve {
		h.arms = [2]*draw.Model{armModel(sleeve, -1), armModel(sleeve, 1)}
		h.sleeve = sleeve
	}
	r := rig{f, math.Tan(f.Camera.FOV / 2), f.Camera.Rotation(), v.exposure()}
	fill := 0.72 * (1 - r.light.Shade) * min(1.9*f.Light.Above.G, 1) // they are mostly seen against the sun
	for c, carried := range v.Player.Lamp(v.Content) {               // that shines on them from so near that the two together would bleach them
		r.light.Lamps[c] = max(r.light.Lamps[c]*(1-float32(carried)/world.MaxLight), fill)
	}
	if at.of[wing] > 0.02 {
		v.drawGlider(r, at)
	}
	for i := 0; i < len(h.arms) && at.of[gripping] > 0.02; i++ {
		side := float64(2*i - 1)
		reach := side * math.Sin(at.of[stride])
		place := mgl64.Vec3{side * 0.62, -0.3 + 0.3*reach - 1.2*(1-at.of[gripping]), 1}
		r.add(h.arms[i], r.place(place, about(zAxis, side*0.3).Mul(about(xAxis, 1.1)), 1.7), 0)
	}
	if lowered := max(1-at.of[raised], at.of[wing], at.of[gripping]); lowered < 0.98 {
		v.drawHeld(&r, at, lowered, blend)
	}
}

func (v *View) drawGlider(r rig, at *pose) {
	h, open := &v.hands, at.of[wing]
	if worn := v.Player.Inventory[sim.BackSlot]; !worn.Empty() && worn.Item != h.glider {
		h.wing = wingModel(worn.Icon())
		h.glider = worn.Item
	}
	if h.wing == nil {
		return
	}
	r.turn = r.turn.Mul(about(zAxis, -at.of[bank]+0.006*math.Sin(r.f.Time*5))).Mul(about(xAxis, 0.7*(1-open)))
	t := r.place(mgl64.Vec3{}, mgl32.QuatIdent(), 1)
	t.Scale[0], t.Scale[1], t.Scale[2] = t.Scale[0]*float32(0.3+1.15*open), t.Scale[1]*1.3, handScale
	r.add(h.wing, t, 0.22*(1-r.light.Shade)*min(2*r.f.Light.Above.G, 1))
	for i, arm := range h.arms {
		side := float64(2*i - 1)
		r.add(arm, r.place(mgl64.Vec3{side * 0.5, -0.8 - 2*(1-open), 1}, about(yAxis, side*0.25).Mul(about(xAxis, 0.35)), 1.5), 0)
	}
}

// stroke returns how far through a swing the hand is: below 0 as it draws back, and 1 as it lands.
func (v *View) stroke(blend float64) float64 {
	if v.Player.Hands.SwingTick == 0 {
		return 0
	}
	if v.Player.Hands.HitPauseTicks > 0 {
		blend = 1
	}
	t := (float64(v.Player.Hands.SwingTick-1) + blend) / float64(v.Player.Hands.SwingLength)
	return -0.3*ease.Smooth(0, 0.2, t) + 1.3*ease.Smooth(0.2, 0.48, t) - ease.Smooth(0.55, 1, t)
}

func (v *View) drawHeld(r *rig, at *pose, lowered, blend float64) {
	stroke, bite := v.stroke(blend), at.of[chewing]
	place := mgl64.Vec3{
		min(float64(r.f.Canvas.Width/r.f.Canvas.Height), 2)*0.62 - 0.46*stroke + 0.022*at.of[pace]*math.Cos(at.of[stride]),
		-0.68 + 0.16*stroke - 1.1*lowered - 0.03*at.of[pace]*math.Abs(math.Sin(at.of[stride])) + 0.006*math.Sin(r.f.Time*1.6),
		1 + 0.25*stroke,
	}
	place = place.Add(mgl64.Vec3{0.2, -0.78 + 0.035*math.Sin(r.f.Time*27), 0.85}.Sub(place).Mul(bite))
	if v.holding.Tool().Shoots {
		v.drawBow(r, at, place)
		return
	}
	raised := at.of[guard] // a blow that it stops takes this past 1
	place = place.Add(mgl64.Vec3{0.42, -0.4, 1}.Sub(place).Mul(min(raised, 1))).Sub(mgl64.Vec3{0, 0.2, 0.3}.Mul(max(raised-1, 0)))
	across := about(zAxis, 1.2*min(raised, 1))
	swing := across.Mul(about(yAxis, 0.3*stroke+0.9*min(raised, 1))).Mul(about(xAxis, -0.95*stroke+0.3*min(raised, 1)))
	r.add(v.hands.arms[1], r.place(place, about(yAxis, 0.22+0.3*stroke).Mul(about(xAxis, 0.2-0.35*stroke)).Mul(about(zAxis, -0.08)).Mul(across), 1.55), 0)
	if v.holding.Empty() {
		return
	}
	it := v.holding.Item
	p := art.Placement{Light: r.light, NoShadow: true}
	shape := v.Content.Block(it.Block).Shape
	switch {
	case it.Form != nil || it.Icon.Sprite == "stick" || shape == world.Post: // it lies along the sprite's diagonal, and is held at the lower end
		upright := about(zAxis, math.Pi/4)
		p.Transform = r.place(place, swing.Mul(about(xAxis, -0.3)).Mul(about(yAxis, -1.05)).Mul(upright), 0.84-0.24*ease.If[float64](it.Form == nil))
		p.Pivot = mgl32.Vec3{-0.29, -0.29, 0}
	case it.Icon.Sprite != "" || shape == world.Cross || shape == world.Panel:
		p.Transform = r.place(place, swing.Mul(about(yAxis, -0.45*(1-bite)-math.Pi/2*ease.If[float64](it.Icon.Sprite == "" && shape == world.Panel))), 0.6)
		p.Pivot = mgl32.Vec3{0.05, -0.36, 0}
	default:
		p.Transform = r.place(place, swing.Mul(about(xAxis, 0.1)).Mul(about(yAxis, 0.3)), 0.32)
		p.Pivot = mgl32.Vec3{0.15, -0.45, 0.3}
	}
	v.models.DrawItem(r.f, v.holding, p)
	if shape == world.Post { // the flame
		tip := p.Position.Add(draw.Vec64(p.Rotation.Rotate(mgl32.Vec3{0.45, 0.55, 0}.Mul(p.Scale[0]))))
		glow := lit(0xffa040, 1.6+0.25*float32(math.Sin(r.f.Time*13)))
		r.f.Particles = append(r.f.Particles, draw.Particle{Position: tip, Radius: p.Scale[0] * 0.3, Color: glow.Fade(0.6), Soft: 1, Additive: true, Forward: 0.02})
	}
}
