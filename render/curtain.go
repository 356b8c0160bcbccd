package render

import (
	"image"
	"math"
	"slices"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render/draw"
)

// A software driver's depth buffer is in main memory, so it is cheap to read.
// The quick pipeline draws the parts within curtainDistance metres, reads it,
// and leaves out every further quad that they hide.
const curtainDistance = 18

const tileShift = 3 // tiles are 8 pixels a side

// curtain is what the nearest voxels hide.
type curtain struct {
	allowed, drawn bool        // in this frame
	held           bool        // culling is frozen, so it stays as it was
	camera, seenBy draw.Camera // of this frame, and of the one that it was read from
	size, tiles    image.Point
	depths         []uint32
	furthest       []float32 // for each tile, in metres along the view
}

// reset starts a frame, which is culled for the camera of a lens.
func (c *curtain) reset(allowed bool, size image.Point, l *lens) {
	if size != c.size {
		c.seenBy = draw.Camera{}
	}
	c.held, c.camera = l.frozen != nil, *l.Camera
	c.allowed = allowed && (!c.held || *l.frozen == c.seenBy)
	c.drawn = false
	c.size = size
	c.tiles = image.Pt((size.X-1)>>tileShift+1, (size.Y-1)>>tileShift+1)
}

// read takes the depths that a pass has drawn so far.
func (c *curtain) read(p *pass) {
	c.drawn = true
	if c.held {
		return
	}
	c.seenBy = c.camera
	c.depths = slices.Grow(c.depths[:0], c.size.X*c.size.Y)[:c.size.X*c.size.Y]
	c.furthest = slices.Grow(c.furthest[:0], c.tiles.X*c.tiles.Y)
	gl.ReadPixels(0, 0, int32(c.size.X), int32(c.size.Y), gl.DEPTH_COMPONENT, gl.UNSIGNED_INT, unsafe.Pointer(&c.depths[0]))
	const side = 1 << tileShift
	for y := 0; y < c.size.Y; y += side {
		for x := 0; x < c.size.X; x += side {
			c.furthest = append(c.furthest, p.distanceAt(float64(c.deepest(x, y, min(x+side, c.size.X), min(y+side, c.size.Y)))/math.MaxUint32))
		}
	}
}

func (c *curtain) deepest(left, bottom, right, top int) (deepest uint32) {
	for y := top - 1; y >= bottom && deepest != math.MaxUint32; y-- {
		for _, d := range c.depths[y*c.size.X:][left:right] {
			deepest = max(deepest, d)
		}
	}
	return deepest
}

// covered returns the share of the picture's height, from the bottom, in which no sky shows.
func (c *curtain) covered() float32 {
	if !c.drawn || c.held {
		return 0
	}
	rows := c.tiles.Y
	if open := slices.Index(c.furthest, math.MaxFloat32); open >= 0 {
		rows = open / c.tiles.X
	}
	return min(float32(rows<<tileShift)/float32(c.size.Y), 1)
}

// span is the least and the most that something can be.
type span struct{ lo, hi float32 }

// hides reports whether something is behind the curtain or slips between the
// centres of pixels, given the spans of its x, y and w in clip space.
func (c *curtain) hides(x, y, w span) bool {
	if w.lo <= 1 {
		return false
	}
	near, far := 1/w.lo, 1/w.hi
	// pixels returns the first and last pixel whose centre may be in a span.
	pixels := func(s span, count int) (first, last int) {
		lo, hi := s.lo*near, s.hi*near
		if s.lo > 0 {
			lo = s.lo * far
		} else if s.hi < 0 {
			hi = s.hi * far
		}
		const growth = 0.09 // pixels: the most that shaders/voxel.vert and rounding add
		half := float32(count) / 2
		return max(int(lo*half+half+0.5-growth), 0), min(int(hi*half+half+0.5+growth)-1, count-1)
	}
	left, right := pixels(x, c.size.X)
	bottom, top := pixels(y, c.size.Y)
	if left > right || bottom > top {
		return true
	}
	for row := top >> tileShift; row >= bottom>>tileShift; row-- {
		for _, distance := range c.furthest[row*c.tiles.X:][left>>tileShift : right>>tileShift+1] {
			if distance >= w.lo {
				return false
			}
		}
	}
	return true
}
