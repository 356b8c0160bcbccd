// Package art draws the items of Wilds: as icons, and as models for the hand and the ground.
// Both come from one sprite, in the item's own colours.
package art

import (
	"image"
	"image/color"
	"maps"
	"slices"
	"strings"
	"sync"

	"voxelcade/assets"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/render/draw"
)

const size = draw.BlockTexels

// inks is the characters of each of a sprite's three colours, from dark to light.
var inks = [len(content.Icon{}.Tints)]string{"1234", "abcd", "wxyz"}

// tones is what each of those multiplies its colour by, in sRGB. Shadows lean to blue.
var tones = [4]color.NRGBA{{118, 112, 136, 255}, {166, 160, 178, 255}, {216, 214, 220, 255}, {255, 255, 255, 255}}

var outline = color.NRGBA{20, 16, 32, 225}

// sheet is where a sprite's four masks lie in the textures: one for each ink, and then the outline and the white.
type sheet struct {
	*assets.Sprite
	layer, row int
	used       [len(inks) + 1]bool
}

type atlas struct {
	materials *draw.Materials
	sheets    map[string]*sheet
}

var painted = sync.OnceValue(func() atlas {
	const rows = draw.TextureSize / size
	blocks := *assets.Endless().Materials()
	sprites := assets.LoadSprites("wilds")
	a := atlas{&blocks, map[string]*sheet{}}
	blocks.Textures = slices.Clone(blocks.Textures)
	for i, name := range slices.Sorted(maps.Keys(sprites)) {
		if i%rows == 0 {
			blocks.Textures = append(blocks.Textures, image.NewNRGBA(image.Rect(0, 0, draw.TextureSize, draw.TextureSize)))
		}
		s := &sheet{Sprite: sprites[name], layer: len(blocks.Textures) - 1, row: i % rows}
		s.paint(blocks.Textures[s.layer])
		a.sheets[name] = s
	}
	return a
})

// Materials returns the looks of the blocks, with the icons among their textures.
func Materials() *draw.Materials { return painted().materials }

func (s *sheet) filled(x, y int) bool {
	return x >= 0 && x < size && y >= 0 && y < size && s.Sprite[y][x] != '.'
}

// texel returns which mask a filled texel is in, and its tone there.
func (s *sheet) texel(x, y int) (mask int, tone color.NRGBA) {
	for mask, ink := range inks {
		if i := strings.IndexByte(ink, s.Sprite[y][x]); i >= 0 {
			return mask, tones[i]
		}
	}
	return len(inks), tones[len(tones)-1]
}

func (s *sheet) paint(texture *image.NRGBA) {
	for i := range size * size {
		x, y := i%size, i/size
		mask, tone := len(inks), outline
		if s.filled(x, y) {
			mask, tone = s.texel(x, y)
		} else if !s.filled(x-1, y) && !s.filled(x+1, y) && !s.filled(x, y-1) && !s.filled(x, y+1) {
			continue
		}
		s.used[mask] = true
		texture.SetNRGBA(mask*size+x, s.row*size+y, tone)
	}
}

func tintOf(icon *content.Icon, mask int) draw.Color {
	if mask == len(inks) {
		return draw.White
	}
	return icon.Tints[mask].Color
}

// Symbol returns a sprite in some colours, each 0xRRGGBB.
func Symbol(sprite string, colors ...uint32) content.Icon {
	icon := content.Icon{Sprite: sprite}
	for i, rgb := range colors {
		icon.Tints[i].Color = draw.Hex(rgb)
	}
	return icon
}

// The symbols that are no item's.
var (
	Life   = Symbol("life", 0xff5468)
	Bolt   = Symbol("bolt", 0xffd040)
	Bubble = Symbol("bubble", 0xb0e8ff)
	Shield = Symbol("shield", 0xb8c4e0)
	Sack   = Symbol("sack", 0xd09858, 0xff6050)
)

// Colour returns one that stands for a stack, for its crumbs.
func Colour(s content.Stack) draw.Color {
	if icon := s.Icon(); icon.Sprite != "" {
		return icon.Tints[0].Color
	}
	return Materials().Look(s.Block()).Colors[draw.Flank]
}
