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
	Color color.RGBA // in sRGB, and opaque
	// These run from 0 to 1. Glass has an Opacity below 1, and never so low that it cannot be seen.
	Opacity, Metal, Roughness float64
	Refraction                float64 // the index of glass, from 1 to 3
	Emission                  float64 // the light given off, as a multiple of the colour, from 0 to 16
}

// Glass reports whether what lies behind the material shows through it.
func (m *Material) Glass() bool { return m.Opacity < 1 }

func matte(c color.RGBA) Material {
	return Material{Color: c, Opacity: 1, Roughness: 1, Refraction: 1.5}
}

func (m *Material) srgb() colorful.Color {
	c, _ := colorful.MakeColor(m.Color)
	return c
}

// Palette returns the model's materials as blocks: glass is translucent, and what emits glows in its own colour.
func (m *Model) Palette() *world.BlockTable {
	blocks := make([]world.Block, len(m.Materials)-1)
	for i := range blocks {
		b, material := &blocks[i], &m.Materials[i+1]
		b.Name = strconv.Itoa(i + 1)
		b.Solid = true
		if material.Glass() {
			b.Class = world.Translucent
		}
		c := material.Color
		reach := world.MaxLight * min(math.Pow(material.Emission/3, 0.25), 1)
		for channel, v := range [...]uint8{c.R, c.G, c.B} {
			b.Glow[channel] = uint8(math.Round(reach * math.Sqrt(float64(v)/255)))
		}
	}
	p, err := world.NewBlockTable(blocks)
	if err != nil {
		panic(err) // there are 255 cubes, each with its own name
	}
	return p
}

// magicaColors returns the palette of a MagicaVoxel file that has none: a cube of six
// shades a side from white down, less black, and then ramps of red, green, blue and grey in the shades between.
func magicaColors() (colors [256]color.RGBA) {
	const shade, cubeStep = 0x11, 3
	next := colors[:1]
	for i := 6*6*6 - 1; i > 0; i-- {
		next = append(next, color.RGBA{uint8(i / 36 * cubeStep * shade), uint8(i / 6 % 6 * cubeStep * shade), uint8(i % 6 * cubeStep * shade), 255})
	}
	for _, hue := range [...][3]uint8{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, 1}} {
		for level := uint8(15); level > 0; level-- {
			if v := level * shade; level%cubeStep != 0 {
				next = append(next, color.RGBA{hue[0] * v, hue[1] * v, hue[2] * v, 255})
			}
		}
	}
	return colors
}

// earthColors is stone, dirt, grass, bedrock, wood, leaves, coal, iron, gold, asphalt, concrete,
// brick and glass: the materials of the benchmark's volumes, from 1.
var earthColors = [...]uint32{
	0x8d9099, 0x8a6242, 0x6fae4a, 0x45464e, 0x7a5634, 0x3f8540, 0x2c2c32, 0xc9a184, 0xf0c040, 0x4b4e57, 0xcfcbc2, 0xb25a44, 0x8fc6e0,
}

// volMaterials colours a .vol file, which has no palette. Past the earth's colours, each is a golden angle from the last.
func volMaterials() (materials [256]Material) {
	const goldenAngle = 137.508
	for i := 1; i < len(materials); i++ {
		r, g, b := colorful.Hsv(math.Mod(goldenAngle*float64(i), 360), 0.45+0.1*float64(i%3), 0.9-0.08*float64(i%4)).RGB255()
		if i <= len(earthColors) {
			rgb := earthColors[i-1]
			r = uint8(rgb >> 16)
			g = uint8(rgb >> 8)
			b = uint8(rgb)
		}
		materials[i] = matte(color.RGBA{r, g, b, 255})
	}
	return materials
}

// finish returns the material that a MATL chunk describes, without its colour. Older
// files give one _weight, which means what the _type says; newer ones give each share its own key.
func finish(d dict) Material {
	const clearest, mostFlux = 0.85, 4
	m := matte(color.RGBA{})
	metal := func(usual float64) { m.Metal = d.number(usual, 0, 1, "_metal") }
	glass := func(usual float64) { m.Opacity = 1 - clearest*d.number(usual, 0, 1, "_trans", "_alpha") }
	switch d.text("_type") {
	case "_metal":
		metal(d.number(1, 0, 1, "_weight"))
	case "_glass", "_media":
		glass(d.number(0.5, 0, 1, "_weight"))
	case "_blend":
		metal(0)
		glass(0)
	case "_emit":
		m.Emission = d.number(1, 0, 1, "_emit", "_weight") * math.Exp2(d.number(0, 0, mostFlux, "_flux"))
		return m
	default:
		return m
	}
	m.Roughness = d.number(0.1, 0, 1, "_rough")
	m.Refraction = d.number(1+d.number(0.3, 0, 2, "_ior"), 1, 3, "_ri")
	return m
}
