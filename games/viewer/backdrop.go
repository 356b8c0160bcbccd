package viewer

import (
	"math"

	"voxelcade/render/draw"
)

// backdrop is the colours of a studio.
type backdrop struct {
	keyLight       draw.Color
	lightFromAbove draw.Color
	lightFromBelow draw.Color

	// These are colours as they are to be seen, once they are lit.
	farFloor  draw.Color
	nearFloor draw.Color
	table     draw.Color
	dialMarks draw.Color

	// ringGlow is the brightness of the ring around the table's edge.
	ringGlow float32
}

func rgb(r, g, b float32) draw.Color { return draw.Color{R: r, G: g, B: b, A: 1} }

// backdrops has an entry for each value of the setting.
var backdrops = map[string]*backdrop{
	"dusk": {
		keyLight:       rgb(1.1, 0.95, 0.74),
		lightFromAbove: rgb(0.35, 0.42, 0.58),
		lightFromBelow: rgb(0.25, 0.23, 0.3),
		farFloor:       draw.Hex(0x1a2038),
		nearFloor:      draw.Hex(0x4a5686),
		table:          draw.Hex(0x66719a),
		dialMarks:      draw.Hex(0xc4cce8),
		ringGlow:       2.2,
	},
	"day": {
		keyLight:       rgb(0.85, 0.8, 0.7),
		lightFromAbove: rgb(0.43, 0.46, 0.53),
		lightFromBelow: rgb(0.42, 0.4, 0.39),
		farFloor:       draw.Hex(0xaab4c6),
		nearFloor:      draw.Hex(0xdcdfe4),
		table:          draw.Hex(0xeeebe4),
		dialMarks:      draw.Hex(0x9aa2b4),
		ringGlow:       1,
	},
	"night": {
		keyLight:       rgb(0.1, 0.14, 0.24),
		lightFromAbove: rgb(0.04, 0.055, 0.11),
		lightFromBelow: rgb(0.025, 0.028, 0.055),
		farFloor:       draw.Hex(0x05060e),
		nearFloor:      draw.Hex(0x161c34),
		table:          draw.Hex(0x2c3452),
		dialMarks:      draw.Hex(0x56628c),
		ringGlow:       1.4,
	},
}

// paintFor returns the colour that level ground must have to be seen as given.
func (b *backdrop) paintFor(seen draw.Color) draw.Color {
	keyShare := float32(math.Sin(keyLightElevation))
	red := b.lightFromAbove.R + b.keyLight.R*keyShare
	green := b.lightFromAbove.G + b.keyLight.G*keyShare
	blue := b.lightFromAbove.B + b.keyLight.B*keyShare
	return rgb(seen.R/red, seen.G/green, seen.B/blue)
}
