//go:build cgo

package bench

import (
	"fmt"
	"math"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
)

// These positions are in pixels. The charts span from chartLeft to chartRight.
const (
	pictureWidth  = 1440
	pictureHeight = 810
	chartLeft     = 84
	chartRight    = 1010
	chartWidth    = chartRight - chartLeft
	// titleRise is how far above a chart its title and its legend stand.
	titleRise = 22
)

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

func newPlot() *plot {
	p := &plot{
		context: gg.NewContext(pictureWidth, pictureHeight),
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

// verticalAxis maps the values from 0 to highest on to the height of a chart.
type verticalAxis struct{ top, bottom, highest float64 }

// y returns the height of a value in the picture. A value that is too high is cut off at the top.
func (a verticalAxis) y(value float64) float64 {
	return a.bottom - (a.bottom-a.top)*min(value/a.highest, 1)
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

// emptyChart draws a chart's title, its background and a grid line at each step.
// It returns the axis, which it has extended to a whole number of steps.
func (p *plot) emptyChart(title string, axis verticalAxis, step float64) verticalAxis {
	steps := math.Ceil(axis.highest / step)
	axis.highest = steps * step
	p.text(p.strong, paper, chartLeft, axis.top-titleRise, alignLeft, title)
	p.rectangle(night, chartLeft, axis.top, chartWidth, axis.bottom-axis.top)
	for line := range int(steps) + 1 {
		value := float64(line) * step
		p.rectangle(slate, chartLeft, math.Round(axis.y(value)), chartWidth, 1)
		p.text(p.small, muted, chartLeft-10, axis.y(value), alignRight, fmt.Sprintf("%.6g", value))
	}
	return axis
}

// bars fills the width of a chart with a bar for each value.
func (p *plot) bars(color hexColor, axis verticalAxis, values []float64) {
	for i, value := range values {
		left := i * chartWidth / len(values)
		right := (i + 1) * chartWidth / len(values)
		p.context.DrawRectangle(float64(chartLeft+left), axis.y(value), float64(right-left), axis.y(0)-axis.y(value))
	}
	p.context.SetHexColor(string(color))
	p.context.Fill()
}
