package light

import (
	"math/bits"
	"unsafe"

	"voxelcade/world"
)

const (
	// dimmedLevel is the sky light under leaves or water.
	dimmedLevel = 11
	// shadeChunks is how many chunks down something above the generated ground
	// keeps the sky out. A house has a dark inside; a sky island leaves the
	// land below it lit, and shades it through the sun's shadow map alone.
	shadeChunks = 2
)

// skyView is the columns of a chunk through which the sky is seen: directly, and at all.
type skyView struct{ direct, atAll world.Plane }

// findSky fills l.directSky, l.anySky and l.skyLayers.
func (l *Lighter) findSky(source Source, k world.Key, chunks *world.Neighbourhood) {
	l.skyLayers = 0
	// Each tier of nine chunks looks up for itself, since what is far above does not shade it.
	for tier := range 3 {
		if l.findSkyAboveTier(source, k, chunks, tier) {
			l.descendThroughTier(chunks, tier)
		}
	}
}

// findSkyAboveTier fills l.directSkyAbove and l.anySkyAbove for the top of one tier, unless none of it can see the sky.
func (l *Lighter) findSkyAboveTier(source Source, k world.Key, chunks *world.Neighbourhood, tier int) (maySee bool) {
	const topTier = 2
	var views [3][3]skyView
	for z := range 3 {
		for x := range 3 {
			view, isOpen := skyAbove(source, k.Offset(int64(x-1), int64(tier-1), int64(z-1)))
			if !isOpen {
				continue
			}
			if tier == topTier {
				// The upper half of these chunks lies above the volume.
				view.passUpperHalf(chunks[tier][z][x])
			}
			views[z][x] = view
			maySee = true
		}
	}
	if !maySee {
		return false
	}
	for z := range volumeSize {
		chunkZ, voxelZ := locate(z)
		alongX := &views[chunkZ]
		l.directSkyAbove[z] = joinRow(alongX[0].direct[voxelZ], alongX[1].direct[voxelZ], alongX[2].direct[voxelZ])
		l.anySkyAbove[z] = joinRow(alongX[0].atAll[voxelZ], alongX[1].atAll[voxelZ], alongX[2].atAll[voxelZ])
	}
	return true
}

// descendThroughTier takes the sky down a layer at a time, until none is left.
func (l *Lighter) descendThroughTier(chunks *world.Neighbourhood, tier int) {
	directAbove := &l.directSkyAbove
	anyAbove := &l.anySkyAbove
	dimming := &l.traitLayer
	*dimming = layer{}
	hasDimming := anyHas(&chunks[tier], world.Dims)

	top := min(margin+tier*size, volumeSize) - 1
	bottom := max(margin+(tier-1)*size, 0)
	for y := top; y >= bottom; y-- {
		if hasDimming {
			gatherLayer(dimming, chunks, world.Dims, y, invertNone)
		}
		if !active.descend(&l.directSky[y], &l.anySky[y], directAbove, anyAbove, &l.passable[y], dimming) {
			return
		}
		directAbove = &l.directSky[y]
		anyAbove = &l.anySky[y]
		l.skyLayers |= 1 << y
	}
}

// seedSky adds to a front the dark voxels to which the sky gives just this level, and returns their layers.
func (l *Lighter) seedSky(level int, front *volume) (layers layerSet) {
	var sources *volume
	switch level {
	case world.MaxLight:
		sources = &l.directSky
	case risingLevel:
		return l.seedFromBelow(front)
	case dimmedLevel:
		sources = &l.anySky
	default:
		return 0
	}
	for rest := l.skyLayers; rest != 0; rest &= rest - 1 {
		y := bits.TrailingZeros64(rest)
		if active.seed(&front[y], &sources[y], &l.dark[y]) {
			layers |= 1 << y
		}
	}
	return layers
}

// skyAbove returns what the top of the chunk at k sees. It looks upwards only
// until every column is closed, so underground it stops at once.
func skyAbove(source Source, k world.Key) (view skyView, isOpen bool) {
	var blocked, dimmed world.Plane
	highest := max(source.Roof(k), k.Y+shadeChunks)
	for above := k.Offset(0, 1, 0); above.Y <= highest; above.Y++ {
		chunk := source.Chunk(above)
		if chunk == nil {
			continue
		}
		if chunk.OpaqueLayers() != 0 {
			return skyView{}, false
		}
		if isFull := flatten(&blocked, chunk.Mask(world.IsOpaque), 0); isFull {
			return skyView{}, false
		}
		if chunk.Any(world.Dims) {
			flatten(&dimmed, chunk.Mask(world.Dims), 0)
		}
	}
	for z := range size {
		view.direct[z] = ^(blocked[z] | dimmed[z])
		view.atAll[z] = ^blocked[z]
	}
	return view, true
}

// passUpperHalf narrows the view by the upper half of a chunk.
func (v *skyView) passUpperHalf(chunk *world.Chunk) {
	if chunk == nil {
		return
	}
	var blocked, dimmed world.Plane
	flatten(&blocked, chunk.Mask(world.IsOpaque), margin)
	flatten(&dimmed, chunk.Mask(world.Dims), margin)
	for z := range size {
		v.direct[z] &^= blocked[z] | dimmed[z]
		v.atAll[z] &^= blocked[z]
	}
}

// flatten adds to dst every layer of a mask from one upwards, and reports whether dst is then full.
// It takes eight rows at a time, in four words that stay in registers.
func flatten(dst *world.Plane, mask *world.Mask, fromY int) (isFull bool) {
	inEveryRow := ^uint64(0)
	for z := 0; z < size; z += 8 {
		out := (*[4]uint64)(unsafe.Pointer(&dst[z]))
		var a, b, c, d uint64
		for y := fromY; y < size; y++ {
			rows := (*[4]uint64)(unsafe.Pointer(&mask[y][z]))
			a |= rows[0]
			b |= rows[1]
			c |= rows[2]
			d |= rows[3]
		}
		*out = [4]uint64{out[0] | a, out[1] | b, out[2] | c, out[3] | d}
		inEveryRow &= out[0] & out[1] & out[2] & out[3]
	}
	return inEveryRow == ^uint64(0)
}
