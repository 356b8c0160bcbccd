package assets

import (
	"bytes"
	"strings"
	"testing"

	"voxelcade/render/draw"
	"voxelcade/world"
)

func TestTexturesSuitTheirBlocks(t *testing.T) {
	w := Endless()
	for _, m := range w.Placeable {
		b, look := w.Palette.Block(m), w.Materials().Looks[m]
		texture := w.Materials().Textures[look.Layers[draw.Flank]]
		clear := 0
		for i := 3; i < len(texture.Pix); i += 4 {
			if texture.Pix[i] < 128 {
				clear++
			}
		}
		if lacy := b.Class == world.Cutout || b.Shape == world.Cross; lacy && clear == 0 || b.Class == world.Opaque && clear > 0 {
			t.Errorf("%s has %d clear texels", b.Name, clear)
		}
		if look.Colors[draw.Top].RGB().Len() < 0.02 {
			t.Errorf("%s is black from afar", b.Name)
		}
	}
}

func TestAMistakeInATableIsNamed(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{`variety = 0.05`, `motley = 0.05`, "motley"},
		{`"planks #b98a52"`, `"plonks #b98a52"`, "plonks"},
		{`class = "cutout"`, `class = "lacy"`, "oak leaves"},
		{`name = "bricks"`, `name = "planks"`, "two blocks"},
		{`name = "heath"`, `name = "heth"`, `terrain 1 needs a block named "heath"`},
	} {
		spoil := func(file []byte) []byte { return bytes.Replace(file, []byte(c.old), []byte(c.new), 1) }
		if _, err := parseWorld(spoil(blocksFile)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: %v", c.new, err)
		}
	}
}
