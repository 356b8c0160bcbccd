package doctor

import (
	"image"
	"image/color"
	"math/rand/v2"
	"testing"
)

// landscape is a sky that pales towards a chequered ground.
func landscape(x, y int) color.RGBA {
	if y < 90+x/16 {
		return color.RGBA{uint8(60 + y), uint8(120 + y), 230, 255}
	}
	if (x/3+y/3)%2 == 0 {
		return color.RGBA{70, 130, 50, 255}
	}
	return color.RGBA{110, 160, 70, 255}
}

func paint(colourAt func(x, y int) color.RGBA) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, quickScale.size.W, quickScale.size.H))
	eachPixel(picture.Rect, func(x, y int) { picture.SetRGBA(x, y, colourAt(x, y)) })
	return picture
}

// except returns the landscape with one colour in some places.
func except(c color.RGBA, where func(x, y int) bool) func(x, y int) color.RGBA {
	return func(x, y int) color.RGBA {
		if where(x, y) {
			return c
		}
		return landscape(x, y)
	}
}

func TestASignatureAllowsAnotherDriverButNotAFault(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	greener := func(by func() int) func(x, y int) color.RGBA {
		return func(x, y int) color.RGBA {
			c := landscape(x, y)
			c.G = uint8(int(c.G) + by())
			return c
		}
	}
	sparse := func(x, y int) bool { return x%40 == 0 && y%40 == 0 }
	expected := signatureOf(paint(landscape))
	for name, c := range map[string]struct {
		colourAt func(x, y int) color.RGBA
		right    bool
	}{
		"noise":               {greener(func() int { return random.IntN(31) - 15 }), true},
		"rounding":            {greener(func() int { return 4 }), true},
		"a shift of a pixel":  {func(x, y int) color.RGBA { return landscape(x+1, y+1) }, true},
		"a blurred texture":   {except(color.RGBA{90, 145, 60, 255}, func(_, y int) bool { return y > 120 }), true},
		"a tint":              {greener(func() int { return 10 }), false},
		"a hole of 5 percent": {except(landscape(0, 80), func(x, y int) bool { return x < 60 && y >= 130 }), false},
		"black specks":        {except(color.RGBA{A: 255}, sparse), false},
		"white specks":        {except(color.RGBA{255, 255, 255, 255}, sparse), false},
	} {
		result := expected.compare(paint(c.colourAt))
		if faults := result.faults(); (len(faults) == 0) != c.right {
			t.Errorf("%s has the faults %q", name, faults)
		}
	}
}
