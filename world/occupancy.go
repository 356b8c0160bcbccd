package world

// Occupancy is what can be said of a chunk, and of every finer chunk inside it,
// without making its voxels.
type Occupancy uint8

const (
	// Mixed means that the chunk may hold a surface.
	Mixed Occupancy = iota
	// Empty means that the chunk is all air.
	Empty
	// Underground means that the chunk lies wholly under the ground, so it is solid but for caves at level 0.
	Underground
	// Edited means that a player has changed the chunk, so nothing can be said.
	Edited
)
