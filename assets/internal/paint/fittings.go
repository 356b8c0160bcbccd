package paint

import (
	"math"

	"github.com/lucasb-eyer/go-colorful"
)

var (
	ironInk   = newInk(colorful.Color{R: 0.3, G: 0.29, B: 0.33})
	timberInk = newInk(colorful.Color{R: 0.55, G: 0.38, B: 0.22})
)

// faces paints every block of the tile with one picture, whose u runs right and v down.
func (t *tile) faces(paint func(x, y, u, v int)) {
	t.each(func(x, y int) { paint(x, y, x%block, y%block) })
}

// offMiddle returns how far a coordinate of a face is from its middle, in texels.
func offMiddle(u int) float64 { return math.Abs(float64(u) - 7.5) }

// boards paints one texel of wood whose grain runs along x.
func (t *tile) boards(x, y, across int, in *ink) {
	t.set(x, y, in, [4]float64{1.2, 0.3, 0, -2.4}[across%4]+t.blotch(x, y, 8, 1))
}

// lid is boards bound with the accent.
func lid(t *tile) {
	t.faces(func(x, y, u, v int) {
		switch t.boards(x, y, v, t.base); {
		case inset(x, y) == 0:
			t.set(x, y, t.base, -5)
		case offMiddle(u) > 4 && offMiddle(u) < 6:
			t.set(x, y, t.accent, float64(2-u%2*3)+t.speck(x, y, 0))
		}
	})
}

func chest(t *tile) {
	lid(t)
	t.faces(func(x, y, u, v int) {
		switch {
		case offMiddle(u) < 1 && (v == 6 || v == 7):
			t.set(x, y, ironInk, -4)
		case offMiddle(u) < 2 && v >= 4 && v <= 8:
			t.set(x, y, t.accent, float64(8-v))
		case v == 5:
			t.set(x, y, t.base, -7)
		}
	})
}

// bench is a thick top on legs, with a saw and a mallet of the accent hung between them.
func bench(t *tile) {
	t.faces(func(x, y, u, v int) {
		switch {
		case v < 4:
			t.boards(x, y, v, t.base)
		case offMiddle(u) > 5 || v == 13:
			t.set(x, y, t.base, -1-float64(u%2)+t.blotch(x, y, 1, 4))
		case v == 5 && (u == 4 || u == 5), u == 10 && v > 7 && v < 12:
			t.set(x, y, t.base, 3)
		case u >= 4 && u <= 6-(v-6)/2 && v > 5 && v < 12, u >= 9 && u <= 11 && (v == 6 || v == 7):
			t.set(x, y, t.accent, float64(8-v)/2+1)
		default:
			t.set(x, y, t.base, -7)
		}
	})
}

// worktop is a ruled board with corners of the accent.
func worktop(t *tile) {
	t.faces(func(x, y, u, v int) {
		switch t.set(x, y, t.base, 1+t.blotch(x, y, 8, 1)); {
		case offMiddle(u)+offMiddle(v) > 12:
			t.set(x, y, t.accent, t.speck(x, y, 0))
		case inset(x, y) == 0:
			t.set(x, y, t.base, -3)
		case inset(x, y) > 2 && (u%3 == 0 || v%3 == 0):
			t.set(x, y, t.base, -2)
		}
	})
}

// hearth is masonry about an arch in which the accent burns.
func hearth(t *tile) {
	t.faces(func(x, y, u, v int) {
		arch := math.Hypot(offMiddle(u), float64(max(10-v, 0)))
		switch {
		case v < 3 || v > 13:
			t.set(x, y, ironInk, float64(2-2*(v%14))+t.speck(x, y, 0))
		case arch < 4.2 && float64(v) > 9+2*t.speck(x, y/block, 1):
			t.set(x, y, t.accent, float64(v-9)*1.5-offMiddle(u))
		case arch < 4.2:
			t.set(x, y, ironInk, -7)
		case arch > 5.4 && (v%4 == 2 || (u+v/4*3)%6 == 0):
			t.set(x, y, t.base, -4)
		default:
			t.set(x, y, t.base, t.blotch(x, y, 2, 2)+2*math.Floor(5.4/arch))
		}
	})
}

