package creatureview

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/render/draw"
)

const (
	forms       = draw.Streak + 1
	mostBursts  = 96
	effectSight = 48 // metres
)

// spray is a kind of effect. Where each of its particles is follows from the time, so none is stored.
// Lengths are shares of the size that it is given.
type spray struct {
	form           draw.Form
	count          int
	life           float64 // seconds
	start, reach   float64 // how far out its particles begin and end
	rise           float64
	radius, growth float64 // and how many times larger they end
	from, to       draw.Color
	soft           float32
	level          bool // it spreads along the ground
	dull           bool // it gives no light
	thick          bool // it gives light, but hides what is behind it
}

func bright(rgb uint32, strength float32) draw.Color { return draw.Hex(rgb).Scale(strength) }

var (
	halo   = &spray{count: 1, radius: 1, growth: 1, from: bright(0xffffff, 0.035), to: bright(0xffffff, 0.035), soft: 1}
	embers = &spray{count: 6, life: 1.3, start: 0.3, reach: 0.8, rise: 2, radius: 0.035, growth: 0.4, from: bright(0xffb040, 4), to: bright(0xff4010, 2)}
	flames = &spray{form: draw.Puff, count: 8, life: 0.55, start: 0.45, reach: 0.3, rise: 2, radius: 0.7, growth: 0.45, from: bright(0xff9828, 2.2), to: bright(0xe02808, 1), soft: 0.4, thick: true}
	smoke  = &spray{form: draw.Puff, count: 5, life: 2.2, reach: 0.7, rise: 4, radius: 0.5, growth: 3, from: bright(0x383438, 1).Fade(0.6), to: bright(0x707078, 1).Fade(0.25), soft: 0.5, dull: true}
	motes  = &spray{count: 7, life: 2.6, start: 0.6, reach: 1.2, rise: -0.9, radius: 0.06, growth: 0.6, from: bright(0xffffff, 2), to: bright(0xffffff, 1), soft: 1}

	fumeSprays = map[string]*spray{"halo": halo, "embers": embers, "flames": flames, "smoke": smoke, "motes": motes}

	sparks = &spray{form: draw.Streak, count: 12, life: 0.3, start: 0.1, reach: 1, rise: -0.2, radius: 0.035, growth: 0.4, from: bright(0xffffff, 4), to: bright(0xffffff, 1.5), soft: 1}
	glare  = &spray{form: draw.Glare, count: 1, life: 0.22, radius: 1.6, growth: 1.5, from: bright(0xffffff, 7), to: bright(0xffffff, 2)}
	shock  = &spray{form: draw.Bubble, count: 1, life: 0.26, radius: 0.2, growth: 5, from: bright(0xffffff, 2), to: bright(0xffffff, 0.6), soft: 0.25}
	chips  = &spray{count: 12, life: 0.55, start: 0.15, reach: 1, rise: -0.7, radius: 0.04, growth: 0.6, from: draw.White, to: draw.White, dull: true}
	cloud  = &spray{form: draw.Puff, count: 12, life: 0.8, start: 0.3, reach: 0.9, rise: 0.5, radius: 0.4, growth: 1.6, from: draw.White.Fade(0.9), to: draw.White.Fade(0.5), soft: 0.3, dull: true}
	dust   = &spray{form: draw.Puff, count: 22, life: 0.8, start: 0.25, reach: 1, rise: 0.12, radius: 0.13, growth: 2, from: bright(0xc8b8a0, 1).Fade(0.8), to: bright(0xc8b8a0, 1).Fade(0.35), soft: 0.5, level: true, dull: true}
	scuff  = &spray{form: draw.Puff, count: 2, life: 0.6, start: 0.2, reach: 0.6, rise: 0.4, radius: 0.3, growth: 2.2, from: dust.from, to: dust.to, soft: 0.6, level: true, dull: true}
	spores = &spray{form: draw.Puff, count: 26, life: 1.3, start: 0.1, reach: 0.92, rise: 0.16, radius: 0.1, growth: 2.6, from: bright(0xa0f040, 0.8).Fade(0.85), to: bright(0x8050c0, 0.4).Fade(0.6), soft: 0.5, level: true, thick: true}
	specks = &spray{count: 30, life: 1.6, start: 0.1, reach: 0.9, rise: 0.2, radius: 0.022, growth: 0.6, from: bright(0xffffff, 3), to: bright(0xffffff, 1), soft: 1}
	blaze  = &spray{form: draw.Puff, count: 12, life: 0.5, start: 0.1, reach: 0.8, rise: 0.6, radius: 0.35, growth: 1.5, from: bright(0xff9020, 2.4), to: bright(0xd02808, 0.8), soft: 0.4, thick: true}
)

