package world

// Content is what can be said of a chunk, and of every finer chunk inside it,
// without making its voxels.
type Content uint8

const (
	// Mixed means that the chunk may hold a surface.
	Mixed Content = iota
	// Void means that the chunk is all air.
	Void
	// Buried means that the chunk lies wholly under the ground, so it is solid but for caves at level 0.
	Buried
	// Edited means that a player has changed the chunk, so nothing can be said.
	Edited
)
