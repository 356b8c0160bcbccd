package planet

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/assets"
	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/noise"
)

var (
	laserColor  = rgba(0.08, 0.75, 1, 1)
	plasmaColor = rgba(1, 0.3, 0.04, 1)
	liftColor   = rgba(0.12, 1, 0.5, 1)
)

// rockRadius is in the voxels of the asteroid's model.
const rockRadius = 9

var missileModel = sync.OnceValue(func() *draw.Model {
	set := assets.LoadFigures(name)
	return set.Figure("missile").Model(set.Colors(nil))
})

var rockModel = sync.OnceValue(func() *draw.Model {
	const side = 2*rockRadius + 6
	rock, lumps := new(assets.Figure), noise.New(7)
	for i := range side * side * side {
		x := i%side - side/2
		y := i/side%side - side/2
		z := i/side/side - side/2
		p := mgl64.Vec3{float64(x) + 0.5, float64(y) + 0.5, float64(z) + 0.5}.Mul(1.0 / rockRadius)
		if rough := lumps.Eval3(2*p[0], 2*p[1], 2*p[2]); p.Len() < 1+0.17*lumps.Eval3(0.8*p[0], 0.8*p[1], 0.8*p[2])+0.07*rough {
			rock.Boxes = append(rock.Boxes, assets.Box{Lo: [3]int{x, y, z}, Hi: [3]int{x + 1, y + 1, z + 1}, Material: world.Material(2.5 + 1.4*rough)})
		}
	}
	return rock.Model([]draw.Color{{}, draw.Hex(0x4b443f), draw.Hex(0x6b6058), draw.Hex(0x8a7d70)})
})

// attend keeps up the effects of the weapons that are at work.
func (v *view) attend() {
	s, d := v.space, &v.dice
	for i := range s.Missiles {
		v.trail(&s.Missiles[i])
	}
	if b := &s.Beam; b.On() && b.Weapon == sim.Laser && b.Touching {
		back := b.Muzzle.Sub(b.Entry).Normalize()
		v.jolt(0.12, 0)
		v.sparks(&sim.Event{At: b.Entry, Out: back}, 4, 330, 0.55, flameColor)
		v.sparks(&sim.Event{At: b.Entry, Out: back}, 1.5, 420, 0.3, laserColor)
		for range v.many(0.5) {
			v.emit(fireball, b.Entry, back.Add(d.Direction()).Mul(60), 0.3*b.Width, d.Between(0.5, 1.1), draw.White.Fade(0.7))
		}
	} else if b.On() && b.Weapon == sim.GravityBeam {
		for range v.many(3) {
			from := b.Tip.Add(d.Direction().Mul(b.Width))
			life := d.Between(0.5, 0.9)
			v.emit(wisp, from, b.Focus.Sub(from).Mul(1/life), 1, life, liftColor.Fade(0.5))
		}
	}
	if h := &s.Hole; h.Open() {
		v.jolt(0.16, 0)
	}
	if f := &s.Flare; f.On() {
		v.torrent(f)
	}
}

func (v *view) trail(m *sim.Missile) {
	d := &v.dice
	for range v.many(5) {
		at := m.Position.Sub(m.Velocity.Mul(d.Roll() * games.Tick)).Sub(m.Velocity.Normalize().Mul(1.2 * m.Radius))
		switch m.Weapon {
		case sim.Nuke:
			v.emit(fireball, at, d.Direction().Mul(7), 2.2, d.Between(0.35, 0.9), draw.White.Fade(0.6))
		case sim.Asteroid:
			at = at.Add(d.Direction().Mul(0.5 * m.Radius))
			v.emit(fireball, at, m.Velocity.Mul(0.12).Add(d.Direction().Mul(12)), m.Radius*d.Between(0.25, 0.5), d.Between(0.4, 1.2), draw.White.Scale(0.5).Fade(0.6))
		default:
			v.emit(plasma, at, d.Direction().Mul(16), 4, d.Between(0.3, 0.7), pinkColor.Fade(0.6))
		}
	}
}