// burst is a spray at a place.
type burst struct {
	*spray
	at        mgl64.Vec3
	size, age float64 // metres and seconds
	tint      draw.Color
	luck      uint64
}

func (s *Renderer) start(of *spray, at mgl64.Vec3, size float64, tint draw.Color) {
	s.begun++
	if len(s.bursts) < mostBursts {
		s.bursts = append(s.bursts, burst{of, at, size, 0, tint, s.begun})
	}
}

var amber, steel, violet = draw.Hex(0xffb838), draw.Hex(0x90b0d8), draw.Hex(0xb088ff)

// splash starts the bursts of an event.
func (s *Renderer) splash(e *creatures.Event) {
	switch e.Kind {
	case creatures.Wounded:
		s.wound(e)
	case creatures.Struck:
		s.strike(e)
	case creatures.Crashed:
		s.start(cloud, e.At, 0.7*e.Species.Size[0], dust.from)
		s.start(sparks, e.At, 1.4*e.Species.Size[0], amber)
	case creatures.Roared:
		s.start(shock, e.At, 2*e.Species.Size[1], amber)
		s.start(specks, e.At, e.Species.Size[1], amber)
		s.start(chips, e.At, e.Species.Size[1], amber.Scale(0.5))
	case creatures.Vanished:
		size := e.Species.Size
		low := e.At.Sub(mgl64.Vec3{0, size[1] / 4, 0})
		s.start(cloud, low, (size[0]+size[1])*0.4, draw.White.Scale(0.85))
		s.start(chips, low, size[0]+size[1]/2, rigs()[e.Species.Index].skin().color)
	case creatures.BlockHit:
		s.start(chips, e.At, 0.9, dust.from)
	case creatures.BlockBroken:
		s.start(cloud, e.At, 0.7, dust.from)
	case creatures.MissileLanded:
		switch e.Missile {
		case content.Fireball:
			s.start(blaze, e.At, 0.9, draw.White)
		case content.Shard:
			s.start(sparks, e.At, 0.8, violet)
		default:
			s.start(chips, e.At, 0.4, dust.from)
		}
	}
}

// smoulders reports whether a wound came of burning, and not of a blow.
func smoulders(e *creatures.Event) bool {
	return e.Blow.DamageKind == content.Fire && e.Blow.Push == mgl64.Vec3{}
}

func attackOf(e *creatures.Event) *content.Attack { return &e.Species.Attacks[e.Attack] }

// wound shows how well a blow suited what it hit: a golden blast, a white spark, or a dull glance.
func (s *Renderer) wound(e *creatures.Event) {
	at := e.At
	if way := e.Blow.From.Sub(at); e.Blow.From != (mgl64.Vec3{}) && !e.Blow.Ranged {
		way[1] = 0
		at = at.Add(way.Mul(e.Species.Size[0] * 0.55 / max(way.Len(), 0.1)))
		at[1] = min(at[1], e.Blow.From[1]+1.5)
	}
	coat := rigs()[e.Species.Index].skin().color
	switch {
	case smoulders(e):
	case e.Effectiveness == creatures.Weak:
		s.start(glare, at, 0.6, amber)
		s.start(shock, at, 0.75, amber)
		s.start(sparks, at, 1.3, amber)
		s.start(chips, at, 1.1, coat)
	case e.Effectiveness == creatures.Resisted:
		s.start(sparks, at, 0.4, steel.Scale(0.5))
		s.start(cloud, at, 0.2, steel)
	default:
		s.start(glare, at, 0.3, draw.White)
		s.start(sparks, at, 0.7, draw.White)
		s.start(chips, at, 0.7, coat)
	}
}

// strike shows the reach of an attack on an area.
func (s *Renderer) strike(e *creatures.Event) {
	attack, at := attackOf(e), e.At.Add(mgl64.Vec3{0, 0.3, 0})
	switch {
	case attack.Form != content.Burst:
	case attack.Ahead == 0: // it comes out of the creature
		s.start(spores, at, attack.Radius, draw.White)
		s.start(specks, at, attack.Radius, spores.from)
	default:
		s.start(dust, at, attack.Radius, draw.White)
		s.start(chips, at, attack.Radius*0.8, dust.from.Scale(0.4))
		s.start(sparks, at, attack.Radius*0.7, amber)
	}
}

// stir keeps up the dust of a charge, and the blasts in which a boss dies.
func (s *Renderer) stir(a *actor) {
	if !a.Alive() && a.rig.Role == content.Boss && a.ActionTicks%9 == 0 {
		d := dice.New(int64(a.ID), int64(a.ActionTicks), 0)
		at := a.Feet.Add(mgl64.Vec3{0, 0.6 * a.rig.Size[0], 0}).Add(d.Direction().Mul(0.6 * a.rig.Size[0]))
		s.start(blaze, at, 0.5*a.rig.Size[0], draw.White)
		s.start(sparks, at, a.rig.Size[0], amber)
	}
	if (a.Action == creatures.WindUp && a.ActionTicks%20 == 10 || a.Action == creatures.Strike && a.ActionTicks%4 == 0) && a.Grounded && a.PausedTicks == 0 && a.rig.Attacks[a.Attack].Form == content.Rush {
		s.start(scuff, a.Feet.Add(mgl64.Vec3{0, 0.15, 0}), a.rig.Size[0], draw.White)
	}
}

