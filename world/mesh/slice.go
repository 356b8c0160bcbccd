package mesh

import (
	"math/bits"
	"unsafe"

	"golang.org/x/sys/cpu"

	"voxelcade/world"
)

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
	m.sliceSide(&x[0], h.Beside(world.NegX), size-1)
	m.sliceSide(&x[size+1], h.Beside(world.PosX), 0)
	y[0], y[size+1] = beside(world.NegY)[size-1], beside(world.PosY)[0]
	before, after := beside(world.NegZ), beside(world.PosZ)
	for row := range size {
		z[0][row], z[size+1][row] = before[row][size-1], after[row][0]
	}
}

// sliceSide reads one slice across X of a neighbour.
func (k *kernels) sliceSide(dst *world.Plane, c *world.Chunk, x int) {
	if mask := c.Mask(world.IsOpaque); c.Any(world.IsOpaque) && !c.All(world.IsOpaque) {
		k.column(dst, mask, x)
	} else {
		*dst = mask[0]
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

func swapGo(dst, src *world.Mask) {
	for a := range dst {
		out := &dst[a]
		for b := 0; b < size; b += 16 {
			o, in := (*[16]uint32)(out[b:]), (*[16]world.Plane)(src[b:])
			o[0], o[1], o[2], o[3] = in[0][a], in[1][a], in[2][a], in[3][a]
			o[4], o[5], o[6], o[7] = in[4][a], in[5][a], in[6][a], in[7][a]
			o[8], o[9], o[10], o[11] = in[8][a], in[9][a], in[10][a], in[11][a]
			o[12], o[13], o[14], o[15] = in[12][a], in[13][a], in[14][a], in[15][a]
		}
	}
}

// pair returns rows 2i and 2i+1 of a plane as one word, with the first in the low half.
func pair(p *world.Plane, i uint) uint64 {
	return inOrder((*[size / 2]uint64)(unsafe.Pointer(p))[i%(size/2)])
}

func setPair(p *world.Plane, i uint, w uint64) {
	(*[size / 2]uint64)(unsafe.Pointer(p))[i%(size/2)] = inOrder(w)
}

func inOrder(w uint64) uint64 {
	if cpu.IsBigEndian {
		return bits.RotateLeft64(w, 32)
	}
	return w
}

// exchange trades the high blocks of a, gap bits wide, for the low blocks of b.
func exchange(a, b uint64, gap uint, keep uint64) (uint64, uint64) {
	t := (a>>gap ^ b) & keep
	return a ^ t<<gap, b ^ t
}

// turnGo transposes by exchanging ever smaller blocks, two rows to a word.
func turnGo(dst, src *world.Mask) {
	const pairs = size / 2 // in a plane
	in := (*[size * pairs]uint64)(unsafe.Pointer(src))
	out := (*[size * pairs]uint64)(unsafe.Pointer(dst))
	for i := range 8 * pairs {
		a, c := exchange(in[i], in[i+16*pairs], 16, 0x0000ffff0000ffff)
		b, d := exchange(in[i+8*pairs], in[i+24*pairs], 16, 0x0000ffff0000ffff)
		out[i], out[i+8*pairs] = exchange(a, b, 8, 0x00ff00ff00ff00ff)
		out[i+16*pairs], out[i+24*pairs] = exchange(c, d, 8, 0x00ff00ff00ff00ff)
	}
	for first := 0; first < len(out); first += 8 * pairs {
		p := (*[8 * pairs]uint64)(out[first:])
		for i := range pairs {
			a, e := exchange(p[i], p[i+4*pairs], 4, 0x0f0f0f0f0f0f0f0f)
			b, f := exchange(p[i+pairs], p[i+5*pairs], 4, 0x0f0f0f0f0f0f0f0f)
			c, g := exchange(p[i+2*pairs], p[i+6*pairs], 4, 0x0f0f0f0f0f0f0f0f)
			d, h := exchange(p[i+3*pairs], p[i+7*pairs], 4, 0x0f0f0f0f0f0f0f0f)
			a, c = exchange(a, c, 2, 0x3333333333333333)
			b, d = exchange(b, d, 2, 0x3333333333333333)
			p[i], p[i+pairs] = exchange(a, b, 1, 0x5555555555555555)
			p[i+2*pairs], p[i+3*pairs] = exchange(c, d, 1, 0x5555555555555555)
			e, g = exchange(e, g, 2, 0x3333333333333333)
			f, h = exchange(f, h, 2, 0x3333333333333333)
			p[i+4*pairs], p[i+5*pairs] = exchange(e, f, 1, 0x5555555555555555)
			p[i+6*pairs], p[i+7*pairs] = exchange(g, h, 1, 0x5555555555555555)
		}
	}
}

func columnGo(dst *world.Plane, src *world.Mask, x int) {
	bit := uint64(1<<32|1) << (x & fieldMask)
	for y := range dst {
		four := func(i uint) uint64 {
			p := &src[y]
			return pair(p, i)&bit | bits.RotateLeft64(pair(p, i+1)&bit, 2) | bits.RotateLeft64(pair(p, i+2)&bit, 4) | bits.RotateLeft64(pair(p, i+3)&bit, 6)
		}
		w := bits.RotateLeft64(four(0)|bits.RotateLeft64(four(4), 8)|bits.RotateLeft64(four(8), 16)|bits.RotateLeft64(four(12), 24), -x)
		dst[y] = uint32(w | w>>31) // the even rows are in the low half, and the odd in the high
	}
}
