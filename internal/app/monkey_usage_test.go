package app

import (
	"fmt"
	"math"
	"os"
	"runtime"
	"testing"

	"voxelcade/games"
)

// resourceUsage is what a run holds.
type resourceUsage struct{ heapMB, processMB, goroutines, glObjects int }

// measureUsage first closes the open world, whose caches are slow to reach their bounds and would look like a leak.
func (m *monkey) measureUsage() resourceUsage {
	for game, scene := range m.session.Kept {
		if saver, ok := scene.(games.Saver); ok {
			if err := saver.Finish(); err != nil {
				m.t.Error(err)
			}
			delete(m.session.Kept, game)
		}
	}
	// What is no longer drawn is freed 240 frames later.
	for range 250 {
		m.runFrameWith()
	}
	return resourceUsage{
		heapMB:     liveHeapMB(),
		processMB:  residentMB(m.t),
		goroutines: runtime.NumGoroutine(),
		glObjects:  m.display.Stats().Objects,
	}
}

func liveHeapMB() int {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc >> 20)
}

func residentMB(t *testing.T) int {
	statm, err := os.ReadFile("/proc/self/statm")
	if err != nil {
		t.Fatal(err)
	}
	var totalPages, residentPages int
	if _, err := fmt.Sscan(string(statm), &totalPages, &residentPages); err != nil {
		t.Fatal(err)
	}
	return residentPages * os.Getpagesize() >> 20
}

// expectNoGrowth compares the least that the last third of the rounds held with the most that the first third did.
func expectNoGrowth(t *testing.T, rounds []resourceUsage) {
	third := len(rounds) / 3
	if third < 3 {
		return
	}
	measures := map[string]func(resourceUsage) int{
		"MB of heap": func(usage resourceUsage) int { return usage.heapMB },
		"goroutines": func(usage resourceUsage) int { return usage.goroutines },
		"GL objects": func(usage resourceUsage) int { return usage.glObjects },
	}
	for name, measure := range measures {
		mostEarly := 0
		for _, usage := range rounds[:third] {
			mostEarly = max(mostEarly, measure(usage))
		}
		leastLate := math.MaxInt
		for _, usage := range rounds[len(rounds)-third:] {
			leastLate = min(leastLate, measure(usage))
		}
		if leastLate > mostEarly+mostEarly/10 {
			t.Errorf("from at most %d %s to at least %d", mostEarly, name, leastLate)
		}
	}
}
