package planet

import (
	"fmt"
	"os"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/settings"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

// newLaserGame has the laser on, at a point of a window of 960 by 540, and the Earth held still.
func newLaserGame(x, y int) *testGame {
	// Large voxels take a hotter and wider laser to cut through in one sweep.
	choices := settings.Choices{"planet.laser_heat": "3", "planet.laser_width": "26"}
	if os.Getenv("VOXELCADE_SOAK") != "" {
		choices = settings.Choices{"planet.detail": "128"}
	}
	g := newTestGame(choices)
	g.in.Size = [2]float64{960, 540}
	g.play(fmt.Sprintf("+space %d,%d +mouse-left", x, y))
	return g
}

// firstTicks waits until a tick, and adds when each kind of event first happened.
func (g *testGame) firstTicks(first map[sim.EventKind]int, until int) {
	for g.space.Ticks < until {
		g.wait(1)
		for _, e := range g.space.Events {
			if first[e.Kind] == 0 {
				first[e.Kind] = g.space.Ticks
			}
		}
	}
}

func TestAnEarthThatIsCutInTwoIsOneMoltenBallHalfAMinuteLater(t *testing.T) {
	const sweepTicks = 600
	g := newLaserGame(480, 100)
	for tick := range sweepTicks {
		g.play(fmt.Sprintf("480,%d", 80+385*tick/sweepTicks))
	}
	g.play("-mouse-left -space")
	if pieces := g.space.Pieces; len(pieces) < 2 || 3*pieces[1].Mass < g.space.InitialMass {
		t.Fatalf("it has not been cut: %.2f has gone", g.space.DestroyedShare())
	}
	first := map[sim.EventKind]int{}
	g.firstTicks(first, 40*games.TickRate)
	planet := g.space.Pieces[0]
	surface := g.space.Surface()
	t.Logf("the halves met at tick %d, and the surface is %+v", first[sim.BodiesMerged], surface)
	if g.space.DestroyedShare() > 0.2 || planet.MagmaGlow() < 0.9 || surface.Sea > 0.02 || surface.Living > 0.02 {
		t.Errorf("%.2f has gone, it glows %.2f, and its surface is %+v", g.space.DestroyedShare(), planet.MagmaGlow(), surface)
	}
}

func TestACoreThatIsDrilledEruptsAndThenBurstsThePlanetAfterAWarning(t *testing.T) {
	g := newLaserGame(480, 270)
	first := map[sim.EventKind]int{}
	g.firstTicks(first, 10*games.TickRate)
	if first[sim.CoreErupted] == 0 || g.space.Erupting() < 0.5 || g.space.DestroyedShare() > 0.05 {
		t.Fatalf("it erupts with a force of %.2f, and %.2f has gone", g.space.Erupting(), g.space.DestroyedShare())
	}
	g.firstTicks(first, 25*games.TickRate)
	warningSeconds := (first[sim.PlanetBurst] - first[sim.PlanetQuaked]) / games.TickRate
	if warningSeconds < 5 || g.space.DestroyedShare() < 0.4 || len(g.space.Pieces) < 6 {
		t.Errorf("after %d s of quakes, %.2f has gone in %d pieces", warningSeconds, g.space.DestroyedShare(), len(g.space.Pieces))
	}
}

func TestARingIsDrawnWhereItsDebrisIsAndShowsAGapInIt(t *testing.T) {
	if ring := newTestGame(nil).drawFrame().Ring; ring.Map != nil {
		t.Error("a world with no ring has one drawn")
	}
	g := newTestGame(settings.Choices{"planet.ring": "true"})
	kept := g.space.Debris[:0]
	for _, d := range g.space.Debris {
		if d.Position[0] < 0 {
			kept = append(kept, d)
		}
	}
	g.space.Debris = kept
	ring := g.drawFrame().Ring
	depthAt := func(x float32) float32 {
		band := (max(x, -x) - ring.MapStart) / (ring.MapEnd - ring.MapStart) * draw.RingBands
		return ring.Map[int(draw.RingBearing(float64(x), 0)*draw.RingSectors)][int(band)][3]
	}
	if whole, gap, beyond := depthAt(-420), depthAt(420), depthAt(-700); whole < 0.1 || gap > 0 || beyond > 0 {
		t.Errorf("its depth is %v where it is whole, %v in the gap and %v beyond it", whole, gap, beyond)
	}
}
