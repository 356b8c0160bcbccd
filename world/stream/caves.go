package stream

import (
	"math/bits"

	"voxelcade/world"
)

// Half of the faces near the surface line caves that no daylight reaches. Any
// line of sight into one passes through twilight, where the sky light is down
// to its last level. So away from the viewer, and everywhere while no twilight
// is near, such caves are meshed as if filled with rock: a tunnel seen from afar
// ends in a dark wall rather than a hole.

const (
	// A viewer may see into caves within twilightMetres of twilight, or from pitMetres below the ground.
	twilightMetres = 20
	pitMetres      = 2
	// Caves are then open within openCaveMetres, and further for each metre of depth.
	openCaveMetres         = 40
	openCaveMetresPerDepth = 6
)

// openCaveRange returns the metres within which caves are open, for a viewer who is so far underground.
func (t *tree) openCaveRange(depthMetres float64) float64 {
	maySeeIn := depthMetres > pitMetres
	t.eachNear(t.viewerBlock, t.viewerBlock, twilightMetres, 0, func(n *node) {
		if n.hasTwilight || n.content == world.Edited {
			maySeeIn = true
		}
	})
	if !maySeeIn {
		return 0
	}
	return min(openCaveMetres+openCaveMetresPerDepth*max(depthMetres, 0), t.Detail)
}

// faintSkyInRow returns the voxels of one row that have no sky light, and those that have the least there is.
func faintSkyInRow(lighting *world.Lighting, y, z int) (dark, twilight uint32) {
	if !lighting.Varies[world.Sky] {
		if lighting.Constant[world.Sky] == 0 {
			return ^uint32(0), 0
		}
		return 0, 0
	}
	planes := &lighting.Planes[world.Sky]
	lowestBit := uint32(planes[0][y+1][z+1] >> 1)
	higherBits := uint32((planes[1][y+1][z+1] | planes[2][y+1][z+1] | planes[3][y+1][z+1]) >> 1)
	return ^(lowestBit | higherBits), lowestBit &^ higherBits
}

// findCaves reports whether a chunk has room that the sky does not light, and whether it has twilight.
func findCaves(chunk *world.Chunk, lighting *world.Lighting) (hasCaves, hasTwilight bool) {
	var anyCave, anyTwilight uint32
	opaque := chunk.Mask(world.IsOpaque)
	for y := range opaque {
		for z, solid := range &opaque[y] {
			dark, twilight := faintSkyInRow(lighting, y, z)
			anyCave |= dark &^ solid
			anyTwilight |= twilight
		}
	}
	return anyCave != 0, anyTwilight != 0
}

// fillCaves returns the chunk with rock wherever the sky does not light it. It is valid until the next call.
func (b *builder) fillCaves(chunk *world.Chunk, lighting *world.Lighting) *world.Chunk {
	b.filled.CopyFrom(chunk)
	rock := b.source.Rock()
	opaque := chunk.Mask(world.IsOpaque)
	for y := range opaque {
		for z, solid := range &opaque[y] {
			dark, _ := faintSkyInRow(lighting, y, z)
			for cave := dark &^ solid; cave != 0; cave &= cave - 1 {
				b.filled.Set(world.Index(bits.TrailingZeros32(cave), y, z), rock)
			}
		}
	}
	return b.filled.Build(b.source.Blocks(0))
}
