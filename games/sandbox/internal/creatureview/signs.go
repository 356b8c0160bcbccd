package creatureview

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/assets"
	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/render/draw"
)

// propSet is the models that belong to no species.
type propSet struct {
	suspicious, alarmed, asleep *draw.Model
	shots                       [content.Fireball + 1]*draw.Model
	shadow, rim, fill           *draw.Model // sheer, with a radius of 1
}

var props = sync.OnceValue(func() *propSet {
	set := assets.LoadFigures("wilds/props")
	model := func(name string) *draw.Model { return set.Figure(name).Model(set.Colors(nil)) }
	shade, red := draw.Color{A: 0.38}, draw.Hex(0xff4424)
	return &propSet{
		suspicious: model("suspicious"), alarmed: model("alarmed"), asleep: model("asleep"),
		shots:  [...]*draw.Model{content.Arrow: model("arrow"), content.Shard: model("shard"), content.Fireball: model("fireball")},
		shadow: lathe(12, hoop{0, 0, shade}, hoop{0.55, 0, shade}, hoop{1, 0, draw.Color{}}),
		rim:    lathe(40, hoop{0.94, 0, draw.Color{}}, hoop{0.95, 0, red.Fade(0.7)}, hoop{1, 0, red.Fade(0.7)}, hoop{1, 0.01, red.Scale(0.3).Fade(0.25)}, hoop{1, 0.4, draw.Color{}}),
		fill:   lathe(40, hoop{0, 0, red.Scale(0.02).Fade(0.1)}, hoop{0.88, 0, red.Scale(0.13).Fade(0.3)}, hoop{1, 0, draw.Hex(0xff9040).Fade(0.6)}),
	}
})

// hoop is a circle of a model that is turned on a lathe.
type hoop struct {
	radius, height float32
	color          draw.Color
}

func lathe(sides uint32, hoops ...hoop) *draw.Model {
	m := &draw.Model{Sheer: true}
	for i, h := range hoops {
		for side := range sides {
			sin, cos := math.Sincos(2 * math.Pi * float64(side) / float64(sides))
			m.Vertices = append(m.Vertices, draw.Vertex{Position: mgl32.Vec3{h.radius * float32(cos), h.height, h.radius * float32(sin)}, Normal: yAxis, Color: h.color})
			if a, b := uint32(i)*sides+side, uint32(i)*sides+(side+1)%sides; i > 0 {
				m.Indices = append(m.Indices, a, b, a-sides, b, b-sides, a-sides)
			}
		}
	}
	return m
}

// put adds a model that takes no light and casts no shadow.
func (s *Renderer) put(m *draw.Model, at mgl64.Vec3, turn mgl32.Quat, scale mgl32.Vec3, tint draw.Color) {
	if min(scale[0], scale[1], scale[2]) > 1e-4 {
		s.batches.add(m, &draw.Instance{Transform: draw.Transform{Position: at, Rotation: turn, Scale: scale}, Tint: tint, Glow: 1, NoShadow: true})
	}
}

func cubic(side float64) mgl32.Vec3 { return draw.Vec32(mgl64.Vec3{side, side, side}) }

// point returns where a point that was modelled on a bone of the posed creature is in the world.
func (s *Renderer) point(feet mgl64.Vec3, scale float64, bone int, modelled mgl32.Vec3) mgl64.Vec3 {
	return feet.Add(draw.Vec64(s.skeleton.places[bone].carry(modelled.Sub(s.skeleton.bones[bone].pivot))).Mul(scale))
}

// drawShadow darkens the ground under a creature, which the quick pipeline would leave afloat.
func (s *Renderer) drawShadow(a *actor, b *bearing) {
	if !a.Grounded || a.Swimming || !a.Alive() {
		return
	}
	wide := float32(0.62 * a.rig.Size[0] * a.Scale())
	long := max(wide, 0.8*(a.rig.hi[2]-a.rig.lo[2])*a.rig.voxel*float32(a.Scale()))
	at := mgl64.Vec3{b.feet[0], a.Feet[1] + 0.02, b.feet[2]}
	s.put(props().shadow, at, mgl32.QuatRotate(float32(-b.of[heading]), yAxis), mgl32.Vec3{wide, 1, long}, draw.White)
}

