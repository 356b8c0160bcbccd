package mesh

import (
	"encoding/binary"
	"math/bits"
	"unsafe"

	"voxelcade/world"
)

// rows is how many a chunk has across one axis. Row r of slice s is number s*size + r.
const rows = size * size

// sweep is one call of the merge kernel: the faces of one direction.
type sweep struct {
	solid, cover *world.Mask // a face shows where solid is set and cover is not
	sameU, sameV *world.Mask // it has the material of the face before it
	evenU, evenV *world.Mask // and that face's shading
	voxels       *world.ByteVoxels

	first, step, count int // the slices to visit
	locator            locator
	tag                uint64 // bits that every quad shares

	starts [rows]uint32     // the first bit of each run
	breaks [rows + 8]uint32 // all but the last bit of each run that repeats the one in the row before
	fresh  [rows + 8]uint32 // the last bit of each run that begins a quad

	// The assembly lists the first of each eight rows that have a face, and then the rows in which
	// a quad begins. Its fresh has a word for each of those.
	octets, busy [rows + 8]uint32 //nolint:unused // by Go
}

// locator finds the voxel behind a face with one multiplication, which moves both halves of the row's number.
type locator struct {
	factor, mask, shiftU uint32
	stepV                uint32
	offsets              *[2 * size]uint16 // of each bit of a pair of rows
}

var locators = func() [3]locator {
	l := [3]locator{{factor: 1<<20 | 1<<5, mask: 0x7fff, shiftU: 5}, {factor: 1 << 15, mask: 0x7fff}, {factor: 1<<20 | 1<<10, mask: 0x7fe0}}
	for axis := range l {
		l[axis].stepV = l[axis].index(1, 0)
		l[axis].offsets = new([2 * size]uint16)
		for bit := range uint32(2 * size) {
			l[axis].offsets[bit] = uint16(l[axis].index(bit/size, bit%size))
		}
	}
	return l
}()

// index returns the world.Index of bit u of a row.
func (l *locator) index(row, u uint32) uint32 { return row*l.factor>>10&l.mask | u<<(l.shiftU%32) }

func mergeGo(j *sweep, out *uint64) int {
	// A slice has at most one quad for each voxel.
	quads, n := unsafe.Slice(out, j.count*rows), 0
	for i := range j.count {
		s := uint(j.first+i*j.step) % size
		if faced := j.findFaces(&j.solid[s], &j.cover[s]); faced != 0 {
			n += j.emit(quads[n:], s, j.findRuns(s, faced))
		}
	}
	return n
}

// The portable code takes a slice at a time, and two rows to a word. It keeps that slice in the first planes of the sweep.
func plane(words []uint32) *world.Plane { return (*world.Plane)(words) }

// findFaces puts the faces of a slice in fresh, and returns which pairs of rows have any.
func (j *sweep) findFaces(solid, cover *world.Plane) (pairs uint32) {
	out := plane(j.fresh[:])
	for i := uint(0); i < size/2; i += 4 {
		a := pair(solid, i) &^ pair(cover, i)
		b := pair(solid, i+1) &^ pair(cover, i+1)
		c := pair(solid, i+2) &^ pair(cover, i+2)
		d := pair(solid, i+3) &^ pair(cover, i+3)
		if a|b|c|d == 0 {
			continue
		}
		setPair(out, i, a)
		setPair(out, i+1, b)
		setPair(out, i+2, c)
		setPair(out, i+3, d)
		pairs |= (nonzero(a) + 2*nonzero(b) + 4*(nonzero(c)+2*nonzero(d))) << i
	}
	return pairs
}

func nonzero(w uint64) uint32 {
	if w != 0 {
		return 1
	}
	return 0
}

