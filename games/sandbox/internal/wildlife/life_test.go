package wildlife

import (
	"math"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/fishing"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/versions"
	"voxelcade/world/weather"
)

var baseKinds = sync.OnceValue(func() []*Kind {
	kinds, err := Load(contenttest.Base())
	if err != nil {
		panic(err)
	}
	return kinds
})

// watch is the life about somebody who disturbs nothing, unless a test adds them to the people.
type watch struct {
	*Life
	t      testing.TB
	around Surroundings
	heard  []Call
}

func openLand(t testing.TB, version int) terrain.Generator {
	land, err := versions.Open(version, 1, contenttest.Base().Blocks.Table)
	if err != nil {
		t.Fatal(err)
	}
	return land
}

// findBiome returns a point at eye height that has a biome all about it.
func findBiome(land terrain.Generator, biome string) (eye mgl64.Vec3, found bool) {
	for n := range int64(40_000) {
		x, z := n%200*150-15_000, n/200*150-15_000
		isThere := func(d [2]int64) bool { return land.Biome(x+d[0], z+d[1]) == biome }
		if isThere([2]int64{}) && isThere([2]int64{30, 30}) && isThere([2]int64{-30, -30}) {
			return mgl64.Vec3{float64(x), float64(terrain.Surface(land, x, z)) + 1.6, float64(z)}, true
		}
	}
	return eye, false
}

func newWatch(t testing.TB, land terrain.Generator, biome string, hour float64) *watch {
	eye, found := findBiome(land, biome)
	if !found {
		t.Fatalf("there is no %s", biome)
	}
	blocks := live.NewReplica(land, live.New(land).Terrain().Edits())
	w := &watch{Life: New(contenttest.Base(), baseKinds(), 1, blocks), t: t, around: Surroundings{Eye: eye, Hour: hour}}
	w.Settle(&w.around)
	return w
}

// all yields the animals of a habit that are there and are moving on.
func (w *watch) all(habit Habit) func(yield func(*group, *animal) bool) {
	return func(yield func(*group, *animal) bool) {
		for _, g := range w.groups {
			for i := range g.animals {
				if a := &g.animals[i]; g.cell.habit == habit && a.now.presence > 0 && w.isNear(g) && !yield(g, a) {
					return
				}
			}
		}
	}
}

func (w *watch) count(habit Habit, matches func(*group, *animal) bool) (count int) {
	for g, a := range w.all(habit) {
		if matches == nil || matches(g, a) {
			count++
		}
	}
	return count
}

// keepOnly leaves the nearest group of a habit that has some animals, and lets no other wake.
func (w *watch) keepOnly(habit Habit, fewest int) *group {
	w.groups = slices.DeleteFunc(w.groups, func(g *group) bool { return g.cell.habit != habit || len(g.animals) < fewest })
	if len(w.groups) == 0 {
		w.t.Fatal("there is no such group")
	}
	distance := func(g *group) float64 { return g.home.Sub(w.around.Eye).Len() }
	w.groups = []*group{slices.MinFunc(w.groups, func(a, b *group) int { return int(distance(a) - distance(b)) })}
	return w.groups[0]
}

// run fails the test if an animal is ever in a block or out of its element, or leaps, or comes or goes at a stroke.
func (w *watch) run(seconds float64) {
	w.t.Helper()
	for range int(seconds * games.TickRate) {
		w.Tick(&w.around)
		w.heard = append(w.heard, w.Calls...)
		for _, g := range w.groups {
			for i := range g.animals {
				w.checkAnimal(g, &g.animals[i])
			}
		}
	}
}

func (w *watch) checkAnimal(g *group, a *animal) {
	if a.now.presence == 0 && a.before.presence < 0.05 || g.ticks == 0 {
		return
	}
	block, shape := w.blocks.Block(physics.BlockAt(a.now.at))
	point := physics.Box{Min: a.now.at, Max: a.now.at.Add(mgl64.Vec3{1e-3, 1e-3, 1e-3})}
	if block.Solid && physics.BoxOf(physics.BlockAt(a.now.at), shape).Overlaps(point) || block.Liquid != (g.kind.Habit == shoaling) {
		w.t.Fatalf("a %s is in %s at %v", g.kind.ID, block.Name, a.now.at)
	}
	step := a.now.at.Sub(a.before.at).Len()
	if !(step < 0.3) || math.Abs(a.now.presence-a.before.presence) > 0.05 {
		w.t.Fatalf("a %s has gone from %+v to %+v", g.kind.ID, a.before, a.now)
	}
}

