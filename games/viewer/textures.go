package viewer

import (
	"image"
	"image/color"
	"math"
	"slices"

	"voxelcade/assets"
	"voxelcade/render/draw"
	"voxelcade/world/vox"
)

// maxTextures is the most layers that every driver of OpenGL 4.1 takes, less some for the renderer's own.
const maxTextures = 2000

// texture says what to paint: a block's look, or a plain colour if that is empty. The colour's alpha is the opacity.
type texture struct {
	look  string
	color color.NRGBA
}

// textureSet paints each texture of a model once.
type textureSet struct {
	images  []*image.NRGBA
	reliefs []*draw.Relief
	painted []texture
	layers  map[texture]int
}

func newTextureSet() *textureSet { return &textureSet{layers: map[texture]int{}} }

// layerOf returns the layer for one look of a material. Once there is no room, it returns the nearest in colour.
func (s *textureSet) layerOf(material *vox.Material, look string) int {
	wanted := texture{look: look, color: color.NRGBA(visibleColor(material))}
	wanted.color.A = uint8(math.Round(255 * material.Opacity))
	if layer, known := s.layers[wanted]; known {
		return layer
	}
	if len(s.images) == maxTextures {
		s.layers[wanted] = s.nearestLayer(wanted.color)
		return s.layers[wanted]
	}
	s.layers[wanted] = len(s.images)
	picture, relief := wanted.paint()
	s.images = append(s.images, picture)
	s.reliefs = append(s.reliefs, relief)
	s.painted = append(s.painted, wanted)
	return s.layers[wanted]
}

func (s *textureSet) nearestLayer(to color.NRGBA) int {
	squared := func(a, b uint8) int { return (int(a) - int(b)) * (int(a) - int(b)) }
	nearest, least := 0, math.MaxInt
	for layer, painted := range s.painted {
		c := painted.color
		if distance := squared(c.R, to.R) + squared(c.G, to.G) + squared(c.B, to.B) + squared(c.A, to.A); distance < least {
			nearest, least = layer, distance
		}
	}
	return nearest
}

func (t texture) paint() (*image.NRGBA, *draw.Relief) {
	const texelBytes, alpha, solid = 4, 3, 255
	if t.look == "" {
		plain := image.NewNRGBA(image.Rect(0, 0, draw.TextureSize, draw.TextureSize))
		for texel := range slices.Chunk(plain.Pix, texelBytes) {
			copy(texel, []uint8{t.color.R, t.color.G, t.color.B, t.color.A})
		}
		return plain, nil
	}
	painted, relief := assets.PaintLook(t.look)
	if t.color.A == solid {
		return painted, relief
	}
	for texel := range slices.Chunk(painted.Pix, texelBytes) {
		// The pattern of glass has an opacity of its own, which keeps its rim.
		if texel[alpha] == solid || texel[alpha] < t.color.A {
			texel[alpha] = t.color.A
		}
	}
	return painted, relief
}
