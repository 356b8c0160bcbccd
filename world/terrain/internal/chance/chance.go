// Package chance makes random numbers that follow from a seed and a place.
package chance

import (
	"voxelcade/world"
	"voxelcade/world/noise"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/geometry"
)

// Salt tells the uses of chance apart, so that no two are correlated. The numbers are part of the terrain.
type Salt uint64

// These are the uses that the shared packages have.
const (
	SaltTree Salt = iota + 1
	SaltGiantTree
	SaltIsland
	SaltPlant
	SaltDrift
	SaltLeaf
	SaltOre
	SaltSpire
	SaltCliffBand
	SaltCoalSeam
	SaltCoalOutcrop
	SaltRuin
	SaltShrine
	SaltLair
	SaltVault
	SaltMason
	SaltBlotch
	SaltWear
	// SaltOfAVersion is the first of the salts that a version of the terrain numbers for itself.
	SaltOfAVersion Salt = 64
)

// Seed is the number that a whole world follows from.
type Seed uint64

// Hash returns 64 random bits for one use of chance at one point.
func (s Seed) Hash(use Salt, x, y, z int64) uint64 {
	rotated := uint64(s<<8 | s>>56)
	return noise.Hash(rotated^uint64(use), x, y, z)
}

// NumberedNoise returns one of a world's noises. The overhangs have number 0, and the caves 1 to 5.
func (s Seed) NumberedNoise(number int64) noise.Noise {
	return noise.New(int64(noise.Hash(uint64(s), 0, number, 1)))
}

// Dice returns the dice for one use of chance at one point.
func (s Seed) Dice(use Salt, x, y, z int64) Dice { return Dice(s.Hash(use, x, y, z)) }

// CellDice returns the dice for one use of chance in one cell of a grid.
func (s Seed) CellDice(use Salt, cell geometry.Cell) Dice { return s.Dice(use, cell.X, 0, cell.Z) }

// Dice is a short sequence of random numbers. The order in which they are rolled is part of the terrain.
// A copy of the dice goes on with the same numbers as the original.
type Dice uint64

// Roll returns a number from 0 up to 1.
func (d *Dice) Roll() float32 {
	*d = *d*6364136223846793005 + 1442695040888963407
	top24Bits := int32(*d >> 40)
	return exact.Mul(float32(top24Bits), 1.0/(1<<24))
}

// Between returns a number from low up to high.
func (d *Dice) Between(low, high float32) float32 { return exact.Lerp(low, high, d.Roll()) }

// Below returns a whole number from 0 up to n.
func (d *Dice) Below(n int) int { return int(d.Roll() * float32(n)) }

// QuarterTurns returns a number of them, from 0 to 3.
func (d *Dice) QuarterTurns() int { return d.Below(4) }

// PointNear returns a point of the map that is less than spread blocks to the east and to the south of a corner.
func (d *Dice) PointNear(west, north, spread int64) world.Pos {
	x := west + int64(d.Below(int(spread)))
	z := north + int64(d.Below(int(spread)))
	return world.Pos{X: x, Z: z}
}

// PointInCell returns a point in a cell of a grid, at least inset blocks from its edges.
func (d *Dice) PointInCell(cell geometry.Cell, cellSize, inset int64) world.Pos {
	return d.PointNear(cell.X*cellSize+inset, cell.Z*cellSize+inset, cellSize-2*inset)
}
