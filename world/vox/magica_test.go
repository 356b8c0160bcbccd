package vox

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world"
)

// expectShown runs a subtest that reads a file and checks its voxels.
func expectShown(t *testing.T, name string, want voxelMap, data []byte) {
	t.Helper()
	t.Run(name, func(t *testing.T) {
		model := mustDecode(t, data)
		expectVoxels(t, model, want)
		if len(model.chunks) > len(want) {
			t.Errorf("%d voxels take %d chunks", len(want), len(model.chunks))
		}
	})
}

var (
	firstModel = oneVoxelModel(1)
	twoModels  = slices.Concat(firstModel, oneVoxelModel(2))
	// onlyFirstModel is what a file shows that places firstModel at the origin, and nothing else.
	onlyFirstModel = voxelMap{fromZUp(0, 0, 0): 1}
	// sceneWithoutNode3 places both of twoModels, once node 3 is added to lead to node 4.
	sceneWithoutNode3 = slices.Concat(twoModels, groupNode(0, 1, 3), transformNode(1, 2), shapeNode(2, 0), shapeNode(4, 1))
)

func TestZIsTurnedUpWithoutMirroring(t *testing.T) {
	data := voxFile(150, modelChunks([3]int{3, 3, 3}, voxel{2, 0, 0, 1}, voxel{0, 2, 0, 2}, voxel{0, 0, 2, 255}))
	expectShown(t, "a voxel on each axis", voxelMap{{X: 2, Z: -1}: 1, {Z: -3}: 2, {Y: 2, Z: -1}: 255}, data)
}

func TestOnlyTheFirstFrameIsShown(t *testing.T) {
	animatedShape := chunk("nSHP", ints(0), dictOf(), ints(2), ints(1), dictOf("_f", "7"), ints(0), dictOf("_f", "2"))
	animatedTransform := chunk("nTRN", ints(0), dictOf(), ints(1, -1, 0, 2), dictOf("_f", "10", "_t", "9 9 9"), dictOf())

	expectShown(t, "packed frames", onlyFirstModel, voxFile(150, chunk("PACK", ints(9)), twoModels))
	expectShown(t, "frames of a shape", onlyFirstModel, voxFile(200, twoModels, animatedShape))
	expectShown(t, "frames of a transform", onlyFirstModel, voxFile(200, firstModel, animatedTransform, shapeNode(1, 0)))
}

func TestWhatIsHiddenIsLeftOut(t *testing.T) {
	node3 := func(layer int, attributes ...string) []byte {
		return chunk("nTRN", ints(3), dictOf(attributes...), ints(4, -1, layer, 1), dictOf("_t", "5 0 0"))
	}
	both := voxelMap{fromZUp(0, 0, 0): 1, fromZUp(5, 0, 0): 2}
	hiddenGroup := chunk("nGRP", ints(0), dictOf("_hidden", "1"), ints(1, 1))

	expectShown(t, "a shown layer", both, voxFile(200, sceneWithoutNode3, node3(2), layerChunk(1, "1"), layerChunk(2, "0")))
	expectShown(t, "a hidden layer", onlyFirstModel, voxFile(200, layerChunk(2, "1"), sceneWithoutNode3, node3(2)))
	expectShown(t, "a hidden node", onlyFirstModel, voxFile(150, sceneWithoutNode3, node3(0, "_hidden", "1")))
	expectShown(t, "a hidden group", voxelMap{}, voxFile(150, firstModel, hiddenGroup, shapeNode(1, 0)))
}

func TestOddButSoundFilesAreRead(t *testing.T) {
	const offsetOfMainLength = 16
	unfinished := voxFile(150, firstModel)
	copy(unfinished[offsetOfMainLength:], ints(0))
	voxelsBeforeSize := slices.Concat(chunk("XYZI", ints(1), []byte{0, 0, 0, 1}), chunk("SIZE", ints(1, 1, 1)))
	unknownWithChildren := slices.Concat([]byte("what"), ints(1, len(twoModels)), []byte{7}, twoModels)

	expectShown(t, "any order", onlyFirstModel, voxFile(150, shapeNode(1, 0), paletteChunk(), transformNode(0, 1), voxelsBeforeSize))
	expectShown(t, "unknown chunks", onlyFirstModel, voxFile(200, chunk("rCAM", []byte("XYZI")), unknownWithChildren, firstModel))
	expectShown(t, "an index map", onlyFirstModel, voxFile(200, firstModel, chunk("IMAP", slices.Repeat([]byte{9}, 256))))
	expectShown(t, "bytes after the end", onlyFirstModel, append(voxFile(150, firstModel), "\r\n"...))
	expectShown(t, "no length for MAIN", onlyFirstModel, unfinished)
}

