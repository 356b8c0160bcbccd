package sim

import (
	"math"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/planet/internal/globe"
)

var soak = os.Getenv("VOXELCADE_SOAK") != ""

// small returns a planet with few voxels, unless this is the long run.
func small(change func(*Design)) *Space {
	d := Default
	d.Shape.Detail = 40
	if soak {
		d.Shape.Detail = Default.Shape.Detail
	}
	if change != nil {
		change(&d)
	}
	return New(Build(d.Shape, 1, nil), d, 1)
}

// from aims at a point, from a direction.
func from(way, at mgl64.Vec3) Aim {
	eye := way.Mul(1100)
	right := unit(Axis.Cross(way))
	return Aim{Eye: eye, Direction: unit(at.Sub(eye)), Right: right, Up: way.Cross(right)}
}

var front = mgl64.Vec3{0, 0, 1}

// use fires a weapon, holds it for as long as some ticks last, and counts what happens.
func (s *Space) use(w Weapon, a Aim, ticks int) (count [Readied + 1]int) {
	for i := range ticks {
		s.Tick(&Trigger{Aim: a, Weapon: w, Pulled: i == 0, Held: true})
		for _, e := range s.Events {
			count[e.Happening]++
		}
	}
	return count
}

func (s *Space) wait(ticks int) {
	for range ticks {
		s.Tick(&Trigger{})
	}
}

func (s *Space) check(t *testing.T) {
	t.Helper()
	m, sum := s.Mass(), s.Heart.Len()
	for _, p := range s.Pieces {
		sum += p.Position.Len() + p.Spin.Len() + p.Rotation.Len()
	}
	for i := range s.Debris {
		sum += s.Debris[i].Position[0] + float64(s.Debris[i].Heat)
	}
	if m.Planet+m.Debris+m.Lost != m.Initial || len(s.Debris) > s.DebrisCap() || len(s.Pieces) > MaxPieces || sum*0 != 0 {
		t.Fatalf("tick %d: %+v in %d pieces and %d debris, whose places add up to %v", s.Ticks, m, len(s.Pieces), len(s.Debris), sum)
	}
}

func TestMassIsConservedUnderAnySequenceOfWeaponsUntilNothingIsLeft(t *testing.T) {
	for seed, kind := range []string{"rocky", "earth", "ice", "gas"} {
		s := small(func(d *Design) {
			d.Shape.Type = kind
			d.Shape.Size = 0.5 + 0.25*float64(seed%2)
			d.Arsenal.LaserWidth = 40
			d.Arsenal.LaserHeat = 3
		})
		d := dice.New(int64(seed), 0, 0)
		for shots := 0; shots < 12 || len(s.Pieces) > 0; shots++ {
			if shots == 400 {
				t.Fatalf("%s: %d pieces are left", kind, len(s.Pieces))
			}
			trigger := Trigger{Weapon: Weapon(d.Pick(int(Weapons))), Pulled: true, Held: true, Steady: d.Roll() < 0.2}
			at := s.Heart
			way, sweep := d.Direction(), d.Direction().Mul(2)
			if len(s.Pieces) > 0 {
				at = s.Pieces[0].Position
			}
			for i := range 20 + d.Pick(100) {
				trigger.Aim = from(way, sweep.Mul(float64(i)))
				trigger.Eye = trigger.Eye.Add(at)
				s.Tick(&trigger)
				s.check(t)
			}
		}
		s.use(BlackHole, from(front, mgl64.Vec3{}), 30)
		s.check(t)
		if s.Gone() != 1 {
			t.Errorf("%s: %v has gone", kind, s.Gone())
		}
	}
}

func TestACutRightThroughGivesTwoBodiesThatOrbitEachOther(t *testing.T) {
	s := small(func(d *Design) {
		d.Arsenal.LaserHeat = 3
		d.Arsenal.LaserWidth = 24
	})
	for i := 0; len(s.Pieces) < 2 || s.Pieces[1].Mass*3 < s.Initial; i++ {
		if i == 1500 {
			t.Fatal("it is still whole")
		}
		s.Tick(&Trigger{Aim: from(front, mgl64.Vec3{0, 280 - 0.45*float64(i), 0}), Pulled: i == 0, Held: true, Steady: true})
	}
	for _, ticks := range []int{300, 900} {
		s.wait(ticks)
		a, b := s.Pieces[0], s.Pieces[1]
		if apart := a.Position.Sub(b.Position).Len() / s.Radius(); b.Mass*5 < 2*s.Initial || apart < 1.5 || apart > 4 {
			t.Errorf("halves of %d and %d are %.2f radii apart", a.Mass, b.Mass, apart)
		}
	}
}

