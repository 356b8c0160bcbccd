package vox

import (
	"fmt"
	"image/color"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world"
)

func TestWhatAFileShows(t *testing.T) {
	two := slices.Concat(dot(1), dot(2))
	apart := slices.Concat(two, group(0, 1, 3), move(1, 2), show(2, 0), show(4, 1))
	onLayer := func(layer int, attributes ...string) []byte {
		return chunk("nTRN", ints(3), pairs(attributes...), ints(4, -1, layer, 1), pairs("_t", "5 0 0"))
	}
	layer := func(id int, hidden string) []byte { return chunk("LAYR", ints(id), pairs("_hidden", hidden), ints(-1)) }
	first := cells{at(0, 0, 0): 1}
	both := cells{at(0, 0, 0): 1, at(5, 0, 0): 2}
	unfinished := file(150, dot(1))
	copy(unfinished[16:], ints(0))
	for name, c := range map[string]struct {
		data []byte
		want cells
	}{
		"Z is up, unmirrored": {file(150, model([3]int{3, 3, 3}, voxel{2, 0, 0, 1}, voxel{0, 2, 0, 2}, voxel{0, 0, 2, 255})), cells{{X: 2, Z: -1}: 1, {Z: -3}: 2, {Y: 2, Z: -1}: 255}},
		"packed frames":       {file(150, chunk("PACK", ints(9)), two), first},
		"frames of a shape":   {file(200, two, chunk("nSHP", ints(0), pairs(), ints(2, 1), pairs("_f", "7"), ints(0), pairs("_f", "2"))), first},
		"frames of a move":    {file(200, dot(1), chunk("nTRN", ints(0), pairs(), ints(1, -1, 0, 2), pairs("_f", "10", "_t", "9 9 9"), pairs()), show(1, 0)), first},
		"a shown layer":       {file(200, apart, onLayer(2), layer(1, "1"), layer(2, "0")), both},
		"a hidden layer":      {file(200, layer(2, "1"), apart, onLayer(2)), first},
		"a hidden node":       {file(150, apart, onLayer(0, "_hidden", "1")), first},
		"a hidden group":      {file(150, dot(1), chunk("nGRP", ints(0), pairs("_hidden", "1"), ints(1, 1)), show(1, 0)), cells{}},
		"any order":           {file(150, show(1, 0), palette(), move(0, 1), chunk("XYZI", ints(1), []byte{0, 0, 0, 1}), chunk("SIZE", ints(1, 1, 1))), first},
		"unknown chunks":      {file(200, chunk("rCAM", []byte("XYZI")), slices.Concat([]byte("what"), ints(1, len(two)), []byte{7}, two), dot(1)), first},
		"an index map":        {file(200, dot(1), chunk("IMAP", slices.Repeat([]byte{9}, 256))), first},
		"bytes after the end": {append(file(150, dot(1)), "\r\n"...), first},
		"no length for MAIN":  {unfinished, first},
		"an empty model":      {file(150, model([3]int{})), cells{}},
		"empty models count":  {file(200, model([3]int{4, 4, 4}), dot(1), group(0, 1, 2), show(1, 0), show(2, 1)), first},
		"strays and air":      {file(150, model([3]int{2, 1, 1}, voxel{0, 0, 0, 1}, voxel{1, 0, 0, 0}, voxel{2, 0, 0, 3}, voxel{0, 0, 255, 3})), first},
		"a voxel given twice": {file(150, model([3]int{1, 1, 1}, voxel{3: 9}, voxel{3: 1})), first},
		"the pivot":           {file(150, model([3]int{3, 4, 1}, voxel{0, 0, 0, 1}), move(0, 1, "_t", "1 2 0", "_r", "4"), show(1, 0)), first},
		"overlap in 150":      {file(150, two, group(0, 1, 2), show(1, 1), show(2, 0)), first},
		"overlap in 200":      {file(200, two, group(0, 1, 2), show(1, 0), show(2, 1)), first},
		"far apart":           {file(200, apart, move(3, 4, "_t", "8000000 -8000000 8000000")), cells{at(0, 0, 0): 1, at(8e6, -8e6, 8e6): 2}},
	} {
		m, err := decode(c.data)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		if got := cellsOf(m); !maps.Equal(got, c.want) || len(m.voxels) > len(c.want) {
			t.Errorf("%s: %v in %d chunks, want %v", name, got, len(m.voxels), c.want)
		}
		if n := m.Count(); n.Voxels != int64(len(c.want)) || n.Faces != c.want.faces() {
			t.Errorf("%s: %+v", name, n)
		}
	}
}

