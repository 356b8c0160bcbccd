package viewer

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"voxelcade/render/draw"
	"voxelcade/world/mesh"
	"voxelcade/world/vox"
)

// materialAreas holds how many faces each of a model's materials covers.
type materialAreas [256]int

func areasOf(parts []mesh.Part) *materialAreas {
	areas := new(materialAreas)
	for _, part := range parts {
		for i := range part.Len() {
			quad := part.Quad(i)
			width, height := quad.Size()
			areas[quad.Material()] += width * height
		}
	}
	return areas
}

// used returns the materials that cover any area.
func (a *materialAreas) used() []int {
	var indices []int
	for index, area := range a {
		if area > 0 {
			indices = append(indices, index)
		}
	}
	return indices
}

// drawMaterials gives a look to each material that is used. Only a texture can
// hold opacity, so a model with glass has a plain one for each colour.
func drawMaterials(file *vox.Model, areas *materialAreas) *draw.Materials {
	used := areas.used()
	hasGlass := slices.ContainsFunc(used, func(index int) bool { return file.Materials[index].Glass() })
	materials := draw.NewMaterials(len(areas))
	for _, index := range used {
		material := &file.Materials[index]
		look := &materials.Looks[index]
		setLook(look, material)
		if hasGlass {
			layer := len(materials.Textures)
			look.Layers = [3]int{layer, layer, layer}
			materials.Textures = append(materials.Textures, plainTexture(material))
		}
	}
	return materials
}

func setLook(look *draw.Look, material *vox.Material) {
	const (
		// A material with at least this much metal in it is drawn as metal, and one with less as glossy.
		metalFrom = 0.5
		// glowAtUnitEmission is scaled by the square root of the emission.
		glowAtUnitEmission = 0.9
	)
	paint := linearColor(visibleColor(material))
	look.Colors = [3]draw.Color{paint, paint, paint}
	look.Glow = float32(glowAtUnitEmission * math.Sqrt(material.Emission))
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

func plainTexture(material *vox.Material) *image.NRGBA {
	paint := visibleColor(material)
	alpha := uint8(math.Round(255 * material.Opacity))
	texture := image.NewNRGBA(image.Rect(0, 0, draw.TextureSize, draw.TextureSize))
	for texel := range slices.Chunk(texture.Pix, 4) {
		copy(texel, []uint8{paint.R, paint.G, paint.B, alpha})
	}
	return texture
}

// commonestColors returns the colours that cover the most area, the greatest first, as many as the card has room for.
func commonestColors(file *vox.Model, areas *materialAreas) []draw.Color {
	used := areas.used()
	slices.SortStableFunc(used, func(a, b int) int { return cmp.Compare(areas[b], areas[a]) })
	var colors []draw.Color
	for _, index := range used[:min(len(used), maxSwatches)] {
		colors = append(colors, linearColor(file.Materials[index].Color))
	}
	return colors
}
