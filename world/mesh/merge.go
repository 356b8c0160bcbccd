package mesh

import "voxelcade/world"

// Greedy merging has two steps. Equal faces side by side in a row join in a run, and a run
// that repeats the one in the row before makes that one's quad taller instead of beginning its own.
//
// Each path does this as a few flat loops, of which one lists the work for the next. They avoid
// branches that depend on the voxels, since a wrong guess costs as much as a quad or two.

// rowCount is how many rows a chunk has across one axis. Row r of slice s is number s*size + r.
const rowCount = size * size

// mergeJob is one call of the merge kernel, which does the faces of one direction.
type mergeJob struct {
	vector vectorScratch //nolint:unused // Only the assembly uses it. It comes first, to be aligned.
	pairs  pairScratch

	// A face shows where solid is set and cover is not.
	solid, cover *world.Mask
	// These mark each face that has the material, and the shading, of the one before it along u or v.
	// Both of the second kind are nil if shading keeps no faces apart.
	sameMaterialU, sameMaterialV *world.Mask
	sameShadingU, sameShadingV   *world.Mask
	voxels                       *world.ByteVoxels

	// The job has a turn for each bit of turns, from the lowest. The slice of a turn is its
	// number exclusive-or flip, which is 0 to go upwards or size-1 to go downwards.
	turns, flip uint32
	// rows is the whole bands that it does in each slice.
	rows span

	indexer *indexer
	// faceBits is set in every quad.
	faceBits uint32
	// repeatedRows has the bit of each row that is known to have the same voxels as the row before.
	repeatedRows uint32
}

// everywhere is a mask with every bit set.
var everywhere = func() (mask world.Mask) {
	for i := range pairCount {
		pairsOf(&mask)[i] = ^uint64(0)
	}
	return mask
}()

// indexer finds the world.Index of a voxel from its row and bit, in slices across one axis.
type indexer struct {
	// ofRow is the Index of the first voxel of each row.
	ofRow [rowCount]uint16
	// ofBit is what each bit adds to that. It goes on through the next row.
	ofBit [2 * size]uint16
	// stepU is what one more bit adds.
	stepU uint32

	// The rest is for the portable kernel. ofPair is the first face of each pair of rows, as a run.
	ofPair [pairCount]uint64
	// These are indexed by keyOf a bit. The first is ofBit, and the others are what the bit
	// adds to ofPair as the first and as the last of a run. Their sum is the whole run.
	ofKey           [2 * size]uint16
	asFirst, asLast [2 * size]uint64
}

var indexers = [3]*indexer{newIndexer(axisX), newIndexer(axisY), newIndexer(axisZ)}

func newIndexer(across int) *indexer {
	strides := [3]int{axisX: world.Index(1, 0, 0), axisY: world.Index(0, 1, 0), axisZ: world.Index(0, 0, 1)}
	axes := quadAxes[across]
	stepU, stepV, stepSlice := strides[axes[0]], strides[axes[1]], strides[axes[2]]
	x := &indexer{stepU: uint32(stepU)}
	for row := range x.ofRow {
		x.ofRow[row] = uint16(row/size*stepSlice + row%size*stepV)
	}
	for pair := range uint64(pairCount) {
		slice := pair / rowPairs
		x.ofPair[pair] = 2*pair<<vShift | slice%2<<oddSliceShift | uint64(x.ofRow[2*pair])<<indexShift
	}
	for bit := range uint64(2 * size) {
		x.ofBit[bit] = uint16(int(bit/size)*stepV + int(bit%size)*stepU)
		key := keyOf(1 << bit)
		x.ofKey[key] = x.ofBit[bit]
		x.asFirst[key] = bit - bit<<widthShift + uint64(x.ofBit[bit])<<indexShift
		x.asLast[key] = bit << widthShift
	}
	return x
}

// index returns the world.Index of bit u of a row.
func (x *indexer) index(row, u uint32) uint32 { return uint32(x.ofRow[row] + x.ofBit[u]) }
