package terrain1

import "voxelcade/world"

const (
	chunkSize = world.ChunkSize
	// layerSize is how many voxels one layer of a chunk has. The voxel in layer y of cell i is at y*layerSize + i.
	layerSize = chunkSize * chunkSize
)

// chunkBuilder is one chunk in the making.
type chunkBuilder struct {
	seed   worldSeed
	tables *tables
	key    world.Key
	origin world.Pos
	column *column

	voxels *blockVoxels
	panels []panel
}

// panel records which wall a block such as a ladder was put against.
type panel struct {
	index int
	block block
	wall  world.Face
}

// buildChunk runs every step of generation. Each may replace what the steps before it made.
func (g *Generator) buildChunk(k world.Key, column *column) *world.Chunk {
	b := &chunkBuilder{seed: g.seed, tables: g.tables, key: k, origin: k.Origin(), column: column, voxels: new(blockVoxels)}
	bottom := b.origin.Y
	hasCaves := k.Level == 0 && bottom < column.highestGround

	if bottom <= column.highest {
		b.fillGround(g.caves.overhangs)
	}
	if hasCaves {
		b.addOreVeins()
		b.addCoalSeam()
		carveCaves(b, g.caves)
	}
	if column.hasIslandBetween(bottom, bottom+k.Span()) {
		b.fillIslands(g.islands)
	}
	b.drawTrees()
	hasBuildings := b.buildPieces()
	if hasCaves && !hasBuildings {
		addVaultOrPeril(b)
	}
	return b.finish(g.materials, g.Blocks(k.Level))
}

// finish makes the chunk, with the states of the panels that nothing has replaced since they were laid.
func (b *chunkBuilder) finish(materials *world.ChunkPalette, gameBlocks *world.BlockTable) *world.Chunk {
	var states []world.Voxel
	for _, p := range b.panels {
		state := world.Against(p.wall)
		if state != 0 && b.voxels[p.index] == p.block {
			states = append(states, world.Voxel{Index: uint16(p.index), Material: materials[p.block], State: state})
		}
	}
	chunk := world.NewPalettedChunk(gameBlocks, materials, b.voxels)
	if len(states) > 0 {
		return chunk.Edit(gameBlocks, states...)
	}
	return chunk
}

// set puts a block in layer y of a cell.
func (b *chunkBuilder) set(cellIndex, y int, placed block) { b.voxels[y*layerSize+cellIndex] = placed }

// firstLayer returns the height of the chunk's lowest layer, in voxels.
func (b *chunkBuilder) firstLayer() int64 { return b.key.Y * chunkSize }

// cornerOf returns the lowest corner of the voxel in layer y of a cell.
func (b *chunkBuilder) cornerOf(cellIndex, y int) world.Pos {
	level := b.key.Level
	x := int64(cellIndex % chunkSize)
	z := int64(cellIndex / chunkSize)
	return b.origin.Add(world.Pos{X: x << level, Y: int64(y) << level, Z: z << level})
}

// offsetOf returns the step from the chunk's origin to a block that is near it.
func (b *chunkBuilder) offsetOf(p world.Pos) offset {
	return offset{int(p.X - b.origin.X), int(p.Y - b.origin.Y), int(p.Z - b.origin.Z)}
}

func (b *chunkBuilder) traitsOf(of block) *blockTraits { return &b.tables.blocks.traits[of] }
