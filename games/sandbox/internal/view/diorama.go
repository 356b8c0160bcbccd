package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/assets"
	"voxelcade/games"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/light"
	"voxelcade/world/live"
	"voxelcade/world/mesh"
	"voxelcade/world/noise"
	"voxelcade/world/terrain/terrain1"
)

// The diorama is an island that is cut out of one spot of a real world, in the first version of the terrain.
const islandSeed = 2

var islandAt = world.Pos{X: -2664, Z: 2184}

// These are in blocks.
const (
	islandRadius = 19
	islandDepth  = 10
	islandHeight = 64
)

var islandMiddle = mgl64.Vec3{islandRadius, islandDepth + 7, islandRadius}

// island is a grid that can be lit.
type island struct{ *world.Grid }

// Roof returns the level of chunks from which there is only sky.
func (island) Roof(world.Key) int64 { return islandHeight / world.ChunkSize }

func cutIsland(palette *world.BlockTable) island {
	generator, err := terrain1.New(islandSeed, palette)
	if err != nil {
		panic(err) // Loading has checked that the table has every block that the terrain needs.
	}
	land := live.New(generator)
	corner := islandAt.Add(world.Pos{X: -islandRadius, Y: -islandDepth, Z: -islandRadius})
	blockAt := func(x, y, z int) world.Material {
		raggedUnderside := noise.Hash(0, int64(x/3), 0, int64(z/3)) % 3
		if uint64(y) < raggedUnderside {
			return world.Air
		}
		return land.At(corner.Add(world.Pos{X: int64(x), Y: int64(y), Z: int64(z)}))
	}
	return island{world.NewGrid(palette, 2*islandRadius, islandHeight, 2*islandRadius, blockAt)}
}

func meshIsland(palette *world.BlockTable) (parts []mesh.Part) {
	grid := cutIsland(palette)
	mesher := mesh.New()
	var lighter light.Lighter
	var neighbourhood world.Neighbourhood
	for i := range grid.Len() {
		key := grid.Key(i)
		neighbourhood.Gather(key, grid.Chunk)
		levels := lighter.Light(grid, key, &neighbourhood, palette)
		piece := mesher.Mesh(&neighbourhood, palette, mesh.Options{Light: levels}).Keep(key)
		if piece != nil {
			parts = append(parts, mesh.Part{Piece: piece})
		}
	}
	return parts
}

// Diorama makes the picture on the card in the hub.
func Diorama(blocks *assets.Blocks) games.Diorama {
	parts := meshIsland(blocks.Table)
	day := daylightAt(0.5)
	return func(f *draw.Frame, seconds float64, highlight float32) {
		f.Time = seconds
		f.Camera = dioramaCamera(seconds, float64(f.Canvas.Width/f.Canvas.Height), highlight)
		f.Light = dioramaLight(&f.Camera, &day)
		f.Sky = draw.Sky{Kind: draw.Gradient, Zenith: draw.Hex(0x3d8be0), Horizon: draw.Hex(0xcfeaf7), CloudLight: day.cloudLight}
		f.Tone = draw.Tone{Filmic: true, Stops: day.exposureStops}
		f.Volumes = append(f.Volumes, draw.Volume{Parts: parts, Materials: blocks.Materials()})
	}
}

// dioramaCamera sways about the island, and comes a little closer while the card is highlighted.
func dioramaCamera(seconds, aspect float64, highlight float32) draw.Camera {
	c := draw.Camera{
		Yaw:         -2.3 + 0.45*math.Sin(0.25*seconds),
		Pitch:       -0.45,
		OrthoHeight: max(56, 60/aspect) * float64(1-0.06*highlight),
		Near:        1,
		Far:         160,
	}
	c.Face(islandMiddle, 80)
	return c
}

// dioramaLight keeps the sun over the camera's left shoulder.
func dioramaLight(c *draw.Camera, day *daylight) draw.Light {
	right, _, forward := c.Basis()
	behindAndLeft := draw.Vec32(right.Mul(-0.8).Sub(forward.Mul(0.45)))
	return draw.Light{
		Direction:       behindAndLeft.Add(mgl32.Vec3{0, 0.7, 0}).Normalize(),
		Sun:             day.direct,
		Above:           day.above,
		Below:           day.below,
		Shadows:         true,
		OcclusionMetres: occlusionMetres,
		ShadowBox:       draw.ShadowBox{Middle: islandMiddle, Half: mgl64.Vec3{26, 26, 26}},
	}
}
