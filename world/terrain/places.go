package terrain

import "voxelcade/world"

// Kind is a sort of place, in the words that a map would use.
type Kind string

// The kinds of place, and the block that a Place of each gives.
const (
	Ruin      Kind = "ruin"       // its chest in the open
	Altar     Kind = "altar"      // the altar of a large ruin, which has air above it
	GiantTree Kind = "giant tree" // its chest
	SkyIsland Kind = "sky island" // a chest in its shrine
	WindStone Kind = "wind stone" // the stone
	Monument  Kind = "monument"   // the air at the head of a lair's stair
	Lair      Kind = "lair"       // the air above the middle of its dais
)

// Place is somewhere worth going.
type Place struct {
	Kind Kind
	At   world.Pos
}

// Places returns the places within a radius of (x, z), at any height.
func (g *Generator) Places(x, z, radius int64) (found []Place) {
	for _, is := range g.islandsNear(world.Pos{X: x, Z: z}.Key(7)) {
		if dx, dz := is.at.X-x, is.at.Z-z; dx*dx+dz*dz <= radius*radius {
			found = append(found, Place{SkyIsland, is.at})
		}
	}
	return found
}