func (s *Renderer) drawBurst(b *burst, light draw.Exposure) {
	for i := range b.count {
		s.drawParticle(b, i, 0, ease.Clamp((b.age+s.blend*dt)/b.life), 1, light)
	}
}

// drawStream draws a spray that goes on and on.
func (s *Renderer) drawStream(b *burst, light draw.Exposure) {
	if b.life == 0 {
		s.drawParticle(b, 0, 0, 0, 1, light)
		return
	}
	for i := range b.count {
		round, age := math.Modf(s.frame.Time/b.life + float64(i)/float64(b.count) + chance(b.luck, 0, 0))
		s.drawParticle(b, i, int64(round), age, ease.Smooth(0, 0.15, age), light)
	}
}

// drawParticle draws one of a burst, some share of the way through its life.
func (s *Renderer) drawParticle(b *burst, i int, round int64, age, shown float64, light draw.Exposure) {
	d := dice.New(int64(b.luck), int64(i), round)
	way, luck := d.Direction().Mul(d.Between(0.55, 1)), d.Roll()
	if b.level {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + luck) / float64(b.count))
		way = mgl64.Vec3{sin, 0.05 * way[1], cos}.Mul(0.85 + 0.15*way[0])
	}
	p := draw.Particle{
		Form: b.form, Position: b.at.Add(way.Mul(b.size * ease.Mix(b.start, b.reach, ease.Out(age)))),
		Radius: float32(b.size * b.radius * ease.Mix(1, b.growth, ease.Out(age))), Soft: b.soft, Additive: !b.dull && !b.thick, Luck: float32(luck),
		Color: b.from.Mix(b.to, float32(age)).Times(b.tint).Fade(float32(shown * ease.Smooth(1, 0.45, age))),
	}
	p.Position[1] += b.size * b.rise * age * (0.4 + 0.6*age)
	switch {
	case b.form == draw.Streak:
		p.Tail = draw.Vec32(way.Mul(-0.45 * b.size * (1.05 - age) * ease.Smooth(-0.1, 0.2, age)))
	case b.count == 1:
		p.Forward = float32(min(b.size, 0.6))
	default:
		p.Turn = float32(6 * luck)
		p.Radius = p.Radius * float32(0.7+0.6*luck)
		p.Forward = min(p.Radius, 0.4)
	}
	if b.dull {
		p.Color = p.Color.Scale(0.07 + (1-light.Shade)*min(2.5*s.frame.Light.Above.G, 1) + 0.3*light.Lamps[0])
	}
	s.particles[p.Form] = append(s.particles[p.Form], p)
}

// drawFumes draws what the posed creature gives off, and its flames if it burns.
func (s *Renderer) drawFumes(a *actor, feet mgl64.Vec3, scale float64, light draw.Exposure) {
	sk := &s.skeleton
	dark := 1 - 0.7*(1-light.Shade)*min(2.5*s.frame.Light.Above.G, 1)
	for i := range a.rig.fumes {
		f := &a.rig.fumes[i]
		p := &sk.places[f.bone]
		if p.hidden() {
			continue
		}
		b := burst{spray: f.spray, at: s.point(feet, scale, f.bone, f.At), size: f.Size * a.Scale(), tint: draw.White, luck: a.ID + uint64(i)}
		if f.Color != 0 {
			b.tint = draw.Hex(f.Color)
		}
		b.tint = b.tint.Fade(min(p.glow, 1))
		if f.spray == halo {
			b.tint = b.tint.Scale(dark * max(p.glow, 1))
		}
		s.drawStream(&b, light)
	}
	if a.BurningTicks > 0 {
		b := burst{spray: flames, size: (0.45*a.rig.Size[0] + 0.14*a.rig.Size[1]) * a.Scale(), tint: draw.White.Fade(ease.Clamp(float32(a.BurningTicks) / 20))}
		for _, at := range [...]int{body, sk.head} {
			lo, hi := sk.bones[at].figure.Bounds()
			b.at, b.luck = s.point(feet, scale, at, corner(lo).Add(corner(hi)).Mul(0.5)), a.ID+uint64(at)
			s.drawStream(&b, light)
			b.size *= 0.6
		}
		b.spray = embers
		b.size = 3 * b.size
		s.drawStream(&b, light)
	}
}
