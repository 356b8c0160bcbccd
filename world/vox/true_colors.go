package vox

import (
	"image/color"

	"voxelcade/world"
)

// maxExactColors leaves a material for each colour of five bits a channel.
const maxExactColors = 32000

// trueColors numbers colours of 24 bits, of which there can be more than there are materials. The first
// maxExactColors are kept exactly, and later ones are rounded. Looking up a colour for the second time changes nothing.
type trueColors struct {
	materials *materialList
	numberOf  map[color.RGBA]world.Material
	rounded   bool
}

func newTrueColors() *trueColors {
	return &trueColors{materials: newMaterialList(false), numberOf: map[color.RGBA]world.Material{}}
}

func (t *trueColors) materialOf(c color.RGBA) world.Material {
	if number, known := t.numberOf[c]; known {
		return number
	}
	if len(t.numberOf) >= maxExactColors {
		const keptBits, halfStep = 0b11111000, 0b100
		c = opaque(c.R&keptBits|halfStep, c.G&keptBits|halfStep, c.B&keptBits|halfStep)
		if number, known := t.numberOf[c]; known {
			return number
		}
		t.rounded = true
	}
	t.numberOf[c], _ = t.materials.add(Matte(c))
	return t.numberOf[c]
}
