package weather

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world/terrain"
)

// plain is level land with one climate.
type plain struct {
	terrain.Generator
	warmth, moisture float32
}

const plainHeight = 20

func (p plain) Climate(_, _ int64) terrain.Climate {
	return terrain.Climate{Warmth: p.warmth, Lapse: 1.0 / 1000, Moisture: p.moisture}
}
func (plain) Ground(_, _ int64) int64     { return plainHeight }
func (plain) WaterLevel(_, _ int64) int64 { return 0 }

var (
	meadow = plain{warmth: 0.1}
	steppe = plain{warmth: 0.2, moisture: -0.5}
	jungle = plain{warmth: 0.7, moisture: 0.7}
	desert = plain{warmth: 0.7, moisture: -0.6}
	taiga  = plain{warmth: -0.42, moisture: 0.1}
	tundra = plain{warmth: -0.85}
)

func somewhere(random *rand.Rand, height float64) mgl64.Vec3 {
	const reach = 2e9
	return mgl64.Vec3{reach * (2*random.Float64() - 1), height, reach * (2*random.Float64() - 1)}
}

func sometime(random *rand.Rand) float64 { return settledSeconds + 1000*secondsPerDay*random.Float64() }

func (c Conditions) shares() []float64 {
	return []float64{c.Cloud, c.Rain, c.Snow, c.Thunder, c.Fog, c.Sand, c.Wetness, c.SnowCover, c.Rainbow, c.Aurora}
}

func TestEachClimateHasItsShareOfEachKind(t *testing.T) {
	type percentRange struct{ least, most float64 }
	// A kind that is left out never comes.
	for _, test := range []struct {
		name   string
		land   plain
		height float64
		want   map[Kind]percentRange
	}{
		{"meadow", meadow, plainHeight, map[Kind]percentRange{Clear: {78, 90}, Rain: {8, 18}, Storm: {1.5, 5}}},
		{"steppe", steppe, plainHeight, map[Kind]percentRange{Clear: {85, 94}, Rain: {5, 12}, Storm: {0.5, 4}}},
		{"jungle", jungle, plainHeight, map[Kind]percentRange{Clear: {62, 78}, Rain: {10, 20}, Storm: {3, 9}, Fog: {4, 12}}},
		{"desert", desert, plainHeight, map[Kind]percentRange{Clear: {86, 95}, Sandstorm: {5, 14}}},
		{"taiga", taiga, plainHeight, map[Kind]percentRange{Clear: {75, 90}, Rain: {4, 14}, Snow: {4, 12}}},
		{"tundra", tundra, plainHeight, map[Kind]percentRange{Clear: {78, 90}, Snow: {10, 22}}},
		{"jungle peak", jungle, 1600, map[Kind]percentRange{Clear: {70, 85}, Snow: {15, 30}}},
	} {
		const samples = 8000
		random := rand.New(rand.NewPCG(1, 1))
		var percent [Kinds]float64
		for range samples {
			c := New(random.Int64(), test.land, Natural).At(somewhere(random, test.height), sometime(random))
			percent[c.Kind()] += 100.0 / samples
			if slices.Min(c.shares()) < 0 || slices.Max(c.shares()) > 1 || !(c.Wind.Len() <= MaxWindSpeed) {
				t.Fatalf("a %s has %+v", test.name, c)
			}
		}
		t.Logf("%s: %v %.1f", test.name, kindNames[Clear:], percent[Clear:])
		for kind, got := range percent {
			if want := test.want[Kind(kind)]; got < want.least || got > want.most {
				t.Errorf("a %s has %v for %.1f%% of the time, want %v", test.name, Kind(kind), got, want)
			}
		}
	}
}

func TestTheFirstDayIsFairAndRainComesWithinAFewMore(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	var days []float64
	for seed := range int64(300) {
		sky := New(seed, meadow, Natural)
		place := somewhere(random, plainHeight)
		seconds := 0.0
		for sky.At(place, seconds).Kind() == Clear && seconds < 20*secondsPerDay {
			seconds += 30
		}
		days = append(days, seconds/secondsPerDay)
	}
	slices.Sort(days)
	first, median, last := days[0], days[len(days)/2], days[len(days)-1]
	t.Logf("the first rain comes after %.2f days at the soonest, %.2f at the median, and %.2f at the latest", first, median, last)
	if first <= 1 || median > 2 || last > 6 {
		t.Error("that is too soon or too late")
	}
}

func TestNothingJumpsInTimeOrPlace(t *testing.T) {
	const stepSeconds, stepMetres = 0.5, 6
	const mostChange, mostWindChange = 0.1, 2.5
	random := rand.New(rand.NewPCG(3, 3))
	for seed, land := range []plain{jungle, desert, taiga, tundra} {
		sky := New(int64(seed), land, Natural)
		// One line stands still, and the others cross the wind and slant across it.
		for _, degrees := range []float64{math.NaN(), 90, 40} {
			place, seconds := somewhere(random, plainHeight), 0.9*secondsPerDay
			var step mgl64.Vec2
			if !math.IsNaN(degrees) {
				step = mgl64.Rotate2D(mgl64.DegToRad(degrees)).Mul2x1(sky.downwind).Mul(stepMetres)
				seconds = sometime(random)
			}
			before := sky.At(place, seconds)
			for range 15_000 {
				place = place.Add(mgl64.Vec3{step[0], 0, step[1]})
				if step == (mgl64.Vec2{}) {
					seconds += stepSeconds
				}
				now := sky.At(place, seconds)
				isNear := func(a, b float64) bool { return math.Abs(a-b) <= mostChange }
				if !slices.EqualFunc(before.shares(), now.shares(), isNear) || now.Wind.Sub(before.Wind).Len() > mostWindChange {
					t.Fatalf("over %+v, at %v and %v s, it jumps from\n%+v to\n%+v", land, place, seconds, before, now)
				}
				before = now
			}
		}
	}
}

