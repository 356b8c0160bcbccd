package world

import "fmt"

// Grid is a finite box of voxels cut into chunks, with air all around it.
// Models and voxel files are grids.
type Grid struct {
	chunksX, chunksY, chunksZ int
	chunks                    []*Chunk // X runs fastest, then Z, then Y.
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
	if min(nx, ny, nz) < 0 || len(voxels) != nx*ny*nz {
		panic(fmt.Sprintf("world: %d voxels are given as %dx%dx%d", len(voxels), nx, ny, nz))
	}
	g := newEmptyGrid(nx, ny, nz)
	var cube *ByteVoxels
	for i := range g.chunks {
		x0, y0, z0 := g.origin(i)
		width, height, depth := min(ChunkSize, nx-x0), min(ChunkSize, ny-y0), min(ChunkSize, nz-z0)
		if cube == nil {
			cube = new(ByteVoxels)
		} else if min(width, height, depth) < ChunkSize {
			clear(cube[:])
		}
		for y := range height {
			copyRows(cube.layer(y), voxels[((y0+y)*nz+z0)*nx+x0:], nx, width, depth)
		}
		chunk := NewChunk(table, cube)
		g.chunks[i] = chunk
		// A uniform chunk keeps no array, so that one can serve again.
		if chunk != nil && chunk.bytes == cube {
			cube = nil
		}
	}
	return g
}

// copyRows copies some rows of a width, which lie stride bytes apart, into a layer.
func copyRows(dst *layer, src []byte, stride, width, rows int) {
	type row = [ChunkSize]byte
	for z := range rows {
		to := (*row)(dst[z*ChunkSize:])
		if width == ChunkSize {
			whole := row(src[z*stride:]) // Passing through a variable spares a call of memmove.
			*to = whole
		} else {
			copy(to[:width], src[z*stride:])
		}
	}
}

func newEmptyGrid(nx, ny, nz int) *Grid {
	g := &Grid{chunksX: chunksToHold(nx), chunksY: chunksToHold(ny), chunksZ: chunksToHold(nz)}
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
