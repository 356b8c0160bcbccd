package paint

import "math"

func bark(t *tile) {
	t.each(func(x, y int) {
		s := t.paving(x, y, 4, 16)
		tone := 0.6 + s.luck - 0.5*s.dx + 0.6*t.blotch(x, y, 1, 4)
		if s.edge < 0.7 {
			tone = -2.8
		}
		t.set(x, y, t.base, tone)
	})
}

func birch(t *tile) {
	t.each(func(x, y int) { t.set(x, y, t.base, t.blotch(x, y, 4, 1)) })
	t.scatter(56, 1, func(x, y int, luck float64) {
		for i := range 4 + int(2.5*luck) {
			t.set(x+i, y, t.accent, 3*math.Abs(float64(i)-1.5))
		}
	})
}

// inset returns how far a texel is from the edge of its block.
func inset(x, y int) int { return min(x%block, y%block, block-1-x%block, block-1-y%block) }

func rings(t *tile) {
	t.each(func(x, y int) {
		if inset(x, y) == 0 {
			t.set(x, y, t.accent, t.speck(x, y, 0))
			return
		}
		radius := math.Hypot(float64(x%block)-7.5, float64(y%block)-7.5) + 0.7*t.blotch(x, y, 4, 4)
		t.set(x, y, t.base, 1.4*math.Sin(radius*2.2))
	})
}

func ribs(t *tile) {
	t.each(func(x, y int) {
		t.set(x, y, t.base, [4]float64{-2.5, 0.5, 2, 0}[x%4]+0.5*t.blotch(x, y, 1, 4))
		if x%4 == 2 && (y+x/4*3)%6 == 0 {
			t.set(x, y, t.accent, 0)
		}
	})
}

// leaves lays small leaves over one another, darkest first, and leaves gaps.
func leaves(t *tile) {
	for layer, tone := range []float64{-2.2, -0.4, 1.4} {
		t.scatter(620-200*layer, layer, func(x, y int, luck float64) {
			in := t.base
			if layer == 2 && luck > 0 {
				in = t.accent
			}
			shade := tone + 0.6*luck + 0.9*t.blotch(x, y, 8, 8)
			t.set(x, y, in, shade+1)
			t.set(x+1, y, in, shade)
			t.set(x, y+1, in, shade)
			t.set(x+1, y+1, in, shade-0.6)
			t.set(x+1+int(luck+1), y+2, in, shade-1.2)
		})
	}
}
