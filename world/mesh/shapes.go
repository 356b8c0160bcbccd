package mesh

import (
	"math/bits"

	"voxelcade/world"
)

// positionOf returns the x, y and z of a world.Index.
func positionOf(index int) [3]int {
	x, y, z := world.Coordinates(index)
	return [3]int{x, y, z}
}

// materialAhead returns what a face of one of the centre's voxels looks at.
func materialAhead(chunks *world.Neighbourhood, position [3]int, face world.Face) world.Material {
	normal := face.Normal()
	return chunks.At(position[0]+int(normal.X), position[1]+int(normal.Y), position[2]+int(normal.Z))
}

// addShaped adds the blocks that are not cubes, and then the plants.
func (m *Mesher) addShaped(chunks *world.Neighbourhood, table *world.BlockTable) {
	centre := chunks.Centre()
	var layers uint32
	if centre.Any(world.IsShaped) {
		layers = centre.Layers() &^ centre.OpaqueLayers()
	}
	plants := m.plantIndices[:0]
	for ; layers != 0; layers &= layers - 1 {
		y := bits.TrailingZeros32(layers)
		for z, row := range &centre.Mask(world.IsShaped)[y] {
			for ; row != 0; row &= row - 1 {
				index := world.Index(bits.TrailingZeros32(row), y, z)
				if table.Block(centre.At(index)).Shape == world.Cross {
					plants = append(plants, uint16(index))
				} else {
					m.addShape(chunks, table, index)
				}
			}
		}
	}
	m.endGroup(Shaped)

	for _, index := range plants {
		m.addPlant(int(index))
	}
	m.endGroup(Plants)
}

// addPlant adds the two diagonals of a cross. A meadow has so many that unitQuad would be too slow.
func (m *Mesher) addPlant(index int) {
	x, y, z := world.Coordinates(index)
	shared := uint64(y)<<vShift | uint64(world.Cross)<<shapeShift | uint64(m.job.voxels[index])<<materialShift
	m.addQuad(shared | uint64(z|x<<sliceShift) | uint64(world.PosX)<<faceShift)
	m.addQuad(shared | uint64(x|z<<sliceShift) | uint64(world.PosZ)<<faceShift)
}

// addShape adds every face of one block but those that lie flush against an opaque one.
func (m *Mesher) addShape(chunks *world.Neighbourhood, table *world.BlockTable, index int) {
	position := positionOf(index)
	material := chunks.Centre().At(index)
	shape := table.Block(material).ShapeIn(chunks.Centre().State(index))
	if shape == world.Pad {
		m.addQuad(unitQuad(position, world.PosY, shape, m.job.voxels[index]))
		return
	}
	lo, hi := shape.Bounds()
	for face := range world.Faces {
		isFlush := lo[face.Axis()] == 0
		if face.Positive() {
			isFlush = hi[face.Axis()] == 1
		}
		if !isFlush || !table.Has(materialAhead(chunks, position, face), world.IsOpaque) {
			m.addQuad(unitQuad(position, face, shape, m.job.voxels[index]))
		}
	}
}
