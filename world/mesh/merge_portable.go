package mesh

import (
	"encoding/binary"
	"math/bits"
	"unsafe"

	"voxelcade/world"
)

// The portable merge kernel takes two rows at a time as one word, and compares the voxels' bytes itself, only where
// two faces touch. Each of its loops is a function of its own, since the compiler runs out of registers in larger ones.
// Throughout, a remainder that changes nothing spares a check of bounds, and an assignment to _ checks a pointer only once.

// pairScratch is what the portable kernel's loops hand to each other.
type pairScratch struct {
	// list has the pairs of rows that have faces, and toPart the places in it of those that have joined faces.
	list   [pairCount]facePair
	toPart [pairCount]uint16
	// These two are indexed by u. They hold the latest quad to begin there, and the run that would make it taller.
	tallQuad, nextRun [size]uint64
}

// facePair is the faces of a pair of rows.
type facePair struct {
	// joined marks each face that continues the run of the one before it.
	faces, joined uint64
	// origin is the pair's first face, as a run.
	origin uint64
}

// number says which pair it is.
func (p *facePair) number() uint { return uint(p.origin>>(vShift+1)) % pairCount }

// A run is written as a quad, with three more fields.
const (
	// This one says that the slice is odd, so that the last row of a slice does not seem to come before the first of the next.
	oddSliceShift = shapeShift
	// This one says that the run must begin a quad.
	aloneShift = shapeShift + 1
	// This one is the world.Index of its first voxel.
	indexShift = 64 - 3*world.ChunkShift
)

// placeBits is the room that a growing quad has for its place in the output.
const placeBits = 16

// jobRoom is the most quads that one job writes, which is one for each voxel.
const jobRoom = world.ChunkVolume

func mergeGo(job *mergeJob, out *uint64) int {
	pairs := job.pairs.list[:job.findFaces()]
	if len(pairs) == 0 {
		return 0
	}
	if job.sameShadingU != nil {
		job.partShadings(pairs)
	}
	if job.repeatedRows != 0 {
		pairs = job.foldWalls(pairs)
	}
	job.partMaterials(job.listJoined(pairs))
	words := (*[jobRoom]uint64)(unsafe.Pointer(out))
	runs := listRuns(words, pairs, job.indexer)
	if job.sameShadingV != nil {
		job.markAlone(words[:runs])
	}
	quads := job.pairs.stackRuns(words[:runs], job.voxels)
	placeQuads(words, runs)
	return quads
}

// findFaces lists the pairs of rows that have faces, and returns how many do.
func (j *mergeJob) findFaces() (count uint) {
	const slicesInWord = 64 / rowPairs
	var found [size]uint16
	j.markPairsWithFaces(&found)
	// Taking four slices at a time spares the ends of many short loops.
	for done := 0; done < size; done += slicesInWord {
		four := (*[slicesInWord]uint16)(found[done:])
		word := uint64(four[0]) | uint64(four[1])<<rowPairs | uint64(four[2])<<(2*rowPairs) | uint64(four[3])<<(3*rowPairs)
		if word != 0 {
			count = j.listPairs(count, word, uint(done)*rowPairs)
		}
	}
	return count
}

// markPairsWithFaces sets a bit for each pair of rows that has a face, in a word for each turn.
// It is unrolled by hand, a band at a time, since the compiler does not do that.
func (j *mergeJob) markPairsWithFaces(words *[size]uint16) {
	bands := uint(1)<<(j.rows.hi/bandRows) - 1<<(j.rows.lo/bandRows)
	for turns := j.turns; turns != 0; turns &= turns - 1 {
		turn := uint32(bits.TrailingZeros32(turns)) % size
		slice := (turn ^ j.flip) % size
		s, c := (*[rowPairs]uint64)(unsafe.Pointer(&j.solid[slice])), (*[rowPairs]uint64)(unsafe.Pointer(&j.cover[slice]))
		var found uint64
		if bands&8 != 0 {
			found = pushFace(pushFace(pushFace(pushFace(0, s[15], c[15]), s[14], c[14]), s[13], c[13]), s[12], c[12]) << 12
		}
		if bands&4 != 0 {
			found |= pushFace(pushFace(pushFace(pushFace(0, s[11], c[11]), s[10], c[10]), s[9], c[9]), s[8], c[8]) << 8
		}
		if bands&2 != 0 {
			found |= pushFace(pushFace(pushFace(pushFace(0, s[7], c[7]), s[6], c[6]), s[5], c[5]), s[4], c[4]) << 4
		}
		if bands&1 != 0 {
			found |= pushFace(pushFace(pushFace(pushFace(0, s[3], c[3]), s[2], c[2]), s[1], c[1]), s[0], c[0])
		}
		words[turn] = uint16(found)
	}
}

