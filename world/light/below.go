package light

import (
	"math/bits"

	"voxelcade/world"
)

// High in the air, daylight also comes up from the land and the haze below. So the underside of a sky island is lit,
// while a cave in it, which has a floor, is dark.

const (
	// risingLevel is the sky light of a voxel that has only air under it.
	risingLevel = 13
	// risingChunks is how many chunks up something keeps that light out.
	risingChunks = 2
)

// isAloft reports whether a chunk is so high above the generated ground that light rises into it.
func isAloft(source Source, k world.Key) bool { return k.Y-risingChunks > source.Roof(k) }

// HighestShaded returns the Y of the highest block from which a block may keep the light that rises.
func HighestShaded(source Source, block world.Pos) int64 {
	highest := block.Key(0).Offset(0, risingChunks, 0)
	if !isAloft(source, highest) {
		return block.Y
	}
	return highest.Origin().Y + size - 1
}

// isAnyAloft reports whether one of the chunks round k is aloft. Those of the top tier would be first.
func isAnyAloft(source Source, k world.Key) bool {
	for i := range int64(9) {
		if isAloft(source, k.Offset(i%3-1, 1, i/3-1)) {
			return true
		}
	}
	return false
}

// findOpenBelow fills l.openBelow and l.openBelowLayers.
func (l *Lighter) findOpenBelow(source Source, k world.Key) {
	l.openBelowLayers = 0
	if !isAnyAloft(source, k) {
		return
	}
	for tier := range 3 {
		below := &l.traitLayer
		if !findOpenBelowTier(below, source, k, tier) {
			continue
		}
		bottom := max(margin+(tier-1)*size, 0)
		end := min(margin+tier*size, volumeSize)
		for y := bottom; y < end; y++ {
			for z := range volumeSize {
				l.openBelow[y][z] = below[z] & l.passable[y][z]
			}
			below = &l.openBelow[y]
			l.openBelowLayers |= 1 << y
		}
	}
}

// findOpenBelowTier fills a layer with the columns through which light rises into one tier of the volume, unless there are none.
func findOpenBelowTier(dst *layer, source Source, k world.Key, tier int) (isAnyOpen bool) {
	var open [3][3]world.Plane
	for z := range 3 {
		for x := range 3 {
			key := k.Offset(int64(x-1), int64(tier-1), int64(z-1))
			if isAloft(source, key) {
				// The lower half of the lowest tier lies below the volume.
				open[z][x] = openColumnsUnder(source, key, tier == 0)
				isAnyOpen = isAnyOpen || open[z][x] != world.Plane{}
			}
		}
	}
	if !isAnyOpen {
		return false
	}
	for z := range volumeSize {
		chunkZ, voxelZ := locate(z)
		alongX := &open[chunkZ]
		dst[z] = joinRow(alongX[0][voxelZ], alongX[1][voxelZ], alongX[2][voxelZ])
	}
	return true
}

// openColumnsUnder returns the columns that have nothing opaque in the chunks under k, nor if asked in its own lower half.
func openColumnsUnder(source Source, k world.Key, withLowerHalf bool) (open world.Plane) {
	var blocked world.Plane
	for down := range int64(risingChunks) {
		if chunk := source.Chunk(k.Offset(0, -1-down, 0)); chunk != nil {
			flatten(&blocked, chunk.Mask(world.IsOpaque), 0)
		}
	}
	if withLowerHalf {
		mask := source.Chunk(k).Mask(world.IsOpaque)
		for y := range margin {
			for z, row := range &mask[y] {
				blocked[z] |= row
			}
		}
	}
	for z, row := range blocked {
		open[z] = ^row
	}
	return open
}

// seedFromBelow adds to a front the dark voxels into which light rises, and returns their layers.
func (l *Lighter) seedFromBelow(front *volume) (layers layerSet) {
	for rest := l.openBelowLayers; rest != 0; rest &= rest - 1 {
		y := bits.TrailingZeros64(rest)
		if active.seed(&front[y], &l.openBelow[y], &l.dark[y]) {
			layers |= 1 << y
		}
	}
	return layers
}
