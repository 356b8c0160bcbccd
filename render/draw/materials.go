package draw

import (
	"image"
	"image/color"

	"voxelcade/world"
)

// A texture is a tile of four blocks by four, so it repeats less often than the blocks do.
const (
	BlockTexels = 16
	TextureSize = 4 * BlockTexels
)

// Surface says how a material answers light. The shaders hold the same list.
type Surface uint8

// The surfaces.
const (
	Matte Surface = iota
	// Foliage lets light through, and sways.
	Foliage
	// Water has waves, a reflection, and a tint that follows its depth.
	Water
	// Glossy mirrors a little of the sky.
	Glossy
	// Molten has a texture that drifts.
	Molten
	// Mapped takes its colour from a Globe's map. Variety dyes that from its Bottom colour to its Top one.
	Mapped
	// Metal mirrors the sky and the sun in its own colour.
	Metal
	// Strand is the Foliage of a cross that joins those above and below it, as kelp does. It ripples along its length.
	Strand
)

// Side is one of the three textures of a block.
type Side uint8

// The sides.
const (
	Top Side = iota
	Flank
	Bottom
)

// Look is how one material appears. On a Globe its colour runs from Top to Bottom, and Flank is the light
// on it from within. There, the Variety of a Molten one is the share of the radius at which it is coolest.
type Look struct {
	// Colors has the mean of each Side's texture, which is used where there is no texture.
	Colors [3]Color
	// Layers has for each Side an index into Materials.Textures.
	Layers  [3]int
	Surface Surface
	// Glow is how strongly its bright texels shine.
	Glow float32
	// Variety is how much its colour wanders over the land, from 0 to 1.
	Variety float32
	// Roughness runs from just above 0 for a mirror to 1 for a matt surface. 0 stands for what is usual for the Surface.
	// A texel's Relief can be smoother than this.
	Roughness float32
}

// Materials is the look of every material of a world.BlockTable.
type Materials struct {
	// Looks is indexed by material. A material past its end is a placeholder, for which Look answers too.
	Looks []Look
	// Names is indexed by material too. A shader pack asks for materials by them. It is nil where they have none.
	Names []string
	// Textures are TextureSize square, in sRGB. With none, every face is a flat colour.
	Textures []*image.NRGBA
	// Reliefs goes with Textures. A texture that has none is flat and matt.
	Reliefs []*Relief
}

// NewMaterials returns blank looks for a number of materials, air included.
func NewMaterials(count int) *Materials { return &Materials{Looks: make([]Look, count)} }

// FlatMaterials returns untextured materials in which colors[i] is material i+1.
func FlatMaterials(colors ...Color) *Materials {
	m := NewMaterials(1 + len(colors))
	for i, c := range colors {
		m.Looks[1+i].Colors = [3]Color{c, c, c}
	}
	return m
}

// Look returns the look of any material, even a placeholder.
func (m *Materials) Look(material world.Material) Look {
	if int(material) < len(m.Looks) {
		return m.Looks[material]
	}
	return m.PlaceholderLook()
}

// Surface returns that of any material's look, without copying the rest of it.
func (m *Materials) Surface(material world.Material) Surface {
	if int(material) < len(m.Looks) {
		return m.Looks[material].Surface
	}
	return m.PlaceholderLook().Surface
}

// A placeholder is a chequerboard of these two colours, which no block has.
var (
	placeholderBright = color.NRGBA{R: 255, B: 255, A: 255}
	placeholderDark   = color.NRGBA{A: 255}
)

// PlaceholderLook returns the look of every material past the end of Looks. Its layer is
// the one after the last of Textures, where the renderer puts PlaceholderTexture.
func (m *Materials) PlaceholderLook() Look {
	mean := Hex(0xff00ff).Scale(0.5)
	layer := len(m.Textures)
	return Look{Colors: [3]Color{mean, mean, mean}, Layers: [3]int{layer, layer, layer}}
}

// PlaceholderTexture returns a chequerboard of magenta and black, with four squares to a block.
func PlaceholderTexture() *image.NRGBA {
	const squareTexels = BlockTexels / 2
	texture := image.NewNRGBA(image.Rect(0, 0, TextureSize, TextureSize))
	for y := range TextureSize {
		for x := range TextureSize {
			if (x/squareTexels+y/squareTexels)%2 == 0 {
				texture.SetNRGBA(x, y, placeholderBright)
			} else {
				texture.SetNRGBA(x, y, placeholderDark)
			}
		}
	}
	return texture
}
