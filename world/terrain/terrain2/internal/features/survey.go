package features

import (
	"voxelcade/world"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/terrain2/internal/continent"
	"voxelcade/world/terrain/terrain2/internal/relief"
	"voxelcade/world/terrain/terrain2/internal/sculpt"
)

// vec is short, since the forms are full of points.
type vec = sculpt.Vector

// standingOn returns the first block above the land of a point of the map.
func standingOn(at world.Pos, land *relief.Point) world.Pos {
	at.Y = exact.Round(land.Height)
	return at
}

// stepFrom returns the point of the map that a step leads to.
func stepFrom(at world.Pos, step vec) world.Pos {
	return at.Add(world.Pos{X: int64(exact.Floor(step[sculpt.X])), Z: int64(exact.Floor(step[sculpt.Z]))})
}

// ringAround returns the land at some points that are evenly spaced on a circle, from +X towards +Z.
func (m *Map) ringAround(at world.Pos, radius float32, count int) []relief.Point {
	points := make([]world.Pos, count)
	for i := range points {
		points[i] = stepFrom(at, sculpt.Polar(share(i, count), radius, 0))
	}
	return m.relief.Roughly(points)
}

// isClearOfRivers reports whether a point lies beyond the banks of every river and lake.
func isClearOfRivers(land *relief.Point) bool { return land.FromWater >= continent.BankWidth }

func isDryAndFirm(land *relief.Point) bool {
	return !land.IsWet() && !land.CaveMouth && !land.Lava && land.Overhang < 1
}

// share returns how far through a count an index is, from 0 up to 1.
func share(index, count int) float32 { return float32(float32(index) / float32(count)) }

// spread returns the index's share of a count, moved at random by up to some of the step to the next.
func spread(d *chance.Dice, index, count int, jitter float32) float32 {
	return float32((float32(index) + d.Between(-jitter, jitter)) / float32(count))
}
