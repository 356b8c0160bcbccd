package vox

import (
	"bufio"
	"bytes"
	"slices"
	"strings"
	"testing"

	"voxelcade/world"
)

func FuzzMagicaVoxel(f *testing.F) {
	f.Add(fileWithEveryChunk())
	f.Add(voxFile(150, firstModel, paletteChunk()))
	f.Add(sceneFile(doublingScene(3, func(int) string { return "1 2 3" })))
	f.Add(voxFile(150, teardownModel([3]int{2, 2, 2}, []byte{1, 2, 3, 4, 0, 0, 7, 8})))
	fuzzReader(f, ".vox", asItIs)
}

func FuzzVol(f *testing.F) {
	f.Add(volFile(1, 1, 1, []byte{1}))
	f.Add(volFile(33, 1, 2, slices.Repeat([]byte{0, 7, 7}, 22)))
	fuzzReader(f, ".vol", asItIs)
}

func FuzzQubicle(f *testing.F) {
	f.Add(twoMatrices())
	f.Add(qbFile(qubicleFlags{}, qbMatrix("a", [3]int{2, 1, 1}, [3]int{}, qbRed, qbAir)))
	fuzzReader(f, ".qb", asItIs)
}

func FuzzBinvox(f *testing.F) {
	f.Add(binvoxOf(2, "40 2 3", 0, 2, 7, 2, 0, 235, 1, 1))
	fuzzReader(f, ".binvox", asItIs)
}

// The seeds of these are not compressed, so that changes reach the NBT.
func FuzzSponge(f *testing.F) {
	size := world.Pos{X: 3, Y: 2, Z: 2}
	blocks := blockMap{}.randomBox(world.Pos{}, size, 3)
	f.Add(blocks.sponge(2, size).document())
	f.Add(blocks.sponge(3, size).document())
	fuzzReader(f, ".schem", asItIs)
}

func FuzzLitematic(f *testing.F) {
	file, _ := twoRegionLitematic()
	f.Add(file.document())
	fuzzReader(f, ".litematic", asItIs)
}

func FuzzRegion(f *testing.F) {
	f.Add(regionOf(zlibChunk(0, 0, stoneChunk(0, 0)), storedChunk{1, 0, chunkLZ4, lz4Framed(stoneChunk(1, 0).document())}))
	fuzzReader(f, ".mca", asItIs)
}

// FuzzRegionChunk is given a byte for the compression and then a chunk, so that no changes are spent on the region's header.
func FuzzRegionChunk(f *testing.F) {
	sparse := blockBox{names: []string{"air", "stone"}, indices: append(make([]int, 4094), 1, 1)}
	f.Add(append([]byte{chunkUncompressed}, olderChunk(0, 0, sparse.olderSection(3, false)).document()...))
	newer := tags{"sections": listTag(sparse.section(-1)), "block_entities": listTag(tags{"id": textTag("chest")}.tag())}
	f.Add(append([]byte{chunkUncompressed}, newer.document()...))
	f.Add(append([]byte{chunkLZ4}, lz4Framed(newer.document())...))
	fuzzReader(f, ".chunk", func(data []byte) []byte {
		if len(data) == 0 {
			return nil
		}
		return regionOf(storedChunk{0, 0, data[0], data[1:]})
	})
}

func asItIs(data []byte) []byte { return data }

// fuzzReader holds a reader to a refusal in one line, or a model that agrees with itself and with its export.
func fuzzReader(f *testing.F, extension string, fileOf func([]byte) []byte) {
	// Larger seeds and models would make each run slow.
	const maxSeedBytes, maxCheckedChunks, maxCheckedVoxels = 1000, 16, 2000
	for _, file := range badFiles() {
		if strings.HasSuffix(file.name, extension) && len(file.data) < maxSeedBytes {
			f.Add(file.data)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		model, err := decodeNamed("fuzzed"+extension, fileOf(data))
		if err != nil {
			expectCauseAndCure(t, err)
		} else if len(model.chunks) <= maxCheckedChunks && model.Voxels() <= maxCheckedVoxels {
			expectConsistent(t, model)
		}
	})
}

func expectCauseAndCure(t *testing.T, err error) {
	if !strings.Contains(err.Error(), "; ") {
		t.Errorf("%q names no cure", err)
	}
	if strings.Contains(err.Error(), "\n") {
		t.Errorf("%q is more than one line", err)
	}
}

func expectConsistent(t *testing.T, model *Model) {
	voxels := voxelsOf(model)
	for p := range voxels {
		if !isInBox(p, model.Origin, model.Origin.Add(model.Size)) {
			t.Fatalf("%v is outside the box of %v at %v", p, model.Size, model.Origin)
		}
	}
	counts := model.Count()
	expectEqual(t, "the count of voxels", counts.Voxels, int64(len(voxels)))
	expectEqual(t, "the count of faces", counts.Faces, voxels.exposedFaces())
	if counts.Quads > counts.Faces {
		t.Errorf("%d faces merged into %d quads", counts.Faces, counts.Quads)
	}
	if len(voxels) == 0 {
		return
	}

	export, err := newGLBExport(model, ExportOptions{Merge: true})
	must(t, err)
	var glb bytes.Buffer
	w := bufio.NewWriter(&glb)
	export.write(w)
	must(t, w.Flush())
	model.Origin = model.Origin.Add(model.exportShift(ExportOptions{}))
	expectGLBSurface(t, model, parseGLB(t, glb.Bytes()), true)
}

func isInBox(p, start, end world.Pos) bool {
	fromStart := p.X >= start.X && p.Y >= start.Y && p.Z >= start.Z
	beforeEnd := p.X < end.X && p.Y < end.Y && p.Z < end.Z
	return fromStart && beforeEnd
}
