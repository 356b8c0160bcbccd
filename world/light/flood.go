package light

import "voxelcade/world"

// flood fills one channel from the brightest level down. At each level the
// front takes one step into the dark, and sow adds that level's sources to it
// and returns the layers that it touched.
func (l *Lighter) flood(channel int, sow func(level int, next *volume) uint64) {
	l.dark, l.out.Planes[channel] = l.clear, [world.LightBits]world.Padded{}
	front, next := &l.front[0], &l.front[1] // all zero between floods
	var live uint64                         // the layers of front that hold anything
	for level := world.MaxLight; level > 0; level-- {
		// Light further out than this can no longer reach the shell.
		lo, hi := shell-(level-1), span-shell+(level-1)
		var reached uint64
		for y := lo; y < hi; y++ {
			if live>>(y-1)&7 != 0 && l.spread(&next[y], front, y, lo, hi) {
				reached |= 1 << y
			}
		}
		reached |= sow(level, next)
		for y := range span {
			if live>>y&1 != 0 {
				front[y] = sheet{}
			}
			if reached>>y&1 != 0 {
				l.record(channel, level, &next[y], y)
			}
		}
		front, next, live = next, front, reached
	}
	*front = volume{}
	l.settle(channel)
}

// spread finds the dark voxels of layer y that touch the front.
func (l *Lighter) spread(next *sheet, front *volume, y, lo, hi int) bool {
	below, here, above, dark := &front[y-1], &front[y], &front[y+1], &l.dark[y]
	var found uint64
	before, w := here[lo-1], here[lo]
	for z := lo; z < hi && z < span-1; z++ {
		after := here[z+1]
		fresh := (w<<1 | w>>1 | before | after | below[z] | above[z]) & dark[z]
		next[z] = fresh
		found |= fresh
		before, w = w, after
	}
	return found != 0
}

// sow adds the dark voxels of from to next.
func (l *Lighter) sow(from, next *volume) (layers uint64) {
	for y := range span {
		var found uint64
		dark, out := &l.dark[y], &next[y]
		for z, w := range &from[y] {
			w &= dark[z]
			out[z] |= w
			found |= w
		}
		if found != 0 {
			layers |= 1 << y
		}
	}
	return layers
}

// record marks one layer of the front as lit, at the given level.
func (l *Lighter) record(channel, level int, fresh *sheet, y int) {
	dark := &l.dark[y]
	for z, w := range fresh {
		dark[z] &^= w
	}
	if y < shell || y >= span-shell {
		return
	}
	for b := range world.LightBits {
		if level>>b&1 != 0 {
			plane := &l.out.Planes[channel][b][y-shell]
			for z := range plane {
				plane[z] |= fresh[z+shell] >> shell & paddedRow
			}
		}
	}
}

const paddedRow = 1<<world.PaddedSize - 1

// settle notes whether the channel varies among the voxels that light passes
// through. The mesher is quicker where it does not.
func (l *Lighter) settle(channel int) {
	var level uint8
	for b := range world.LightBits {
		var set, unset uint64
		for y := range world.PaddedSize {
			for z, w := range &l.out.Planes[channel][b][y] {
				passes := l.clear[y+shell][z+shell] >> shell & paddedRow
				set, unset = set|w&passes, unset|passes&^w
			}
		}
		if set != 0 && unset != 0 {
			l.out.Varies[channel] = true
			return
		}
		if set != 0 {
			level |= 1 << b
		}
	}
	l.out.Even[channel] = level
}
