package sim

import (
	"math"
	"os"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/terraintest"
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

// torrent is land whose every open water runs east, faster than anybody swims.
type torrent struct{ terrain.Generator }

func (torrent) Current(_, _ int64) terrain.Current { return terrain.Current{X: 9} }

// newGameInTorrent has the player afloat in deep, open water.
func newGameInTorrent(t *testing.T) *testGame {
	sea := at(1150, -1, 1150)
	feet := physics.FloorOf(sea)
	g := openGame(t, Config{Seed: 1, Blocks: live.New(torrent{terrainOf(1)})}, Arrival{At: feet[:], Look: []float64{0, 0}})
	g.origin = sea
	g.Creative = false
	return g
}

func TestACurrentCarriesASwimmerWhoCanStillMakeWayAgainstIt(t *testing.T) {
	g := newGameInTorrent(t)
	g.run(4*games.TickRate, jump)
	expectBetween(t, "the drift of one who treads water", g.feet().X(), 8, 11)

	g.moveTo(0, 0, 0)
	g.lookAlong(mgl64.Vec3{-1, 0, 0})
	g.run(4*games.TickRate, forward)
	expectBetween(t, "the way made upstream", -g.feet().X(), 1.5, 4)

	g.moveTo(0, 0, 0)
	g.fill(at(-2, -1, -2), at(2, -1, 2), "stone")
	g.run(2*games.TickRate, crouch)
	expectBetween(t, "the drift of one who crouches on the bed", g.feet().X(), -0.1, 0.3)
}

func TestACurrentCarriesDrops(t *testing.T) {
	g := newGameInTorrent(t)
	start := g.Body.Feet.Add(mgl64.Vec3{0, 0, 8})
	g.world.Drops.add(Drop{Stack: stackOf(1, "planks"), At: start})
	g.run(4*games.TickRate, jump)
	expectBetween(t, "the drift of a drop", g.world.Drops.Awake[0].At.X()-start.X(), 7, 10.5)
}

// Rivers have steps and gorges that open water lacks, so these are real.
func TestASwimmerGoesOverAFallUnhurtAndReachesABank(t *testing.T) {
	soak := os.Getenv("VOXELCADE_SOAK") != ""
	falls := 2
	if soak {
		falls = 30
	}
	land := contenttest.Base().Blocks.NewTerrain(1)
	for _, place := range terraintest.Places(t, land, terrain.Waterfall, falls) {
		if land.Current(place.At.X, place.At.Z) == (terrain.Current{}) {
			continue
		}
		feet := physics.FloorOf(place.At.Raised(-1))
		g := openGame(t, Config{Seed: 1, Blocks: live.New(land)}, Arrival{At: feet[:]})
		g.shelterTicks = 0
		g.run(6*games.TickRate, jump)
		if fallen := feet.Y() - g.Body.Feet.Y(); fallen < float64(place.Size)/2 || g.Vitals.Health < freshVitals().Health {
			t.Errorf("from %v the swimmer falls %.0f m, and is left with %.0f health", place, fallen, g.Vitals.Health)
		}
		if soak && !g.swimsToABank() {
			t.Errorf("from %v the swimmer is still in the water at %.0f", place, g.Body.Feet)
		}
	}
}

// swimsToABank goes down the river, trying each side in turn, and reports whether that leads to dry land.
func (g *testGame) swimsToABank() bool {
	const tries, ticksPerTry = 100, 5 * games.TickRate
	downstream := mgl64.Vec3{1, 0, 0}
	for try := range tries {
		side := float64(1 - 2*(try%2))
		for range ticksPerTry {
			if g.Body.Grounded && g.world.terrain.LiquidAt(g.Body.Above(0.1)) == world.Air {
				return true
			}
			if current := g.world.terrain.CurrentAt(g.Body.Feet, 1); current.Len() > 0 {
				downstream = current.Normalize()
			}
			g.lookAlong(downstream.Add(mgl64.Vec3{-side * downstream.Z(), 0, side * downstream.X()}).Normalize())
			// In a gorge the swimmer lets go of the wall, and goes on.
			g.run(1, forward, func(c *Controls) { c.Move.Jump = g.Body.Gait != movement.Scaling })
		}
	}
	return false
}

func TestASwimmerClimbsASheerBankAsAWalkerDoesAWall(t *testing.T) {
	const surface = 4
	for height := range int64(7) {
		g := newGame(t)
		g.floodWithPool()
		g.fill(at(-3, 0, -10), at(3, surface+height-1, -3), "stone")
		for tick := 0; tick < 10*games.TickRate && g.feet().Z() > -3; tick++ {
			g.run(1, forward, jump)
		}
		if g.feet().Z() > -3 {
			t.Errorf("a bank of %d m leaves the swimmer at %.1f", height, g.feet())
		}
	}
}
