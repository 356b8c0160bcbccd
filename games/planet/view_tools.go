package planet

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

var (
	frostColor = rgba(0.55, 0.82, 1, 1)
	ionColor   = rgba(0.15, 0.45, 1, 1)
	moonColor  = rgba(0.75, 0.8, 1, 1)
)

var (
	// mist is cold fog and spray, which the sun lights.
	mist = &particleStyle{form: draw.Puff, growth: 2.6, drag: 1.5, softness: 0.85, ramp: []draw.Color{
		rgba(1.3, 1.3, 1.3, 0), rgba(1.2, 1.2, 1.2, 0.8), rgba(1, 1, 1, 0.5), rgba(1, 1, 1, 0.22), rgba(1, 1, 1, 0),
	}}
	// vapour is the thin, glowing gas of a comet's tail.
	vapour = &particleStyle{form: draw.Puff, growth: 3.2, drag: 0.25, softness: 1, additive: true, ramp: []draw.Color{
		rgba(1.6, 1.6, 1.6, 0.6), rgba(1, 1, 1, 0.7), rgba(0.8, 0.85, 1, 0.35), rgba(0.6, 0.7, 1, 0.12), rgba(0.5, 0.6, 1, 0),
	}}
	glint = &particleStyle{form: draw.Glare, growth: 0.7, drag: 1.2, additive: true, ramp: []draw.Color{
		rgba(4, 4, 4, 0), rgba(14, 14, 14, 1), rgba(3, 3, 3, 1), rgba(8, 8, 8, 1), rgba(1, 1, 1, 0),
	}}
	droplet = &particleStyle{form: draw.Streak, growth: 0.6, drag: 1.7, softness: 1, additive: true, ramp: []draw.Color{
		rgba(3, 3, 3, 1), rgba(1.6, 1.8, 2, 1), rgba(0.6, 0.9, 1.3, 0.7), rgba(0.3, 0.5, 1, 0),
	}}
)

// drawFreezingRay draws a pale cone that widens to the ground, with two threads that wind round it.
func (p *weaponPainter) drawFreezingRay(b *sim.Beam) {
	const segments, turns, longestDrawn = 40, 4, 1500
	scale := p.beamScale(b) / p.flicker
	way := b.Tip.Sub(b.Muzzle)
	along := way.Normalize()
	way = along.Mul(min(way.Len(), longestDrawn))
	across := along.Cross(mgl64.Vec3{0.36, 0.48, 0.8}).Normalize()
	p.addBeamLine(b.Muzzle, b.Tip, 3*scale, frostColor.Mix(draw.White, 0.5).Scale(2.4))
	p.addBeamLine(b.Muzzle, b.Tip, 13*scale, ionColor.Scale(0.3))
	for thread := range 2 {
		previous := b.Muzzle
		for i := 1; i <= segments; i++ {
			share := float64(i) / segments
			angle := 2*math.Pi*(turns*share+float64(thread)/2) - 9*p.frame.Time
			radius := float64(scale) * (4 + 0.3*b.Width*share*share)
			point := b.Muzzle.Add(way.Mul(share)).Add(mgl64.QuatRotate(angle, along).Rotate(across).Mul(radius))
			p.addBeamLine(previous, point, 1.3, frostColor.Scale(0.9))
			previous = point
		}
	}
	if b.Touching {
		p.addBeamGlare(b.Tip, float32(0.9*b.Width)*scale, frostColor.Scale(3))
		p.addLight(draw.Flash{Position: b.Tip.Sub(along.Mul(40)), Color: frostColor.Scale(0.9), Reach: float32(0.6 * b.Width)})
	}
}

// frost rolls fog and ice crystals out from where the freezing ray lands.
func (fx *effects) frost(beam *sim.Beam) {
	d := &fx.dice
	up := beam.Tip.Sub(fx.space.Barycentre).Normalize()
	radius := beam.Width / 2
	for range fx.rollCount(1.1) {
		outward := fx.rollTangent(up)
		at := beam.Tip.Add(outward.Mul(0.6 * radius)).Add(up.Mul(5))
		fx.emit(mist, emission{
			at:       at,
			velocity: outward.Sub(up.Mul(0.15)).Mul(radius * d.Between(0.8, 1.6)),
			size:     radius * d.Between(0.12, 0.24),
			life:     d.Between(0.8, 1.5),
			tint:     fx.sprayColorAt(at).Fade(0.4),
		})
	}
	for range fx.rollCount(1.2) {
		at := beam.Tip.Add(fx.rollTangent(up).Mul(radius * math.Sqrt(d.Roll()))).Add(up.Mul(6))
		rising := up.Mul(d.Between(5, 50))
		fx.emit(glint, emission{at: at, velocity: rising, size: d.Between(5, 12), life: d.Between(0.4, 1), tint: frostColor})
	}
}