func TestOrbitalPeriodsAreKeplers(t *testing.T) {
	for _, c := range []struct{ nearest, speed, gravity, bite float64 }{{320, 1, 1, 0}, {300, 1.2, 2, 0}, {400, 1.05, 0.5, 0}, {350, 1.1, 1, 190}} {
		s := small(func(d *Design) {
			d.Nature.Gravity = c.gravity
			d.Nature.Rotation = 0
		})
		s.erase(&shot{s.Initial}, mgl64.Vec3{0, 200, 0}, c.bite)
		s.wait(2)
		// G M follows from the speed of a skimming orbit, and from the mass that is left.
		centre := s.Pieces[0].Position
		gm := s.pullOf(s.Pieces[0].Mass)
		if want := usualSpeed * usualSpeed * UsualRadius * c.gravity * (1 - s.Gone()); math.Abs(gm/want-1) > 0.02 {
			t.Errorf("%+v: G M is %v, want %v", c, gm, want)
		}
		speed := c.speed * math.Sqrt(gm/c.nearest)
		axis := 1 / (2/c.nearest - speed*speed/gm)
		want := 2 * math.Pi * math.Sqrt(axis*axis*axis/gm)
		s.Debris = []Debris{{Position: centre.Add(mgl64.Vec3{c.nearest, 0, 0}), Velocity: mgl64.Vec3{0, 0, speed}, Voxels: 1, Material: globe.Crust}}
		ticks := 0
		for was := 1.0; was > 0 || s.Debris[0].Position[2] < centre[2]; ticks++ {
			was = s.Debris[0].Position[2] - centre[2] + 1e-9
			s.wait(1)
		}
		if got := float64(ticks) * dt; math.Abs(got/want-1) > 0.01 || c.bite > 0 && centre[1] > -15 {
			t.Errorf("%+v: a period of %.2f s about %v, want %.2f", c, got, centre, want)
		}
	}
}

func TestHeatIsConservedWithCoolingOffAndFadesWithItOn(t *testing.T) {
	for cooling, want := range map[float64][2]float64{0: {0.9999, 1.0001}, 1: {0.3, 0.6}} {
		s := small(func(d *Design) { d.Nature.Cooling = cooling })
		s.warm(mgl64.Vec3{0, 0, 230}, 90, 1.5, 0)
		before := s.Pieces[0].Body.Heat()
		s.wait(600)
		if s.Pieces[0].Body.Heat() < before*want[0] || s.Pieces[0].Body.Heat() > before*want[1] {
			t.Errorf("cooling %v: %v has become %v", cooling, before, s.Pieces[0].Body.Heat())
		}
	}
}

func TestNoDefaultShotTakesAQuarterAndNoSettingTakesAll(t *testing.T) {
	fiercest := func(d *Design) {
		d.Shape.Type = "gas"
		d.Shape.Size = 0.5
		d.Nature.CrustStrength = 0.5
		d.Nature.MantleStrength = 0.5
		d.Nature.CoreStrength = 0.5
		d.Arsenal = Arsenal{48, 3, 60, 120, 2, 3, 40, 2.5, 3, 40, 2, 15, 2, 150, 2}
	}
	for w := range Weapons {
		for most, change := range map[float64]func(*Design){0.25: nil, 0.99: fiercest} {
			s := small(change)
			s.use(w, from(front, mgl64.Vec3{}), map[bool]int{true: 3700, false: 1000}[w == Laser])
			s.check(t)
			if s.Gone() > most || s.Gone() < 0.0005 {
				t.Errorf("weapon %d took %.4f, and may take %v", w, s.Gone(), most)
			}
		}
	}
}

func TestACraterFollowsTheAsteroidsMassAndSpeed(t *testing.T) {
	crater := func(size, density, speed float64) (gone, depth float64) {
		s := small(func(d *Design) {
			d.Arsenal.AsteroidSize = size
			d.Arsenal.AsteroidDensity = density
			d.Arsenal.AsteroidSpeed = speed
			d.Nature.Rotation = 0
		})
		s.use(Asteroid, from(front, mgl64.Vec3{}), 1)
		way := unit(s.Missiles[0].Velocity)
		for len(s.Blasts) == 0 || s.Blasts[0].Age < s.Blasts[0].digs {
			s.wait(1)
		}
		s.Pieces = s.Pieces[:1]
		return s.Gone(), s.Ray(s.Blasts[0].Position, way, 500).Distance
	}
	gone, depth := crater(20, 1, 1)
	for _, c := range [][3]float64{{28, 1, 1}, {20, 2.5, 1}, {20, 1, 1.7}} {
		if more, deeper := crater(c[0], c[1], c[2]); more < 1.4*gone || deeper < 1.15*depth {
			t.Errorf("%v: took %v to a depth of %v, against %v and %v", c, more, deeper, gone, depth)
		}
	}
}

func TestAShockWaveSetsOffWeakenedGround(t *testing.T) {
	sound, weak := small(nil), small(nil)
	weak.warm(mgl64.Vec3{120, 0, 220}, 130, 0.9, 1)
	if a, b := sound.use(Nuke, from(front, mgl64.Vec3{}), 300), weak.use(Nuke, from(front, mgl64.Vec3{}), 300); b[Cracked] < a[Cracked]+8 {
		t.Errorf("sound ground cracked %d times, and weak ground %d", a[Cracked], b[Cracked])
	}
}

