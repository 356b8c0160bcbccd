package fishing

import (
	"testing"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/world"
	"voxelcade/world/terrain"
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

// raisedWater lifts all the water of some land, and gives it a current.
type raisedWater struct {
	terrain.Generator
	current terrain.Current
}

func (raisedWater) WaterLevel(_, _ int64) int64 { return 3000 }

func (r raisedWater) Current(_, _ int64) terrain.Current { return r.current }

func TestWaterAboveTheSeaIsALakeUnlessItRuns(t *testing.T) {
	c := contenttest.Base()
	land := c.Blocks.NewTerrainOf(1, 1)
	at := world.Pos{Y: 2999, Z: 384}
	still := WaterAt(c, raisedWater{Generator: land}, at)
	running := WaterAt(c, raisedWater{land, terrain.Current{Z: 0.5}}, at)
	if still != content.Lake || running != content.River {
		t.Errorf("still water is %d, and running water %d", still, running)
	}
	stretch := StretchAt(land, at)
	if dry, deep := FullStock(land, stretch), FullStock(raisedWater{Generator: land}, stretch); dry != leastStock || deep != MostStock {
		t.Errorf("a stretch has from %d to %d fish", dry, deep)
	}
}
