package paint

import (
	"math"
	"math/bits"

	"voxelcade/world/noise"
)

// random returns a number from 0 to 1 that follows from the tile's seed and the arguments.
// Uses that must not be correlated pass different salts.
func (t *tile) random(x, y, salt int) float64 {
	hash := noise.Hash(t.seed, int64(x), int64(y), int64(salt))
	return float64(hash>>11) / (1 << 53)
}

// signedRandom is like random, but runs from -1 to 1.
func (t *tile) signedRandom(x, y, salt int) float64 { return 2*t.random(x, y, salt) - 1 }

// whiteNoise returns a number from -1 to 1 for each texel.
func (t *tile) whiteNoise(x, y int) float64 { return t.signedRandom(x, y, 0) }

// smoothNoise returns seamless value noise from -1 to 1. The width and height of its features are powers of two.
func (t *tile) smoothNoise(x, y, width, height int) float64 {
	widthShift := bits.TrailingZeros(uint(width))
	heightShift := bits.TrailingZeros(uint(height))
	left := wrap(x) >> widthShift
	right := wrap(x+width) >> widthShift
	top := wrap(y) >> heightShift
	bottom := wrap(y+height) >> heightShift
	salt := width*tileSize + height

	across := easeThroughCell(x, width)
	down := easeThroughCell(y, height)
	upper := t.signedRandom(left, top, salt)*(1-across) + t.signedRandom(right, top, salt)*across
	lower := t.signedRandom(left, bottom, salt)*(1-across) + t.signedRandom(right, bottom, salt)*across
	return upper*(1-down) + lower*down
}

// easeThroughCell returns the smoothstep of how far the middle of a texel lies through its cell.
func easeThroughCell(coordinate, cellSize int) float64 {
	share := (float64(coordinate&(cellSize-1)) + 0.5) / float64(cellSize)
	return share * share * (3 - 2*share)
}

// voronoiCell describes the cell of a Voronoi diagram that a texel lies in.
type voronoiCell struct {
	// variation is the cell's own random number, from -1 to 1.
	variation float64
	// toEdge is about how many texels away the next cell is.
	toEdge float64
	// dx and dy lead from the cell's centre to the texel.
	dx, dy float64
}

// voronoi returns the cell at a texel, in a seamless diagram. The usual width and height of a cell are powers of two.
func (t *tile) voronoi(x, y, width, height int) voronoiCell {
	const saltX, saltY, saltVariation = -1, -2, -3
	squash := float64(width) / float64(height)
	lastColumn := tileSize/width - 1
	lastRow := tileSize/height - 1
	nearest, secondNearest := math.Inf(1), math.Inf(1)
	var cell voronoiCell
	for neighbour := range 9 {
		column := x/width + neighbour%3 - 1
		row := y/height + neighbour/3 - 1
		wrappedColumn, wrappedRow := column&lastColumn, row&lastRow
		centreX := (float64(column) + 0.15 + 0.7*t.random(wrappedColumn, wrappedRow, saltX)) * float64(width)
		centreY := (float64(row) + 0.15 + 0.7*t.random(wrappedColumn, wrappedRow, saltY)) * float64(height)
		dx := float64(x) + 0.5 - centreX
		dy := float64(y) + 0.5 - centreY
		distance := math.Sqrt(dx*dx + dy*dy*squash*squash)
		secondNearest = min(secondNearest, max(distance, nearest))
		if distance < nearest {
			nearest = distance
			cell = voronoiCell{variation: t.signedRandom(wrappedColumn, wrappedRow, saltVariation), dx: dx, dy: dy}
		}
	}
	cell.toEdge = (secondNearest - nearest) / max(squash, 1)
	return cell
}

// spot is a random texel.
type spot struct {
	x, y int
	// variation is the spot's own random number, from -1 to 1.
	variation float64
}

// scatter returns some random texels.
func (t *tile) scatter(count, salt int) []spot {
	spots := make([]spot, count)
	for i := range spots {
		spots[i] = spot{
			x:         int(t.random(i, 0, salt) * tileSize),
			y:         int(t.random(i, 1, salt) * tileSize),
			variation: t.signedRandom(i, 2, salt),
		}
	}
	return spots
}
