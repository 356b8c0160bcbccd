package viewer

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"voxelcade/render/draw"
	"voxelcade/world/mesh"
	"voxelcade/world/vox"
)

// materialAreas holds how many faces each of a model's materials covers.
type materialAreas []int

func areasOf(file *vox.Model, parts []mesh.Part) materialAreas {
	areas := make(materialAreas, len(file.Materials))
	for _, part := range parts {
		for i := range part.Len() {
			quad := part.Quad(i)
			width, height := quad.Size()
			areas[quad.Material()] += width * height
		}
	}
	return areas
}

// commonestFirst returns the materials that cover any area, the greatest first.
func (a materialAreas) commonestFirst() []int {
	var indices []int
	for index, area := range a {
		if area > 0 {
			indices = append(indices, index)
		}
	}
	slices.SortStableFunc(indices, func(first, second int) int { return cmp.Compare(a[second], a[first]) })
	return indices
}

// drawMaterials gives a look to each material that is used. Only a texture can hold
// opacity, so in a model with glass or with blocks even a plain colour has one.
func drawMaterials(file *vox.Model, areas materialAreas) *draw.Materials {
	used := areas.commonestFirst()
	needsTextures := slices.ContainsFunc(used, func(index int) bool {
		return file.Materials[index].Glass() || file.Materials[index].Block.Side != ""
	})
	materials := draw.NewMaterials(len(areas))
	textures := newTextureSet()
	for _, index := range used {
		material := &file.Materials[index]
		look := &materials.Looks[index]
		setLook(look, material)
		if needsTextures {
			side := textures.layerOf(material, material.Block.Side)
			top := textures.layerOf(material, cmp.Or(material.Block.Top, material.Block.Side))
			look.Layers = [3]int{draw.Top: top, draw.Flank: side, draw.Bottom: top}
		}
	}
	materials.Textures = textures.images
	materials.Reliefs = textures.reliefs
	return materials
}

func setLook(look *draw.Look, material *vox.Material) {
	const (
		// A material with at least this much metal in it is drawn as metal, and one with less as glossy.
		metalFrom = 0.5
		// glowAtUnitEmission is scaled by the square root of the emission.
		glowAtUnitEmission = 0.9
		// leastRoughness keeps a mirror from a roughness of 0, which a look takes for none given.
		leastRoughness = 0.02
	)
	paint := linearColor(visibleColor(material))
	look.Colors = [3]draw.Color{paint, paint, paint}
	look.Glow = float32(glowAtUnitEmission * math.Sqrt(material.Emission))
	look.Roughness = float32(max(material.Roughness, leastRoughness))
	switch {
	case material.Glass():
		look.Surface = draw.Glossy
	case material.Metal >= metalFrom:
		look.Surface = draw.Metal
	case material.Metal > 0:
		look.Surface = draw.Glossy
	}
}

func linearColor(srgb color.RGBA) draw.Color {
	return rgb(draw.Linear(srgb.R), draw.Linear(srgb.G), draw.Linear(srgb.B))
}

// visibleColor returns a material's colour, but never quite black, in which no light could show a shape.
func visibleColor(material *vox.Material) color.RGBA {
	const darkest = 22
	c := material.Color
	brightestChannel := max(c.R, c.G, c.B)
	lift := darkest - min(brightestChannel, darkest)
	return color.RGBA{R: c.R + lift, G: c.G + lift, B: c.B + lift, A: 255}
}

// commonestColors returns the colours that cover the most area, the greatest first, as many as the card has room for.
func commonestColors(file *vox.Model, areas materialAreas) []draw.Color {
	var colors []draw.Color
	for _, index := range areas.commonestFirst() {
		// Planks and the stairs that are made of them have one colour.
		if swatch := linearColor(file.Materials[index].Color); len(colors) < maxSwatches && !slices.Contains(colors, swatch) {
			colors = append(colors, swatch)
		}
	}
	return colors
}
