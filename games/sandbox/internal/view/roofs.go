package view

import (
	"math/bits"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/client"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/live"
)

const (
	// roofChunksAbove is how far over the eye a roof is looked for. The wind blows rain in under anything higher, such as a sky island.
	roofChunksAbove = 4
	// roofChunksBelow is how far under the eye, since the map is of no use for land that is further off than it is wide.
	roofChunksBelow = 5
)

// roofMap is the land round the eye as rain finds it from above. Each square of its window is a column of chunks.
type roofMap struct {
	window squareWindow
	// eyeChunkY is the height from which the columns were looked at.
	eyeChunkY int64
}

func newRoofMap() roofMap {
	return roofMap{window: newSquareWindow(draw.NearMapCells/world.ChunkSize, world.ChunkSize)}
}

// noteChanges is told of the blocks that have changed in one tick.
func (m *roofMap) noteChanges(r *client.Replica) {
	for _, changed := range [...][]world.Pos{r.Edited, r.Flowed} {
		for _, at := range changed {
			m.outdate(at.Key(0))
		}
	}
	for _, chunk := range r.Outdated {
		m.outdate(chunk)
	}
	if r.AllOutdated {
		m.window.outdateAll()
	}
}

func (m *roofMap) outdate(chunk world.Key) {
	if chunk.Level == 0 {
		m.window.outdate(square{chunk.X, chunk.Z})
	}
}

// update looks down on up to some number of columns, and writes them into a map.
func (m *roofMap) update(into *draw.TileMap, land *live.EditedTerrain, eye mgl64.Vec3, budget int) {
	m.window.moveTo(levelOf(eye), func(s square) { setRoofs(into, s, nil) })
	// One chunk of slack keeps a jump at a border from starting it all again.
	eyeChunkY := physics.BlockAt(eye).Key(0).Y
	if max(eyeChunkY-m.eyeChunkY, m.eyeChunkY-eyeChunkY) > 1 {
		m.eyeChunkY = eyeChunkY
		m.window.outdateAll()
	}
	m.window.refresh(budget, func(s square) {
		var column roofColumn
		column.lookDown(land, s, m.eyeChunkY)
		setRoofs(into, s, &column)
	})
}

// setRoofs writes a column of chunks into the four tiles that it covers. With no column, they are marked as unknown.
func setRoofs(into *draw.TileMap, s square, column *roofColumn) {
	const tilesAcross = world.ChunkSize / draw.TileCells
	for tile := range tilesAcross * tilesAcross {
		tileX, tileZ := tile%tilesAcross, tile/tilesAcross
		var cells tileCells
		if column != nil {
			for i := range cells {
				cells[i] = column.roofAt(tileX*draw.TileCells+i%draw.TileCells, tileZ*draw.TileCells+i/draw.TileCells).Texel()
			}
		}
		into.Set(draw.RoofLayer, s.x*tilesAcross+int64(tileX), s.z*tilesAcross+int64(tileZ), &cells)
	}
}

// roofColumn is what stops rain in a column of chunks. Bit x of row z of a plane stands for one column of blocks.
type roofColumn struct {
	tops, canopies             [world.ChunkSize][world.ChunkSize]float32
	roofed, leafy, waterlogged world.Plane
	// floor is the top of a column in which nothing was found.
	floor float32
}

func (c *roofColumn) roofAt(x, z int) draw.Roof {
	roof := draw.Roof{Top: c.floor, IsWater: c.waterlogged[z]>>x&1 == 1}
	if c.roofed[z]>>x&1 == 1 {
		roof.Top = c.tops[z][x]
	}
	if c.leafy[z]>>x&1 == 1 {
		roof.Canopy = c.canopies[z][x] - roof.Top
	}
	return roof
}

func (c *roofColumn) isWhollyRoofed() bool {
	for _, row := range c.roofed {
		if row != ^uint32(0) {
			return false
		}
	}
	return true
}

// lookDown starts above the eye or above the generated land, whichever is higher.
func (c *roofColumn) lookDown(land *live.EditedTerrain, s square, eyeChunkY int64) {
	key := world.Key{X: s.x, Y: eyeChunkY, Z: s.z}
	lowest := eyeChunkY - roofChunksBelow
	c.floor = float32(lowest * world.ChunkSize)
	for key.Y = max(eyeChunkY+roofChunksAbove, land.Roof(key)); key.Y >= lowest && !c.isWhollyRoofed(); key.Y-- {
		if land.Survey(key) == world.Empty {
			continue
		}
		chunk := land.Chunk(key)
		for layers := chunk.Layers(); layers != 0; {
			y := bits.Len32(layers) - 1
			layers &^= 1 << y
			c.addLayer(chunk, land.Blocks(0), y, float32(key.Y*world.ChunkSize))
		}
	}
}

// addLayer notes the blocks of one layer of a chunk that nothing above has covered. Base is the y of the chunk's underside.
func (c *roofColumn) addLayer(chunk *world.Chunk, blocks *world.BlockTable, y int, base float32) {
	opaque, translucent := &chunk.Mask(world.IsOpaque)[y], &chunk.Mask(world.IsTranslucent)[y]
	cutout, shaped := &chunk.Mask(world.IsCutout)[y], &chunk.Mask(world.IsShaped)[y]
	for z := range world.ChunkSize {
		for row := (opaque[z] | translucent[z] | cutout[z] | shaped[z]) &^ c.roofed[z]; row != 0; row &= row - 1 {
			x := bits.TrailingZeros32(row)
			index := world.Index(x, y, z)
			c.addBlock(x, z, base+float32(y), blocks.Block(chunk.At(index)), chunk, index)
		}
	}
}

// addBlock counts cubes and slabs as roofs. Plants, posts and doors let rain past.
func (c *roofColumn) addBlock(x, z int, y float32, block *world.Block, chunk *world.Chunk, index int) {
	bit := uint32(1) << x
	if block.Class == world.Cutout && block.Dims {
		if c.leafy[z]&bit == 0 {
			c.leafy[z] |= bit
			c.canopies[z][x] = y + 1
		}
		return
	}
	if block.Shape != world.Cube && block.Shape != world.Slab {
		return
	}
	c.roofed[z] |= bit
	c.tops[z][x] = y + 1
	if block.Shape == world.Slab && block.ShapeIn(chunk.State(index)) == world.Slab {
		c.tops[z][x] = y + 0.5
	}
	if block.Liquid {
		c.waterlogged[z] |= bit
	}
}
