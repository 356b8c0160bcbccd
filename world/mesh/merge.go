package mesh

import (
	"encoding/binary"
	"math/bits"
	"unsafe"

	"voxelcade/world"
)

// Greedy merging has two steps. Equal faces side by side in a row join in a run, and a run
// that repeats the one in the row before makes that one's quad taller instead of beginning its own.

// rowCount is how many rows a chunk has across one axis. Row r of slice s is number s*size + r.
const rowCount = size * size

// mergeJob is one call of the merge kernel, which does the faces of one direction.
type mergeJob struct {
	// A face shows where solid is set and cover is not.
	solid, cover *world.Mask
	// These mark each face that has the material, and the shading, of the one before it along u or v.
	sameMaterialU, sameMaterialV *world.Mask
	sameShadingU, sameShadingV   *world.Mask
	voxels                       *world.ByteVoxels

	firstSlice, sliceStep, sliceCount int
	indexer                           indexer
	// sharedBits is set in every quad.
	sharedBits uint64

	// The rest is the kernel's scratch, with a word for each row. The portable kernel does
	// one slice at a time, and so uses only the first plane of each.

	// runStarts has the first bit of each run.
	runStarts [rowCount]uint32
	// stops has every bit but the last of each run that repeats the one in the row before.
	stops [rowCount + 8]uint32
	// newQuads has the last bit of each run that begins a quad. The assembly keeps only the words that are not 0.
	newQuads [rowCount + 8]uint32
	// The assembly lists the first of each eight rows that have a face, and then the row of each word of newQuads.
	octetRows, newQuadRows [rowCount + 8]uint32 //nolint:unused // Only the assembly uses them.
}

func firstPlane(words []uint32) *world.Plane { return (*world.Plane)(words) }

// indexer finds the world.Index of a voxel from its row and bit, in slices across one axis.
// One multiplication moves both halves of the row's number to their places.
type indexer struct {
	factor, mask, shiftU uint32
	// stepV is what one more row adds to an Index.
	stepV uint32
	// pairOffsets is what each bit of a pair of rows adds to the Index of the first.
	pairOffsets *[2 * size]uint16
}

var indexers = [3]indexer{
	axisX: newIndexer(1<<20|1<<5, 0x7fff, world.ChunkShift),
	axisY: newIndexer(1<<15, 0x7fff, 0),
	axisZ: newIndexer(1<<20|1<<10, 0x7fe0, 0),
}

func newIndexer(factor, mask, shiftU uint32) indexer {
	x := indexer{factor: factor, mask: mask, shiftU: shiftU, pairOffsets: new([2 * size]uint16)}
	x.stepV = x.index(1, 0)
	for bit := range uint32(2 * size) {
		x.pairOffsets[bit] = uint16(x.index(bit/size, bit%size))
	}
	return x
}

// index returns the world.Index of bit u of a row.
func (x *indexer) index(row, u uint32) uint32 { return row*x.factor>>10&x.mask | u<<(x.shiftU%32) }

// Throughout the portable kernel, a remainder or a mask that changes nothing spares a check of bounds.
func mergeGo(job *mergeJob, out *uint64) int {
	// A slice has at most one quad for each voxel.
	quads := unsafe.Slice(out, job.sliceCount*size*size)
	count := 0
	for i := range job.sliceCount {
		slice := uint(job.firstSlice+i*job.sliceStep) % size
		pairsWithFaces := job.findFaces(&job.solid[slice], &job.cover[slice])
		if pairsWithFaces != 0 {
			pairsWithQuads := job.findRuns(slice, pairsWithFaces)
			count += job.writeQuads(quads[count:], slice, pairsWithQuads)
		}
	}
	return count
}

// findFaces puts the faces of a slice in newQuads, and returns which pairs of rows have any.
func (j *mergeJob) findFaces(solid, cover *world.Plane) (pairs uint32) {
	faces := firstPlane(j.newQuads[:])
	for i := uint(0); i < rowPairs; i += 4 {
		a := rowPair(solid, i) &^ rowPair(cover, i)
		b := rowPair(solid, i+1) &^ rowPair(cover, i+1)
		c := rowPair(solid, i+2) &^ rowPair(cover, i+2)
		d := rowPair(solid, i+3) &^ rowPair(cover, i+3)
		if a|b|c|d == 0 {
			continue
		}
		setRowPair(faces, i, a)
		setRowPair(faces, i+1, b)
		setRowPair(faces, i+2, c)
		setRowPair(faces, i+3, d)
		pairs |= (anyBit(a) + 2*anyBit(b) + 4*(anyBit(c)+2*anyBit(d))) << i
	}
	return pairs
}

// anyBit folds a word into one bit. It compiles to no branch.
func anyBit(word uint64) uint32 {
	if word != 0 {
		return 1
	}
	return 0
}

