package terrain1_test

import (
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"voxelcade/world"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/terrain1"
)

// plenty returns how many cases to try.
func plenty(n int) int {
	if os.Getenv("VOXELCADE_SOAK") != "" {
		return 10 * n
	}
	return n
}

func apart(a, b world.Pos) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Z-b.Z)) }

func placesOf(g *terrain1.Generator, kind terrain.PlaceKind, at world.Pos, radius int64) []terrain.Place {
	return slices.DeleteFunc(g.Places(at.X, at.Z, radius), func(p terrain.Place) bool { return p.Kind != kind })
}

// examples returns the first few buildings of each plan that has one of some uses.
func examples(g *terrain1.Generator, few int, uses ...string) (some []terrain1.Building) {
	counts := map[*terrain1.Plan]int{}
	for _, b := range g.Buildings(4000) {
		counts[b.Plan]++
		if counts[b.Plan] <= few && slices.Contains(uses, b.Plan.Use) {
			some = append(some, b)
		}
	}
	return some
}

var landmarks = []string{"ruin", "giant tree", "shrine", "wind stone", "monument"}

func TestEveryKindOfPlaceOccursWhereItIsListed(t *testing.T) {
	const radius = 5000
	for seed, middle := range []world.Pos{{}, {X: -1e9, Z: 1e9}} {
		l, dry := newLand(int64(seed)), 0.0 // square metres
		each(world.Pos{X: -20, Z: -20}, world.Pos{X: 20, Z: 20}, func(p world.Pos) {
			const step = radius / 20
			if apart(p, world.Pos{}) <= 20 && l.Ground(middle.X+p.X*step, middle.Z+p.Z*step) > 0 {
				dry += step * step
			}
		})
		for _, want := range []struct {
			kind    terrain.PlaceKind
			block   string
			spacing float64 // metres of land, at most
		}{
			{terrain.Ruin, "ruin chest", 360}, {terrain.Altar, "idol", 750}, {terrain.GiantTree, "tree chest", 1100},
			{terrain.SkyIsland, "sky chest", 3500}, {terrain.WindStone, "wind stone", 3500}, {terrain.Monument, "air", 2200}, {terrain.Lair, "air", 2200},
		} {
			found := placesOf(l.Generator, want.kind, middle, radius)
			if spacing := math.Sqrt(dry / float64(len(found))); spacing > want.spacing {
				t.Errorf("seed %d has a %s every %.0f m", seed, want.kind, spacing)
			}
			for _, p := range found[:min(len(found), plenty(12))] {
				if got := l.at(p.At).Name; got != want.block || !l.at(p.At.Add(world.Pos{Y: -1})).Solid || l.at(p.At.Add(world.Pos{Y: 1})).Solid {
					t.Errorf("seed %d: %v is %s, or hangs, or is covered", seed, p, got)
				}
				if !slices.Contains(l.Places(p.At.X+30, p.At.Z-40, 50), p) || slices.Contains(l.Places(p.At.X+30, p.At.Z-40, 49), p) {
					t.Errorf("seed %d: %v is not listed at just 50 m", seed, p)
				}
			}
		}
	}
}

func TestEveryPlanIsBuilt(t *testing.T) {
	buildings := generator(1).Buildings(4000)
	for _, p := range terrain1.FrozenTables().Plans {
		fitted := p.Use == "" || p.Use == "vault" || p.Use == "peril"
		if !fitted && !slices.ContainsFunc(buildings, func(b terrain1.Building) bool { return b.Plan.Name == p.Name }) {
			t.Errorf("there is no %s", p.Name)
		}
	}
}