func TestWhichVoxelsOfAModelCount(t *testing.T) {
	emptyThenFirst := slices.Concat(modelChunks([3]int{4, 4, 4}), firstModel)
	outsideAndAir := modelChunks([3]int{2, 1, 1}, voxel{0, 0, 0, 1}, voxel{1, 0, 0, 0}, voxel{2, 0, 0, 3}, voxel{0, 0, 255, 3})
	givenTwice := modelChunks([3]int{1, 1, 1}, voxel{0, 0, 0, 9}, voxel{0, 0, 0, 1})

	expectShown(t, "an empty model", voxelMap{}, voxFile(150, modelChunks([3]int{})))
	expectShown(t, "an empty model has a number", onlyFirstModel,
		voxFile(200, emptyThenFirst, groupNode(0, 1, 2), shapeNode(1, 0), shapeNode(2, 1)))
	expectShown(t, "outside the size, and air", voxelMap{fromZUp(0, 0, 0): 1, fromZUp(2, 0, 0): 3, fromZUp(0, 0, 255): 3},
		voxFile(150, outsideAndAir))
	expectShown(t, "a voxel given twice", onlyFirstModel, voxFile(150, givenTwice))
}

func TestWhereModelsArePlaced(t *testing.T) {
	cornerVoxel := modelChunks([3]int{3, 4, 1}, voxel{0, 0, 0, 1})
	farApart := voxelMap{fromZUp(0, 0, 0): 1, fromZUp(8e6, -8e6, 8e6): 2}

	expectShown(t, "the pivot", onlyFirstModel, voxFile(150, cornerVoxel, transformNode(0, 1, "_t", "1 2 0", "_r", "4"), shapeNode(1, 0)))
	expectShown(t, "overlap in 150", onlyFirstModel, voxFile(150, twoModels, groupNode(0, 1, 2), shapeNode(1, 1), shapeNode(2, 0)))
	expectShown(t, "overlap in 200", onlyFirstModel, voxFile(200, twoModels, groupNode(0, 1, 2), shapeNode(1, 0), shapeNode(2, 1)))
	expectShown(t, "far apart", farApart, voxFile(200, sceneWithoutNode3, transformNode(3, 4, "_t", "8000000 -8000000 8000000")))
}

func TestTheBoxIsTight(t *testing.T) {
	model := mustDecode(t, voxFile(150, modelChunks([3]int{40, 40, 40}, voxel{31, 5, 9, 1}, voxel{32, 5, 9, 1}, voxel{0, 0, 0, 0})))
	expectEqual(t, "the size", model.Size, world.Pos{X: 2, Y: 1, Z: 1})
	expectEqual(t, "the origin", model.Origin, fromZUp(31, 5, 9))
	expectEqual(t, "the count of stored voxels", model.Stored, 3)
	expectEqual(t, "what meshing counts", model.Count(), Counts{Voxels: 2, Faces: 10, Quads: 6})
}

func TestWhatIsNotShownIsExplained(t *testing.T) {
	expectNotes(t, mustDecode(t, voxFile(150, oneVoxelModel(0))), Note{AirVoxels, 1})
	expectNotes(t, mustDecode(t, voxFile(150, twoModels)), Note{LaterFrames, 1})
	expectNotes(t, mustDecode(t, fileWithEveryChunk()))
}

func TestTeardownsCompressedModels(t *testing.T) {
	// It is wider than a list of voxels can be.
	cells := make([]byte, 300*2*3)
	cells[1] = 5
	cells[299+300*(1+2*2)] = 6
	want := voxelMap{fromZUp(1, 0, 0): 5, fromZUp(299, 1, 2): 6}
	expectShown(t, "an unfinished stream", want, voxFile(150, teardownModel([3]int{300, 2, 3}, cells)))
}

