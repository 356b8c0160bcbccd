package terraintest

import (
	"iter"
	"math"
	"slices"

	"voxelcade/world"
	"voxelcade/world/terrain"
)

// CaseCount returns how many cases to try: the usual number, or ten times as many in a soak.
func CaseCount(usual int) int {
	if IsSoak() {
		return 10 * usual
	}
	return usual
}

// PositionOf returns the lowest corner of the voxel at an index of a chunk.
func PositionOf(k world.Key, index int) world.Pos {
	x := int64(index % world.ChunkSize)
	y := int64(index / (world.ChunkSize * world.ChunkSize))
	z := int64(index / world.ChunkSize % world.ChunkSize)
	return k.Origin().Add(world.Pos{X: x << k.Level, Y: y << k.Level, Z: z << k.Level})
}

// SquareGrid yields the points of a level square, from the origin up to but not including its side.
func SquareGrid(side int64) iter.Seq[world.Pos] {
	return world.Between(world.Pos{}, world.Pos{X: side - 1, Z: side - 1})
}

// Above returns the block on top of another.
func Above(p world.Pos) world.Pos { return p.Add(world.Pos{Y: 1}) }

// Below returns the block under another.
func Below(p world.Pos) world.Pos { return p.Add(world.Pos{Y: -1}) }

// MapDistance leaves heights out.
func MapDistance(a, b world.Pos) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Z-b.Z)) }

// PlacesOfKind returns those within a radius of a point.
func PlacesOfKind(g terrain.Generator, kind terrain.PlaceKind, centre world.Pos, radius int64) []terrain.Place {
	return slices.DeleteFunc(g.Places(centre.X, centre.Z, radius), func(p terrain.Place) bool { return p.Kind != kind })
}