func TestEveryChestAndAltarCanBeReachedAndLeft(t *testing.T) {
	l := newLand(1)
	for _, b := range examples(l.Generator, plenty(3), "ruin", "giant tree", "shrine") {
		clear(l.chunks)
		edge := max(b.Plan.Clearing, 12)
		outside := b.At.Add(world.Pos{X: b.Front.X * edge, Y: 2, Z: b.Front.Z * edge})
		for !l.at(outside.Add(world.Pos{Y: -1})).Solid {
			outside.Y--
		}
		reached := l.walk(stanceAt(outside), jumping, func(p world.Pos) bool { return apart(p, b.At) < 28 })
		blocks := map[string]bool{}
		each(b.Lo, b.Hi, func(p world.Pos) {
			name := l.at(p).Name
			atHand := func() bool { return slices.ContainsFunc(beside(p), func(s stance) bool { return reached[s] }) }
			blocks[name] = blocks[name] || name != "rune stone" || atHand()
			if (strings.HasSuffix(name, "chest") || name == "idol") && !atHand() {
				t.Errorf("%s at %v: no way to the %s at %v", b.Plan.Name, b.At, name, p)
			}
		})
		for _, name := range []string{"ruin chest", "rune stone", "cracked bricks", "spikes", "fire trap"} {
			if b.Plan.Use == "ruin" && !blocks[name] {
				t.Errorf("%s at %v has no %s", b.Plan.Name, b.At, name)
			}
		}
	}
}

func TestAWindStoneHasOpenSkyToAboveItsIsland(t *testing.T) {
	const lift = 640 // metres
	l := newLand(1)
	for _, b := range examples(l.Generator, plenty(6), "wind stone") {
		islands := placesOf(l.Generator, terrain.SkyIsland, b.At, 220)
		if !slices.ContainsFunc(islands, func(p terrain.Place) bool { return p.At.Y < b.At.Y+lift-10 }) {
			t.Errorf("the stone at %v leads to none of %v", b.At, islands)
		}
		each(b.At.Add(world.Pos{X: -4, Y: 1, Z: -4}), b.At.Add(world.Pos{X: 4, Y: lift, Z: 4}), func(p world.Pos) {
			if l.at(p).Solid {
				t.Fatalf("%s at %v is over the stone at %v", l.at(p).Name, p, b.At)
			}
		})
	}
}

func TestALandmarkShowsAtEveryLevel(t *testing.T) {
	l := newLand(1)
	for _, b := range examples(l.Generator, plenty(2), "ruin", "monument", "shrine") {
		clear(l.chunks)
		var tops []int64
		for level := 0; level <= 3 || level == 4 && b.Plan.Use == "monument"; level++ {
			var top int64
			each(b.Lo.Add(world.Pos{X: 1 - 1<<level, Z: 1 - 1<<level}), b.Hi, func(p world.Pos) {
				if (p.X|p.Y|p.Z)&(1<<level-1) != 0 {
					return
				}
				if block := l.voxel(p, level); block.Solid && block.Class != world.Cutout {
					top = p.Y + 1<<level - b.At.Y
					if l.Survey(p.Key(level)) == world.Void {
						t.Fatalf("%s at %v is in a void at level %d", b.Plan.Name, b.At, level)
					}
				}
			})
			tops = append(tops, top)
		}
		if tops[0] < 18 || slices.Min(tops) < tops[0]*6/10 {
			t.Errorf("%s at %v is %v m tall at each level", b.Plan.Name, b.At, tops)
		}
	}
}

func TestALairsStairCanBeWalkedToItsDais(t *testing.T) {
	for seed := range int64(plenty(3)) {
		l := newLand(seed)
		head := placesOf(l.Generator, terrain.Monument, world.Pos{}, 3000)[0].At
		dais := placesOf(l.Generator, terrain.Lair, head, 60)[0].At
		reached := l.walk(stanceAt(head), stepping, func(p world.Pos) bool { return apart(p, head) < 64 })
		var outside bool
		for s := range reached {
			outside = outside || s.half >= 2*head.Y && apart(s.block(), head) > 30
		}
		if !outside || !reached[stanceAt(dais)] || head.Y-dais.Y < 500 {
			t.Errorf("seed %d: from %v, the way out is %v and that to %v is %v", seed, head, outside, dais, reached[stanceAt(dais)])
		}
		checkHall(t, l, dais.Add(world.Pos{Y: -1}))
	}
}

// checkHall holds a hall to the sizes in docs/places.md.
func checkHall(t *testing.T, l land, middle world.Pos) {
	t.Helper()
	each(world.Pos{X: -19, Y: -1, Z: -19}, world.Pos{X: 19, Y: 11, Z: 19}, func(p world.Pos) {
		long := max(p.X, -p.X, p.Z, -p.Z)
		short := min(max(p.X, -p.X), max(p.Z, -p.Z))
		out := apart(p, world.Pos{})
		want := p.Y < 0 || p.Y == 0 && out < 4.5 || long >= 11 && long <= 13 && short >= 4 && short <= 6
		if b := l.at(middle.Add(p)); out < 19 && (b.Solid != want || b.Liquid || p.Y < 0 && b.Name == "magma") {
			t.Fatalf("the hall at %v has %s at %v", middle, b.Name, p)
		}
	})
}

