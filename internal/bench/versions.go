package bench

import (
	"fmt"
	"runtime"
	"time"

	"voxelcade/games/kit/settings"
	"voxelcade/world/live"
	"voxelcade/world/terrain/versions"
)

// versionCosts is what one version of the terrain took, summed over the seeds.
type versionCosts struct {
	chunks                  int
	generating, wholeChunks time.Duration
	coldStarts              time.Duration
	slowestUnderfoot        time.Duration
}

// Versions takes turns with every version of the terrain on the first seeds, and gives each one's costs over the first's.
// One seed would not do, since a start may lie among mountains in one version and by the sea in another.
func (r *Report) Versions(seeds int, graphics settings.Graphics) {
	r.startProgress("terrain versions", r.repetitions*seeds)
	for range r.repetitions {
		var costs [versions.Latest]versionCosts
		for seed := range int64(seeds) {
			for i := range costs {
				land := Land{Seed: seed + 1, Terrain: i + 1}
				costs[i].addSurfaceChunks(land)
				costs[i].addColdStart(land, graphics)
			}
			r.advanceProgress()
		}
		for i, c := range costs {
			name := fmt.Sprintf("Versions/terrain=%d/work=", i+1)
			overFirst := func(own, first time.Duration) metric { return metric{float64(own) / float64(first), "x-terrain-1"} }
			r.addResult(name+"generate", c.chunks, c.generating, overFirst(c.generating, costs[0].generating))
			r.addResult(name+"chunk", c.chunks, c.wholeChunks, overFirst(c.wholeChunks, costs[0].wholeChunks))
			r.addResult(name+"start", seeds, c.coldStarts, overFirst(c.coldStarts, costs[0].coldStarts),
				metric{graphics.Horizon, "horizon-m"}, metric{milliseconds(c.slowestUnderfoot), "underfoot-ms"})
		}
	}
}

func (c *versionCosts) addSurfaceChunks(land Land) {
	keys := patchKeys(0, land.open().Ground)
	generating := timeGenerating(land, keys, 1)
	rest := timeLightAndMesh(live.New(land.open()).Terrain(), keys, 1)
	c.chunks += len(keys)
	c.generating += generating
	c.wholeChunks += generating + rest.lighting + rest.meshing
}

func (c *versionCosts) addColdStart(land Land, graphics settings.Graphics) {
	runtime.GC()
	start := time.Now()
	v := newViewer(StreamOptions{Land: land, Graphics: graphics})
	defer v.stream.Close()
	c.slowestUnderfoot = max(c.slowestUnderfoot, v.waitForHorizon(start))
	c.coldStarts += time.Since(start)
}
