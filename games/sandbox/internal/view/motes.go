package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/noise"
)

// drawMotes fills the air with fireflies at night, spores in caves and specks
// under water. Each belongs to a cell of the world, so none is stored.
func (v *View) drawMotes(f *draw.Frame, daylight float64) {
	const cell, cells = 6, 4 // metres, and how many each way
	color := lit(0xd8ff70, 3).Fade(f.Sky.Stars * float32(daylight))
	radius := float32(0.07)
	fireflies := false
	switch {
	case f.Fog.Underwater:
		color = f.Fog.Color.Scale(3)
		radius = 0.04
	case f.Fog.Color.A > 0:
		color = lit(0xa8d0ff, 0.35).Fade(f.Fog.Color.A)
		radius = 0.035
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
			under := v.materials.Look(v.Blocks.At(physics.BlockAt(at).Add(world.Pos{Y: -3})))
			fade *= ease.If[float64](under.Variety > 0.18) * ease.Smooth(-0.5, 0.6, math.Sin(f.Time*(0.8+part(6))+30*part(7)))
		}
		if fade > 0 {
			f.Particles = append(f.Particles, draw.Particle{Position: at, Radius: radius, Color: color.Fade(float32(fade)), Soft: 1, Additive: true})
		}
	}
}
