package planet

import (
	"os"
	"slices"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/settings"
	"voxelcade/render/draw"
)

// newSmallWindowGame has a window of 320 by 180, and the default detail in the long run.
func newSmallWindowGame(choices settings.Choices) *testGame {
	if os.Getenv("VOXELCADE_SOAK") != "" {
		choices["planet.detail"] = "128"
	}
	g := newTestGame(choices)
	g.in.Size = [2]float64{320, 180}
	return g
}

func (g *testGame) drawnCover() *draw.Cover { return g.drawFrame().Volumes[0].Globe.Cover }

func TestATrenchInTheOceanFloodsAndSteams(t *testing.T) {
	g := newSmallWindowGame(settings.Choices{"planet.type": "earth", "planet.laser_width": "48"})
	g.drawFrame()
	g.play("+space 133,97 +mouse-left")
	for _, next := range []string{"147,97", "160,97", "-mouse-left"} {
		g.wait(38)
		g.play(next)
	}
	g.wait(400)

	const trenchDepth, sheetDepth, thickSteam = 0.06, 0.004, 60
	cover := g.drawnCover()
	var trench, flooded, steaming int
	for i, column := range cover.Seas {
		if depth, risen := column[1], column[2]; risen < -trenchDepth {
			trench++
			if depth > sheetDepth && cover.Drawn[i] && cover.Fires[i][0] == 0 {
				flooded++
			}
			if cover.Skies[i][0] > thickSteam {
				steaming++
			}
		}
	}
	plumes := slices.ContainsFunc(g.view.effects.particles, func(p particle) bool { return p.Look.style == steam })
	t.Logf("of %d columns in the trench, %d are flooded and %d steam", trench, flooded, steaming)
	if flooded <= trench/5 || steaming <= trench/5 || !plumes {
		t.Errorf("the trench is dry, or has no steam. Are there plumes? %v", plumes)
	}
}

func TestAGasGiantShowsPlumesAndThenAScarButNoBouldersOrCrater(t *testing.T) {
	g := newSmallWindowGame(settings.Choices{"planet.type": "gas"})
	g.play("2 143,80 mouse-left")
	g.wait(2 * games.TickRate)
	if f := g.drawFrame(); len(f.Shards) > 0 || len(f.Volumes) > 1 || len(f.Particles) < 50 {
		t.Errorf("it shows %d shards, %d bodies and %d particles", len(f.Shards), len(f.Volumes), len(f.Particles))
	}
	g.wait(12 * games.TickRate)
	cover := g.drawnCover()
	var lowest float32
	var darkest uint8
	for i := range cover.Seas {
		lowest = min(lowest, cover.Seas[i][0])
		darkest = max(darkest, cover.Skies[i][1])
	}
	if lowest < -0.05 || darkest < 100 || cover.Storms[0].Strength == 0 || slices.Contains(cover.Drawn, false) {
		t.Errorf("it is open down to %.3f, with a scar of %d and the storm %+v", lowest, darkest, cover.Storms[0])
	}
}

func TestAWholeEarthsSeaIsDrawnLevelAndOnlyOverItsBasins(t *testing.T) {
	g := newTestGame(settings.Choices{"planet.type": "earth"})
	cover := g.drawnCover()
	for i, column := range cover.Seas {
		isSea := g.space.Cover.Sites[i].Depth > 0
		top, depth := column[0], column[1]
		if isSea != (depth > 0) || (isSea && (!cover.Drawn[i] || top*top > 1e-8)) || (cover.Sunken[i] && !isSea) {
			t.Fatalf("column %d is %+v, and is drawn as %v", i, g.space.Cover.Sites[i], column)
		}
	}
	changes := cover.Changes
	g.wait(30)
	if g.drawnCover().Changes != changes {
		t.Error("the cover of an untouched planet was drawn again")
	}
}
