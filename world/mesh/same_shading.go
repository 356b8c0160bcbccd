package mesh

import (
	"encoding/binary"
	"unsafe"

	"voxelcade/world"
)

// A voxel is steady along an axis if it has the opacity and the light of the one before it along that axis.
// A patch is the same as the one before it if all nine of its voxels are steady.

// steadyRows has a word for each row of a padded layer, and then room up to a whole band.
type steadyRows [size + bandRows]uint32

// steadyLayer says which voxels of a padded layer are steady.
type steadyLayer struct {
	// wide[axis] marks those that are steady along that axis, as are the two beside them along x.
	wide [3]steadyRows
	// Patches across X are one voxel wide along x, and only need the other two axes.
	alongY, alongZ steadyRows
	// edgesY and edgesZ are for the padding at x = -1 and x = 32. They have a bit for each row in which it is not steady.
	edgesY, edgesZ [2]uint64
}

// These are the distances, in words, from a row to the same row of the next layer.
const (
	steadyStride = int(unsafe.Sizeof(steadyLayer{}) / 4)
	planeStride  = size
)

// findSameShading fills sameAlongU and sameAlongV for the faces of some layers.
func (s *shading) findSameShading(k *kernels, layers span) {
	planes := append(s.planes[:0], &s.opaque)
	for channel, varies := range s.light.Varies {
		if !varies {
			continue
		}
		for bit := range world.LightBits {
			planes = append(planes, &s.light.Planes[channel][bit])
		}
	}
	padded := layers.padded()
	for y := padded.lo; y < padded.hi; y++ {
		k.markSteady(&s.steady[y], planes, y)
	}

	lowest := &s.steady[layers.lo]
	k.intersectRows(s.sameAlongU[axisY][padded.lo:padded.hi], &lowest.wide[axisX])
	k.intersectRows(s.sameAlongV[axisY][padded.lo:padded.hi], &lowest.wide[axisZ])
	s.findSameAcrossZ(k, &s.sameAlongU[axisZ], &lowest.wide[axisX], layers)
	s.findSameAcrossZ(k, &s.sameAlongV[axisZ], &lowest.wide[axisY], layers)
	s.findSameAcrossX(k, &s.sameAlongU[axisX], &lowest.alongZ, layers)
	s.findSameAcrossX(k, &s.sameAlongV[axisX], &lowest.alongY, layers)
	s.findSameInPadding(layers)
}

// findSameAcrossZ marks the middle of each steady patch across Z, from some rows of the lowest padded layer and those above.
func (s *shading) findSameAcrossZ(k *kernels, out *paddedMask, lowest *steadyRows, layers span) {
	k.intersectLayers(s.acrossY[layers.lo:layers.hi], &lowest[1], steadyStride)
	k.swapRows(out.inner(), &s.acrossY, layers.wholeBands())
}

// findSameAcrossX does the same across X.
func (s *shading) findSameAcrossX(k *kernels, out *paddedMask, lowest *steadyRows, layers span) {
	padded := layers.padded()
	k.intersectRows(s.threeRows[padded.lo:padded.hi], lowest)
	k.intersectLayers(s.acrossY[layers.lo:layers.hi], &s.threeRows[layers.lo][0], planeStride)
	k.swapRows(&s.acrossZ, &s.acrossY, layers.wholeBands())
	k.swapBits(out.inner(), &s.acrossZ, layers.wholeBands())
}

// findSameInPadding does the patches across X and Z that lie in the neighbouring chunks.
func (s *shading) findSameInPadding(layers span) {
	for y := uint(layers.lo); y < min(uint(layers.hi), size); y++ {
		three := (*[3]steadyLayer)(s.steady[y:])
		a, b, c := &three[0], &three[1], &three[2]
		// This is inlined, so that each index is a constant.
		fill := func(side, slice int) {
			s.sameAlongU[axisX][slice][y] = steadyInRow(a.edgesZ[side] | b.edgesZ[side] | c.edgesZ[side])
			s.sameAlongV[axisX][slice][y] = steadyInRow(a.edgesY[side] | b.edgesY[side] | c.edgesY[side])
			s.sameAlongU[axisZ][slice][y] = a.wide[axisX][slice] & b.wide[axisX][slice] & c.wide[axisX][slice]
			s.sameAlongV[axisZ][slice][y] = a.wide[axisY][slice] & b.wide[axisY][slice] & c.wide[axisY][slice]
		}
		fill(0, beforeFirst)
		fill(1, afterLast)
	}
}

// steadyInRow returns the voxels of a padded row with no change at or beside them.
func steadyInRow(changes uint64) uint32 { return ^uint32(changes | changes>>1 | changes>>2) }

func markSteadyGo(dst *steadyLayer, planes []*world.Padded, y int) {
	var changes [3]paddedLayer
	for _, plane := range planes {
		below := &plane[max(y-1, 0)]
		var rowBefore uint64
		for z, row := range &plane[y] {
			changes[axisX][z] |= row ^ row<<1
			changes[axisY][z] |= row ^ below[z]
			changes[axisZ][z] |= row ^ rowBefore
			rowBefore = row
		}
	}
	for z, row := range &changes[axisX] {
		dst.wide[axisX][z] = steadyInRow(row)
	}
	dst.edgesY = narrowChanges(&dst.wide[axisY], &dst.alongY, &changes[axisY])
	dst.edgesZ = narrowChanges(&dst.wide[axisZ], &dst.alongZ, &changes[axisZ])
}

// narrowChanges makes the parts of a steadyLayer that are for one axis, from the voxels that are not steady along it.
func narrowChanges(wide, along *steadyRows, changes *paddedLayer) (edges [2]uint64) {
	var low, high uint64
	for z := paddedSize - 1; z >= 0; z-- {
		row := changes[z]
		wide[z] = steadyInRow(row)
		along[z] = ^uint32(row >> 1)
		low = 2*low + row&1
		high = 2*high + row>>afterLast&1
	}
	return [2]uint64{low, high}
}

func intersectRowsGo(dst []world.Plane, lowest *steadyRows) {
	intersect(dst, &lowest[0], 1, steadyStride)
}

func intersectLayersGo(dst []world.Plane, lowest *uint32, stride int) {
	intersect(dst, lowest, stride, stride)
}

// intersect keeps the bits that are in three planes, which begin at src and lie gap words apart.
// For each later plane of dst, all three lie stride words further on.
func intersect(dst []world.Plane, src *uint32, gap, stride int) {
	// A pair of rows may begin at any word, so it is read as bytes.
	type planeBytes = [4 * size]byte
	at := func(word int) *planeBytes { return (*planeBytes)(unsafe.Add(unsafe.Pointer(src), 4*word)) }
	for layer := range dst {
		a, b, c := at(layer*stride), at(layer*stride+gap), at(layer*stride+2*gap)
		out := (*[rowPairs]uint64)(unsafe.Pointer(&dst[layer]))
		for i := range out {
			out[i] = binary.NativeEndian.Uint64(a[8*i:]) & binary.NativeEndian.Uint64(b[8*i:]) & binary.NativeEndian.Uint64(c[8*i:])
		}
	}
}
