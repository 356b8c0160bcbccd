package light

import (
	"math/bits"

	"voxelcade/world"
)

// flood fills one channel from the brightest level down. At each level the
// front takes one step into the dark, and sow moves that level's sources from the dark to it
// and returns the layers that it touched.
func (l *Lighter) flood(channel int, sow func(level int, next *volume) uint64) {
	l.dark = l.clear
	l.out.Planes[channel] = [world.LightBits]world.Padded{}
	front, next := &l.front[0], &l.front[1] // all zero between floods
	var live uint64                         // the layers of front that hold anything
	for level := world.MaxLight; level > 0; level-- {
		// Light further out than this can no longer reach the shell.
		lo, hi := shell-(level-1), span-shell+(level-1)
		var reached uint64
		for y := lo; y < hi; y++ {
			if live>>(y-1)&7 != 0 && fast.spread(&next[y], (*[3]sheet)(front[y-1:]), &l.dark[y], lo&^3, (hi+3)&^3) {
				reached |= 1 << y
			}
		}
		reached |= sow(level, next)
		for y := range span {
			if live>>y&1 != 0 {
				front[y] = sheet{}
			}
			for b := 0; b < world.LightBits && reached>>y&1 != 0 && y >= shell && y < span-shell; b++ {
				if level>>b&1 != 0 {
					fast.record(&l.out.Planes[channel][b][y-shell], &next[y])
				}
			}
		}
		front, next, live = next, front, reached
	}
	for ; live != 0; live &= live - 1 {
		front[bits.TrailingZeros64(live)] = sheet{}
	}
	l.settle(channel)
}

// sow moves the dark voxels of from to next.
func (l *Lighter) sow(from, next *volume) (layers uint64) {
	for rest := l.open; rest != 0; rest &= rest - 1 {
		if y := bits.TrailingZeros64(rest); fast.sow(&next[y], &from[y], &l.dark[y]) {
			layers |= 1 << y
		}
	}
	return layers
}

// settle notes whether the channel varies among the voxels that light passes
// through. The mesher is quicker where it does not.
func (l *Lighter) settle(channel int) {
	var level uint8
	for b := range world.LightBits {
		var set, unset uint64
		for y := range world.PaddedSize {
			for z, w := range &l.out.Planes[channel][b][y] {
				passes := l.clear[y+shell][z+shell] >> shell & paddedRow
				set = set | w&passes
				unset = unset | passes&^w
			}
			if set != 0 && unset != 0 {
				l.out.Varies[channel] = true
				return
			}
		}
		if set != 0 {
			level |= 1 << b
		}
	}
	l.out.Even[channel] = level
}