func TestRainTravelsWithTheWindAndLeavesTheGroundWet(t *testing.T) {
	const laterSeconds = 300
	random := rand.New(rand.NewPCG(4, 4))
	var downpours, wetPlaces int
	for seed := range int64(3000) {
		sky := New(seed, meadow, Natural)
		place, seconds := somewhere(random, plainHeight), sometime(random)
		now := sky.At(place, seconds)
		drift := sky.Drift().Mul(laterSeconds)
		if later := sky.At(place.Add(mgl64.Vec3{drift[0], 0, drift[1]}), seconds+laterSeconds); math.Abs(later.Rain-now.Rain) > 1e-3 {
			t.Fatalf("seed %d: rain of %v arrives downwind as %v", seed, now.Rain, later.Rain)
		}
		if now.Wind.Dot(drift) <= 0 {
			t.Fatalf("seed %d: the wind blows against the fronts", seed)
		}
		if now.Rain > 0.5 {
			downpours++
			if wetness := sky.At(place, seconds+SecondsPerHour).Wetness; now.Cloud < 0.7 || wetness < 0.5 {
				t.Errorf("seed %d: it pours from a cloud of %.2f, and an hour later the wetness is %.2f", seed, now.Cloud, wetness)
			}
		}
		if now.Wetness > 0.3 || now.Rainbow > 0.3 {
			wetPlaces++
			hasRained := false
			for ago := 0.0; ago < 6*SecondsPerHour; ago += 10 {
				hasRained = hasRained || sky.At(place, seconds-ago).Rain > 0.05
			}
			if !hasRained {
				t.Errorf("seed %d: %+v follows no rain", seed, now)
			}
		}
	}
	if downpours < 50 || wetPlaces < 300 {
		t.Errorf("it met only %d downpours and %d wet places", downpours, wetPlaces)
	}
}

func TestFogRainbowsAndAurorasKeepTheirHours(t *testing.T) {
	isSunLow := func(hour float64) bool { return hour > 6 && hour < 10 || hour > 14 && hour < 18 }
	for name, test := range map[string]struct {
		land, never plain
		strength    func(Conditions) float64
		isItsHour   func(float64) bool
	}{
		"fog":     {jungle, steppe, func(c Conditions) float64 { return c.Fog }, func(h float64) bool { return h > 3 && h < 10 }},
		"rainbow": {meadow, tundra, func(c Conditions) float64 { return c.Rainbow }, isSunLow},
		"aurora":  {tundra, meadow, func(c Conditions) float64 { return c.Aurora }, func(h float64) bool { return h < 5 || h > 19 }},
	} {
		random := rand.New(rand.NewPCG(5, 5))
		seen := 0
		for seed := range int64(3000) {
			place, seconds := somewhere(random, plainHeight), sometime(random)
			strength := test.strength(New(seed, test.land, Natural).At(place, seconds))
			if strength > 0 && !test.isItsHour(hourOfDay(seconds)) || test.strength(New(seed, test.never, Natural).At(place, seconds)) > 0 {
				t.Fatalf("seed %d has a %s at %.1f hours, or in the wrong climate", seed, name, hourOfDay(seconds))
			}
			if strength > 0.5 {
				seen++
			}
		}
		if seen < 30 {
			t.Errorf("a %s is seen only %d times", name, seen)
		}
	}
}

func TestEachFixedKindIsThatKindAndHasItsName(t *testing.T) {
	sky := New(1, desert, Natural)
	for kind := Clear; kind < Kinds; kind++ {
		var read Kind
		if err := read.UnmarshalText([]byte(kind.String())); err != nil {
			t.Fatal(err)
		}
		sky.Fix(read)
		for seconds := 0.0; seconds < 4*secondsPerDay; seconds += 97 {
			if got := sky.At(mgl64.Vec3{}, seconds).Kind(); got != kind {
				t.Fatalf("fixed at %v, it is %v", kind, got)
			}
		}
	}
	if new(Kind).UnmarshalText([]byte("hail")) == nil {
		t.Error("hail is a kind")
	}
}

func TestPlayersApartSeeTheSameLightningHoweverTheyDivideTime(t *testing.T) {
	const from, until, radius = 2 * secondsPerDay, 8 * secondsPerDay, 2500
	here, there := mgl64.Vec3{-700, 0, 300}, mgl64.Vec3{900, 400, -200}
	whole := New(7, jungle, Natural).Strikes(here, 2*radius, from, until)
	whole = slices.DeleteFunc(whole, func(s Strike) bool { return math.Hypot(s.At[0]-there[0], s.At[2]-there[2]) > radius })

	sky := New(7, jungle, Natural)
	var inSteps []Strike
	for seconds := float64(from); seconds < until; seconds += 2.5 {
		inSteps = append(inSteps, sky.Strikes(there, radius, seconds, seconds+2.5)...)
	}
	if len(whole) < 10 || !slices.Equal(whole, inSteps) {
		t.Errorf("one sees %d strikes and the other %d", len(whole), len(inSteps))
	}
	for _, strike := range whole {
		if c := sky.At(strike.At, strike.Seconds); c.Cloud < 0.5 || strike.At[1] != plainHeight {
			t.Errorf("%+v comes out of %+v", strike, c)
		}
	}
}

func BenchmarkAt(b *testing.B) {
	sky := New(1, meadow, Natural)
	for metres := 0.0; b.Loop(); metres += 100 {
		sky.At(mgl64.Vec3{metres, plainHeight, 0}, 3*secondsPerDay)
	}
}