// dressed paints a bevelled stone, and cuts the accent into it.
func (t *tile) dressed(cut func(x, y, u, v int) bool) {
	t.faces(func(x, y, u, v int) {
		switch t.set(x, y, t.base, 0.8*t.blotch(x, y, 4, 2)); {
		case u == 0 || v == 0:
			t.set(x, y, t.base, 2)
		case inset(x, y) == 0:
			t.set(x, y, t.base, -4)
		case inset(x, y) > 1 && cut(x, y, u, v):
			t.set(x, y, t.accent, 3-0.4*(offMiddle(u)+offMiddle(v)))
		}
	})
}

// runes gives each block a sign of its own, made of strokes and the same on both sides.
func runes(t *tile) {
	t.dressed(func(x, y, u, v int) bool {
		a, b, sign := int(offMiddle(u)), v-3, x/block+y/block*4
		if a > 3 || b < 0 || b > 9 {
			return false
		}
		return a == 0 && b < 7 || a == 3 && t.chance(sign, b/3, 1) < 0.5 || b%3 == 0 && t.chance(sign, b/3, 2) < 0.55
	})
}

// visage is a carved face, with slanting eyes and a jagged mouth.
func visage(t *tile) {
	t.dressed(func(_, _, u, v int) bool {
		a := int(offMiddle(u))
		eyes := a >= 1 && a <= 4 && v >= 5-a/3-a/4 && v <= 6-a/4
		mouth := a <= 4 && v >= 10-a/4 && v <= 11+a%2-a/4*2
		return eyes || mouth
	})
}

func spiral(t *tile) {
	t.dressed(func(_, _, u, v int) bool {
		dx, dy := float64(u)-7.5, float64(v)-7.5
		return math.Hypot(dx, dy) < 6.2 && math.Sin(math.Hypot(dx, dy)*1.75+math.Atan2(dy, dx)) > 0.3
	})
}

func grille(t *tile) {
	t.dressed(func(_, _, u, v int) bool { return max(offMiddle(u), offMiddle(v)) < 4 && u%3 != 0 && v%3 != 0 })
}

// overgrown is old masonry with the accent growing from its joints.
func overgrown(t *tile) {
	t.courses(16, 8, func(x, y, u, v int, luck float64) {
		tone := 1.3*luck + 0.8*t.blotch(x, y, 2, 2)
		damp := t.blotch(x, y, 16, 16) + 0.7*t.blotch(x, y, 2, 4)
		if u == 15 || v == 7 {
			tone, damp = -4, damp+0.4
		} else if u == 0 || v == 0 {
			tone = tone + 1.5
			damp = damp + 0.3
		}
		t.set(x, y, t.base, tone)
		if damp > 0.5 {
			t.set(x, y, t.accent, tone/2)
		}
	})
}

// fractured runs a crack down every block of another pattern.
func fractured(whole func(*tile)) func(*tile) {
	return func(t *tile) {
		whole(t)
		t.faces(func(x, y, u, v int) {
			wander := int(2.5 * t.blotch(x-u, y, block, 2))
			if u == 4+v/2+wander || v > 6 && v < 14 && u == 13-v+wander {
				t.set(x, y, t.base, -7)
			}
		})
	}
}

func (t *tile) doorLeaf(detail func(x, y, u, v int)) {
	t.faces(func(x, y, u, v int) {
		t.set(x, y, t.base, [4]float64{-2.4, 1, 0.3, 0}[u%4]+t.blotch(x, y, 1, 8))
		if offMiddle(u) > 7 {
			t.set(x, y, t.base, -4)
		}
		detail(x, y, u, v)
	})
}

func door(t *tile) {
	t.doorLeaf(func(x, y, u, v int) {
		ring := math.Hypot(offMiddle(u), float64(v)-2.5)
		if v == 11 || v == 12 || ring > 1 && ring < 2.3 {
			t.set(x, y, t.accent, float64(v%2*2-1)+t.speck(x, y, 0))
		}
	})
}

