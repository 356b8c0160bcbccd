package light

import "voxelcade/world"

const (
	size = world.ChunkSize
	// volumeSize is the edge of the cube that is flooded.
	volumeSize = 2 * size
	// margin is where the chunk starts in that cube.
	margin = size / 2
	// shellStart and shellEnd bound the chunk with one more voxel on every side.
	shellStart = margin - 1
	shellEnd   = volumeSize - shellStart
)

// A volume has one bit for each voxel of the flooded cube: bit x of [y][z].
type (
	layer  = [volumeSize]uint64
	volume = [volumeSize]layer
)

// layerSet has bit y for layer y of a volume.
type layerSet = uint64

// locate turns a coordinate of the volume into one of the three chunks along that axis, and a voxel of that chunk.
func locate(coordinate int) (chunk, voxel int) {
	return (coordinate + margin) / size, (coordinate + margin) % size
}

// joinRow returns the middle 64 bits of the rows of three chunks.
func joinRow(left, middle, right uint32) uint64 {
	return uint64(left>>margin) | uint64(middle)<<margin | uint64(right)<<(margin+size)
}

// These say which bits gatherLayer inverts.
const (
	invertNone uint64 = 0
	invertAll         = ^invertNone
)

// gatherLayer fills layer y of a volume from a trait's masks.
func gatherLayer(dst *layer, chunks *world.Neighbourhood, trait world.Trait, y int, invert uint64) {
	chunkY, voxelY := locate(y)
	for z := 0; z < volumeSize; z += margin {
		chunkZ, voxelZ := locate(z)
		alongX := &chunks[chunkY][chunkZ]
		rowsOf := func(chunkX int) *[margin]uint32 {
			return (*[margin]uint32)(alongX[chunkX].Mask(trait)[voxelY][voxelZ:])
		}
		active.joinRows((*[margin]uint64)(dst[z:]), rowsOf(0), rowsOf(1), rowsOf(2), invert)
	}
}

// anyHas reports whether some voxel of nine chunks has a trait.
func anyHas(chunks *[3][3]*world.Chunk, trait world.Trait) bool {
	for z := range chunks {
		if chunks[z][0].Any(trait) || chunks[z][1].Any(trait) || chunks[z][2].Any(trait) {
			return true
		}
	}
	return false
}
