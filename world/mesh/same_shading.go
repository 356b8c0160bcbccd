package mesh

import (
	"unsafe"

	"voxelcade/world"
)

// findSameShading fills sameAlongU and sameAlongV for the faces of the layers from lo up to hi.
// A patch is the same as the one before it along an axis if none of its nine voxels changes along that axis.
func (s *shading) findSameShading(k *kernels, lo, hi int) {
	planes := append(s.planes[:0], &s.opaque)
	for channel, varies := range s.light.Varies {
		if !varies {
			continue
		}
		for bit := range world.LightBits {
			planes = append(planes, &s.light.Planes[channel][bit])
		}
	}
	for y := lo; y < hi+2; y++ {
		k.markChanges(&s.changes, planes, y)
		k.steadyAlongX(&s.sameAlongU[axisY][y], &s.changes[axisX][y][0], 1)
		k.steadyAlongX(&s.sameAlongV[axisY][y], &s.changes[axisZ][y][0], 1)
	}
	s.findSteadyAcrossX(k, &s.sameAlongU[axisX], &s.changes[axisZ], lo, hi)
	s.findSteadyAcrossX(k, &s.sameAlongV[axisX], &s.changes[axisY], lo, hi)
	s.findSteadyAcrossZ(k, &s.sameAlongU[axisZ], &s.changes[axisX], lo, hi)
	s.findSteadyAcrossZ(k, &s.sameAlongV[axisZ], &s.changes[axisY], lo, hi)
}

// findSteadyAcrossX marks the middle of each patch across X that holds none of some changes.
func (s *shading) findSteadyAcrossX(k *kernels, out *paddedMask, changes *world.Padded, lo, hi int) {
	for y := lo; y < hi; y++ {
		padding := k.steadyAcrossX(&s.acrossY[y], (*[3]paddedLayer)(changes[y:]))
		out[beforeFirst][y] = uint32(padding)
		out[afterLast][y] = uint32(padding >> size)
	}
	k.swapRows(&s.acrossZ, &s.acrossY, span{lo, hi}.wholeBands())
	k.swapBits(out.inner(), &s.acrossZ, span{lo, hi}.wholeBands())
}

// findSteadyAcrossZ marks the middle of each patch across Z that holds none of some changes.
func (s *shading) findSteadyAcrossZ(k *kernels, out *paddedMask, changes *world.Padded, lo, hi int) {
	for y := lo; y < hi; y++ {
		layers := (*[3]paddedLayer)(changes[y:])
		k.steadyAlongX(&s.acrossY[y], &layers[0][1], paddedSize)
		out[beforeFirst][y] = steadyInRow(layers[0][beforeFirst] | layers[1][beforeFirst] | layers[2][beforeFirst])
		out[afterLast][y] = steadyInRow(layers[0][afterLast] | layers[1][afterLast] | layers[2][afterLast])
	}
	k.swapRows(out.inner(), &s.acrossY, span{lo, hi}.wholeBands())
}

func markChangesGo(changes *[3]world.Padded, planes []*world.Padded, y int) {
	alongX := &changes[axisX][y]
	alongY := &changes[axisY][y]
	alongZ := &changes[axisZ][y]
	*alongX = paddedLayer{}
	*alongY = paddedLayer{}
	*alongZ = paddedLayer{}
	for _, plane := range planes {
		below := &plane[max(y-1, 0)]
		var rowBefore uint64
		for z, row := range &plane[y] {
			alongX[z] |= row ^ row<<1
			alongY[z] |= row ^ below[z]
			alongZ[z] |= row ^ rowBefore
			rowBefore = row
		}
	}
}

// steadyInRow returns the voxels of a padded row with no change at or beside them.
func steadyInRow(changes uint64) uint32 { return ^uint32(changes | changes>>1 | changes>>2) }

func steadyAlongXGo(dst *world.Plane, changes *uint64, stride int) {
	rows := unsafe.Slice(changes, 2*stride+size)
	first := (*[size]uint64)(rows)
	second := (*[size]uint64)(rows[stride:])
	third := (*[size]uint64)(rows[2*stride:])
	for z := range dst {
		dst[z] = steadyInRow(first[z] | second[z] | third[z])
	}
}

func steadyAcrossXGo(dst *world.Plane, changes *[3]paddedLayer) (padding uint64) {
	below := &changes[0]
	level := &changes[1]
	above := &changes[2]
	before := below[0] | level[0] | above[0]
	here := below[1] | level[1] | above[1]
	for z := range dst {
		after := below[z+2] | level[z+2] | above[z+2]
		steady := ^(before | here | after)
		dst[z] = uint32(steady >> 1)
		// The bit of each end of the row enters at the top of its half, and moves down with each later row.
		ends := steady&1 | steady>>1&(1<<size)
		padding = padding>>1 | ends<<(size-1)
		before, here = here, after
	}
	return padding
}
