package draw

import (
	"image"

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
	Matte   Surface = iota
	Foliage         // light comes through it, and it sways
	Water           // waves, reflection and a tint by depth
	Glossy          // mirrors a little of the sky
	Molten          // its texture drifts
	Mapped          // a Globe's map colours it. Variety dyes that from its Bottom colour to its Top one
	Metal           // mirrors the sky and the sun in its own colour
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
	Colors  [3]Color // by Side: the texture's mean, used where there is no texture
	Layers  [3]int   // by Side: an index into Materials.Textures
	Surface Surface
	Glow    float32 // how strongly its bright texels shine
	Variety float32 // how much its colour wanders over the land, 0 to 1
}

// Materials is the look of every material of a palette.
type Materials struct {
	Looks [256]Look
	// Textures are TextureSize square, in sRGB. With none, every face is a flat colour.
	Textures []*image.NRGBA
}

// FlatMaterials returns untextured materials in which colors[i] is material i+1.
func FlatMaterials(colors ...Color) *Materials {
	m := new(Materials)
	for i, c := range colors {
		m.Looks[world.Material(i+1)].Colors = [3]Color{c, c, c}
	}
	return m
}
