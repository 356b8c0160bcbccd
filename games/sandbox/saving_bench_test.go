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
	g := must(openGame(b.TempDir(), standingIn(highInTheSky)...))
	defer g.quit(b)
	g.surroundWithTools()

	var startingSave, besideCommit, others []time.Duration
	var startedSave bool
	g.beforeSave = func() { startedSave = true }
	clock := time.NewTicker(time.Second / games.TickRate)
	defer clock.Stop()
	var chunksEdited int64
	for b.Loop() {
		for range 3 * games.TickRate {
			<-clock.C
			chunksEdited++
			g.editChunk(chunksEdited)
			committing, _ := g.world.Blocks.Saving()
			startedSave = false

			began := time.Now()
			g.tick()
			took := time.Since(began)
			switch {
			case startedSave:
				startingSave = append(startingSave, took)
			case committing:
				besideCommit = append(besideCommit, took)
			default:
				others = append(others, took)
			}
		}
	}

	reportMedianAndWorst(b, "saving", startingSave)
	reportMedianAndWorst(b, "beside", besideCommit)
	reportMedianAndWorst(b, "other", others)
	b.ReportMetric(meanMilliseconds(slices.Concat(startingSave, besideCommit, others)), "mean-ms")
	b.ReportMetric(float64(len(besideCommit))/float64(len(startingSave)), "ticks/commit")
	// A zero leaves this figure out. It would only say that an op takes 3 s.
	b.ReportMetric(0, "ns/op")
}

// surroundWithTools fills the inventory and covers a floor with 200 drops. Tools do not stack, so no drops merge.
func (g *savedGame) surroundWithTools() {
	g.layFloor(highInTheSky, 12)
	for slot := range g.Inventory.Carried() {
		g.Inventory[slot] = contenttest.Stack(1, "pick")
	}
	for offset := range world.Between(world.Pos{X: -10, Z: 1}, world.Pos{X: 9, Z: 10}) {
		drop := sim.Drop{Stack: contenttest.Stack(1, "axe"), At: physics.CentreOf(highInTheSky.Add(offset))}
		g.world.Drops.Awake = append(g.world.Drops.Awake, drop)
	}
	g.wait(2)
}

// editChunk builds at the corner of the n-th chunk of a layer overhead.
func (g *savedGame) editChunk(n int64) {
	const chunksPerRow = 50
	offset := world.Pos{X: n % chunksPerRow * world.ChunkSize, Y: 72, Z: n / chunksPerRow * world.ChunkSize}
	g.fill(around(highInTheSky.Add(offset), 2, 0, 2), "bricks")
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func meanMilliseconds(times []time.Duration) float64 {
	var total time.Duration
	for _, took := range times {
		total += took
	}
	return milliseconds(total) / float64(len(times))
}

func reportMedianAndWorst(b *testing.B, name string, times []time.Duration) {
	if len(times) == 0 {
		return
	}
	slices.Sort(times)
	b.ReportMetric(milliseconds(times[len(times)/2]), name+"-median-ms")
	b.ReportMetric(milliseconds(times[len(times)-1]), name+"-worst-ms")
}