func TestAPalettesAlphaMakesGlass(t *testing.T) {
	entries := make([]byte, 4*256)
	for i, alpha := range []byte{102, 0, 255, 1, 102} {
		entries[4*i+3] = alpha
	}
	model := mustDecode(t, voxFile(150, firstModel, chunk("RGBA", entries), materialChunk(5, "_type", "_glass", "_trans", "0.2")))
	for i, want := range []float64{0.4, 1, 1, 0.15, 0.83} {
		expectNear(t, fmt.Sprint("the opacity of colour ", i+1), model.Materials[i+1].Opacity, want, 1e-9)
	}
}

const rotations = 48

// rotation makes the n-th of the rotations as a matrix, and packs it as a file does.
func rotation(n int) (matrix mgl64.Mat4, packed int) {
	columns := [6][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}[n/8]
	mirroredRows := n % 8
	matrix.Set(3, 3, 1)
	for row, column := range columns {
		sign := 1.0
		if mirroredRows&(1<<row) != 0 {
			sign = -1
		}
		matrix.Set(row, column, sign)
	}
	return matrix, columns[0] | columns[1]<<2 | mirroredRows<<4
}

// nestedTransforms returns a chain of three transforms that ends in model 0, and the matrix of all three.
func nestedTransforms(random *rand.Rand, innermostRotation int) (nodes []byte, toScene mgl64.Mat4) {
	nodes = shapeNode(3, 0)
	toScene = mgl64.Ident4()
	for id, n := range [3]int{random.IntN(rotations), random.IntN(rotations), innermostRotation} {
		turn, packed := rotation(n)
		x := random.IntN(200) - 100
		y := random.IntN(200) - 100
		z := random.IntN(200) - 100
		toScene = toScene.Mul4(mgl64.Translate3D(float64(x), float64(y), float64(z))).Mul4(turn)
		nodes = append(nodes, transformNode(id, id+1, "_t", fmt.Sprint(x, y, z), "_r", fmt.Sprint(packed))...)
	}
	return nodes, toScene
}

func TestNestedTransformsEqualMatricesOnVoxelCentres(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for scene := range 2 * rotations {
		size := [3]int{1 + random.IntN(40), 1 + random.IntN(40), 1 + random.IntN(6)}
		nodes, toScene := nestedTransforms(random, scene%rotations)
		voxels := make([]voxel, 150)
		want := voxelMap{}
		for i := range voxels {
			var centre mgl64.Vec3
			for axis, edge := range size {
				coordinate := random.IntN(edge)
				voxels[i][axis] = byte(coordinate)
				centre[axis] = float64(coordinate-edge/2) + 0.5
			}
			voxels[i][3] = byte(1 + i)
			placed := mgl64.TransformCoordinate(centre, toScene)
			want[floorPos(mgl64.Vec3{placed.X(), placed.Z(), -placed.Y()})] = world.Material(1 + i)
		}
		expectShown(t, fmt.Sprint("scene ", scene), want, voxFile(200, modelChunks(size, voxels...), nodes))
	}
}

func expectColors(t *testing.T, model *Model, want map[int]uint32) {
	t.Helper()
	for index, rgb := range want {
		wantColor := opaque(uint8(rgb>>16), uint8(rgb>>8), uint8(rgb))
		expectEqual(t, fmt.Sprint("colour ", index), model.Materials[index].Color, wantColor)
	}
}

func TestAPaletteStartsAtColourIndexOne(t *testing.T) {
	palette := [][3]byte{0: {1, 2, 3}, 254: {4, 5, 6}, 255: {7, 8, 9}}
	model := mustDecode(t, voxFile(150, firstModel, paletteChunk(palette...)))
	expectColors(t, model, map[int]uint32{1: 0x010203, 255: 0x040506})
}

func TestAFileWithoutAPaletteGetsTheDefaultOne(t *testing.T) {
	expectColors(t, mustDecode(t, voxFile(150, firstModel)), map[int]uint32{
		1: 0xffffff, 2: 0xffffcc, 7: 0xffccff, 37: 0xccffff, 215: 0x000033,
		216: 0xee0000, 218: 0xbb0000, 226: 0x00ee00, 245: 0x000011, 246: 0xeeeeee, 255: 0x111111,
	})
}

