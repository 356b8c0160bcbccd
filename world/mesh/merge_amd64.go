package mesh

import "math/bits"

// vectorScratch is what the assembly's loops hand to each other. Each list has room for a vector past its end.
//
//nolint:unused // Only the assembly uses it.
type vectorScratch struct {
	// bands lists the first row of each band that has a face.
	bands [rowCount/bandRows + 2*bandRows]uint32
	// For each row, runStarts has the first bit of each run, and repeats has the last bit of
	// each run that repeats the one in the row before.
	runStarts, repeats [rowCount + 2*bandRows]uint32
	// newQuads lists the words that have the last bit of each run that begins a quad, and newQuadRows the row of each.
	newQuads, newQuadRows [rowCount + 2*bandRows]uint32
}

func mergeAVX2(job *mergeJob, out *uint64) int {
	bands := findFacesAVX2(job)
	if bands == 0 {
		return 0
	}
	return writeQuadsAVX2(job, findRunsAVX2(job, bands), out)
}

// findFacesAVX2 lists the bands that have faces, and returns how many do.
//
//go:noescape
func findFacesAVX2(job *mergeJob) (bands int)

// findRunsAVX2 finds the runs of those bands, and returns the length of newQuads, which is at least 1.
//
//go:noescape
func findRunsAVX2(job *mergeJob, bands int) (words int)

// writeQuadsAVX2 writes a quad for each bit of newQuads, and returns how many.
//
//go:noescape
func writeQuadsAVX2(job *mergeJob, words int, out *uint64) (quads int)

// mergeTables spares the assembly some arithmetic. A bit of a row is named here by the count of zeros above it.
//
//nolint:unused // The assembly reads it.
type mergeTables struct {
	// bandsIn lists the first row of each of a set of bands, and lanesNotIn those of eight lanes that are not in a set.
	bandsIn    [1 << bandsInSlice][bandsInSlice]uint32
	lanesNotIn [1 << bandRows][bandRows]uint8
	// firstRows is the first row of each slice.
	firstRows [size]uint32
	// ofStart and ofEnd are what the first and the last bit of a run add to its quad. Together they give its u and its width.
	ofStart, ofEnd [size]uint32
	// zeros holds its own index, for a vector to load.
	zeros [size]uint32
	// ofRepeats is what a set of the next eight rows in which a run repeats adds to its quad.
	// If that is all eight, it also sets the sign bit.
	ofRepeats [1 << bandRows]uint32
}

//nolint:unused // The assembly reads it.
var tables = func() (t mergeTables) {
	for set := range 1 << bandRows {
		lanes := t.lanesNotIn[set][:0]
		for lane := range uint8(bandRows) {
			if set>>lane&1 == 0 {
				lanes = append(lanes, lane)
			}
		}
		t.ofRepeats[set] = uint32(bits.TrailingZeros(^uint(set))) << heightShift
	}
	t.ofRepeats[1<<bandRows-1] |= 1 << 31
	for set := range t.bandsIn {
		rows := t.bandsIn[set][:0]
		for band := range uint32(bandsInSlice) {
			if set>>band&1 != 0 {
				rows = append(rows, band*bandRows)
			}
		}
	}
	for slice := range uint32(size) {
		t.firstRows[slice] = slice * size
	}
	for zeros := range uint32(size) {
		bit := size - 1 - zeros
		t.ofStart[zeros] = bit + zeros<<widthShift
		t.ofEnd[zeros] = -(zeros << widthShift)
		t.zeros[zeros] = zeros
	}
	return t
}()
