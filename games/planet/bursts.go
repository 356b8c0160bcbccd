package planet

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

var (
	still       mgl64.Vec3
	flameColor  = rgba(1, 0.52, 0.16, 1)
	violetColor = rgba(0.62, 0.3, 1, 1)
	pinkColor   = rgba(1, 0.25, 0.75, 1)
)

// react starts the effects of what has just happened.
func (v *view) react() {
	for i := range v.space.Events {
		switch e := &v.space.Events[i]; {
		case e.Happening == sim.Burst && e.Weapon == sim.Nuke:
			v.mushroom(e)
		case e.Happening == sim.Burst && e.Weapon == sim.Asteroid:
			v.impact(e, 1)
		case e.Happening == sim.Burst && e.Weapon == sim.Antimatter:
			v.annihilation(e)
		case e.Happening == sim.Burst:
			v.jolt(0.6, 0.4)
		case e.Happening == sim.Fired && e.Weapon == sim.BlackHole:
			v.implosion(e)
		case e.Happening == sim.Ended && e.Weapon == sim.BlackHole:
			v.evaporation(e)
		case e.Happening == sim.Crashed:
			v.impact(e, min(e.Size/90, 0.5))
		case e.Happening == sim.Cracked:
			v.emit(ember, e.At, still, 2.6*e.Size, 0.45, flameColor)
			for range v.many(2) {
				v.emit(fireball, e.At, e.Out.Add(v.dice.Direction().Mul(0.5)).Mul(45), 0.7*e.Size, v.dice.Between(0.7, 1.2), draw.White.Fade(0.8))
			}
		case e.Happening == sim.Pelted && v.many(1) > 0:
			v.emit(ember, e.At, still, 2.2*e.Size, 0.3, flameColor.Scale(0.6))
			v.emit(dust, e.At, e.Out.Mul(14), e.Size, 1.1, v.dustAt(e.At).Fade(0.6))
		case e.Happening == sim.Parted && e.Size > 60:
			v.jolt(0.8, 0.3)
			v.light(e.At, flameColor.Scale(9), e.Size, 1.5)
			v.ring(plasma, e, 90, 1.1*e.Size, 0.9*e.Size, 0.16*e.Size, 2.2, flameColor.Fade(0.4))
		}
	}
}

// dustAt returns the colour of dust that hangs at a place.
func (v *view) dustAt(at mgl64.Vec3) draw.Color {
	planet, girth := v.shadow()
	return v.looks.dust.Scale(0.12 + 1.15*v.sunlit(&at, &planet, 1.15*girth))
}

// around returns a direction that lies along the ground.
func (v *view) around(out mgl64.Vec3) mgl64.Vec3 {
	return out.Cross(v.dice.Direction().Add(mgl64.Vec3{1e-9, 2e-9, 3e-9})).Normalize()
}

// ring sends motes outwards in the plane of the ground, from some distance.
func (v *view) ring(s *style, e *sim.Event, count, from, speed, size, life float64, tint draw.Color) {
	n, first := v.many(count), v.around(e.Out)
	for i := range n {
		way := mgl64.QuatRotate(2*math.Pi*float64(i)/float64(n), e.Out).Rotate(first)
		v.emit(s, e.At.Add(way.Mul(from)), way.Mul(speed*v.dice.Between(0.96, 1.04)), size*v.dice.Between(0.7, 1.3), life*v.dice.Between(0.8, 1.1), tint)
	}
}

// sparks fly from the ground, as nearly straight up as upright says.
func (v *view) sparks(e *sim.Event, count, speed, upright float64, tint draw.Color) {
	for range v.many(count) {
		way := v.dice.Direction().Add(e.Out.Mul(upright)).Normalize()
		v.emit(spark, e.At.Add(way.Mul(0.2*e.Size)), way.Mul(speed*v.dice.Between(0.35, 1)), v.dice.Between(0.8, 2), v.dice.Between(0.6, 1.7), tint)
	}
}

// surge rolls dust out over the curve of the ground.
func (v *view) surge(e *sim.Event, count, life float64) {
	for range v.many(count) {
		way := v.around(e.Out)
		at := e.At.Add(way.Mul(0.75 * e.Size))
		speed := e.Size * v.dice.Between(1.1, 2)
		v.emit(dust, at, way.Sub(e.Out.Mul(e.Size/v.space.Radius())).Mul(speed), e.Size*v.dice.Between(0.14, 0.26), life*v.dice.Between(0.7, 1), v.dustAt(at).Fade(0.75))
	}
}

