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
	// The rows in which a quad begins, and the last bit of each run that begins one.
	busy, fresh [rows + 8]uint32
	octets      [rows/8 + 1]uint32 //nolint:unused // the assembly lists here each eight rows that have a face
}

// locator finds the voxel behind a face with one multiplication, which moves both halves of the row's number.
type locator struct{ factor, mask, shiftU uint32 }

var locators = [3]locator{{1<<20 | 1<<5, 0x7fff, 5}, {1 << 15, 0x7fff, 0}, {1<<20 | 1<<10, 0x7fe0, 0}}

// index returns the world.Index of bit u of a row.
func (l locator) index(row, u uint32) uint32 { return row*l.factor>>10&l.mask | u<<(l.shiftU%32) }

func mergeGo(j *sweep, out *uint64) int {
	busy := 0
	for i := range j.count {
		busy = j.findRuns(uint(j.first+i*j.step)%size, busy)
	}
	// A slice has at most one quad for each voxel.
	quads, n := unsafe.Slice(out, j.count*rows), 0
	for i, row := range j.busy[:busy] {
		row %= rows
		tag, starts, below := j.tag|uint64(row<<vShift), j.starts[row], j.breaks[row+1:]
		for rest := j.fresh[i]; rest != 0; rest &= rest - 1 {
			end := uint32(bits.TrailingZeros32(rest))
			// The run's own first bit keeps this from being 0; the or tells the compiler so.
			width := uint32(bits.LeadingZeros32(starts<<(^end%size) | 1))
			height := uint32(0)
			for last := rest & -rest; below[height]&last == 0; {
				height++
			}
			material := j.voxels[j.locator.index(row, end)%world.ChunkVolume]
			quads[n] = tag | uint64(end-width|width<<widthShift|height<<heightShift) | uint64(material)<<materialShift
			n++
		}
	}
	return n
}

// findRuns fills starts and breaks for one slice, adds to the n busy rows, and returns how many there are then.
func (j *sweep) findRuns(s uint, n int) int {
	solid, cover := &j.solid[s], &j.cover[s]
	sameU, sameV, evenU, evenV := &j.sameU[s], &j.sameV[s], &j.evenU[s], &j.evenV[s]
	for r := uint(0); r < size; r++ {
		faces := solid[r] &^ cover[r]
		if faces == 0 {
			continue
		}
		// These rows have faces until one has none, and that one stops the quads.
		var facesBefore, joinedBefore uint32
		for faces != 0 {
			joined := faces & (faces << 1) & sameU[r%size] & evenU[r%size]
			starts, ends := faces^joined, faces&^(joined>>1)
			differs := joined ^ joinedBefore
			good := faces & facesBefore & sameV[r%size] & evenV[r%size] &^ (differs | differs>>1)
			// A carry from the start of a run reaches its end only if all of it is good.
			repeats := (good&^ends + starts&good) & ends & good
			row := (s*size + r) % rows
			j.starts[row], j.breaks[row] = starts, ^repeats
			if j.busy[n%rows], j.fresh[n%rows] = uint32(row), ends^repeats; ends != repeats {
				n++
			}
			facesBefore, joinedBefore, faces = faces, joined, 0
			if r++; r < size {
				faces = solid[r] &^ cover[r]
			}
		}
		j.breaks[s*size+r] = ^uint32(0)
	}
	return n
}
