package light

import (
	"math/bits"

	"voxelcade/world"
)

// flood fills one channel from the brightest level down. At each level the front
// takes one step into the dark, and the sources of that level join it.
func (l *Lighter) flood(channel int) {
	l.dark = l.passable
	l.result.Planes[channel] = [world.LightBits]world.Padded{}
	front, next := &l.fronts[0], &l.fronts[1]
	var frontLayers layerSet
	for level := world.MaxLight; level > 0; level-- {
		nextLayers := l.spread(next, front, frontLayers, level)
		if channel == world.Sky {
			nextLayers |= l.seedSky(level, next)
		} else {
			nextLayers |= l.seedLamps(l.lamps[channel][level], next)
		}
		l.record(channel, level, next, nextLayers)
		clearLayers(front, frontLayers)
		front, next = next, front
		frontLayers = nextLayers
	}
	clearLayers(front, frontLayers)
	l.noteVariation(channel)
}

// spread moves to next the dark voxels that touch the front, and returns their layers.
func (l *Lighter) spread(next, front *volume, frontLayers layerSet, level int) (reached layerSet) {
	// Light of this level that is further out can no longer reach the shell.
	lo := shellStart - (level - 1)
	hi := shellEnd + (level - 1)
	firstRow := lo &^ (rowsInVector - 1)
	endRow := (hi + rowsInVector - 1) &^ (rowsInVector - 1)

	besideFront := frontLayers<<1 | frontLayers | frontLayers>>1
	for y := lo; y < hi; y++ {
		if besideFront>>y&1 == 0 {
			continue
		}
		if active.spread(&next[y], (*[3]layer)(front[y-1:]), &l.dark[y], firstRow, endRow) {
			reached |= 1 << y
		}
	}
	return reached
}

// record gives a level to the voxels of a front that lie in the chunk or its shell.
func (l *Lighter) record(channel, level int, front *volume, layers layerSet) {
	const shellLayers = paddedRowBits << shellStart
	for rest := layers & shellLayers; rest != 0; rest &= rest - 1 {
		y := bits.TrailingZeros64(rest)
		for bit := range world.LightBits {
			if level>>bit&1 != 0 {
				active.record(&l.result.Planes[channel][bit][y-shellStart], &front[y])
			}
		}
	}
}

func clearLayers(v *volume, layers layerSet) {
	for ; layers != 0; layers &= layers - 1 {
		v[bits.TrailingZeros64(layers)] = layer{}
	}
}

// noteVariation notes whether a channel varies among the voxels that light passes
// through, and its level if not. The mesher is quicker where it does not vary.
func (l *Lighter) noteVariation(channel int) {
	var level uint8
	for bit := range world.LightBits {
		var set, unset uint64
		for y := range world.PaddedSize {
			for z, row := range &l.result.Planes[channel][bit][y] {
				passable := l.passable[y+shellStart][z+shellStart] >> shellStart & paddedRowBits
				set |= passable & row
				unset |= passable &^ row
			}
			if set != 0 && unset != 0 {
				l.result.Varies[channel] = true
				return
			}
		}
		if set != 0 {
			level |= 1 << bit
		}
	}
	l.result.Constant[channel] = level
}
