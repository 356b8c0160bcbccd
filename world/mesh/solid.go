package mesh

import "voxelcade/world"

// A Solid cuts a chunk into SolidColumns by SolidColumns upright columns, each SolidColumnWidth voxels a side.
const (
	SolidColumns     = 4
	SolidColumnWidth = size / SolidColumns
)

// Solid is the part of a chunk that is sure to hide what lies behind it. Bit y of [z][x] is set
// if all of that column's layer y is opaque. The zero value hides nothing.
type Solid [SolidColumns][SolidColumns]uint32

// SolidOf returns the solid part of a chunk.
func SolidOf(chunk *world.Chunk) (solid Solid) {
	const wholeWidth = 1<<SolidColumnWidth - 1
	for y := range chunk.Mask(world.IsOpaque) {
		if chunk.Layers()>>y&1 == 0 {
			continue
		}
		layer := &chunk.Mask(world.IsOpaque)[y]
		for z := range solid {
			inEveryRow := ^uint32(0)
			for _, row := range layer[z*SolidColumnWidth:][:SolidColumnWidth] {
				inEveryRow &= row
			}
			for x := range solid[z] {
				if inEveryRow>>(x*SolidColumnWidth)&wholeWidth == wholeWidth {
					solid[z][x] |= 1 << y
				}
			}
		}
	}
	return solid
}

// Layers returns a word whose bit y is set if layer y is solid in any column.
func (s *Solid) Layers() (layers uint32) {
	for z := range s {
		layers |= s[z][0] | s[z][1] | s[z][2] | s[z][3]
	}
	return layers
}
