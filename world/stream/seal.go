package stream

import (
	"math/bits"

	"voxelcade/world"
)

// Half of the faces near the surface line caves that no daylight reaches. Any
// line of sight into one passes through twilight, where the sky light is down
// to its last level. So away from the viewer, and everywhere while no twilight
// is near, such caves are meshed as rock: a tunnel seen from afar ends in a
// dark wall rather than a hole.

// Caves are open this many metres around a viewer who may see into them, and
// further for each metre that the viewer is below the ground.
const caveReach, caveReachPerMetre = 40, 6

// A viewer may see into caves within this many metres of twilight, or this deep.
const twilightReach, pitDepth = 20, 2

// skyRow returns the voxels of one row that have no sky light, and those that have the least there is.
func skyRow(l *world.Lighting, y, z int) (dark, twilight uint32) {
	if !l.Varies[world.Sky] {
		if l.Even[world.Sky] == 0 {
			dark = ^dark
		}
		return dark, 0
	}
	p := &l.Planes[world.Sky]
	lowest := uint32(p[0][y+1][z+1] >> 1)
	rest := uint32((p[1][y+1][z+1] | p[2][y+1][z+1] | p[3][y+1][z+1]) >> 1)
	return ^(lowest | rest), lowest &^ rest
}

// findDark reports whether a chunk has room that the sky does not light, and whether it has twilight.
func findDark(c *world.Chunk, l *world.Lighting) (caves, twilight bool) {
	opaque := c.Mask(world.IsOpaque)
	for y := range opaque {
		for z, solid := range &opaque[y] {
			dark, dim := skyRow(l, y, z)
			caves = caves || dark&^solid != 0
			twilight = twilight || dim != 0
		}
	}
	return caves, twilight
}

// seal returns the chunk with rock wherever the sky does not light it. It is valid until the next call.
func (b *builder) seal(c *world.Chunk, l *world.Lighting) *world.Chunk {
	b.sealed.CopyFrom(c)
	opaque, rock := c.Mask(world.IsOpaque), b.source.Rock()
	for y := range opaque {
		for z, solid := range &opaque[y] {
			dark, _ := skyRow(l, y, z)
			for rest := dark &^ solid; rest != 0; rest &= rest - 1 {
				b.sealed.Set(world.Index(bits.TrailingZeros32(rest), y, z), rock)
			}
		}
	}
	return b.sealed.Build(b.source.Palette(0))
}

// caveRange returns how far caves are open for a viewer who is depth metres underground.
func (t *tree) caveRange(depth float64) float64 {
	near := depth > pitDepth
	t.eachNear(t.at, t.at, twilightReach, 0, func(n *node) { near = near || n.twilight || n.content == world.Edited })
	if !near {
		return 0
	}
	return min(caveReach+caveReachPerMetre*max(depth, 0), t.Detail)
}
