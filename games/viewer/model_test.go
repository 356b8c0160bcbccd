package viewer

import (
	"image/color"
	"math/rand/v2"
	"strings"
	"testing"

	"voxelcade/assets"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/mesh"
	"voxelcade/world/vox"
)

const (
	floorMaterial = 1 + iota
	glassMaterial
	lampMaterial
)

// glassAndLamp returns a floor across two chunks. On it are a voxel of glass, and a lamp at the very end of the first chunk.
func glassAndLamp() *vox.Model {
	file := volumeOf(40, 2, 3, func(x, y, z int) byte {
		switch {
		case y == 0:
			return floorMaterial
		case x == 2 && z == 1:
			return glassMaterial
		case x == world.ChunkSize-1 && z == 1:
			return lampMaterial
		}
		return 0
	}).Model("lamp")
	file.Materials[glassMaterial].Opacity = 0.2
	file.Materials[lampMaterial].Emission = 4
	return file
}

func TestGlassIsTranslucent(t *testing.T) {
	model := view(glassAndLamp()).model
	translucentQuads := 0
	for _, part := range model.parts {
		for face := range world.Faces {
			_, quads := part.Range(mesh.Translucent + mesh.Group(face))
			translucentQuads += quads
		}
	}
	if translucentQuads != 5 {
		t.Errorf("%d quads are translucent, want the 5 that are not on the floor", translucentQuads)
	}
	for material, want := range map[int]uint8{glassMaterial: 51, floorMaterial: 255} {
		texture := model.materials.Textures[model.materials.Looks[material].Layers[0]]
		if alpha := texture.NRGBAAt(0, 0).A; alpha != want {
			t.Errorf("the texture of material %d has an alpha of %d, want %d", material, alpha, want)
		}
	}
}

func TestLampsGlowAndLightWhatIsNear(t *testing.T) {
	model := view(glassAndLamp()).model
	if glow := model.materials.Looks[lampMaterial].Glow; glow < 1 {
		t.Errorf("the lamp's glow is only %v", glow)
	}
	if glow := model.materials.Looks[floorMaterial].Glow; glow != 0 {
		t.Errorf("the floor has a glow of %v", glow)
	}
	for _, part := range model.parts {
		for i := range part.Len() {
			if part.Key.X == 1 && part.Corners(i)[0].Light(world.Green) > 10 {
				return
			}
		}
	}
	t.Error("the lamp's light does not reach the next chunk")
}

func TestAModelKeepsToItsLimitOfQuads(t *testing.T) {
	if _, fits := newMeshedModel(glassAndLamp(), 10, func(float64) {}); fits {
		t.Error("it fits a limit of 10 quads")
	}
}

func TestFillLightTreatsEachVoxelAlone(t *testing.T) {
	// Layer 0 of a chunk is layer 1 of its padded planes.
	const paddedY = 1
	random := rand.New(rand.NewPCG(1, 1))
	before := new(world.Lighting)
	before.Varies[world.Sky] = true
	for z := range world.PaddedSize {
		for bit := range world.LightBits {
			before.Planes[world.Sky][bit][paddedY][z] = random.Uint64()
		}
	}
	after := *before
	addFillLight(&after)
	for z := -1; z <= world.ChunkSize; z++ {
		for x := -1; x <= world.ChunkSize; x++ {
			level := before.At(x, 0, z)[world.Sky]
			if got := after.At(x, 0, z)[world.Sky]; got != withFillLight(level) {
				t.Fatalf("level %d became %d, want %d", level, got, withFillLight(level))
			}
		}
	}
}

func TestTheCardSaysWhatIsNotShown(t *testing.T) {
	for _, kind := range []vox.NoteKind{vox.AirVoxels, vox.LaterFrames, vox.OldChunks, vox.RoundedColors} {
		file := glassAndLamp()
		file.Notes = []vox.Note{{Kind: kind, Count: 17}}
		if notes := view(file).model.card.notes; !strings.Contains(notes, " ") || !strings.Contains(notes, "17") {
			t.Errorf("%s reads %q", kind, notes)
		}
	}
}

func TestMinecraftsBlocksAreTexturedAndShaped(t *testing.T) {
	file := glassAndLamp()
	for number, name := range map[int]string{floorMaterial: "grass_block", glassMaterial: "water", lampMaterial: "poppy"} {
		file.Materials[number], _ = assets.MinecraftMaterial(vox.BlockState{Name: name})
	}
	model := view(file).model
	if _, plantQuads := model.parts[0].Range(mesh.Plants); plantQuads != 2 {
		t.Errorf("the poppy has %d quads", plantQuads)
	}
	looks, textures := model.materials.Looks, model.materials.Textures
	if grass := looks[floorMaterial].Layers; grass[draw.Top] == grass[draw.Flank] {
		t.Error("grass has one texture")
	}
	if alpha := textures[looks[glassMaterial].Layers[draw.Top]].NRGBAAt(3, 3).A; alpha == 255 || alpha < 100 {
		t.Errorf("water has an alpha of %d", alpha)
	}
}

func TestColoursShareTexturesOnceThereIsNoRoom(t *testing.T) {
	textures := newTextureSet()
	layerOf := func(red, green int) int {
		material := vox.Matte(color.RGBA{R: uint8(red), G: uint8(green), B: 100, A: 255})
		return textures.layerOf(&material, "")
	}
	for i := range maxTextures {
		layerOf(i%100*2, i/100*4)
	}
	if layer := layerOf(10, 5); layer != 105 || len(textures.images) != maxTextures {
		t.Errorf("one more colour got layer %d of %d", layer, len(textures.images))
	}
}

func TestAMaterialKeepsItsRoughness(t *testing.T) {
	for given, want := range map[float64]float32{0: 0.02, 0.5: 0.5, 1: 1} {
		var look draw.Look
		setLook(&look, &vox.Material{Opacity: 1, Metal: 1, Roughness: given})
		if got := look.RoughnessOrUsual(); got != want {
			t.Errorf("metal with a roughness of %v is drawn with %v", given, got)
		}
	}
}
