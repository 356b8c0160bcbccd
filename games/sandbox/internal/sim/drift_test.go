package sim

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/world/weather"
)

// glideInStorm flies for ten seconds, with the wind or against it, and returns the metres that it made that way.
// It presses the jump key at each tick that a function names.
func glideInStorm(t *testing.T, way float64, jumpsAt func(tick int) bool) float64 {
	g := newGame(t)
	g.world.Sky.Fix(weather.Storm)
	g.Inventory[BackSlot] = stackOf(1, "glider")
	drift := g.world.Sky.Drift().Normalize()
	heading := mgl64.Vec3{drift[0], 0, drift[1]}.Mul(way)
	g.moveTo(0, 100, 0)
	g.lookAlong(heading)
	g.run(10)
	for tick := range 10 * games.TickRate {
		if jumpsAt(tick) {
			g.run(1, jump)
		} else {
			g.run(1)
		}
	}
	return g.feet().Dot(heading)
}

func TestAStormCarriesAGliderWhichStillMakesWayAgainstIt(t *testing.T) {
	once := func(tick int) bool { return tick == 0 }
	with, against := glideInStorm(t, 1, once), glideInStorm(t, -1, once)
	expectBetween(t, "the way made against the wind", against, 15, 90)
	expectBetween(t, "the gain from having it behind", with-against, 100, 160)

	// Opening a glider again must not turn the wind into airspeed.
	reopened := glideInStorm(t, 1, func(tick int) bool { return tick == 0 || tick >= 60 && tick%60 < 2 })
	expectBetween(t, "the way made by reopening it each second", reopened, 100, 1.05*with)
}

func TestNoWindBlowsUnderARoofOrMovesAWalker(t *testing.T) {
	g := newGame(t)
	g.world.Sky.Fix(weather.Storm)
	g.Inventory[BackSlot] = stackOf(1, "glider")
	g.run(1, jump)
	g.run(games.TickRate)
	if g.Body.Gait != movement.OnFoot || math.Hypot(g.feet().X(), g.feet().Z()) != 0 || g.wind().Len() < 7 {
		t.Errorf("a jump in a wind of %v ends at %v", g.wind(), g.feet())
	}
	g.set(at(0, 9, 0), "glass")
	expectEqual(t, "the wind indoors", g.wind(), mgl64.Vec2{})
}
