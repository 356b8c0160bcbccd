package creatures

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/world"
)

// Each attack is tried on a player who stands, on one who makes off as it winds up, and on one behind a new wall.
func TestEveryAttackHitsOneWhoStandsAndCanBeEscaped(t *testing.T) {
	const sprint = 7.2 // metres a second
	for _, s := range contenttest.Base().Species {
		for i, a := range s.Attacks {
			for _, answer := range []string{"stands", "runs", "hides"} {
				far := s.Size[0]/2 + 0.3 + (a.Range[0]+3*a.Range[1])/4
				if answer == "hides" && far < 2 {
					continue
				}
				g := arena(t, 32)
				id := g.add(s.Name, at(0, 0, -int64(math.Ceil(far))))
				g.stand(g.Crowd.Find(id).Feet.Add(mgl64.Vec3{0, 0, far}))
				g.step()
				g.StartInvasion(g.origin.Add(at(0, -1, 20)))
				c := g.Crowd.Find(id)
				g.windUp(c, i, middleOf(g.player().Box), false)
				if answer == "hides" {
					z := int64(math.Floor(g.player().Feet[2])) - g.origin.Z - 1
					g.fill(at(-9, 0, z), at(9, 6, z), "stone")
				}
				for tick := 0; tick < ticks(a.Seconds[0]+a.Seconds[1]) || len(g.Missiles) > 0; tick++ {
					if way := (mgl64.Vec3{0, 0, 1}); answer == "runs" && tick > 10 {
						if a.Form == content.Rush || a.Form == content.Throw {
							way = mgl64.Vec3{1, 0, 0}
						}
						g.stand(g.player().Feet.Add(way.Mul(sprint * dt)))
					}
					g.step()
				}
				if g.saw(PlayerHit) != (answer == "stands") {
					t.Errorf("a %s's %s, on one who %s: hit is %v", s.Name, a.Name, answer, g.saw(PlayerHit))
				}
			}
		}
	}
}

func TestEveryMonsterFindsAndAttacksAPlayer(t *testing.T) {
	for _, s := range contenttest.Base().Species {
		if g := arena(t, 16); s.Role == content.Monster || s.Role == content.Boss {
			g.player().Look = heading(math.Pi)
			g.add(s.Name, at(1, 0, -7))
			if !g.await(PlayerHit, 12) || !g.saw(WoundUp) {
				t.Errorf("a %s did nothing", s.Name)
			}
		}
	}
}

func TestAWatcherMovesOnlyUnseen(t *testing.T) {
	g := arena(t, 20)
	id := g.add("watcher", at(0, 0, -14))
	g.run(6)
	if g.Crowd.Find(id).Feet.Sub(g.point(0, 0, -14)).Len() > 0.5 {
		t.Errorf("it moved to %v while it was watched", g.Crowd.Find(id).Feet)
	}
	g.player().Look = heading(2)
	if !g.await(PlayerHit, 4) {
		t.Error("it did not come")
	}
}

func TestABlowSuitsItsTarget(t *testing.T) {
	g := arena(t, 8)
	c := g.Crowd.Find(g.add("shardback", at(0, 0, -3)))
	for _, blow := range []struct {
		harm   content.DamageKind
		points float64
		effect Effectiveness
	}{{content.Sharp, 4 * unaware, Resisted}, {content.Sharp, 4, Resisted}, {content.Blunt, 16, Weak}} {
		was := c.Health
		g.Hit(c, Blow{Damage: 10, DamageKind: blow.harm, Push: mgl64.Vec3{0, 2, -8}})
		g.run(0.3)
		wound := g.seen[slices.IndexFunc(g.seen, func(e Event) bool { return e.Kind == Wounded })]
		g.seen = nil
		if math.Abs(was-c.Health-blow.points) > 1e-9 || wound.Effectiveness != blow.effect {
			t.Errorf("%v took %v with effect %d, want %+v", blow.harm, was-c.Health, wound.Effectiveness, blow)
		}
	}
	if c.Feet[2] > g.point(0, 0, -3.5)[2] {
		t.Errorf("it was not knocked back: %v", c.Feet)
	}
}

func TestALobLandsWhereItIsAimed(t *testing.T) {
	g := arena(t, 40)
	g.Launch(Missile{Damage: 1, At: g.point(0, 1.5, 0), Velocity: LaunchVelocity(content.Arrow, g.point(0, 1.5, 0), g.point(20, 0, -30), 30)})
	if !g.await(MissileLanded, 5) || g.Events[0].At.Sub(g.point(20, 0, -30)).Len() > 0.3 {
		t.Errorf("it came to %+v", g.Events)
	}
}

// siege builds a base about an idol, and returns the seconds for which that stands with nobody to defend it.
func siege(t *testing.T, build func(*trial)) (seconds float64, g *trial) {
	g = arena(t, 34)
	g.player().Absent = true
	g.fill(world.Pos{}, world.Pos{}, "nightrock")
	build(g)
	g.StartInvasion(g.origin)
	for g.Invasion.Active() && g.now.Ticks < 30000 {
		g.step()
	}
	return float64(g.now.Ticks-MusterTicks) * dt, g
}

