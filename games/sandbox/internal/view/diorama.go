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

// The diorama is a block dug out of a real world.
const (
	islandSeed                = 2
	islandRadius, islandDepth = 19, 10 // blocks
	islandHeight              = 64
)

var islandAt = world.Pos{X: -2664, Z: 2184}

// island is a grid that can be lit.
type island struct{ *world.Grid }

func (island) Roof(world.Key) int64 { return islandHeight / world.ChunkSize }

func digIsland(content *assets.Blocks) []mesh.Part {
	generator, err := terrain1.New(islandSeed, content.Palette) // The island is one spot of this version.
	if err != nil {
		panic(err)
	}
	w := live.New(generator)
	corner := islandAt.Add(world.Pos{X: -islandRadius, Y: -islandDepth, Z: -islandRadius})
	grid := island{world.NewGrid(content.Palette, 2*islandRadius, islandHeight, 2*islandRadius, func(x, y, z int) world.Material {
		if uint64(y) < noise.Hash(0, int64(x/3), 0, int64(z/3))%3 { // a ragged underside
			return world.Air
		}
		return w.At(corner.Add(world.Pos{X: int64(x), Y: int64(y), Z: int64(z)}))
	})}
	var parts []mesh.Part
	var hood world.Hood
	mesher, lighter := mesh.New(), new(light.Lighter)
	for i := range grid.Len() {
		hood.Gather(grid.Key(i), grid.Chunk)
		lit := lighter.Light(grid, grid.Key(i), &hood, content.Palette)
		if piece := mesher.Mesh(&hood, content.Palette, mesh.Options{Light: lit}).Keep(grid.Key(i)); piece != nil {
			parts = append(parts, mesh.Part{Piece: piece})
		}
	}
	return parts
}

// Diorama makes the picture on the card in the hub.
func Diorama(content *assets.Blocks) games.Diorama {
	parts := digIsland(content)
	middle := mgl64.Vec3{islandRadius, islandDepth + 7, islandRadius}
	m := moodAt(0.5)
	return func(f *draw.Frame, seconds float64, lit float32) {
		wide := float64(f.Canvas.Width / f.Canvas.Height)
		f.Camera = draw.Camera{Yaw: -2.3 + 0.45*math.Sin(0.25*seconds), Pitch: -0.45, OrthoHeight: max(56, 60/wide) * float64(1-0.06*lit), Near: 1, Far: 160}
		f.Camera.Face(middle, 80)
		right, _, forward := f.Camera.Basis()
		sun := draw.Vec32(right.Mul(-0.8).Sub(forward.Mul(0.45))).Add(mgl32.Vec3{0, 0.7, 0}).Normalize()
		f.Light = draw.Light{Direction: sun, Sun: m.sun, Above: m.above, Below: m.below, Shadows: true, Stage: draw.Stage{Middle: middle, Half: mgl64.Vec3{26, 26, 26}}}
		f.Sky = draw.Sky{Kind: draw.Gradient, Zenith: draw.Hex(0x3d8be0), Horizon: draw.Hex(0xcfeaf7), CloudLight: m.cloudLight}
		f.Time = seconds
		f.Tone = draw.Tone{Filmic: true, Stops: m.stops}
		f.Volumes = append(f.Volumes, draw.Volume{Parts: parts, Materials: content.Materials()})
	}
}
