package vox

import (
	"bufio"
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"voxelcade/world"
)

// export writes a model into a new folder, and returns the content of each file that was written.
func export(t *testing.T, model *Model, name string, options ExportOptions) []string {
	t.Helper()
	written, err := model.ExportWith(t.Context(), filepath.Join(t.TempDir(), name), options)
	must(t, err)
	var contents []string
	for _, path := range written {
		data, err := os.ReadFile(path)
		must(t, err)
		contents = append(contents, string(data))
	}
	return contents
}

func exportGLB(t *testing.T, model *Model, options ExportOptions) *glbFile {
	t.Helper()
	return parseGLB(t, []byte(export(t, model, "m.GLB", options)[0]))
}

// distantGlassFile has two kinds of glass and an opaque material mixed at random, far from the origin.
func distantGlassFile() []byte {
	random := rand.New(rand.NewPCG(5, 6))
	var voxels []voxel
	for range 1500 {
		voxels = append(voxels, voxel{byte(random.IntN(40)), byte(random.IntN(4)), byte(random.IntN(6)), byte(1 + random.IntN(3))})
	}
	return voxFile(200,
		modelChunks([3]int{40, 4, 6}, voxels...),
		materialChunk(1, "_type", "_glass"),
		materialChunk(2, "_type", "_glass"),
		transformNode(0, 1, "_t", "-8000001 7 8000001"),
		shapeNode(1, 0),
	)
}

// latticeFile has so many voxels that do not touch that their quads need 32-bit indices.
func latticeFile() []byte {
	var voxels []voxel
	for i := range 2800 {
		voxels = append(voxels, voxel{byte(i % 20 * 2), byte(i / 20 % 20 * 2), byte(i / 400 * 2), 1})
	}
	return voxFile(150, modelChunks([3]int{40, 40, 40}, voxels...))
}

// hillsModel has long quads beside short ones, across the borders of chunks.
func hillsModel() *Model {
	hills := &Volume{X: 70, Y: 40, Z: 36, Voxels: make([]byte, 70*40*36)}
	for i := range hills.Voxels {
		x, z, y := i%70, i/70%36, i/(70*36)
		if y < 20+x/9*3-z*z/100 {
			hills.Voxels[i] = byte(1 + (x/20+y/7)%2)
		}
	}
	return hills.Model("hills")
}

func TestExportsCoverEveryFaceOnceAndAreWatertight(t *testing.T) {
	for _, model := range []*Model{mustDecode(t, fileWithEveryChunk()), mustDecode(t, distantGlassFile()), hillsModel()} {
		for _, watertight := range []bool{true, false} {
			options := ExportOptions{FewestQuads: !watertight, Merge: true}
			polygons := parseOBJ(t, export(t, model, "m.obj", options)[0])
			expectSurface(t, exportedFaces(model, watertight), polygons, func(m world.Material) string { return fmt.Sprint("color_", m) })
			if watertight {
				expectEqual(t, "the count of open edges", openEdges(polygons), 0)
			}
			expectGLBSurface(t, model, exportGLB(t, model, options), watertight)
		}
	}
}

func TestAPrimitiveWithManyVerticesHasLongIndices(t *testing.T) {
	model := mustDecode(t, latticeFile())
	expectGLBSurface(t, model, exportGLB(t, model, ExportOptions{}), true)
}

func TestOnlyTheFewestQuadsHaveTJunctions(t *testing.T) {
	model := (&Volume{X: 3, Y: 2, Z: 1, Voxels: []byte{1, 1, 1, 0, 1, 0}}).Model("T")
	fewest := parseOBJ(t, export(t, model, "m.obj", ExportOptions{FewestQuads: true})[0])
	expectEqual(t, "the count of quads", int64(len(fewest)), model.Count().Quads)
	expectEqual(t, "their open edges", openEdges(fewest), 8)
	expectEqual(t, "the default's open edges", openEdges(parseOBJ(t, export(t, model, "m.obj", ExportOptions{})[0])), 0)
}

func TestColoursShareAPrimitive(t *testing.T) {
	model := gradient(t, 20)
	file := exportGLB(t, model, ExportOptions{})
	expectEqual(t, "the count of primitives", len(file.Meshes[0].Primitives), 1)
	expectGLBSurface(t, model, file, true)
}

// tree returns a node's name, with those below it in brackets.
func (f *glbFile) tree(node int) string {
	var children []string
	for _, child := range f.Nodes[node].Children {
		children = append(children, f.tree(child))
	}
	if children == nil {
		return f.Nodes[node].Name
	}
	return f.Nodes[node].Name + "(" + strings.Join(children, " ") + ")"
}

