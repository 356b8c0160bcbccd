package penalty

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/ease"
	"voxelcade/games/penalty/internal/kick"
	"voxelcade/games/penalty/internal/stadium"
	"voxelcade/render/draw"
)

const maxBits = 1400

// bit is a scrap of turf, a piece of confetti or a spark.
type bit struct {
	before, at, velocity   mgl64.Vec3
	color                  draw.Color
	size, drag, left, luck float64
	spark                  bool
}

// effects is the bits that events leave behind.
type effects struct {
	bits []bit
	dice dice.Dice
	was  frame
}

// throw sends bits like one from a place, each at its velocity plus up to some speed.
func (fx *effects) throw(count int, like bit, speed float64, colors ...draw.Color) {
	d := &fx.dice
	for range min(count, maxBits-len(fx.bits)) {
		b := like
		b.before, b.velocity, b.luck = b.at, b.velocity.Add(d.Direction().Mul(speed*math.Cbrt(d.Roll()))), d.Roll()
		b.color, b.left = colors[d.Pick(len(colors))], b.left*d.Between(0.7, 1)
		fx.bits = append(fx.bits, b)
	}
}

func (fx *effects) tick(v *view, seconds float64) {
	for i := range fx.bits {
		b := &fx.bits[i]
		air := v.kick.Air.Wind.Mul(0.3).Add(mgl64.Vec3{math.Sin(4*b.left + 30*b.luck), 0, math.Cos(3*b.left + 50*b.luck)})
		b.velocity = air.Add(b.velocity.Sub(air).Mul(math.Exp(-b.drag * seconds))).Sub(mgl64.Vec3{0, ease.Mix(9.81, 4, min(b.drag/2, 1)) * seconds, 0})
		if b.before, b.left = b.at, b.left-seconds; b.at[1] > 0.02 || b.velocity[1] > 0 {
			b.at = b.at.Add(b.velocity.Mul(seconds))
			b.at[1] = max(b.at[1], 0.02)
		}
	}
	fx.bits = slices.DeleteFunc(fx.bits, func(b bit) bool { return b.left <= 0 })
	if v.began && v.taken() == 0 || v.phase == replaying && v.ticks == 0 {
		fx.bits = fx.bits[:0]
	}
	if !v.resting {
		fx.react(v)
	}
	fx.was = v.now
}

func (fx *effects) react(v *view) {
	share := 1 - 0.72*ease.If[float64](!v.settings.Graphics.PixelLight)
	turf := []draw.Color{draw.Hex(stadium.Greens[0]), draw.Hex(stadium.Greens[1]).Scale(1.4), draw.Hex(0x5c4a2c)}
	if fx.was.time < 0 && v.now.time >= 0 && v.now.time < 0.1 {
		fx.throw(int(40*share), bit{at: kick.Spot.Add(mgl64.Vec3{0, -0.08, 0.1}), velocity: mgl64.Vec3{0, 2, -2.2}, size: 0.022, drag: 0.6, left: 1}, 1.6, turf...)
	}
	if hips := v.now.keeper.Hips; hips[1] < 0.27 && fx.was.keeper.Hips[1] >= 0.27 {
		fx.throw(int(36*share), bit{at: mgl64.Vec3{hips[0], 0.05, hips[2]}, velocity: mgl64.Vec3{0.6 * hips[0], 1.6, 0}, size: 0.035, drag: 0.6, left: 0.9}, 1.7, turf...)
	}
	if hard := v.kick.Blows[kick.Framed] + v.kick.Blows[kick.Parried]; hard > 5 && v.phase != replaying {
		fx.throw(14, bit{at: v.now.ball.Position, size: 0.02, drag: 5, left: 0.3, spark: true}, 7, draw.White.Scale(2))
	}

	team := &v.wardrobe.sides[v.pleased()].team
	colors, d := []draw.Color{team.Shirt, team.Trim, gold, team.Shirt}, &fx.dice
	if v.phase == reacting && v.ticks < 24 && v.ticks%4 == 0 && (v.pleased() == 0 && v.kick.Verdict == kick.Goal || v.Mode == versus && v.kick.Verdict == kick.Goal) {
		for _, x := range [2]float64{-6.5, 6.5} { // cannons either side of the goal
			fx.throw(int(55*share), bit{at: mgl64.Vec3{x, 0.8, -3.5}, velocity: mgl64.Vec3{-1.1 * x, 17, 11}, size: 0.11, drag: 2.4, left: 4.5}, 10, colors...)
		}
	}
	if v.phase == ended && (v.winner() == 0 || v.Mode == versus) {
		team = &v.wardrobe.sides[v.winner()].team
		if middle := v.director.now.target; d.Roll() < 0.9*share+0.1 {
			fx.throw(3, bit{at: middle.Add(mgl64.Vec3{d.Between(-5, 5), 3.5, d.Between(-5, 5)}), size: 0.06, drag: 3.2, left: 5}, 2, team.Shirt, team.Trim, gold, gold)
		}
		if v.ticks%32 == 0 { // fireworks over the roof
			ahead := v.director.now.target.Sub(v.director.now.eye).Normalize().Mul(60)
			at := v.director.now.eye.Add(mgl64.Vec3{ahead[0] + d.Between(-25, 25), d.Between(21, 30), ahead[2] + d.Between(-15, 15)})
			fx.throw(int(90*share)+10, bit{at: at, size: 0.16, drag: 2.2, left: 1.5, spark: true}, 15, draw.Rainbow(d.Roll()).Mix(draw.White, 0.15).Scale(7))
		}
	}
}

// hold stops them where they are.
func (fx *effects) hold() {
	for i := range fx.bits {
		fx.bits[i].before = fx.bits[i].at
	}
}

func (fx *effects) draw(f *draw.Frame, blend float64) {
	for i := range fx.bits {
		b := &fx.bits[i]
		at, size := kick.Between(b.before, b.at, blend), float32(b.size*(0.7+0.6*b.luck)*min(3*b.left, 1))
		if b.spark {
			f.Particles = append(f.Particles, draw.Particle{Form: draw.Streak, Position: at, Tail: draw.Vec32(b.velocity.Mul(-0.16)), Radius: 2 * size, Color: b.color, Soft: 1, Additive: true})
			continue
		}
		aloft := ease.Smooth(0.02, 0.1, at[1])
		f.Instances = append(f.Instances, draw.Instance{Model: stadium.Sheet, Tint: b.color, Glow: 0.3, NoShadow: true, Transform: draw.Transform{
			Position: at, Scale: mgl32.Vec3{size, 0.62 * size, 0.002},
			Rotation: mgl32.AnglesToQuat(float32(40*b.luck), float32(math.Pi/2+(5+6*b.luck)*b.left*aloft), 0, mgl32.YXZ),
		}})
	}
}