// pushFace shifts a bit into found that says whether any of solid is not covered. The bit passes through the carry flag.
func pushFace(found, solid, cover uint64) uint64 {
	_, isUncovered := bits.Sub64(solid&cover, solid, 0)
	found, _ = bits.Add64(found, found, isUncovered)
	return found
}

// listPairs adds to the list the pairs that a word has bits for, with all faces joined that lie side
// by side. The word follows so many pairs in the job's order. It returns the list's new length.
func (j *mergeJob) listPairs(count uint, found uint64, pairsBefore uint) uint {
	const startOfSecondRow = 1 << size
	toNumber := pairsBefore ^ uint(j.flip)*rowPairs
	solid, cover, origins := pairsOf(j.solid), pairsOf(j.cover), &j.indexer.ofPair
	_, _, _ = solid[0], cover[0], origins[0]
	for ; found != 0; found &= found - 1 {
		number := (uint(bits.TrailingZeros64(found)) ^ toNumber) % pairCount
		faces := lowRowFirst(solid[number] &^ cover[number])
		pair := &j.pairs.list[count%pairCount]
		pair.faces = faces
		pair.joined = faces & (faces << 1 &^ startOfSecondRow)
		pair.origin = origins[number] | uint64(j.faceBits)
		count++
	}
	return count
}

// partShadings parts the joined faces whose shading differs.
func (j *mergeJob) partShadings(pairs []facePair) {
	sameShading := pairsOf(j.sameShadingU)
	for i := range pairs {
		pairs[i].joined &= lowRowFirst(sameShading[pairs[i].number()])
	}
}

// foldWalls shortens the list where rows have the same voxels, faces and shading, as they do up a wall.
// Such rows become one, whose runs are all that tall.
func (j *mergeJob) foldWalls(pairs []facePair) []facePair {
	const firstRow = 1<<size - 1
	kept := pairs[:0]
	// A pair can add to the last one that was kept if it is the same as this.
	var next facePair
	var nextNumber uint
	for _, pair := range pairs {
		number := pair.number()
		// This has the faces that may be like those of the row before.
		repeated := j.repeatedRows >> (2 * number % size)
		alike := uint64(repeated&1)*firstRow | uint64(repeated>>1&1)*firstRow<<size
		if j.sameShadingV != nil {
			alike &= lowRowFirst(pairsOf(j.sameShadingV)[number])
		}
		unlike := pair.faces &^ alike
		if unlike == 0 && number == nextNumber && pair.faces == next.faces && pair.joined == next.joined {
			kept[len(kept)-1].origin += 2 << heightShift
			nextNumber++
			continue
		}
		next = facePair{}
		if unlike>>size == 0 && isTwoEqualRows(pair.faces) && isTwoEqualRows(pair.joined) {
			next, nextNumber = pair, number+1
			pair.faces &= firstRow
			pair.joined &= firstRow
			pair.origin += 1 << heightShift
		}
		kept = append(kept, pair)
	}
	return kept
}

func isTwoEqualRows(pair uint64) bool { return uint32(pair) == uint32(pair>>size) }

// listJoined returns the places in the list of the pairs that have joined faces.
func (j *mergeJob) listJoined(pairs []facePair) []uint16 {
	var count uint
	for i := range pairs {
		// The place is always written, and kept only if the count moves past it.
		j.pairs.toPart[count%pairCount] = uint16(i)
		count += oneIf(pairs[i].joined != 0)
	}
	return j.pairs.toPart[:count]
}

// oneIf compiles to no branch.
func oneIf(condition bool) uint {
	if condition {
		return 1
	}
	return 0
}

// partMaterials parts the joined faces whose materials differ, in the pairs at some places in the list.
func (j *mergeJob) partMaterials(places []uint16) {
	for _, place := range places {
		pair := &j.pairs.list[place%pairCount]
		firstIndex := uint32(pair.origin >> indexShift)
		if j.indexer.stepU == 1 {
			pair.joined &= sameByteAlongX(j.voxels, j.indexer, firstIndex, pair.joined)
		} else {
			pair.joined = sameByteAlongZ(j.voxels, j.indexer, firstIndex, pair.joined)
		}
	}
}

