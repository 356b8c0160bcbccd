package vox

import (
	"image/color"
	"math"
	"strconv"

	"github.com/lucasb-eyer/go-colorful"

	"voxelcade/world"
)

// Material is how the voxels of one colour index look.
type Material struct {
	// Color is in sRGB, and is opaque even for glass.
	Color color.RGBA
	// These run from 0 to 1. Glass has an Opacity below 1, and never so low that it cannot be seen.
	Opacity, Metal, Roughness float64
	// Refraction is the refractive index of glass, from 1 to 3.
	Refraction float64
	// Emission is the light given off, as a multiple of the colour, from 0 to 16.
	Emission float64
}

// Glass reports whether what lies behind the material shows through it.
func (m *Material) Glass() bool { return m.Opacity < 1 }

func opaque(red, green, blue uint8) color.RGBA { return color.RGBA{R: red, G: green, B: blue, A: 255} }

func matte(c color.RGBA) Material {
	return Material{Color: c, Opacity: 1, Roughness: 1, Refraction: 1.5}
}

func (m *Material) srgb() colorful.Color {
	// The conversion fails only for a colour that is wholly transparent.
	srgb, _ := colorful.MakeColor(m.Color)
	return srgb
}

// Palette returns the model's materials as blocks: glass is translucent, and what emits glows in its own colour.
func (m *Model) Palette() *world.BlockTable {
	blocks := make([]world.Block, 0, colorIndices-1)
	for index := 1; index < colorIndices; index++ {
		blocks = append(blocks, m.Materials[index].block(strconv.Itoa(index)))
	}
	palette, err := world.NewBlockTable(blocks)
	if err != nil {
		// The blocks are all cubes, each with its own name, so this is a programmer's mistake.
		panic(err)
	}
	return palette
}

func (m *Material) block(name string) world.Block {
	// This emission, or any greater, gives the brightest light that a block can have.
	const fullEmission = 3
	block := world.Block{Name: name, Solid: true}
	if m.Glass() {
		block.Class = world.Translucent
	}
	brightness := min(math.Pow(m.Emission/fullEmission, 0.25), 1)
	lightLevel := world.MaxLight * brightness
	for channel, value := range [...]uint8{m.Color.R, m.Color.G, m.Color.B} {
		block.Glow[channel] = uint8(math.Round(lightLevel * math.Sqrt(float64(value)/255)))
	}
	return block
}

// earthColors is stone, dirt, grass, bedrock, wood, leaves, coal, iron, gold, asphalt, concrete,
// brick and glass. They are the materials of the benchmark's volumes, from colour index 1 on.
var earthColors = [...]uint32{
	0x8d9099, 0x8a6242, 0x6fae4a, 0x45464e, 0x7a5634, 0x3f8540, 0x2c2c32,
	0xc9a184, 0xf0c040, 0x4b4e57, 0xcfcbc2, 0xb25a44, 0x8fc6e0,
}

// volMaterials returns the materials of a .vol file, which has no palette of its own.
func volMaterials() (materials [colorIndices]Material) {
	for index := 1; index < colorIndices; index++ {
		materials[index] = matte(volColor(index))
	}
	return materials
}

// volColor returns one of the earth's colours. Past those, each hue is a golden angle from the last, so that neighbours differ.
func volColor(index int) color.RGBA {
	const goldenAngleDegrees = 137.508
	if index <= len(earthColors) {
		rgb := earthColors[index-1]
		return opaque(uint8(rgb>>16), uint8(rgb>>8), uint8(rgb))
	}
	hue := math.Mod(goldenAngleDegrees*float64(index), 360)
	saturation := 0.45 + 0.1*float64(index%3)
	value := 0.9 - 0.08*float64(index%4)
	return opaque(colorful.Hsv(hue, saturation, value).RGB255())
}
