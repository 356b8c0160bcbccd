package mesh

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"voxelcade/world"
)

func TestMain(m *testing.M) {
	checks := "60"
	if os.Getenv("VOXELCADE_SOAK") != "" {
		checks = "1000"
	}
	// The command line is parsed later, so it can ask for other or more cases.
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": checks, "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

const (
	stone world.Material = iota + 1
	dirt
	leaves
	water
	glass
	plant
	slab
	pad
	post
	kelp
)

var blockKinds = []world.Block{
	{Name: "stone"},
	{Name: "dirt"},
	{Name: "leaves", Class: world.Cutout},
	{Name: "water", Class: world.Translucent, Liquid: true},
	{Name: "glass", Class: world.Translucent},
	{Name: "plant", Class: world.Shaped, Shape: world.Cross},
	{Name: "slab", Class: world.Shaped, Shape: world.Slab},
	{Name: "pad", Class: world.Shaped, Shape: world.Pad},
	{Name: "post", Class: world.Shaped, Shape: world.Post},
	{Name: "kelp", Class: world.Shaped, Shape: world.Cross, Liquid: true, Within: "water"},
}

var table = mustBeTable(blockKinds)

func mustBeTable(blocks []world.Block) *world.BlockTable {
	table, err := world.NewBlockTable(blocks)
	if err != nil {
		panic(err)
	}
	return table
}

// eachInBox visits a random box inside a cube of n voxels, often a large one.
func eachInBox(random *rand.Rand, n int, visit func(x, y, z int)) {
	var lo, hi [3]int
	for a := range 3 {
		p, q := random.IntN(n+16)-8, random.IntN(n+16)-8
		lo[a] = min(max(min(p, q), 0), n-1)
		hi[a] = max(min(max(p, q), n-1), 0)
	}
	for y := lo[1]; y <= hi[1]; y++ {
		for z := lo[2]; z <= hi[2]; z++ {
			for x := lo[0]; x <= hi[0]; x++ {
				visit(x, y, z)
			}
		}
	}
}

func randomChunk(random *rand.Rand, kinds, boxes, specks int) *world.Chunk {
	material := func() world.Material { return world.Material(random.IntN(kinds + 1)) }
	if random.IntN(6) == 0 {
		return world.Uniform(table, material())
	}
	builder := world.NewChunkBuilder()
	for range boxes {
		m := material()
		eachInBox(random, size, func(x, y, z int) { builder.Set(world.Index(x, y, z), m) })
	}
	for range specks {
		builder.Set(random.IntN(world.ChunkVolume), material())
	}
	return builder.Build(table).With(table, random.IntN(world.ChunkVolume), slab, world.Upper)
}

func randomLight(random *rand.Rand) *world.Lighting {
	l := new(world.Lighting)
	for c := range world.Channels {
		l.Varies[c] = random.IntN(2) == 0
		l.Constant[c] = uint8(random.IntN(world.MaxLight + 1))
		for range 6 {
			plane := &l.Planes[c][random.IntN(world.LightBits)]
			eachInBox(random, paddedSize, func(x, y, z int) { plane[y][z] ^= 1 << x })
		}
	}
	return l
}

// failer is what a test and a property have in common.
type failer interface {
	Fatalf(format string, args ...any)
}

// unmerge lists the faces that a mesh covers, each with the corners that
// interpolation across its quad gives it.
func unmerge(t failer, m *Mesh) map[voxelFace]appearance {
	faces := map[voxelFace]appearance{}
	for group := range Group(groupCount) {
		first, count := m.Range(group)
		for i := first; i < first+count; i++ {
			quad := m.Quad(i)
			look := appearance{material: quad.Material(), shape: quad.Shape()}
			if group < Cutout && group.isSkirt() != (look.shape == world.Contained) {
				t.Fatalf("an opaque quad of group %d has the shape %d", group, look.shape)
			}
			// That mark depends on how faces were merged, and has a test of its own.
			if look.shape == world.Contained {
				look.shape = world.Cube
			}
			if m.Shaded {
				look.corners = m.Corners(i)
			}
			width, height := quad.Size()
			c := look.corners
			variesAlongU := c[0] != c[1] || c[2] != c[3]
			variesAlongV := c[0] != c[2] || c[1] != c[3]
			if width > 1 && variesAlongU || height > 1 && variesAlongV {
				t.Fatalf("a %dx%d quad stretches the gradient %x", width, height, c)
			}
			for k := range width * height {
				face := voxelFace{quad.Voxel(k%width, k/width), quad.Face(), group}
				if _, twice := faces[face]; twice {
					t.Fatalf("%+v is covered twice", face)
				}
				faces[face] = look
			}
		}
	}
	return faces
}

// checkAgainstNaive has some meshers do what a naive one does, and compares them all.
func checkAgainstNaive(t failer, meshers []*Mesher, naive naiveMesher) {
	mesh := meshers[0].Mesh(naive.chunks, naive.table, naive.Options)
	for _, other := range meshers[1:] {
		twin := other.Mesh(naive.chunks, naive.table, naive.Options)
		if !slices.Equal(mesh.Words, twin.Words) || mesh.groupStarts != twin.groupStarts {
			t.Fatalf("the %s and %s paths differ", meshers[0].name, other.name)
		}
	}
	checkBounds(t, mesh)
	got := unmerge(t, mesh)
	want := naive.mesh()
	for face, look := range want {
		if got[face] != look {
			t.Fatalf("%+v: got %x, want %x", face, got[face], look)
		}
	}
	if len(got) != len(want) {
		t.Fatalf("%d faces, want %d", len(got), len(want))
	}
}

func checkBounds(t failer, m *Mesh) {
	p := m.Keep(world.Key{})
	if p == nil {
		return
	}
	least, most := [3]uint8{size, size, size}, [3]uint8{}
	for i := range m.Len() {
		lo, hi := m.Quad(i).Box()
		for a := range 3 {
			least[a] = min(least[a], lo[a])
			most[a] = max(most[a], hi[a])
		}
	}
	if p.SkirtedMin != least || p.SkirtedMax != most {
		t.Fatalf("bounds are %v to %v, want %v to %v", p.SkirtedMin, p.SkirtedMax, least, most)
	}
}

func TestEveryPathMatchesTheNaiveMesher(t *testing.T) {
	meshers := everyMesher() // They are reused, so that stale scratch would show.
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		kinds := rapid.SampledFrom([]int{int(kelp), int(glass), int(dirt), int(stone)}).Draw(t, "kinds")
		boxes := rapid.SampledFrom([]int{8, 2, 30}).Draw(t, "boxes")
		specks := rapid.SampledFrom([]int{40, 0, 2000, 50000}).Draw(t, "specks")
		var chunks world.Neighbourhood
		chunks.Gather(world.Key{}, func(world.Key) *world.Chunk { return randomChunk(random, kinds, boxes, specks) })
		options := Options{Skirts: rapid.Bool().Draw(t, "skirts")}
		if rapid.Bool().Draw(t, "shaded") {
			options.Light = randomLight(random)
		}
		checkAgainstNaive(t, meshers, naiveMesher{&chunks, table, options})
	})
}