// torrent pours plasma at the planet, and splashes it off.
func (v *view) torrent(f *sim.Flare) {
	const speed = 1150
	d := &v.dice
	coming := f.Force(float64(f.Age + sim.FlareArrives))
	force := f.Force(float64(f.Age))
	v.jolt(0.3*force, 0)
	for range v.many(9 * coming) {
		aside := v.around(f.Direction).Mul(0.85 * f.Radius * math.Pow(d.Roll(), 0.7))
		from := f.Target.Add(aside.Mul(0.8)).Sub(f.Direction.Mul(speed * sim.FlareArrives * games.Tick))
		way := f.Target.Add(aside).Sub(from).Normalize()
		life := (v.space.Ray(from, way, 1.5*speed).Distance + 60) / speed
		v.emit(wisp, from, way.Mul(speed), d.Between(1, 3), life, plasmaColor.Fade(0.4))
		if d.Roll() < 0.7 {
			v.emit(stream, from, way.Mul(speed), d.Between(50, 95), life, plasmaColor.Fade(0.4))
		}
	}
	for range v.many(4 * force) {
		aside := v.around(f.Direction)
		hit := v.space.Ray(f.Target.Add(aside.Mul(f.Radius*math.Sqrt(d.Roll()))).Sub(f.Direction.Mul(speed/2)), f.Direction, speed)
		if hit.Piece != nil {
			out := hit.At.Sub(hit.Piece.Position).Normalize()
			slide := f.Direction.Sub(out.Mul(f.Direction.Dot(out))).Add(out.Mul(0.12))
			v.emit(plasma, hit.At, slide.Mul(d.Between(220, 420)), d.Between(12, 26), d.Between(0.6, 1.2), plasmaColor.Fade(0.6))
		}
	}
}

func (v *view) drawWeapons(f *draw.Frame, blend float64) {
	s := v.space
	// Lamps flicker, unless the player has asked for no flashing.
	flicker := 1 + 0.13*float32(math.Sin(67*f.Time)*math.Sin(23*f.Time))*ease.If[float32](!v.settings.Interface.ReduceFlashing)
	for i := range s.Missiles {
		v.drawMissile(f, &s.Missiles[i], blend, flicker)
	}
	for i := range s.Blasts {
		b := &s.Blasts[i]
		front, force := b.Front(float64(b.Age) - 1 + blend)
		tint := [...]draw.Color{sim.Nuke: rgba(1, 0.72, 0.45, 1), sim.Asteroid: rgba(1, 0.6, 0.35, 1), sim.Antimatter: rgba(0.8, 0.4, 1, 1)}[b.Weapon]
		force = min(force, 1.3)
		if force > 0 && front > 0 {
			f.Flashes = append(f.Flashes, draw.Flash{Position: b.Position, Color: tint.Scale(float32(5 * force)), Radius: float32(front), Reach: float32(0.2 * b.Radius)})
		}
		if force > 0.04 && (!v.sparing || front < 200) {
			v.add(draw.Particle{Form: draw.Bubble, Position: b.Position, Radius: float32(front), Color: tint.Mix(rgba(0.6, 0.75, 1, 1), 0.4).Scale(float32(1.1 * (force - 0.04))), Soft: 0.35, Additive: true})
		}
	}
	if s.Beam.On() {
		v.drawBeam(f, &s.Beam, flicker)
	}
	if h := &s.Hole; h.Open() {
		age := float64(h.Age) - 1 + blend
		f.Hole = draw.Hole{Position: h.Position, Axis: draw.Vec32(h.Axis), Radius: float32(h.HorizonAt(age)), Disc: float32(ease.Smooth(10, 90, age))}
		f.Flashes = append(f.Flashes, draw.Flash{Position: h.Position, Color: rgba(3.4, 1.5, 4.6, 1).Scale(f.Hole.Disc * flicker), Reach: 3.6*f.Hole.Radius + 1})
	}
	if l := &s.Flare; l.On() {
		force := float32(l.Force(float64(l.Age)+blend+20)) * flicker
		f.Flashes = append(f.Flashes, draw.Flash{Position: l.Target.Sub(l.Direction.Mul(260)), Color: plasmaColor.Scale(2.5 * force), Reach: 330})
	}
}