// drawRing marks the ground that a burst will cover, and fills the mark as the time runs out.
func (s *Renderer) drawRing(a *actor) {
	if a.Action != creatures.WindUp || a.rig.Attacks[a.Attack].Form != content.Burst {
		return
	}
	attack := &a.rig.Attacks[a.Attack]
	done := a.progress(s.blend)
	at := a.BurstCentre(attack).Add(mgl64.Vec3{0, 0.04, 0})
	tint := draw.White.Scale(float32(1 + ease.Smooth(0.75, 1, done))).Fade(float32(ease.Smooth(0, 0.12, done)))
	whole := float32(attack.Radius)
	filled := float32(attack.Radius * done)
	s.put(props().fill, at, mgl32.QuatIdent(), mgl32.Vec3{filled, 1, filled}, tint)
	s.put(props().rim, at, mgl32.QuatIdent(), mgl32.Vec3{whole, 1, whole}, tint)
}

// drawSigns draws what floats about the posed creature's head.
func (s *Renderer) drawSigns(a *actor, b *bearing, scale, away float64) {
	const sleepSight, glintTicks = 20, 16 // metres, and how long before a strike
	head := s.point(b.feet, scale, s.skeleton.head, s.skeleton.bones[s.skeleton.head].pivot)
	if left := float64(a.ActionLength-a.ActionTicks) - s.blend; a.Action == creatures.WindUp && left < glintTicks {
		glint := ease.Arc(left / glintTicks)
		s.particles[draw.Glare] = append(s.particles[draw.Glare], draw.Particle{
			Form: draw.Glare, Position: head, Radius: float32(glint * (0.7 + 0.2*a.height())), Color: bright(0xffd8b0, 7), Additive: true, Turn: float32(left / 20), Forward: float32(a.rig.Size[0]),
		})
	}
	if s.HideSigns || !a.Alive() {
		return
	}
	facing, unit := s.frame.Camera.Rotation(), 0.018+0.0013*away // a sign's voxel, which shrinks less than the world does
	over := b.feet.Add(mgl64.Vec3{0, 1.12*a.height() + 0.15, 0})
	if shown := s.drawBar(a, b, over, facing, unit); shown {
		over[1] += 5 * unit
	}
	if pop := b.of[sign]; pop > 0.02 {
		model, tint := props().suspicious, bright(0xffd840, 1.3)
		if a.Alarm >= 1 || a.startled > 0 {
			model, tint = props().alarmed, bright(0xff4830, 1.3)
		}
		s.put(model, over, facing, cubic(unit*ease.Overshoot(pop)), tint)
	}
	right, _, _ := s.frame.Camera.Basis()
	asleep := float64(b.weights[creatures.Sleep]) * ease.Smooth(sleepSight, sleepSight-4, away)
	dazed := float64(b.weights[creatures.Stunned])
	for i := range 3 {
		_, t := math.Modf(b.of[clock]*0.3 + float64(i)/3)
		if a.rig.Role != content.Boss {
			at := head.Add(right.Mul(0.25*t + 0.05*math.Sin(9*t))).Add(mgl64.Vec3{0, 0.25 + 0.7*t, 0})
			s.put(props().asleep, at, facing, cubic(asleep*unit*(0.4+0.6*t)*ease.Smooth(0, 0.15, t)*ease.Smooth(1, 0.8, t)), bright(0xd0e0ff, 0.9))
		}
		sin, cos := math.Sincos(2 * math.Pi * (b.of[clock] + float64(i)/3))
		orbit := mgl64.Vec3{0.65 * cos, 0.85 + 0.1*sin, 0.65 * sin}.Mul(0.5 + 0.16*a.height())
		s.put(draw.Cube, head.Add(orbit), mgl32.QuatRotate(float32(12*math.Pi*t), mgl32.Vec3{0.6, 0, 0.8}), cubic(dazed*3*unit), bright(0xffe060, 2))
	}
}

