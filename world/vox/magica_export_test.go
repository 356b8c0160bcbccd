package vox

import (
	"maps"
	"slices"
	"testing"

	"voxelcade/world"
)

func throughMagica(t *testing.T, model *Model) *Model {
	t.Helper()
	return mustDecode(t, []byte(export(t, model, "m.vox", ExportOptions{})[0]))
}

func TestAVoxExportKeepsVoxelsAndMaterials(t *testing.T) {
	model := fiveMaterialsModel(t)
	model.Materials[1].Roughness = 0.4
	again := throughMagica(t, model)
	expectVoxels(t, again, voxelsOf(model))
	for index := 1; index < colorIndices; index++ {
		expectEqual(t, "a material", again.Materials[index], model.Materials[index])
	}
}

func TestALargeBoxIsExportedAsSeveralModels(t *testing.T) {
	voxels := newBuilder(everywhere)
	for i := range int64(40) {
		voxels.setRow(world.Pos{X: 13*i - 200, Y: 3 + 7*i, Z: 290 - i*i/5}, []world.Material{world.Material(1 + i), 255})
	}
	model, err := voxels.finish("", volMaterials())
	must(t, err)
	file, err := parseMagica([]byte(export(t, model, "m.vox", ExportOptions{})[0]))
	must(t, err)
	if len(file.modelSizes) < 3 || slices.ContainsFunc(file.modelSizes, func(size [3]int) bool { return slices.Max(size[:]) > 256 }) {
		t.Errorf("the models' sizes are %v", file.modelSizes)
	}
	expectVoxels(t, throughMagica(t, model), voxelsOf(model))
}

func TestWhatLiesOutsideMagicaVoxelsWorldIsCentred(t *testing.T) {
	model := mustDecode(t, qbFile(qubicleFlags{0, 1, 0, 0}, qbMatrix("", [3]int{2, 1, 1}, [3]int{5000, -64, 0}, qbRed, qbGreen)))
	expectVoxels(t, throughMagica(t, model), voxelMap{{X: -1}: 1, {}: 2})
}

func TestTheMostAlikeColoursShareAnIndex(t *testing.T) {
	// This is in CIE L*a*b*, where 0.023 can just be seen.
	const furthest = 0.08
	model := gradient(t, 40)
	before := voxelsOf(model)
	model.Materials[before[world.Pos{X: 20, Y: 20}]].Opacity = 0.5
	model.Materials[before[world.Pos{X: 21, Y: 20}]].Emission = 2
	again := throughMagica(t, model)
	after := voxelsOf(again)
	expectEqual(t, "the count of voxels", len(after), len(before))
	expectEqual(t, "the count of colours", len(slices.Compact(slices.Sorted(maps.Values(after)))), 255)
	for p := range before {
		was, is := &model.Materials[before[p]], &again.Materials[after[p]]
		if was.srgb().DistanceLab(is.srgb()) > furthest || was.Glass() != is.Glass() || was.Emission != is.Emission {
			t.Fatalf("%+v became %+v", was, is)
		}
	}
	volume, err := model.Volume()
	must(t, err)
	expectVoxels(t, volume.Model(""), after)
}

func TestABoxIsCopiedFromALand(t *testing.T) {
	// The ground is of material 1000 and lies below y = 0.
	ground := world.Uniform(world.OpaquePalette(), 1000)
	land := Land{
		Chunk: func(key world.Key) *world.Chunk {
			if key.Y >= 0 {
				return nil
			}
			return ground
		},
		Material: func(world.Material) Material { return Matte(green) },
	}
	model, err := land.Copy(Options{Box: &Box{From: world.Pos{X: 1, Y: 2, Z: 1e9}, To: world.Pos{X: -1, Y: -1, Z: 1e9}}})
	must(t, err)
	expectEqual(t, "the size", model.Size, world.Pos{X: 3, Y: 4, Z: 1})
	expectVoxels(t, model, voxelMap{{X: -1, Y: -1, Z: 1e9}: 1, {Y: -1, Z: 1e9}: 1, {X: 1, Y: -1, Z: 1e9}: 1})

	// A float32 could not tell its corners apart there.
	bounds := emptyBox
	for _, p := range exportGLB(t, model, ExportOptions{}).polygons(t, 0) {
		bounds.includeBox(p.bounds())
	}
	expectEqual(t, "the exported corners", bounds, box{lo: [3]int64{-1, 0, 0}, hi: [3]int64{2, 1, 1}})
}
