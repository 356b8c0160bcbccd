package terrain1

import (
	"iter"

	"voxelcade/world"
)

// These index the three coordinates of a vector or an offset.
const (
	axisX = iota
	axisY
	axisZ
)

// vector is a point or a step, in metres.
type vector [3]float32

func (v vector) add(w vector) vector { return vector{v[0] + w[0], v[1] + w[1], v[2] + w[2]} }

func (v vector) sub(w vector) vector { return vector{v[0] - w[0], v[1] - w[1], v[2] - w[2]} }

func (v vector) scaled(by float32) vector { return vector{mul(v[0], by), mul(v[1], by), mul(v[2], by)} }

func (v vector) dot(w vector) float32 { return mul(v[0], w[0]) + mul(v[1], w[1]) + mul(v[2], w[2]) }

// compass holds the x and z of twelve directions on the ground, turning from +X towards +Z.
var compass = [12][2]float32{
	{1, 0}, {.866, .5}, {.5, .866}, {0, 1}, {-.5, .866}, {-.866, .5},
	{-1, 0}, {-.866, -.5}, {-.5, -.866}, {0, -1}, {.5, -.866}, {.866, -.5},
}

// polar returns the point at a height, and at a distance in a direction of the compass. The direction wraps round.
func polar(direction int, distance, height float32) vector {
	heading := compass[direction%len(compass)]
	return vector{mul(heading[0], distance), height, mul(heading[1], distance)}
}

// towards returns the block that lies at a distance from another, in a direction of the compass.
func towards(from world.Pos, direction int, distance float32) world.Pos {
	step := polar(direction, distance, 0)
	return from.Add(world.Pos{X: int64(step[axisX]), Z: int64(step[axisZ])})
}

// within reports whether two points are no further apart on the map than a distance.
func within(a, b world.Pos, distance int64) bool {
	dx := a.X - b.X
	dz := a.Z - b.Z
	// The first test keeps the squares from overflowing.
	return max(dx, -dx, dz, -dz) <= distance && dx*dx+dz*dz <= distance*distance
}

// area is a rectangle of the map, with its edges included.
type area struct{ west, north, east, south int64 }

// areaAround returns the square that reaches some blocks each way from a point.
func areaAround(centre world.Pos, reach int64) area {
	return areaBetween(centre, centre).grown(reach)
}

func areaBetween(lo, hi world.Pos) area {
	return area{west: lo.X, north: lo.Z, east: hi.X, south: hi.Z}
}

// areaOfColumn returns what a column of chunks covers.
func areaOfColumn(k world.Key) area {
	origin := k.Origin()
	return areaBetween(origin, origin.Add(world.Pos{X: k.Span() - 1, Z: k.Span() - 1}))
}

func (a area) grown(by int64) area {
	return area{west: a.west - by, north: a.north - by, east: a.east + by, south: a.south + by}
}

func (a area) union(b area) area {
	return area{west: min(a.west, b.west), north: min(a.north, b.north), east: max(a.east, b.east), south: max(a.south, b.south)}
}

func (a area) overlaps(b area) bool {
	return a.west <= b.east && a.east >= b.west && a.north <= b.south && a.south >= b.north
}

func (a area) contains(p world.Pos) bool { return a.overlaps(areaBetween(p, p)) }

// gridCell is one square of a grid that divides the map.
type gridCell struct{ x, z int64 }

func (c gridCell) area(cellSize int64) area {
	return area{west: c.x * cellSize, north: c.z * cellSize, east: (c.x+1)*cellSize - 1, south: (c.z+1)*cellSize - 1}
}

// cells yields the squares of a grid that the area touches, row by row.
func (a area) cells(cellSize int64) iter.Seq[gridCell] {
	return func(yield func(gridCell) bool) {
		for z := floorDiv(a.north, cellSize); z <= floorDiv(a.south, cellSize); z++ {
			for x := floorDiv(a.west, cellSize); x <= floorDiv(a.east, cellSize); x++ {
				if !yield(gridCell{x, z}) {
					return
				}
			}
		}
	}
}

// offset is a short step of whole blocks.
type offset [3]int

func (o offset) add(p offset) offset { return offset{o[0] + p[0], o[1] + p[1], o[2] + p[2]} }

func (o offset) pos() world.Pos {
	return world.Pos{X: int64(o[axisX]), Y: int64(o[axisY]), Z: int64(o[axisZ])}
}

// turned returns the offset after some quarter turns from +X towards +Z.
func (o offset) turned(quarterTurns int) offset {
	for range quarterTurns % 4 {
		o = offset{-o[axisZ], o[axisY], o[axisX]}
	}
	return o
}

// box is the blocks from lo to hi, with both included.
type box struct{ lo, hi offset }

func (b box) size(axis int) int { return b.hi[axis] - b.lo[axis] + 1 }

func (b box) volume() int { return b.size(axisX) * b.size(axisY) * b.size(axisZ) }

// turned returns the box after some quarter turns from +X towards +Z.
func (b box) turned(quarterTurns int) box {
	for range quarterTurns % 4 {
		b = box{
			lo: offset{-b.hi[axisZ], b.lo[axisY], b.lo[axisX]},
			hi: offset{-b.lo[axisZ], b.hi[axisY], b.hi[axisX]},
		}
	}
	return b
}

func (b box) union(other box) box {
	for axis := range 3 {
		b.lo[axis] = min(b.lo[axis], other.lo[axis])
		b.hi[axis] = max(b.hi[axis], other.hi[axis])
	}
	return b
}
