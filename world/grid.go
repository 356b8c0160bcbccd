package world

import "fmt"

// Grid is a finite box of voxels cut into chunks, with air all around it.
// Models and voxel files are grids.
type Grid struct {
	nx, ny, nz                int
	chunksX, chunksY, chunksZ int
	chunks                    []*Chunk // X runs fastest, then Z, then Y.
	// spare holds arrays that no chunk uses, for Refill.
	spare []*ByteVoxels
}

// NewGrid returns a grid of nx by ny by nz voxels whose materials are materialAt(x, y, z).
func NewGrid(table *BlockTable, nx, ny, nz int, materialAt func(x, y, z int) Material) *Grid {
	g := newEmptyGrid(nx, ny, nz)
	for i := range g.chunks {
		x0, y0, z0 := g.origin(i)
		builder := NewChunkBuilder()
		for y := range min(ChunkSize, ny-y0) {
			for z := range min(ChunkSize, nz-z0) {
				for x := range min(ChunkSize, nx-x0) {
					builder.Set(Index(x, y, z), materialAt(x0+x, y0+y, z0+z))
				}
			}
		}
		g.chunks[i] = builder.Build(table)
	}
	return g
}

// NewGridFromBytes returns a grid of nx by ny by nz voxels, each of which is one byte that is its material. X runs
// fastest, then z, then y. It copies the voxels, and panics if there are too few or too many.
// Voxels that are already cut into cubes need no copy: give each cube to NewChunk.
func NewGridFromBytes(table *BlockTable, nx, ny, nz int, voxels []byte) *Grid {
	g := newEmptyGrid(nx, ny, nz)
	g.Refill(table, voxels)
	return g
}

// Refill gives the grid other voxels, as NewGridFromBytes takes them. It is for meshing one array after another, which it does
// much faster by using the memory of the grid's chunks again. So nothing may use those chunks any more.
func (g *Grid) Refill(table *BlockTable, voxels []byte) {
	if min(g.nx, g.ny, g.nz) < 0 || len(voxels) != g.nx*g.ny*g.nz {
		panic(fmt.Sprintf("world: %d voxels are given as %dx%dx%d", len(voxels), g.nx, g.ny, g.nz))
	}
	for _, old := range g.chunks {
		if !old.IsUniform() {
			g.spare = append(g.spare, old.bytes)
		}
	}
	for i, old := range g.chunks {
		if len(g.spare) == 0 {
			g.spare = append(g.spare, new(ByteVoxels))
		}
		last := len(g.spare) - 1
		g.cut(g.spare[last], voxels, i)
		g.chunks[i] = newChunk(table, g.spare[last], ownOpaqueMask(old))
		// A uniform chunk keeps no array, so that one can serve again.
		if !g.chunks[i].IsUniform() {
			g.spare = g.spare[:last]
		}
	}
}

// ownOpaqueMask returns a chunk's mask for IsOpaque, or nil if it shares that with other chunks.
func ownOpaqueMask(c *Chunk) *Mask {
	if !c.Any(IsOpaque) || c.All(IsOpaque) {
		return nil
	}
	return c.Mask(IsOpaque)
}

// cut copies the voxels of the i-th chunk out of an array.
func (g *Grid) cut(cube *ByteVoxels, voxels []byte, i int) {
	x0, y0, z0 := g.origin(i)
	width, height, depth := min(ChunkSize, g.nx-x0), min(ChunkSize, g.ny-y0), min(ChunkSize, g.nz-z0)
	for y := range height {
		layer := cube.layer(y)
		copyRows(layer[:depth*ChunkSize], voxels[((y0+y)*g.nz+z0)*g.nx+x0:], width, g.nx)
		clear(layer[depth*ChunkSize:])
	}
	clear(cube[Index(0, height, 0):])
}

// copyRowsGo fills the rows of dst from rows of a width that lie stride bytes apart, and the rest of each with air.
func copyRowsGo(dst, src []byte, width, stride int) {
	for to, from := 0, 0; to < len(dst); to, from = to+ChunkSize, from+stride {
		row := (*[ChunkSize]byte)(dst[to:])
		if width == ChunkSize {
			whole := [ChunkSize]byte(src[from:]) // Passing through a variable spares a call of memmove.
			*row = whole
		} else {
			*row = [ChunkSize]byte{}
			copy(row[:width], src[from:])
		}
	}
}

func newEmptyGrid(nx, ny, nz int) *Grid {
	g := &Grid{nx: nx, ny: ny, nz: nz, chunksX: chunksToHold(nx), chunksY: chunksToHold(ny), chunksZ: chunksToHold(nz)}
	g.chunks = make([]*Chunk, g.chunksX*g.chunksY*g.chunksZ)
	return g
}

// origin returns the first voxel of the i-th chunk.
func (g *Grid) origin(i int) (x, y, z int) {
	first := g.Key(i).Origin()
	return int(first.X), int(first.Y), int(first.Z)
}

func chunksToHold(voxels int) int { return (voxels + ChunkSize - 1) / ChunkSize }

// Len returns how many chunks the grid has.
func (g *Grid) Len() int { return len(g.chunks) }

// Key returns the position of the i-th chunk.
func (g *Grid) Key(i int) Key {
	row := i / g.chunksX
	return Key{X: int64(i % g.chunksX), Y: int64(row / g.chunksZ), Z: int64(row % g.chunksZ)}
}

// Chunk returns the chunk at k, or nil outside the grid.
func (g *Grid) Chunk(k Key) *Chunk {
	if k.X < 0 || k.Y < 0 || k.Z < 0 {
		return nil
	}
	if k.X >= int64(g.chunksX) || k.Y >= int64(g.chunksY) || k.Z >= int64(g.chunksZ) {
		return nil
	}
	row := int(k.Y)*g.chunksZ + int(k.Z)
	return g.chunks[row*g.chunksX+int(k.X)]
}
