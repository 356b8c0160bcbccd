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

// opaqueChanges returns, for each axis, a set that holds every slice whose opaque voxels differ from
// those of the slice before. Only between those can the centre have opaque faces inside it.
func (m *Mesher) opaqueChanges(centre *world.Chunk) (changes [3]uint32) {
	// With more layers than this to look through, it is quicker to let the kernels search every slice.
	const mostLayers = 5
	if centre.All(world.IsOpaque) {
		return changes
	}
	full := centre.OpaqueLayers()
	changes[axisY] = ^(centre.RepeatedLayers() | full&(full<<1))

	lowest := uint32(1) << m.layers.lo
	distinct := (changes[axisY] | lowest) &^ full & m.layers.set()
	if bits.OnesCount32(distinct) > mostLayers {
		return [3]uint32{^uint32(0), changes[axisY], ^uint32(0)}
	}
	for ; distinct != 0; distinct &= distinct - 1 {
		alongX, alongZ := changesInLayer(&centre.Mask(world.IsOpaque)[bits.TrailingZeros32(distinct)%size])
		changes[axisX] |= alongX
		changes[axisZ] |= alongZ
	}
	return changes
}

// changesInLayer returns each x, and each z, at which a layer differs somewhere from the one before.
func changesInLayer(layer *world.Plane) (alongX, alongZ uint32) {
	before := layer[0]
	alongX = before ^ before<<1
	for z, row := range layer {
		if row != before {
			alongX |= row ^ row<<1
			alongZ |= 1 << z
			before = row
		}
	}
	return alongX, alongZ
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
