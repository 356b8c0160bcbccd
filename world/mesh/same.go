package mesh

import (
	"encoding/binary"
	"math/bits"
	"unsafe"

	"golang.org/x/sys/cpu"

	"voxelcade/world"
)

// sliceMaterials fills m.same along u and v, given the layers that can have a face that
// is no skirt. The first row of every slice is clear along v.
func (m *Mesher) sliceMaterials(c *world.Chunk, layers uint32, skirts bool) {
	m.job.voxels = c.Bytes(&m.uniform)
	m.wide = c.Encoding() == world.Wide
	if skirts {
		layers = c.Layers()
	}
	if m.lazy && !m.wide && !c.Any(world.IsCutout) && !c.Any(world.IsTranslucent) {
		return
	}
	flat := &m.same[1]
	for rest := layers; rest != 0; rest &= rest - 1 {
		y := bits.TrailingZeros32(rest) % size
		if m.wide {
			m.compareWide(c, y)
		} else {
			m.compare(m, c, y)
		}
		flat[2][y][0] = 0
	}
	for rest := ^layers | 1; rest != 0; rest &= rest - 1 {
		flat[1][bits.TrailingZeros32(rest)%size] = world.Plane{}
	}
	m.swap(&m.same[2][0], &flat[0])
	for along := 1; along < 3; along++ {
		m.swap(&m.same[2][along], &flat[along])
		m.turn(&m.same[0][along], &m.same[2][along])
	}
}

// equalBytes returns one bit for each byte that is the same in a and b.
func equalBytes(a, b uint64) uint64 {
	const lowSevens, gather = 0x7f7f7f7f7f7f7f7f, 0x0002040810204081
	d := a ^ b
	return ^(d&lowSevens + lowSevens | d | lowSevens) * gather >> 56
}

func equalRow(a, b *[size]byte) (equal uint32) {
	for i := 0; i < size; i += 8 {
		equal |= uint32(equalBytes(binary.LittleEndian.Uint64(a[i:]), binary.LittleEndian.Uint64(b[i:]))) << i
	}
	return equal
}

// compareGo works on eight voxels at a time, and only where one of them is cut out or translucent.
func compareGo(m *Mesher, c *world.Chunk, y int) {
	var sheer world.Plane
	eitherGo(&sheer, &c.Mask(world.IsCutout)[y], &c.Mask(world.IsTranslucent)[y])
	for along := range m.same[1] {
		m.same[1][along][y] = world.Plane{}
	}
	for half := range uint(2) {
		var eights uint64
		for i := range uint(size / 4) {
			eights = eights>>8 | (^equalBytes(pair(&sheer, half*size/4+i), 0))<<56
		}
		compareEights(&m.same[1], m.job.voxels, uint(y)*rows/8+half*64, eights)
	}
}

// compareEights compares some of 64 groups of eight voxels, from the first onwards. Each gives a byte of each mask.
func compareEights(same *[3]world.Mask, raw *world.ByteVoxels, first uint, which uint64) {
	const groups = world.ChunkVolume / 8
	out := (*[3][groups]byte)(unsafe.Pointer(same))
	// Nothing asks about the voxels before a chunk's first, so any will do for them.
	eight := func(group uint) uint64 { return binary.LittleEndian.Uint64(raw[group%groups*8:][:8]) }
	for ; which != 0; which &= which - 1 {
		at := (first + uint(bits.TrailingZeros64(which))) % groups
		w := eight(at)
		x := w<<8 | uint64(raw[(8*at-1)%world.ChunkVolume])
		y := eight(at - rows/8)
		z := eight(at - size/8)
		if cpu.IsBigEndian {
			at ^= 3
		}
		if (w^x)|(w^y)|(w^z) == 0 {
			out[0][at], out[1][at], out[2][at] = 0xff, 0xff, 0xff
			continue
		}
		out[0][at], out[1][at], out[2][at] = byte(equalBytes(w, x)), byte(equalBytes(w, y)), byte(equalBytes(w, z))
	}
}
