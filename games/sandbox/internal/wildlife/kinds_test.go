package wildlife

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"voxelcade/assets"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/world/terrain/versions"
)

func TestEveryBiomeHasBirdsAndEveryOpenWaterShoals(t *testing.T) {
	for _, biome := range versions.BiomeNames() {
		if !slices.ContainsFunc(baseKinds(), func(k *Kind) bool { return k.IsBird() && slices.Contains(k.Biomes, biome) }) {
			t.Errorf("no bird lives in %s", biome)
		}
	}
	for water := range content.CavePool {
		if !slices.ContainsFunc(baseKinds(), func(k *Kind) bool { return slices.Contains(k.Waters, water) }) {
			t.Errorf("no shoal lives in the water %d", water)
		}
	}
}

func TestALayerAddsAKindAndEachFaultInItIsNamed(t *testing.T) {
	const row = `[[kinds]]
name = "night:moth"
habit = "flutters"
model = "night:moth"
colors = { fur = "#c0b090" }
length = 0.2
speed = 1
beats = 8
lives = ["meadow"]
visits = ["moonflower"]
weight = 1
group = [1, 3]
`
	load := func(text string) ([]*Kind, error) {
		c := *contenttest.Base()
		c.Layers = append(c.Layers[:0:0], assets.Base, fstest.MapFS{
			tablePath:                            {Data: []byte(text)},
			"figures/wilds/small/night/moth.txt": {Data: []byte("color fur ffffff\nbone body root 0 0 0\nfur -1 1 -1 1 -2 2\n")},
			"figures/wilds/small/night/blob.txt": {Data: []byte("color fur ffffff\nbone blob root 0 0 0\nfur -1 1 -1 1 -2 2\n")},
		})
		return Load(&c)
	}
	if kinds, err := load(row); err != nil || len(kinds) != len(baseKinds())+1 {
		t.Fatalf("there are %d kinds: %v", len(kinds), err)
	}
	for _, fault := range [][3]string{
		{"meadow", "moon", "biome"},
		{"moonflower", "moon", "block"},
		{"fur", "fir", "colour"},
		{`model = "night:moth`, `model = "night:mouth`, "mouth.txt"},
		{`model = "night:moth`, `model = "night:blob`, "bones"},
		{"[1, 3]", "[1, 3000]", "group"},
		{"speed = 1", "speed = nan", "speed"},
		{"flutters", "flocks", "perches"},
	} {
		_, err := load(strings.Replace(row, fault[0], fault[1], 1))
		if err == nil || !strings.Contains(err.Error(), fault[2]) || !strings.Contains(err.Error(), "wildlife.toml:") {
			t.Errorf("with %s, the error is %v", fault[1], err)
		}
	}
}
