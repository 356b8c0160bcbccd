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

// newTestSpace returns a rocky planet with few voxels, unless this is the long run. The edit may be nil.
func newTestSpace(edit func(*Design)) *Space {
	d := Default
	d.Shape.Type = "rocky"
	if !soak {
		d.Shape.Detail = 40
	}
	if edit != nil {
		edit(&d)
	}
	return New(BuildGlobe(d.Shape, 1, nil), d, 1)
}

// aimFrom aims at a point from a camera that lies in some direction from the origin.
func aimFrom(direction, target mgl64.Vec3) Aim {
	eye := direction.Mul(1100)
	right := unit(spinAxis.Cross(direction))
	return Aim{Eye: eye, Direction: unit(target.Sub(eye)), Right: right, Up: direction.Cross(right)}
}

var (
	front  = mgl64.Vec3{0, 0, 1}
	origin mgl64.Vec3
	headOn = aimFrom(front, origin)
)

// fireAndHold fires a weapon, holds the trigger for some ticks, and counts the events of each kind.
func fireAndHold(s *Space, w Weapon, aim Aim, ticks int) map[EventKind]int {
	counts := map[EventKind]int{}
	for tick := range ticks {
		s.Tick(&Trigger{Aim: aim, Weapon: w, Pulled: tick == 0, Held: true})
		for _, e := range s.Events {
			counts[e.Kind]++
		}
	}
	return counts
}

func wait(s *Space, ticks int) {
	for range ticks {
		s.Tick(&Trigger{})
	}
}

// expectInvariants checks that mass and water are conserved, that the caps hold and that every number is finite.
func expectInvariants(t *testing.T, s *Space) {
	t.Helper()
	if m := s.MassLedger(); m.Planet+m.Debris+m.Lost != m.Initial {
		t.Fatalf("tick %d: the mass is %+v", s.Ticks, m)
	}
	if w := s.WaterLedger(); w.Liquid+w.Ice+w.Vapour+w.Spray+w.Lost != w.Initial+w.Gained || min(w.Liquid, w.Ice, w.Vapour) < 0 {
		t.Fatalf("tick %d: the water is %+v", s.Ticks, w)
	}
	if len(s.Debris) > s.DebrisCap() || len(s.Pieces) > MaxPieces {
		t.Fatalf("tick %d: there are %d pieces and %d debris", s.Ticks, len(s.Pieces), len(s.Debris))
	}
	sum := s.Barycentre.Len()
	for _, p := range s.Pieces {
		sum += p.Position.Len() + p.Spin.Len() + p.Rotation.Len()
	}
	for i := range s.Debris {
		sum += s.Debris[i].Position[0] + float64(s.Debris[i].Heat)
	}
	if math.IsNaN(sum) || math.IsInf(sum, 0) {
		t.Fatalf("tick %d: the places add up to %v", s.Ticks, sum)
	}
}

// fireAtRandom sweeps a random weapon across the planet for a while, from a random side.
func fireAtRandom(t *testing.T, s *Space, d *dice.Dice) {
	t.Helper()
	trigger := Trigger{Weapon: Weapon(d.Pick(int(WeaponCount))), Pulled: true, Held: true, StopSpin: d.Roll() < 0.2}
	side := d.Direction()
	sweepPerTick := d.Direction().Mul(2)
	centre := s.Barycentre
	if len(s.Pieces) > 0 {
		centre = s.Pieces[0].Position
	}
	for tick := range 20 + d.Pick(100) {
		trigger.Aim = aimFrom(side, sweepPerTick.Mul(float64(tick)))
		trigger.Eye = trigger.Eye.Add(centre)
		s.Tick(&trigger)
		expectInvariants(t, s)
	}
}

func TestMassIsConservedUnderAnySequenceOfWeaponsUntilNothingIsLeft(t *testing.T) {
	const fewestShots, mostShots = 12, 400
	for seed, kind := range []string{"rocky", "earth", "ice", "gas"} {
		s := newTestSpace(func(d *Design) {
			d.Shape.Type = kind
			d.Shape.Size = 0.5 + 0.25*float64(seed%2)
			d.Arsenal.LaserWidth = 40
			d.Arsenal.LaserHeat = 3
		})
		d := dice.New(int64(seed), 0, 0)
		// A world that keeps falling together again takes long to destroy.
		toTheEnd := soak || seed == 0
		for shots := 0; shots < fewestShots || (toTheEnd && len(s.Pieces) > 0); shots++ {
			if shots == mostShots {
				t.Fatalf("%s: %d pieces are left", kind, len(s.Pieces))
			}
			fireAtRandom(t, s, &d)
		}
		if !toTheEnd {
			continue
		}
		fireAndHold(s, BlackHole, headOn, 30)
		expectInvariants(t, s)
		if s.DestroyedShare() != 1 {
			t.Errorf("%s: %v has gone", kind, s.DestroyedShare())
		}
	}
}