// materialsIndex is the colour index whose material the tests of materials look at.
const materialsIndex = 255

// expectMaterial runs a subtest that reads some chunks, and checks a material, but for its colour, and its block.
func expectMaterial(t *testing.T, name string, chunks []byte, want Material) {
	t.Helper()
	t.Run(name, func(t *testing.T) {
		const tolerance = 1e-9
		model := mustDecode(t, voxFile(150, chunks, oneVoxelModel(materialsIndex)))
		got := model.Materials[materialsIndex]
		expectNear(t, "the opacity", got.Opacity, want.Opacity, tolerance)
		expectNear(t, "the metalness", got.Metal, want.Metal, tolerance)
		expectNear(t, "the roughness", got.Roughness, want.Roughness, tolerance)
		expectNear(t, "the refraction", got.Refraction, want.Refraction, tolerance)
		expectNear(t, "the emission", got.Emission, want.Emission, tolerance)

		palette := model.Palette()
		expectEqual(t, "whether its block is translucent", palette.Has(materialsIndex, world.IsTranslucent), want.Opacity < 1)
		expectEqual(t, "whether its block glows", palette.Has(materialsIndex, world.Glows), want.Emission > 0)
	})
}

func ofType(materialType string, properties ...string) []byte {
	return materialChunk(materialsIndex, append([]string{"_type", materialType}, properties...)...)
}

func TestAMaterialIsMatteUnlessItHasAType(t *testing.T) {
	var materialsOfNoColor []byte
	for _, id := range []int{0, 256, -1, 511} {
		materialsOfNoColor = append(materialsOfNoColor, materialChunk(id, "_type", "_glass")...)
	}
	want := Material{Opacity: 1, Roughness: 1, Refraction: 1.5}
	expectMaterial(t, "none", nil, want)
	expectMaterial(t, "ids of no colour", materialsOfNoColor, want)
	expectMaterial(t, "left-over keys", materialChunk(materialsIndex, "_trans", "1", "_emit", "1", "_rough", "0.1"), want)
}

func TestMetal(t *testing.T) {
	float := func(value float32) []byte { return appendWords(nil, math.Float32bits(value)) }
	const metalType, plasticRoughAndUnknown = 1, 0b10000011
	oldestChunk := chunk("MATT", ints(materialsIndex, metalType), float(0.5), ints(plasticRoughAndUnknown), float(1), float(0.25))

	halfMetal := Material{Opacity: 1, Metal: 0.5, Roughness: 0.25, Refraction: 1.3}
	expectMaterial(t, "in a MATT chunk", oldestChunk, halfMetal)
	expectMaterial(t, "by weight", ofType("_metal", "_weight", "0.5", "_rough", "0.25"), halfMetal)
	expectMaterial(t, "by its own key, with a comma", ofType("_metal", "_weight", "1", "_metal", "0,75"),
		Material{Opacity: 1, Metal: 0.75, Roughness: 0.1, Refraction: 1.3})
}

func TestGlass(t *testing.T) {
	expectMaterial(t, "by weight", ofType("_glass", "_weight", "1", "_ior", "0.5"),
		Material{Opacity: 0.15, Roughness: 0.1, Refraction: 1.5})
	expectMaterial(t, "by its own keys", ofType("_glass", "_trans", "0.2", "_ior", "0.3", "_ri", "2"),
		Material{Opacity: 0.83, Roughness: 0.1, Refraction: 2})
	expectMaterial(t, "with no keys", ofType("_glass"),
		Material{Opacity: 0.575, Roughness: 0.1, Refraction: 1.3})
	expectMaterial(t, "blended with metal", ofType("_blend", "_metal", "0.5", "_alpha", "1"),
		Material{Opacity: 0.15, Metal: 0.5, Roughness: 0.1, Refraction: 1.3})
}

func TestEmission(t *testing.T) {
	expectMaterial(t, "a lamp", ofType("_emit", "_emit", "0.5", "_flux", "3"),
		Material{Opacity: 1, Roughness: 1, Refraction: 1.5, Emission: 4})
	expectMaterial(t, "nonsense numbers", ofType("_emit", "_emit", "NaN", "_weight", "red", "_flux", "+Inf"),
		Material{Opacity: 1, Roughness: 1, Refraction: 1.5, Emission: 16})
}
