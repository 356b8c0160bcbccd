package history

import (
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/planet/internal/sim"
)

// plannedShot is aimed from the front at a point of the plane through the planet's centre.
type plannedShot struct {
	second, heldSeconds float64
	weapon              sim.Weapon
	x, y                float64
}

// coreShot holds the laser in the core until the planet is bound to burst.
var coreShot = []plannedShot{{heldSeconds: 12, weapon: sim.Laser}}

// everyShot uses each weapon and tool. The laser breaches the core, and the moon strikes while that erupts and the seas surge.
var everyShot = []plannedShot{
	{second: 0, weapon: sim.Comet, x: 120, y: 90},
	{second: 0.5, weapon: sim.Nuke, x: -60, y: -140},
	{second: 1, weapon: sim.Asteroid, x: 150, y: -80},
	{second: 1.5, heldSeconds: 3, weapon: sim.Laser, x: 20, y: 20},
	{second: 5, weapon: sim.Moon, x: -110, y: 60},
	{second: 6, weapon: sim.BlackHole, x: 430, y: 120},
	{second: 7, heldSeconds: 2, weapon: sim.FreezingRay, x: 160, y: 120},
	{second: 9.5, weapon: sim.Nuke, x: 170, y: -20},
	{second: 11, weapon: sim.SolarFlare, x: 100, y: 0},
	{second: 12, heldSeconds: 3, weapon: sim.GravityBeam, x: 0, y: -170},
	{second: 16, weapon: sim.Antimatter, x: 90, y: 140},
	{second: 19, weapon: sim.Comet, x: -40, y: 0},
	{second: 21, weapon: sim.Asteroid, x: -150, y: -60},
}

func triggerAt(plan []plannedShot, tick int, centre mgl64.Vec3) sim.Trigger {
	for _, shot := range plan {
		age := tick - int(shot.second*games.TickRate)
		if age < 0 || age > int(shot.heldSeconds*games.TickRate) {
			continue
		}
		toTarget := mgl64.Vec3{shot.x, shot.y, -1100}
		// The eye is above the ring.
		eye := mgl64.Vec3{0, 200, 1100}
		toTarget[1] -= eye[1]
		aim := sim.Aim{Eye: centre.Add(eye), Direction: toTarget.Normalize(), Right: mgl64.Vec3{1, 0, 0}, Up: mgl64.Vec3{0, 1, 0}}
		return sim.Trigger{Aim: aim, Weapon: shot.weapon, Pulled: age == 0, Held: true}
	}
	return sim.Trigger{}
}

func quantileMilliseconds(times []time.Duration, quantile float64) float64 {
	sorted := slices.Sorted(slices.Values(times))
	return sorted[int(quantile*float64(len(sorted)-1))].Seconds() * 1000
}

func BenchmarkEverythingAtOnce(b *testing.B) {
	timeTicks(b, everyShot, 30, sim.CoreErupted, sim.BodiesMerged)
}

func BenchmarkBursting(b *testing.B) { timeTicks(b, coreShot, 45, sim.PlanetBurst, sim.BodiesMerged) }

// timeTicks times each tick of a plan on the default Earth, with a ring and three moons, and with its history kept.
// Every run is the same, so the least time of each tick over the runs shows what is left without the machine's noise.
func timeTicks(b *testing.B, plan []plannedShot, seconds int, mustHappen ...sim.EventKind) {
	b.Helper()
	design := sim.Default
	design.Satellites.Ring = true
	design.Satellites.Moons = sim.MostStartingMoons
	planet := sim.BuildGlobe(design.Shape, 1, nil)
	var all, least []time.Duration
	mostDebris := 0
	for b.Loop() {
		space := sim.New(planet, design, 1)
		h := New(space, LimitFor(design.Shape))
		seen := map[sim.EventKind]bool{}
		for tick := range seconds * games.TickRate {
			trigger := triggerAt(plan, tick, space.Barycentre)
			start := time.Now()
			h.Advance(space, &trigger)
			took := time.Since(start)

			all = append(all, took)
			if tick == len(least) {
				least = append(least, took)
			}
			least[tick] = min(least[tick], took)
			mostDebris = max(mostDebris, len(space.Debris))
			for _, e := range space.Events {
				seen[e.Kind] = true
			}
		}
		for _, kind := range mustHappen {
			if !seen[kind] {
				b.Fatalf("there was no event of kind %d", kind)
			}
		}
	}
	b.ReportMetric(quantileMilliseconds(all, 0.5), "p50-ms")
	b.ReportMetric(quantileMilliseconds(all, 0.99), "p99-ms")
	b.ReportMetric(quantileMilliseconds(all, 1), "max-ms")
	b.ReportMetric(quantileMilliseconds(least, 0.99), "least-p99-ms")
	b.ReportMetric(float64(mostDebris), "debris")
}