func TestCavesHoldVaultsAndMorePerilsWithDepth(t *testing.T) {
	l, last := newLand(4), 0
	for _, y := range []int64{-2, -11, -30} {
		var chests, reached, perilous int
		each(world.Pos{Y: y - 1}, world.Pos{X: 13, Y: y, Z: 13}, func(at world.Pos) {
			k, peril := world.Key{X: 3 * at.X, Y: at.Y, Z: 3 * at.Z}, 0
			clear(l.chunks)
			c := l.Chunk(k)
			for i := range world.ChunkVolume {
				switch nameAt(c, i) {
				case "loose rock", "spikes", "fire trap":
					peril = 1
				case "cave chest":
					chests++
					if leadsToACave(l, k.Origin().Add(world.Pos{X: int64(i % 32), Y: int64(i / 1024), Z: int64(i / 32 % 32)})) {
						reached++
					}
				}
			}
			perilous += peril
		})
		if chests < 5 || reached < chests || perilous <= last {
			t.Errorf("y = %d: %d chests, %d within reach, and perils in %d chunks, under %d", 32*y, chests, reached, perilous, last)
		}
		last = perilous
	}
}

// leadsToACave reports whether one can walk from a chest on to a floor that was not built.
func leadsToACave(l land, chest world.Pos) bool {
	for _, start := range beside(chest) {
		if start.half != 2*chest.Y || !l.clear(start.x, start.z, start.half, start.half) {
			continue
		}
		for s := range l.walk(start, jumping, func(p world.Pos) bool { return apart(p, chest) < 14 }) {
			under := l.at(s.block().Add(world.Pos{Y: -1})).Name
			if slices.ContainsFunc(terrain1.FrozenTables().Strata, func(s terrain1.Stratum) bool { return s.Rock.Name() == under || s.Floor.Name() == under }) {
				return true
			}
		}
	}
	return false
}

func TestEveryStartIsNearARuinAndAnAltar(t *testing.T) {
	for seed := range int64(plenty(12)) {
		g := generator(seed)
		x, z := g.Start()
		for kind, radius := range map[terrain.PlaceKind]int64{terrain.Ruin: 300, terrain.Altar: 600} {
			if len(placesOf(g, kind, world.Pos{X: x, Z: z}, radius)) == 0 {
				t.Errorf("seed %d has no %s within %d m of %d, %d", seed, kind, radius, x, z)
			}
		}
	}
}

// The fifth way, a ruin's chest, has the tests above.
func TestAStartOffersLightCoalAndMetal(t *testing.T) {
	for seed := range int64(plenty(1)) {
		l, found := newLand(seed+1), map[string]int{}
		x, z := l.Start()
		const shafts, spacing = 100, 5
		each(world.Pos{X: -shafts / 2, Z: -shafts / 2}, world.Pos{X: shafts/2 - 1, Z: shafts/2 - 1}, func(at world.Pos) {
			p := world.Pos{X: x + spacing*at.X, Z: z + spacing*at.Z}
			ground := l.Ground(p.X, p.Z)
			daylight := true
			above := "air"
			struck := false
			for p.Y = ground; p.Y > ground-45 || p.Y > -64 && max(at.X, -at.X, at.Z, -at.Z) < 20; p.Y-- {
				b := l.at(p)
				switch {
				case b.Name == "coal ore" && daylight:
					found["coal in daylight"]++
				case b.Name == "coal ore" && above == "ember cap":
					found["coal under a light"]++
				case b.Name == "moonflower", b.Name == "copper ore" && p.Y > -20, b.Name == "iron ore":
					found[b.Name]++
				}
				daylight = daylight && !b.Solid
				above = b.Name
				struck = struck || b.Name == "coal ore"
			}
			if struck {
				found["shaft"]++
			}
		})
		if len(found) != 6 || found["shaft"] < shafts*shafts*45/100 {
			t.Errorf("seed %d: %v", seed+1, found)
		}
	}
}