func TestTheBoxIsTightAndStraysAreCounted(t *testing.T) {
	m := mustDecode(t, file(150, model([3]int{40, 40, 40}, voxel{31, 5, 9, 1}, voxel{32, 5, 9, 1}, voxel{40, 0, 0, 1})))
	if m.Size != (world.Pos{X: 2, Y: 1, Z: 1}) || m.Origin != at(31, 5, 9) || m.Stored != 3 || m.Stray != 1 || m.Count() != (Counts{2, 10, 6}) {
		t.Errorf("size %v at %v, %d stored, %d stray, %+v", m.Size, m.Origin, m.Stored, m.Stray, m.Count())
	}
}

// rotation makes the n-th of the 48 matrices, and packs it as a file does.
func rotation(n int) (m mgl64.Mat4, packed int) {
	columns := [6][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}[n/8]
	m[15] = 1
	for row, column := range columns {
		m.Set(row, column, float64(1-2*(n>>row&1)))
	}
	return m, columns[0] | columns[1]<<2 | n%8<<4
}

func TestNestedTransformsEqualMatricesOnVoxelCentres(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for n := range 96 {
		size := [3]int{1 + r.IntN(40), 1 + r.IntN(40), 1 + r.IntN(6)}
		whole, nodes := mgl64.Ident4(), show(3, 0)
		for id, turn := range [3]int{r.IntN(48), r.IntN(48), n % 48} {
			m, packed := rotation(turn)
			x, y, z := r.IntN(200)-100, r.IntN(200)-100, r.IntN(200)-100
			whole = whole.Mul4(mgl64.Translate3D(float64(x), float64(y), float64(z))).Mul4(m)
			nodes = append(nodes, move(id, id+1, "_t", fmt.Sprint(x, y, z), "_r", fmt.Sprint(packed))...)
		}
		voxels, want := make([]voxel, 150), cells{}
		for i := range voxels {
			centre := mgl64.Vec4{3: 1}
			for a, edge := range size {
				voxels[i][a] = byte(r.IntN(edge))
				centre[a] = float64(int(voxels[i][a])-edge/2) + 0.5
			}
			voxels[i][3], centre = byte(1+i), whole.Mul4x1(centre)
			want[world.Pos{X: int64(math.Floor(centre[0])), Y: int64(math.Floor(centre[2])), Z: int64(math.Floor(-centre[1]))}] = world.Material(1 + i)
		}
		m := mustDecode(t, file(200, model(size, voxels...), nodes))
		if !maps.Equal(cellsOf(m), want) || m.Count().Faces != want.faces() {
			t.Fatalf("scene %d differs", n)
		}
	}
}

func TestColours(t *testing.T) {
	own := make([][3]byte, 256)
	own[0], own[254], own[255] = [3]byte{1, 2, 3}, [3]byte{4, 5, 6}, [3]byte{7, 8, 9}
	for _, c := range []struct {
		data []byte
		want map[int]uint32
	}{
		{file(150, dot(1), palette(own...)), map[int]uint32{1: 0x010203, 255: 0x040506}},
		{file(150, dot(1)), map[int]uint32{1: 0xffffff, 2: 0xffffcc, 7: 0xffccff, 37: 0xccffff, 215: 0x000033, 216: 0xee0000, 218: 0xbb0000, 226: 0x00ee00, 245: 0x000011, 246: 0xeeeeee, 255: 0x111111}},
	} {
		m := mustDecode(t, c.data)
		for i, rgb := range c.want {
			if got := m.Materials[i].Color; got != (color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255}) {
				t.Errorf("index %d is %v, want %06x", i, got, rgb)
			}
		}
	}
}

