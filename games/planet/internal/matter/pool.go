package matter

import (
	"math/bits"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world"
)

// Pool is matter that has no place in a grid: a count of voxels for each material.
type Pool [len(Substances{})]int

// VoxelCount adds up the materials.
func (p *Pool) VoxelCount() (voxels int) {
	for _, count := range p {
		voxels += count
	}
	return voxels
}

// Mass returns what the pool weighs.
func (p *Pool) Mass(substances *Substances) (mass int64) {
	for material, count := range p {
		mass += int64(count) * int64(substances[material].Density)
	}
	return mass
}

// Add puts in all that another pool holds.
func (p *Pool) Add(other *Pool) {
	for material, count := range other {
		p[material] += count
	}
}

// Densest returns the densest material of which there is any, or Air.
func (p *Pool) Densest(substances *Substances) Material { return p.extreme(substances, 1) }

// Lightest returns the least dense material of which there is any, or Air.
func (p *Pool) Lightest(substances *Substances) Material { return p.extreme(substances, -1) }

func (p *Pool) extreme(substances *Substances, sign int) Material {
	best := Air
	for material, count := range p {
		if count > 0 && (best == Air || sign*substances[material].Density > sign*substances[best].Density) {
			best = Material(material)
		}
	}
	return best
}

// drain moves some voxels of a row into a pool.
func (c *Chunk) drain(substances *Substances, y, z int, taken uint32, into *Pool) {
	for rest := taken; rest != 0; rest &= rest - 1 {
		into[c.voxels[world.Index(bits.TrailingZeros32(rest), y, z)]]++
	}
	c.remove(substances, y, z, taken)
}

// cellCorner returns the first voxel of a cell, within its chunk.
func cellCorner(index int) (x, y, z int) {
	return index % CellsAcross * CellSize, index / cellStrideY % CellsAcross * CellSize, index / cellStrideZ * CellSize
}

// Centre returns the middle of the chunk, in the grid.
func (c *Chunk) Centre() mgl64.Vec3 {
	const half = world.ChunkSize / 2
	return c.origin().Add(mgl64.Vec3{half, half, half})
}

// ChunkRadius is the distance from a chunk's centre to its corners, rounded up.
const ChunkRadius = 28

// PlaceFunc answers a question about a place in the grid.
type PlaceFunc func(x, y, z float64) bool

// DrainCells moves voxels of one of the body's chunks into a pool, and returns how many. It asks about the middle of each cell.
// If inCell says yes, it takes the voxels for whose middles inVoxel says so too, or all of them if that is nil.
func (b *Body) DrainCells(c *Chunk, inCell, inVoxel PlaceFunc, into *Pool) (drained int) {
	const half = CellSize / 2
	origin := c.origin()
	var chosen world.Mask
	for i := range c.Cells {
		x, y, z := cellCorner(i)
		if c.Cells[i].VoxelCount == 0 || !inCell(origin[0]+float64(x+half), origin[1]+float64(y+half), origin[2]+float64(z+half)) {
			continue
		}
		for row := range CellSize * CellSize {
			chosen[y+row/CellSize][z+row%CellSize] |= (1<<CellSize - 1) << x
		}
	}
	for index := range rowsPerChunk {
		y, z := rowPosition(index)
		taken := chosen[y][z] & c.solid[y][z]
		for rest := taken; rest != 0 && inVoxel != nil; rest &= rest - 1 {
			x := bits.TrailingZeros32(rest)
			if !inVoxel(origin[0]+float64(x)+0.5, origin[1]+float64(y)+0.5, origin[2]+float64(z)+0.5) {
				taken &^= 1 << x
			}
		}
		if taken != 0 {
			c.drain(b.substances, y, z, taken, into)
			drained += bits.OnesCount32(taken)
		}
	}
	if drained > 0 {
		b.mayHaveSplit = true
		b.massIsValid = false
	}
	return drained
}

// IsBuried reports whether the whole cell around a point is solid.
func (b *Body) IsBuried(point mgl64.Vec3) bool {
	return b.voxelsInCell(voxelHolding(point)) == CellVolume
}

// WarmTowards raises each cell by at most a step towards the heat that a function wants at its middle. It cools none.
func (c *Chunk) WarmTowards(wanted func(x, y, z float64) float32, step float32) {
	const half = CellSize / 2
	origin := c.origin()
	warmed := false
	for i := range c.Cells {
		cell := &c.Cells[i]
		if cell.VoxelCount == 0 {
			continue
		}
		x, y, z := cellCorner(i)
		heat := wanted(origin[0]+float64(x+half), origin[1]+float64(y+half), origin[2]+float64(z+half))
		if heat > cell.Heat {
			cell.Heat = min(cell.Heat+step, heat)
			warmed = true
		}
	}
	if warmed {
		c.hot = true
		c.CellVersion++
	}
}

// MassOf returns what a pool of the body's substances weighs.
func (b *Body) MassOf(pool *Pool) int64 { return pool.Mass(b.substances) }

// IsFull reports whether the chunk has no empty place.
func (c *Chunk) IsFull() bool { return c.VoxelCount == world.ChunkVolume }
