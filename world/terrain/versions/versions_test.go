package versions_test

import (
	"slices"
	"testing"

	"voxelcade/assets"
	"voxelcade/world"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/terrain1"
	"voxelcade/world/terrain/versions"
)

func TestEveryReleasedVersionOpensAndNoOther(t *testing.T) {
	for number := -1; number <= versions.Latest+1; number++ {
		_, err := versions.Open(number, 1, assets.BaseBlocks().Table)
		released := number >= 1 && number <= versions.Latest
		if released != (err == nil) {
			t.Errorf("version %d: %v", number, err)
		}
	}
}

func TestVersionOneIsTerrainOne(t *testing.T) {
	generator, err := versions.Open(1, 1, assets.BaseBlocks().Table)
	if _, right := generator.(*terrain1.Generator); !right {
		t.Errorf("version 1 is a %T: %v", generator, err)
	}
}

func TestEveryVersionKeepsToTheListedNamesAndToItsWaterLevel(t *testing.T) {
	palette := assets.BaseBlocks().Table
	for number := 1; number <= versions.Latest; number++ {
		generator, err := versions.Open(number, 1, palette)
		if err != nil {
			t.Fatal(err)
		}
		const columns = 100
		wetColumns := 0
		for i := range int64(columns) {
			x, z := i%10*1900, i/10*1900
			if biome := generator.Biome(x, z); !slices.Contains(versions.BiomeNames(), biome) {
				t.Errorf("version %d: the biome %q is not listed", number, biome)
			}
			if stratum := generator.Stratum(-20 * i).Name; !slices.Contains(versions.StratumNames(), stratum) {
				t.Errorf("version %d: the stratum %q is not listed", number, stratum)
			}
			blockAt := func(y int64) *world.Block {
				at := world.Pos{X: x, Y: y, Z: z}
				return palette.Block(generator.Chunk(at.Key(0)).At(at.Index()))
			}
			surface := terrain.Surface(generator, x, z)
			wet := generator.Ground(x, z) < generator.WaterLevel(x, z)
			if wet {
				wetColumns++
			}
			under := blockAt(surface - 1)
			isFrozen := under.Name == "ice" || under.Name == "snow"
			isPuddle := number > 1 && under.Liquid && blockAt(surface-2).Solid
			if wet && !under.Liquid && !isFrozen || !wet && under.Liquid && !isPuddle || blockAt(surface).Liquid {
				t.Errorf("version %d: at %d, %d, wet is %v, and %s lies under the surface", number, x, z, wet, under.Name)
			}
		}
		if wetColumns == 0 || wetColumns == columns {
			t.Errorf("version %d: %d columns of %d are wet", number, wetColumns, columns)
		}
	}
}