// drawBar draws the health of one that was hurt a moment ago, and reports whether it did. A boss's is left to the heads-up display.
func (s *Renderer) drawBar(a *actor, b *bearing, at mgl64.Vec3, facing mgl32.Quat, unit float64) bool {
	const seconds = 4
	share := a.Health / a.FullHealth()
	shown := ease.Smooth(seconds, seconds-0.25, (float64(a.TicksSinceHurt)+s.blend)/games.TickRate)
	if share >= 1 || shown == 0 || a.rig.Role == content.Boss {
		return false
	}
	wide := unit * (16 + 8*a.height())
	for layer, part := range [...]struct {
		share, rim float64
		color      draw.Color
	}{
		{1, unit, draw.Hex(0x141018)},
		{max(b.of[health], share), 0, draw.Hex(0xfff0c8)},
		{share, 0, draw.Hex(0xff3828).Mix(draw.Hex(0x70e048), float32(ease.Smooth(0.25, 0.8, share)))},
	} {
		middle := facing.Rotate(draw.Vec32(mgl64.Vec3{wide * (part.share - 1) / 2, 0, 0.3 * unit * float64(layer)}))
		s.put(draw.Cube, at.Add(draw.Vec64(middle)), facing, draw.Vec32(mgl64.Vec3{wide*part.share + part.rim, (1.8*unit + part.rim) * shown, 0.001}), part.color)
	}
	return true
}

// shotLooks is how each kind of missile is drawn.
var shotLooks = [...]struct {
	voxel, width float64 // metres, the second of its trail
	glow         float32
	trail        draw.Color
}{
	content.Arrow:    {0.016, 0.02, 0, bright(0xffffff, 0.5)},
	content.Shard:    {0.05, 0.14, 1.2, violet},
	content.Fireball: {0.06, 0.26, 1.4, bright(0xff6018, 1.1)},
}

func (s *Renderer) drawMissile(m *creatures.Missile, exposureAt func(mgl64.Vec3) draw.Exposure) {
	const trailSeconds = 0.09
	look := &shotLooks[m.Kind]
	at := m.At.Sub(m.Velocity.Mul((1 - s.blend) * dt))
	way, light := draw.Vec32(m.Velocity), exposureAt(at)
	turn := mgl32.QuatRotate(float32(math.Atan2(m.Velocity[0], m.Velocity[2])), yAxis).
		Mul(mgl32.QuatRotate(float32(math.Atan2(-m.Velocity[1], math.Hypot(m.Velocity[0], m.Velocity[2]))), xAxis)).
		Mul(mgl32.QuatRotate(float32(math.Mod(s.frame.Time*12, 2*math.Pi)), zAxis))
	s.batches.add(props().shots[m.Kind], &draw.Instance{
		Transform: draw.Transform{Position: at, Rotation: turn, Scale: cubic(look.voxel)}, Tint: draw.White, Glow: look.glow, Exposure: light,
	})
	s.particles[draw.Streak] = append(s.particles[draw.Streak], draw.Particle{
		Form: draw.Streak, Position: at, Tail: way.Mul(-trailSeconds), Radius: float32(look.width), Color: look.trail, Soft: 1, Additive: true,
	})
	if look.glow > 0 {
		s.drawStream(&burst{spray: halo, at: at, size: 2.5 * look.width, tint: look.trail.Scale(6)}, light)
	}
	if m.Kind == content.Fireball {
		s.drawStream(&burst{spray: flames, at: at.Sub(m.Velocity.Mul(0.012)), size: 0.24, tint: draw.White}, light)
	}
}
