package settings

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/lucasb-eyer/go-colorful"

	"voxelcade/render/draw"
)

// Color is 0xRRGGBB in sRGB.
type Color uint32

func (c Color) String() string { return fmt.Sprintf("#%06x", uint32(c)) }

// ParseColor reads three or six hexadecimal digits, with or without a #.
func ParseColor(text string) (Color, bool) {
	d := strings.TrimPrefix(strings.TrimPrefix(strings.TrimSpace(text), "#"), "0x")
	if len(d) == 3 {
		d = string([]byte{d[0], d[0], d[1], d[1], d[2], d[2]})
	}
	rgb, err := strconv.ParseUint(d, 16, 24)
	return Color(rgb), err == nil && len(d) == 6
}

// Light returns the colour as the renderer takes it.
func (c Color) Light() draw.Color { return draw.Hex(uint32(c)) }

func (c Color) colorful() colorful.Color {
	return colorful.Color{R: float64(c>>16) / 255, G: float64(c>>8&255) / 255, B: float64(c&255) / 255}
}

// Distance returns how unlike two colours look, by CIEDE2000, with black 1 from white.
func (c Color) Distance(d Color) float64 { return c.colorful().DistanceCIEDE2000(d.colorful()) }

// Contrast returns the ratio of two colours' luminance as WCAG defines it, from 1 to 21.
func (c Color) Contrast(d Color) float64 {
	_, a, _ := c.colorful().Xyz()
	_, b, _ := d.colorful().Xyz()
	return (max(a, b) + 0.05) / (min(a, b) + 0.05)
}

// Turned returns the colour with its hue moved by some degrees, and as light as it was.
func (c Color) Turned(degrees float64) Color {
	hue, chroma, light := c.colorful().Hcl()
	return colorOf(colorful.Hcl(hue+degrees, chroma, light))
}

func colorOf(c colorful.Color) Color {
	r, g, b := c.Clamped().RGB255()
	return Color(r)<<16 | Color(g)<<8 | Color(b)
}

// Nudge returns the colour itself if it passes a test, and otherwise the nearest one of its
// hue that does. Only when none does is the hue turned too.
func (c Color) Nudge(passes func(Color) bool) Color {
	if passes(c) {
		return c
	}
	hue, chroma, light := c.colorful().Hcl()
	for turn := range 13 {
		for step := range 100 { // a little lighter, a little darker, and so on outwards
			outwards := func(n int) float64 { return math.Ceil(float64(n)/2) * float64(n%2*2-1) }
			l := light + 0.02*outwards(step)
			if tried := colorOf(colorful.Hcl(hue+30*outwards(turn), max(chroma, 0.05*float64(turn)), l)); l >= 0 && l <= 1 && passes(tried) {
				return tried
			}
		}
	}
	return c
}
