package mesh

import (
	"math/bits"
	"unsafe"

	"golang.org/x/sys/cpu"

	"voxelcade/world"
)

// The portable kernels take two rows of a plane at a time, as one word.
const (
	rowPairs  = size / 2
	pairCount = size * rowPairs
)

// rowPair returns rows 2i and 2i+1 of a plane as one word, with the first in the low half.
func rowPair(plane *world.Plane, i uint) uint64 {
	return lowRowFirst((*[rowPairs]uint64)(unsafe.Pointer(plane))[i%rowPairs])
}

func setRowPair(plane *world.Plane, i uint, pair uint64) {
	(*[rowPairs]uint64)(unsafe.Pointer(plane))[i%rowPairs] = lowRowFirst(pair)
}

// pairsOf returns the words of a mask, each of which is a pair of rows in the order of the CPU's bytes.
func pairsOf(mask *world.Mask) *[pairCount]uint64 { return (*[pairCount]uint64)(unsafe.Pointer(mask)) }

func lowRowFirst(pair uint64) uint64 {
	if cpu.IsBigEndian {
		return bits.RotateLeft64(pair, 32)
	}
	return pair
}

func unionGo(dst, a, b *world.Plane) {
	for i := range uint(rowPairs) {
		setRowPair(dst, i, rowPair(a, i)|rowPair(b, i))
	}
}

// swapRowsGo is unrolled by hand, since the compiler does not do that.
func swapRowsGo(dst, src *world.Mask, layers span) {
	for y := layers.lo; y < layers.hi; y += bandRows {
		first := y & (size - bandRows)
		in := (*[bandRows]world.Plane)(src[first:])
		for z := range dst {
			out := (*[bandRows]uint32)(dst[z][first:])
			out[0], out[1], out[2], out[3] = in[0][z], in[1][z], in[2][z], in[3][z]
			out[4], out[5], out[6], out[7] = in[4][z], in[5][z], in[6][z], in[7][z]
		}
	}
}

// Each of these masks has the lower of every two blocks of so many bits.
const (
	lowBlocksOf1  = 0x5555555555555555
	lowBlocksOf2  = 0x3333333333333333
	lowBlocksOf4  = 0x0f0f0f0f0f0f0f0f
	lowBlocksOf8  = 0x00ff00ff00ff00ff
	lowBlocksOf16 = 0x0000ffff0000ffff
	lowBlocksOf32 = 0x00000000ffffffff
)

// exchange trades the high blocks of a for the low blocks of b. It is one step of transposing a matrix of bits.
func exchange(a, b uint64, blockBits uint, lowBlocks uint64) (uint64, uint64) {
	difference := (a>>blockBits ^ b) & lowBlocks
	return a ^ difference<<blockBits, b ^ difference
}

// swapBitsGo transposes by exchanging ever smaller blocks between ever nearer planes.
func swapBitsGo(dst, src *world.Mask, layers span) {
	// This many words lie between a row and the same row of the next plane.
	const plane = rowPairs
	in, out := pairsOf(src), pairsOf(dst)
	lo, hi := uint(layers.lo)/2, min(uint(layers.hi)/2, plane)
	for first := uint(0); first < 8*plane; first += plane {
		for pair := lo; pair < hi; pair++ {
			i := (first + pair) % (8 * plane)
			a, c := exchange(in[i], in[i+16*plane], 16, lowBlocksOf16)
			b, d := exchange(in[i+8*plane], in[i+24*plane], 16, lowBlocksOf16)
			out[i], out[i+8*plane] = exchange(a, b, 8, lowBlocksOf8)
			out[i+16*plane], out[i+24*plane] = exchange(c, d, 8, lowBlocksOf8)
		}
	}
	for first := 0; first < len(out); first += 8 * plane {
		eight := (*[8 * plane]uint64)(out[first:])
		for i := lo; i < hi; i++ {
			a, e := exchange(eight[i], eight[i+4*plane], 4, lowBlocksOf4)
			b, f := exchange(eight[i+plane], eight[i+5*plane], 4, lowBlocksOf4)
			c, g := exchange(eight[i+2*plane], eight[i+6*plane], 4, lowBlocksOf4)
			d, h := exchange(eight[i+3*plane], eight[i+7*plane], 4, lowBlocksOf4)
			a, c = exchange(a, c, 2, lowBlocksOf2)
			b, d = exchange(b, d, 2, lowBlocksOf2)
			eight[i], eight[i+plane] = exchange(a, b, 1, lowBlocksOf1)
			eight[i+2*plane], eight[i+3*plane] = exchange(c, d, 1, lowBlocksOf1)
			e, g = exchange(e, g, 2, lowBlocksOf2)
			f, h = exchange(f, h, 2, lowBlocksOf2)
			eight[i+4*plane], eight[i+5*plane] = exchange(e, f, 1, lowBlocksOf1)
			eight[i+6*plane], eight[i+7*plane] = exchange(g, h, 1, lowBlocksOf1)
		}
	}
}

// gatherColumnGo rotates the bit of each pair of rows two places further than that of the pair before.
func gatherColumnGo(dst *world.Plane, src *world.Mask, x int, layers span) {
	column := uint64(1<<32|1) << (x & fieldMask)
	for y := layers.lo; y < layers.hi; y++ {
		plane := &src[y]
		fourPairs := func(i uint) uint64 {
			return rowPair(plane, i)&column |
				bits.RotateLeft64(rowPair(plane, i+1)&column, 2) |
				bits.RotateLeft64(rowPair(plane, i+2)&column, 4) |
				bits.RotateLeft64(rowPair(plane, i+3)&column, 6)
		}
		gathered := fourPairs(0) |
			bits.RotateLeft64(fourPairs(4), 8) |
			bits.RotateLeft64(fourPairs(8), 16) |
			bits.RotateLeft64(fourPairs(12), 24)
		gathered = bits.RotateLeft64(gathered, -x)
		// The even rows are now in the low half, and the odd ones in the high.
		dst[y] = uint32(gathered | gathered>>31)
	}
}
