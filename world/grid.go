package world

// Grid is a finite box of voxels cut into chunks, with air all around it.
// Models and voxel files are grids.
type Grid struct {
	size   [3]int // in chunks
	chunks []*Chunk
}

// NewGrid returns a grid of nx by ny by nz voxels whose materials are at(x, y, z).
func NewGrid(p *Palette, nx, ny, nz int, at func(x, y, z int) Material) *Grid {
	g := &Grid{size: [3]int{(nx + chunkMask) / ChunkSize, (ny + chunkMask) / ChunkSize, (nz + chunkMask) / ChunkSize}}
	g.chunks = make([]*Chunk, g.size[0]*g.size[1]*g.size[2])
	for i := range g.chunks {
		o, v := g.Key(i).Origin(), new(Voxels)
		ox, oy, oz := int(o.X), int(o.Y), int(o.Z)
		for y := range min(ChunkSize, ny-oy) {
			for z := range min(ChunkSize, nz-oz) {
				for x := range min(ChunkSize, nx-ox) {
					v[Index(x, y, z)] = at(ox+x, oy+y, oz+z)
				}
			}
		}
		g.chunks[i] = NewChunk(p, v)
	}
	return g
}

// Len returns how many chunks the grid has.
func (g *Grid) Len() int { return len(g.chunks) }

// Key returns the position of the i-th chunk.
func (g *Grid) Key(i int) Key {
	nx, nz := g.size[0], g.size[2]
	return Key{X: int64(i % nx), Y: int64(i / (nx * nz)), Z: int64(i / nx % nz)}
}

// Chunk returns the chunk at k, or nil outside the grid.
func (g *Grid) Chunk(k Key) *Chunk {
	nx := uint64(g.size[0])
	ny := uint64(g.size[1])
	nz := uint64(g.size[2])
	x, y, z := uint64(k.X), uint64(k.Y), uint64(k.Z)
	if x >= nx || y >= ny || z >= nz {
		return nil
	}
	return g.chunks[(y*nz+z)*nx+x]
}

// Gather fills h with the chunk at k and all its neighbours.
func (h *Hood) Gather(k Key, chunk func(Key) *Chunk) {
	for y := range int64(3) {
		for z := range int64(3) {
			for x := range int64(3) {
				h[y][z][x] = chunk(k.Offset(x-1, y-1, z-1))
			}
		}
	}
}

// GatherSides fills h with the chunk at k and the six that share a face with
// it, which is all that plain meshing reads.
func (h *Hood) GatherSides(k Key, chunk func(Key) *Chunk) {
	*h = Hood{}
	h[1][1][1] = chunk(k)
	for f := range Faces {
		n := f.Normal()
		h[1+n.Y][1+n.Z][1+n.X] = chunk(k.Beside(f))
	}
}

// Content is what can be said of a chunk, and of every finer chunk inside it,
// without making its voxels.
type Content uint8

// The kinds of content.
const (
	Mixed  Content = iota // it may hold a surface
	Void                  // it is all air
	Buried                // it lies under the ground: solid, but for caves at level 0
	Edited                // a player has changed it, so nothing can be said
)
