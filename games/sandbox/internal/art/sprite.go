package art

import (
	"image"
	"image/color"
	"strings"

	"voxelcade/assets"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/render/draw"
)

// spriteSize is the width and the height of a sprite in texels.
const spriteSize = draw.BlockTexels

// A sprite is painted as one mask for each of an icon's tints, and a last one for its outline and its white texels.
// An icon is drawn by laying the masks over each other, each in its tint.
const (
	tintCount    = len(content.Icon{}.Tints)
	untintedMask = tintCount
	maskCount    = tintCount + 1
)

// tintCharacters holds the characters that stand for each tint in a sprite, from dark to light.
var tintCharacters = [tintCount]string{"1234", "abcd", "wxyz"}

// shades holds what each of those characters multiplies its tint by, in sRGB. Shadows lean to blue.
var shades = [4]color.NRGBA{{118, 112, 136, 255}, {166, 160, 178, 255}, {216, 214, 220, 255}, {255, 255, 255, 255}}

var outlineColor = color.NRGBA{20, 16, 32, 225}

// The symbols that are no item's icon.
var (
	HealthSymbol   = Symbol("life", 0xff5468)
	EnergySymbol   = Symbol("bolt", 0xffd040)
	BreathSymbol   = Symbol("bubble", 0xb0e8ff)
	ArmourSymbol   = Symbol("shield", 0xb8c4e0)
	LostPackSymbol = Symbol("sack", 0xd09858, 0xff6050)
)

// Symbol returns one of the base game's sprites in some tints, each 0xRRGGBB.
func Symbol(sprite string, tints ...uint32) content.Icon {
	icon := content.Icon{Sprite: sprite}
	for i, rgb := range tints {
		icon.Tints[i].Color = draw.Hex(rgb)
	}
	return icon
}

func tintOf(icon *content.Icon, mask int) draw.Color {
	if mask == untintedMask {
		return draw.White
	}
	return icon.Tints[mask].Color
}

// isFilled reports whether a sprite has a texel at a place, which may be outside it.
func isFilled(sprite *assets.Sprite, x, y int) bool {
	inside := x >= 0 && x < spriteSize && y >= 0 && y < spriteSize
	return inside && sprite[y][x] != '.'
}

// filledNeighbours counts the texels above, below and to each side of a place.
func filledNeighbours(sprite *assets.Sprite, x, y int) (count int) {
	for _, step := range [4][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		if isFilled(sprite, x+step[0], y+step[1]) {
			count++
		}
	}
	return count
}

// texelAt returns which mask a filled texel is in, and its shade there.
func texelAt(sprite *assets.Sprite, x, y int) (mask int, shade color.NRGBA) {
	for mask, characters := range tintCharacters {
		if i := strings.IndexByte(characters, sprite[y][x]); i >= 0 {
			return mask, shades[i]
		}
	}
	return untintedMask, shades[len(shades)-1]
}

// paintMasks paints a sprite and its outline along one row of a texture. It returns which masks are not blank.
func paintMasks(texture *image.NRGBA, row int, sprite *assets.Sprite) (hasMask [maskCount]bool) {
	paint := func(x, y, mask int, shade color.NRGBA) {
		texture.SetNRGBA(mask*spriteSize+x, row*spriteSize+y, shade)
		hasMask[mask] = true
	}
	for y := range spriteSize {
		for x := range spriteSize {
			if isFilled(sprite, x, y) {
				mask, shade := texelAt(sprite, x, y)
				paint(x, y, mask, shade)
			} else if filledNeighbours(sprite, x, y) > 0 {
				paint(x, y, untintedMask, outlineColor)
			}
		}
	}
	return hasMask
}
