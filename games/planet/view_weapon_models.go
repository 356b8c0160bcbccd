package planet

import (
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/assets"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/noise"
)

var nukeModel = sync.OnceValue(func() *draw.Model {
	figures := assets.LoadFigures(gameName)
	return figures.Figure("missile").Model(figures.Colors(nil))
})

// asteroidModelRadius is in the model's voxels.
const asteroidModelRadius = 9

var (
	asteroidModel = sync.OnceValue(func() *draw.Model { return boulderModel(7, [3]uint32{0x4b443f, 0x6b6058, 0x8a7d70}) })
	cometModel    = sync.OnceValue(func() *draw.Model { return boulderModel(12, [3]uint32{0x3f6f9c, 0x9cc8e8, 0xf0f8ff}) })
)

// boulderModel returns a lumpy rock in three shades, from its hollows to its bumps.
func boulderModel(seed int64, shades [3]uint32) *draw.Model {
	const reach = asteroidModelRadius + 3
	lumps := noise.New(seed)
	rock := new(assets.Figure)
	for z := -reach; z < reach; z++ {
		for y := -reach; y < reach; y++ {
			for x := -reach; x < reach; x++ {
				centre := mgl64.Vec3{float64(x) + 0.5, float64(y) + 0.5, float64(z) + 0.5}
				if shade, inside := asteroidShadeAt(lumps, centre.Mul(1.0/asteroidModelRadius)); inside {
					rock.Boxes = append(rock.Boxes, assets.Box{Lo: [3]int{x, y, z}, Hi: [3]int{x + 1, y + 1, z + 1}, Material: shade})
				}
			}
		}
	}
	return rock.Model([]draw.Color{{}, draw.Hex(shades[0]), draw.Hex(shades[1]), draw.Hex(shades[2])})
}

// asteroidShadeAt describes a lumpy rock with a radius of about 1. Its shades run from 1 in the hollows to 3 on the bumps.
func asteroidShadeAt(lumps noise.Noise, at mgl64.Vec3) (shade world.Material, inside bool) {
	broad := lumps.Eval3(0.8*at[0], 0.8*at[1], 0.8*at[2])
	fine := lumps.Eval3(2*at[0], 2*at[1], 2*at[2])
	return world.Material(2.5 + 1.4*fine), at.Len() < 1+0.17*broad+0.07*fine
}
