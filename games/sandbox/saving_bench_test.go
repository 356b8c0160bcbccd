package sandbox

import (
	"slices"
	"testing"
	"time"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world"
)

// BenchmarkSavingInPlay plays in real time, with a full pack and 200 drops about, and edits a new chunk in every tick: 40 to
// a save, where a player manages a few. An op is 3 s of that. It times the main thread's part of each tick, and
// reports the ticks that start a save, those that run beside a commit, and the rest. A frame has 16.7 ms.
func BenchmarkSavingInPlay(b *testing.B) {
	feet := world.Pos{Y: 3200}
	s := must(sit(b.TempDir(), feetIn(feet)...))
	defer s.quit(b)
	s.fill(feet, 12, -1, -1, "stone")
	for i := range s.Inventory.Carried() {
		s.Inventory[i] = contenttest.Stack(1, "pick")
	}
	for i := range int64(200) {
		s.world.Drops.Awake = append(s.world.Drops.Awake, sim.Drop{Stack: contenttest.Stack(1, "axe"), At: physics.CentreOf(feet.Add(world.Pos{X: i%20 - 10, Z: i/20 + 1}))})
	}
	s.run(2, "")

	var saving, beside, others []time.Duration
	var saved bool
	s.beforeSave = func() { saved = true }
	clock := time.NewTicker(time.Second / games.TickRate)
	chunks := int64(0)
	defer clock.Stop()
	for b.Loop() {
		for range 3 * games.TickRate {
			<-clock.C
			chunks++
			s.fill(feet.Add(world.Pos{X: chunks % 50 * 32, Y: 72, Z: chunks / 50 * 32}), 2, 0, 2, "bricks")
			busy, _ := s.world.Blocks.Saving()
			began := time.Now()
			s.run(1, "")
			switch took := time.Since(began); {
			case saved:
				saving = append(saving, took)
				saved = false
			case busy:
				beside = append(beside, took)
			default:
				others = append(others, took)
			}
		}
	}
	for name, times := range map[string][]time.Duration{"saving": saving, "beside": beside, "other": others} {
		slices.Sort(times)
		if len(times) > 0 {
			b.ReportMetric(times[len(times)/2].Seconds()*1000, name+"-median-ms")
			b.ReportMetric(times[len(times)-1].Seconds()*1000, name+"-worst-ms")
		}
	}
	var total time.Duration
	for _, took := range slices.Concat(saving, beside, others) {
		total += took
	}
	b.ReportMetric(total.Seconds()*1000/float64(len(saving)+len(beside)+len(others)), "mean-ms")
	b.ReportMetric(float64(len(beside))/float64(len(saving)), "ticks/commit")
	b.ReportMetric(0, "ns/op")
}
