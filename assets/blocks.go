package assets

import (
	"cmp"
	"fmt"
	"image"
	"sync"

	"voxelcade/assets/internal/paint"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// blockRow is one entry of blocks.toml, which explains the keys.
type blockRow struct {
	Name                  string
	Look, Top, Bottom     paint.Recipe
	Class, Shape, Surface string
	Liquid, Dims, Distant bool
	Passable              bool
	Light                 [3]uint8
	Glow, Variety         float32
}

var (
	classes  = map[string]world.Class{"": world.Opaque, "opaque": world.Opaque, "cutout": world.Cutout, "translucent": world.Translucent}
	shapes   = map[string]world.Shape{"": world.Cube, "cube": world.Cube, "cross": world.Cross, "slab": world.Slab, "pad": world.Pad, "post": world.Post, "panel": world.Panel}
	surfaces = map[string]draw.Surface{"": draw.Matte, "matte": draw.Matte, "foliage": draw.Foliage, "water": draw.Water, "glossy": draw.Glossy, "molten": draw.Molten}
)

func (r *blockRow) block() (world.Block, error) {
	class, knownClass := classes[r.Class]
	shape, knownShape := shapes[r.Shape]
	if _, knownSurface := surfaces[r.Surface]; !knownClass || !knownShape || !knownSurface || r.Look == (paint.Recipe{}) {
		return world.Block{}, fmt.Errorf("block %q needs a look, and a class, shape and surface from the lists at the top", r.Name)
	}
	if shape != world.Cube {
		class = world.Shaped
	}
	solid := !r.Liquid && !r.Passable && (shape == world.Cube || shape == world.Slab || shape == world.Panel)
	return world.Block{Name: r.Name, Class: class, Shape: shape, Solid: solid, Liquid: r.Liquid, Dims: r.Dims, Glow: r.Light}, nil
}

func parseBlocks(data []byte) (w *World, err error) {
	var file struct{ Blocks []blockRow }
	if err := decode(data, &file); err != nil {
		return nil, err
	}
	w = &World{Materials: sync.OnceValue(func() *draw.Materials { return paintBlocks(file.Blocks) })}
	blocks := make([]world.Block, len(file.Blocks))
	for i, r := range file.Blocks {
		blocks[i], err = r.block()
		if err != nil {
			return nil, err
		}
		if !r.Distant {
			w.Placeable = append(w.Placeable, world.Material(i+1))
		}
	}
	w.Palette, err = world.NewBlockTable(blocks)
	return w, err
}

func paintBlocks(rows []blockRow) *draw.Materials {
	m, layers := draw.NewMaterials(1+len(rows)), map[paint.Recipe]int{}
	var means []draw.Color
	for i, r := range rows {
		look := draw.Look{Surface: surfaces[r.Surface], Glow: r.Glow, Variety: r.Variety}
		for side, recipe := range [3]paint.Recipe{draw.Top: cmp.Or(r.Top, r.Look), draw.Flank: r.Look, draw.Bottom: cmp.Or(r.Bottom, r.Top, r.Look)} {
			layer, painted := layers[recipe]
			if !painted {
				texture := recipe.Paint()
				layer = len(m.Textures)
				layers[recipe] = len(m.Textures)
				m.Textures, means = append(m.Textures, texture), append(means, mean(texture))
			}
			look.Layers[side] = layer
			look.Colors[side] = means[layer]
		}
		m.Looks[i+1] = look
	}
	return m
}

// mean returns the colour that a texture has from afar.
func mean(texture *image.NRGBA) (sum draw.Color) {
	for p := texture.Pix; len(p) > 0; p = p[4:] {
		a := float32(p[3])
		sum = draw.Color{R: sum.R + draw.Linear(p[0])*a, G: sum.G + draw.Linear(p[1])*a, B: sum.B + draw.Linear(p[2])*a, A: sum.A + a}
	}
	return draw.Color{R: sum.R / sum.A, G: sum.G / sum.A, B: sum.B / sum.A, A: 1}
}
