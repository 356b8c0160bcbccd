package terrain1

import (
	"voxelcade/world"
	"voxelcade/world/noise"
)

// salt tells the uses of chance apart, so that no two are correlated. The numbers are part of the terrain.
type salt uint64

const (
	saltTree salt = iota + 1
	saltGiantTree
	saltIsland
	saltPlant
	saltDrift
	saltLeaf
	saltOre
	saltSpire
	saltCliffBand
	saltCoalSeam
	saltCoalOutcrop
	saltRuin
	saltShrine
	saltLair
	saltVault
	saltMason
	saltBlotch
	saltWear
)

// worldSeed is the number that a whole world follows from.
type worldSeed uint64

// hash returns 64 random bits for one use of chance at one point.
func (s worldSeed) hash(use salt, x, y, z int64) uint64 {
	rotated := uint64(s<<8 | s>>56)
	return noise.Hash(rotated^uint64(use), x, y, z)
}

// dice returns the dice for one use of chance at one point.
func (s worldSeed) dice(use salt, x, y, z int64) dice { return dice(s.hash(use, x, y, z)) }

// cellDice returns the dice for one use of chance in one cell of a grid.
func (s worldSeed) cellDice(use salt, cell gridCell) dice { return s.dice(use, cell.x, 0, cell.z) }

// dice is a short sequence of random numbers. The order in which they are rolled is part of the terrain.
// A copy of the dice goes on with the same numbers as the original.
type dice uint64

// roll returns a number from 0 up to 1.
func (d *dice) roll() float32 {
	*d = *d*6364136223846793005 + 1442695040888963407
	top24Bits := int32(*d >> 40)
	return mul(float32(top24Bits), 1.0/(1<<24))
}

// between returns a number from low up to high.
func (d *dice) between(low, high float32) float32 { return lerp(low, high, d.roll()) }

// below returns a whole number from 0 up to n.
func (d *dice) below(n int) int { return int(d.roll() * float32(n)) }

// quarterTurns returns a number of them, from 0 to 3.
func (d *dice) quarterTurns() int { return d.below(4) }

// pointNear returns a point of the map that is less than spread blocks to the east and to the south of a corner.
func (d *dice) pointNear(west, north, spread int64) world.Pos {
	x := west + int64(d.below(int(spread)))
	z := north + int64(d.below(int(spread)))
	return world.Pos{X: x, Z: z}
}

// pointInCell returns a point in a cell of a grid, at least inset blocks from its edges.
func (d *dice) pointInCell(cell gridCell, cellSize, inset int64) world.Pos {
	return d.pointNear(cell.x*cellSize+inset, cell.z*cellSize+inset, cellSize-2*inset)
}