// findRuns turns those faces into runStarts, stops and newQuads, and returns in which pairs of rows a quad begins.
func (j *mergeJob) findRuns(slice uint, pairsWithFaces uint32) (pairsWithQuads uint32) {
	const startOfSecondRow = 1 << size
	// These two are of the row before the pair in hand.
	var facesBefore, joinedBefore uint64
	for rest := pairsWithFaces; rest != 0; rest &= rest - 1 {
		pair := uint(bits.TrailingZeros32(rest)) % rowPairs
		pairBit := rest & -rest
		faces := rowPair(firstPlane(j.newQuads[:]), pair)
		firstIndex := j.indexer.index(uint32(slice*size+2*pair), 0)

		// A face is joined if it continues the run of the one before it.
		joined := faces & (faces << 1 &^ startOfSecondRow) & rowPair(&j.sameShadingU[slice%size], pair)
		if joined != 0 && j.indexer.shiftU == 0 {
			joined &= j.sameByteAlongX(joined, firstIndex)
		} else if joined != 0 {
			joined = j.sameByte(joined, firstIndex, size)
		}
		runStarts := faces ^ joined
		runEnds := faces &^ (joined >> 1)

		// A face matches if the row before has one with the same shading, which is joined to the same sides.
		joinDiffers := joined ^ (joined<<size | joinedBefore)
		matches := faces & (faces<<size | facesBefore) & rowPair(&j.sameShadingV[slice%size], pair)
		matches &^= joinDiffers | joinDiffers>>1
		// A carry from the start of a run reaches its end only if all of it matches.
		repeats := (matches&^runEnds + runStarts&matches) & runEnds & matches
		if repeats != 0 {
			// Each run is of one material, so one voxel of it tells.
			repeats = j.sameByte(repeats, firstIndex, j.indexer.stepV)
		}

		setRowPair(firstPlane(j.runStarts[:]), pair, runStarts)
		setRowPair(firstPlane(j.stops[:]), pair, ^repeats)
		setRowPair(firstPlane(j.newQuads[:]), pair, runEnds^repeats)
		j.stops[2*pair+2] = ^uint32(0) // The next row stops every quad, unless it turns out to have faces.
		if runEnds != repeats {
			pairsWithQuads |= pairBit
		}
		facesBefore = faces >> size
		joinedBefore = joined >> size
		if rest&(pairBit<<1) == 0 {
			facesBefore = 0
		}
	}
	return pairsWithQuads
}

// sameByte returns those of some bits of a pair of rows whose voxels equal the ones whose Index is less by a distance.
func (j *mergeJob) sameByte(candidates uint64, firstIndex, distance uint32) uint64 {
	voxels, offsets := j.voxels, j.indexer.pairOffsets
	for rest := candidates; rest != 0; rest &= rest - 1 {
		index := firstIndex + uint32(offsets[bits.TrailingZeros64(rest)%64])
		if voxels[index%world.ChunkVolume] != voxels[(index-distance)%world.ChunkVolume] {
			candidates ^= rest & -rest
		}
	}
	return candidates
}

// sameByteAlongX is sameByte for a distance of 1, eight voxels at a time. It may return other bits than the candidates too.
func (j *mergeJob) sameByteAlongX(candidates uint64, firstIndex uint32) (same uint64) {
	voxels, offsets := j.voxels, j.indexer.pairOffsets
	for candidates != 0 {
		firstBit := bits.TrailingZeros64(candidates) & (64 - 8)
		index := (firstIndex + uint32(offsets[firstBit])) & (world.ChunkVolume - 8)
		here := binary.LittleEndian.Uint64(voxels[index:][:8])
		before := here<<8 | uint64(voxels[(index-1)%world.ChunkVolume])
		same |= equalBytes(here, before) << firstBit
		candidates &^= 0xff << firstBit
	}
	return same
}

// writeQuads writes the quads that findRuns found, and returns how many.
func (j *mergeJob) writeQuads(quads []uint64, slice uint, pairs uint32) (count int) {
	for ; pairs != 0; pairs &= pairs - 1 {
		pair := uint(bits.TrailingZeros32(pairs)) % rowPairs
		runStarts := rowPair(firstPlane(j.runStarts[:]), pair)
		// This is the u, v and slice of the pair's first bit, as a quad holds them.
		origin := uint32(slice<<sliceShift + 2*pair<<vShift)
		firstIndex := j.indexer.index(origin/size, 0)
		for rest := rowPair(firstPlane(j.newQuads[:]), pair); rest != 0; rest &= rest - 1 {
			end := uint32(bits.TrailingZeros64(rest))
			// The run's own first bit keeps this from being 0, and the lowest bit tells the compiler so.
			startsUpToEnd := runStarts&(rest^(rest-1)) | 1
			start := uint32(bits.Len64(startsUpToEnd) - 1)
			row := (origin + end) / size
			endBit := uint32(1) << (end % size)
			quad := origin + start + (end-start)<<widthShift
			for next := row%size + 1; j.stops[next]&endBit == 0; next++ {
				quad += 1 << heightShift
			}
			index := firstIndex + uint32(j.indexer.pairOffsets[end%64])
			quads[count] = j.sharedBits | uint64(quad) | uint64(j.voxels[index%world.ChunkVolume])<<materialShift
			count++
		}
	}
	return count
}
