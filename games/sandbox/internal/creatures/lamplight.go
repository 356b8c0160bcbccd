package creatures

import (
	"voxelcade/physics"
	"voxelcade/world"
)

const (
	lampRangeBlocks = 4
	// minLampLevel is the light of a torch, a lamp or a fire.
	minLampLevel = 13
)

// IsBrightLight reports whether a block is a torch, a lamp or a fire, and no mere glow.
func IsBrightLight(block *world.Block) bool {
	return max(block.Glow[0], block.Glow[1], block.Glow[2]) >= minLampLevel
}

// isLamplit reports whether a bright light shines on the face of one who stands in a cell.
func (env *environment) isLamplit(at world.Pos) bool {
	const faceHeightMetres = 1.5
	face := raised(physics.FloorOf(at), faceHeightMetres)
	for y := int64(-1); y < lampRangeBlocks; y++ {
		for z := int64(-lampRangeBlocks); z <= lampRangeBlocks; z++ {
			for x := int64(-lampRangeBlocks); x <= lampRangeBlocks; x++ {
				lamp := at.Add(world.Pos{X: x, Y: y, Z: z})
				if block, _ := env.blocks.Block(lamp); !IsBrightLight(block) {
					continue
				}
				if wall, blocked := firstBlock(env.solids, face, blockCentre(lamp)); !blocked || wall.Block == lamp {
					return true
				}
			}
		}
	}
	return false
}
