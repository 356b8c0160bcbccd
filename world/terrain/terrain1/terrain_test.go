package terrain1_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"voxelcade/assets"
	"voxelcade/world"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/terrain1"
)

func nameAt(c *world.Chunk, i int) string { return assets.Endless().Palette.Block(c.At(i)).Name }

func TestAHorizonHoldsEveryKindOfLand(t *testing.T) {
	for seed, origin := range []int64{0, 0, 1e9} {
		g, biomes := generator(int64(seed)), map[string]bool{}
		var highest, deepest int64
		for i := range int64(200 * 200) {
			x, z := origin+i%200*160-16000, origin+i/200*160-16000
			h := g.Ground(x, z)
			biomes[g.Biome(x, z)] = true
			highest = max(highest, h)
			deepest = min(deepest, h)
		}
		if want := len(terrain1.FrozenTables().Biomes); len(biomes) != want || want < 12 || highest < 600 || deepest > -40 {
			t.Errorf("seed %d: %d biomes of %d, from %d m to %d m", seed, len(biomes), want, deepest, highest)
		}
	}
}

func TestCavesGrowWithDepthAndHoldTheirOwnBlocks(t *testing.T) {
	g, last := generator(2), 0.0
	for _, stratum := range []struct {
		y    int64
		want string
	}{{-64, "coal ore,ember cap"}, {-192, "iron ore,glow cap,glow vine"}, {-416, "silver ore,amethyst"}, {-672, "gold ore,lava"}, {-1056, "star ore,void bloom"}} {
		const chunks = 40
		counts := map[string]int{}
		for i := range int64(chunks) {
			c := g.Chunk(world.Pos{X: -2100 + i%8*97, Y: stratum.y + i%2*32, Z: i / 8 * 97}.Key(0))
			for v := range world.ChunkVolume {
				counts[nameAt(c, v)]++
			}
		}
		for block := range strings.SplitSeq(stratum.want, ",") {
			if counts[block] == 0 {
				t.Errorf("no %s at y = %d", block, stratum.y)
			}
		}
		hollow := float64(counts["air"]+counts["lava"]) / chunks / world.ChunkVolume
		if hollow < last*0.9 || hollow < 0.02 {
			t.Errorf("y = %d is %.0f%% cave, under %.0f%%", stratum.y, 100*hollow, 100*last)
		}
		last = hollow
	}
}

// Streaming drops what Survey calls void or buried, so a wrong answer would be a hole or a missing tree.
func TestSurveyNeverHidesASurface(t *testing.T) {
	g, r := generator(3), rand.New(rand.NewPCG(3, 0))
	for range 250 {
		p := world.Pos{X: r.Int64N(16000), Z: -r.Int64N(16000)}
		p.Y = g.Ground(p.X, p.Z)
		for level := range terrain.Levels {
			for _, y := range []int64{p.Y, max(p.Y-1, -1)} {
				if k := (world.Pos{X: p.X, Y: y, Z: p.Z}).Key(level); g.Survey(k) == world.Buried || y < max(p.Y, 0) && g.Survey(k) == world.Void {
					t.Fatalf("%+v holds the surface at %+v, and is called %d", k, p, g.Survey(k))
				}
			}
		}
		for p.Y += r.Int64N(32); p.Y < g.Ground(p.X, p.Z)+700; p.Y += 32 {
			for level := 0; g.Chunk(p.Key(0)) != nil && level < terrain.Levels; level++ {
				if g.Survey(p.Key(level)) == world.Void {
					t.Fatalf("%+v is called void, and holds %+v", p.Key(level), p.Key(0))
				}
			}
		}
	}
}

func TestThereAreIslandsGiantTreesAndOverhangs(t *testing.T) {
	g := generator(1)
	var islands, giants, overhangs int
	for i := range int64(12 * 12) {
		k := world.Key{X: i%12 - 6, Z: i/12 - 6, Level: 4}
		for k.Y = 0; k.Y < 2; k.Y++ {
			c := g.Chunk(k)
			for v := 0; c != nil && v < world.ChunkVolume; v++ {
				if c.At(v) == world.Air || v < 1024 || c.At(v-1024) != world.Air {
					continue
				}
				at := k.Origin().Add(world.Pos{X: int64(v % 32 * 16), Y: int64(v / 1024 * 16), Z: int64(v / 32 % 32 * 16)})
				if above := at.Y - g.Ground(at.X, at.Z); above > 150 {
					islands++
				} else if above > 25 && strings.Contains(nameAt(c, v), "leaves") {
					giants++
				}
			}
		}
	}
	for i := range int64(64) {
		p := world.Pos{X: 4500 + i%8*64, Z: -7000 + i/8*64}
		p.Y = g.Ground(p.X, p.Z)
		k := p.Key(2) // a level that has no caves
		c := g.Chunk(k)
		for v := 1024; v < world.ChunkVolume; v++ {
			if nameAt(c, v) == "granite" && c.At(v-1024) == world.Air {
				overhangs++
			}
		}
	}
	if islands == 0 || giants == 0 || overhangs == 0 {
		t.Errorf("%d voxels of island, %d of giant tree and %d of overhang", islands, giants, overhangs)
	}
}

func TestATreeStandsAtEveryNearLevel(t *testing.T) {
	g, home := generator(1), world.Pos{X: 100, Z: -220}
	leafy := func(p world.Pos, level int) bool {
		k, o := p.Key(level), p.Key(level).Origin()
		m := g.Chunk(k).At(world.Index(int(p.X-o.X)>>level, int(p.Y-o.Y)>>level, int(p.Z-o.Z)>>level))
		return g.Palette(0).Has(m, world.IsCutout)
	}
	home.Y = g.Ground(home.X, home.Z) + 6
	c, leaves, kept := g.Chunk(home.Key(0)), 0, [3]int{}
	for v := 0; v < world.ChunkVolume; v += 37 {
		if !g.Palette(0).Has(c.At(v), world.IsCutout) {
			continue
		}
		leaves++
		for level := range kept {
			if leafy(home.Key(0).Origin().Add(world.Pos{X: int64(v % 32), Y: int64(v / 1024), Z: int64(v / 32 % 32)}), level) {
				kept[level]++
			}
		}
	}
	if leaves < 10 || kept[1] < leaves/2 || kept[2] < leaves/3 {
		t.Errorf("of %d leaves, each level shows %v", leaves, kept)
	}
}
