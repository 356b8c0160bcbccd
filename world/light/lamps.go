package light

import (
	"math/bits"

	"voxelcade/world"
)

// lampChannels is how many channels blocks give off: all those before the sky.
const lampChannels = world.Sky

// lamp is the place in a volume of a voxel that glows.
type lamp struct{ x, y, z uint8 }

// findLamps lists the glowing voxels that are not walled in, and reports which channels have any.
func (l *Lighter) findLamps(chunks *world.Neighbourhood, table *world.BlockTable) (isLit [lampChannels]bool) {
	for channel := range l.lamps {
		for level := range l.lamps[channel] {
			l.lamps[channel][level] = l.lamps[channel][level][:0]
		}
	}
	glowing := &l.traitLayer
	for y := 1; y < volumeSize-1; y++ {
		if chunkY, _ := locate(y); !anyHas(&chunks[chunkY], world.Glows) {
			continue
		}
		gatherLayer(glowing, chunks, world.Glows, y, invertNone)
		for z := 1; z < volumeSize-1; z++ {
			if glowing[z] == 0 {
				continue
			}
			for rest := glowing[z] & l.exposedInRow(y, z); rest != 0; rest &= rest - 1 {
				x := bits.TrailingZeros64(rest)
				block := table.Block(chunks.At(x-margin, y-margin, z-margin))
				for channel, level := range block.Glow {
					if level > 0 {
						l.lamps[channel][level] = append(l.lamps[channel][level], lamp{uint8(x), uint8(y), uint8(z)})
						isLit[channel] = true
					}
				}
			}
		}
	}
	return isLit
}

// exposedInRow returns the voxels of a row that light passes through, or that touch one.
func (l *Lighter) exposedInRow(y, z int) uint64 {
	row := l.passable[y][z]
	alongX := row | row<<1 | row>>1
	return alongX | l.passable[y][z-1] | l.passable[y][z+1] | l.passable[y-1][z] | l.passable[y+1][z]
}

// seedLamps adds some lamps to a front, and returns their layers.
func (l *Lighter) seedLamps(lamps []lamp, front *volume) (layers layerSet) {
	for _, at := range lamps {
		bit := uint64(1) << at.x
		// An opaque lamp is never among the dark voxels, and shines from within all the same.
		unreached := l.dark[at.y][at.z] | ^l.passable[at.y][at.z]
		front[at.y][at.z] |= unreached & bit
		l.dark[at.y][at.z] &^= bit
		layers |= 1 << at.y
	}
	return layers
}
