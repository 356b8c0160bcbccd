package assets

import (
	"cmp"
	"image"

	"voxelcade/assets/internal/paint"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// paint makes the look of every block. Faces that have the same recipe share one texture.
func (b *Blocks) paint() *draw.Materials {
	materials := draw.NewMaterials(b.Table.Len())
	materials.Names = b.MaterialNames()
	layers := map[paint.Recipe]int{}
	var meanColors []draw.Color
	for i := range b.rows {
		row := &b.rows[i].Value
		look := draw.Look{Surface: surfaceNames[row.Surface], Glow: row.Glow, Variety: row.Variety, Roughness: row.Roughness}
		for side, recipe := range row.recipes() {
			layer, painted := layers[recipe]
			if !painted {
				texture, relief := recipe.Paint()
				layer = len(materials.Textures)
				layers[recipe] = layer
				materials.Textures = append(materials.Textures, texture)
				materials.Reliefs = append(materials.Reliefs, relief)
				meanColors = append(meanColors, meanColor(texture))
			}
			look.Layers[side] = layer
			look.Colors[side] = meanColors[layer]
		}
		materials.Looks[i+1] = look
	}
	return materials
}

// MaterialNames returns the name of each block, by material. Air has none.
func (b *Blocks) MaterialNames() []string {
	names := make([]string, b.Table.Len())
	for material := 1; material < len(names); material++ {
		names[material] = b.Table.Block(world.Material(material)).Name
	}
	return names
}

// recipes returns that of each side. The top defaults to the look, and the bottom to the top.
func (r *blockRow) recipes() [3]paint.Recipe {
	return [3]paint.Recipe{
		draw.Top:    cmp.Or(r.Top, r.Look),
		draw.Flank:  r.Look,
		draw.Bottom: cmp.Or(r.Bottom, r.Top, r.Look),
	}
}

// meanColor returns the colour that a texture has from afar. Each texel counts by its opacity.
func meanColor(texture *image.NRGBA) draw.Color {
	var sum draw.Color
	for texel := texture.Pix; len(texel) > 0; texel = texel[4:] {
		opacity := float32(texel[3])
		sum.R += draw.Linear(texel[0]) * opacity
		sum.G += draw.Linear(texel[1]) * opacity
		sum.B += draw.Linear(texel[2]) * opacity
		sum.A += opacity
	}
	return draw.Color{R: sum.R / sum.A, G: sum.G / sum.A, B: sum.B / sum.A, A: 1}
}
