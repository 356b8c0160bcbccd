// Package canvas is a chunk in the making, and the blocks of a terrain that it is painted with.
package canvas

import (
	"voxelcade/world"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/geometry"
)

const (
	// LayerSize is how many voxels one layer of a chunk has. The voxel in layer y of cell i is at y*LayerSize + i.
	LayerSize = world.ChunkSize * world.ChunkSize
)

// Canvas is one chunk in the making, at any level.
type Canvas struct {
	Seed   chance.Seed
	Key    world.Key
	Origin world.Pos
	Voxels *Voxels

	blocks *Blocks
	panels []panel
}

// New returns a chunk of air.
func New(seed chance.Seed, blocks *Blocks, k world.Key) *Canvas {
	return &Canvas{Seed: seed, Key: k, Origin: k.Origin(), Voxels: new(Voxels), blocks: blocks}
}

// panel records which wall a block such as a ladder was put against.
type panel struct {
	index int
	block Block
	wall  world.Face
}

// AddPanel records that the block at an index stands against a wall.
func (c *Canvas) AddPanel(index int, wall world.Face) {
	c.panels = append(c.panels, panel{index: index, block: c.Voxels[index], wall: wall})
}

// Finish makes the chunk, with the states of the panels that nothing has replaced since they were laid.
func (c *Canvas) Finish(materials *world.ChunkPalette, gameBlocks *world.BlockTable) *world.Chunk {
	var states []world.Voxel
	for _, p := range c.panels {
		state := world.Against(p.wall)
		if state != 0 && c.Voxels[p.index] == p.block {
			states = append(states, world.Voxel{Index: uint16(p.index), Material: materials[p.block], State: state})
		}
	}
	chunk := world.NewPalettedChunk(gameBlocks, materials, c.Voxels)
	if len(states) > 0 {
		return chunk.Edit(gameBlocks, states...)
	}
	return chunk
}

// Set puts a block in layer y of a cell.
func (c *Canvas) Set(cellIndex, y int, placed Block) { c.Voxels[y*LayerSize+cellIndex] = placed }

// FirstLayer returns the height of the chunk's lowest layer, in voxels.
func (c *Canvas) FirstLayer() int64 { return c.Key.Y * world.ChunkSize }

// CornerOf returns the lowest corner of the voxel in layer y of a cell.
func (c *Canvas) CornerOf(cellIndex, y int) world.Pos {
	level := c.Key.Level
	x := int64(cellIndex % world.ChunkSize)
	z := int64(cellIndex / world.ChunkSize)
	return c.Origin.Add(world.Pos{X: x << level, Y: int64(y) << level, Z: z << level})
}

// OffsetOf returns the step from the chunk's origin to a block that is near it.
func (c *Canvas) OffsetOf(p world.Pos) geometry.Offset {
	return geometry.Offset{int(p.X - c.Origin.X), int(p.Y - c.Origin.Y), int(p.Z - c.Origin.Z)}
}

// TraitsOf returns what the terrain takes a block to be.
func (c *Canvas) TraitsOf(of Block) *Traits { return &c.blocks.traits[of] }
