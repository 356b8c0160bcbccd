package creatureview

import "voxelcade/games/sandbox/internal/rigging"

// These are the ways in which one creature of a species differs from another for life.
const (
	traitClock = iota
	traitStride
	traitSex
	traitPitch
)

// trait returns a number from 0 up to 1 that a creature keeps for life.
func trait(creatureID uint64, which int) float64 { return rigging.HashedRandom(creatureID, 0, which) }