func (v *view) mushroom(e *sim.Event) {
	r, d := e.Size, &v.dice
	v.jolt(1, 1)
	v.light(e.At.Add(e.Out.Mul(0.9*r)), rgba(15, 8, 3, 1), 1.1*r, 2.2)
	v.emit(flash, e.At.Add(e.Out.Mul(0.2*r)), still, 6*r, 0.65, rgba(1, 0.92, 0.8, 1))
	v.surge(e, 70, 3.4)
	for range v.many(36) { // the stem
		v.emit(fireball, e.At.Add(v.around(e.Out).Mul(0.12*r)), e.Out.Mul(r*d.Between(0.3, 3)), r*d.Between(0.1, 0.17), d.Between(2, 3.4), draw.White)
	}
	for range v.many(140) { // and the cap
		way := d.Direction()
		spread := way.Sub(e.Out.Mul(0.55 * way.Dot(e.Out))).Mul(r * d.Between(1.1, 2))
		v.emit(fireball, e.At.Add(way.Mul(0.15*r)), e.Out.Mul(2.9*r).Add(spread), r*d.Between(0.14, 0.28), d.Between(1.8, 3.8), draw.White)
	}
	v.sparks(e, 150, 9*r, 0.9, flameColor)
}

func (v *view) impact(e *sim.Event, force float64) {
	r, d := e.Size, &v.dice
	v.jolt(1.1*force*force, 0.55*force*force)
	v.light(e.At.Add(e.Out.Mul(0.7*r)), rgba(10, 4.5, 1.5, 1).Scale(float32(force)), 1.2*r, 1.6)
	v.emit(flash, e.At, still, 6*r*math.Sqrt(force), 0.6, rgba(1, 0.75, 0.5, float32(force)))
	v.surge(e, 50*force, 3.6)
	for range v.many(130 * force) { // a curtain, and a plume through its middle
		way := e.Out.Mul(1.3).Add(v.around(e.Out).Mul(d.Between(0.1, 1))).Normalize()
		at := e.At.Add(way.Mul(0.3 * r))
		v.emit(dust, at, way.Mul(r*d.Between(1, 5.2)), r*d.Between(0.12, 0.26), d.Between(2.2, 4.6), v.dustAt(at.Add(way.Mul(r))))
	}
	for range v.many(44 * force) {
		v.emit(fireball, e.At, e.Out.Add(d.Direction().Mul(0.75)).Mul(r*d.Between(0.8, 3.4)), r*d.Between(0.13, 0.25), d.Between(0.7, 1.7), draw.White)
	}
	v.sparks(e, 190*force, 11*r, 1.5, flameColor)
}

func (v *view) annihilation(e *sim.Event) {
	r, d, ice := e.Size, &v.dice, rgba(0.35, 0.6, 1, 1)
	v.jolt(1.5, 1.3)
	v.light(e.At.Add(e.Out.Mul(0.3*r)), rgba(12, 5, 14, 1), 1.1*r, 2.4)
	v.emit(flash, e.At, still, 7*r, 1.0, rgba(1, 0.72, 1, 1))
	v.emit(bubble, e.At, still, 0.095*r, 0.9, pinkColor.Scale(2))
	v.ring(plasma, e, 300, 0.6*r, 4.6*r, 0.19*r, 2.4, ice.Times(ice).Fade(0.45))
	v.ring(spark, e, 160, 0.8*r, 8*r, 1.8, 1.8, ice)
	for range v.many(70) {
		v.emit(plasma, e.At, e.Out.Mul(r*d.Between(0.2, 5)).Add(d.Direction().Mul(0.5*r)), r*d.Between(0.1, 0.24), d.Between(1.2, 2.4), pinkColor.Mix(violetColor, float32(d.Roll())))
	}
	v.sparks(e, 180, 8*r, 0.7, pinkColor)
}

func (v *view) implosion(e *sim.Event) {
	v.jolt(0.5, 0)
	v.emit(ember, e.At, still, 200, 0.5, violetColor.Scale(3))
	for range v.many(120) {
		from := v.dice.Direction().Mul(v.dice.Between(120, 330))
		life := v.dice.Between(0.35, 0.8)
		v.emit(wisp, e.At.Add(from), from.Mul(-1/life), 1.3, life, violetColor)
	}
}

func (v *view) evaporation(e *sim.Event) {
	v.jolt(0.8, 0.8)
	v.light(e.At, violetColor.Scale(14), 110, 1.3)
	v.emit(flash, e.At, still, 13*e.Size, 0.7, rgba(0.8, 0.62, 1, 1))
	v.emit(bubble, e.At, still, 0.8*e.Size, 1.2, violetColor)
	v.ring(plasma, e, 90, e.Size, 300, 13, 1.6, violetColor.Fade(0.5))
	v.sparks(e, 140, 620, 0, violetColor)
}
