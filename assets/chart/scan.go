package chart

import (
	"math"
	"math/bits"

	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain"
)

// lowestY is how far down a map looks into a shaft.
const lowestY = -2048

// surface is what one pixel looks down on. Its height and depth are in voxels of the map's level.
type surface struct {
	ground world.Material
	// liquid is the clear liquid that covers the ground, or air.
	liquid      world.Material
	height      int32
	liquidDepth int16
}

// columnSurfaces is the surfaces of one column of chunks, as [z][x].
type columnSurfaces [world.ChunkSize][world.ChunkSize]surface

// columnScan looks down one column of chunks.
type columnScan struct {
	land     *live.EditedTerrain
	column   world.Key
	surfaces columnSurfaces
	// Bit x of pending[z] is set until the ground has been found there.
	pending world.Plane
}

func scanColumn(land *live.EditedTerrain, column world.Key) *columnSurfaces {
	scan := &columnScan{land: land, column: column}
	for z := range scan.pending {
		scan.pending[z] = math.MaxUint32
	}
	// One chunk of the coarsest level holds everything above y = 0, and one everything below it.
	upper := column.Origin().Key(terrain.Levels - 1)
	scan.descend(upper)
	scan.descend(upper.Offset(0, -1, 0))
	return &scan.surfaces
}

// descend scans the part of the column that lies within a chunk, from the top down.
// Starting with a coarse chunk lets it skip empty sky quickly.
func (s *columnScan) descend(k world.Key) {
	finished := s.pending == world.Plane{}
	if finished || k.Origin().Y+k.Span() < lowestY || s.land.Survey(k) == world.Empty {
		return
	}
	if k.Level == s.column.Level {
		s.scanChunk(k)
		return
	}
	upperHalf := s.column.Origin().Key(k.Level - 1)
	upperHalf.Y = 2*k.Y + 1
	s.descend(upperHalf)
	s.descend(upperHalf.Offset(0, -1, 0))
}

// scanChunk finds the ground for each pending pixel that meets some in a chunk. It sees through plants and into water.
func (s *columnScan) scanChunk(k world.Key) {
	chunk := s.land.Chunk(k)
	if chunk == nil {
		return
	}
	palette := s.land.Blocks(0)
	for y := world.ChunkSize - 1; y >= 0; y-- {
		for z := range world.ChunkSize {
			for remaining := s.pending[z]; remaining != 0; remaining &= remaining - 1 {
				x := bits.TrailingZeros32(remaining)
				material := palette.LiquidIn(chunk.At(world.Index(x, y, z)))
				block := palette.Block(material)
				if material == world.Air || block.Shape == world.Cross {
					continue
				}
				found := &s.surfaces[z][x]
				if block.Liquid && block.Class == world.Translucent {
					found.liquid = material
					found.liquidDepth++
					continue
				}
				found.ground = material
				found.height = int32(k.Y*world.ChunkSize) + int32(y)
				s.pending[z] &^= 1 << x
			}
		}
	}
}
