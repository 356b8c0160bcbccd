package matter

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world"
)

// Place is a voxel of the grid, in little memory.
type Place [3]int16

// PlaceOf returns the voxel that holds a point.
func PlaceOf(point mgl64.Vec3) Place {
	x, y, z := voxelHolding(point)
	return Place{int16(x), int16(y), int16(z)}
}

// Has reports whether there is a voxel at a place.
func (b *Body) Has(p *Place) bool { return b.hasVoxel(int(p[0]), int(p[1]), int(p[2])) }

// Touch returns the material and the heat at a place. It is several times quicker than VoxelAt.
func (b *Body) Touch(p *Place) (material Material, heat float32) {
	x, y, z := int(p[0]), int(p[1]), int(p[2])
	c := b.chunkHolding(x, y, z)
	if c == nil {
		return Air, 0
	}
	x &= chunkMask
	y &= chunkMask
	z &= chunkMask
	return Material(c.voxels[world.Index(x, y, z)]), c.Cells[cellIndex(x, y, z)].Heat
}

// HasHeat reports whether any of the body is warmer than it was made.
func (b *Body) HasHeat() bool {
	return slices.ContainsFunc(b.chunks, func(c *Chunk) bool { return c.hot })
}

// CoolSphere takes a share of their heat from the cells in a sphere, and always from the one at its centre.
func (b *Body) CoolSphere(centre mgl64.Vec3, radius float64, share float32) {
	// This is a little over half the diagonal of a cell.
	const leastRadiusCells = 0.87
	radiusCells := max(radius/CellSize, leastRadiusCells)
	for c, localCentre := range b.chunksNear(centre, radiusCells*CellSize) {
		if c.hot {
			c.cool(localCentre.Mul(1.0/CellSize), radiusCells, share)
		}
	}
}

// cool measures in the chunk's own cells.
func (c *Chunk) cool(centre mgl64.Vec3, radius float64, share float32) {
	firstX, endX := indicesWithin(centre[0], radius, CellsAcross-1)
	firstY, endY := indicesWithin(centre[1], radius, CellsAcross-1)
	firstZ, endZ := indicesWithin(centre[2], radius, CellsAcross-1)
	for z := firstZ; z < endZ; z++ {
		for y := firstY; y < endY; y++ {
			for x := firstX; x < endX; x++ {
				offset := mgl64.Vec3{float64(x) + 0.5, float64(y) + 0.5, float64(z) + 0.5}.Sub(centre)
				if offset.LenSqr() <= radius*radius {
					c.Cells[z*cellStrideZ+y*cellStrideY+x].Heat *= 1 - share
				}
			}
		}
	}
	c.CellVersion++
}
