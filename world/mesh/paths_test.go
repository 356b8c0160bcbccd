package mesh

import (
	"math/rand/v2"
	"testing"
	"unsafe"

	"pgregory.net/rapid"

	"voxelcade/world"
)

// everyMesher returns a mesher for each path that this CPU can run. The last is the portable one.
func everyMesher() []*Mesher {
	var meshers []*Mesher
	for _, path := range paths {
		if path.available {
			meshers = append(meshers, &Mesher{kernels: path})
		}
	}
	return meshers
}

// TestWhichPathsAreChecked reports each path that the other tests cannot run here.
func TestWhichPathsAreChecked(t *testing.T) {
	checked := map[string]bool{}
	for _, m := range everyMesher() {
		checked[m.name] = true
	}
	if !checked[Path()] || !checked[NewPortable().name] {
		t.Errorf("the tests run %v, and the game takes the %s path", checked, Path())
	}
	for _, name := range []string{"avx512", "avx2"} {
		t.Run(name, func(t *testing.T) {
			if !checked[name] {
				t.Skipf("this CPU cannot run the %s path, so no test checks it", name)
			}
		})
	}
}

// layeredChunk has blocks in only some layers, many of which repeat the one below. The mesher leaves out work for such a chunk.
func layeredChunk(random *rand.Rand, table *world.BlockTable, kinds int) *world.Chunk {
	const layerVolume = size * size
	material := func() byte { return byte(random.IntN(kinds + 1)) }
	fill := func(voxels []byte, value byte) {
		for i := range voxels {
			voxels[i] = value
		}
	}
	voxels := new(world.ByteVoxels)
	lo := random.IntN(size)
	hi := lo + 1 + random.IntN(size-lo)
	fill(voxels[:lo*layerVolume], byte(random.IntN(2)))
	fill(voxels[hi*layerVolume:], byte(random.IntN(2)))
	changeOdds := 1 + random.IntN(8)
	for y := lo; y < hi; y++ {
		layer := voxels[y*layerVolume:][:layerVolume]
		copy(layer, voxels[max(y-1, 0)*layerVolume:])
		if y > lo && random.IntN(changeOdds) != 0 {
			continue
		}
		if random.IntN(4) == 0 {
			fill(layer, material())
		}
		for range random.IntN(4) {
			boxMaterial := material()
			eachInBox(random, size, func(x, _, z int) { layer[z*size+x] = boxMaterial })
		}
	}
	return world.NewChunk(table, voxels)
}

func TestEveryPathMatchesTheNaiveMesherWhereLayersAreLeftOut(t *testing.T) {
	meshers := everyMesher() // They are reused, so that what an earlier chunk left in other layers would show.
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		blocks := table
		if rapid.Bool().Draw(t, "all opaque") {
			blocks = world.OpaquePalette()
		}
		kinds := rapid.SampledFrom([]int{int(glass), int(dirt), int(kelp)}).Draw(t, "kinds")
		// Among solid neighbours, the centre's own solid layers are hidden.
		solidOdds := 1 + random.IntN(3)
		var chunks world.Neighbourhood
		chunks.Gather(world.Key{}, func(k world.Key) *world.Chunk {
			if k != (world.Key{}) && random.IntN(solidOdds) == 0 {
				return world.Uniform(blocks, stone)
			}
			return layeredChunk(random, blocks, kinds)
		})
		options := Options{Skirts: random.IntN(3) == 0}
		if rapid.Bool().Draw(t, "shaded") {
			options.Light = randomLight(random)
		}
		checkAgainstNaive(t, meshers, naiveMesher{&chunks, blocks, options})
	})
}

func TestTheArraysThatVectorsReadAreAligned(t *testing.T) {
	var m Mesher
	for name, offset := range map[string]uintptr{
		"opaque":       unsafe.Offsetof(m.opaque),
		"sameMaterial": unsafe.Offsetof(m.sameMaterial),
		"job":          unsafe.Offsetof(m.job),
		"shading":      unsafe.Offsetof(m.shading),
		"steadyLayer":  unsafe.Sizeof(steadyLayer{}),
	} {
		if offset%cacheLineBytes != 0 {
			t.Errorf("%s is %d bytes off a cache line, which costs about a tenth of the speed", name, offset%cacheLineBytes)
		}
	}
}