func isSitting(_ *group, a *animal) bool { return a.activity == sitting }

func TestAWalkerMeetsLifeThatKeepsOutOfBlocksAndTakesFewCalls(t *testing.T) {
	biomes, seconds, lastVersion := []string{"birch wood", "reef"}, 4, 1
	if os.Getenv("VOXELCADE_SOAK") != "" {
		biomes, seconds, lastVersion = versions.BiomeNames(), 20, versions.Latest
	}
	for version := 1; version <= lastVersion; version++ {
		land := openLand(t, version)
		for _, biome := range biomes {
			if _, found := findBiome(land, biome); !found {
				continue
			}
			w := newWatch(t, land, biome, 17.2)
			most := 0
			for range 4 * seconds {
				eye := &w.around.Eye
				eye[0] += 1.2
				eye[1] = float64(terrain.Surface(land, int64(eye[0]), int64(eye[2]))) + 1.6
				w.around.Hour += 1.0 / 240
				w.around.People = []Person{{Waist: eye.Sub(up.Mul(1.5)), Commotion: 1, InWater: true}}
				w.run(0.25)
				most = max(most, w.drawCalls())
			}
			t.Logf("terrain %d, %s: %d birds, %d fish and %d insects, in at most %d calls", version, biome,
				w.count(flocking, nil)+w.count(soaring, nil), w.count(shoaling, nil), w.count(fluttering, nil)+w.count(glowing, nil), most)
			if most > 40 {
				t.Errorf("the life of %s takes %d calls", biome, most)
			}
		}
	}
}

func (w *watch) drawCalls() (calls int) {
	f := new(draw.Frame)
	f.Reset(1280, 720)
	f.Camera = draw.Camera{Eye: w.around.Eye, FOV: 1.2, Yaw: math.Pi / 2}
	w.Draw(f, 1, func(mgl64.Vec3) draw.Exposure { return draw.Exposure{} })
	for i := range f.Instances {
		if i == 0 || f.Instances[i].Model != f.Instances[i-1].Model {
			calls++
		}
	}
	return calls
}

func TestBirdsSingScatterLandAgainAndRoostAtNightAndInAStorm(t *testing.T) {
	w := newWatch(t, openLand(t, 1), "birch wood", 12)
	g := w.keepOnly(flocking, 5)
	for g.isAloft || w.count(flocking, isSitting) < len(g.animals)-1 {
		w.run(0.5)
	}
	w.around.People = []Person{{Waist: g.animals[0].now.at.Add(mgl64.Vec3{4, 0, 0}), Commotion: 0.1}}
	g.waitTicks = 1000
	w.run(1)
	if g.isAloft {
		t.Error("somebody who creeps has put them to flight")
	}
	w.around.People[0].Commotion = 1
	w.run(1)
	if sat := w.count(flocking, isSitting); sat > 0 || !slices.ContainsFunc(w.heard, func(c Call) bool { return c.IsAlarm }) {
		t.Errorf("%d have stayed, and the calls were %v", sat, w.heard)
	}
	w.around.People = nil
	w.run(60)
	if !slices.ContainsFunc(w.heard, func(c Call) bool { return !c.IsAlarm }) {
		t.Error("none has sung")
	}

	for _, bad := range []Surroundings{{Hour: 23}, {Hour: 12, Weather: weather.Conditions{Rain: 1, Thunder: 1}}} {
		bad.Eye = w.around.Eye
		w.around = bad
		w.run(35)
		w.heard = nil
		w.run(20)
		if sat := w.count(flocking, isSitting); sat < len(g.animals) || g.perch != onTree || len(w.heard) > 0 {
			t.Errorf("in %+v, %d of %d sit on the perch %d, and %d call", bad, sat, len(g.animals), g.perch, len(w.heard))
		}
		w.around = Surroundings{Eye: bad.Eye, Hour: 12}
		w.run(22)
		if g.isAtRoost {
			t.Error("they roost on a fine day")
		}
	}
}