func TestACutRightThroughGivesTwoBodiesThatMeetMeltAndMerge(t *testing.T) {
	s := newTestSpace(func(d *Design) {
		d.Arsenal.LaserHeat = 3
		d.Arsenal.LaserWidth = 24
	})
	for tick := 0; len(s.Pieces) < 2 || s.Pieces[1].Mass*3 < s.InitialMass; tick++ {
		if tick == 1500 {
			t.Fatal("it is still whole")
		}
		aim := aimFrom(front, mgl64.Vec3{0, 280 - 0.45*float64(tick), 0})
		s.Tick(&Trigger{Aim: aim, Weapon: Laser, Pulled: tick == 0, Held: true, StopSpin: true})
	}
	watch(t, s, 5)
	heavier, lighter := s.Pieces[0], s.Pieces[1]
	radiiApart := heavier.Position.Sub(lighter.Position).Len() / s.Radius()
	if lighter.Mass*5 < 2*s.InitialMass || radiiApart < 1.5 || radiiApart > 4 {
		t.Errorf("halves of %d and %d are %.2f radii apart", heavier.Mass, lighter.Mass, radiiApart)
	}
	before := s.Momentum()
	ownMomentum := lighter.Velocity.Len() * float64(lighter.Mass)
	watch(t, s, 30)
	if planet := s.Pieces[0]; s.DestroyedShare() > 0.25 || planet.MagmaGlow() < 0.9 || unevenness(planet) > 0.15 {
		t.Errorf("%.2f has gone, and the rest glows %.2f and is uneven by %.2f", s.DestroyedShare(), planet.MagmaGlow(), unevenness(planet))
	}
	if drift := s.Momentum().Sub(before).Len() / ownMomentum; drift > 0.01 {
		t.Errorf("the momentum has changed by %v of a half's", drift)
	}
}

func TestHeatIsConservedWithCoolingOffAndFadesWithItOn(t *testing.T) {
	for _, c := range []struct{ cooling, leastKept, mostKept float64 }{{0, 0.9999, 1.0001}, {1, 0.3, 0.6}} {
		s := newTestSpace(func(d *Design) { d.Physics.Cooling = c.cooling })
		s.heatSphere(mgl64.Vec3{0, 0, 230}, 90, 1.5, 0)
		before := s.Pieces[0].Body.ThermalEnergy()
		wait(s, 600)
		after := s.Pieces[0].Body.ThermalEnergy() + s.Cover.ThermalEnergy()
		if after < before*c.leastKept || after > before*c.mostKept {
			t.Errorf("cooling %v: %v has become %v", c.cooling, before, after)
		}
	}
}

// fillWithOrbitingDebris adds debris until there is as much as the cap allows.
func fillWithOrbitingDebris(s *Space, d *dice.Dice) {
	for len(s.Debris) < s.DebrisCap() {
		at := d.Direction().Mul(d.Between(265, 420))
		velocity := s.wells[0].orbitVelocity(at, d.Direction().Mul(90)).Mul(d.Between(0.8, 1.1))
		s.Debris = append(s.Debris, Debris{Position: at, Velocity: velocity, Voxels: 6, Material: globe.Crust})
	}
}

// BenchmarkNukeAmongDebris times each tick of five seconds, in which a nuke strikes the default
// planet. The debris is from earlier blasts, and is kept at its cap with more that orbits.
func BenchmarkNukeAmongDebris(b *testing.B) {
	planet := BuildGlobe(Default.Shape, 1, nil)
	d := dice.New(1, 0, 0)
	var tickTimes []time.Duration
	fewestDebris := math.MaxInt
	for b.Loop() {
		s := New(planet, Default, int64(len(tickTimes)))
		for _, w := range []Weapon{Asteroid, Nuke, Asteroid} {
			fireAndHold(s, w, aimFrom(d.Direction(), origin), 100)
		}
		trigger := Trigger{Aim: aimFrom(d.Direction(), origin), Weapon: Nuke, Pulled: true}
		for range 5 * games.TickRate {
			fillWithOrbitingDebris(s, &d)
			fewestDebris = min(fewestDebris, len(s.Debris))
			start := time.Now()
			s.Tick(&trigger)
			tickTimes = append(tickTimes, time.Since(start))
			if s.CooldownTicks[Nuke] > 0 {
				trigger.Pulled = false
			}
		}
	}
	slices.Sort(tickTimes)
	for name, quantile := range map[string]float64{"p50-ms": 0.5, "p99-ms": 0.99, "max-ms": 1} {
		b.ReportMetric(tickTimes[int(quantile*float64(len(tickTimes)-1))].Seconds()*1000, name)
	}
	b.ReportMetric(float64(fewestDebris), "debris")
}
