package mesh

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"voxelcade/world"
)

// largeTable repeats blockKinds until it has 2,000 blocks.
var largeTable = func() *world.BlockTable {
	blocks := make([]world.Block, 2000)
	for i := range blocks {
		blocks[i] = blockKinds[i%len(blockKinds)]
		blocks[i].Name += fmt.Sprint(":", i)
		if blocks[i].Within != "" {
			blocks[i].Within += fmt.Sprint(":", i-int(kelp-water))
		}
	}
	return mustBeTable(blocks)
}()

// lookAlikes returns materials that only their whole number tells apart, since they share their
// class or their low byte. Two are placeholders.
func lookAlikes() []world.Material {
	materials := []world.Material{world.Air, 2001, 2002}
	for _, kind := range []world.Material{stone, leaves, water, kelp} {
		materials = append(materials, kind, kind+256, kind+112*world.Material(len(blockKinds)))
	}
	for twin := water; twin < 2000; twin += 256 {
		materials = append(materials, twin)
	}
	return materials
}

// encodedChunk returns large boxes of look-alikes, which meet across borders, with specks that call for an encoding.
func encodedChunk(t *testing.T, random *rand.Rand, encoding world.Encoding) *world.Chunk {
	t.Helper()
	materials := lookAlikes()
	var firstSpeck int
	specks := 200
	switch encoding {
	case world.Direct:
		materials = []world.Material{world.Air, stone, leaves, water, water}
		firstSpeck = 1
	case world.Paletted:
		firstSpeck = 256 + random.IntN(1500)
	case world.Wide:
		firstSpeck = 900
		specks = 1000
	}
	builder := world.NewChunkBuilder()
	for range 30 {
		material := materials[random.IntN(len(materials))]
		eachInBox(random, size, func(x, y, z int) { builder.Set(world.Index(x, y, z), material) })
	}
	for kind, index := range random.Perm(world.ChunkVolume)[:specks] {
		builder.Set(index, world.Material(firstSpeck+kind))
	}
	chunk := builder.Build(largeTable)
	if chunk.Encoding() != encoding {
		t.Fatalf("the chunk has encoding %d, want %d", chunk.Encoding(), encoding)
	}
	return chunk
}

func TestEveryEncodingMatchesTheNaiveMesherBesideEveryOther(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 0))
	meshers := everyMesher()
	encodings := []world.Encoding{world.Direct, world.Paletted, world.Wide}
	for _, centre := range encodings {
		for turn, beside := range encodings {
			var chunks world.Neighbourhood
			chunks.Gather(world.Key{}, func(world.Key) *world.Chunk { return encodedChunk(t, random, beside) })
			chunks[1][1][1] = encodedChunk(t, random, centre)
			t.Run(fmt.Sprintf("%d beside %d", centre, beside), func(t *testing.T) {
				checkAgainstNaive(t, meshers, naiveMesher{&chunks, largeTable, Options{Skirts: turn != 0}})
				checkAgainstNaive(t, meshers, naiveMesher{&chunks, largeTable, Options{Skirts: turn != 1, Light: randomLight(random)}})
			})
		}
	}
}

func TestUniformChunksAreComparedByTheirWholeMaterial(t *testing.T) {
	// Both are translucent, and they share their low byte.
	const centre, other = water + 1280, water
	if !largeTable.Has(centre, world.IsTranslucent) || !largeTable.Has(other, world.IsTranslucent) {
		t.Fatal("the materials are not those that are to be tested")
	}
	var chunks world.Neighbourhood
	chunks.Gather(world.Key{}, func(world.Key) *world.Chunk { return world.Uniform(largeTable, centre) })
	chunks[2][1][1] = world.Uniform(largeTable, other)
	mesh := New().Mesh(&chunks, largeTable, Options{Light: new(world.Lighting)})
	if mesh.Len() != 1 || mesh.Quad(0).Material() != centre || mesh.Quad(0).Face() != world.PosY {
		t.Errorf("%d quads, want only the top one", mesh.Len())
	}
}

func TestAWideChunkMergesAsWellAsAnyOther(t *testing.T) {
	// Each row of the lowest ten layers has its own opaque material, so each is one quad on each side that shows.
	const layers = 10
	grid := world.NewGrid(largeTable, size, layers, size, func(_, y, z int) world.Material {
		return world.Material(largeTable.Len() + y*size + z)
	})
	const want = 2*layers*size + 2*size + 2*layers
	for _, mesher := range everyMesher() {
		if got := mesher.Pieces(grid, largeTable, Options{})[0].Len(); got != want {
			t.Errorf("%s: %d quads, want %d", mesher.name, got, want)
		}
	}
}
