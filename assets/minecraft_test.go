package assets

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"voxelcade/world"
	"voxelcade/world/vox"
)

// minecraftBlock takes a name, and properties as "key=value".
func minecraftBlock(t *testing.T, name string, properties ...string) vox.Material {
	t.Helper()
	state := vox.BlockState{Name: name, Properties: map[string]string{}}
	for _, property := range properties {
		key, value, _ := strings.Cut(property, "=")
		state.Properties[key] = value
	}
	material, known := MinecraftMaterial(state)
	if !known {
		t.Fatalf("%s is not known", name)
	}
	return material
}

func TestEveryRowOfMinecraftsTableCanBeUsed(t *testing.T) {
	for _, row := range minecraft().Looks {
		for _, look := range []string{row.Look, cmp.Or(row.Top, row.Look)} {
			mustParseRecipe(strings.ReplaceAll(look, "DYE", cmp.Or(row.Base, "#808080")))
		}
		if strings.Contains(row.Look, "DYE") != (row.Dyed != nil) {
			t.Errorf("%v is dyed only in part", row.Names)
		}
	}
	for _, color := range minecraft().Dyes {
		mustParseColor(color)
	}
	for _, form := range minecraft().Forms {
		mustParseRecipe(cmp.Or(form.Pattern, "grain") + " #808080")
		_, knownShape := shapeNames[form.Shape]
		_, knownWall := compassFaces[form.Wall]
		if !knownShape && form.Shape != "cutout" && form.Shape != "upper slab" || !knownWall && form.Wall != "" && form.Wall != "behind" {
			t.Errorf("%v has the shape %q and the wall %q", form.Names, form.Shape, form.Wall)
		}
	}
}

func TestMinecraftsBlocksHaveSensibleColours(t *testing.T) {
	const red, green, blue = 0, 1, 2
	for name, strongest := range map[string]int{
		"grass_block": green, "oak_leaves": green, "biomesoplenty:fir_leaves": green, "lime_wool": green,
		"water": blue, "light_blue_concrete": blue, "blue_ice": blue,
		"bricks": red, "poppy": red, "lava": red, "red_stained_glass_pane": red, "dark_oak_stairs": red,
	} {
		color := minecraftBlock(t, name).Color
		channels := []uint8{color.R, color.G, color.B}
		if channels[strongest] != slices.Max(channels) {
			t.Errorf("%s is %v", name, color)
		}
	}
	for name, want := range map[string]bool{"water": true, "glass": true, "red_stained_glass": true, "ice": true, "stone": false} {
		if material := minecraftBlock(t, name); material.Glass() != want {
			t.Errorf("%s has an opacity of %v", name, material.Opacity)
		}
	}
	if minecraftBlock(t, "bubble_column") != minecraftBlock(t, "water", "level=3") {
		t.Error("water is two materials, so it has faces within it")
	}
	if _, known := MinecraftMaterial(vox.BlockState{Name: "create:shaft"}); known {
		t.Error("a mod's own block is known")
	}
}

func TestMinecraftsBlocksHaveTheirShapes(t *testing.T) {
	for block, want := range map[string]world.Shape{
		"stone":                     world.Cube,
		"jack_o_lantern":            world.Cube,
		"oak_slab type=bottom":      world.Slab,
		"oak_slab type=top":         world.UpperSlab,
		"oak_slab type=double":      world.Cube,
		"oak_slab waterlogged=true": world.Cube,
		"poppy":                     world.Cross,
		"torch":                     world.Post,
		"ladder facing=north":       world.Panel + world.Shape(world.Against(world.PosZ)),
		"wall_torch facing=east":    world.Sconce + world.Shape(world.Against(world.NegX)),
	} {
		words := strings.Fields(block)
		look := minecraftBlock(t, words[0], words[1:]...).Block
		if got := (&world.Block{Shape: look.Shape}).ShapeIn(look.State); got != want {
			t.Errorf("%s has shape %d, want %d", block, got, want)
		}
	}
}
