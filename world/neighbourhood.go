package world

// Neighbourhood is a chunk with the 26 around it, indexed [y][z][x] with the chunk at [1][1][1].
type Neighbourhood [3][3][3]*Chunk

// Gather fills h with the chunk at k and all its neighbours.
func (h *Neighbourhood) Gather(k Key, chunkAt func(Key) *Chunk) {
	for y := range int64(3) {
		for z := range int64(3) {
			for x := range int64(3) {
				h[y][z][x] = chunkAt(k.Offset(x-1, y-1, z-1))
			}
		}
	}
}

// GatherSides fills h with the chunk at k and the six that share a face with
// it, which is all that plain meshing reads.
func (h *Neighbourhood) GatherSides(k Key, chunkAt func(Key) *Chunk) {
	*h = Neighbourhood{}
	h[1][1][1] = chunkAt(k)
	for face := range Faces {
		normal := face.Normal()
		h[1+normal.Y][1+normal.Z][1+normal.X] = chunkAt(k.Beside(face))
	}
}

// Centre returns the chunk in the middle.
func (h *Neighbourhood) Centre() *Chunk { return h[1][1][1] }

// Beside returns the chunk that touches a face of the centre.
func (h *Neighbourhood) Beside(face Face) *Chunk {
	normal := face.Normal()
	return h[1+normal.Y][1+normal.Z][1+normal.X]
}

// At returns the material at a position measured from the centre's first
// voxel. Each coordinate may be from -ChunkSize to 2*ChunkSize-1.
func (h *Neighbourhood) At(x, y, z int) Material {
	chunk := h[y>>ChunkShift+1][z>>ChunkShift+1][x>>ChunkShift+1]
	return chunk.At(Index(x&chunkMask, y&chunkMask, z&chunkMask))
}

// State returns the state at a position that is measured as for At.
func (h *Neighbourhood) State(x, y, z int) State {
	chunk := h[y>>ChunkShift+1][z>>ChunkShift+1][x>>ChunkShift+1]
	return chunk.State(Index(x&chunkMask, y&chunkMask, z&chunkMask))
}
