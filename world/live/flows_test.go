package live

import (
	"math/rand/v2"
	"slices"
	"testing"

	"voxelcade/assets"
	"voxelcade/world"
)

func material(name string) world.Material {
	m, ok := assets.Endless().Palette.Find(name)
	if !ok {
		panic(name)
	}
	return m
}

var (
	water, lava, sand, torch = material("water"), material("lava"), material("sand"), material("torch")
	basalt, nightrock        = material("basalt"), material("nightrock")
)

// yard is a floor in the sky, across the corner where eight chunks meet. Its places are measured from there.
type yard struct {
	*World
	nature Nature
	// centre is where the one player stands.
	centre world.Pos
	awake  *Awake
	anchor *Anchor
	counts map[EventKind]int
}

var corner = world.Pos{X: -32, Y: 4096, Z: 0}

func at(x, y, z int64) world.Pos { return corner.Add(world.Pos{X: x, Y: y, Z: z}) }

func yardOn(w *World) *yard {
	awake := NewAwake()
	return &yard{World: w, centre: corner, awake: awake, anchor: awake.Add(pointAt(corner)), counts: map[EventKind]int{}, nature: Nature{
		Water: water, Lava: lava, Crust: basalt, Glass: nightrock,
		Falls: func(m world.Material) bool { return m == sand }, Frail: func(m world.Material) bool { return m == torch },
	}}
}

func newYard(s Store) *yard {
	y := yardOn(Open(land(), s))
	y.fill(at(-20, -1, -20), at(20, -1, 20), bricks)
	return y
}

func each(lo, hi world.Pos, visit func(world.Pos)) {
	for p := lo; p.Y <= hi.Y; p.Y++ {
		for p.Z = lo.Z; p.Z <= hi.Z; p.Z++ {
			for p.X = lo.X; p.X <= hi.X; p.X++ {
				visit(p)
			}
		}
	}
}

func (y *yard) fill(lo, hi world.Pos, m world.Material) {
	y.Batch(func() { each(lo, hi, func(p world.Pos) { y.Set(p, m, 0) }) })
}

func pointAt(p world.Pos) [3]float64 { return [3]float64{float64(p.X), float64(p.Y), float64(p.Z)} }

func (y *yard) tick() []Event {
	y.awake.Move(y.anchor, pointAt(y.centre))
	return y.Tick(&y.nature, y.awake)
}

func (y *yard) run(ticks int) {
	for range ticks {
		for _, e := range y.tick() {
			y.counts[e.Kind]++
		}
	}
}

// settle returns how many ticks it took.
func (y *yard) settle(t *testing.T) (ticks int) {
	t.Helper()
	for y.run(1); len(y.flows.agenda) > 0; ticks++ {
		y.run(1)
		if ticks > 5000 {
			t.Fatalf("%d blocks never come to rest", len(y.flows.agenda))
		}
	}
	return ticks
}

// count returns how many blocks of the yard are of a material, and how many of those have no state.
func (y *yard) count(m world.Material) (all, plain int) {
	each(at(-20, -1, -20), at(20, 24, 20), func(p world.Pos) {
		if y.At(p) == m {
			all++
			if y.State(p) == 0 {
				plain++
			}
		}
	})
	return all, plain
}

func TestALiquidSpreadsToItsReachAndDrainsAway(t *testing.T) {
	took := map[world.Material]int{}
	for m, step := range map[world.Material]int64{water: waterStep, lava: lavaStep} {
		y := newYard(nil)
		y.Set(at(0, 0, 0), m, 0)
		took[m] = y.settle(t)
		each(at(-9, 0, -9), at(9, 1, 9), func(p world.Pos) {
			drop := step * (max(p.X-corner.X, corner.X-p.X) + max(p.Z-corner.Z, corner.Z-p.Z))
			if wet := p.Y == corner.Y && drop <= world.MaxDrop; wet != (y.At(p) == m) || wet && int64(y.State(p)) != drop {
				t.Fatalf("%+v holds %d in state %d", p, y.At(p), y.State(p))
			}
		})
		y.Set(at(0, 0, 0), world.Air, 0)
		y.settle(t)
		if left, _ := y.count(m); left != 0 || len(y.slot(corner.Key(0)).patch.voxels) != 0 || y.counts[Drained] == 0 {
			t.Errorf("%d blocks outlast their source", left)
		}
	}
	if took[lava] < 2*took[water] {
		t.Errorf("lava took %d ticks, and water %d", took[lava], took[water])
	}
}

func TestAFlowMakesForAnEdgeAndSweepsWhatIsFrail(t *testing.T) {
	y := newYard(nil)
	y.fill(at(-8, 4, -8), at(3, 4, 8), bricks)
	y.fill(at(-1, 5, -8), at(-1, 5, 8), bricks)
	y.Set(at(2, 5, 0), torch, 0)
	y.Set(at(0, 5, 0), water, 0)
	y.settle(t)
	if y.At(at(4, 0, 0)) != water || y.State(at(4, 2, 0)) != pouring || y.At(at(5, 2, 0)) != world.Air || y.At(at(11, 0, 0)) != water {
		t.Error("it does not pour over the edge and spread below")
	}
	if y.At(at(2, 5, 2)) != world.Air {
		t.Error("it spreads sideways with an edge ahead")
	}
	if torches, _ := y.count(torch); torches != 0 || y.counts[Swept] != 1 {
		t.Errorf("%d torches stand, and %d were swept", torches, y.counts[Swept])
	}
}

