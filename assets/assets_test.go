package assets

import (
	"bytes"
	"slices"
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

func TestAFigureIsItsBoxesMeshed(t *testing.T) {
	set, err := parseFigures("color red ff0000\ncolor blue 0000ff\nfigure leg\nred 1 3  0 2  0 2  mirror-x # two\nfigure stool\nwith leg\nblue -3 3  2 3  0 1  z:2:1\nair 2 3  2 3  0 2\n")
	if err != nil {
		t.Fatal(err)
	}
	model := set.Figure("stool").Model(set.Colors(map[string]draw.Color{"blue": draw.White}))
	areas := map[draw.Color]float32{}
	for quad := range slices.Chunk(model.Vertices, 4) {
		areas[quad[0].Color] += quad[1].Position.Sub(quad[0].Position).Cross(quad[2].Position.Sub(quad[0].Position)).Dot(quad[0].Normal)
	}
	if red, white := areas[draw.Hex(0xff0000)], areas[draw.White]; int(red) != 42 || int(white) != 28 {
		t.Errorf("%v", areas)
	}
	for _, bad := range []string{"green 0 1 0 1 0 1", "air 0 1 0 1 1 1", "air 0 1 0 1 0 1 mirror-w", "with nothing", "color red ff00000"} {
		if _, err := parseFigures("figure f\n" + bad); err == nil || !strings.HasPrefix(err.Error(), "2: ") {
			t.Errorf("%s: %v", bad, err)
		}
	}
}
