package paint

import "math"

// sprite is one block of a tile, which holds sixteen different ones. Its y runs up from the ground.
type sprite struct {
	*tile
	number, rolls int
}

func sprites(paint func(*sprite)) func(*tile) {
	return func(t *tile) {
		for n := range (size / block) * (size / block) {
			paint(&sprite{tile: t, number: n})
		}
	}
}

// roll returns the sprite's next random number from lo to hi.
func (s *sprite) roll(lo, hi float64) float64 {
	s.rolls++
	return lo + (hi-lo)*s.chance(s.number, s.rolls, 9)
}

func (s *sprite) dot(x, y float64, in *ink, tone float64) {
	if x >= 0 && x < block && y >= 0 && y < block {
		s.set(s.number%(size/block)*block+int(x), s.number/(size/block)*block+block-1-int(y), in, tone)
	}
}

// stem draws a blade that bends as it rises and lightens towards its tip, and returns the tip's x.
func (s *sprite) stem(x, height, lean float64) (tip float64) {
	shade := s.roll(-1, 1)
	for y := 0.0; y < height; y++ {
		t := y / height
		tip = x + lean*t*t
		s.dot(tip, y, s.base, shade-1.5+4*t)
	}
	return tip
}

func tuft(s *sprite) {
	tallest := s.roll(7, 14)
	for range 10 {
		x := s.roll(2, 14)
		s.stem(x, tallest*s.roll(0.45, 1)*(1-math.Abs(x-8)/14), (x-8)*s.roll(0.1, 0.7))
	}
}

func fern(s *sprite) {
	for _, lean := range []float64{-7, 7, -3, 3.5} {
		height := s.roll(11, 15) - math.Abs(lean)*0.7
		s.stem(8, height, lean)
		for y := 3.0; y < height-1; y += 2 {
			t := y / height
			s.dot(7+lean*t*t, y+1, s.base, 3*t)
			s.dot(9+lean*t*t, y, s.base, 3*t-2)
		}
	}
}

func reeds(s *sprite) {
	for i := range 5 {
		height := s.roll(7, 15)
		tip := s.stem(2+2.8*float64(i)+s.roll(0, 1), height, s.roll(-1.5, 1.5))
		for y := 0.0; y < 4 && i%2 == 0; y++ {
			s.dot(tip, height-1-y, s.accent, 2-y)
		}
	}
}

func flower(s *sprite) {
	for i := range 2 + s.number%2 {
		x, height := 3+4.5*float64(i)+s.roll(0, 1.5), s.roll(5, 12)
		s.stem(x+1, height*0.45, 2)
		tip := s.stem(x, height, s.roll(-1.5, 1.5))
		for _, petal := range [][3]float64{{-1, 0, 0}, {1, 0, -1}, {0, 1, 2}, {0, -1, -2.5}, {-1, 1, 1}, {1, -1, -2}} {
			s.dot(tip+petal[0], height+petal[1], s.accent, petal[2])
		}
		s.dot(tip, height, s.accent, 5)
	}
}

func mushroom(s *sprite) {
	big := s.roll(5, 7)
	for i, x := range []float64{big + 6, big} {
		radius := 2.2 + float64(i)*s.roll(1.2, 2.4)
		height := math.Floor(radius * s.roll(1.1, 1.6))
		for y := 0.0; y < height; y++ {
			s.dot(x, y, s.accent, y-height)
			s.dot(x-float64(i), y, s.accent, y-height+2)
		}
		for y := 0.0; y < radius*0.9; y++ {
			half := math.Round(math.Sqrt(radius*radius - y*y*1.2))
			for dx := -half; dx < half; dx++ {
				s.dot(x+dx, height+y, s.base, y-dx*0.4-1.5)
				if y > 0 && s.roll(0, 1) < 0.14 {
					s.dot(x+dx, height+y, s.accent, 3)
				}
			}
		}
	}
}

// vine runs the whole height of the block, so that several make one strand.
func vine(s *sprite) {
	swing := s.roll(-2.5, 2.5)
	for y := 0.0; y < block; y++ {
		x := 8 + swing*math.Sin(y*2*math.Pi/block)
		s.dot(x, y, s.base, 0)
		side := float64(int(y)%2*2 - 1)
		if luck := s.roll(0, 1); luck < 0.2 {
			s.dot(x+side, y, s.accent, 1)
			s.dot(x+side, y-1, s.accent, -2)
		} else if luck < 0.7 {
			s.dot(x+side, y, s.base, 2)
			s.dot(x+2*side, y-1, s.base, 1)
		}
	}
}

func shards(s *sprite) {
	for _, lean := range []float64{-0.6, 0.55, 0} {
		height := s.roll(9, 14) * (1 - 0.7*math.Abs(lean))
		for y := 0.0; y < height; y++ {
			for dx := 0.0; dx < min(3, height-y); dx++ {
				s.dot(7+lean*(y+4)+dx, y, s.base, 4*y/height-2.5*dx)
			}
		}
	}
}

func pad(s *sprite) {
	radius, notch := s.roll(5, 7.4), s.roll(-2.5, 2.5)
	for i := range block * block {
		x, y := float64(i%block), float64(i/block)
		away := math.Hypot(x-7.5, y-7.5)
		angle := math.Atan2(y-7.5, x-7.5)
		if away < radius && math.Abs(angle-notch) > 0.28 {
			s.dot(x, y, s.base, 1.2*math.Cos(angle*7)+away*0.3-1)
		}
		if s.number%5 == 0 && math.Abs(x-7.5)+math.Abs(y-7.5) < 3.5 {
			s.dot(x, y, s.accent, 3-1.5*away)
		}
	}
}