func TestLavaHardensAgainstWater(t *testing.T) {
	y := newYard(nil)
	y.Set(at(0, 0, 0), lava, 0)
	y.settle(t)
	y.Set(at(6, 0, 0), water, 0)
	y.settle(t)
	if y.At(at(3, 0, 0)) != basalt || y.At(at(0, 0, 0)) != lava {
		t.Errorf("the flow's end is %d and its source %d", y.At(at(3, 0, 0)), y.At(at(0, 0, 0)))
	}
	y.Set(at(0, 3, 0), water, 0)
	y.settle(t)
	if left, _ := y.count(lava); y.At(at(0, 0, 0)) != nightrock || left != 0 || y.counts[Hardened] == 0 {
		t.Errorf("the source is %d, with %d of lava left", y.At(at(0, 0, 0)), left)
	}
}

func TestSandFallsAsAColumnAndWaitsForABody(t *testing.T) {
	y, standing := newYard(nil), true
	y.nature.Occupied = func(p world.Pos) bool { return standing && p == at(0, 1, 0) }
	y.fill(at(0, 15, 0), at(0, 19, 0), sand)
	y.run(600)
	if y.At(at(0, 1, 0)) != world.Air || y.At(at(0, 2, 0)) != sand {
		t.Error("it does not wait above the body")
	}
	standing = false
	y.settle(t)
	if all, resting := y.count(sand); all != 5 || resting != 5 || y.At(at(0, 0, 0)) != sand || y.At(at(0, 4, 0)) != sand || y.counts[Landed] != 5 {
		t.Errorf("%d blocks, %d at rest, after %d landings", all, resting, y.counts[Landed])
	}
}

func TestSandSinksThroughAPondAndTakesOnlyItsOwnPlace(t *testing.T) {
	y := newYard(nil)
	y.fill(at(-2, 0, -2), at(2, 5, 2), bricks)
	y.fill(at(-1, 0, -1), at(1, 5, 1), water)
	y.fill(at(0, 12, 0), at(0, 13, 0), sand)
	y.settle(t)
	if all, sources := y.count(water); all != 9*6-2 || sources != all || y.At(at(0, 1, 0)) != sand {
		t.Errorf("%d blocks of water, %d of them sources", all, sources)
	}
}

func TestGeneratedWaterRestsUntilDisturbed(t *testing.T) {
	y := yardOn(New(land()))
	for y.centre = (world.Pos{Y: -1}); y.At(y.centre) != water || y.At(y.centre.Add(down)) != water || land().Ground(y.centre.X, 0) > -3; {
		y.centre.X += 64
	}
	y.run(200)
	if len(y.counts) != 0 {
		t.Fatalf("the sea moved by itself: %v", y.counts)
	}
	hole := y.centre.Add(down)
	y.Set(hole, world.Air, 0)
	y.settle(t)
	if y.At(hole) != water || y.counts[Flowed] > 2 {
		t.Errorf("the hole holds %d after %v", y.At(hole), y.counts)
	}
}

func TestFlowsSleepBeyondTheRadiusEvenThroughASave(t *testing.T) {
	s := newStore()
	y := newYard(s)
	y.Set(at(0, 0, 0), water, 0)
	y.Set(at(15, 20, 15), sand, 0)
	y.run(2 * waterTicks)
	before := y.Hash()
	y.centre = at((Radius+1)*world.ChunkSize, 0, 0)
	y.settle(t)
	if y.Hash() != before {
		t.Error("something moved beyond the radius")
	}
	y.Save()
	if err := y.Wait(); err != nil {
		t.Fatal(err)
	}
	y = yardOn(Open(land(), s))
	y.run(60)
	y.settle(t)
	if all, _ := y.count(water); all != 113 || y.At(at(15, 0, 15)) != sand {
		t.Errorf("%d blocks of water after waking", all)
	}
}

func TestATickLooksAtNoMoreThanItsBudget(t *testing.T) {
	y := newYard(nil)
	y.fill(at(-20, 3, -20), at(20, 3, 20), sand)
	for range 200 {
		if n := len(y.tick()); n > 2*budget {
			t.Fatalf("%d events in one tick", n)
		}
	}
	if _, resting := y.count(sand); resting != 41*41 || y.At(at(20, 0, 20)) != sand {
		t.Errorf("%d blocks have landed", resting)
	}
}

// Each world is stirred at random. Its twin is saved and opened again all the while.
func TestNothingIsDuplicatedAndReloadingChangesNothing(t *testing.T) {
	for seed := range uint64(4) {
		s, r := newStore(), rand.New(rand.NewPCG(seed, 1))
		y, twin := newYard(nil), newYard(s)
		placed := map[world.Material]int{}
		for range 120 {
			p := at(r.Int64N(8)-4, r.Int64N(12), r.Int64N(8)-4)
			m := []world.Material{sand, sand, sand, water, water, lava, bricks, torch}[r.IntN(8)]
			if y.At(p) == world.Air {
				y.Set(p, m, 0)
				twin.Set(p, m, 0)
				placed[m]++
			}
			for range 1 + r.IntN(12) {
				if !slices.Equal(y.tick(), twin.tick()) {
					t.Fatalf("seed %d: the twin went its own way", seed)
				}
			}
			twin.Save()
			if r.IntN(4) == 0 && twin.Wait() == nil {
				twin = yardOn(Open(land(), s))
				twin.flows.nature = &twin.nature
			}
		}
		y.settle(t)
		sands, sources := placed[sand], placed[water]
		all, resting := y.count(sand)
		if _, left := y.count(water); all != sands || resting != sands || left > sources {
			t.Errorf("seed %d: %d of %d sand, %d at rest; %d of %d sources", seed, all, sands, resting, left, sources)
		}
	}
}
