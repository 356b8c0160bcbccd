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
	fuzzReader(f, ".vox")
}

func FuzzVol(f *testing.F) {
	f.Add(volFile(1, 1, 1, []byte{1}))
	f.Add(volFile(33, 1, 2, slices.Repeat([]byte{0, 7, 7}, 22)))
	fuzzReader(f, ".vol")
}

// fuzzReader holds a reader to a refusal in one line, or a model that agrees with itself and with its export.
func fuzzReader(f *testing.F, extension string) {
	// Larger seeds and models would make each run slow.
	const maxSeedBytes, maxCheckedChunks = 1000, 16
	for _, file := range badFiles() {
		if strings.HasSuffix(file.name, extension) && len(file.data) < maxSeedBytes {
			f.Add(file.data)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		model, err := read(bytes.NewReader(data), int64(len(data)), extension)
		if err != nil {
			expectCauseAndCure(t, err)
		} else if len(model.chunks) <= maxCheckedChunks {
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

	surface, _ := newSurface(model, MaxQuads)
	var glb bytes.Buffer
	w := bufio.NewWriter(&glb)
	surface.writeGLB(w)
	must(t, w.Flush())
	expectSurface(t, model, parseGLB(t, glb.Bytes()).polygons(t))
}

func isInBox(p, start, end world.Pos) bool {
	fromStart := p.X >= start.X && p.Y >= start.Y && p.Z >= start.Z
	beforeEnd := p.X < end.X && p.Y < end.Y && p.Z < end.Z
	return fromStart && beforeEnd
}
