package view

import (
	"math"

	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// minWaterAboveMetres keeps an eye at the very surface from counting as one in the air.
const minWaterAboveMetres = 0.01

const (
	// scatteredShare is how much of the sky's light reaches every face under water.
	scatteredShare = 0.7
	// unscatteredShare is how much of the sun's light still comes from one direction.
	unscatteredShare = 0.55
)

var waterFog = draw.Hex(0x1a7a9c)

// addLiquidFog fills the view with the liquid that the eye is in, if any.
func (a *atmosphere) addLiquidFog(f *draw.Frame, day *daylight) {
	// The shaders lower the top of a liquid by this much.
	const surfaceDropMetres = 0.12
	point := above(f.Camera.Eye, surfaceDropMetres)
	eye := physics.BlockAt(point)
	material := a.replica.Blocks.At(eye)
	block := a.replica.Content.Block(material)
	if !block.Liquid {
		return
	}
	if block.Class == world.Opaque {
		f.Fog = draw.Fog{Density: 1.2, Color: a.materials.Look(material).Colors[draw.Top], Underwater: true}
		return
	}
	waterLevel := float64(a.replica.Blocks.Terrain().WaterLevel(eye.X, eye.Z))
	addWaterFog(f, day, max(waterLevel-point[1], 0))
	if !a.settings.Graphics.QuickPipeline() {
		// Water scatters light from all sides, so a step in the bed that the sun does not reach is no dark wall.
		f.Light.Cave = f.Light.Cave.Mix(f.Light.Above, scatteredShare)
		f.Light.Sun = f.Light.Sun.Scale(unscatteredShare)
	}
	f.Fog.WaterAbove = float32(max(a.surfaceOver(eye, waterLevel)-point[1], minWaterAboveMetres))
}

// surfaceOver returns the height of the top of the liquid that a block is in. Under a roof, that is at least the sea's level.
func (a *atmosphere) surfaceOver(at world.Pos, seaLevel float64) float64 {
	const searchBlocks = 64
	for range searchBlocks {
		at.Y++
		material := a.replica.Blocks.At(at)
		if material == world.Air {
			return float64(at.Y)
		}
		if !a.replica.Content.Block(material).Liquid {
			break
		}
	}
	return max(float64(at.Y), seaLevel)
}

// addWaterFog turns the light blue, and dims it with depth.
func addWaterFog(f *draw.Frame, day *daylight, depthMetres float64) {
	const fadingMetres = 30
	brightness := float32(0.25 + 0.75*math.Exp(-depthMetres/fadingMetres))
	fogColor := waterFog.Scale(brightness * (0.06 + day.above.G + 0.35*day.direct.G))
	f.Fog = draw.Fog{Density: 0.038, Color: fogColor, Underwater: true}

	tint := draw.Color{R: 0.62, G: 0.87, B: 0.95, A: 1}.Scale(brightness)
	f.Light.Sun = day.direct.Times(tint)
	f.Light.Above = day.above.Times(tint).Scale(1.8)
	f.Light.Below = day.below.Times(tint)
}
