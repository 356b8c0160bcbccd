package mesh

import (
	"math/bits"

	"voxelcade/world"
)

// paddedMask is the slices of a chunk across one axis, with one more at each end
// from the neighbours: slice s is at index s+1.
type paddedMask [size + 2]world.Plane

// These are the indices of the neighbours' slices in a paddedMask.
const (
	beforeFirst = 0
	afterLast   = size + 1
)

func (p *paddedMask) inner() *world.Mask { return (*world.Mask)(p[1:afterLast]) }

// ahead returns, for each slice of the chunk, the slice that such faces look into.
func (p *paddedMask) ahead(face world.Face) *world.Mask {
	if face.Positive() {
		return (*world.Mask)(p[2:])
	}
	return (*world.Mask)(p[:size])
}

// sliceEachWay lays a chunk's mask out across each axis.
func (k *kernels) sliceEachWay(src, acrossX, acrossY, acrossZ *world.Mask) {
	*acrossY = *src
	k.swapRows(acrossZ, acrossY)
	k.swapBits(acrossX, acrossZ)
}

// sliceOpaque fills m.opaque from the centre and the borders of its neighbours.
func (m *Mesher) sliceOpaque(chunks *world.Neighbourhood) {
	acrossX := &m.opaque[axisX]
	acrossY := &m.opaque[axisY]
	acrossZ := &m.opaque[axisZ]
	m.sliceEachWay(chunks.Centre().Mask(world.IsOpaque), acrossX.inner(), acrossY.inner(), acrossZ.inner())

	m.opaqueSliceAcrossX(&acrossX[beforeFirst], chunks.Beside(world.NegX), size-1)
	m.opaqueSliceAcrossX(&acrossX[afterLast], chunks.Beside(world.PosX), 0)

	acrossY[beforeFirst] = chunks.Beside(world.NegY).Mask(world.IsOpaque)[size-1]
	acrossY[afterLast] = chunks.Beside(world.PosY).Mask(world.IsOpaque)[0]

	before := chunks.Beside(world.NegZ).Mask(world.IsOpaque)
	after := chunks.Beside(world.PosZ).Mask(world.IsOpaque)
	for y := range size {
		acrossZ[beforeFirst][y] = before[y][size-1]
		acrossZ[afterLast][y] = after[y][0]
	}
}

func (k *kernels) opaqueSliceAcrossX(dst *world.Plane, chunk *world.Chunk, x int) {
	mask := chunk.Mask(world.IsOpaque)
	if chunk.Any(world.IsOpaque) && !chunk.All(world.IsOpaque) {
		k.gatherColumn(dst, mask, x)
	} else {
		*dst = mask[0] // Every slice is the same, whichever way it is cut.
	}
}

// exposedLayers returns which layers of the centre are neither all air nor wholly hidden.
func (m *Mesher) exposedLayers(chunks *world.Neighbourhood) uint32 {
	full := chunks.Centre().OpaqueLayers()
	fullBelow := full<<1 | chunks.Beside(world.NegY).OpaqueLayers()>>(size-1)
	fullAbove := full>>1 | chunks.Beside(world.PosY).OpaqueLayers()<<(size-1)
	hidden := full & fullBelow & fullAbove

	acrossX := &m.opaque[axisX]
	acrossZ := &m.opaque[axisZ]
	for rest := hidden; rest != 0; rest &= rest - 1 {
		y := bits.TrailingZeros32(rest) % size
		walls := acrossX[beforeFirst][y] & acrossX[afterLast][y] & acrossZ[beforeFirst][y] & acrossZ[afterLast][y]
		if walls != ^uint32(0) {
			hidden &^= 1 << y
		}
	}
	return chunks.Centre().Layers() &^ hidden
}
