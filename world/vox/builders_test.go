package vox

import (
	"bytes"
	"compress/zlib"
	"io"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"voxelcade/world"
)

// The functions here build files in code, and list the voxels of what has been read.

func ints(values ...int) []byte {
	var data []byte
	for _, value := range values {
		data = appendWords(data, uint32(value))
	}
	return data
}

func dictOf(keysAndValues ...string) []byte {
	data := ints(len(keysAndValues) / 2)
	for _, text := range keysAndValues {
		data = slices.Concat(data, ints(len(text)), []byte(text))
	}
	return data
}

func chunk(id string, fields ...[]byte) []byte {
	content := slices.Concat(fields...)
	return slices.Concat([]byte(id), ints(len(content), 0), content)
}

func voxFile(version int, chunks ...[]byte) []byte {
	children := slices.Concat(chunks...)
	return slices.Concat([]byte("VOX "), ints(version), []byte("MAIN"), ints(0, len(children)), children)
}

func volFile(x, y, z int, voxels []byte) []byte { return append(ints(x, y, z), voxels...) }

// voxel is x, y, z and a colour index.
type voxel = [4]byte

// modelChunks returns a SIZE and an XYZI chunk.
func modelChunks(size [3]int, voxels ...voxel) []byte {
	list := ints(len(voxels))
	for _, v := range voxels {
		list = append(list, v[:]...)
	}
	return slices.Concat(chunk("SIZE", ints(size[:]...)), chunk("XYZI", list))
}

// teardownModel returns a SIZE and a TDCZ chunk, whose stream is flushed and never finished.
func teardownModel(size [3]int, cells []byte) []byte {
	var stream bytes.Buffer
	w := zlib.NewWriter(&stream)
	_, _ = w.Write(cells)
	_ = w.Flush()
	return slices.Concat(chunk("SIZE", ints(size[:]...)), chunk("TDCZ", ints(size[:]...), stream.Bytes()))
}

func oneVoxelModel(colorIndex byte) []byte {
	return modelChunks([3]int{1, 1, 1}, voxel{0, 0, 0, colorIndex})
}

// transformNode returns a node on no layer, with one keyframe.
func transformNode(id, child int, keyframe ...string) []byte {
	return chunk("nTRN", ints(id), dictOf(), ints(child, -1, noLayer, 1), dictOf(keyframe...))
}

func groupNode(id int, children ...int) []byte {
	return chunk("nGRP", ints(id), dictOf(), ints(len(children)), ints(children...))
}

func shapeNode(id, model int) []byte {
	return chunk("nSHP", ints(id), dictOf(), ints(1, model), dictOf())
}

func layerChunk(id int, hidden string) []byte {
	return chunk("LAYR", ints(id), dictOf("_hidden", hidden), ints(-1))
}

func materialChunk(id int, properties ...string) []byte {
	return chunk("MATL", ints(id), dictOf(properties...))
}

func paletteChunk(colors ...[3]byte) []byte {
	entries := make([]byte, 4*256)
	for i, rgb := range colors {
		copy(entries[4*i:], rgb[:])
	}
	return chunk("RGBA", entries)
}

// doublingScene returns nodes that place model 0 twice for one level, four times for two, and so on.
// At each level, the second copy is moved by what translation returns.
func doublingScene(levels int, translation func(level int) string) []byte {
	var nodes []byte
	for level := range levels {
		group, moved, next := 2*level, 2*level+1, 2*level+2
		nodes = append(nodes, groupNode(group, moved, next)...)
		nodes = append(nodes, transformNode(moved, next, "_t", translation(level))...)
	}
	return append(nodes, shapeNode(2*levels, 0)...)
}

// fileWithEveryChunk returns a valid file that has each kind of node and of material.
func fileWithEveryChunk() []byte {
	const floatOne = 0x3f800000
	return voxFile(200,
		chunk("PACK", ints(2)),
		modelChunks([3]int{2, 3, 4}, voxel{1, 2, 3, 1}, voxel{1, 2, 2, 2}, voxel{0, 2, 3, 3}, voxel{0, 0, 0, 4}),
		oneVoxelModel(255),
		transformNode(0, 1),
		groupNode(1, 2, 4),
		transformNode(2, 3, "_t", "-40 7 3", "_r", "105"),
		shapeNode(3, 0),
		transformNode(4, 5, "_f", "1"),
		shapeNode(5, 1),
		layerChunk(0, "0"),
		chunk("MATT", ints(4, 1, floatOne, 0)),
		materialChunk(1, "_type", "_glass", "_trans", "0.5"),
		materialChunk(2, "_type", "_emit", "_emit", "0.5", "_flux", "3"),
	)
}

// writeTemporary writes a file in a new folder, and returns its path.
func writeTemporary(t *testing.T, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, data, 0o644))
	return path
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func decodeNamed(name string, data []byte) (*Model, error) {
	return read(source{io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))), name}, new(Options))
}

func decode(data []byte) (*Model, error) { return decodeNamed("", data) }

func mustDecode(t *testing.T, data []byte) *Model {
	t.Helper()
	model, err := decode(data)
	must(t, err)
	return model
}

// voxelMap is voxels by their place in a file's scene, with Y up.
type voxelMap map[world.Pos]world.Material

func voxelsOf(model *Model) voxelMap {
	all := voxelMap{}
	for key, voxels := range model.chunks {
		origin := key.Origin().Add(model.Origin)
		for i := range world.ChunkVolume {
			if material := voxels.at(i); material != world.Air {
				offset := world.Pos{X: int64(i % 32), Y: int64(i / 1024), Z: int64(i / 32 % 32)}
				all[origin.Add(offset)] = material
			}
		}
	}
	return all
}

// fromZUp returns where the voxel at MagicaVoxel's (x, y, z) is once Y is up.
func fromZUp(x, y, z int64) world.Pos { return world.Pos{X: x, Y: z, Z: -y - 1} }

// exposedFaces counts the faces that touch air, one by one.
func (voxels voxelMap) exposedFaces() int64 {
	var count int64
	for p := range voxels {
		for face := range world.Faces {
			if voxels[p.Add(face.Normal())] == world.Air {
				count++
			}
		}
	}
	return count
}

// expectVoxels checks a model's voxels, and that meshing counts them and their faces right.
func expectVoxels(t *testing.T, model *Model, want voxelMap) {
	t.Helper()
	if got := voxelsOf(model); !maps.Equal(got, want) {
		t.Fatalf("the voxels are %v, want %v", got, want)
	}
	counts := model.Count()
	if counts.Voxels != int64(len(want)) {
		t.Errorf("%d voxels are counted, want %d", counts.Voxels, len(want))
	}
	if counts.Faces != want.exposedFaces() {
		t.Errorf("%d faces are counted, want %d", counts.Faces, want.exposedFaces())
	}
}

func expectNotes(t *testing.T, model *Model, want ...Note) {
	t.Helper()
	if !slices.Equal(model.Notes, want) {
		t.Errorf("the notes are %v, want %v", model.Notes, want)
	}
}

func expectEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %+v, want %+v", what, got, want)
	}
}

func expectNear(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	isNear := math.Abs(got-want) < tolerance
	if !isNear {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}