func ring(name string, radius, height int64) func(*trial) {
	return func(g *trial) {
		for _, r := range []int64{-radius, radius} {
			g.fill(at(-radius, 0, r), at(radius, height-1, r), name)
			g.fill(at(r, 0, -radius), at(r, height-1, radius), name)
		}
	}
}

func TestDefencesOutlastAnOpenBase(t *testing.T) {
	bare, g := siege(t, func(*trial) {})
	if !g.saw(InvasionLost) {
		t.Fatal("an open base should fall")
	}
	g.run(3)
	if len(g.Crowd) > 0 || g.saw(LootDropped) {
		t.Errorf("invaders should go with the invasion, and leave nothing: %v", g.census())
	}
	planks, g := siege(t, ring("planks", 4, 3))
	if !g.saw(BlockBroken) || !g.saw(InvasionLost) {
		t.Error("planks should be broken through")
	}
	bricks, _ := siege(t, ring("stone bricks", 4, 3))
	door, g := siege(t, func(g *trial) {
		ring("stone bricks", 4, 3)(g)
		const acrossZ = 2
		for y := range int64(2) {
			g.world.Set(g.origin.Add(at(0, y, 4)), contenttest.Item("door").Block, acrossZ)
		}
	})
	if i := slices.IndexFunc(g.seen, func(e Event) bool { return e.Kind == BlockBroken }); i < 0 || g.seen[i].Block.X != g.origin.X || g.seen[i].Block.Z != g.origin.Z+4 {
		t.Error("invaders should go for the door")
	}
	spikes, _ := siege(t, func(g *trial) { ring("spikes", 5, 1)(g); ring("spikes", 6, 1)(g) })
	lamps, _ := siege(t, func(g *trial) {
		g.fill(at(2, 0, 2), at(2, 0, 2), "torch")
		g.fill(at(-2, 0, -2), at(-2, 0, -2), "torch")
	})
	t.Logf("open %.0f s, planks %.0f, bricks with a door %.0f, bricks %.0f, spikes %.0f, lamps %.0f", bare, planks, door, bricks, spikes, lamps)
	if min(planks, door, spikes, lamps) < 1.25*bare || bricks < 1.5*planks {
		t.Error("each defence should count")
	}
}

func TestNoBaseWinsByWaiting(t *testing.T) {
	for name, build := range map[string]func(*trial){
		"a basalt wall": ring("basalt", 4, 3),
		"a chasm": func(g *trial) {
			g.fill(at(-6, -1, -6), at(6, -1, 6), "air")
			g.fill(at(-3, -1, -3), at(3, -1, 3), "stone")
		},
	} {
		for _, hunted := range []bool{false, true} {
			g := arena(t, 34)
			g.player().Absent = true
			g.fill(world.Pos{}, world.Pos{}, "nightrock")
			build(g)
			g.StartInvasion(g.origin)
			g.Invasion.Wave = len(g.content.Invasion.Waves) - 1
			g.Invasion.WaitTicks = 1
			g.await(WaveArrived, 1)
			g.Invasion.WaitTicks = ticks(10)
			if !g.until(11, func() bool { return g.Invasion.Withering(&g.content.Invasion) }) || g.Invasion.IdolHealth < 0.99 {
				t.Fatalf("%s should hold until time is up: %+v", name, g.Invasion)
			}
			for i := 0; hunted && i < len(g.Crowd); i++ {
				g.Hit(&g.Crowd[i], Blow{Damage: 1000})
			}
			g.until(60, func() bool { return !g.Invasion.Active() })
			if g.saw(InvasionWon) != hunted || g.saw(InvasionLost) == hunted {
				t.Errorf("%s, hunted is %v: repelled is %v, with %+v", name, hunted, g.saw(InvasionWon), g.Invasion)
			}
		}
	}
}

func TestAnInvasionIsRepelledWaveByWaveAndSurvivesAReload(t *testing.T) {
	g, came := arena(t, 34), 0
	g.fill(world.Pos{}, world.Pos{}, "nightrock")
	g.StartInvasion(g.origin)
	for _, w := range g.content.Invasion.Waves {
		if !g.await(WaveArrived, 21) || len(g.Crowd) != len(w.Invaders) {
			t.Fatalf("wave %d brought %v", came+1, g.census())
		}
		raid := g.Invasion
		g, came = g.reload(), came+1
		g.Invasion = raid
		g.run(1)
		for i := range g.Crowd {
			g.Hit(&g.Crowd[i], Blow{Damage: 1000})
		}
	}
	if !g.await(InvasionWon, 2) || g.Invasion.Active() {
		t.Errorf("it goes on: %+v", g.Invasion)
	}
}
