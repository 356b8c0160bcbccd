package creatures

import (
	"math"
	"slices"
	"testing"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/physics"

	"github.com/go-gl/mathgl/mgl64"
)

// BenchmarkTwoHundred times a tick of 200 creatures on generated hills, about a player who walks in circles.
// In the wild, half are monsters and half animals. In the siege, all are invaders who keep looking for a way into a block of rock.
func BenchmarkTwoHundred(b *testing.B) {
	for _, scene := range []struct {
		name  string
		roles []content.SpeciesRole
	}{{"wild", []content.SpeciesRole{content.Animal, content.Monster}}, {"siege", []content.SpeciesRole{content.Invader}}} {
		b.Run(scene.name, func(b *testing.B) { timeTicks(b, crowd(b, 200, scene.roles)) })
	}
}

func crowd(b *testing.B, count int, roles []content.SpeciesRole) *trial {
	w := newWorld(1)
	g := begin(b, w, 1, at(1<<20, 0, 0), w.Start())
	g.Crowd = nil
	d := g.dice()
	for kind := 0; len(g.Crowd) < count; kind++ {
		if s := contenttest.Base().Species[kind%len(contenttest.Base().Species)]; s.Role == roles[len(g.Crowd)%len(roles)] {
			spot := g.point(0, 0, 0).Add(heading(d.Between(0, 7)).Mul(d.Between(10, 36)))
			g.Add(g.born(&d, s, w.Stand(int64(spot[0]), int64(spot[2]))))
		}
	}
	if roles[0] == content.Invader {
		g.fill(at(-5, -6, -5), at(5, 8, 5), "nightrock")
		g.StartInvasion(g.origin)
	}
	return g
}

func timeTicks(b *testing.B, g *trial) {
	times, cells, moving := make([]float64, 0, 1<<20), 0, 0
	var circle [1100]mgl64.Vec3 // a tick apart, at a walk
	for i := range circle {
		p := g.point(0, 0, 0).Add(heading(2 * math.Pi * float64(i) / float64(len(circle))).Mul(12))
		circle[i] = physics.FloorOf(g.world.Stand(int64(p[0]), int64(p[2])))
	}
	b.ReportAllocs()
	for b.Loop() {
		g.stand(circle[int(g.now.Ticks)%len(circle)])
		before := b.Elapsed()
		g.step()
		times = append(times, (b.Elapsed()-before).Seconds()*1000)
		cells = cells + g.finder.opened
		g.seen = g.seen[:0]
		g.Invasion.WaitTicks = MusterTicks // so that no wave adds to them
		for i := range g.Crowd {
			c := &g.Crowd[i]
			c.Health = c.FullHealth()
			if c.going {
				moving++
			}
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)*99/100], "p99-ms")
	b.ReportMetric(float64(len(g.Crowd)), "creatures")
	b.ReportMetric(float64(moving)/float64(b.N), "moving")
	b.ReportMetric(float64(cells)/float64(b.N), "cells/op")
}
