package sim

import (
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/world"
)

// BedEnds returns where the foot and the head of a bed belong, given the material and the state of either half.
func BedEnds(c *content.Content, at world.Pos, material world.Material, state world.State) (foot, head world.Pos) {
	other := at.Add(direction(state >> bedDirectionShift).step())
	if material == c.Rules(material).Halves[0] {
		return at, other
	}
	return other, at
}
