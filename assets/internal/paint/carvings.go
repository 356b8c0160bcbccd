package paint

import "math"

// carvedStone paints a bevelled stone on each block, and the accent wherever isCut holds for a texel.
func (t *tile) carvedStone(isCut func(x, y int) bool) {
	for x, y := range texels {
		u, v := onFace(x, y)
		switch {
		case u == 0 || v == 0:
			t.set(x, y, t.base, 2)
		case fromEdge(u, v) == 0:
			t.set(x, y, t.base, -4)
		case fromEdge(u, v) > 1 && isCut(x, y):
			t.set(x, y, t.accent, 3-0.4*(fromMiddle(u)+fromMiddle(v)))
		default:
			t.set(x, y, t.base, 0.8*t.smoothNoise(x, y, 4, 2))
		}
	}
}

// runes gives each block a sign of its own, made of strokes and the same on both sides.
func runes(t *tile) {
	t.carvedStone(func(x, y int) bool {
		u, v := onFace(x, y)
		across := int(fromMiddle(u))
		down := v - 3
		if across > 3 || down < 0 || down > 9 {
			return false
		}
		sign := x/blockSize + y/blockSize*blocksAcross
		tier := down / 3
		onStem := across == 0 && down < 7
		onSide := across == 3 && t.random(sign, tier, 1) < 0.5
		onBar := down%3 == 0 && t.random(sign, tier, 2) < 0.55
		return onStem || onSide || onBar
	})
}

// carvedFace has slanting eyes and a jagged mouth.
func carvedFace(t *tile) {
	t.carvedStone(func(x, y int) bool {
		u, v := onFace(x, y)
		across := int(fromMiddle(u))
		inEye := across >= 1 && across <= 4 && v >= 5-across/3-across/4 && v <= 6-across/4
		inMouth := across <= 4 && v >= 10-across/4 && v <= 11+across%2-across/4*2
		return inEye || inMouth
	})
}

func spiral(t *tile) {
	t.carvedStone(func(x, y int) bool {
		u, v := onFace(x, y)
		dx, dy := float64(u)-faceMiddle, float64(v)-faceMiddle
		radius := math.Hypot(dx, dy)
		angle := math.Atan2(dy, dx)
		return radius < 6.2 && math.Sin(radius*1.75+angle) > 0.3
	})
}

func grille(t *tile) {
	t.carvedStone(func(x, y int) bool {
		u, v := onFace(x, y)
		onBar := u%3 == 0 || v%3 == 0
		return max(fromMiddle(u), fromMiddle(v)) < 4 && !onBar
	})
}
