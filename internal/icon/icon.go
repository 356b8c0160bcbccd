// Package icon paints Voxelcade's icon: a voxel with grass on top and an arcade's controls on its sides.
package icon

import (
	"image"
	"image/color"
	"math"
)

const texels = 10 // along an edge of the voxel

// face is a side of the voxel, as letters of the palette.
type face struct {
	rows  [texels]string
	light float64 // on whatever does not glow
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

type rgb [3]float64

var (
	matte = [128]rgb{'g': {86, 196, 66}, 'G': {108, 216, 74}, 'H': {146, 234, 92}, '.': {92, 52, 180}, '-': {62, 34, 130}}
	neon  = [128]rgb{'C': {70, 240, 255}, 'M': {255, 72, 190}, 'Y': {255, 220, 70}}
	rim   = rgb{22, 12, 48}
)

// Paint returns the icon, size pixels square.
func Paint(size int) *image.NRGBA {
	const samples = 4 // along each side of a pixel
	picture := image.NewNRGBA(image.Rect(0, 0, size, size))
	for i := range size * size {
		x, y := i%size, i/size
		var sum rgb
		hits := 0.0
		for s := range samples * samples {
			at := func(pixel, sample int) float64 {
				return (float64(pixel)+(float64(sample)+0.5)/samples)*2/float64(size) - 1
			}
			if c, hit := sample(at(x, s%samples), at(y, s/samples)); hit {
				sum = rgb{sum[0] + c[0], sum[1] + c[1], sum[2] + c[2]}
				hits = hits + 1
			}
		}
		if hits > 0 {
			picture.SetNRGBA(x, y, color.NRGBA{uint8(sum[0] / hits), uint8(sum[1] / hits), uint8(sum[2] / hits), uint8(hits * 255 / (samples * samples))})
		}
	}
	return picture
}

// sample returns the colour at a point from -1 to 1, with the voxel's nearest corner at the origin and y down.
func sample(x, y float64) (c rgb, hit bool) {
	const halfWidth, rimWidth = 0.875, 0.045 // the sides fall between pixels at 16, 32 and 48
	across := math.Abs(x) / halfWidth
	f, u, v := &right, across, y+across/2
	switch {
	case v < 0:
		f = &top
		u = -y - x/halfWidth/2
		v = -y + x/halfWidth/2
	case x < 0:
		f = &left
		u = 1 - rimWidth - across
	}
	reach := max(across, math.Abs(y)+across/2)
	if reach >= 1 {
		return rgb{}, false
	}
	if reach >= 1-rimWidth {
		return rim, true
	}
	return f.shade(u/(1-rimWidth), v/(1-rimWidth)), true
}

// shade returns the colour at a point of the face, from 0 to 1.
func (f *face) shade(u, v float64) rgb {
	const spread, strength = 1.1, 0.11 // of the glow round each neon texel
	u, v = u*texels, v*texels
	letter := f.rows[min(int(v), texels-1)][min(int(u), texels-1)]
	if c := neon[letter]; c != (rgb{}) {
		return c
	}
	c := matte[letter]
	for i := range c {
		c[i] *= f.light
	}
	if letter != '.' {
		return c
	}
	for row, letters := range f.rows {
		for column := range texels {
			lamp := neon[letters[column]]
			if lamp == (rgb{}) {
				continue
			}
			du, dv := u-float64(column)-0.5, v-float64(row)-0.5
			share := strength * math.Exp(-(du*du+dv*dv)/(2*spread*spread))
			for i, glow := range lamp {
				c[i] += (255 - c[i]) * share * glow / 255
			}
		}
	}
	return c
}
