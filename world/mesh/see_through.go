package mesh

import (
	"math/bits"

	"voxelcade/world"
)

// addSeeThrough adds the cut-out or the translucent cubes. Such a face is hidden by
// an opaque block or by its own material, so water shows against glass.
func (m *Mesher) addSeeThrough(chunks *world.Neighbourhood, table *world.BlockTable, trait world.Trait, group Group) {
	centre := chunks.Centre()
	hasWaterPlants := trait == world.IsTranslucent && m.waterPlantCount > 0
	if !centre.Any(trait) && !hasWaterPlants {
		for face := range world.Faces {
			m.endGroup(group + Group(face))
		}
		return
	}
	m.sliceEachWay(centre, trait, &m.seeThrough[axisX], &m.seeThrough[axisY], &m.seeThrough[axisZ])
	// Opaque faces have no use for this mask, so findSameMaterials leaves it out.
	m.swapBits(&m.sameMaterial[axisX][axisX], &m.sameMaterial[axisZ][axisX], m.layers.wholeBands())

	order := frontToBack
	if trait == world.IsTranslucent {
		order = backToFront
		m.leaveOutShallowLiquids(centre, table)
	}
	for face := range world.Faces {
		m.coverWithinChunk(face)
		if beside := chunks.Beside(face); beside.Any(trait) {
			m.coverAcrossBorder(face, centre, beside)
		}
		if trait == world.IsTranslucent {
			m.coverByWaterPlants(chunks, table, face)
		}
		firstQuad := m.quadCount
		m.addFaces(face, m.slicesAcross(face.Axis()).set(), &m.seeThrough[face.Axis()], &m.cover, order)
		if trait == world.IsTranslucent {
			m.addLiquidOfPlants(chunks, table, face)
			markContainedLiquids(m.quads[firstQuad:m.quadCount], chunks, table, face)
			m.addShallowLiquids(chunks, table, face)
		}
		m.endGroup(group + Group(face))
	}
}

// coverWithinChunk fills m.cover with the voxels whose face looks at an opaque block, or at their own material in this chunk.
func (m *Mesher) coverWithinChunk(face world.Face) {
	axis := face.Axis()
	border := borderSlice(face)
	opaqueAhead := m.opaque[axis].ahead(face)
	sameAhead := m.sameMaterial[axis][axis][:]
	if face.Positive() {
		sameAhead = sameAhead[1:]
	}
	m.cover[border] = opaqueAhead[border]
	slices := m.slicesAcross(axis)
	for slice := slices.lo; slice < slices.hi; slice++ {
		if slice != border {
			m.union(&m.cover[slice], &opaqueAhead[slice], &sameAhead[slice])
		}
	}
}

// coverAcrossBorder adds to m.cover the voxels whose face looks at their own material in the next chunk.
func (m *Mesher) coverAcrossBorder(face world.Face, centre, beside *world.Chunk) {
	axis := face.Axis()
	border := borderSlice(face)
	if !m.slicesAcross(axis).holds(border) {
		return
	}
	cover := &m.cover[border]
	indexer := indexers[axis]
	// Two chunks may have different palettes, so only the bytes of direct ones can be compared.
	bothDirect := centre.Encoding() == world.Direct && beside.Encoding() == world.Direct
	ourBytes := m.job.voxels
	theirBytes := m.besideScratch.bytesOf(beside)
	for row := range uint32(size) {
		uncovered := m.seeThrough[axis][border][row] &^ cover[row]
		if uncovered == 0 {
			continue
		}
		ourRow := uint32(border)*size + row
		theirRow := uint32(size-1-border)*size + row
		if bothDirect && axis != axisX {
			// The row runs along x, so its bytes lie side by side.
			ours := (*[size]byte)(ourBytes[indexer.index(ourRow, 0):])
			theirs := (*[size]byte)(theirBytes[indexer.index(theirRow, 0):])
			cover[row] |= equalInRow(ours, theirs)
			continue
		}
		for ; uncovered != 0; uncovered &= uncovered - 1 {
			u := uint32(bits.TrailingZeros32(uncovered))
			ours := indexer.index(ourRow, u)
			theirs := indexer.index(theirRow, u)
			var same bool
			if bothDirect {
				same = ourBytes[ours] == theirBytes[theirs]
			} else {
				same = centre.At(int(ours)) == beside.At(int(theirs))
			}
			if same {
				cover[row] |= 1 << u
			}
		}
	}
}
