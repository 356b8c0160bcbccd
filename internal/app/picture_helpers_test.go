package app

import (
	"image"
	"image/color"
	"iter"
)

// This file has what tests measure pictures with.

// pixelsIn yields the x and y of each pixel in an area, row by row.
func pixelsIn(area image.Rectangle) iter.Seq2[int, int] {
	return func(yield func(x, y int) bool) {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if !yield(x, y) {
					return
				}
			}
		}
	}
}

// around returns the square that reaches some pixels from a place in each direction.
func around(x, y, reach int) image.Rectangle {
	return image.Rect(x-reach, y-reach, x+reach+1, y+reach+1)
}

// distance returns how far apart two colours are, in the channel where that is most.
func distance(a, b color.RGBA) int {
	gap := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	return max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B))
}

// differing returns the share of pixels that are further apart than a tolerance.
func differing(a, b *image.RGBA, tolerance int) float64 {
	count := 0
	for x, y := range pixelsIn(a.Rect) {
		if distance(a.RGBAAt(x, y), b.RGBAAt(x, y)) > tolerance {
			count++
		}
	}
	return float64(count) / float64(a.Rect.Dx()*a.Rect.Dy())
}

// unmatched counts the pixels of a whose colour b has nowhere within one pixel, which allows for rounding at edges.
func unmatched(a, b *image.RGBA) (count int) {
	const tolerance = 4
	for x, y := range pixelsIn(a.Rect) {
		nearest := 255
		for nearX, nearY := range pixelsIn(around(x, y, 1)) {
			nearest = min(nearest, distance(a.RGBAAt(x, y), b.RGBAAt(nearX, nearY)))
		}
		if nearest > tolerance {
			count++
		}
	}
	return count
}

// brightness returns the mean of every pixel's red, green and blue, from 0 to 255.
func brightness(picture *image.RGBA) float64 {
	sum := 0
	for x, y := range pixelsIn(picture.Rect) {
		pixel := picture.RGBAAt(x, y)
		sum += int(pixel.R) + int(pixel.G) + int(pixel.B)
	}
	return float64(sum) / float64(3*picture.Rect.Dx()*picture.Rect.Dy())
}
