package terrain1_test

import (
	"iter"
	"math"
	"os"
	"slices"

	"voxelcade/assets"
	"voxelcade/world"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/terrain1"
)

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

// caseCount returns how many cases to try: the usual number, or ten times as many in a soak.
func caseCount(usual int) int {
	if os.Getenv("VOXELCADE_SOAK") != "" {
		return 10 * usual
	}
	return usual
}

// blockReader reads a generator block by block, and keeps the chunks that it has made.
type blockReader struct {
	*terrain1.Generator
	chunks map[world.Key]*world.Chunk
}

func newBlockReader(seed int64) blockReader {
	return blockReader{Generator: newGenerator(seed), chunks: map[world.Key]*world.Chunk{}}
}

func (r blockReader) forgetChunks() { clear(r.chunks) }

func (r blockReader) at(p world.Pos) *world.Block { return r.atLevel(p, 0) }

// atLevel returns the voxel of a level that holds a block.
func (r blockReader) atLevel(p world.Pos, level int) *world.Block {
	k := p.Key(level)
	chunk, made := r.chunks[k]
	if !made {
		chunk = r.Chunk(k)
		r.chunks[k] = chunk
	}
	voxel := world.Pos{X: p.X >> level, Y: p.Y >> level, Z: p.Z >> level}
	return blockIn(chunk, voxel.Index())
}

func blockIn(chunk *world.Chunk, index int) *world.Block {
	return assets.BaseBlocks().Table.Block(chunk.At(index))
}

// layerSize is the step from the index of a voxel to that of the one above it.
const layerSize = world.ChunkSize * world.ChunkSize

// positionOf returns the lowest corner of the voxel at an index of a chunk.
func positionOf(k world.Key, index int) world.Pos {
	x := int64(index % world.ChunkSize)
	y := int64(index / layerSize)
	z := int64(index / world.ChunkSize % world.ChunkSize)
	return k.Origin().Add(world.Pos{X: x << k.Level, Y: y << k.Level, Z: z << k.Level})
}

// pointsBetween yields the points of a box, with both corners included.
func pointsBetween(lo, hi world.Pos) iter.Seq[world.Pos] {
	return func(yield func(world.Pos) bool) {
		for y := lo.Y; y <= hi.Y; y++ {
			for z := lo.Z; z <= hi.Z; z++ {
				for x := lo.X; x <= hi.X; x++ {
					if !yield(world.Pos{X: x, Y: y, Z: z}) {
						return
					}
				}
			}
		}
	}
}

// squareGrid yields the points of a level square, from the origin up to but not including its side.
func squareGrid(side int64) iter.Seq[world.Pos] {
	return pointsBetween(world.Pos{}, world.Pos{X: side - 1, Z: side - 1})
}

func above(p world.Pos) world.Pos { return p.Add(world.Pos{Y: 1}) }

func below(p world.Pos) world.Pos { return p.Add(world.Pos{Y: -1}) }

func mapDistance(a, b world.Pos) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Z-b.Z)) }

func placesOfKind(g terrain.Generator, kind terrain.PlaceKind, centre world.Pos, radius int64) []terrain.Place {
	return slices.DeleteFunc(g.Places(centre.X, centre.Z, radius), func(p terrain.Place) bool { return p.Kind != kind })
}

// exampleReach is how far from the origin the tests look for buildings.
const exampleReach = 4000

// exampleBuildings returns the first few buildings of each plan that has one of some uses.
func exampleBuildings(g *terrain1.Generator, perPlan int, uses ...string) []terrain1.Building {
	var examples []terrain1.Building
	counts := map[string]int{}
	for _, building := range g.Buildings(exampleReach) {
		counts[building.Plan]++
		if counts[building.Plan] <= perPlan && slices.Contains(uses, building.Use) {
			examples = append(examples, building)
		}
	}
	return examples
}
