// Package terraintest has what the tests of every version of the terrain share.
package terraintest

import (
	"os"

	"voxelcade/assets"
	"voxelcade/world"
	"voxelcade/world/terrain"
)

// IsSoak reports whether the long checks are to run at their full size.
func IsSoak() bool { return os.Getenv("VOXELCADE_SOAK") != "" }

// SeedCount returns how many seeds to try: the usual few, or a hundred in a soak.
func SeedCount(usual int) int {
	if IsSoak() {
		return 100
	}
	return usual
}

// Open returns a generator of a version, with the base game's blocks.
func Open(version int, seed int64) terrain.Generator {
	return assets.BaseBlocks().NewTerrainOf(version, seed)
}

// Reader reads a generator block by block, and keeps the chunks that it has made.
type Reader struct {
	terrain.Generator
	chunks map[world.Key]*world.Chunk
}

// NewReader returns a reader of a version and a seed.
func NewReader(version int, seed int64) Reader {
	return Reader{Generator: Open(version, seed), chunks: map[world.Key]*world.Chunk{}}
}

// ForgetChunks frees the chunks that have been read.
func (r Reader) ForgetChunks() { clear(r.chunks) }

// At returns a block.
func (r Reader) At(p world.Pos) *world.Block { return r.AtLevel(p, 0) }

// AtLevel returns the voxel of a level that holds a block.
func (r Reader) AtLevel(p world.Pos, level int) *world.Block {
	k := p.Key(level)
	chunk, made := r.chunks[k]
	if !made {
		chunk = r.Chunk(k)
		r.chunks[k] = chunk
	}
	voxel := world.Pos{X: p.X >> level, Y: p.Y >> level, Z: p.Z >> level}
	return r.Blocks(0).Block(chunk.At(voxel.Index()))
}