// findRuns turns those faces into starts, breaks and fresh, and returns in which pairs of rows a quad begins.
func (j *sweep) findRuns(s uint, faced uint32) (pairs uint32) {
	var lastFaces, lastJoined uint64
	for ; faced != 0; faced &= faced - 1 {
		i := uint(bits.TrailingZeros32(faced)) % (size / 2)
		this := faced & -faced
		faces := pair(plane(j.fresh[:]), i)
		first := j.locator.index(uint32(s*size+2*i), 0)
		joined := faces & (faces << 1 &^ (1 << 32)) & pair(&j.evenU[s%size], i)
		if joined != 0 && j.locator.shiftU == 0 {
			joined &= j.alikeInRow(joined, first)
		} else if joined != 0 {
			joined = j.alike(joined, first, size)
		}
		differs := joined ^ (joined<<32 | lastJoined)
		good := faces & (faces<<32 | lastFaces) & pair(&j.evenV[s%size], i) &^ (differs | differs>>1)
		starts, ends := faces^joined, faces&^(joined>>1)
		// A carry from the start of a run reaches its end only if all of it is good.
		repeats := (good&^ends + starts&good) & ends & good
		if repeats != 0 { // each run is of one material, so one voxel of it tells
			repeats = j.alike(repeats, first, j.locator.stepV)
		}
		setPair(plane(j.starts[:]), i, starts)
		setPair(plane(j.breaks[:]), i, ^repeats)
		setPair(plane(j.fresh[:]), i, ends^repeats)
		j.breaks[2*i+2] = ^uint32(0) // the next row stops every quad, unless it has faces
		if ends != repeats {
			pairs |= this
		}
		lastFaces = faces >> 32
		lastJoined = joined >> 32
		if faced&(this<<1) == 0 {
			lastFaces = 0
		}
	}
	return pairs
}

// alike returns those of some bits of a pair of rows whose voxels equal the ones so far back. The rows begin at first.
func (j *sweep) alike(which uint64, first, back uint32) uint64 {
	voxels, offsets := j.voxels, j.locator.offsets
	for rest := which; rest != 0; rest &= rest - 1 {
		at := first + uint32(offsets[bits.TrailingZeros64(rest)%64])
		if voxels[at%world.ChunkVolume] != voxels[(at-back)%world.ChunkVolume] {
			which ^= rest & -rest
		}
	}
	return which
}

// alikeInRow does the like along x, eight voxels at a time. It may return other bits too.
func (j *sweep) alikeInRow(which uint64, first uint32) (same uint64) {
	raw, offsets := j.voxels, j.locator.offsets
	for which != 0 {
		bit := bits.TrailingZeros64(which) & 56
		at := (first + uint32(offsets[bit])) & (world.ChunkVolume - 8)
		w := binary.LittleEndian.Uint64(raw[at:][:8])
		same |= equalBytes(w, w<<8|uint64(raw[(at-1)%world.ChunkVolume])) << bit
		which &^= 0xff << bit
	}
	return same
}

// emit writes the quads that findRuns found, and returns how many.
func (j *sweep) emit(quads []uint64, s uint, pairs uint32) (n int) {
	for ; pairs != 0; pairs &= pairs - 1 {
		i := uint(bits.TrailingZeros32(pairs)) % (size / 2)
		starts := pair(plane(j.starts[:]), i)
		first := uint32(s*rows + i*2*size)
		voxel := j.locator.index(first/size, 0)
		for rest := pair(plane(j.fresh[:]), i); rest != 0; rest &= rest - 1 {
			end := uint32(bits.TrailingZeros64(rest))
			// The run's own first bit keeps this from being 0; the or tells the compiler so.
			start := uint32(bits.Len64(starts&(rest^(rest-1))|1) - 1)
			row, last := (first+end)/size, uint32(1)<<(end%size)
			q := first + start + (end-start)<<widthShift
			for below := row%size + 1; j.breaks[below]&last == 0; below++ {
				q += 1 << heightShift
			}
			quads[n] = j.tag | uint64(q) | uint64(j.voxels[(voxel+uint32(j.locator.offsets[end%64]))%world.ChunkVolume])<<materialShift
			n++
		}
	}
	return n
}
