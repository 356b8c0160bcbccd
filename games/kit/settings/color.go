package settings

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/lucasb-eyer/go-colorful"

	"voxelcade/render/draw"
)

// Color is 0xRRGGBB in sRGB.
type Color uint32

func (c Color) String() string { return fmt.Sprintf("#%06x", uint32(c)) }

// ParseColor reads three or six hexadecimal digits, with or without a # or 0x.
func ParseColor(text string) (Color, bool) {
	digits := strings.TrimPrefix(strings.TrimSpace(text), "#")
	digits = strings.TrimPrefix(digits, "0x")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := strconv.ParseUint(digits, 16, 24)
	return Color(rgb), err == nil && len(digits) == 6
}

// Linear returns the colour as the renderer takes it.
func (c Color) Linear() draw.Color { return draw.Hex(uint32(c)) }

func (c Color) toColorful() colorful.Color {
	return colorful.Color{R: float64(c>>16) / 255, G: float64(c>>8&0xff) / 255, B: float64(c&0xff) / 255}
}

func fromColorful(c colorful.Color) Color {
	red, green, blue := c.Clamped().RGB255()
	return Color(red)<<16 | Color(green)<<8 | Color(blue)
}

// Distance returns how unlike two colours look, by CIEDE2000, with black 1 from white.
func (c Color) Distance(other Color) float64 {
	return c.toColorful().DistanceCIEDE2000(other.toColorful())
}

// Contrast returns the ratio of two colours' luminance as WCAG defines it, from 1 to 21.
func (c Color) Contrast(other Color) float64 {
	const flare = 0.05
	lighter := max(c.luminance(), other.luminance())
	darker := min(c.luminance(), other.luminance())
	return (lighter + flare) / (darker + flare)
}

func (c Color) luminance() float64 {
	_, y, _ := c.toColorful().Xyz()
	return y
}

// RotateHue returns the colour with its hue moved by some degrees, and as light as it was.
func (c Color) RotateHue(degrees float64) Color {
	hue, chroma, lightness := c.toColorful().Hcl()
	return fromColorful(colorful.Hcl(hue+degrees, chroma, lightness))
}

// Nudge returns the colour itself if it passes a test, and otherwise the nearest one of its
// hue that does. Only when none does is the hue turned too.
func (c Color) Nudge(passes func(Color) bool) Color {
	const (
		hueTries, hueStepDegrees      = 13, 30
		lightnessTries, lightnessStep = 100, 0.02
		// A grey needs some chroma before its hue makes a difference.
		chromaPerHueTry = 0.05
	)
	if passes(c) {
		return c
	}
	ownHue, ownChroma, ownLightness := c.toColorful().Hcl()
	for hueTry := range hueTries {
		hue := ownHue + hueStepDegrees*outwards(hueTry)
		chroma := max(ownChroma, chromaPerHueTry*float64(hueTry))
		for lightnessTry := range lightnessTries {
			lightness := ownLightness + lightnessStep*outwards(lightnessTry)
			if lightness < 0 || lightness > 1 {
				continue
			}
			if candidate := fromColorful(colorful.Hcl(hue, chroma, lightness)); passes(candidate) {
				return candidate
			}
		}
	}
	return c
}

// outwards returns the nth of 0, 1, -1, 2, -2 and so on.
func outwards(n int) float64 {
	distance := (n + 1) / 2
	if n%2 == 0 {
		return float64(-distance)
	}
	return float64(distance)
}
