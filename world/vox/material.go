package vox

import (
	"image/color"
	"math"
	"strconv"

	"github.com/lucasb-eyer/go-colorful"

	"voxelcade/world"
)

// Material is how the voxels of one colour or one kind of block look.
type Material struct {
	// Color is in sRGB, and is opaque even for glass.
	Color color.RGBA
	// These run from 0 to 1. Glass has an Opacity below 1, and never so low that it cannot be seen.
	Opacity, Metal, Roughness float64
	// Refraction is the refractive index of glass, from 1 to 3.
	Refraction float64
	// Emission is the light given off, as a multiple of the colour, from 0 to 16.
	Emission float64
	// Block is set for a block of Minecraft or of a game's world, and is zero for a plain colour.
	Block BlockLook
}

// BlockLook is what a block has besides a colour. Counts and exports take every block as a cube.
type BlockLook struct {
	Name string
	// State turns the Shape.
	Shape world.Shape
	State world.State
	// Cutout means that a cube has holes in its texture, and Dims that it weakens the sky's light.
	Cutout, Dims bool
	// Side and Top name its textures, in the terms of whoever gave the material.
	Side, Top string
}

// isSmall reports whether the block fills so little of its voxel that a cube is a poor likeness.
func (b *BlockLook) isSmall() bool { return b.Shape != world.Cube && b.Shape != world.Slab }

// Glass reports whether what lies behind the material shows through it.
func (m *Material) Glass() bool { return m.Opacity < 1 }

func opaque(red, green, blue uint8) color.RGBA { return color.RGBA{R: red, G: green, B: blue, A: 255} }

// Matte returns an opaque material that neither shines nor glows.
func Matte(c color.RGBA) Material {
	return Material{Color: c, Opacity: 1, Roughness: 1, Refraction: 1.5}
}

func (m *Material) srgb() colorful.Color {
	// The conversion fails only for a colour that is wholly transparent.
	srgb, _ := colorful.MakeColor(m.Color)
	return srgb
}

// Palette returns the model's materials as cubes: glass is translucent, and what emits glows in its own colour.
func (m *Model) Palette() *world.BlockTable { return m.table((*Material).cube) }

func (m *Model) table(blockOf func(*Material) world.Block) *world.BlockTable {
	blocks := make([]world.Block, 0, len(m.Materials))
	for index := 1; index < len(m.Materials); index++ {
		block := blockOf(&m.Materials[index])
		block.Name = strconv.Itoa(index)
		blocks = append(blocks, block)
	}
	palette, err := world.NewBlockTable(blocks)
	if err != nil {
		// Each block has its own name and a class that suits its shape, so this is a programmer's mistake.
		panic(err)
	}
	return palette
}

func (m *Material) shapedBlock() world.Block {
	block := m.cube()
	block.Dims = m.Block.Dims
	if m.Block.Cutout {
		block.Class = world.Cutout
	}
	if m.Block.Shape != world.Cube {
		block.Class = world.Shaped
		block.Shape = m.Block.Shape
	}
	return block
}

func (m *Material) cube() world.Block {
	// This emission, or any greater, gives the brightest light that a block can have.
	const fullEmission = 3
	block := world.Block{Solid: true}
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
func volMaterials() []Material {
	materials := make([]Material, colorIndices)
	for index := 1; index < colorIndices; index++ {
		materials[index] = Matte(volColor(index))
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

// materialList numbers the materials of a file in the order in which they are met.
type materialList struct {
	list     []Material
	numberOf map[Material]world.Material
	// bare makes air of small blocks.
	bare bool
}

func newMaterialList(bare bool) *materialList {
	// The first is air.
	return &materialList{list: make([]Material, 1), numberOf: map[Material]world.Material{}, bare: bare}
}

// add returns the number of a material, which may be in the list already.
func (l *materialList) add(material Material) (number world.Material, fits bool) {
	if l.bare && material.Block.isSmall() {
		return world.Air, true
	}
	if known, listed := l.numberOf[material]; listed {
		return known, true
	}
	if len(l.list) == world.MaterialCount {
		return world.Air, false
	}
	number = world.Material(len(l.list))
	l.list = append(l.list, material)
	l.numberOf[material] = number
	return number, true
}
