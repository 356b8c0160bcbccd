package creatures

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/physics"
	"voxelcade/world"
)

// BenchmarkTwoHundred times a tick of 200 creatures on generated hills, about a player who walks in circles.
// In the wild, half are monsters and half animals. In the siege, all are invaders who keep looking for a way into a block of rock.
func BenchmarkTwoHundred(b *testing.B) {
	b.Run("wild", func(b *testing.B) {
		timeTicks(b, newCrowdedTrial(b, 200, content.Animal, content.Monster))
	})
	b.Run("siege", func(b *testing.B) {
		tr := newCrowdedTrial(b, 200, content.Invader)
		tr.fill(at(-5, -6, -5), at(5, 8, 5), "nightrock")
		tr.StartInvasion(tr.middle)
		timeTicks(b, tr)
	})
}

// newCrowdedTrial places creatures about the player, of each role in turn.
func newCrowdedTrial(b *testing.B, count int, roles ...content.SpeciesRole) *trial {
	blocks := newWorld(1)
	farOff := at(1<<20, 0, 0)
	tr := newTrial(b, blocks, 1, farOff, blocks.Start())
	tr.Crowd = nil
	d := tr.env.newDice()
	allSpecies := contenttest.Base().Species
	for i := 0; len(tr.Crowd) < count; i++ {
		species := allSpecies[i%len(allSpecies)]
		if species.Role == roles[len(tr.Crowd)%len(roles)] {
			spot := tr.groundAtYaw(d.Between(0, 7), d.Between(10, 36))
			tr.Add(tr.spawner.newCreature(&d, species, spot))
		}
	}
	return tr
}

// groundAtYaw returns where one stands some metres from the middle.
func (tr *trial) groundAtYaw(yaw, metres float64) world.Pos {
	point := pointAtYaw(tr.point(0, 0, 0), yaw, metres)
	return tr.env.blocks.StandingPlace(int64(point[0]), int64(point[2]))
}

func timeTicks(b *testing.B, tr *trial) {
	// The points of the circle are a tick apart, at a walk.
	var circle [1100]mgl64.Vec3
	for i := range circle {
		circle[i] = physics.FloorOf(tr.groundAtYaw(2*math.Pi*float64(i)/float64(len(circle)), 12))
	}
	milliseconds := make([]float64, 0, 1<<20)
	var cells, moving int
	b.ReportAllocs()
	for b.Loop() {
		tr.movePlayer(circle[int(tr.env.now.Ticks)%len(circle)])
		before := b.Elapsed()
		tr.tick()
		milliseconds = append(milliseconds, (b.Elapsed()-before).Seconds()*1000)
		cells += tr.env.pathfinder.spent
		tr.history = tr.history[:0]

		// No wave adds to the creatures, and none dies.
		tr.Invasion.WaitTicks = firstWaveTicks
		for i := range tr.Crowd {
			c := &tr.Crowd[i]
			c.Health = c.FullHealth()
			if c.trip.active {
				moving++
			}
		}
	}
	slices.Sort(milliseconds)
	b.ReportMetric(milliseconds[len(milliseconds)*99/100], "p99-ms")
	b.ReportMetric(float64(len(tr.Crowd)), "creatures")
	b.ReportMetric(float64(moving)/float64(b.N), "moving")
	b.ReportMetric(float64(cells)/float64(b.N), "cells/op")
}
