package terrain1_test

import (
	"testing"

	"voxelcade/assets"
	"voxelcade/world"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/internal/terraintest"
	"voxelcade/world/terrain/terrain1"
)

// version has the tests look for places around the origin, which the digest depends on.
var version = terraintest.Version{
	Number:  1,
	Sites:   terrain1.SitesOf,
	Library: terrain1.Library(),
	Geology: terrain1.Geology(),
	Reach:   4000,
	Lowland: func(terrain.Generator) world.Pos { return world.Pos{} },
}

func TestPlaces(t *testing.T) { version.CheckPlaces(t) }

func newGenerator(seed int64) *terrain1.Generator {
	return newGeneratorWith(seed, assets.BaseBlocks().Table)
}

func newGeneratorWith(seed int64, blocks *world.BlockTable) *terrain1.Generator {
	g, err := terrain1.New(seed, blocks)
	if err != nil {
		panic(err)
	}
	return g.(*terrain1.Generator)
}

func blockIn(chunk *world.Chunk, index int) *world.Block {
	return assets.BaseBlocks().Table.Block(chunk.At(index))
}

// layerSize is the step from the index of a voxel to that of the one above it.
const layerSize = world.ChunkSize * world.ChunkSize