func TestASceneKeepsItsPartsAndTheirNames(t *testing.T) {
	named := func(id int, name string, keyframe ...string) []byte {
		return chunk("nTRN", ints(id), dictOf("_name", name), ints(id+1, -1, noLayer, 1), dictOf(keyframe...))
	}
	model := mustDecode(t, voxFile(150,
		modelChunks([3]int{3, 2, 1}, voxel{0, 0, 0, 1}, voxel{1, 0, 0, 2}, voxel{1, 1, 0, 2}),
		groupNode(0, 1, 7),
		named(1, "legs", "_t", "0 0 -9"), groupNode(2, 3, 5),
		named(3, "left", "_t", "-5 0 0"), shapeNode(4, 0),
		named(5, "right", "_t", "5 0 0"), shapeNode(6, 0),
		transformNode(7, 8, "_r", "105"), shapeNode(8, 0),
	))
	file := exportGLB(t, model, ExportOptions{})
	expectEqual(t, "the tree of nodes", file.tree(0), "(legs(left right) part 3)")
	expectEqual(t, "the count of meshes", len(file.Meshes), 2)
	expectGLBSurface(t, model, file, true)
	expectEqual(t, "the count of nodes once merged", len(exportGLB(t, model, ExportOptions{Merge: true}).Nodes), 1)
}

// fiveMaterialsModel has a voxel each of matte, glass, metal and glowing orange, and one of glowing black.
func fiveMaterialsModel(t *testing.T) *Model {
	orange := [3]byte{255, 128, 0}
	voxels := []voxel{{0, 0, 0, 1}, {2, 0, 0, 2}, {4, 0, 0, 3}, {6, 0, 0, 4}, {8, 0, 0, 5}}
	return mustDecode(t, voxFile(200,
		modelChunks([3]int{9, 1, 1}, voxels...),
		paletteChunk(orange, orange, orange, orange),
		materialChunk(2, "_type", "_glass", "_trans", "1"),
		materialChunk(3, "_type", "_metal", "_rough", "0.5"),
		materialChunk(4, "_type", "_emit", "_flux", "2"),
		materialChunk(5, "_type", "_emit", "_flux", "2"),
	))
}

func TestMaterialsOfAnOBJExport(t *testing.T) {
	files := export(t, fiveMaterialsModel(t), "my lamp.obj", ExportOptions{})
	obj, mtl := files[0], files[1]
	if !strings.Contains(obj, "\nmtllib my_lamp.mtl\n") {
		t.Error("the OBJ does not name its materials")
	}
	materials := strings.Split(mtl, "newmtl ")[1:]
	for i, want := range []string{
		"Kd 1.000000 0.501961 0.000000\n",
		"d 0.1500\n",
		"Pr 0.5000\nPm 1.0000\n",
		"Ke 4.000000 2.007843 0.000000\n",
	} {
		if !strings.Contains(materials[i], want) {
			t.Errorf("%q is not in %s", want, materials[i])
		}
	}
}

func TestMaterialsOfAGLBExport(t *testing.T) {
	// This is sRGB's 128 as linear light.
	const linearGreen = 0.21586
	model := fiveMaterialsModel(t)
	file := exportGLB(t, model, ExportOptions{})
	expectGLBSurface(t, model, file, true)

	plain := file.Materials[0]
	expectEqual(t, "the plain material's colour", plain.PBR.Color, [4]float64{1, 1, 1, 1})
	expectEqual(t, "the plain material's metalness", plain.PBR.Metallic, 0)
	expectEqual(t, "the plain material's alpha mode", plain.AlphaMode, "")

	glass := file.Materials[1]
	expectEqual(t, "the glass's alpha mode", glass.AlphaMode, "BLEND")
	expectNear(t, "the glass's alpha", glass.PBR.Color[3], 0.15, 1e-9)
	expectEqual(t, "the glass's refraction", glass.Extensions["KHR_materials_ior"]["ior"], 1.3)

	metal := file.Materials[2]
	expectEqual(t, "the metal's metalness", metal.PBR.Metallic, 1)
	expectEqual(t, "the metal's roughness", metal.PBR.Roughness, 0.5)

	lamp := file.Materials[3]
	expectNear(t, "the lamp's green light", lamp.Emissive[1], linearGreen, 1e-5)
	expectEqual(t, "the lamp's strength", lamp.Extensions["KHR_materials_emissive_strength"]["emissiveStrength"], 4)

	blackLamp := file.Materials[4]
	expectEqual(t, "the black lamp's count of extensions", len(blackLamp.Extensions), 0)
	expectEqual(t, "the file's count of extensions", len(file.ExtensionsUsed), 2)
}

// folderContents returns the content of each file by its name. A folder inside has none.
func folderContents(t *testing.T, folder string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(folder)
	must(t, err)
	contents := map[string]string{}
	for _, entry := range entries {
		var data []byte
		if !entry.IsDir() {
			data, err = os.ReadFile(filepath.Join(folder, entry.Name()))
			must(t, err)
		}
		contents[entry.Name()] = string(data)
	}
	return contents
}

