package mesh

import (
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
	voxels       *world.Voxels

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
type locator struct{ factor, mask, shiftU uint32 }

var locators = [3]locator{{1<<20 | 1<<5, 0x7fff, 5}, {1 << 15, 0x7fff, 0}, {1<<20 | 1<<10, 0x7fe0, 0}}

// index returns the world.Index of bit u of a row.
func (l locator) index(row, u uint32) uint32 { return row*l.factor>>10&l.mask | u<<(l.shiftU%32) }

func mergeGo(j *sweep, out *uint64) int {
	// A slice has at most one quad for each voxel.
	quads, n := unsafe.Slice(out, j.count*rows), 0
	for i := range j.count {
		s := uint(j.first+i*j.step) % size
		if pairs := j.findRuns(s); pairs != 0 {
			n += j.emit(quads[n:], s, pairs)
		}
	}
	return n
}

// findRuns fills the first slice of starts, breaks and fresh from slice s, two rows
// at a time, and returns in which pairs of rows a quad begins.
func (j *sweep) findRuns(s uint) (pairs uint32) {
	solid, cover := &j.solid[s], &j.cover[s]
	for i := uint(0); i < size/2; i++ {
		faces := pair(solid, i) &^ pair(cover, i)
		if faces == 0 {
			continue
		}
		// These rows have faces until one has none, and that one stops the quads.
		var lastFaces, lastJoined uint64
		for faces != 0 {
			joined := faces & (faces << 1 &^ (1 << 32)) & pair(&j.sameU[s], i) & pair(&j.evenU[s], i)
			differs := joined ^ (joined<<32 | lastJoined)
			good := faces & (faces<<32 | lastFaces) & pair(&j.sameV[s], i) & pair(&j.evenV[s], i) &^ (differs | differs>>1)
			starts, ends := faces^joined, faces&^(joined>>1)
			// A carry from the start of a run reaches its end only if all of it is good.
			repeats := (good&^ends + starts&good) & ends & good
			setPair((*world.Plane)(j.starts[:]), i, starts)
			setPair((*world.Plane)(j.breaks[:]), i, ^repeats)
			setPair((*world.Plane)(j.fresh[:]), i, ends^repeats)
			if ends != repeats {
				pairs |= 1 << (i % 32)
			}
			lastFaces, lastJoined, faces = faces>>32, joined>>32, 0
			if i++; i < size/2 {
				faces = pair(solid, i) &^ pair(cover, i)
			}
		}
		j.breaks[2*i] = ^uint32(0)
	}
	return pairs
}

// emit writes the quads that findRuns found, and returns how many.
func (j *sweep) emit(quads []uint64, s uint, pairs uint32) (n int) {
	for ; pairs != 0; pairs &= pairs - 1 {
		i := uint(bits.TrailingZeros32(pairs)) % (size / 2)
		starts, first := pair((*world.Plane)(j.starts[:]), i), uint32(s*rows+i*2*size)
		for rest := pair((*world.Plane)(j.fresh[:]), i); rest != 0; rest &= rest - 1 {
			end := uint32(bits.TrailingZeros64(rest))
			// The run's own first bit keeps this from being 0; the or tells the compiler so.
			start := uint32(bits.Len64(starts&(rest^(rest-1))|1) - 1)
			row, last := (first+end)/size, uint32(1)<<(end%size)
			q := first + start + (end-start)<<widthShift
			for below := row%size + 1; j.breaks[below]&last == 0; below++ {
				q += 1 << heightShift
			}
			quads[n] = j.tag | uint64(q) | uint64(j.voxels[j.locator.index(row, end%size)%world.ChunkVolume])<<materialShift
			n++
		}
	}
	return n
}
