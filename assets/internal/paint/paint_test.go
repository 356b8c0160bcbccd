package paint

import (
	"bytes"
	"image"
	"testing"
)

func painted(t *testing.T, pattern string) *image.NRGBA {
	t.Helper()
	var r Recipe
	if err := r.UnmarshalText([]byte(pattern + " #807050 #40a040")); err != nil {
		t.Fatal(err)
	}
	return r.Paint()
}

func TestEveryPatternIsVariedAndRepeatable(t *testing.T) {
	for name := range patterns {
		texture, colors := painted(t, name), map[[4]byte]bool{}
		for p := texture.Pix; len(p) > 0; p = p[4:] {
			colors[[4]byte(p)] = true
		}
		if len(colors) < 3 || !bytes.Equal(texture.Pix, painted(t, name).Pix) {
			t.Errorf("%s has %d colours, or differs each time", name, len(colors))
		}
	}
}

func TestGroundDoesNotRepeatEveryBlock(t *testing.T) {
	for _, name := range []string{"turf", "soil", "rock", "ripples", "leaves", "bark"} {
		texture, same := painted(t, name), 0
		for i := range size * size {
			if texture.NRGBAAt(i%size, i/size) == texture.NRGBAAt((i+block)%size, i/size) {
				same++
			}
		}
		if same > size*size*2/3 {
			t.Errorf("%d texels of %s match the next block's", same, name)
		}
	}
}
