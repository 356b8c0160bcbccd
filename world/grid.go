package world

// Grid is a finite box of voxels cut into chunks, with air all around it.
// Models and voxel files are grids.
type Grid struct {
	chunksX, chunksY, chunksZ int
	chunks                    []*Chunk // X runs fastest, then Z, then Y.
}

// NewGrid returns a grid of nx by ny by nz voxels whose materials are materialAt(x, y, z).
func NewGrid(table *BlockTable, nx, ny, nz int, materialAt func(x, y, z int) Material) *Grid {
	g := &Grid{chunksX: chunksToHold(nx), chunksY: chunksToHold(ny), chunksZ: chunksToHold(nz)}
	g.chunks = make([]*Chunk, g.chunksX*g.chunksY*g.chunksZ)
	for i := range g.chunks {
		origin := g.Key(i).Origin()
		x0, y0, z0 := int(origin.X), int(origin.Y), int(origin.Z)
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