// fanlight is the top half of a door, with four panes.
func fanlight(t *tile) {
	t.doorLeaf(func(x, y, u, v int) {
		switch across, down := offMiddle(u), math.Abs(float64(v)-6.5); {
		case across > 1 && across < 4 && down > 1 && down < 4:
			t.blend(x, y, t.base, -3, 0)
		case across < 5 && down < 5:
			t.set(x, y, t.base, -3.5)
		case v == 13 || v == 14:
			t.set(x, y, t.accent, float64(v%2*2-1)+t.speck(x, y, 0))
		}
	})
}

func ladder(t *tile) {
	t.faces(func(x, y, u, v int) {
		if across := offMiddle(u); across < 7 && v%4 > 1 {
			t.set(x, y, t.base, float64(11-v%4*4)+t.speck(x, y, 0))
		} else if across > 4 && across < 6 {
			t.set(x, y, t.base, -1.5-float64(u%2)+t.speck(x, y, 0))
		}
	})
}

func quilt(t *tile) {
	t.faces(func(x, y, u, v int) {
		t.set(x, y, t.base, float64((u/4+v/4)%2*2-1)+0.5*t.speck(x, y, 0))
		if inset(x, y) == 1 {
			t.set(x, y, t.accent, -float64((u+v)%2))
		}
	})
}

func pillow(t *tile) {
	t.faces(func(x, y, u, v int) {
		t.set(x, y, t.base, 2-0.09*(offMiddle(u)*offMiddle(u)+offMiddle(v)*offMiddle(v)))
		if inset(x, y) < 2 {
			t.set(x, y, t.base, float64(-1-4*inset(x, y)))
		}
	})
}

// cot is the side of a bed, in either half of a block.
func cot(t *tile) {
	t.faces(func(x, y, _, v int) {
		t.boards(x, y, v, timberInk)
		if v%8 < 4 {
			t.set(x, y, t.base, 1-float64(v%8)+0.5*t.speck(x, y, 0))
		}
	})
}

func spikes(s *sprite) {
	for i := range 4 {
		height := s.roll(8, 13)
		for y := 0.0; y < height; y++ {
			for dx := 0.0; dx < 3*(1-y/height); dx++ {
				s.dot(float64(1+4*i)+dx, y, s.base, 6*y/height-2.5*dx)
			}
		}
		s.dot(float64(1+4*i), math.Ceil(height)-1, s.accent, 0)
	}
}

func campfire(s *sprite) {
	for x := 3.0; x < 13; x++ {
		height := (5.5 - math.Abs(x-7.5)) * s.roll(1.5, 2.4)
		for y := 0.0; y < height; y++ {
			s.dot(x, y+3, s.accent, 6-9*y/height-math.Abs(x-7.5))
		}
	}
	for x := 1.0; x < 15; x++ {
		for _, y := range []float64{x / 4, (15 - x) / 4} {
			s.dot(x, y, s.base, -3)
			s.dot(x, y+1, s.base, s.roll(-1, 1))
		}
	}
}

// bush is a mound of leaves hung with the accent.
func bush(s *sprite) {
	for i := range block * block {
		x, y := float64(i%block), float64(i/block)
		if math.Hypot(x-7.5, (y-4.5)*1.05) < s.roll(5.8, 7.8) {
			s.dot(x, y, s.base, 0.4*y-3+s.roll(-1.5, 1.5))
		}
	}
	for i := range 6 {
		x := 2.5 + float64(i%3)*4 + s.roll(0, 1.5)
		y := 2 + float64(i/3)*4 + s.roll(0, 2)
		for n, tone := range []float64{-1, -3, 4, 0} {
			s.dot(x+float64(n%2), y+float64(n/2), s.accent, tone)
		}
	}
}

// root is a spray of leaves on a shoulder of the accent.
func root(s *sprite) {
	fern(s)
	for y := 0.0; y < 4; y++ {
		for x := 5 + y/2; x < 12-y/2; x++ {
			s.dot(x, y, s.accent, y+2-0.8*(x-5))
		}
	}
}

// stones is a few loose ones, lying on the ground.
func stones(s *sprite) {
	for _, x := range []float64{3, 12, 7.5} {
		radius := s.roll(2.4, 4.4)
		for y := 0.0; y < radius*1.2; y++ {
			for dx := y*0.7 - radius; dx < radius-y*0.5; dx++ {
				s.dot(x+dx, y, s.base, 1.4*y-dx*0.7-2)
			}
		}
	}
}
