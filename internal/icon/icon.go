// Package icon paints Voxelcade's icon: a voxel with grass on top and an arcade's controls on its sides.
package icon

import (
	"image"
	"image/color"
	"math"
)

// texels is how many there are along an edge of the voxel.
const texels = 10

// face is a side of the voxel, as letters of the palette.
type face struct {
	rows [texels]string
	// light scales the colour of whatever does not glow.
	light float64
}

var (
	top = face{light: 1, rows: [texels]string{
		"GGgGGGHGGG",
		"GHGGgGGGHG",
		"gGGHGGgGGG",
		"GGGGGHGGgH",
		"GgHGGGGHGG",
		"HGGGgGHGGG",
		"GGgGGGGGHG",
		"GHGGHGgGGH",
		"GGGgGGGHGG",
		"gGHGGHGGHH",
	}}
	left = face{light: 0.8, rows: [texels]string{
		"gggggggggg",
		"gg-g--g-gg",
		"..........",
		"....CC....",
		"....CC....",
		"..CCCCCC..",
		"..CCCCCC..",
		"....CC....",
		"....CC....",
		"..........",
	}}
	right = face{light: 0.58, rows: [texels]string{
		"gggggggggg",
		"g-gg-g--gg",
		"..........",
		"......YYY.",
		"......YYY.",
		"..MMM.YYY.",
		"..MMM.....",
		"..MMM.....",
		"..........",
		"..........",
	}}
)

// rgb is a colour with channels from 0 to 255.
type rgb [3]float64

// The palettes give a colour for each letter of a face. A letter that is not in one has black there.
var (
	matte = [128]rgb{'g': {86, 196, 66}, 'G': {108, 216, 74}, 'H': {146, 234, 92}, '.': {92, 52, 180}, '-': {62, 34, 130}}
	neon  = [128]rgb{'C': {70, 240, 255}, 'M': {255, 72, 190}, 'Y': {255, 220, 70}}

	rimColor = rgb{22, 12, 48}
)

const (
	// samplesPerSide is how many samples are taken along each side of a pixel.
	samplesPerSide = 4

	// These are shares of half the icon's width. They put the voxel's sides between pixels at 16, 32 and 48.
	halfWidth = 0.875
	rimWidth  = 0.045

	// Each neon texel casts a glow on the casing round it.
	glowSpreadTexels = 1.1
	glowStrength     = 0.11
	casingLetter     = '.'
)

// Paint returns the icon, size pixels square.
func Paint(size int) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, size, size))
	for y := range size {
		for x := range size {
			picture.SetNRGBA(x, y, paintPixel(x, y, size))
		}
	}
	return picture
}

// paintPixel averages the samples that hit the voxel. Their share is the pixel's opacity.
func paintPixel(x, y, size int) color.NRGBA {
	coordinate := func(pixel, sample int) float64 {
		withinPixel := (float64(sample) + 0.5) / samplesPerSide
		return (float64(pixel)+withinPixel)*2/float64(size) - 1
	}
	var sum rgb
	hits := 0.0
	for row := range samplesPerSide {
		for column := range samplesPerSide {
			sampled, hit := colorAt(coordinate(x, column), coordinate(y, row))
			if !hit {
				continue
			}
			hits++
			for channel := range sum {
				sum[channel] += sampled[channel]
			}
		}
	}
	if hits == 0 {
		return color.NRGBA{}
	}
	return color.NRGBA{
		R: uint8(sum[0] / hits),
		G: uint8(sum[1] / hits),
		B: uint8(sum[2] / hits),
		A: uint8(hits * 255 / (samplesPerSide * samplesPerSide)),
	}
}

// colorAt takes a point from -1 to 1, with the voxel's nearest corner at the origin and y down.
func colorAt(x, y float64) (sampled rgb, hit bool) {
	across := math.Abs(x) / halfWidth
	// The outline of the voxel is a hexagon, on which this is 1.
	reach := max(across, math.Abs(y)+across/2)
	if reach >= 1 {
		return rgb{}, false
	}
	if reach >= 1-rimWidth {
		return rimColor, true
	}
	belowTopEdge := y + across/2
	if belowTopEdge < 0 {
		return top.colorAt(-y-x/halfWidth/2, -y+x/halfWidth/2), true
	}
	if x < 0 {
		return left.colorAt(1-rimWidth-across, belowTopEdge), true
	}
	return right.colorAt(across, belowTopEdge), true
}

// colorAt takes a point of the face, from 0 up to where the rim starts.
func (f *face) colorAt(u, v float64) rgb {
	u = u / (1 - rimWidth) * texels
	v = v / (1 - rimWidth) * texels
	letter := f.rows[min(int(v), texels-1)][min(int(u), texels-1)]
	if neon[letter] != (rgb{}) {
		return neon[letter]
	}
	lit := matte[letter]
	for channel := range lit {
		lit[channel] *= f.light
	}
	if letter == casingLetter {
		return f.addGlow(lit, u, v)
	}
	return lit
}

// addGlow lightens the colour at a point, given in texels, by each neon texel of the face.
func (f *face) addGlow(lit rgb, u, v float64) rgb {
	for row, letters := range f.rows {
		for column := range texels {
			lamp := neon[letters[column]]
			if lamp == (rgb{}) {
				continue
			}
			du, dv := u-float64(column)-0.5, v-float64(row)-0.5
			share := glowStrength * math.Exp(-(du*du+dv*dv)/(2*glowSpreadTexels*glowSpreadTexels))
			for channel, glow := range lamp {
				lit[channel] += (255 - lit[channel]) * share * glow / 255
			}
		}
	}
	return lit
}
