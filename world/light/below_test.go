package light

import (
	"math/rand/v2"
	"testing"

	"voxelcade/world"
)

// floatingBox is a box far above the generated ground.
type floatingBox struct{ box }

func (floatingBox) Roof(world.Key) int64 { return -10 }

// naiveRisingLight gives the rising light to each voxel of a box that has nothing opaque under it.
func naiveRisingLight(levels *cube[uint8], voxels *cube[world.Material], table *world.BlockTable) {
	for z := range boxSize {
		for x := range boxSize {
			for y := 0; y < boxSize && !table.Has(voxels[y][z][x], world.IsOpaque); y++ {
				levels[y][z][x] = max(levels[y][z][x], risingLevel)
			}
		}
	}
}

func lightMiddleChunk(source Source, table *world.BlockTable) *world.Lighting {
	var chunks world.Neighbourhood
	chunks.Gather(middleKey, source.Chunk)
	return new(Lighter).Light(source, middleKey, &chunks, table)
}

func TestLightThatRisesMatchesANaiveFlood(t *testing.T) {
	table := newTable(t, blockKinds)
	for seed := range uint64(3) {
		voxels := randomBlocks(rand.New(rand.NewPCG(seed, 1)), unlitKinds)
		levels := naiveSources(voxels, table, world.Sky)
		naiveRisingLight(levels, voxels, table)
		naiveSpread(levels, voxels, table)
		lighting := lightMiddleChunk(floatingBox{newBox(table, voxels)}, table)
		for index := range world.ChunkVolume {
			x, y, z := world.Coordinates(index)
			isOpaque := table.Has(voxels[y+size][z+size][x+size], world.IsOpaque)
			if got, want := lighting.At(x, y, z)[world.Sky], levels[y+size][z+size][x+size]; !isOpaque && got != want {
				t.Fatalf("seed %d at %d,%d,%d: %d, want %d", seed, x, y, z, got, want)
			}
		}
	}
}

func TestAnIslandIsLitFromBelowButACaveInItIsDark(t *testing.T) {
	const stone, undersideY, caveY = 1, 40, 50
	table := newTable(t, blockKinds)
	island := box{world.NewGrid(table, boxSize, boxSize, boxSize, func(_, y, _ int) world.Material {
		if y <= undersideY || y == caveY {
			return world.Air
		}
		return stone
	})}
	skyAt := func(source Source, y int) uint8 { return lightMiddleChunk(source, table).At(16, y-size, 16)[world.Sky] }
	if under, inside := skyAt(floatingBox{island}, undersideY), skyAt(floatingBox{island}, caveY); under != risingLevel || inside != 0 {
		t.Errorf("the sky light is %d under the island, and %d in its cave", under, inside)
	}
	if got := skyAt(island, undersideY); got != 0 {
		t.Errorf("the sky light is %d in a deep cavern of the ground", got)
	}

	block := world.Pos{Y: 5}
	aloft := HighestShaded(floatingBox{island}, block)
	grounded := HighestShaded(island, block)
	if aloft != boxSize-1 || grounded != block.Y {
		t.Errorf("a block shades up to %d in the air, and to %d in the ground", aloft, grounded)
	}
}
