package penalty

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/internal/particles"
	"voxelcade/games/kit/ease"
	"voxelcade/games/penalty/internal/kick"
	"voxelcade/games/penalty/internal/stadium"
	"voxelcade/render/draw"
)

// scrap is the look of a bit of turf, a piece of confetti or a spark.
type scrap struct {
	color      draw.Color
	size, drag float64
	spark      bool
}

type bit = particles.Particle[scrap]

// grassTop is the height at which bits come to rest.
const grassTop = 0.02

// effects is the bits that events leave behind.
type effects struct {
	bits particles.List[scrap]
	dice dice.Dice
	was  frame
}

// throw sends bits like one from a place, each at its velocity plus up to some speed.
func (fx *effects) throw(count int, like bit, speed float64, colors ...draw.Color) {
	d := &fx.dice
	for range count {
		b := like
		b.Velocity, b.Luck = b.Velocity.Add(d.Direction().Mul(speed*math.Cbrt(d.Roll()))), d.Roll()
		b.Look.color, b.Life = colors[d.Pick(len(colors))], b.Life*d.Between(0.7, 1)
		fx.bits.Add(b)
	}
}

func (fx *effects) tick(v *view, seconds float64) {
	fx.bits.Tick(seconds, func(b *bit) {
		air := v.kick.Air.Wind.Mul(0.3).Add(mgl64.Vec3{math.Sin(4*b.Left() + 30*b.Luck), 0, math.Cos(3*b.Left() + 50*b.Luck)})
		b.Velocity = air.Add(b.Velocity.Sub(air).Mul(math.Exp(-b.Look.drag * seconds))).Sub(mgl64.Vec3{0, ease.Mix(9.81, 4, min(b.Look.drag/2, 1)) * seconds, 0})
		if b.At[1]+b.Velocity[1]*seconds <= grassTop {
			b.At[1] = grassTop
			b.Velocity = mgl64.Vec3{}
		}
	})
	if v.began && v.taken() == 0 || v.phase == replaying && v.ticks == 0 {
		fx.bits.Clear()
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
		fx.throw(int(40*share), bit{At: kick.Spot.Add(mgl64.Vec3{0, -0.08, 0.1}), Velocity: mgl64.Vec3{0, 2, -2.2}, Life: 1, Look: scrap{size: 0.022, drag: 0.6}}, 1.6, turf...)
	}
	if hips := v.now.keeper.Hips; hips[1] < 0.27 && fx.was.keeper.Hips[1] >= 0.27 {
		fx.throw(int(36*share), bit{At: mgl64.Vec3{hips[0], 0.05, hips[2]}, Velocity: mgl64.Vec3{0.6 * hips[0], 1.6, 0}, Life: 0.9, Look: scrap{size: 0.035, drag: 0.6}}, 1.7, turf...)
	}
	if hard := v.kick.Blows[kick.Framed] + v.kick.Blows[kick.Parried]; hard > 5 && v.phase != replaying {
		fx.throw(14, bit{At: v.now.ball.Position, Life: 0.3, Look: scrap{size: 0.02, drag: 5, spark: true}}, 7, draw.White.Scale(2))
	}

	team := &v.wardrobe.sides[v.pleased()].team
	colors := []draw.Color{team.Shirt, team.Trim, gold, team.Shirt}
	d := &fx.dice
	if v.phase == reacting && v.ticks < 24 && v.ticks%4 == 0 && (v.pleased() == 0 && v.kick.Verdict == kick.Goal || v.Mode == versus && v.kick.Verdict == kick.Goal) {
		for _, x := range [2]float64{-6.5, 6.5} { // cannons either side of the goal
			fx.throw(int(55*share), bit{At: mgl64.Vec3{x, 0.8, -3.5}, Velocity: mgl64.Vec3{-1.1 * x, 17, 11}, Life: 4.5, Look: scrap{size: 0.11, drag: 2.4}}, 10, colors...)
		}
	}
	if v.phase == ended && (v.winner() == 0 || v.Mode == versus) {
		team = &v.wardrobe.sides[v.winner()].team
		if middle := v.director.now.target; d.Roll() < 0.9*share+0.1 {
			fx.throw(3, bit{At: middle.Add(mgl64.Vec3{d.Between(-5, 5), 3.5, d.Between(-5, 5)}), Life: 5, Look: scrap{size: 0.06, drag: 3.2}}, 2, team.Shirt, team.Trim, gold, gold)
		}
		if v.ticks%32 == 0 { // fireworks over the roof
			ahead := v.director.now.target.Sub(v.director.now.eye).Normalize().Mul(60)
			at := v.director.now.eye.Add(mgl64.Vec3{ahead[0] + d.Between(-25, 25), d.Between(21, 30), ahead[2] + d.Between(-15, 15)})
			fx.throw(int(90*share)+10, bit{At: at, Life: 1.5, Look: scrap{size: 0.16, drag: 2.2, spark: true}}, 15, draw.Rainbow(d.Roll()).Mix(draw.White, 0.15).Scale(7))
		}
	}
}

func (fx *effects) draw(f *draw.Frame, blend float64) {
	for i := range fx.bits {
		b := &fx.bits[i]
		at := b.Place(blend)
		size := float32(b.Look.size * (0.7 + 0.6*b.Luck) * min(3*b.Left(), 1))
		if b.Look.spark {
			f.Particles = append(f.Particles, draw.Particle{Form: draw.Streak, Position: at, Tail: draw.Vec32(b.Velocity.Mul(-0.16)), Radius: 2 * size, Color: b.Look.color, Soft: 1, Additive: true})
			continue
		}
		aloft := ease.Smooth(grassTop, 0.1, at[1])
		f.Instances = append(f.Instances, draw.Instance{Model: stadium.Sheet, Tint: b.Look.color, Glow: 0.3, NoShadow: true, Transform: draw.Transform{
			Position: at, Scale: mgl32.Vec3{size, 0.62 * size, 0.002},
			Rotation: mgl32.AnglesToQuat(float32(40*b.Luck), float32(math.Pi/2+(5+6*b.Luck)*b.Left()*aloft), 0, mgl32.YXZ),
		}})
	}
}
