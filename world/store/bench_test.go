package store

import (
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"testing"
	"time"

	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain"
)

// town edits 10,000 chunks of sky, each with a wall of 64 blocks, and saves after every 500. Towns stand in a row.
// It returns the most memory that was in use after any save.
func town(b *testing.B, g game, number int64) (heap, resident float64) {
	r := rand.New(rand.NewPCG(uint64(number), 0))
	for i := range int64(10_000) {
		chunk := sky.Key(0).Offset(25*number+i%25, i/25%20, i/500)
		origin := chunk.Origin().Add(world.Pos{X: r.Int64N(24), Y: r.Int64N(24), Z: r.Int64N(32)})
		g.w.Batch(func() {
			for j := range int64(64) {
				g.w.Set(origin.Add(world.Pos{X: j % 8, Y: j / 8}), bricks, 0)
			}
		})
		g.w.SetRecord("chest", origin, fmt.Appendf(nil, `{"bricks":%d}`, i))
		g.w.Changes()
		if i%500 == 499 {
			g.w.SetRecord(Player.Name, Player.At, []byte("{}"))
			g.w.Tick(new(live.FlowRules), live.NewAwake())
			check(b, g.save())
			h, r := memory()
			heap = max(heap, h)
			resident = max(resident, r)
		}
	}
	return heap, resident
}

// memory returns the megabytes of Go's heap, and of the whole process where the system tells.
func memory() (heap, resident float64) {
	debug.FreeOSMemory()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	if pages, err := os.ReadFile("/proc/self/statm"); err == nil {
		_, _ = fmt.Sscan(string(pages), new(int), &resident)
	}
	return float64(stats.HeapAlloc) / 1e6, resident * float64(os.Getpagesize()) / 1e6
}

// arrive does what a game does before its first frame: it lists the worlds and
// opens one, and reads every level of detail around the player, who is in the first town.
func arrive(b *testing.B, d Folder) (opening, reading time.Duration) {
	began := time.Now()
	must(d.List())
	f := must(d.Open("w"))
	w := live.Open(land(), f)
	middle := sky.Key(0).Offset(10, 10, 10).Origin()
	opening = time.Since(began)
	for level := range terrain.Levels {
		for i := range int64(5 * 5 * 5) {
			k := middle.Key(level).Offset(i%5-2, i/5%5-2, i/25-2)
			if k.Origin().X < 25*world.ChunkSize && w.Terrain().Survey(k) == world.Edited {
				w.Terrain().Chunk(k)
			}
		}
	}
	reading = time.Since(began)
	check(b, f.Close())
	return opening, reading
}

// BenchmarkLargeWorld builds a world of 100,000 edited chunks, and compares it with itself at 10,000.
func BenchmarkLargeWorld(b *testing.B) {
	small, large := newFolder(b), newFolder(b)
	g := play(large.Create("w", 1, false))
	smallHeap, smallResident := town(b, g, 0)
	must(small.Restore("w", must(large.Backup("w", ""))))
	var largeHeap, largeResident float64
	for number := range int64(9) {
		largeHeap, largeResident = town(b, g, 1+number)
	}
	check(b, g.Close())

	var times [4][]time.Duration
	for b.Loop() {
		for i, d := range []Folder{small, large} {
			opening, reading := arrive(b, d)
			times[i] = append(times[i], opening)
			times[2+i] = append(times[2+i], reading)
		}
	}
	compare := func(name, unit string, small, large float64) {
		b.ReportMetric(small, name+"-10k-"+unit)
		b.ReportMetric(large/max(small, 1e-9), name+"-100k/10k")
	}
	median := func(i int) float64 { return slices.Sorted(slices.Values(times[i]))[len(times[i])/2].Seconds() * 1000 }
	compare("open", "ms", median(0), median(1))
	compare("arrive", "ms", median(2), median(3))
	compare("heap", "MB", smallHeap, largeHeap)
	compare("resident", "MB", smallResident, largeResident)
	info := must(large.List())[0]
	b.ReportMetric(float64(info.Chunks), "chunks")
	b.ReportMetric(float64(info.Bytes)/1e6, "file-MB")
}
