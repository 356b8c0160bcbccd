package fishing

import (
	"testing"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/world"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/versions"
)

func TestTheLevelWatersOfTerrain1AreToldApart(t *testing.T) {
	c := contenttest.Base()
	land := c.Blocks.NewTerrainOf(1, 1)
	for at, want := range map[world.Pos]content.Water{
		{X: -650, Y: -1, Z: 450}:     content.River,
		{X: -450, Y: -1, Z: -15_000}: content.Reef,
		{X: -650, Y: -60, Z: 450}:    content.CavePool,
	} {
		if got := WaterAt(c, land, at); got != want {
			t.Errorf("the water at %v is %d, want %d", at, got, want)
		}
	}
}

func TestMountainStreamsAndLakesAreFreshWaterWithAStock(t *testing.T) {
	c := contenttest.Base()
	land := c.Blocks.NewTerrainOf(versions.Latest, 1)
	x, z := land.Start()
	found := map[content.Water]bool{}
	for _, place := range land.Places(x, z, 3000) {
		if place.Kind != terrain.Lake && place.Kind != terrain.Waterfall {
			continue
		}
		at := place.At.Raised(-1)
		water := WaterAt(c, land, at)
		found[water] = true
		if stock := FullStock(land, StretchAt(land, at)); stock < leastStock || stock > MostStock {
			t.Errorf("the %s at %v has %d fish", place.Kind, at, stock)
		}
	}
	if len(found) != 2 || !found[content.River] || !found[content.Lake] {
		t.Errorf("their waters are %v", found)
	}
}
