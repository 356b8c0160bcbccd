package bench

import (
	"time"

	"voxelcade/world"
	"voxelcade/world/mesh"
	"voxelcade/world/vox"
)

// chunksFromBytes cuts an array into cubes, and makes a chunk with its masks of each.
func chunksFromBytes(array *vox.Volume, blocks *world.BlockTable) *world.Grid {
	return world.NewGridFromBytes(blocks, array.X, array.Y, array.Z, array.Voxels)
}

// cubeGrid is an array that has been cut into cubes already, which is how the game's generator and the viewer hold voxels.
type cubeGrid struct {
	// layout gives the keys, and across is how many cubes there are along each axis.
	layout *world.Grid
	across world.Key
	cubes  []world.ByteVoxels
	chunks []*world.Chunk
}

func newCubeGrid(array *vox.Volume, blocks *world.BlockTable) *cubeGrid {
	layout := chunksFromBytes(array, blocks)
	g := &cubeGrid{
		layout: layout,
		across: layout.Key(layout.Len()-1).Offset(1, 1, 1),
		cubes:  make([]world.ByteVoxels, layout.Len()),
		chunks: make([]*world.Chunk, layout.Len()),
	}
	for i := range g.cubes {
		g.cubes[i] = *layout.Chunk(layout.Key(i)).Bytes(&g.cubes[i])
	}
	return g
}

// makeChunks builds the masks of every cube, even of those that are all air.
func (g *cubeGrid) makeChunks(blocks *world.BlockTable) *cubeGrid {
	for i := range g.cubes {
		g.chunks[i] = world.NewChunk(blocks, &g.cubes[i])
	}
	return g
}

func (g *cubeGrid) Len() int { return len(g.chunks) }

func (g *cubeGrid) Key(i int) world.Key { return g.layout.Key(i) }

func (g *cubeGrid) Chunk(k world.Key) *world.Chunk {
	if min(k.X, k.Y, k.Z) < 0 || k.X >= g.across.X || k.Y >= g.across.Y || k.Z >= g.across.Z {
		return nil
	}
	return g.chunks[(k.Y*g.across.Z+k.Z)*g.across.X+k.X]
}

// wholeJob goes from plain bytes to quads, on one thread. It makes every chunk anew in each pass.
type wholeJob struct {
	makeChunks func() mesh.Chunks
	// volume has the chunks of the latest pass, and is what the mesher reads.
	volume *volume
	mesher chunkMesher
}

func (m meshVariant) newWholeJob(v *volume) *wholeJob {
	job := &wholeJob{volume: &volume{blocks: v.blocks}}
	job.mesher = m.newMesher(job.volume)
	if m.from == FromCubes {
		cubes := newCubeGrid(v.array, v.blocks)
		job.makeChunks = func() mesh.Chunks { return cubes.makeChunks(v.blocks) }
	} else {
		// Each pass cuts the array into the memory of the last, as a challenger may.
		grid := chunksFromBytes(v.array, v.blocks)
		job.makeChunks = func() mesh.Chunks {
			grid.Refill(v.blocks, v.array.Voxels)
			return grid
		}
	}
	return job
}

// pass calls meshed after each chunk.
func (j *wholeJob) pass(meshed func()) {
	j.volume.useGrid(j.makeChunks())
	for chunk := range j.volume.keys {
		j.mesher.meshChunk(chunk)
		meshed()
	}
}

// prepareWholeJobs has each thread make whole passes of its own.
func (m meshVariant) prepareWholeJobs(v *volume) (size meshSize, run timedRun) {
	var jobs []*wholeJob
	for range m.threads {
		jobs = append(jobs, m.newWholeJob(v))
	}
	jobs[0].pass(func() { size.add(jobs[0].mesher.lastSize()) })
	return size, func(least time.Duration) (int, time.Duration, error) {
		passes, elapsed := repeatOnThreads(least, 1, m.threads, func(thread, _ int) { jobs[thread].pass(func() {}) })
		return passes, elapsed, nil
	}
}
