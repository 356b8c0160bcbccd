package vox

import (
	"fmt"
	"image/color"
	"maps"
	"slices"
	"testing"

	"voxelcade/world"
)

// qubicleFlags is whether blue comes first, Z is right-handed, runs are compressed, and alpha is a mask of sides.
type qubicleFlags [4]int

func qbFile(flags qubicleFlags, matrices ...[]byte) []byte {
	return slices.Concat(ints(0x0101), ints(flags[:]...), ints(len(matrices)), slices.Concat(matrices...))
}

func qbMatrix(name string, size, position [3]int, words ...int) []byte {
	return slices.Concat([]byte{byte(len(name))}, []byte(name), ints(size[:]...), ints(position[:]...), ints(words...))
}

func expectColored(t *testing.T, model *Model, want map[world.Pos]color.RGBA) {
	t.Helper()
	got := map[world.Pos]color.RGBA{}
	for p, material := range voxelsOf(model) {
		got[p] = model.Materials[material].Color
	}
	if !maps.Equal(got, want) {
		t.Errorf("the voxels are %v, want %v", got, want)
	}
}

// These are words of a file in which red comes first.
const qbRed, qbGreen, qbAir = 0xff0000ff, 0x7f00ff00, 0x00ffffff

var red, green, blue = opaque(255, 0, 0), opaque(0, 255, 0), opaque(0, 0, 255)

// twoMatrices is compressed and right-handed. Its run goes on into a second row.
func twoMatrices() []byte {
	return qbFile(qubicleFlags{0, 1, 1, 1},
		qbMatrix("body", [3]int{2, 2, 2}, [3]int{10, 20, 30}, qbAir, qubicleRun, 2, qbRed, qubicleEndOfSlice, qbGreen, qubicleEndOfSlice),
		qbMatrix("hat", [3]int{1, 1, 1}, [3]int{-1, 0, 0}, qbGreen, qubicleEndOfSlice),
	)
}

func TestQubicleRunsAndMatrices(t *testing.T) {
	model := mustDecode(t, twoMatrices())
	expectColored(t, model, map[world.Pos]color.RGBA{
		{X: 11, Y: 20, Z: 30}: red, {X: 10, Y: 21, Z: 30}: red, {X: 10, Y: 20, Z: 31}: green, {X: -1}: green,
	})
	expectEqual(t, "the tree of nodes", exportGLB(t, model, ExportOptions{}).tree(0), "(body hat)")
}

func TestALeftHandedQubicleFileIsMirrored(t *testing.T) {
	model := mustDecode(t, qbFile(qubicleFlags{1, 0, 0, 0}, qbMatrix("", [3]int{2, 1, 2}, [3]int{0, 0, 5}, qbRed, qbAir, qbAir, qbGreen)))
	expectColored(t, model, map[world.Pos]color.RGBA{{Z: -6}: blue, {X: 1, Z: -7}: green})
}

// gradient returns a square of voxels of which each has its own colour.
func gradient(t *testing.T, edge int) *Model {
	var words []int
	for i := range edge * edge {
		words = append(words, 0xff800000|i%edge*255/(edge-1)|i/edge*255/(edge-1)<<8)
	}
	return mustDecode(t, qbFile(qubicleFlags{0, 1, 0, 0}, qbMatrix("", [3]int{edge, edge, 1}, [3]int{}, words...)))
}

func TestColoursPastTheLimitAreRounded(t *testing.T) {
	model := gradient(t, 256)
	expectNotes(t, model, Note{RoundedColors, maxExactColors})
	voxels := voxelsOf(model)
	expectEqual(t, "an early colour", model.Materials[voxels[world.Pos{X: 9, Y: 3}]].Color, opaque(9, 3, 128))
	expectEqual(t, "a late colour", model.Materials[voxels[world.Pos{X: 9, Y: 250}]].Color, opaque(12, 252, 132))
}

func binvoxOf(version int, dim string, runs ...byte) []byte {
	return append(fmt.Appendf(nil, "#binvox %d\r\ndim %s\ntranslate -1 0.5 2\nscale 1.5\ndata\n", version, dim), runs...)
}

func TestBinvoxRunsAlongYThenZThenX(t *testing.T) {
	// It is 40 along x, 2 along z and 3 along y, so the last run is in a second chunk.
	data := binvoxOf(2, "40 2 3", 0, 2, 7, 2, 0, 235, 1, 1)
	expectShown(t, "labels", voxelMap{{Y: 2}: 7, {Z: 1}: 7, {X: 39, Y: 2, Z: 1}: 1}, append(data, '\n'))
}

func badQubicleAndBinvoxFiles() []badFile {
	compressed := qubicleFlags{0, 0, 1, 0}
	return []badFile{
		{"wide.qb", qbFile(compressed, qbMatrix("", [3]int{1, -1, 1}, [3]int{})), "a side"},
		{"vast.qb", qbFile(compressed, qbMatrix("", [3]int{1, 16000, 16000}, [3]int{})), "32768 chunks"},
		{"only-a-size.qb", qbFile(qubicleFlags{}, qbMatrix("", [3]int{1024, 1024, 1024}, [3]int{})), "cut off"},
		{"long-run.qb", qbFile(compressed, qbMatrix("", [3]int{2, 2, 1}, [3]int{}, qubicleRun, -1, qbRed)), "more voxels"},
		{"tree.qbt", []byte("QB 2 and so on"), "Qubicle Binary"},
		{"future.binvox", binvoxOf(3, "1 1 1", 1, 1), "version 3"},
		{"vast.binvox", binvoxOf(1, "4294967296 4294967296 1"), "a side"},
		{"no-size.binvox", binvoxOf(1, "1 one 1"), "no size"},
		{"only-a-size.binvox", binvoxOf(1, "1024 1024 1024", 1, 255), "cut off"},
		{"long-run.binvox", binvoxOf(1, "1 1 1", 1, 2), "more voxels"},
	}
}
