package mesh

import (
	"encoding/binary"
	"math/bits"
	"unsafe"

	"voxelcade/world"
)

// layer is the materials of one horizontal slice of a chunk.
type layer = [size * size]byte

// kernels is the mesher's inner loops.
type kernels struct {
	name string
	// compare sets the bit of each voxel that equals the one before it along x,
	// y and z. The bits of voxels that have none before them are arbitrary.
	compare func(voxels, below *layer, x, y, z *world.Plane)
	// swap exchanges slices and rows: dst[a][b] = src[b][a].
	swap func(dst, src *world.Mask)
	// turn exchanges slices and bits: bit b of dst[a][row] = bit a of src[b][row].
	turn func(dst, src *world.Mask)
	// column gathers bit x of every word: bit z of dst[y] = bit x of src[y][z].
	column func(dst *world.Plane, src *world.Mask, x int)
	// merge runs a sweep, writes its quads from out onwards and returns how many.
	merge func(j *sweep, out *uint64) int
}

// sweep is one call of the merge kernel: the faces of one direction.
type sweep struct {
	solid, cover *world.Mask // a face shows where solid is set and cover is not
	sameU, sameV *world.Mask // it has the material of the face before it
	evenU, evenV *world.Mask // and that face's shading
	voxels       *world.Voxels

	first, step, count         int    // the slices to visit
	shiftU, shiftV, shiftSlice uint64 // how a face's place becomes a world.Index
	tag                        uint64 // bits that every quad shares

	starts world.Plane           // the first bit of each run
	fresh  world.Plane           // the last bit of each run that begins a quad
	stacks [size + 8]uint32      // the last bit of each run that repeats the one before; then zeros
	places [size*size + 8]uint32 //nolint:unused // the assembly keeps the bits of fresh here, as a list
}

var portable = kernels{"portable", compareGo, swapGo, turnGo, columnGo, mergeGo}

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

func mergeGo(j *sweep, out *uint64) int {
	// A slice has at most one quad for each voxel.
	quads, n := unsafe.Slice(out, j.count*size*size), 0
	for i := range j.count {
		s := j.first + i*j.step
		for rows := j.findRuns(s); rows != 0; rows &= rows - 1 {
			row := bits.TrailingZeros32(rows)
			tag := j.tag | uint64(s<<sliceShift|row<<vShift)
			index := s<<j.shiftSlice | row<<j.shiftV
			for rest := j.fresh[row]; rest != 0; rest &= rest - 1 {
				end := bits.TrailingZeros32(rest)
				width := bits.LeadingZeros32(j.starts[row] << ((size - 1 - end) & fieldMask))
				height := 0
				for j.stacks[row+height+1]>>(end&fieldMask)&1 != 0 {
					height++
				}
				material := j.voxels[(index|end<<(j.shiftU%64))%world.ChunkVolume]
				quads[n] = tag | uint64(end-width|width<<widthShift|height<<heightShift) | uint64(material)<<materialShift
				n++
			}
		}
	}
	return n
}

// findRuns fills starts, fresh and stacks for one slice, and returns which rows begin a quad.
func (j *sweep) findRuns(s int) (rows uint32) {
	solid, cover := &j.solid[s], &j.cover[s]
	sameU, sameV, evenU, evenV := &j.sameU[s], &j.sameV[s], &j.evenU[s], &j.evenV[s]
	var facesBefore, joinedBefore uint32
	for row := range size {
		faces := solid[row] &^ cover[row]
		if faces == 0 {
			j.stacks[row], facesBefore = 0, 0
			continue
		}
		joined := faces & (faces << 1) & sameU[row] & evenU[row]
		starts, ends := faces^joined, faces&^(joined>>1)
		differs := joined ^ joinedBefore
		good := faces & facesBefore & sameV[row] & evenV[row] &^ (differs | differs>>1)
		// A carry from the start of a run reaches its end only if all of it is good.
		stacks := (good&^ends + starts&good) & ends & good
		j.starts[row], j.stacks[row], j.fresh[row] = starts, stacks, ends^stacks
		if ends != stacks {
			rows |= 1 << row
		}
		facesBefore, joinedBefore = faces, joined
	}
	return rows
}