func TestMaterials(t *testing.T) {
	float := func(v float32) []byte { return ints(int(math.Float32bits(v))) }
	for name, c := range map[string]struct {
		chunk []byte
		want  [5]float64 // opacity, metal, roughness, refraction and emission
	}{
		"none":             {nil, [5]float64{1, 0, 1, 1.5, 0}},
		"ids of air":       {slices.Concat(matl(0, "_type", "_glass"), matl(256, "_type", "_glass"), matl(-1, "_type", "_glass"), matl(511, "_type", "_glass")), [5]float64{1, 0, 1, 1.5, 0}},
		"left-over keys":   {matl(255, "_trans", "1", "_emit", "1", "_rough", "0.1"), [5]float64{1, 0, 1, 1.5, 0}},
		"old metal":        {matl(255, "_type", "_metal", "_weight", "0.5", "_rough", "0.25"), [5]float64{1, 0.5, 0.25, 1.3, 0}},
		"new metal":        {matl(255, "_type", "_metal", "_weight", "1", "_metal", "0,75"), [5]float64{1, 0.75, 0.1, 1.3, 0}},
		"old glass":        {matl(255, "_type", "_glass", "_weight", "1", "_ior", "0.5"), [5]float64{0.15, 0, 0.1, 1.5, 0}},
		"new glass":        {matl(255, "_type", "_glass", "_trans", "0.2", "_ior", "0.3", "_ri", "2"), [5]float64{0.83, 0, 0.1, 2, 0}},
		"glass, no keys":   {matl(255, "_type", "_glass"), [5]float64{0.575, 0, 0.1, 1.3, 0}},
		"a blend":          {matl(255, "_type", "_blend", "_metal", "0.5", "_alpha", "1"), [5]float64{0.15, 0.5, 0.1, 1.3, 0}},
		"a lamp":           {matl(255, "_type", "_emit", "_emit", "0.5", "_flux", "3"), [5]float64{1, 0, 1, 1.5, 4}},
		"nonsense numbers": {matl(255, "_type", "_emit", "_emit", "NaN", "_weight", "red", "_flux", "+Inf"), [5]float64{1, 0, 1, 1.5, 16}},
		"the oldest kind":  {chunk("MATT", ints(255, 1), float(0.5), ints(0b10000011), float(1), float(0.25)), [5]float64{1, 0.5, 0.25, 1.3, 0}},
	} {
		m := mustDecode(t, file(150, c.chunk, dot(255)))
		got := m.Materials[255]
		near := func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }
		if !slices.EqualFunc([]float64{got.Opacity, got.Metal, got.Roughness, got.Refraction, got.Emission}, c.want[:], near) {
			t.Errorf("%s: %+v", name, got)
		}
		if p := m.Palette(); p.Has(255, world.IsTranslucent) != (c.want[0] < 1) || p.Has(255, world.Glows) != (c.want[4] > 0) {
			t.Errorf("%s: as a block it is %+v", name, p.Block(255))
		}
	}
}

func TestPublicFiles(t *testing.T) {
	folder := os.Getenv("VOXELCADE_VOX_FILES")
	if folder == "" {
		t.Skip("VOXELCADE_VOX_FILES names no folder")
	}
	// The scenes' voxels and faces are as ogt_vox.h places them.
	for name, want := range map[string][3]int64{
		"single-voxel-with-material": {1, 1, 6}, "placeholder": {4, 4, 24}, "placeholder-with-materials": {4, 4, 24},
		"metal-material": {20, 20, 72}, "axes": {4372, 12452, 16020}, "test_multiple_model_scene": {6053, 12926, 26760},
	} {
		m, err := Load(filepath.Join(folder, name+".vox"))
		if err != nil {
			t.Fatal(err)
		}
		if n := m.Count(); [3]int64{m.Stored, n.Voxels, n.Faces} != want {
			t.Errorf("%s: %d stored and %+v, want %v", name, m.Stored, n, want)
		}
	}
}