func TestDebrisOrbitsEscapesStrikesAndSettles(t *testing.T) {
	s := small(nil)
	count := s.use(Nuke, from(front, mgl64.Vec3{}), 80)
	planet, cinders := s.Pieces[0], 0
	count[Pelted] += s.use(Nuke, Aim{}, 2400)[Pelted]
	w, orbiting, escaping := &s.wells[0], 0, 0
	for _, d := range s.Debris {
		if d.Velocity.LenSqr()/2 > w.depth(d.Position.Sub(w.at).Len()) {
			escaping++
		} else {
			orbiting++
		}
	}
	for d, i := dice.New(1, 0, 0), 0; i < 20_000; i++ {
		way := d.Direction()
		if hit := s.Ray(way.Mul(270), way.Mul(-1), 60); hit.Piece == planet && planet.Body.At(planet.Grid(hit.At)).Material == globe.Cinder {
			cinders++
		}
	}
	if orbiting < 20 || escaping == 0 || count[Pelted] < 10 || cinders == 0 {
		t.Errorf("%d orbit, %d escape, %d struck, and %d cinders were found", orbiting, escaping, count[Pelted], cinders)
	}
}

func TestTheCapLosesTheFarAndSmallFirst(t *testing.T) {
	s := small(nil)
	for i := range s.DebrisCap() + 200 {
		d := Debris{Position: mgl64.Vec3{400, 0, 0}, Voxels: 50, Material: globe.Crust}
		if i%10 == 0 && i < 1000 {
			d.Position[0] = 3000
		} else if i%10 == 1 && i < 1000 {
			d.Voxels = 1
		}
		s.Debris = append(s.Debris, d)
	}
	s.thin()
	if len(s.Debris) != s.DebrisCap() || s.Lost != 100*51*27 || slices.ContainsFunc(s.Debris, func(d Debris) bool { return d.Voxels == 1 || d.Position[0] > 400 }) {
		t.Errorf("%d are left, and %d was lost", len(s.Debris), s.Lost)
	}
}

func TestEachWeaponWaitsForItsCooldown(t *testing.T) {
	for w, seconds := range map[Weapon]float64{Laser: 1, Nuke: 3, Asteroid: 2, BlackHole: 12 + 5} {
		s, ticks := small(nil), 0
		for s.use(w, from(front, mgl64.Vec3{}), 1); !s.Ready(w); ticks++ {
			s.Tick(&Trigger{Weapon: w, Aim: from(front, mgl64.Vec3{}), Pulled: s.Waits[w] > 1})
			if slices.ContainsFunc(s.Events, func(e Event) bool { return e.Happening == Fired }) {
				t.Fatalf("weapon %d fired again after %d ticks", w, ticks)
			}
		}
		if math.Abs(float64(ticks)*dt-seconds) > 0.05 {
			t.Errorf("weapon %d was ready after %d ticks", w, ticks)
		}
	}
}

// BenchmarkNukeAmongDebris times each tick of five seconds, in which a nuke strikes the default
// planet. The debris is from earlier blasts, and is kept at its cap with more that orbits.
func BenchmarkNukeAmongDebris(b *testing.B) {
	g, d := Build(Default.Shape, 1, nil), dice.New(1, 0, 0)
	var ticks []time.Duration
	fewest := math.MaxInt
	for b.Loop() {
		s := New(g, Default, int64(len(ticks)))
		for _, w := range []Weapon{Asteroid, Nuke, Asteroid} {
			s.use(w, from(d.Direction(), mgl64.Vec3{}), 100)
		}
		trigger := Trigger{Aim: from(d.Direction(), mgl64.Vec3{}), Weapon: Nuke, Pulled: true}
		for range 5 * games.TickRate {
			for len(s.Debris) < s.DebrisCap() {
				at := d.Direction().Mul(d.Between(265, 420))
				s.Debris = append(s.Debris, Debris{Position: at, Velocity: s.wells[0].orbit(at, d.Direction().Mul(90)).Mul(d.Between(0.8, 1.1)), Voxels: 6, Material: globe.Crust})
			}
			fewest = min(fewest, len(s.Debris))
			start := time.Now()
			s.Tick(&trigger)
			ticks = append(ticks, time.Since(start))
			trigger.Pulled = s.Waits[Nuke] == 0 && trigger.Pulled
		}
	}
	slices.Sort(ticks)
	for name, share := range map[string]float64{"p50-ms": 0.5, "p99-ms": 0.99, "max-ms": 1} {
		b.ReportMetric(ticks[int(share*float64(len(ticks)-1))].Seconds()*1000, name)
	}
	b.ReportMetric(float64(fewest), "debris")
}
