// Package light computes sky light and coloured block light.
//
// A chunk's light is a pure function of the voxels around it. Light travels at
// most 15 blocks, so a flood fill over a cube 64 blocks wide, one uint64 to a
// row, settles the chunk and its shell exactly. Nothing is patched after an
// edit and nothing depends on the order of loading, so there are no seams.
package light

import "voxelcade/world"

// Source supplies level-0 voxels.
type Source interface {
	// Chunk returns the voxels at k.
	Chunk(k world.Key) *world.Chunk
	// Roof returns the Y of the highest chunk that holds generated ground in k's column.
	Roof(k world.Key) int64
}

// Reach is how far away, in blocks, an edit can change the shading of a face,
// leaving aside the columns of sky below and above it.
const Reach = world.MaxLight + 1

// Lighter lights one chunk at a time. Give each goroutine its own.
type Lighter struct {
	result world.Lighting

	// passable marks the voxels that light passes through, and dark those of them that it has not reached yet.
	passable, dark volume
	// fronts holds what a flood reached in its last step, and what it reaches in this one. Both are empty between floods.
	fronts [2]volume

	// directSky marks the voxels that see the sky, and anySky also those that see it through leaves or water.
	// Only the layers in skyLayers are filled, and the rest see none.
	directSky, anySky volume
	skyLayers         layerSet

	// openBelow marks the voxels high in the air that have nothing under them. Only the layers in openBelowLayers are filled.
	openBelow       volume
	openBelowLayers layerSet

	// lamps lists the glowing voxels by channel and level.
	lamps [lampChannels][world.MaxLight + 1][]lamp

	// The rest is scratch, which is kept here so that it is not allocated.
	traitLayer                  layer
	directSkyAbove, anySkyAbove layer
}

// Light returns the light of the chunk at k, which is the centre of some chunks. The
// result is valid until the next call.
func (l *Lighter) Light(source Source, k world.Key, chunks *world.Neighbourhood, table *world.BlockTable) *world.Lighting {
	l.result.Varies = [world.Channels]bool{}
	l.result.Constant = world.Light{}
	for y := range volumeSize {
		gatherLayer(&l.passable[y], chunks, world.IsOpaque, y, invertAll)
	}
	l.findSky(source, k, chunks)
	l.findOpenBelow(source, k)
	if l.skyLayers|l.openBelowLayers != 0 {
		l.flood(world.Sky)
	}
	for channel, isLit := range l.findLamps(chunks, table) {
		if isLit {
			l.flood(channel)
		}
	}
	return &l.result
}
