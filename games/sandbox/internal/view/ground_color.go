package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain"
)

const (
	// occlusionMetres is how far things reach to shade one another.
	occlusionMetres = 1.3
	// slopeVoxels is the distance, in widths of a voxel, from which the steps of a hill are lit as a slope.
	slopeVoxels = 120
)

// dullGround stands in for a column in which no ground was found.
var dullGround = draw.Color{R: 0.2, G: 0.2, B: 0.2, A: 1}

// groundColors knows the mean colour of the land near the eye, from which the sun bounces.
type groundColors struct {
	// columns has that of the columns of chunks that have been asked for lately.
	columns map[world.Key]draw.Color
}

// at blends the four columns whose middles are nearest to a place, so that it changes smoothly on the way.
func (g *groundColors) at(place mgl64.Vec3, land *live.EditedTerrain, materials *draw.Materials) draw.Color {
	const mostColumns = 256
	if g.columns == nil || len(g.columns) > mostColumns {
		g.columns = map[world.Key]draw.Color{}
	}
	x := place[0]/world.ChunkSize - 0.5
	z := place[2]/world.ChunkSize - 0.5
	var corners [4]draw.Color
	for i := range corners {
		column := world.Key{X: int64(math.Floor(x)) + int64(i%2), Z: int64(math.Floor(z)) + int64(i/2)}
		color, known := g.columns[column]
		if !known {
			color = meanGroundColor(column, land, materials)
			g.columns[column] = color
		}
		corners[i] = color
	}
	east := float32(x - math.Floor(x))
	south := float32(z - math.Floor(z))
	return corners[0].Mix(corners[1], east).Mix(corners[2].Mix(corners[3], east), south)
}

// meanGroundColor looks down on a few points of the chunk that holds the surface at the middle of a column.
func meanGroundColor(column world.Key, land *live.EditedTerrain, materials *draw.Materials) draw.Color {
	const spacing = 8
	middle := column.Origin().Add(world.Pos{X: world.ChunkSize / 2, Z: world.ChunkSize / 2})
	middle.Y = terrain.Surface(land, middle.X, middle.Z) - 1
	chunk := land.Chunk(middle.Key(0))
	if chunk == nil {
		return dullGround
	}
	mean := dullGround
	found := 0
	for z := spacing / 2; z < world.ChunkSize; z += spacing {
		for x := spacing / 2; x < world.ChunkSize; x += spacing {
			if top := topCube(chunk, land.Blocks(0), x, z); top != world.Air {
				found++
				mean = mean.Mix(materials.Look(top).Colors[draw.Top], 1/float32(found))
			}
		}
	}
	return mean
}

// topCube returns the highest whole block in one column of a chunk, or air if there is none.
func topCube(chunk *world.Chunk, blocks *world.BlockTable, x, z int) world.Material {
	for y := world.ChunkSize - 1; y >= 0; y-- {
		material := chunk.At(world.Index(x, y, z))
		if material != world.Air && blocks.Block(material).Shape == world.Cube {
			return material
		}
	}
	return world.Air
}

// describeLand tells a frame, whose camera and light are set, what the full pipeline needs to know of the land.
func (a *atmosphere) describeLand(f *draw.Frame) {
	f.Light.OcclusionMetres = occlusionMetres
	f.Light.SlopeVoxels = slopeVoxels
	if graphics := &a.settings.Graphics; graphics.PixelLight && graphics.Bounce {
		f.Light.Ground = a.ground.at(f.Camera.Eye, a.replica.Blocks.Terrain(), a.materials)
	}
}
