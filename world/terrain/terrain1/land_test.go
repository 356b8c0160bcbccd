package terrain1_test

import (
	"strings"
	"testing"

	"voxelcade/world"
	"voxelcade/world/terrain/internal/terraintest"
	"voxelcade/world/terrain/terrain1"
)

func TestAHorizonHoldsEveryKindOfLand(t *testing.T) {
	const samplesAcross, spacing = 200, 160
	for seed, centre := range []int64{0, 0, 1e9} {
		g := newGenerator(int64(seed))
		biomes := map[string]bool{}
		var highest, deepest int64
		for sample := range terraintest.SquareGrid(samplesAcross) {
			x := centre + (sample.X-samplesAcross/2)*spacing
			z := centre + (sample.Z-samplesAcross/2)*spacing
			biomes[g.Biome(x, z)] = true
			ground := g.Ground(x, z)
			highest = max(highest, ground)
			deepest = min(deepest, ground)
		}
		want := len(terrain1.BiomeNames())
		if len(biomes) != want || want < 12 || highest < 600 || deepest > -40 {
			t.Errorf("seed %d: %d biomes of %d, from %d m to %d m", seed, len(biomes), want, deepest, highest)
		}
	}
}

func TestCavesGrowWithDepthAndHoldTheirOwnBlocks(t *testing.T) {
	const chunks = 40
	g := newGenerator(2)
	hollowAbove := 0.0
	for _, stratum := range []struct {
		y      int64
		blocks []string
	}{
		{-64, []string{"coal ore", "ember cap"}},
		{-192, []string{"iron ore", "glow cap", "glow vine"}},
		{-416, []string{"silver ore", "amethyst"}},
		{-672, []string{"gold ore", "lava"}},
		{-1056, []string{"star ore", "void bloom"}},
	} {
		counts := map[string]int{}
		for i := range int64(chunks) {
			at := world.Pos{X: -2100 + i%8*97, Y: stratum.y + i%2*world.ChunkSize, Z: i / 8 * 97}
			chunk := g.Chunk(at.Key(0))
			for index := range world.ChunkVolume {
				counts[blockIn(chunk, index).Name]++
			}
		}
		for _, name := range stratum.blocks {
			if counts[name] == 0 {
				t.Errorf("no %s at y = %d", name, stratum.y)
			}
		}
		hollow := float64(counts["air"]+counts["lava"]) / chunks / world.ChunkVolume
		if hollow < hollowAbove*0.9 || hollow < 0.02 {
			t.Errorf("y = %d is %.0f%% cave, under %.0f%%", stratum.y, 100*hollow, 100*hollowAbove)
		}
		hollowAbove = hollow
	}
}

// undersides returns the indices of a chunk's voxels that hold something, and have air under them.
func undersides(chunk *world.Chunk) []int {
	var indices []int
	for index := layerSize; index < world.ChunkVolume; index++ {
		if chunk.At(index) != world.Air && chunk.At(index-layerSize) == world.Air {
			indices = append(indices, index)
		}
	}
	return indices
}

func TestIslandsAndGiantTreesShowFromAfar(t *testing.T) {
	g := newGenerator(1)
	var islandVoxels, crownVoxels int
	for place := range world.Between(world.Pos{X: -6, Z: -6}, world.Pos{X: 5, Y: 1, Z: 5}) {
		k := world.Key{X: place.X, Y: place.Y, Z: place.Z, Level: 4}
		chunk := g.Chunk(k)
		for _, index := range undersides(chunk) {
			at := terraintest.PositionOf(k, index)
			aboveGround := at.Y - g.Ground(at.X, at.Z)
			switch {
			case aboveGround > 150:
				islandVoxels++
			case aboveGround > 25 && strings.Contains(blockIn(chunk, index).Name, "leaves"):
				crownVoxels++
			}
		}
	}
	if islandVoxels == 0 || crownVoxels == 0 {
		t.Errorf("%d voxels of island and %d of giant tree", islandVoxels, crownVoxels)
	}
}

func TestMountainsHaveOverhangs(t *testing.T) {
	const levelWithoutCaves = 2
	g := newGenerator(1)
	overhangs := 0
	for sample := range terraintest.SquareGrid(8) {
		at := world.Pos{X: 4500 + sample.X*64, Z: -7000 + sample.Z*64}
		at.Y = g.Ground(at.X, at.Z)
		chunk := g.Chunk(at.Key(levelWithoutCaves))
		for _, index := range undersides(chunk) {
			if blockIn(chunk, index).Name == "granite" {
				overhangs++
			}
		}
	}
	if overhangs == 0 {
		t.Error("no granite has air under it")
	}
}

func TestATreeStandsAtEveryNearLevel(t *testing.T) {
	r := terraintest.NewReader(1, 1)
	forest := world.Pos{X: 100, Z: -220}
	forest.Y = r.Ground(forest.X, forest.Z) + 6
	// This counts, for each level, the sampled leaves that are leaves there too.
	var leaves [3]int
	for index := 0; index < world.ChunkVolume; index += 37 {
		at := terraintest.PositionOf(forest.Key(0), index)
		if r.At(at).Class != world.Cutout {
			continue
		}
		for level := range leaves {
			if r.AtLevel(at, level).Class == world.Cutout {
				leaves[level]++
			}
		}
	}
	if leaves[0] < 10 || leaves[1] < leaves[0]/2 || leaves[2] < leaves[0]/3 {
		t.Errorf("the levels show %v leaves", leaves)
	}
}
