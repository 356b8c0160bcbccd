package vox

import (
	"bytes"

	"voxelcade/world"
)

// voxelChunk is the materials of one chunk, before any palette has given them traits.
type voxelChunk struct {
	low *world.ByteVoxels
	// high is nil while every material fits a byte.
	high *world.ByteVoxels
}

func newVoxelChunk() voxelChunk { return voxelChunk{low: new(world.ByteVoxels)} }

func (c voxelChunk) at(index int) world.Material {
	if c.high == nil {
		return world.Material(c.low[index])
	}
	return world.Material(c.low[index]) | world.Material(c.high[index])<<8
}

// count returns how many voxels are not air.
func (c voxelChunk) count() int {
	if c.high == nil {
		return world.ChunkVolume - bytes.Count(c.low[:], []byte{byte(world.Air)})
	}
	count := 0
	for index := range world.ChunkVolume {
		if c.at(index) != world.Air {
			count++
		}
	}
	return count
}

// build returns the chunk under a palette, and shares the voxels if each is one byte.
func (c voxelChunk) build(palette *world.BlockTable) *world.Chunk {
	if c.high == nil {
		return world.NewChunk(palette, c.low)
	}
	builder := world.NewChunkBuilder()
	for index := range world.ChunkVolume {
		builder.Set(index, c.at(index))
	}
	return builder.Build(palette)
}

// chunksToCover returns how many chunks a full box of some size takes. It is a float, since a stated size may be vast.
func chunksToCover(size world.Pos) float64 {
	chunks := 1.0
	for _, edge := range axesOf(size) {
		chunks *= float64((edge + world.ChunkSize - 1) / world.ChunkSize)
	}
	return chunks
}
