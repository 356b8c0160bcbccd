package sandbox

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/noise"
)

const maxChips = 400

// chip is a crumb of a block, or a drop of water.
type chip struct {
	before, at, velocity mgl64.Vec3
	color                draw.Color
	size, life           float64 // metres, and seconds left
	spin                 mgl32.Vec3
}

// effects is the debris that events leave behind.
type effects struct {
	chips  []chip
	source rand.PCG
}

func (fx *effects) start(e event, materials *draw.Materials, tick int64) {
	count, spread, speed, size := 0, mgl64.Vec3{0.4, 0.4, 0.4}, 2.2, 0.13
	look := &materials.Looks[e.material]
	switch {
	case e.kind == dug:
		count = 22
	case e.kind == built:
		count, spread, speed, size = 10, mgl64.Vec3{0.62, 0.3, 0.62}, 1.2, 0.06
	case e.kind == splashed:
		count, spread, speed, size = 40, mgl64.Vec3{0.7, 0.05, 0.7}, min(e.strength*0.4, 5), 0.07
	case e.kind == landed && e.strength > jumpSpeed*1.2:
		count, spread, speed, size = 14, mgl64.Vec3{0.6, 0, 0.6}, 1.6, 0.07
	}
	fx.source.Seed(uint64(tick), uint64(len(fx.chips)))
	signed := func() float64 { return float64(int64(fx.source.Uint64())) / math.MaxInt64 }
	for i := range min(count, maxChips-len(fx.chips)) {
		out := mgl64.Vec3{signed(), signed(), signed()}
		at := e.at.Add(mgl64.Vec3{out[0] * spread[0], out[1]*spread[1] + size, out[2] * spread[2]})
		color := look.Colors[i%3].Scale(float32(1 + 0.3*signed()))
		if look.Surface == draw.Water {
			color = color.Mix(draw.White, 0.55)
		}
		fx.chips = append(fx.chips, chip{
			before: at, at: at, velocity: out.Add(mgl64.Vec3{0, 1.2, 0}).Mul(speed), color: color,
			size: size * (1 + 0.45*signed()), life: 0.75 + 0.3*signed(), spin: draw.Vec32(out.Mul(7)),
		})
	}
}

func (fx *effects) tick(blocks physics.Blocks) {
	const bounce, friction = 0.3, 0.6
	for i := range fx.chips {
		c := &fx.chips[i]
		c.velocity[1] -= 0.7 * gravity * dt
		by, half := c.velocity.Mul(dt), mgl64.Vec3{1, 1, 1}.Mul(c.size/2)
		moved := physics.Box{Min: c.at.Sub(half), Max: c.at.Add(half)}.Slide(blocks, by)
		for a := range by {
			if moved[a] != by[a] {
				c.velocity = c.velocity.Mul(friction)
				c.velocity[a] *= -bounce / friction
			}
		}
		c.before, c.at, c.life = c.at, c.at.Add(moved), c.life-dt
	}
	fx.chips = slices.DeleteFunc(fx.chips, func(c chip) bool { return c.life <= 0 })
}

func (fx *effects) draw(f *draw.Frame, blend float64, light draw.Exposure) {
	for _, c := range fx.chips {
		life := c.life + (1-blend)*dt
		size, turn := float32(c.size*min(life*4, 1)), c.spin.Mul(float32(life*life))
		f.Instances = append(f.Instances, draw.Instance{Model: draw.Cube, Tint: c.color, Exposure: light, Transform: draw.Transform{
			Position: c.before.Add(c.at.Sub(c.before).Mul(blend)), Scale: mgl32.Vec3{size, size, size},
			Rotation: mgl32.AnglesToQuat(turn[0], turn[1], turn[2], mgl32.XYZ),
		}})
	}
}

// drawMotes fills the air with fireflies at night, spores in caves and specks
// under water. Each belongs to a cell of the world, so none is stored.
func (v *view) drawMotes(f *draw.Frame, daylight float64) {
	const cell, cells = 6, 4 // metres, and how many each way
	color, radius := lit(0xd8ff70, 3).Fade(f.Sky.Stars*float32(daylight)), float32(0.07)
	fireflies := false
	switch {
	case f.Fog.Underwater:
		color, radius = f.Fog.Color.Scale(3), 0.04
	case f.Fog.Color.A > 0:
		color, radius = lit(0xa8d0ff, 0.35).Fade(f.Fog.Color.A), 0.035
	default:
		fireflies = true
	}
	home := physics.BlockAt(f.Camera.Eye.Mul(1.0 / cell))
	for i := int64(0); i < 8*cells*cells*cells && color.A > 0; i++ {
		c := home.Add(world.Pos{X: i%(2*cells) - cells + 1, Y: i/(4*cells*cells) - cells + 1, Z: i/(2*cells)%(2*cells) - cells + 1})
		luck := noise.Hash(0, c.X, c.Y, c.Z)
		part := func(n int) float64 { return float64(uint8(luck>>(8*n))) / 255 }
		drift := func(n int) float64 { return part(n) + 0.2*math.Sin(f.Time*(0.2+0.3*part(n+3))+20*part(n)) }
		at := physics.Corner(c).Add(mgl64.Vec3{drift(0), drift(1), drift(2)}).Mul(cell)
		fade := ease.Smooth(cell*(cells-1), cell*(cells-2), at.Sub(f.Camera.Eye).Len())
		if fireflies && fade > 0 { // they blink, and keep to plants
			under := v.materials.Looks[v.world.At(physics.BlockAt(at).Add(world.Pos{Y: -3}))]
			fade *= ease.If[float64](under.Variety > 0.18) * ease.Smooth(-0.5, 0.6, math.Sin(f.Time*(0.8+part(6))+30*part(7)))
		}
		if fade > 0 {
			f.Particles = append(f.Particles, draw.Particle{Position: at, Radius: radius, Color: color.Fade(float32(fade)), Soft: 1, Additive: true})
		}
	}
}
