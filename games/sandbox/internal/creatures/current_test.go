package creatures

import (
	"testing"

	"voxelcade/assets"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain"
)

// river is land whose every open water runs east at one speed.
type river struct {
	terrain.Generator
	speed float32
}

func (r river) Current(_, _ int64) terrain.Current { return terrain.Current{X: r.speed} }

func TestACurrentCarriesAnAnimalThatSwims(t *testing.T) {
	eastingIn := func(speed float32) float64 {
		sea := live.New(river{assets.BaseBlocks().NewTerrainOf(1, 1), speed})
		tr := newTrial(t, sea, 1, world.Pos{}, at(1150, -1, 1150))
		tr.player().Absent = true
		deer := tr.spawn("deer", at(0, 0, 6))
		tr.run(3)
		return tr.agent(deer).Feet.X()
	}
	if drift := eastingIn(9) - eastingIn(0); drift < 1.5 || drift > 3*swimSpeed {
		t.Errorf("in three seconds it drifts %.1f m", drift)
	}
}