func TestACubeIsSixQuads(t *testing.T) {
	var chunks world.Neighbourhood
	chunks[1][1][1] = world.Uniform(table, stone)
	for _, options := range []Options{{}, {Light: &world.Lighting{}}} {
		p := New().Mesh(&chunks, table, options).Keep(world.Key{})
		if p.Len() != 6 || p.Min != [3]uint8{} || p.Max != [3]uint8{size, size, size} {
			t.Errorf("shaded=%v: %d quads from %v to %v", p.Shaded, p.Len(), p.Min, p.Max)
		}
	}
}

func TestTheFullestChunkFits(t *testing.T) {
	// Each of these and the material after it are translucent.
	for _, first := range []world.Material{water, water + 1010} {
		builder := world.NewChunkBuilder()
		for i := range world.ChunkVolume {
			x, y, z := world.Coordinates(i)
			builder.Set(i, first+world.Material((x+y+z)%2))
		}
		var chunks world.Neighbourhood
		chunks[1][1][1] = builder.Build(largeTable)
		for _, m := range everyMesher() {
			if n := m.Mesh(&chunks, largeTable, Options{Light: &world.Lighting{}, Skirts: true}).Len(); n != 6*world.ChunkVolume {
				t.Errorf("%s: %d quads, want every face", m.name, n)
			}
		}
	}
}

func TestTranslucentQuadsRunBackToFront(t *testing.T) {
	var chunks world.Neighbourhood
	for i, m := range []world.Material{glass, water, glass} {
		chunks[1][1][1] = chunks[1][1][1].With(table, world.Index(4+i, 0, 0), m, 0)
	}
	m := New().Mesh(&chunks, table, Options{})
	for f, want := range map[world.Face][]int{world.PosX: {4, 5, 6}, world.NegX: {6, 5, 4}} {
		var got []int
		first, count := m.Range(Translucent + Group(f))
		for i := first; i < first+count; i++ {
			got = append(got, m.Quad(i).Voxel(0, 0)[axisX])
		}
		if !slices.Equal(got, want) {
			t.Errorf("face %d: x runs %v, want %v", f, got, want)
		}
	}
}

func TestMeshingAllocatesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	var chunks world.Neighbourhood
	chunks.Gather(world.Key{}, func(world.Key) *world.Chunk { return randomChunk(random, int(kelp), 12, 500) })
	for _, centre := range []*world.Chunk{chunks.Centre(), encodedChunk(t, random, world.Wide)} {
		chunks[1][1][1] = centre
		for _, m := range everyMesher() {
			for _, options := range []Options{{}, {Light: randomLight(random), Skirts: true}} {
				if n := testing.AllocsPerRun(5, func() { m.Mesh(&chunks, largeTable, options) }); n != 0 {
					t.Errorf("%s: %v allocations a chunk", m.name, n)
				}
			}
		}
	}
}
