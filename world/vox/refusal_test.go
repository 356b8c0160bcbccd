package vox

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// expectRefusal checks that Load refuses a file in one line, which starts with the path and then has some words in it.
func expectRefusal(t *testing.T, path, want string) {
	t.Helper()
	_, err := Load(path)
	if err == nil {
		t.Errorf("%s was accepted", path)
		return
	}
	reason, startsWithPath := strings.CutPrefix(err.Error(), path+" ")
	if !startsWithPath {
		t.Errorf("%q does not start with the path", err)
	}
	if !strings.Contains(reason, want) {
		t.Errorf("%q does not say %q", err, want)
	}
	if strings.Contains(err.Error(), "\n") {
		t.Errorf("%q is more than one line", err)
	}
}

type badFile struct {
	name      string
	data      []byte
	wantWords string
}

func badFiles() []badFile {
	return slices.Concat(filesOfOtherFormats(), filesWithBadChunks(), filesWithBadScenes(), filesPastALimit(), badVolFiles(),
		badMinecraftFiles(), badQubicleAndBinvoxFiles())
}

func filesOfOtherFormats() []badFile {
	return []badFile{
		{"empty.vox", nil, "is empty"},
		{"picture.png", []byte("\x89PNG\r\n\x1a\n and so on"), "neither"},
		{"lfs-pointer.vox", []byte("version https://git-lfs"), "not a MagicaVoxel file"},
		{"future-version.vox", voxFile(300, firstModel), "format 300"},
	}
}

func filesWithBadChunks() []badFile {
	size := chunk("SIZE", ints(1, 1, 1))
	return []badFile{
		{"no-main.vox", slices.Concat([]byte("VOX "), ints(150), firstModel), "MAIN"},
		{"only-a-palette.vox", voxFile(150, paletteChunk()), "no model"},
		{"size-without-voxels.vox", voxFile(150, firstModel, size), "pair up"},
		{"overstated-voxels.vox", voxFile(150, size, chunk("XYZI", ints(1<<30))), "XYZI chunk is too short"},
		{"negative-length.vox", voxFile(150, firstModel, []byte("what"), ints(-12, 0)), "cut off"},
		{"short-palette.vox", voxFile(150, firstModel, chunk("RGBA", ints(0))), "RGBA chunk is too short"},
		{"overstated-key.vox", voxFile(150, firstModel, chunk("MATL", ints(1, 1, 1<<31-1, 0))), "MATL chunk is too short"},
		{"short-stream.vox", voxFile(150, teardownModel([3]int{2, 2, 2}, make([]byte, 7))), "fewer voxels"},
		{"negative-size.vox", voxFile(150, modelChunks([3]int{1, -1, 1})), "negative"},
	}
}

// sceneFile returns a file with one model of one voxel, and some nodes.
func sceneFile(nodes ...[]byte) []byte { return voxFile(200, firstModel, slices.Concat(nodes...)) }

func filesWithBadScenes() []badFile {
	return []badFile{
		{"own-child.vox", sceneFile(transformNode(0, 0)), "cycle"},
		{"long-cycle.vox", sceneFile(transformNode(0, 1), groupNode(1, 2, 3), shapeNode(2, 0), transformNode(3, 1)), "cycle"},
		{"missing-node.vox", sceneFile(transformNode(0, 9)), "node 9"},
		{"repeated-id.vox", sceneFile(shapeNode(0, 0), shapeNode(0, 0)), "two nodes"},
		{"missing-model.vox", sceneFile(shapeNode(0, 1)), "model 1"},
		{"negative-model.vox", sceneFile(shapeNode(0, -1)), "model -1"},
		{"bad-rotation.vox", sceneFile(transformNode(0, 1, "_r", "5"), shapeNode(1, 0)), "not a rotation"},
		{"bad-translation.vox", sceneFile(transformNode(0, 1, "_t", "1\nNaN 3"), shapeNode(1, 0)), "not a position"},
	}
}

func filesPastALimit() []badFile {
	inPlace := func(int) string { return "0 0 0" }
	aChunkEach := func(level int) string { return fmt.Sprint(32<<level, 0, 0) }
	manyVoxels := modelChunks([3]int{1, 1, 1}, slices.Repeat([]voxel{{0, 0, 0, 1}}, 1<<13)...)
	var longChain []byte
	for id := range maxNodeDepth {
		longChain = append(longChain, transformNode(id, id+1)...)
	}
	return []badFile{
		{"too-wide.vox", voxFile(150, modelChunks([3]int{1, 1 << 30, 1})), "1024 voxels a side"},
		{"too-many-cells.vox", voxFile(150, teardownModel([3]int{1024, 1024, 1024}, nil)), "cells"},
		{"too-far.vox", sceneFile(transformNode(0, 1, "_t", "0 2147483647 0"), shapeNode(1, 0)), "from the origin"},
		{"too-deep.vox", sceneFile(longChain, shapeNode(maxNodeDepth, 0)), "nested"},
		{"too-many-nodes.vox", sceneFile(doublingScene(60, inPlace)), "every copy"},
		{"too-many-voxels.vox", voxFile(200, manyVoxels, doublingScene(16, inPlace)), "places 536870912 voxels"},
		{"too-many-chunks.vox", sceneFile(doublingScene(16, aChunkEach)), "spread over"},
	}
}

func badVolFiles() []badFile {
	return []badFile{
		{"short-header.vol", ints(1), "cut off"},
		{"a-voxel-too-few.vol", volFile(2, 2, 2, make([]byte, 7)), "cut off"},
		{"a-voxel-too-many.vol", volFile(2, 2, 2, make([]byte, 9)), "too long"},
		{"no-height.vol", volFile(2, 0, 2, nil), "from 1 to 1024"},
		{"too-large.vol", volFile(-1, -1, -1, nil), "from 1 to 1024"},
		{"only-a-header.vol", volFile(maxEdge, maxEdge, maxEdge, nil), "cut off"},
	}
}

func expectRefusalInLittleMemory(t *testing.T, path, want string) {
	t.Helper()
	const maxAllocatedBytes = 128 << 20
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	expectRefusal(t, path, want)
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > maxAllocatedBytes {
		t.Errorf("refusing %s took %d MiB", path, allocated>>20)
	}
}

func TestABadFileIsRefusedInOneLineAndLittleMemory(t *testing.T) {
	for _, file := range badFiles() {
		expectRefusalInLittleMemory(t, writeTemporary(t, file.name, file.data), file.wantWords)
	}
	expectRefusalInLittleMemory(t, t.TempDir(), "folder")

	large := writeTemporary(t, "large.vox", voxFile(150, firstModel))
	must(t, os.Truncate(large, maxFileBytes+1))
	expectRefusalInLittleMemory(t, large, "256 MiB")
}

func TestAFileCutAnywhereIsRefused(t *testing.T) {
	litematic, _ := twoRegionLitematic()
	for _, whole := range [][]byte{
		fileWithEveryChunk(), volFile(2, 3, 4, make([]byte, 24)), twoMatrices(), binvoxOf(1, "2 2 2", 1, 3, 0, 5),
		litematic.document(), litematic.gzipped(), regionOf(zlibChunk(0, 0, stoneChunk(0, 0))),
	} {
		mustDecode(t, whole)
		for length := range whole {
			if _, err := decode(whole[:length]); err == nil {
				t.Errorf("%d of %d bytes were accepted", length, len(whole))
			}
		}
	}
}
