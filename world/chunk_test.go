package world

import (
	"math/rand/v2"
	"slices"
	"testing"
)

var blocks = []Block{
	{Name: "stone"}, {Name: "lamp", Glow: [3]uint8{9}}, {Name: "leaves", Class: Cutout, Dims: true},
	{Name: "glass", Class: Translucent}, {Name: "slab", Class: Shaped, Shape: Slab},
}

func testPalette(t *testing.T) *BlockTable {
	t.Helper()
	p, err := NewBlockTable(blocks)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestMasksFollowVoxels(t *testing.T) {
	p, r := testPalette(t), rand.New(rand.NewPCG(1, 0))
	for _, run := range []int{1, 8, 100, 5000} {
		v, m := new(ByteVoxels), Air
		for i := range v {
			if r.IntN(run) == 0 {
				m = Material(r.IntN(len(blocks) + 1))
			}
			v[i] = byte(m)
		}
		c := NewChunk(p, v)
		for i := range v {
			m := Material(v[i])
			x, z, y := i%32, i/32%32, i/1024
			for trait := range traitCount {
				if got := c.Mask(trait)[y][z]>>x&1 != 0; got != p.Has(m, trait) || m != Air && c.Layers()>>y&1 == 0 {
					t.Fatalf("runs of %d: trait %d of material %d at %d,%d,%d is %v", run, trait, m, x, y, z, got)
				}
			}
		}
	}
}

func TestWithLeavesTheOldChunkAlone(t *testing.T) {
	p := testPalette(t)
	solid := Uniform(p, 1)
	slab := solid.With(p, 77, 5, Upper)
	if solid.At(77) != 1 || slab.At(77) != 5 || slab.State(77) != Upper || slab.All(IsOpaque) {
		t.Error("the edit is missing, or reached the original")
	}
	if again := slab.With(p, 77, 1, 0); again.bytes != nil || again.State(77) != 0 || slab.State(77) != Upper {
		t.Error("a chunk of one material should hold no array and no state")
	}
	if (*Chunk)(nil).With(p, 3, 1, 0).With(p, 3, Air, 0) != nil {
		t.Error("a chunk of air should be nil")
	}
}

func TestNegativePositionsRoundDown(t *testing.T) {
	for x, want := range map[int64][2]int64{-33: {-2, 31}, -32: {-1, 0}, -1: {-1, 31}, 0: {0, 0}, 31: {0, 31}, 32: {1, 0}} {
		if p := (Pos{X: x}); p.Key(0).X != want[0] || int64(p.Index()) != want[1] {
			t.Errorf("x = %d is voxel %d of chunk %d, want %v", x, p.Index(), p.Key(0).X, want)
		}
	}
}

func TestBadPalettesAreRefused(t *testing.T) {
	for name, bad := range map[string][]Block{
		"same name":   {{Name: "a"}, {Name: "a"}},
		"named air":   {{Name: "air"}},
		"shaped cube": {{Name: "a", Class: Shaped}},
		"too bright":  {{Name: "a", Glow: [3]uint8{16}}},
		"too many":    make([]Block, MaterialCount),
	} {
		if _, err := NewBlockTable(bad); err == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}

func TestEveryMaterialIsClassifiedAlikeOnEachPath(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 0))
	var traits byteTable
	for m := 1; m < len(traits); m++ {
		traits[m] = uint8(1 + r.IntN(1<<traitCount-1))
	}
	for highest := range len(traits) {
		var src layer
		for i := range src {
			src[i] = byte(highest - r.IntN(1+highest%3*highest/2))
		}
		var got, want traitPlanes
		some, all := classify(&got, &src, &traits)
		if wantSome, wantAll := classifyGo(&want, &src, &traits); some != wantSome || all != wantAll || got != want {
			t.Fatalf("up to %d: some %b and all %b, want %b and %b; or the planes differ", highest, some, all, wantSome, wantAll)
		}
	}
}

func TestEditKeepsStatesInOrderAndTheLastWord(t *testing.T) {
	c := Uniform(testPalette(t), 1).Edit(testPalette(t), Voxel{900, 5, 1}, Voxel{7, 5, 3}, Voxel{40, 5, 1}, Voxel{900, 5, 2}, Voxel{40, Air, 1})
	if want := []Voxel{{7, 5, 3}, {900, 5, 2}}; !slices.Equal(c.States(), want) || c.OpaqueLayers() != ^uint32(1) {
		t.Errorf("states %v, opaque layers %b", c.States(), c.OpaqueLayers())
	}
}
