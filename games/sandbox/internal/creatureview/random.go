package creatureview

import "voxelcade/world/noise"

// These are the ways in which one creature of a species differs from another for life.
const (
	traitClock = iota
	traitStride
	traitSex
	traitPitch
)

// trait returns a number from 0 up to 1 that a creature keeps for life.
func trait(creatureID uint64, which int) float64 { return hashedRandom(creatureID, 0, which) }

// hashedRandom returns a number from 0 up to 1 that depends only on its arguments.
func hashedRandom(seed uint64, a, b int) float64 {
	return float64(noise.Hash(seed, int64(a), int64(b), 0)>>11) / (1 << 53)
}
