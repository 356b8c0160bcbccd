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

// sliceEachWay lays the layers that have faces out across each axis, from one of the centre's masks.
func (m *Mesher) sliceEachWay(centre *world.Chunk, trait world.Trait, acrossX, acrossY, acrossZ *world.Mask) {
	src := centre.Mask(trait)
	// The faces of those layers look into one more each way.
	lo, hi := max(m.layers.lo-1, 0), min(m.layers.hi+1, size)
	copy(acrossY[lo:hi], src[lo:hi])
	if centre.All(trait) || !centre.Any(trait) {
		// Every slice is the same, whichever way it is cut.
		copy(acrossX[:], src[:])
		copy(acrossZ[:], src[:])
		return
	}
	bands := m.layers.wholeBands()
	m.swapRows(acrossZ, src, bands)
	m.swapBits(acrossX, acrossZ, bands)
}

// sliceBorders fills the first and last slices of m.opaque from the centre's neighbours, beside some of its layers.
func (m *Mesher) sliceBorders(chunks *world.Neighbourhood, layers span) {
	acrossX := &m.opaque[axisX]
	m.opaqueSliceAcrossX(&acrossX[beforeFirst], chunks.Beside(world.NegX), size-1, layers)
	m.opaqueSliceAcrossX(&acrossX[afterLast], chunks.Beside(world.PosX), 0, layers)

	acrossY := &m.opaque[axisY]
	acrossY[beforeFirst] = chunks.Beside(world.NegY).Mask(world.IsOpaque)[size-1]
	acrossY[afterLast] = chunks.Beside(world.PosY).Mask(world.IsOpaque)[0]

	acrossZ := &m.opaque[axisZ]
	before := chunks.Beside(world.NegZ).Mask(world.IsOpaque)
	after := chunks.Beside(world.PosZ).Mask(world.IsOpaque)
	for y := layers.lo; y < layers.hi; y++ {
		acrossZ[beforeFirst][y] = before[y][size-1]
		acrossZ[afterLast][y] = after[y][0]
	}
}

func (k *kernels) opaqueSliceAcrossX(dst *world.Plane, chunk *world.Chunk, x int, layers span) {
	mask := chunk.Mask(world.IsOpaque)
	if chunk.Any(world.IsOpaque) && !chunk.All(world.IsOpaque) {
		k.gatherColumn(dst, mask, x, layers)
	} else {
		*dst = mask[0] // Every slice is the same, whichever way it is cut.
	}
}

// slicesAcross returns the slices across an axis that may have faces.
func (m *Mesher) slicesAcross(axis int) span {
	if axis == axisY {
		return m.layers
	}
	return wholeChunk
}

// slicesWithOpaqueFaces returns the set of those slices that is left once the centre's summaries have ruled some out.
func (m *Mesher) slicesWithOpaqueFaces(centre *world.Chunk, face world.Face) uint32 {
	slices := m.slicesAcross(face.Axis()).set()
	switch {
	case !centre.Any(world.IsOpaque):
		return 0
	case centre.All(world.IsOpaque):
		return slices & (1 << borderSlice(face))
	case face == world.PosY:
		return slices &^ ((centre.OpaqueLayers() | centre.RepeatedLayers()) >> 1)
	case face == world.NegY:
		return slices &^ (centre.OpaqueLayers()<<1 | centre.RepeatedLayers())
	default:
		return slices
	}
}

// exposedLayers returns which layers of the centre are neither all air nor wholly hidden. It follows sliceBorders.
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
