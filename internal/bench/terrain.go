package bench

import (
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"voxelcade/assets"
	"voxelcade/world"
	"voxelcade/world/light"
	"voxelcade/world/live"
	"voxelcade/world/mesh"
	"voxelcade/world/noise"
	"voxelcade/world/terrain"
)

// The terrain benchmark covers patches of columns, spread out so that they meet many biomes.
const (
	patches      = 12
	patchColumns = 4    // each way
	patchSpacing = 1500 // metres
	caveDepth    = -300 // the crystal halls, which have coloured light
)

func newGenerator(seed int64) terrain.Generator {
	content := assets.Endless()
	return content.NewTerrain(seed)
}

// sampleKeys returns the chunks of a level that hold the height that y gives for each column.
func sampleKeys(level int, y func(x, z int64) int64) (keys []world.Key) {
	for patch := range int64(patches) {
		for i := range int64(patchColumns * patchColumns) {
			span := world.Key{Level: level}.Span()
			x := patch%4*patchSpacing<<level + i%patchColumns*span
			z := patch/4*patchSpacing<<level + i/patchColumns*span
			keys = append(keys, world.Pos{X: x, Y: y(x, z), Z: z}.Key(level))
		}
	}
	return keys
}

// Terrain times noise on one thread, and then generation, light and meshing for a chunk on each number of threads.
func (r *Report) Terrain(seed int64, threads []int) {
	ground := newGenerator(seed).Ground
	places := []struct {
		name string
		keys []world.Key
	}{
		{"surface", sampleKeys(0, ground)},
		{"cave", sampleKeys(0, func(_, _ int64) int64 { return caveDepth })},
		{"distant", sampleKeys(4, ground)},
	}
	r.plan("terrain", r.count*(1+len(places)*len(threads)))
	for range r.count {
		r.timeNoise(seed)
		r.advance()
		for _, place := range places {
			for _, n := range threads {
				r.timeChunks("Terrain/chunk="+place.name+threadsName(n), seed, place.keys, n)
				r.advance()
			}
		}
	}
}

// timeNoise times one octave on rows of a grid, in order. An op is one point.
func (r *Report) timeNoise(seed int64) {
	const side, frequency, least = world.ChunkSize, 1.0 / 64, 50 * time.Millisecond
	n := noise.New(seed)
	var row [side]float32
	var xs, ys, zs [side]float64
	for x := range xs {
		xs[x] = float64(x)
	}
	for dimensions := 2; dimensions <= 3; dimensions++ {
		points, start := 0, time.Now()
		for ; time.Since(start) < least; points += side * side * side {
			for i := range side * side {
				if dimensions == 2 {
					fill(ys[:], float64(i))
					n.Points2(row[:], xs[:], ys[:], frequency)
					continue
				}
				fill(ys[:], float64(i/side))
				fill(zs[:], float64(i%side))
				n.Points3(row[:], xs[:], ys[:], zs[:], frequency)
			}
		}
		elapsed := time.Since(start)
		r.add(fmt.Sprintf("Noise/dimensions=%d", dimensions), points, elapsed, figure{float64(elapsed) / float64(points), "ns/point"})
	}
}

func fill(row []float64, v float64) {
	for i := range row {
		row[i] = v
	}
}

// spread deals the keys out to some threads, and returns how long they took.
func spread(keys []world.Key, threads int, work func(thread int, k world.Key)) time.Duration {
	var next atomic.Int64
	var all sync.WaitGroup
	start := time.Now()
	for thread := range threads {
		all.Go(func() {
			for n := int(next.Add(1)); n <= len(keys); n = int(next.Add(1)) {
				work(thread, keys[n-1])
			}
		})
	}
	all.Wait()
	return time.Since(start)
}

type costs struct {
	lighting, meshing time.Duration
	quads             int
}

// finisher lights and meshes chunks as a streaming worker does, and keeps count.
type finisher struct {
	costs
	lighter light.Lighter
	mesher  *mesh.Mesher
	hood    world.Hood
}

func (f *finisher) finish(land *live.Land, k world.Key) {
	start := time.Now()
	palette := land.Palette(k.Level)
	options := mesh.Options{Skirts: true}
	if k.Level == 0 {
		f.hood.Gather(k, land.Chunk)
		options.Light = f.lighter.Light(land, k, &f.hood, palette)
	} else {
		f.hood.GatherSides(k, land.Chunk)
	}
	lit := time.Now()
	if piece := f.mesher.Mesh(&f.hood, palette, options).Keep(k); piece != nil {
		f.quads += piece.Len()
	}
	f.lighting, f.meshing = f.lighting+lit.Sub(start), f.meshing+time.Since(lit)
}

func (r *Report) timeChunks(name string, seed int64, keys []world.Key, threads int) {
	runtime.GC()
	cold := newGenerator(seed)
	generating := spread(keys, threads, func(_ int, k world.Key) { cold.Chunk(k) })

	land := live.New(newGenerator(seed)).Land()
	finishers := make([]finisher, threads)
	for i := range finishers {
		finishers[i].mesher = mesh.New()
	}
	var sum costs
	for patch := range slices.Chunk(keys, patchColumns*patchColumns) {
		for _, k := range patch { // this generates the chunks around, each of which would have its own turn
			finishers[0].finish(land, k)
		}
		finishers[0].costs = costs{}
		spread(patch, threads, func(thread int, k world.Key) { finishers[thread].finish(land, k) })
		for i := range finishers {
			c := &finishers[i].costs
			sum, *c = costs{sum.lighting + c.lighting, sum.meshing + c.meshing, sum.quads + c.quads}, costs{}
		}
	}
	sum.lighting, sum.meshing = sum.lighting/time.Duration(threads), sum.meshing/time.Duration(threads)
	r.add(name+"/stage=generate", len(keys), generating)
	if keys[0].Level == 0 {
		r.add(name+"/stage=light", len(keys), sum.lighting)
	}
	r.add(name+"/stage=mesh", len(keys), sum.meshing, figure{float64(sum.quads / len(keys)), "quads"})
	r.add(name+"/stage=all", len(keys), generating+sum.lighting+sum.meshing)
}
