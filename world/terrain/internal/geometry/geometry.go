// Package geometry has the points, directions, areas and boxes that terrain is laid out with.
package geometry

import (
	"iter"
	"slices"

	"voxelcade/world"
	"voxelcade/world/terrain/internal/exact"
)

// These index the three coordinates of a vector or an offset.
const (
	AxisX = iota
	AxisY
	AxisZ
)

// Vector is a point or a step, in metres.
type Vector [3]float32

// Add returns the sum of two vectors.
func (v Vector) Add(w Vector) Vector { return Vector{v[0] + w[0], v[1] + w[1], v[2] + w[2]} }

// Sub returns the step from w to v.
func (v Vector) Sub(w Vector) Vector { return Vector{v[0] - w[0], v[1] - w[1], v[2] - w[2]} }

// Scaled returns the vector times a number.
func (v Vector) Scaled(by float32) Vector {
	return Vector{exact.Mul(v[0], by), exact.Mul(v[1], by), exact.Mul(v[2], by)}
}

// Dot returns the dot product.
func (v Vector) Dot(w Vector) float32 {
	return exact.Mul(v[0], w[0]) + exact.Mul(v[1], w[1]) + exact.Mul(v[2], w[2])
}

// Compass holds the x and z of twelve directions on the ground, turning from +X towards +Z.
var Compass = [12][2]float32{
	{1, 0}, {.866, .5}, {.5, .866}, {0, 1}, {-.5, .866}, {-.866, .5},
	{-1, 0}, {-.866, -.5}, {-.5, -.866}, {0, -1}, {.5, -.866}, {.866, -.5},
}

// These are turns of the compass.
const (
	SixthTurn   = 2
	QuarterTurn = 3
	ThirdTurn   = 4
	HalfTurn    = 6
)

// Polar returns the point at a height, and at a distance in a direction of the compass. The direction wraps round.
func Polar(direction int, distance, height float32) Vector {
	heading := Compass[direction%len(Compass)]
	return Vector{exact.Mul(heading[0], distance), height, exact.Mul(heading[1], distance)}
}

// Towards returns the block that lies at a distance from another, in a direction of the compass.
func Towards(from world.Pos, direction int, distance float32) world.Pos {
	step := Polar(direction, distance, 0)
	return from.Add(world.Pos{X: int64(step[AxisX]), Z: int64(step[AxisZ])})
}

// Within reports whether two points are no further apart on the map than a distance.
func Within(a, b world.Pos, distance int64) bool {
	dx := a.X - b.X
	dz := a.Z - b.Z
	// The first test keeps the squares from overflowing.
	return max(dx, -dx, dz, -dz) <= distance && dx*dx+dz*dz <= distance*distance
}

// Area is a rectangle of the map, with its edges included.
type Area struct{ West, North, East, South int64 }

// AreaAround returns the square that reaches some blocks each way from a point.
func AreaAround(centre world.Pos, reach int64) Area {
	return AreaBetween(centre, centre).Grown(reach)
}

// AreaBetween returns the area that has two blocks as its corners.
func AreaBetween(lo, hi world.Pos) Area {
	return Area{West: lo.X, North: lo.Z, East: hi.X, South: hi.Z}
}

// AreaOfColumn returns what a column of chunks covers.
func AreaOfColumn(k world.Key) Area {
	origin := k.Origin()
	return AreaBetween(origin, origin.Add(world.Pos{X: k.Span() - 1, Z: k.Span() - 1}))
}

// Grown returns the area with each edge moved outwards.
func (a Area) Grown(by int64) Area {
	return Area{West: a.West - by, North: a.North - by, East: a.East + by, South: a.South + by}
}

// Union returns the least area that holds both.
func (a Area) Union(b Area) Area {
	return Area{West: min(a.West, b.West), North: min(a.North, b.North), East: max(a.East, b.East), South: max(a.South, b.South)}
}

// Overlaps reports whether two areas share a block.
func (a Area) Overlaps(b Area) bool {
	return a.West <= b.East && a.East >= b.West && a.North <= b.South && a.South >= b.North
}

// Contains reports whether a block is in the area, at any height.
func (a Area) Contains(p world.Pos) bool { return a.Overlaps(AreaBetween(p, p)) }

// Cell is one square of a grid that divides the map.
type Cell struct{ X, Z int64 }

// Area returns what the cell covers in a grid of some size.
func (c Cell) Area(cellSize int64) Area {
	return Area{West: c.X * cellSize, North: c.Z * cellSize, East: (c.X+1)*cellSize - 1, South: (c.Z+1)*cellSize - 1}
}

// Cells yields the squares of a grid that the area touches, row by row.
func (a Area) Cells(cellSize int64) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for z := exact.FloorDiv(a.North, cellSize); z <= exact.FloorDiv(a.South, cellSize); z++ {
			for x := exact.FloorDiv(a.West, cellSize); x <= exact.FloorDiv(a.East, cellSize); x++ {
				if !yield(Cell{x, z}) {
					return
				}
			}
		}
	}
}

// Offset is a short step of whole blocks.
type Offset [3]int

// Add returns one step after the other.
func (o Offset) Add(p Offset) Offset { return Offset{o[0] + p[0], o[1] + p[1], o[2] + p[2]} }

// Pos returns the block that the step leads to from the origin.
func (o Offset) Pos() world.Pos {
	return world.Pos{X: int64(o[AxisX]), Y: int64(o[AxisY]), Z: int64(o[AxisZ])}
}

// Turned returns the offset after some quarter turns from +X towards +Z.
func (o Offset) Turned(quarterTurns int) Offset {
	for range quarterTurns % 4 {
		o = Offset{-o[AxisZ], o[AxisY], o[AxisX]}
	}
	return o
}

// Box is the blocks from lo to hi, with both included.
type Box struct{ Lo, Hi Offset }

// Size returns how many blocks the box spans along an axis.
func (b Box) Size(axis int) int { return b.Hi[axis] - b.Lo[axis] + 1 }

// Volume returns how many blocks it holds.
func (b Box) Volume() int { return b.Size(AxisX) * b.Size(AxisY) * b.Size(AxisZ) }

// Turned returns the box after some quarter turns from +X towards +Z.
func (b Box) Turned(quarterTurns int) Box {
	for range quarterTurns % 4 {
		b = Box{
			Lo: Offset{-b.Hi[AxisZ], b.Lo[AxisY], b.Lo[AxisX]},
			Hi: Offset{-b.Lo[AxisZ], b.Hi[AxisY], b.Hi[AxisX]},
		}
	}
	return b
}

// Union returns the least box that holds both.
func (b Box) Union(other Box) Box {
	for axis := range 3 {
		b.Lo[axis] = min(b.Lo[axis], other.Lo[axis])
		b.Hi[axis] = max(b.Hi[axis], other.Hi[axis])
	}
	return b
}

// SquareRing returns the cells on the edge of a square around the origin, clockwise from its north-west corner.
func SquareRing(radius int64) []Cell {
	if radius == 0 {
		return []Cell{{}}
	}
	var north, east, south, west []Cell
	for along := -radius; along < radius; along++ {
		north = append(north, Cell{X: along, Z: -radius})
		east = append(east, Cell{X: radius, Z: along})
		south = append(south, Cell{X: -along, Z: radius})
		west = append(west, Cell{X: -radius, Z: -along})
	}
	return slices.Concat(north, east, south, west)
}
