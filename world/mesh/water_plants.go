package mesh

import (
	"math/bits"

	"voxelcade/world"
)

// A plant that stands within a liquid is a cross and a cube of that liquid at once.
// It hides the faces of the liquid around it, and shows the liquid's own wherever the liquid ends.

// findWaterPlants lists those of a chunk.
func (m *Mesher) findWaterPlants(chunk *world.Chunk, table *world.BlockTable) {
	m.waterPlantCount = 0
	if !table.HasWaterPlants() || !chunk.Any(world.IsShaped) {
		return
	}
	for layers := chunk.Layers() &^ chunk.OpaqueLayers(); layers != 0; layers &= layers - 1 {
		y := bits.TrailingZeros32(layers)
		for z, row := range &chunk.Mask(world.IsShaped)[y] {
			for ; row != 0; row &= row - 1 {
				index := world.Index(bits.TrailingZeros32(row), y, z)
				if table.Block(chunk.At(index)).Liquid {
					m.plantIndices[m.waterPlantCount] = uint16(index)
					m.waterPlantCount++
				}
			}
		}
	}
}

// waterPlants is valid until addShaped takes the list over.
func (m *Mesher) waterPlants() []uint16 { return m.plantIndices[:m.waterPlantCount] }

// coverByWaterPlants adds to m.cover the liquid whose face looks at a plant within it, in this chunk or the next.
func (m *Mesher) coverByWaterPlants(chunks *world.Neighbourhood, table *world.BlockTable, face world.Face) {
	centre := chunks.Centre()
	axis := face.Axis()
	axes := &quadAxes[axis]
	step := -1
	if face.Positive() {
		step = 1
	}
	for _, index := range m.waterPlants() {
		behind := positionOf(int(index))
		behind[axis] -= step
		isInChunk := behind[axis] >= 0 && behind[axis] < size
		if isInChunk && centre.At(world.Index(behind[0], behind[1], behind[2])) == table.LiquidIn(centre.At(int(index))) {
			m.cover[behind[axis]][behind[axes[1]]] |= 1 << behind[axes[0]]
		}
	}

	border := borderSlice(face)
	if !table.HasWaterPlants() || !chunks.Beside(face).Any(world.IsShaped) || !m.slicesAcross(axis).holds(border) {
		return
	}
	var position [3]int
	position[axis] = border
	for v := range size {
		for uncovered := m.seeThrough[axis][border][v] &^ m.cover[border][v]; uncovered != 0; uncovered &= uncovered - 1 {
			u := bits.TrailingZeros32(uncovered)
			position[axes[0]] = u
			position[axes[1]] = v
			if table.LiquidIn(materialAhead(chunks, position, face)) == chunks.At(position[0], position[1], position[2]) {
				m.cover[border][v] |= 1 << u
			}
		}
	}
}

// addLiquidOfPlants adds one face of the liquid round each water plant, wherever it shows.
func (m *Mesher) addLiquidOfPlants(chunks *world.Neighbourhood, table *world.BlockTable, face world.Face) {
	for _, index := range m.waterPlants() {
		position := positionOf(int(index))
		ahead := materialAhead(chunks, position, face)
		if !table.Has(ahead, world.IsOpaque) && table.LiquidIn(ahead) != table.LiquidIn(chunks.Centre().At(int(index))) {
			m.addQuad(unitQuad(position, face, world.Cube, m.job.voxels[index]))
		}
	}
}

// resolveLiquidOfPlants gives the quads of addLiquidOfPlants their liquid, which the chunk may have no byte for.
func (m *Mesher) resolveLiquidOfPlants(table *world.BlockTable) {
	if m.waterPlantCount == 0 {
		return
	}
	for i := m.mesh.groupStarts[Translucent]; i < m.mesh.groupStarts[Translucent+Group(world.Faces)]; i++ {
		m.quads[i] = withMaterial(m.quads[i], table.LiquidIn(Quad(m.quads[i]).Material()))
	}
}
