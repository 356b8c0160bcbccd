package paint

import (
	"bytes"
	"image"
	"image/color"
	"maps"
	"slices"
	"testing"
)

func paintPattern(t *testing.T, pattern string) *image.NRGBA {
	t.Helper()
	var recipe Recipe
	if err := recipe.UnmarshalText([]byte(pattern + " #807050 #40a040")); err != nil {
		t.Fatal(err)
	}
	texture, _ := recipe.Paint()
	return texture
}

func TestEveryPatternIsVariedAndRepeatable(t *testing.T) {
	for _, name := range slices.AppendSeq(slices.Collect(maps.Keys(patterns)), maps.Keys(sprites)) {
		texture := paintPattern(t, name)
		colours := map[color.NRGBA]bool{}
		for x, y := range texels {
			colours[texture.NRGBAAt(x, y)] = true
		}
		if len(colours) < 3 {
			t.Errorf("%s has %d colours", name, len(colours))
		}
		if !bytes.Equal(texture.Pix, paintPattern(t, name).Pix) {
			t.Errorf("%s differs each time", name)
		}
	}
}

func TestGroundDoesNotRepeatEveryBlock(t *testing.T) {
	for _, name := range []string{"turf", "soil", "rock", "ripples", "leaves", "bark"} {
		texture := paintPattern(t, name)
		repeated := 0
		for x, y := range texels {
			if texture.NRGBAAt(x, y) == texture.NRGBAAt(wrap(x+blockSize), y) {
				repeated++
			}
		}
		if repeated > tileSize*tileSize*2/3 {
			t.Errorf("%d texels of %s match the next block's", repeated, name)
		}
	}
}
