package mesh

import (
	"encoding/binary"
	"math/bits"
	"unsafe"

	"voxelcade/world"
)

// layer is the materials of one horizontal slice of a chunk.
type layer = [size * size]byte

// stack is the slices of a chunk across one axis, with one more at each end
// from the neighbours: slice s is stack[s+1].
type stack [size + 2]world.Plane

func (s *stack) inner() *world.Mask { return (*world.Mask)(s[1 : size+1]) }

// front returns, for each slice of the chunk, the slice that its faces f look into.
func (s *stack) front(f world.Face) *world.Mask {
	if f.Positive() {
		return (*world.Mask)(s[2:])
	}
	return (*world.Mask)(s[:size])
}

// slice lays a chunk's mask out across each axis.
func (k *kernels) slice(src, x, y, z *world.Mask) {
	*y = *src
	k.swap(z, y)
	k.turn(x, z)
}

// sliceOpaque fills m.opaque from the centre and the borders of its neighbours.
func (m *Mesher) sliceOpaque(h *world.Hood) {
	x, y, z := &m.opaque[0], &m.opaque[1], &m.opaque[2]
	m.slice(h.Centre().Mask(world.IsOpaque), x.inner(), y.inner(), z.inner())
	beside := func(f world.Face) *world.Mask { return h.Beside(f).Mask(world.IsOpaque) }
	m.column(&x[0], beside(world.NegX), size-1)
	m.column(&x[size+1], beside(world.PosX), 0)
	y[0], y[size+1] = beside(world.NegY)[size-1], beside(world.PosY)[0]
	before, after := beside(world.NegZ), beside(world.PosZ)
	for row := range size {
		z[0][row], z[size+1][row] = before[row][size-1], after[row][0]
	}
}

// exposedLayers returns which layers of the centre are neither all air nor wholly hidden.
func (m *Mesher) exposedLayers(h *world.Hood) uint32 {
	full := h.Centre().OpaqueLayers()
	hidden := full & (full<<1 | h.Beside(world.NegY).OpaqueLayers()>>(size-1)) & (full>>1 | h.Beside(world.PosY).OpaqueLayers()<<(size-1))
	x, z := &m.opaque[0], &m.opaque[2]
	for rest := hidden; rest != 0; rest &= rest - 1 {
		if y := bits.TrailingZeros32(rest) % size; x[0][y]&x[size+1][y]&z[0][y]&z[size+1][y] != ^uint32(0) {
			hidden &^= 1 << y
		}
	}
	return h.Centre().Layers() &^ hidden
}

// sliceMaterials fills m.same along u and v for some layers. The first row of every slice is clear along v.
func (m *Mesher) sliceMaterials(layers uint32) {
	raw, flat := m.job.voxels.Bytes(), &m.same[1]
	for rest := layers; rest != 0; rest &= rest - 1 {
		y := bits.TrailingZeros32(rest) % size
		m.compare((*layer)(raw[y*size*size:]), (*layer)(raw[max(y-1, 0)*size*size:]), &flat[0][y], &flat[1][y], &flat[2][y])
		flat[2][y][0] = 0
	}
	for rest := ^layers | 1; rest != 0; rest &= rest - 1 {
		flat[1][bits.TrailingZeros32(rest)%size] = world.Plane{}
	}
	for along := range 3 {
		m.swap(&m.same[2][along], &flat[along])
	}
	m.turn(&m.same[0][1], &m.same[2][1])
	m.turn(&m.same[0][2], &m.same[2][2])
}

// equalBytes returns one bit for each byte that is the same in a and b.
func equalBytes(a, b uint64) uint32 {
	const low, gather = 0x7f7f7f7f7f7f7f7f, 0x0002040810204081
	d := a ^ b
	return uint32(^((d&low + low) | d | low) * gather >> 56)
}

// equalRows is equalBytes for a whole row. Most rows repeat their neighbour.
func equalRows(a0, a1, a2, a3, b0, b1, b2, b3 uint64) uint32 {
	if (a0^b0)|(a1^b1)|(a2^b2)|(a3^b3) == 0 {
		return ^uint32(0)
	}
	return equalBytes(a0, b0) | equalBytes(a1, b1)<<8 | equalBytes(a2, b2)<<16 | equalBytes(a3, b3)<<24
}

func loadRow(l *layer, row int) (w0, w1, w2, w3 uint64) {
	r, le := (*[size]byte)(l[row*size:]), binary.LittleEndian
	return le.Uint64(r[:]), le.Uint64(r[8:]), le.Uint64(r[16:]), le.Uint64(r[24:])
}

func compareGo(voxels, below *layer, x, y, z *world.Plane) {
	var p0, p1, p2, p3 uint64
	for row := range size {
		a0, a1, a2, a3 := loadRow(voxels, row)
		b0, b1, b2, b3 := loadRow(below, row)
		x[row] = equalRows(a0, a1, a2, a3, a0<<8|a0&0xff, a1<<8|a0>>56, a2<<8|a1>>56, a3<<8|a2>>56)
		y[row] = equalRows(a0, a1, a2, a3, b0, b1, b2, b3)
		z[row] = equalRows(a0, a1, a2, a3, p0, p1, p2, p3)
		p0, p1, p2, p3 = a0, a1, a2, a3
	}
}

func swapGo(dst, src *world.Mask) {
	for a := 0; a < size; a += 4 {
		s := (*[4]world.Plane)(src[a:])
		for b := range size {
			*(*[4]uint32)(dst[b][a:]) = [4]uint32{s[0][b], s[1][b], s[2][b], s[3][b]}
		}
	}
}

// turnGo transposes by exchanging ever smaller blocks, two rows to a word.
func turnGo(dst, src *world.Mask) {
	*dst = *src
	pairs := (*[size][size / 2]uint64)(unsafe.Pointer(dst))
	keep := uint64(0x0000ffff0000ffff)
	for gap := uint(size / 2); gap > 0; gap /= 2 {
		for s := uint(0); s < size; s = (s + gap + 1) &^ gap {
			a, b := &pairs[s], &pairs[(s+gap)%size]
			for i := range a {
				t := (a[i]>>(gap%64) ^ b[i]) & keep
				a[i] ^= t << (gap % 64)
				b[i] ^= t
			}
		}
		keep ^= keep << (gap / 2)
	}
}

func columnGo(dst *world.Plane, src *world.Mask, x int) {
	for y := range size {
		var word uint32
		for _, w := range &src[y] {
			word = word>>1 | w>>(x&fieldMask)<<(size-1)
		}
		dst[y] = word
	}
}
