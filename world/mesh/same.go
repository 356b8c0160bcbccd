package mesh

import (
	"encoding/binary"
	"math/bits"

	"voxelcade/world"
)

// sliceMaterials fills m.same along u and v, given the layers that can have a face that
// is no skirt. The first row of every slice is clear along v.
func (m *Mesher) sliceMaterials(c *world.Chunk, layers uint32, skirts bool) {
	if m.job.voxels = c.Voxels(&m.uniform); skirts {
		layers = c.Layers()
	}
	flat := &m.same[1]
	for rest := layers; rest != 0; rest &= rest - 1 {
		y := bits.TrailingZeros32(rest) % size
		m.compare(m, c, y, skirts)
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

const lowSevens = 0x7f7f7f7f7f7f7f7f

// nonzeroBytes returns the top bit of each byte that is not 0.
func nonzeroBytes(w uint64) uint64 { return (w&lowSevens + lowSevens | w) &^ lowSevens }

// equalBytes returns one bit for each byte that is the same in a and b.
func equalBytes(a, b uint64) uint64 {
	const gather = 0x0002040810204081
	d := a ^ b
	return ^(d&lowSevens + lowSevens | d | lowSevens) * gather >> 56
}

func equalRow(a, b *[size]byte) (equal uint32) {
	for i := 0; i < size; i += 8 {
		equal |= uint32(equalBytes(binary.LittleEndian.Uint64(a[i:]), binary.LittleEndian.Uint64(b[i:]))) << i
	}
	return equal
}

// findFaced marks the voxels of layer y that can have a face.
func (m *Mesher) findFaced(faced *world.Plane, c *world.Chunk, y int, skirts bool) {
	const sides = 1<<63 | 3<<31 | 1
	x, z, layers := &m.opaque[0], &m.opaque[2], (*[3]world.Plane)(m.opaque[1][y:])
	before, next := uint64(z[0][y]), pair(&layers[1], 0)
	for i := range uint(size / 2) {
		here := next
		if next = pair(&layers[1], i+1); i == size/2-1 {
			next = uint64(z[size+1][y])
		}
		hidden := pair(&layers[0], i) & pair(&layers[2], i) & (here<<32 | before) & (here>>32 | next<<32) & (here<<1 | 1<<32 | 1) & (here>>1 | 1<<63 | 1<<31)
		if skirts {
			hidden &^= sides
		}
		setPair(faced, i, here&^hidden)
		before = here >> 32
	}
	if skirts {
		if faced[0], faced[size-1] = layers[1][0], layers[1][size-1]; y == 0 || y == size-1 {
			*faced = layers[1]
		}
	}
	for rest := x[1][y] &^ x[0][y]; rest != 0; rest &= rest - 1 {
		faced[bits.TrailingZeros32(rest)%size] |= 1
	}
	for rest := x[size][y] &^ x[size+1][y]; rest != 0; rest &= rest - 1 {
		faced[bits.TrailingZeros32(rest)%size] |= 1 << (size - 1)
	}
	for t := world.IsCutout; t <= world.IsTranslucent; t++ {
		if c.Any(t) {
			eitherGo(faced, faced, &c.Mask(t)[y])
		}
	}
}

// compareGo works on eight voxels at a time, and only where one of them can have a face.
func compareGo(m *Mesher, c *world.Chunk, y int, skirts bool) {
	var faced world.Plane
	m.findFaced(&faced, c, y, skirts)
	raw, flat, load := m.job.voxels.Bytes(), &m.same[1], binary.LittleEndian.Uint64
	// The voxels before a chunk's first are never asked about, so any will do for them.
	back := [3]int{1, min(y, 1) * size * size, size}
	for i := range uint(size / 2) {
		var alongX, alongY, alongZ uint64
		first := y*size*size + int(i)*2*size
		for rest := nonzeroBytes(pair(&faced, i)); rest != 0; rest &= rest - 1 {
			shift := bits.TrailingZeros64(rest) & 56
			at := first + shift
			w := load(raw[at:])
			alongX |= equalBytes(w, w<<8|uint64(raw[uint(at-back[0])%world.ChunkVolume])) << shift
			alongY |= equalBytes(w, load(raw[at-back[1]:])) << shift
			alongZ |= equalBytes(w, load(raw[uint(at-back[2])%world.ChunkVolume&^7:])) << shift
		}
		setPair(&flat[0][y], i, alongX)
		setPair(&flat[1][y], i, alongY)
		setPair(&flat[2][y], i, alongZ)
	}
}
