package paint

import "math"

func grain(t *tile) {
	t.each(func(x, y int) { t.set(x, y, t.base, t.blotch(x, y, 4, 4)+0.7*t.speck(x, y, 0)) })
}

func drift(t *tile) {
	t.each(func(x, y int) { t.set(x, y, t.base, 0.8*t.blotch(x, y, 8, 4)+0.3*t.speck(x, y, 0)) })
}

func soil(t *tile) {
	t.each(func(x, y int) { t.set(x, y, t.base, 1.1*t.blotch(x, y, 4, 2)+0.7*t.speck(x, y, 0)) })
	t.scatter(60, 1, func(x, y int, luck float64) {
		for i := range 1 + int(luck+1.3) {
			t.set(x+i, y, t.base, 3+luck)
			t.set(x+i, y+1, t.base, -2)
		}
	})
}

func turf(t *tile) {
	t.each(func(x, y int) { t.set(x, y, t.base, 0.7*t.blotch(x, y, 8, 8)+0.6*t.blotch(x, y, 2, 2)) })
	t.scatter(260, 1, func(x, y int, luck float64) {
		t.set(x, y, t.base, 1.5+luck*0.8)
		t.set(x, y+1, t.base, 0.7)
		t.set(x, y+2, t.base, -1.4)
	})
	if t.accented {
		t.scatter(70, 2, func(x, y int, luck float64) {
			t.set(x, y, t.accent, 2*luck)
			t.set(x+1, y, t.accent, 2*luck-1)
		})
	}
}

// fringe is soil with the accent hanging over the top of every block.
func fringe(t *tile) {
	soil(t)
	t.each(func(x, y int) {
		row := y / block
		hang := int(9 + 2.4*t.blotch(x, row*block, 4, block) + 1.8*t.speck(x, row, 3))
		switch down := y % block; {
		case down < hang:
			t.set(x, y, t.accent, 0.8-2.2*float64(down)/float64(hang)+0.9*t.blotch(x, y, 1, 4))
		case down == hang:
			t.set(x, y, t.base, -3.5)
		}
	})
}

func ripples(t *tile) {
	t.each(func(x, y int) {
		wave := math.Sin((float64(y+x/4) + 4*t.blotch(x, y, 16, 16)) * 2 * math.Pi / 8)
		t.set(x, y, t.base, 0.55*wave+0.6*t.speck(x, y, 0))
	})
}

// rock is broken into flat plates, lit from above. An accent grows on it in patches.
func rock(t *tile) {
	t.each(func(x, y int) {
		s, in := t.paving(x, y, 16, 8), t.base
		tone := 0.9*s.luck - 0.16*s.dy + 0.7*t.blotch(x, y, 4, 2) + 0.35*t.speck(x, y, 0)
		if s.edge < 0.8 && t.blotch(x, y, 8, 8) > -0.3 {
			tone -= 2.2
		}
		if t.accented && t.blotch(x, y, 16, 8)+0.6*t.blotch(x, y, 2, 4) > 0.42 {
			in = t.accent
		}
		t.set(x, y, in, tone)
	})
}

func layers(t *tile) {
	t.each(func(x, y int) {
		bent := y + int(1.5*t.blotch(x, y, 16, 16)+size)
		t.set(x, y, t.base, 1.5*t.blotch(0, bent, size, 2)+0.8*t.blotch(x, bent, 8, 1)+0.3*t.speck(x, y, 0))
	})
}

// stones paints rounded stones with dark joints.
func (t *tile) stones(w, h int) {
	t.each(func(x, y int) {
		s, in := t.paving(x, y, w, h), t.base
		tone := 1.8*s.luck - 2.4*(s.dx/float64(w)+s.dy/float64(h)) + 0.4*t.speck(x, y, 0) + 0.5
		if s.edge < 0.9 {
			tone = -2.6
		}
		if s.luck > 0.45 {
			in = t.accent
		}
		t.set(x, y, in, tone)
	})
}

func pebbles(t *tile) { t.stones(4, 4) }
func cobbles(t *tile) { t.stones(8, 8) }
func columns(t *tile) { t.stones(8, 32) }

func ore(t *tile) {
	t.accented = false
	rock(t)
	for cell := range 64 {
		x := cell%8*8 + 1 + int(3*t.chance(cell, 0, 4))
		y := cell/8*8 + 1 + int(3*t.chance(cell, 1, 4))
		w := 2 + int(2.4*t.chance(cell, 2, 4))
		for i := range w {
			t.set(x+i, y+i/3, t.accent, 3-1.5*float64(i))
			t.set(x+i, y+1+i/3, t.accent, -1-float64(i))
			t.set(x+i, y+2+i/3, t.base, -3.5)
		}
	}
}

func facets(t *tile) {
	t.each(func(x, y int) {
		s := t.paving(x, y, 8, 16)
		tone := 3.2*s.luck - 0.35*s.dy - 0.5
		if s.edge < 0.8 {
			tone = 4
		}
		t.set(x, y, t.base, tone)
	})
}

// cracks is dark plates with the accent showing between them.
func cracks(t *tile) {
	t.each(func(x, y int) {
		if s := t.paving(x, y, 8, 8); s.edge < 0.9+0.7*t.blotch(x, y, 8, 8) {
			t.set(x, y, t.accent, 2-4*s.edge)
		} else {
			t.set(x, y, t.base, 1.5*s.luck+0.6*t.speck(x, y, 0))
		}
	})
}

func lava(t *tile) {
	t.each(func(x, y int) {
		heat := 2.2 - t.paving(x, y, 16, 16).edge*0.55 + 1.3*t.blotch(x, y, 4, 4) + t.blotch(x, y, 16, 16)
		if heat > 1.7 {
			t.set(x, y, t.accent, 3*heat-9)
		} else {
			t.set(x, y, t.base, 2*heat-1)
		}
	})
}
