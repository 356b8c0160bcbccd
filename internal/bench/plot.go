package bench

import (
	"math"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
)

// pictureWidth is in pixels.
const pictureWidth = 1440

// hexColor is a colour as RRGGBB.
type hexColor string

// These are the colours of the game's menus.
const (
	ink    hexColor = "0e1220"
	night  hexColor = "1a2038"
	slate  hexColor = "323b61"
	muted  hexColor = "a9b1d0"
	paper  hexColor = "faf6ec"
	gold   hexColor = "ffd166"
	mint   hexColor = "8fe3c8"
	coral  hexColor = "ff7a70"
	blue   hexColor = "5b9df0"
	violet hexColor = "b18cf2"
)

// alignment is the share of a text's width that lies to the left of its position.
type alignment float64

const (
	alignLeft   alignment = 0
	alignCentre alignment = 0.5
	alignRight  alignment = 1
)

// plot is a picture that charts are drawn on.
type plot struct {
	context              *gg.Context
	small, strong, large font.Face
}

func newPlot(height int) *plot {
	p := &plot{
		context: gg.NewContext(pictureWidth, height),
		small:   mustLoadFont(goregular.TTF, 15),
		strong:  mustLoadFont(gobold.TTF, 17),
		large:   mustLoadFont(gobold.TTF, 28),
	}
	p.context.SetHexColor(string(ink))
	p.context.Clear()
	return p
}

// mustLoadFont reads a font that is compiled in, so a fault in it panics.
func mustLoadFont(ttf []byte, size float64) font.Face {
	parsed, err := opentype.Parse(ttf)
	if err != nil {
		panic(err)
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		panic(err)
	}
	return face
}

// text draws a line whose middle is at the height y, and returns its width.
func (p *plot) text(face font.Face, color hexColor, x, y float64, align alignment, line string) float64 {
	const middleOfLetters = 0.33
	p.context.SetFontFace(face)
	p.context.SetHexColor(string(color))
	p.context.DrawStringAnchored(line, x, y, float64(align), middleOfLetters)
	width, _ := p.context.MeasureString(line)
	return width
}

func (p *plot) rectangle(color hexColor, x, y, width, height float64) {
	p.context.SetHexColor(string(color))
	p.context.DrawRectangle(x, y, width, height)
	p.context.Fill()
}

// swatch draws the square of a legend, whose middle is at the height y.
func (p *plot) swatch(color hexColor, x, y float64) {
	const side = 12
	p.rectangle(color, x, y-side/2, side, side)
}

// roundStep returns 1, 2 or 5 times a power of ten that cuts a span into at most so many parts.
func roundStep(span, parts float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(span/parts)))
	for _, multiple := range []float64{1, 2, 5} {
		if span/(multiple*power) <= parts {
			return multiple * power
		}
	}
	return 10 * power
}