// sameByteAlongZ returns those of some bits of a pair of rows whose voxels equal the ones before them.
func sameByteAlongZ(voxels *world.ByteVoxels, indexer *indexer, firstIndex uint32, candidates uint64) uint64 {
	_, _ = voxels[0], indexer.ofKey[0]
	for rest := candidates; rest != 0; rest &= rest - 1 {
		bit := rest & -rest
		index := firstIndex + uint32(indexer.ofKey[keyOf(bit)])
		if voxels[index%world.ChunkVolume] != voxels[(index-size)%world.ChunkVolume] {
			candidates ^= bit
		}
	}
	return candidates
}

// sameByteAlongX is sameByteAlongZ for rows whose bytes lie side by side, eight at a time. It may return other bits too.
func sameByteAlongX(voxels *world.ByteVoxels, indexer *indexer, firstIndex uint32, candidates uint64) (same uint64) {
	_, _ = voxels[0], indexer.ofKey[0]
	for candidates != 0 {
		firstBit := bits.TrailingZeros64(candidates) & (64 - 8)
		index := (firstIndex + uint32(indexer.ofBit[firstBit])) & (world.ChunkVolume - 8)
		here := binary.LittleEndian.Uint64(voxels[index:][:8])
		before := here<<8 | uint64(voxels[(index-1)%world.ChunkVolume])
		same |= equalBytes(here, before) << firstBit
		candidates &^= 0xff << firstBit
	}
	return same
}

// listRuns writes the runs of some pairs of rows, and returns how many there are.
func listRuns(runs *[jobRoom]uint64, pairs []facePair, indexer *indexer) (count uint) {
	_, _ = runs[0], indexer.ofKey[0]
	for i := range pairs {
		pair := &pairs[i]
		starts := pair.faces ^ pair.joined
		ends := pair.faces &^ (pair.joined >> 1)
		for {
			first, last := starts&-starts, ends&-ends
			runs[count%jobRoom] = pair.origin + indexer.asFirst[keyOf(first)] + indexer.asLast[keyOf(last)]
			count++
			starts ^= first
			ends ^= last
			if ends == 0 {
				break
			}
		}
	}
	return count
}

// markAlone marks the runs that their shading keeps from making a quad taller.
func (j *mergeJob) markAlone(runs []uint64) {
	sameShading := (*[rowCount]uint32)(unsafe.Pointer(j.sameShadingV))
	for i, run := range runs {
		covered := (uint64(2)<<(run>>widthShift%size) - 1) << (run % size)
		runs[i] = run | uint64(oneIf(covered&^uint64(sameShading[run>>vShift%rowCount]) != 0))<<aloneShift
	}
}

// stackRuns turns each run into the quad that it begins or makes taller, which has its place in the output below it.
// It returns how many quads there are.
func (s *pairScratch) stackRuns(runs []uint64, voxels *world.ByteVoxels) int {
	_ = voxels[0]
	copy(s.nextRun[:], pairsOf(&everywhere)[:]) // No run has every bit set.
	var count uint64
	for i, run := range runs {
		u := run % size
		run = uint64(uint32(run)) | uint64(voxels[run>>indexShift])<<materialShift
		extraRows := run & (fieldMask << heightShift)
		firstRow := run ^ extraRows
		isNew := s.nextRun[u] != firstRow
		s.nextRun[u] = firstRow&^(1<<aloneShift) + extraRows>>(heightShift-vShift) + 1<<vShift
		quad := s.tallQuad[u] + (extraRows+1<<heightShift)<<placeBits
		if isNew {
			quad = run<<placeBits + count
		}
		count += uint64(oneIf(isNew))
		s.tallQuad[u] = quad
		runs[i] = quad
	}
	return int(count)
}

// placeQuads moves each quad to its place, where a taller one replaces it later. Doing so in stackRuns
// would hold up each of that loop's reads until the place of the last write was known.
func placeQuads(words *[jobRoom]uint64, count uint) {
	for _, quad := range words[:count] {
		words[quad%jobRoom] = quad >> placeBits &^ (1<<oddSliceShift | 1<<aloneShift)
	}
}

// keyOf gives each word that has one bit its own number below 64. The factor is a de Bruijn
// sequence. This is quicker than counting zeros on some CPUs, and a table must be read either way.
func keyOf(bit uint64) uint64 { return bit * 0x03f79d71b4ca8b09 >> 58 }