func TestABirdSitsOnARoofAndLeavesWhenThatIsDugAway(t *testing.T) {
	w := newWatch(t, openLand(t, 1), "desert", 12)
	g := w.keepOnly(flocking, 3)
	setRoof := func(block string) {
		var changes []live.Change
		home := physics.BlockAt(g.home).Raised(30)
		for at := range world.Between(home.Add(world.Pos{X: -15, Z: -15}), home.Add(world.Pos{X: 15, Z: 15})) {
			changes = append(changes, live.Change{At: at, Material: contenttest.Block(block)})
		}
		w.blocks.Apply(changes)
	}
	setRoof("slab")
	w.around.Hour = 23
	w.run(70)
	roofY := math.Floor(g.home[1]) + 30.5
	isOnRoof := func(g *group, a *animal) bool {
		return math.Abs(a.now.at[1]+g.kind.body.room.Min[1]-roofY) < 0.01 && a.activity == sitting
	}
	if on := w.count(flocking, isOnRoof); on < len(g.animals) {
		t.Fatalf("%d of %d are on the roof", on, len(g.animals))
	}
	setRoof("air")
	w.run(45)
	if w.count(flocking, isOnRoof) > 0 || w.count(flocking, isSitting) < len(g.animals) {
		t.Errorf("%d sit on air, and %d of %d sit at all", w.count(flocking, isOnRoof), w.count(flocking, isSitting), len(g.animals))
	}
}

// flowingEast gives all the water of some land a current.
type flowingEast struct{ terrain.Generator }

func (flowingEast) Current(_, _ int64) terrain.Current { return terrain.Current{X: 1} }

func TestFishFaceACurrentDartFromASwimmerAndThinWithTheStock(t *testing.T) {
	w := newWatch(t, flowingEast{openLand(t, 1)}, "ocean", 12)
	g := w.keepOnly(shoaling, 6)
	w.run(5)
	facesWest := func(_ *group, a *animal) bool { return math.Sin(a.now.yaw) < -0.7 }
	if facing := w.count(shoaling, facesWest); facing < len(g.animals) || g.kind.ID != "trout" {
		t.Errorf("%d of %d %s face upstream", facing, len(g.animals), g.kind.ID)
	}

	swimmer := Person{Waist: g.animals[0].now.at.Add(mgl64.Vec3{0, 0, 1}), Commotion: 1, InWater: true}
	w.around.People = []Person{swimmer}
	w.run(1)
	if near := w.count(shoaling, func(_ *group, a *animal) bool { return a.now.at.Sub(swimmer.Waist).Len() < 3 }); near > 0 {
		t.Errorf("%d stay by a swimmer", near)
	}

	for halves, want := range []int{len(g.animals), (len(g.animals) + 1) / 2, 0} {
		taken := halves * fishing.MostStock / 2
		w.around.Tolls = []fishing.Toll{{Stretch: g.stretch, Taken: taken}}
		w.run(2)
		if shown := w.count(shoaling, nil); shown != want {
			t.Errorf("with %d taken, %d show, want %d", taken, shown, want)
		}
	}
}

func TestButterfliesAreOutOnADryDayAndFirefliesAtDusk(t *testing.T) {
	w := newWatch(t, openLand(t, 1), "meadow", 12)
	w.groups = slices.DeleteFunc(w.groups, func(g *group) bool { return g.cell.habit < fluttering })
	w.run(6)
	if w.count(fluttering, isSitting) == 0 {
		t.Error("no butterfly sits on a flower")
	}
	for _, want := range []struct {
		hour, rain             float64
		butterflies, fireflies bool
	}{{12, 0, true, false}, {12, 0.3, false, false}, {19, 0, false, true}, {19, 0.3, false, false}} {
		w.around.Hour = want.hour
		w.around.Weather.Rain = want.rain
		w.run(2)
		butterflies, fireflies := w.count(fluttering, nil), w.count(glowing, nil)
		if (butterflies > 0) != want.butterflies || (fireflies > 0) != want.fireflies {
			t.Errorf("there are %d butterflies and %d fireflies, want %+v", butterflies, fireflies, want)
		}
	}
}

// BenchmarkTick times the life of a swamp at dusk, when there is the most of it.
func BenchmarkTick(b *testing.B) {
	w := newWatch(b, openLand(b, 1), "swamp", 18.3)
	for b.Loop() {
		w.Tick(&w.around)
	}
	animals := 0
	for habit := range habits {
		animals += w.count(habit, nil)
	}
	b.ReportMetric(float64(animals), "animals")
}
