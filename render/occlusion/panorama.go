package occlusion

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// The panorama has a column for each bearing, and a row for each slope.
const (
	bearings          = 2048
	bearingsPerRadian = bearings / (2 * math.Pi)
	rowsPerWord       = 64
	rowWords          = 4
	rows              = rowWords * rowsPerWord
	// Half of the rows lie between this slope downwards and upwards, because the skyline is mostly near the level.
	middleSlope = 0.35
	// bearingError is the most by which bearingOf is wrong, in columns.
	bearingError = 0.05
)

// patch is a rectangle of the panorama, which includes its first column and row and not its last.
// Its columns wrap round, so they may be negative or past the end.
type patch struct{ left, right, bottom, top int16 }

// panorama has a bit for each direction from the eye, which is set while something may still be seen that way.
type panorama [rowWords][bearings]uint64

// bearingOf returns the column, with its fraction, of a direction. It goes from 0 along +X to a quarter of the way round along +Z.
func bearingOf(x, z float32) float32 {
	longer, shorter := abs(x), abs(z)
	isNearerZ := shorter > longer
	if isNearerZ {
		longer, shorter = shorter, longer
	}
	// This polynomial is the arctangent to within 0.0001 radians.
	tangent := shorter / longer
	squared := tangent * tangent
	bearing := bearingsPerRadian * tangent * (0.999214 + squared*(-0.321175+squared*(0.146264-squared*0.038986)))
	if isNearerZ {
		bearing = bearings/4 - bearing
	}
	if x < 0 {
		bearing = bearings/2 - bearing
	}
	if z < 0 {
		bearing = bearings - bearing
	}
	return bearing
}

// rowOf returns the row, with its fraction, of a point at some height and at some distance along the level.
func rowOf(height, distance float32) float32 {
	return rows / 2 * (1 + height/(middleSlope*distance+abs(height)))
}

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// floor is for a number that is no further below 0 than a whole turn.
func floor(x float32) int16 { return int16(int32(x+bearings) - bearings) }

// rowsInWord returns the bits of one word that lie in the patch, which must reach into that word.
func (p patch) rowsInWord(word int) uint64 {
	skippedBelow := max(int(p.bottom)-word*rowsPerWord, 0)
	skippedAbove := max((word+1)*rowsPerWord-int(p.top), 0)
	return ^uint64(0) << uint(skippedBelow) & (^uint64(0) >> uint(skippedAbove))
}

func (p patch) words() (first, last int) {
	return int(p.bottom) / rowsPerWord, int(p.top-1) / rowsPerWord
}

func wrapped(column int16) int16 { return column & (bearings - 1) }

// close marks a patch as hidden.
func (v *panorama) close(p patch) {
	first, last := p.words()
	for word := first; word <= last; word++ {
		bits := p.rowsInWord(word)
		columns := &v[word]
		for column := p.left; column < p.right; column++ {
			columns[wrapped(column)] &^= bits
		}
	}
}

// isClosed reports whether all of a patch is hidden. It starts at the top, where it is likeliest to find a gap.
func (v *panorama) isClosed(p patch) bool {
	first, last := p.words()
	for word := last; word >= first; word-- {
		bits := p.rowsInWord(word)
		columns := &v[word]
		for column := p.left; column < p.right; column++ {
			if columns[wrapped(column)]&bits != 0 {
				return false
			}
		}
	}
	return true
}

// directions has the X and Z of the middle of each column.
var directions = func() (all [bearings]mgl32.Vec2) {
	for column := range all {
		z, x := math.Sincos((float64(column) + 0.5) / bearingsPerRadian)
		all[column] = mgl32.Vec2{float32(x), float32(z)}
	}
	return all
}()

// open leaves open just the directions that lie between the sides of a view, given their inward normals of length 1.
func (v *panorama) open(sides *[4]mgl32.Vec3) {
	*v = panorama{}
	for column := range directions {
		lowest, highest := slopesInView(directions[column], sides)
		if lowest > highest {
			continue
		}
		var p patch
		p.bottom, p.top = rowsTouched(rowOf(lowest, 1), rowOf(highest, 1))
		first, last := p.words()
		for word := first; word <= last; word++ {
			v[word][column] = p.rowsInWord(word)
		}
	}
}

// slopesInView returns the range of slopes that are in view anywhere in the column that has some direction.
func slopesInView(direction mgl32.Vec2, sides *[4]mgl32.Vec3) (lowest, highest float32) {
	const steepest, columnRadians = 1e6, 1 / bearingsPerRadian
	lowest, highest = -steepest, steepest
	for i := range sides {
		side := &sides[i]
		inside := side[0]*direction[0] + side[2]*direction[1] + columnRadians
		// The direction is in view where inside + side[1]*slope is not negative.
		if inside+side[1]*lowest >= 0 && inside+side[1]*highest >= 0 {
			continue
		}
		switch {
		case side[1] > 0:
			lowest = -inside / side[1]
		case side[1] < 0:
			highest = -inside / side[1]
		}
		if side[1] == 0 || lowest > highest {
			return 1, -1
		}
	}
	return lowest, highest
}

// rowsTouched returns the whole rows that hold any of a range.
func rowsTouched(low, high float32) (bottom, top int16) {
	const rounding = 0.01
	return min(int16(low-rounding), rows-1), min(int16(high+rounding)+1, rows)
}

// outline returns a patch that holds all of a box. It fails for one that is straight above or below the eye.
func outline(least, most *mgl32.Vec3) (p patch, ok bool) {
	// The corners at the two edges of the box, as the eye sees it, follow from the side of the eye on which it lies.
	leftX, rightX := least[0], most[0]
	leftZ, rightZ := least[2], most[2]
	var gapX, gapZ float32
	switch {
	case least[2] > 0:
		gapZ = least[2]
		leftX, rightX = most[0], least[0]
	case most[2] < 0:
		gapZ = -most[2]
	case least[0] > 0:
		rightX = least[0]
	default:
		leftX = most[0]
	}
	switch {
	case least[0] > 0:
		gapX = least[0]
	case most[0] < 0:
		gapX = -most[0]
		leftZ, rightZ = most[2], least[2]
	case least[2] > 0:
		rightZ = least[2]
	default:
		leftZ = most[2]
	}
	const clearanceMetres = 0.5
	nearest := sqrt(gapX*gapX + gapZ*gapZ)
	if nearest < clearanceMetres {
		return patch{}, false
	}
	p.left = floor(bearingOf(leftX, leftZ) - bearingError)
	p.right = floor(bearingOf(rightX, rightZ)+bearingError) + 1
	if p.right <= p.left {
		p.right += bearings
	}

	farX := abs(least[0]+most[0]) + most[0] - least[0]
	farZ := abs(least[2]+most[2]) + most[2] - least[2]
	furthest := sqrt(farX*farX+farZ*farZ) / 2
	lowAt, highAt := nearest, nearest
	if least[1] > 0 {
		lowAt = furthest
	}
	if most[1] < 0 {
		highAt = furthest
	}
	p.bottom, p.top = rowsTouched(rowOf(least[1], lowAt), rowOf(most[1], highAt))
	return p, true
}