// sprayColorAt darkens fog and spray in the planet's shadow.
func (fx *effects) sprayColorAt(at mgl64.Vec3) draw.Color {
	shadow := shadowOf(fx.space)
	return frostColor.Mix(draw.White, 0.5).Scale(0.2 + 0.9*shadow.sunlightAt(&at))
}

// cometTail sheds a broad tail of dust along the comet's way, and a thin one of ions that the sun blows straight out.
func (fx *effects) cometTail(m *sim.Missile) {
	d := &fx.dice
	for range fx.rollCount(3) {
		at := m.Position.Sub(m.Velocity.Mul(d.Roll() * games.TickSeconds)).Add(d.Direction().Mul(0.6 * m.Radius))
		fx.emit(vapour, emission{
			at:       at,
			velocity: m.Velocity.Mul(0.1).Sub(toSun.Mul(25)).Add(d.Direction().Mul(14)),
			size:     m.Radius * d.Between(0.6, 1),
			life:     d.Between(0.9, 2),
			tint:     frostColor.Fade(0.13),
		})
	}
	for range fx.rollCount(2) {
		at := m.Position.Add(d.Direction().Mul(m.Radius))
		velocity := m.Velocity.Mul(-0.5).Sub(toSun.Mul(d.Between(80, 140)))
		fx.emit(wisp, emission{at: at, velocity: velocity, size: d.Between(0.7, 1.6), life: d.Between(0.4, 0.9), tint: ionColor.Fade(0.35)})
	}
	for range fx.rollCount(0.6) {
		at := m.Position.Add(d.Direction().Mul(1.3 * m.Radius))
		drift := d.Direction().Mul(25)
		fx.emit(glint, emission{at: at, velocity: drift, size: d.Between(5, 10), life: d.Between(0.6, 1.4), tint: frostColor})
	}
}

// cometSplash is a crown of spray, and a cloud of steam that rolls out from it.
func (fx *effects) cometSplash(e *sim.Event) {
	d := &fx.dice
	radius := 1.6 * e.Size
	spray := fx.sprayColorAt(e.At.Add(e.Normal.Mul(radius)))
	fx.jolt(0.6, 0.3)
	fx.addLight(e.At.Add(e.Normal.Mul(radius)), frostColor.Scale(5), 1.3*radius, 1.4)
	fx.emit(flash, emission{at: e.At, size: 4 * radius, life: 0.5, tint: frostColor.Fade(0.6)})
	for range fx.rollCount(260) {
		direction := e.Normal.Mul(d.Between(0.8, 1.5)).Add(fx.rollTangent(e.Normal)).Normalize()
		fx.emit(droplet, emission{
			at:       e.At.Add(direction.Mul(0.3 * radius)),
			velocity: direction.Mul(radius * d.Between(2, 6.5)),
			size:     d.Between(0.7, 1.8),
			life:     d.Between(0.7, 1.6),
			tint:     frostColor,
		})
	}
	for range fx.rollCount(60) {
		direction := e.Normal.Add(d.Direction().Mul(0.55))
		velocity := direction.Mul(radius * d.Between(0.6, 3.6))
		size := radius * d.Between(0.12, 0.24)
		fx.emit(mist, emission{at: e.At, velocity: velocity, size: size, life: d.Between(1.6, 3.2), tint: spray.Fade(0.6)})
	}
	fx.emitRing(mist, e, ring{count: 56, radius: 0.6 * radius, speed: 2.2 * radius, size: 0.17 * radius, life: 2.6, tint: spray.Fade(0.5)})
}

// moonArrival draws streaks in to where a thrown moon appears, and sends a shell out from it.
func (fx *effects) moonArrival(e *sim.Event) {
	d := &fx.dice
	fx.jolt(0.25, 0)
	fx.emit(ember, emission{at: e.At, size: 3.2 * e.Size, life: 0.55, tint: moonColor.Scale(1.5)})
	fx.emit(bubble, emission{at: e.At, size: 0.16 * e.Size, life: 0.8, tint: moonColor.Scale(0.7)})
	for range fx.rollCount(70) {
		direction := d.Direction()
		life := d.Between(0.3, 0.6)
		distance := e.Size * d.Between(0.8, 2)
		from := e.At.Add(direction.Mul(e.Size + distance))
		fx.emit(wisp, emission{at: from, velocity: direction.Mul(-distance / life), size: 1.4, life: life, tint: moonColor.Fade(0.6)})
	}
}
