package world

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

const (
	stone Material = 1
	slab  Material = 5
)

var blockKinds = []Block{
	{Name: "stone"},
	{Name: "lamp", Glow: [3]uint8{9}},
	{Name: "leaves", Class: Cutout, Dims: true},
	{Name: "glass", Class: Translucent},
	{Name: "slab", Class: Shaped, Shape: Slab},
}

const tableBlocks = 2000

// testTable returns a table that repeats blockKinds.
func testTable(t *testing.T) *BlockTable {
	t.Helper()
	blocks := make([]Block, tableBlocks)
	for i := range blocks {
		blocks[i] = blockKinds[i%len(blockKinds)]
		blocks[i].Name += fmt.Sprint(":", i)
	}
	table, err := NewBlockTable(blocks)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

// checkChunk compares a chunk's materials and masks with those of a plain array.
func checkChunk(t *testing.T, table *BlockTable, chunk *Chunk, want *[ChunkVolume]Material) {
	t.Helper()
	for i, material := range want {
		x, y, z := Coordinates(i)
		if chunk.At(i) != material {
			t.Fatalf("%d,%d,%d holds %d, want %d", x, y, z, chunk.At(i), material)
		}
		if material != Air && chunk.Layers()>>y&1 == 0 {
			t.Fatalf("layer %d is said to be empty", y)
		}
		if chunk.OpaqueLayers()>>y&1 != 0 && !table.Has(material, IsOpaque) {
			t.Fatalf("layer %d is said to be opaque", y)
		}
		if chunk.RepeatedLayers()>>y&1 != 0 && (y == 0 || material != want[Index(x, y-1, z)]) {
			t.Fatalf("layer %d is said to repeat the one below", y)
		}
		for trait := range traitCount {
			if got := chunk.Mask(trait)[y][z]>>x&1 != 0; got != table.Has(material, trait) {
				t.Fatalf("trait %d of material %d at %d,%d,%d is %v", trait, material, x, y, z, got)
			}
		}
	}
}

func TestEveryEncodingHoldsItsMaterialsAndMasks(t *testing.T) {
	table := testTable(t)
	random := rand.New(rand.NewPCG(1, 0))
	for _, test := range []struct {
		first, kinds, runLength int
		want                    Encoding
	}{
		{first: 1, kinds: 5, runLength: 1, want: Direct},
		{first: 1, kinds: 5, runLength: 8, want: Direct},
		{first: 1, kinds: 5, runLength: 5000, want: Direct},
		{first: 1, kinds: 255, runLength: 100, want: Direct},
		{first: 2, kinds: 255, runLength: 1, want: Paletted},
		{first: tableBlocks - 2, kinds: 9, runLength: 100, want: Paletted},
		{first: 1, kinds: 256, runLength: 1, want: Wide},
		{first: 900, kinds: 1000, runLength: 3, want: Wide},
	} {
		var want [ChunkVolume]Material
		builder := NewChunkBuilder()
		material := Air
		for i := range want {
			if random.IntN(test.runLength) == 0 {
				material = Material(test.first + random.IntN(test.kinds))
				if random.IntN(6) == 0 {
					material = Air
				}
			}
			want[i] = material
			builder.Set(i, material)
		}
		chunk := builder.Build(table)
		if chunk.Encoding() != test.want {
			t.Errorf("%+v has encoding %d", test, chunk.Encoding())
		}
		checkChunk(t, table, chunk, &want)
	}
}

func TestEditsWidenAChunkAndNarrowItAgain(t *testing.T) {
	table := testTable(t)
	var want [ChunkVolume]Material
	var chunk *Chunk
	for _, step := range []struct {
		first, kinds int
		want         Encoding
	}{{1, 3, Direct}, {254, 3, Paletted}, {500, 1000, Wide}, {1500, 255, Paletted}, {7, 9, Direct}} {
		changes := make([]Voxel, 1000)
		for i := range changes {
			changes[i] = Voxel{Index: uint16(31 * i), Material: Material(step.first + i%step.kinds)}
			want[31*i] = changes[i].Material
		}
		chunk = chunk.Edit(table, changes...)
		if chunk.Encoding() != step.want {
			t.Errorf("%+v gives encoding %d", step, chunk.Encoding())
		}
		checkChunk(t, table, chunk, &want)
	}
}

func TestAGeneratorsNumbersBecomeItsMaterials(t *testing.T) {
	table := testTable(t)
	random := rand.New(rand.NewPCG(3, 0))
	for highest, encoding := range map[int]Encoding{255: Direct, 1900: Paletted} {
		var palette ChunkPalette
		for number := 1; number < PaletteSize; number++ {
			palette[number] = Material(highest + 1 - number)
		}
		var want [ChunkVolume]Material
		numbers := new([ChunkVolume]byte)
		for i := range numbers {
			_, y, _ := Coordinates(i)
			numbers[i] = byte(random.IntN(8*y + 1))
			want[i] = palette[numbers[i]]
		}
		chunk := NewPalettedChunk(table, &palette, numbers)
		if chunk.Encoding() != encoding {
			t.Errorf("materials up to %d give encoding %d", highest, chunk.Encoding())
		}
		checkChunk(t, table, chunk, &want)
	}
}

func TestWithLeavesTheOldChunkAlone(t *testing.T) {
	table := testTable(t)
	for _, fill := range []Material{stone, stone + 1000} {
		solid := Uniform(table, fill)
		edited := solid.With(table, 77, slab, Upper)
		if solid.At(77) != fill || edited.At(77) != slab || edited.State(77) != Upper || edited.All(IsOpaque) {
			t.Error("the edit is missing, or reached the original")
		}
		restored := edited.With(table, 77, fill, 0)
		if restored.bytes != nil || restored.At(77) != fill || restored.State(77) != 0 || edited.State(77) != Upper {
			t.Error("a chunk of one material should hold no array and no state")
		}
		var air *Chunk
		if air.With(table, 3, fill, 0).With(table, 3, Air, 0) != nil {
			t.Error("a chunk of air should be nil")
		}
	}
}

func TestEditKeepsStatesInOrderAndTheLastWord(t *testing.T) {
	table := testTable(t)
	changes := []Voxel{{900, slab, 1}, {7, slab, 3}, {40, slab, 1}, {900, slab, 2}, {40, Air, 1}}
	chunk := Uniform(table, stone).Edit(table, changes...)
	want := []Voxel{{7, slab, 3}, {900, slab, 2}}
	if !slices.Equal(chunk.States(), want) || chunk.OpaqueLayers() != ^uint32(1) {
		t.Errorf("states %v, opaque layers %b", chunk.States(), chunk.OpaqueLayers())
	}
}

func TestNegativePositionsRoundDown(t *testing.T) {
	for x, want := range map[int64][2]int64{-33: {-2, 31}, -32: {-1, 0}, -1: {-1, 31}, 0: {0, 0}, 31: {0, 31}, 32: {1, 0}} {
		if p := (Pos{X: x}); p.Key(0).X != want[0] || int64(p.Index()) != want[1] {
			t.Errorf("x = %d is voxel %d of chunk %d, want %v", x, p.Index(), p.Key(0).X, want)
		}
	}
}

func TestBadTablesAreRefused(t *testing.T) {
	tooMany := make([]Block, MaterialCount)
	for i := range tooMany {
		tooMany[i].Name = fmt.Sprint(i)
	}
	for name, bad := range map[string][]Block{
		"same name":   {{Name: "a"}, {Name: "a"}},
		"named air":   {{Name: "air"}},
		"shaped cube": {{Name: "a", Class: Shaped}},
		"too bright":  {{Name: "a", Glow: [3]uint8{16}}},
		"too many":    tooMany,
	} {
		if _, err := NewBlockTable(bad); err == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}

func TestEveryMaterialPastTheTableIsASolidPlaceholder(t *testing.T) {
	near := testTable(t)
	for _, table := range []*BlockTable{near, near.Distant()} {
		if table.Len() != tableBlocks+1 || table.IsPlaceholder(tableBlocks) || table.Block(tableBlocks).Shape != Slab {
			t.Errorf("the table lists %d materials, and the last is %+v", table.Len(), table.Block(tableBlocks))
		}
		for _, material := range []Material{tableBlocks + 1, tableBlocks + 2, MaterialCount - 1} {
			if !table.IsPlaceholder(material) || !table.Block(material).Solid || !table.Has(material, IsOpaque) {
				t.Errorf("material %d is %+v", material, table.Block(material))
			}
		}
	}
}
