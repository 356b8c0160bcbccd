package draw

// Relief is the shape and the gloss of a texture, texel by texel and row by row.
type Relief [TextureSize * TextureSize]ReliefTexel

// ReliefTexel is one texel of a Relief.
type ReliefTexel struct {
	// Height is in texels. Only the differences between neighbours count.
	Height float32
	// Roughness runs from 0 for a mirror to 1 for a matt surface.
	Roughness float32
	// Glitter runs from 0 to 1. It tilts the texel's highlight a random way, as a grain of ice or ore would.
	Glitter float32
}

// At returns a texel. The coordinates wrap round, as the texture does.
func (r *Relief) At(x, y int) *ReliefTexel {
	const last = TextureSize - 1
	return &r[(y&last)*TextureSize+x&last]
}

// Slope returns how much the height rises for each texel to the right, and for each texel down.
func (r *Relief) Slope(x, y int) (right, down float32) {
	right = (r.At(x+1, y).Height - r.At(x-1, y).Height) / 2
	down = (r.At(x, y+1).Height - r.At(x, y-1).Height) / 2
	return right, down
}

// usualRoughness is that of a look which gives none.
var usualRoughness = map[Surface]float32{Water: 0.02, Glossy: 0.08, Metal: 0.3}

// RoughnessOrUsual returns the look's roughness, or if that is 0, what is usual for its surface.
func (l *Look) RoughnessOrUsual() float32 {
	if l.Roughness > 0 {
		return min(l.Roughness, 1)
	}
	if usual, isSmooth := usualRoughness[l.Surface]; isSmooth {
		return usual
	}
	return 1
}