func expectFolder(t *testing.T, folder string, want map[string]string) {
	t.Helper()
	if got := folderContents(t, folder); !maps.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

// twoDistantVoxels returns a model that is too wide for a .vol file.
func twoDistantVoxels(t *testing.T) *Model {
	return mustDecode(t, voxFile(200, oneVoxelModel(1), doublingScene(1, func(int) string { return "5000 0 0" })))
}

func TestAFailedExportChangesNothing(t *testing.T) {
	folder := filepath.Dir(writeTemporary(t, "old.obj", []byte("precious")))
	must(t, os.Mkdir(filepath.Join(folder, "folder.obj"), 0o755))
	must(t, os.WriteFile(filepath.Join(folder, "locked.glb"), []byte("precious"), 0o444))
	before := folderContents(t, folder)

	expectFailure := func(ctx context.Context, model *Model, name, want string) {
		t.Helper()
		_, err := model.Export(ctx, filepath.Join(folder, name))
		switch {
		case err == nil:
			t.Errorf("%s was written", name)
		case !strings.Contains(err.Error(), want):
			t.Errorf("the error %q does not say %q", err, want)
		case strings.Contains(err.Error(), ".voxelcade-"):
			t.Errorf("the error %q names a temporary file", err)
		}
	}
	model := mustDecode(t, fileWithEveryChunk())
	empty := mustDecode(t, voxFile(150, modelChunks([3]int{1, 1, 1})))
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()

	expectFailure(t.Context(), model, "folder.obj", "folder.obj: a folder")
	expectFailure(t.Context(), model, "locked.glb", "permission")
	expectFailure(t.Context(), model, "nowhere/new.glb", "cannot write")
	expectFailure(t.Context(), model, "new.fbx", ".obj, .glb")
	expectFailure(cancelled, model, "new.obj", "stopped")
	expectFailure(t.Context(), empty, "old.obj", "no voxels")
	expectFailure(t.Context(), twoDistantVoxels(t), "new.vol", "5001x1x1")
	expectFolder(t, folder, before)
}

func TestFilesAreRolledBackIfTheLastCannotTakeItsName(t *testing.T) {
	oldPath := writeTemporary(t, "old.obj", []byte("precious"))
	folder := filepath.Dir(oldPath)
	lastPath := filepath.Join(folder, "last")
	writeNew := func(w *bufio.Writer) { write(w, []byte("new")) }
	blockOwnName := func(*bufio.Writer) { must(t, os.Mkdir(lastPath, 0o755)) }

	err := replaceFiles(t.Context(),
		outputFile{oldPath, writeNew},
		outputFile{filepath.Join(folder, "new.obj"), writeNew},
		outputFile{lastPath, blockOwnName},
	)
	if err == nil {
		t.Error("a folder was replaced")
	}
	expectFolder(t, folder, map[string]string{"old.obj": "precious", "last": ""})
}

func TestASurfaceKeepsToItsLimitOfQuads(t *testing.T) {
	model := twoDistantVoxels(t)
	maker := newSurfaceMaker(model, ExportOptions{}, func(world.Material) int { return 0 })
	maker.quadsLeft = 11
	if _, err := maker.surfaceOf(model, world.Pos{}); err == nil {
		t.Error("12 quads fit a limit of 11")
	}
}

func TestAnExportReplacesOnlyItsOwnMaterials(t *testing.T) {
	folder := filepath.Dir(writeTemporary(t, "keep.mtl", []byte("precious")))
	expectMTLName := func(model *Model, objName, want string) {
		t.Helper()
		written, err := model.Export(t.Context(), filepath.Join(folder, objName))
		must(t, err)
		expectEqual(t, "the MTL file of "+objName, filepath.Base(written[1]), want)
		if !strings.Contains(folderContents(t, folder)[objName], "\nmtllib "+want+"\n") {
			t.Errorf("%s does not name %s", objName, want)
		}
	}
	first := mustDecode(t, fileWithEveryChunk())
	second := mustDecode(t, voxFile(200, oneVoxelModel(1)))
	expectMTLName(first, "keep.obj", "keep-2.mtl")
	expectMTLName(second, "keep.obj", "keep-2.mtl")

	edited := folderContents(t, folder)["keep-2.mtl"] + "map_Kd wood.png\n"
	must(t, os.WriteFile(filepath.Join(folder, "keep-2.mtl"), []byte(edited), 0o644))
	expectMTLName(second, "keep.obj", "keep-3.mtl")
	contents := folderContents(t, folder)
	expectEqual(t, "the user's own MTL file", contents["keep.mtl"], "precious")
	expectEqual(t, "the MTL file that the user edited", contents["keep-2.mtl"], edited)

	// These two names come to the same one once they are made safe.
	expectMTLName(first, "a b.obj", "a_b.mtl")
	expectMTLName(second, "a#b.obj", "a_b-2.mtl")
}
