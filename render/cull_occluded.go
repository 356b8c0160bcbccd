package render

import (
	"image"
	"math"
	"slices"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render/draw"
)

// occluderMetres is how far away a chunk can be and still hide others.
const occluderMetres = 18

// The occlusion buffer has one distance for each square tile of the picture.
const (
	tileShift  = 3
	tilePixels = 1 << tileShift
)

// occlusionBuffer is a coarse copy of the depth of the nearest chunks, for occlusion culling.
//
// A software driver's depth buffer is in main memory, so it is cheap to read. The quick pipeline
// draws the chunks within occluderMetres, reads it, and leaves out every further quad that they hide.
type occlusionBuffer struct {
	// isEnabled says that this frame may use the buffer, and isFilled that it has come as far as that.
	isEnabled, isFilled bool
	// isFrozen says that culling is frozen, so the buffer keeps what it held.
	isFrozen bool
	// camera is that of this frame, and readWith is the one whose depth the buffer holds.
	camera, readWith draw.Camera

	pixels, tiles image.Point
	depths        []uint32
	// furthestMetres has for each tile the distance along the view of its furthest pixel.
	furthestMetres []float32
}

// reset starts a frame.
func (o *occlusionBuffer) reset(enabled bool, camera *fittedCamera) {
	if camera.pixels != o.pixels {
		o.readWith = draw.Camera{}
	}
	o.camera = *camera.Camera
	o.isFrozen = camera.cullFrom != nil
	o.isEnabled = enabled && (!o.isFrozen || *camera.cullFrom == o.readWith)
	o.isFilled = false
	o.pixels = camera.pixels
	o.tiles = image.Pt((o.pixels.X-1)>>tileShift+1, (o.pixels.Y-1)>>tileShift+1)
}

// isDueBefore reports whether the buffer should be filled now, given the next chunk. Chunks come nearest first.
func (o *occlusionBuffer) isDueBefore(chunk *placedChunk, v *volumeView) bool {
	if !o.isEnabled || o.isFilled || !v.cullsQuads || v.isMoved {
		return false
	}
	return chunk.distance > occluderMetres && v.view.nearMetres < occluderMetres
}

// fill takes the depths that have been drawn so far.
func (o *occlusionBuffer) fill(view *viewpoint) {
	o.isFilled = true
	if o.isFrozen {
		return
	}
	o.readWith = o.camera
	count := o.pixels.X * o.pixels.Y
	o.depths = slices.Grow(o.depths[:0], count)[:count]
	gl.ReadPixels(0, 0, int32(o.pixels.X), int32(o.pixels.Y), gl.DEPTH_COMPONENT, gl.UNSIGNED_INT, unsafe.Pointer(&o.depths[0]))

	o.furthestMetres = slices.Grow(o.furthestMetres[:0], o.tiles.X*o.tiles.Y)
	for y := 0; y < o.pixels.Y; y += tilePixels {
		for x := 0; x < o.pixels.X; x += tilePixels {
			depth := float64(o.deepestInTile(x, y)) / math.MaxUint32
			o.furthestMetres = append(o.furthestMetres, view.metresAt(depth))
		}
	}
}

// deepestInTile starts at the top, where it is likeliest to meet the sky and be done.
func (o *occlusionBuffer) deepestInTile(left, bottom int) (deepest uint32) {
	right := min(left+tilePixels, o.pixels.X)
	top := min(bottom+tilePixels, o.pixels.Y)
	for y := top - 1; y >= bottom && deepest != math.MaxUint32; y-- {
		row := o.depths[y*o.pixels.X:][left:right]
		if len(row) < tilePixels {
			deepest = max(deepest, slices.Max(row))
			continue
		}
		// Taken in pairs, the comparisons do not wait for one another.
		leftHalf := max(max(row[0], row[1]), max(row[2], row[3]))
		rightHalf := max(max(row[4], row[5]), max(row[6], row[7]))
		deepest = max(deepest, max(leftHalf, rightHalf))
	}
	return deepest
}

// heightWithoutSky returns the share of the picture's height, from the bottom, in which no sky shows.
func (o *occlusionBuffer) heightWithoutSky() float32 {
	if !o.isFilled || o.isFrozen {
		return 0
	}
	rows := o.tiles.Y
	if firstOpen := slices.Index(o.furthestMetres, math.MaxFloat32); firstOpen >= 0 {
		rows = firstOpen / o.tiles.X
	}
	return min(float32(rows*tilePixels)/float32(o.pixels.Y), 1)
}

// interval is the least and the most that something can be.
type interval struct{ low, high float32 }

// hides reports whether something is behind the nearest chunks or slips between the
// centres of pixels, given the intervals of its x, y and w in clip space.
func (o *occlusionBuffer) hides(x, y, w interval) bool {
	// Something this close to the plane of the eye cannot be projected safely.
	if w.low <= 1 {
		return false
	}
	perspective := interval{low: 1 / w.high, high: 1 / w.low}
	left, right := coveredPixels(x, perspective, o.pixels.X)
	bottom, top := coveredPixels(y, perspective, o.pixels.Y)
	if left > right || bottom > top {
		return true
	}
	for row := top >> tileShift; row >= bottom>>tileShift; row-- {
		for _, furthest := range o.furthestMetres[row*o.tiles.X:][left>>tileShift : right>>tileShift+1] {
			if furthest >= w.low {
				return false
			}
		}
	}
	return true
}

// coveredPixels returns the first and last pixel of a row or column whose centre may be in an interval of clip space.
// Perspective is the interval of 1/w.
func coveredPixels(clip, perspective interval, count int) (first, last int) {
	// This is the most that shaders/voxel.vert and rounding add to a quad.
	const growthPixels = 0.09
	low := clip.low * perspective.high
	high := clip.high * perspective.high
	if clip.low > 0 {
		low = clip.low * perspective.low
	} else if clip.high < 0 {
		high = clip.high * perspective.low
	}
	half := float32(count) / 2
	first = max(int(low*half+half+0.5-growthPixels), 0)
	last = min(int(high*half+half+0.5+growthPixels)-1, count-1)
	return first, last
}
