package viewer

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"voxelcade/render/draw"
	"voxelcade/world/vox"
)

func linear(c color.RGBA) draw.Color {
	return draw.Color{R: draw.Linear(c.R), G: draw.Linear(c.G), B: draw.Linear(c.B), A: 1}
}

// looksOf gives a look to each material that covers some area. Only a texture can
// hold opacity, so a model with glass has a plain one for each colour.
func looksOf(m *vox.Model, areas *[256]int) *draw.Materials {
	looks, glazed := draw.NewMaterials(len(areas)), false
	for i, area := range areas {
		glazed = glazed || area > 0 && m.Materials[i].Glass()
	}
	for i, area := range areas {
		if area == 0 {
			continue
		}
		material, look := &m.Materials[i], &looks.Looks[i]
		c := linear(paint(material))
		look.Colors = [3]draw.Color{c, c, c}
		if material.Glass() || material.Metal > 0 {
			look.Surface = draw.Glossy
		}
		if !material.Glass() && material.Metal >= 0.5 {
			look.Surface = draw.Metal
		}
		look.Glow = float32(0.9 * math.Sqrt(material.Emission))
		if layer := len(looks.Textures); glazed {
			look.Layers, looks.Textures = [3]int{layer, layer, layer}, append(looks.Textures, tile(material))
		}
	}
	return looks
}

// paint returns a material's colour, but never quite black, in which no light could show a shape.
func paint(m *vox.Material) color.RGBA {
	const darkest = 22
	c := m.Color
	lift := darkest - min(max(c.R, c.G, c.B), darkest)
	return color.RGBA{c.R + lift, c.G + lift, c.B + lift, 255}
}

func tile(m *vox.Material) *image.NRGBA {
	c := paint(m)
	t := image.NewNRGBA(image.Rect(0, 0, draw.TextureSize, draw.TextureSize))
	for texel := range slices.Chunk(t.Pix, 4) {
		texel[0], texel[1], texel[2], texel[3] = c.R, c.G, c.B, uint8(math.Round(255*m.Opacity))
	}
	return t
}

// commonest returns the colours that cover the most area, the greatest first.
func commonest(m *vox.Model, areas *[256]int) (colors []draw.Color) {
	var used []int
	for i, area := range areas {
		if area > 0 {
			used = append(used, i)
		}
	}
	slices.SortStableFunc(used, func(a, b int) int { return cmp.Compare(areas[b], areas[a]) })
	for _, i := range used[:min(len(used), swatches)] {
		colors = append(colors, linear(m.Materials[i].Color))
	}
	return colors
}
