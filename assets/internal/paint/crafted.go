package paint

import "math"

// courses lays units w by h in staggered rows. It gives each texel its place in its unit, and that unit's luck.
func (t *tile) courses(w, h int, paint func(x, y, u, v int, luck float64)) {
	t.each(func(x, y int) {
		row := y / h
		along := (x + row%2*w/2) % size
		paint(x, y, along%w, y%h, t.speck(along/w, row, 5))
	})
}

func planks(t *tile) {
	t.courses(32, 4, func(x, y, u, v int, luck float64) {
		tone := 0.5 + 1.2*luck + t.blotch(x, y, 8, 1)
		if v == 3 || u == 0 {
			tone = -3.4
		} else if v == 1 && (u == 2 || u == 30) {
			tone = -2.4
		}
		t.set(x, y, t.base, tone)
	})
}

func (t *tile) masonry(w, h int) {
	t.courses(w, h, func(x, y, u, v int, luck float64) {
		tone := 1.3*luck + 0.7*t.blotch(x, y, 2, 2)
		switch {
		case u == w-1 || v == h-1:
			t.set(x, y, t.accent, t.speck(x, y, 0)-1)
		case u == 0 || v == 0:
			t.set(x, y, t.base, tone+1.5)
		default:
			t.set(x, y, t.base, tone)
		}
	})
}

func bricks(t *tile) { t.masonry(8, 4) }
func ashlar(t *tile) { t.masonry(16, 8) }

func glass(t *tile) {
	t.each(func(x, y int) {
		switch streak := x%block + y%block; {
		case inset(x, y) == 0:
			t.blend(x, y, t.base, t.blotch(x, y, 4, 4)-2, 215)
		case inset(x, y) > 1 && (streak == 7 || streak == 9 || streak == 23):
			t.blend(x, y, t.base, 3, 110)
		default:
			t.blend(x, y, t.base, 0, 26)
		}
	})
}

// lamp is a bright pane in a frame of the accent.
func lamp(t *tile) {
	t.each(func(x, y int) {
		u := math.Abs(float64(x%block) - 7.5)
		v := math.Abs(float64(y%block) - 7.5)
		if inset(x, y) < 1 || u+v > 11.5 {
			t.set(x, y, t.accent, 1+t.speck(x, y, 0))
		} else {
			t.set(x, y, t.base, 7-1.3*math.Floor(u+v))
		}
	})
}

// torch is a stick with the accent burning at the height of a post's top.
func torch(t *tile) {
	t.each(func(x, y int) {
		if down := y % block; down < 8 {
			t.set(x, y, t.accent, 4-3*float64(max(down-5, 0)))
		} else {
			t.set(x, y, t.base, float64(x%2*2-1)+t.speck(x, y, 0))
		}
	})
}