func (v *view) drawMissile(f *draw.Frame, m *sim.Missile, blend float64, flicker float32) {
	at := m.Position.Sub(m.Velocity.Mul((1 - blend) * games.Tick))
	way := m.Velocity.Normalize()
	grown := float32(ease.Out((float64(m.Age) + blend) / 10))
	solid := func(model *draw.Model, turn mgl32.Quat, size float32) {
		f.Instances = append(f.Instances, draw.Instance{Model: model, Tint: draw.White, Transform: draw.Transform{Position: at, Rotation: turn, Scale: mgl32.Vec3{size, size, size}.Mul(grown + 1e-3)}})
	}
	glare := func(at mgl64.Vec3, radius float64, color draw.Color, soft float32) {
		v.add(draw.Particle{Form: draw.Glare, Position: at, Radius: float32(radius) * flicker * grown, Color: color, Soft: soft, Additive: true})
	}
	switch m.Weapon {
	case sim.Nuke:
		solid(missileModel(), mgl32.QuatBetweenVectors(mgl32.Vec3{0, 0, 1}, draw.Vec32(way)), 1.3)
		glare(at.Sub(way.Mul(13)), 34, flameColor.Scale(22), 0.3)
	case sim.Asteroid:
		solid(rockModel(), mgl32.QuatRotate(float32(2.4*f.Time), mgl32.Vec3{0.6, 0.48, 0.64}), float32(m.Radius/rockRadius))
		glare(at.Add(way.Mul(m.Radius)), 4.5*m.Radius, flameColor.Scale(24), 1)
		f.Flashes = append(f.Flashes, draw.Flash{Position: at, Color: flameColor.Scale(5), Reach: float32(3 * m.Radius)})
	default:
		glare(at, 75, rgba(40, 16, 36, 1), 0)
		for ring := range 2 {
			t := float32(math.Mod(2.5*f.Time+0.5*float64(ring), 1))
			v.add(draw.Particle{Form: draw.Bubble, Position: at, Radius: float32(m.Radius) * (3.4 - 3*t), Color: pinkColor.Scale(3 * t), Soft: 0.5, Additive: true})
		}
		f.Flashes = append(f.Flashes, draw.Flash{Position: at, Color: pinkColor.Scale(7), Reach: 70})
	}
}

func (v *view) drawBeam(f *draw.Frame, b *sim.Beam, flicker float32) {
	grown := float32(ease.Overshoot(float64(b.Age)/9)) * flicker
	width := float32(b.Width)
	line := func(from, to mgl64.Vec3, radius float32, color draw.Color) {
		v.add(draw.Particle{Form: draw.Streak, Position: from, Tail: draw.Vec32(to.Sub(from)), Radius: radius * grown, Color: color, Additive: true})
	}
	glare := func(at mgl64.Vec3, radius float32, color draw.Color) {
		v.add(draw.Particle{Form: draw.Glare, Position: at, Radius: radius * grown, Color: color, Additive: true, Forward: 120})
	}
	if b.Weapon == sim.GravityBeam {
		line(b.Muzzle, b.Focus, 9, liftColor.Scale(0.55))
		line(b.Muzzle, b.Focus, 2, liftColor.Mix(draw.White, 0.3).Scale(3))
		line(b.Focus, b.Tip, width*1.3, liftColor.Scale(0.1))
		glare(b.Focus, 70, liftColor.Mix(draw.White, 0.08).Scale(6))
		for ring := range 4 {
			t := float32(math.Mod(0.8*f.Time+0.25*float64(ring), 1))
			at := b.Tip.Add(b.Focus.Sub(b.Tip).Mul(float64(t)))
			v.add(draw.Particle{Form: draw.Bubble, Position: at, Radius: width * (1.4 - 0.9*t) * grown, Color: liftColor.Scale(0.7 * ease.Arc(t)), Additive: true, Forward: 30})
		}
		f.Flashes = append(f.Flashes, draw.Flash{Position: b.Focus, Color: liftColor.Scale(2.2), Reach: 140})
		return
	}
	// The beam is drawn to where the line of sight enters the ground, and from there on along it.
	mouth := b.Entry
	for _, part := range [2][2]mgl64.Vec3{{b.Muzzle, mouth}, {mouth, b.Tip}} {
		if part[0].Sub(part[1]).Len() > 1 {
			line(part[0], part[1], 0.85*width, laserColor.Scale(0.5))
			line(part[0], part[1], 0.26*width, laserColor.Mix(draw.White, 0.22).Scale(7))
		}
	}
	if b.Touching {
		glare(mouth, 60+3*width, laserColor.Mix(draw.White, 0.35).Scale(20))
		f.Flashes = append(f.Flashes, draw.Flash{Position: mouth.Add(b.Muzzle.Sub(mouth).Normalize().Mul(25)), Color: laserColor.Scale(5 * flicker), Reach: 30 + width})
	}
}
