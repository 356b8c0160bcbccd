package photo

import (
	"image"
	"math"
)

// Size is how large a picture is to be.
type Size struct {
	name string
	// longEdge is in pixels, or 0 for the window's own size.
	longEdge int
}

var sizes = []Size{{name: "window"}, {name: "4k", longEdge: 3840}, {name: "8k", longEdge: 7680}}

// Pixels returns the size in the shape of a window. It keeps to the longest edge that a driver draws, and to the pixels
// that there is memory for.
func (s Size) Pixels(window image.Point, maxEdge int, maxPixels float64) image.Point {
	if s.longEdge == 0 {
		return window
	}
	scale := float64(min(s.longEdge, maxEdge)) / float64(max(window.X, window.Y))
	scale = min(scale, math.Sqrt(maxPixels/float64(window.X*window.Y)))
	scaled := func(pixels int) int { return max(int(math.Round(float64(pixels)*scale)), 1) }
	return image.Pt(scaled(window.X), scaled(window.Y))
}
