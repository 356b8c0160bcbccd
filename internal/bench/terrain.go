package bench

import (
	"runtime"
	"slices"
	"time"

	"voxelcade/assets"
	"voxelcade/world"
	"voxelcade/world/light"
	"voxelcade/world/live"
	"voxelcade/world/mesh"
	"voxelcade/world/terrain"
)

// The terrain benchmark covers square patches of columns, which are spread out so that they meet many biomes.
const (
	patchesAcross = 4
	patchCount    = 3 * patchesAcross
	// patchSpacing is in voxels of the level that is timed.
	patchSpacing = 1500
	// patchWidth is in columns of chunks.
	patchWidth      = 4
	columnsPerPatch = patchWidth * patchWidth
)

// Land is the world that a benchmark runs in.
type Land struct {
	Seed int64
	// Terrain is a version that this release makes.
	Terrain int
}

// open returns a generator that has nothing in its caches.
func (l Land) open() terrain.Generator { return assets.BaseBlocks().NewTerrainOf(l.Terrain, l.Seed) }

// heightFunc gives a height for each point of the map.
type heightFunc func(x, z int64) int64

// inCrystalHalls gives a height in the stratum that has coloured light.
func inCrystalHalls(_, _ int64) int64 { return -300 }

// patchKeys returns one chunk of a level from each column of every patch, patch by patch and row by row.
func patchKeys(level int, heightAt heightFunc) []world.Key {
	var keys []world.Key
	chunkSpan := world.Key{Level: level}.Span()
	for patch := range int64(patchCount) {
		west := patch % patchesAcross * patchSpacing << level
		north := patch / patchesAcross * patchSpacing << level
		for column := range int64(columnsPerPatch) {
			x := west + column%patchWidth*chunkSpan
			z := north + column/patchWidth*chunkSpan
			keys = append(keys, world.Pos{X: x, Y: heightAt(x, z), Z: z}.Key(level))
		}
	}
	return keys
}

// Terrain times noise on one thread, and then generation, light and meshing for a chunk on each number of threads.
func (r *Report) Terrain(land Land, threadCounts []int) {
	const distantLevel = 4
	onGround := land.open().Ground
	samples := []struct {
		name string
		keys []world.Key
	}{
		{"surface", patchKeys(0, onGround)},
		{"cave", patchKeys(0, inCrystalHalls)},
		{"distant", patchKeys(distantLevel, onGround)},
	}
	r.startProgress("terrain", r.repetitions*(1+len(samples)*len(threadCounts)))
	for range r.repetitions {
		r.timeNoise(land.Seed)
		r.advanceProgress()
		for _, sample := range samples {
			for _, threads := range threadCounts {
				r.timeChunks("Terrain/chunk="+sample.name+threadsSuffix(threads), land, sample.keys, threads)
				r.advanceProgress()
			}
		}
	}
}

// timeChunks times each stage that a chunk goes through. An op is one chunk.
func (r *Report) timeChunks(name string, land Land, keys []world.Key, threads int) {
	generating := timeGenerating(land, keys, threads)
	costs := timeLightAndMesh(live.New(land.open()).Terrain(), keys, threads)
	lighting := costs.lighting / time.Duration(threads)
	meshing := costs.meshing / time.Duration(threads)

	r.addResult(name+"/stage=generate", len(keys), generating)
	if keys[0].Level == 0 {
		r.addResult(name+"/stage=light", len(keys), lighting)
	}
	r.addResult(name+"/stage=mesh", len(keys), meshing, metric{float64(costs.quads / len(keys)), "quads"})
	r.addResult(name+"/stage=all", len(keys), generating+lighting+meshing)
}

// timeGenerating returns how long a new generator takes to make some chunks. It has found its start, as in play,
// so what is worked out once for a whole continent counts towards a cold start and not towards these few chunks.
func timeGenerating(land Land, keys []world.Key, threads int) time.Duration {
	generator := land.open()
	generator.Start()
	runtime.GC()
	return runOnThreads(len(keys), threads, func(_, job int) { generator.Chunk(keys[job]) })
}

// chunkCosts is what lighting and meshing some chunks took, summed over the threads, and the quads that came of it.
type chunkCosts struct {
	lighting, meshing time.Duration
	quads             int
}

func (c *chunkCosts) add(more chunkCosts) {
	c.lighting += more.lighting
	c.meshing += more.meshing
	c.quads += more.quads
}

func timeLightAndMesh(land *live.EditedTerrain, keys []world.Key, threads int) chunkCosts {
	workers := make([]chunkWorker, threads)
	for i := range workers {
		workers[i].mesher = mesh.New()
	}
	costsByThread := make([]chunkCosts, threads)
	for patch := range slices.Chunk(keys, columnsPerPatch) {
		// This first pass is not counted. It generates the neighbours, whose cost belongs to another stage.
		for _, k := range patch {
			workers[0].lightAndMesh(land, k)
		}
		runOnThreads(len(patch), threads, func(thread, job int) {
			costsByThread[thread].add(workers[thread].lightAndMesh(land, patch[job]))
		})
	}
	var total chunkCosts
	for _, costs := range costsByThread {
		total.add(costs)
	}
	return total
}

// chunkWorker lights and meshes chunks as a streaming worker does.
type chunkWorker struct {
	lighter       light.Lighter
	mesher        *mesh.Mesher
	neighbourhood world.Neighbourhood
}

func (w *chunkWorker) lightAndMesh(land *live.EditedTerrain, k world.Key) chunkCosts {
	start := time.Now()
	blocks := land.Blocks(k.Level)
	options := mesh.Options{Skirts: true}
	if k.Level == 0 {
		w.neighbourhood.Gather(k, land.Chunk)
		options.Light = w.lighter.Light(land, k, &w.neighbourhood, blocks)
	} else {
		w.neighbourhood.GatherSides(k, land.Chunk)
	}
	lit := time.Now()
	piece := w.mesher.Mesh(&w.neighbourhood, blocks, options).Keep(k)
	costs := chunkCosts{lighting: lit.Sub(start), meshing: time.Since(lit)}
	if piece != nil {
		costs.quads = piece.Len()
	}
	return costs
}
