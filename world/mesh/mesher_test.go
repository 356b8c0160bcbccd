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
)

var palette = func() *world.BlockTable {
	p, err := world.NewBlockTable([]world.Block{
		{Name: "stone"}, {Name: "dirt"},
		{Name: "leaves", Class: world.Cutout},
		{Name: "water", Class: world.Translucent}, {Name: "glass", Class: world.Translucent},
		{Name: "plant", Class: world.Shaped, Shape: world.Cross},
		{Name: "slab", Class: world.Shaped, Shape: world.Slab},
		{Name: "pad", Class: world.Shaped, Shape: world.Pad},
		{Name: "post", Class: world.Shaped, Shape: world.Post},
	})
	if err != nil {
		panic(err)
	}
	return p
}()

// eachInBox visits a random box inside a cube of n voxels, often a large one.
func eachInBox(r *rand.Rand, n int, visit func(x, y, z int)) {
	var lo, hi [3]int
	for a := range 3 {
		p, q := r.IntN(n+16)-8, r.IntN(n+16)-8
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

func randomChunk(r *rand.Rand, kinds, boxes, specks int) *world.Chunk {
	material := func() world.Material { return world.Material(r.IntN(kinds + 1)) }
	if r.IntN(6) == 0 {
		return world.Uniform(palette, material())
	}
	v := world.NewChunkBuilder()
	for range boxes {
		m := material()
		eachInBox(r, size, func(x, y, z int) { v.Set(world.Index(x, y, z), m) })
	}
	for range specks {
		v.Set(r.IntN(world.ChunkVolume), material())
	}
	return v.Build(palette).With(palette, r.IntN(world.ChunkVolume), slab, world.Upper)
}

func randomLight(r *rand.Rand) *world.Lighting {
	l := new(world.Lighting)
	for c := range world.Channels {
		l.Varies[c], l.Even[c] = r.IntN(2) == 0, uint8(r.IntN(world.MaxLight+1))
		for range 6 {
			plane := &l.Planes[c][r.IntN(world.LightBits)]
			eachInBox(r, padded, func(x, y, z int) { plane[y][z] ^= 1 << x })
		}
	}
	return l
}

// unmerge lists the faces that a mesh covers, each with the corners that
// interpolation across its quad gives it.
func unmerge(t *rapid.T, m *Mesh) map[face]look {
	faces := map[face]look{}
	for g := range Group(groupCount) {
		first, count := m.Range(g)
		for i := first; i < first+count; i++ {
			q := m.Quad(i)
			l := look{material: q.Material(), shape: q.Shape()}
			w, h := q.Size()
			if m.Shaded {
				c := m.Corners(i)
				if w > 1 && (c[0] != c[1] || c[2] != c[3]) || h > 1 && (c[0] != c[2] || c[1] != c[3]) {
					t.Fatalf("a %dx%d quad stretches the gradient %x", w, h, c)
				}
				l.corners = c
			}
			for k := range w * h {
				f := face{q.Voxel(k%w, k/w), q.Face(), g}
				if _, twice := faces[f]; twice {
					t.Fatalf("%+v is covered twice", f)
				}
				faces[f] = l
			}
		}
	}
	return faces
}

func checkBounds(t *rapid.T, m *Mesh) {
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

func TestBothPathsMatchTheNaiveMesher(t *testing.T) {
	fast, slow := New(), NewPortable() // reused, so that stale scratch would show
	rapid.Check(t, func(t *rapid.T) {
		r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		kinds := rapid.SampledFrom([]int{int(post), int(glass), int(dirt), int(stone)}).Draw(t, "kinds")
		boxes := rapid.SampledFrom([]int{8, 2, 30}).Draw(t, "boxes")
		specks := rapid.SampledFrom([]int{40, 0, 2000, 50000}).Draw(t, "specks")
		var h world.Hood
		h.Gather(world.Key{}, func(world.Key) *world.Chunk { return randomChunk(r, kinds, boxes, specks) })
		o := Options{Skirts: rapid.Bool().Draw(t, "skirts")}
		if rapid.Bool().Draw(t, "shaded") {
			o.Light = randomLight(r)
		}

		a, b := fast.Mesh(&h, palette, o), slow.Mesh(&h, palette, o)
		if !slices.Equal(a.Words, b.Words) || a.starts != b.starts {
			t.Fatalf("the %s and portable paths differ", Path())
		}
		checkBounds(t, a)
		got, want := unmerge(t, a), naive(&h, palette, o)
		for f, l := range want {
			if got[f] != l {
				t.Fatalf("%+v: got %x, want %x", f, got[f], l)
			}
		}
		if len(got) != len(want) {
			t.Fatalf("%d faces, want %d", len(got), len(want))
		}
	})
}

func TestACubeIsSixQuads(t *testing.T) {
	var h world.Hood
	h[1][1][1] = world.Uniform(palette, stone)
	for _, o := range []Options{{}, {Light: &world.Lighting{}}} {
		p := New().Mesh(&h, palette, o).Keep(world.Key{})
		if p.Len() != 6 || p.Min != [3]uint8{} || p.Max != [3]uint8{size, size, size} {
			t.Errorf("shaded=%v: %d quads from %v to %v", p.Shaded, p.Len(), p.Min, p.Max)
		}
	}
}

func TestTheFullestChunkFits(t *testing.T) {
	v := world.NewChunkBuilder()
	for i := range world.ChunkVolume {
		v.Set(i, water+world.Material((i^i>>5^i>>10)&1))
	}
	var h world.Hood
	h[1][1][1] = v.Build(palette)
	for _, m := range []*Mesher{New(), NewPortable()} {
		if n := m.Mesh(&h, palette, Options{Light: &world.Lighting{}, Skirts: true}).Len(); n != 6*world.ChunkVolume {
			t.Errorf("%s: %d quads, want every face", m.name, n)
		}
	}
}

func TestTranslucentQuadsRunBackToFront(t *testing.T) {
	var h world.Hood
	for i, m := range []world.Material{glass, water, glass} {
		h[1][1][1] = h[1][1][1].With(palette, world.Index(4+i, 0, 0), m, 0)
	}
	m := New().Mesh(&h, palette, Options{})
	for f, want := range map[world.Face][]int{world.PosX: {4, 5, 6}, world.NegX: {6, 5, 4}} {
		var got []int
		for first, count := m.Range(Translucent + Group(f)); len(got) < count; {
			got = append(got, m.Quad(first+len(got)).Voxel(0, 0)[0])
		}
		if !slices.Equal(got, want) {
			t.Errorf("face %d: x runs %v, want %v", f, got, want)
		}
	}
}

func TestMeshingAllocatesNothing(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 0))
	var h world.Hood
	h.Gather(world.Key{}, func(world.Key) *world.Chunk { return randomChunk(r, int(post), 12, 500) })
	for _, m := range []*Mesher{New(), NewPortable()} {
		for _, o := range []Options{{}, {Light: randomLight(r), Skirts: true}} {
			if n := testing.AllocsPerRun(5, func() { m.Mesh(&h, palette, o) }); n != 0 {
				t.Errorf("%s: %v allocations a chunk", m.name, n)
			}
		}
	}
}
