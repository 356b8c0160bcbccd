package matter

import (
	"math/bits"
	"slices"

	"voxelcade/world"
)

// forest is sets that can be joined. Each entry leads to a lower one of its set, or to itself.
type forest []int32

func (f forest) root(i int32) int32 {
	for f[i] != i {
		f[i], i = f[f[i]], f[f[i]]
	}
	return i
}

func (f forest) join(a, b int32) {
	a, b = f.root(a), f.root(b)
	f[max(a, b)] = min(a, b)
}

// grow adds n sets of one.
func (f *forest) grow(n int) {
	for range n {
		*f = append(*f, int32(len(*f)))
	}
}

// number replaces each entry by the number of its set, from 0, and returns how many there are.
func (f forest) number() (sets int) {
	for i, next := range f {
		if int(next) == i {
			f[i] = int32(sets)
			sets = sets + 1
		} else {
			f[i] = f[next]
		}
	}
	return sets
}

const rows = world.ChunkSize * world.ChunkSize

// labels says which voxels of a chunk hold together within it. A run is voxels in a line along x.
type labels struct {
	labelled bool
	sizes    []int    // the voxels in each part
	ofRun    []uint16 // the part of each run, if there are several parts
	firstRun []uint16 // of each row, likewise
	// links is the pairs of its own and its neighbour's parts that touch, for the next chunk along each axis.
	links  [3][][2]uint16
	linked [3]bool
	base   int // the number of its first part in the body, during a Split
}

func (l *labels) clone() labels {
	return labels{labelled: l.labelled, sizes: slices.Clone(l.sizes), ofRun: slices.Clone(l.ofRun), firstRun: slices.Clone(l.firstRun)}
}

// starts returns the first voxel of each run of a row.
func starts(row uint32) uint32 { return row &^ (row << 1) }

// runAt returns which run of a row holds the voxel whose bit is given.
func runAt(row, bit uint32) int32 { return int32(bits.OnesCount32(starts(row)&(bit<<1-1)) - 1) }

// firstRunOf returns the lowest run of a row.
func firstRunOf(row uint32) uint32 { return row &^ (row + row&-row) }

// label finds the chunk's parts. The forest is scratch memory.
func (c *Chunk) label(runs *forest) {
	c.labelled = true
	c.sizes = c.sizes[:0]
	if c.Count == world.ChunkVolume {
		c.sizes = append(c.sizes, c.Count)
		return
	}
	var first [rows]uint16
	*runs = (*runs)[:0]
	for i := range rows {
		row := c.row(i)
		first[i] = uint16(len(*runs))
		if row == 0 {
			continue
		}
		runs.grow(bits.OnesCount32(starts(row)))
		meet := func(earlier int) {
			other := c.row(earlier)
			for both := starts(row & other); both != 0; both &= both - 1 {
				runs.join(int32(first[i])+runAt(row, both&-both), int32(first[earlier])+runAt(other, both&-both))
			}
		}
		if i&last > 0 {
			meet(i - 1)
		}
		if i >= world.ChunkSize {
			meet(i - world.ChunkSize)
		}
	}
	c.bound()
	parts := runs.number()
	if parts == 1 {
		c.sizes = append(c.sizes, c.Count)
		return
	}
	c.sizes = append(c.sizes, make([]int, parts)...)
	c.firstRun = append(c.firstRun[:0], first[:]...)
	c.ofRun = c.ofRun[:0]
	for i := range rows {
		for row := c.row(i); row != 0; row &^= firstRunOf(row) {
			part := (*runs)[len(c.ofRun)]
			c.ofRun, c.sizes[part] = append(c.ofRun, uint16(part)), c.sizes[part]+bits.OnesCount32(firstRunOf(row))
		}
	}
}

func (c *Chunk) row(i int) uint32 { return c.solid[i>>world.ChunkShift][i&last] }

// partAt returns the part that holds one voxel of a row.
func (c *Chunk) partAt(row int, bit uint32) uint16 {
	if len(c.sizes) == 1 {
		return 0
	}
	return c.ofRun[int32(c.firstRun[row])+runAt(c.row(row), bit)]
}

// link finds which parts touch those of the next chunk along an axis.
func (c *Chunk) link(next *Chunk, axis int) {
	links := c.links[axis][:0]
	most := len(c.sizes) * len(next.sizes)
	add := func(pair [2]uint16) {
		if len(links) == 0 || links[len(links)-1] != pair {
			links = append(links, pair)
		}
	}
	for i := 0; axis == 0 && i < rows && (most > 1 || len(links) == 0); i++ {
		if c.row(i)>>last&next.row(i) != 0 {
			add([2]uint16{c.partAt(i, 1<<last), next.partAt(i, 1)})
		}
	}
	for i := 0; axis > 0 && i < world.ChunkSize; i++ {
		mine, theirs := last<<world.ChunkShift+i, i
		if axis == 2 {
			mine = i<<world.ChunkShift + last
			theirs = i << world.ChunkShift
		}
		for both := starts(c.row(mine) & next.row(theirs)); both != 0; both &= both - 1 {
			add([2]uint16{c.partAt(mine, both&-both), next.partAt(theirs, both&-both)})
		}
	}
	c.links[axis] = links
	c.linked[axis] = true
}

// unlink forgets how a chunk touches its six neighbours.
func (b *Body) unlink(c *Chunk) {
	for a := range 3 {
		if before := b.beside(c, a, -1); before != nil {
			before.linked[a] = false
		}
		c.linked[a] = false
	}
}
