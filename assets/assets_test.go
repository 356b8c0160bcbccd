package assets

import (
	"bytes"
	"fmt"
	"image"
	"strings"
	"testing"
	"testing/fstest"

	"voxelcade/render/draw"
	"voxelcade/world"
)

func TestTexturesSuitTheirBlocks(t *testing.T) {
	blocks := BaseBlocks()
	materials := blocks.Materials()
	for _, m := range blocks.Placeable {
		block := blocks.Table.Block(m)
		look := materials.Look(m)
		holes := clearTexels(materials.Textures[look.Layers[draw.Flank]])
		needsHoles := block.Class == world.Cutout || block.Shape == world.Cross
		if needsHoles && holes == 0 || block.Class == world.Opaque && holes > 0 {
			t.Errorf("%s has %d clear texels", block.Name, holes)
		}
		if look.Colors[draw.Top].RGB().Len() < 0.02 {
			t.Errorf("%s is black from afar", block.Name)
		}
	}
}

func clearTexels(texture *image.NRGBA) (count int) {
	for alpha := 3; alpha < len(texture.Pix); alpha += 4 {
		if texture.Pix[alpha] < 128 {
			count++
		}
	}
	return count
}

func TestAMistakeInTheBlocksIsNamedWithItsLine(t *testing.T) {
	base, err := Base.ReadFile(blocksPath)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ old, new, want string }{
		{`variety = 0.05`, `motley = 0.05`, "motley"},
		{`"planks #b98a52"`, `"plonks #b98a52"`, "plonks"},
		{`class = "cutout"`, `class = "lacy"`, `no class is named "lacy"`},
		{`name = "bricks"`, `name = "planks"`, "has a row for it already"},
		{`name = "bricks"`, `name = "air"`, "air is built in"},
		{`name = "bricks"`, `light = [0, 16, 0], name = "bricks"`, "its light goes up to 15"},
	} {
		before, _, _ := bytes.Cut(base, []byte(c.old))
		place := fmt.Sprintf("%s:%d: ", blocksPath, 1+bytes.Count(before, []byte("\n")))
		_, err := LoadBlocks(fstest.MapFS{blocksPath: {Data: bytes.Replace(base, []byte(c.old), []byte(c.new), 1)}})
		if err == nil || !strings.HasPrefix(err.Error(), place) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gave %v, want %s%s", c.new, err, place, c.want)
		}
	}

	_, err = LoadBlocks(fstest.MapFS{blocksPath: {Data: bytes.Replace(base, []byte(`name = "heath"`), []byte(`name = "heth"`), 1)}})
	if err == nil || !strings.Contains(err.Error(), `terrain 1 needs a block named "heath"`) {
		t.Errorf("a missing block of the terrain gave %v", err)
	}
}
