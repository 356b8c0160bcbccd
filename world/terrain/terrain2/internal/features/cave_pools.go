package features

import (
	"slices"

	"voxelcade/world"
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/underground"
)

const (
	// Pools lie at least poolCover under the ground, and above lowestPool, where the furnace would boil them.
	poolCover  = 12
	lowestPool = -448
	// These are the fewest and the most blocks of water in a pool.
	smallestPool, largestPool = 8, 1500
)

// AddPool may fill one hollow in the floor of a chunk's caves. The hollow and its rim lie inside the chunk, so no other
// chunk can let the water out.
func (m *Map) AddPool(c *canvas.Canvas, ground *underground.Overburden) {
	const tries = 40
	top := int(min(ground.Lowest-poolCover-c.Origin.Y, world.ChunkSize-1))
	if c.Origin.Y < lowestPool || top < 2 {
		return
	}
	d := c.Seed.Dice(saltPool, c.Origin.X, c.Origin.Y, c.Origin.Z)
	b := basin{Canvas: c}
	for range tries {
		cellIndex := d.Below(canvas.LayerSize)
		for y := 1; y < top; y++ {
			index := y*canvas.LayerSize + cellIndex
			if b.isSolid(index) || !b.isSolid(index-canvas.LayerSize) {
				continue
			}
			if pool := b.fullest(index, top); len(pool) >= smallestPool {
				for _, wet := range pool {
					c.Voxels[wet] = m.tables.Common.Water.Block
				}
				return
			}
			break
		}
	}
}

// basin finds how far water would spread in a chunk.
type basin struct {
	*canvas.Canvas
	// reached has a bit for each voxel that the latest flood has found.
	reached [world.ChunkVolume / 64]uint64
	// These two are kept only so that each flood need not make its own.
	flooded, pending []uint16
}

func (b *basin) isSolid(index int) bool { return b.TraitsOf(b.Voxels[index]).Solid }

// fullest raises the water over a voxel for as long as it is held and stays under a layer, and returns the voxels that it fills.
func (b *basin) fullest(start, top int) (pool []uint16) {
	for level := start/canvas.LayerSize + 1; level <= top && b.flood(start, level) && len(b.flooded) > len(pool); level++ {
		pool = slices.Clone(b.flooded)
	}
	return pool
}

// flood lists the open voxels under a level that a voxel leads to, and reports whether they are few, dry and enclosed.
func (b *basin) flood(start, level int) bool {
	const size = world.ChunkSize
	for _, index := range b.flooded {
		b.reached[index/64] = 0
	}
	b.flooded = b.flooded[:0]
	b.pending = append(b.pending[:0], uint16(start))
	for len(b.pending) > 0 {
		index := int(b.pending[len(b.pending)-1])
		b.pending = b.pending[:len(b.pending)-1]
		x, y, z := index%size, index/canvas.LayerSize, index/size%size
		if y >= level || b.reached[index/64]>>(index%64)&1 != 0 || b.isSolid(index) {
			continue
		}
		isAtEdge := min(x, y, z) == 0 || max(x, y, z) == size-1
		if isAtEdge || len(b.flooded) == largestPool || b.TraitsOf(b.Voxels[index]).Liquid {
			return false
		}
		b.reached[index/64] |= 1 << (index % 64)
		b.flooded = append(b.flooded, uint16(index))
		// The step down is taken first, since a leak is soonest found there.
		for _, step := range [...]int{canvas.LayerSize, 1, -1, size, -size, -canvas.LayerSize} {
			b.pending = append(b.pending, uint16(index+step))
		}
	}
	return true
}
