package paint

import "math"

// tuft is blades of grass that fan out, and are tallest in the middle.
func tuft(s *sprite) {
	tallest := s.roll(7, 14)
	for range 10 {
		x := s.roll(2, 14)
		height := tallest * s.roll(0.45, 1) * (1 - math.Abs(x-8)/14)
		lean := (x - 8) * s.roll(0.1, 0.7)
		s.stem(x, height, lean)
	}
}

// fern is four fronds with leaflets on both sides.
func fern(s *sprite) {
	for _, lean := range []float64{-7, 7, -3, 3.5} {
		height := s.roll(11, 15) - math.Abs(lean)*0.7
		s.stem(8, height, lean)
		for y := 3.0; y < height-1; y += 2 {
			risen := y / height
			bend := lean * risen * risen
			s.plot(7+bend, y+1, s.base, 3*risen)
			s.plot(9+bend, y, s.base, 3*risen-2)
		}
	}
}

// reeds is five stalks, of which every other one has a head of the accent.
func reeds(s *sprite) {
	for i := range 5 {
		height := s.roll(7, 15)
		x := 2 + 2.8*float64(i) + s.roll(0, 1)
		lean := s.roll(-1.5, 1.5)
		tipX := s.stem(x, height, lean)
		if i%2 != 0 {
			continue
		}
		for down := 0.0; down < 4; down++ {
			s.plot(tipX, height-1-down, s.accent, 2-down)
		}
	}
}

// flowers is two or three stalks, each with a leaf and a bloom of the accent.
func flowers(s *sprite) {
	petals := []struct{ dx, dy, tone float64 }{{-1, 0, 0}, {1, 0, -1}, {0, 1, 2}, {0, -1, -2.5}, {-1, 1, 1}, {1, -1, -2}}
	for i := range 2 + s.index%2 {
		x := 3 + 4.5*float64(i) + s.roll(0, 1.5)
		height := s.roll(5, 12)
		s.stem(x+1, height*0.45, 2)
		tipX := s.stem(x, height, s.roll(-1.5, 1.5))
		for _, petal := range petals {
			s.plot(tipX+petal.dx, height+petal.dy, s.accent, petal.tone)
		}
		s.plot(tipX, height, s.accent, 5)
	}
}

// mushrooms is a small one and a large one, with stalks and spots of the accent.
func mushrooms(s *sprite) {
	largeX := s.roll(5, 7)
	for i, x := range []float64{largeX + 6, largeX} {
		growth := float64(i)
		radius := 2.2 + growth*s.roll(1.2, 2.4)
		height := math.Floor(radius * s.roll(1.1, 1.6))
		for y := 0.0; y < height; y++ {
			s.plot(x, y, s.accent, y-height)
			s.plot(x-growth, y, s.accent, y-height+2)
		}
		s.mushroomCap(x, height, radius)
	}
}

func (s *sprite) mushroomCap(x, bottom, radius float64) {
	const spotChance = 0.14
	for dy := 0.0; dy < radius*0.9; dy++ {
		halfWidth := math.Round(math.Sqrt(radius*radius - dy*dy*1.2))
		for dx := -halfWidth; dx < halfWidth; dx++ {
			if dy > 0 && s.roll(0, 1) < spotChance {
				s.plot(x+dx, bottom+dy, s.accent, 3)
			} else {
				s.plot(x+dx, bottom+dy, s.base, dy-dx*0.4-1.5)
			}
		}
	}
}

// vine runs the whole height of the block, so that several make one strand. It has leaves, and berries of the accent.
func vine(s *sprite) {
	const berryChance, berryOrLeafChance = 0.2, 0.7
	swing := s.roll(-2.5, 2.5)
	for y := 0.0; y < blockSize; y++ {
		x := 8 + swing*math.Sin(y*2*math.Pi/blockSize)
		s.plot(x, y, s.base, 0)
		side := alternate(int(y))
		roll := s.roll(0, 1)
		switch {
		case roll < berryChance:
			s.plot(x+side, y, s.accent, 1)
			s.plot(x+side, y-1, s.accent, -2)
		case roll < berryOrLeafChance:
			s.plot(x+side, y, s.base, 2)
			s.plot(x+2*side, y-1, s.base, 1)
		}
	}
}

// lilyPad is a veined disc with a notch, seen from above. One in five has a flower of the accent.
func lilyPad(s *sprite) {
	radius := s.roll(5, 7.4)
	notchAngle := s.roll(-2.5, 2.5)
	hasFlower := s.index%5 == 0
	for i := range blockSize * blockSize {
		x, y := float64(i%blockSize), float64(i/blockSize)
		dx, dy := x-faceMiddle, y-faceMiddle
		distance := math.Hypot(dx, dy)
		angle := math.Atan2(dy, dx)
		switch {
		case hasFlower && math.Abs(dx)+math.Abs(dy) < 3.5:
			s.plot(x, y, s.accent, 3-1.5*distance)
		case distance < radius && math.Abs(angle-notchAngle) > 0.28:
			s.plot(x, y, s.base, 1.2*math.Cos(angle*7)+distance*0.3-1)
		}
	}
}

// bush is a mound of leaves, hung with berries of the accent.
func bush(s *sprite) {
	for i := range blockSize * blockSize {
		x, y := float64(i%blockSize), float64(i/blockSize)
		distance := math.Hypot(x-faceMiddle, (y-4.5)*1.05)
		if distance < s.roll(5.8, 7.8) {
			s.plot(x, y, s.base, 0.4*y-3+s.roll(-1.5, 1.5))
		}
	}
	for berry := range 6 {
		x := 2.5 + float64(berry%3)*4 + s.roll(0, 1.5)
		y := 2 + float64(berry/3)*4 + s.roll(0, 2)
		s.plot(x, y, s.accent, -1)
		s.plot(x+1, y, s.accent, -3)
		s.plot(x, y+1, s.accent, 4)
		s.plot(x+1, y+1, s.accent, 0)
	}
}

// rootVegetable is a spray of leaves on a shoulder of the accent.
func rootVegetable(s *sprite) {
	fern(s)
	for y := 0.0; y < 4; y++ {
		for x := 5 + y/2; x < 12-y/2; x++ {
			s.plot(x, y, s.accent, y+2-0.8*(x-5))
		}
	}
}

// broadleaf is large leaves on arching stalks. One plant in four has a spike of the accent.
func broadleaf(s *sprite) {
	for _, lean := range []float64{-2, 2.5, -5, 5} {
		height := s.roll(11, 15) - math.Abs(lean)*1.3
		tipX := s.stem(8, height, lean)
		tone := s.roll(-1.5, 1.5)
		for dy := -2.0; dy <= 2; dy++ {
			for dx := -3.0; dx <= 3; dx++ {
				fromRib := dy + dx*lean*0.12
				if dx*dx/10+fromRib*fromRib/3.4 < 1 {
					s.plot(tipX+dx, height+dy-1, s.base, tone+1.4*fromRib)
				}
			}
		}
	}
	for y := 7.0; s.index%4 == 0 && y < 15; y++ {
		s.plot(8, y, s.accent, -1)
		s.plot(8+alternate(int(y)), y+1, s.accent, 2)
	}
}

// creeper is two leafy strands that run the whole height of the block.
func creeper(s *sprite) {
	for _, rootX := range []float64{5, 10} {
		swing := s.roll(-2, 2)
		for y := 0.0; y < blockSize; y++ {
			x := rootX + swing*math.Sin(y*2*math.Pi/blockSize)
			s.plot(x, y, s.base, -2)
			if s.roll(0, 1) < 0.4 {
				side := alternate(int(y))
				tone := s.roll(-1, 2)
				s.plot(x+side, y, s.accent, tone+1)
				s.plot(x+2*side, y, s.accent, tone)
				s.plot(x+side, y-1, s.accent, tone-1)
				s.plot(x+2*side, y-1, s.accent, tone)
				s.plot(x+2*side, y-2, s.accent, tone-2)
			}
		}
	}
}

// rosette is stiff leaves that spread from one root, with points of the accent.
func rosette(s *sprite) {
	size := s.roll(8, 12)
	for _, angle := range []float64{0, -0.4, 0.4, -0.85, 0.85, -1.25, 1.25} {
		length := size * s.roll(0.85, 1) * (1 - 0.25*math.Abs(angle))
		across, up := math.Sin(angle), math.Cos(angle)
		for along := 0.0; along < length; along += 0.5 {
			s.plot(8+across*along, up*along, s.base, 0.4*along-1)
			if along < 0.7*length {
				s.plot(8+across*along+up, up*along-across, s.base, 0.4*along-3.5)
			}
		}
		s.plot(8+across*length, up*length, s.accent, 0)
	}
}

// spires is a few stalks, each of which ends in a tapering spike of the accent.
func spires(s *sprite) {
	for i := range 3 {
		x := 3 + 4.5*float64(i) + s.roll(0, 1.5)
		height := math.Floor(s.roll(9, 16))
		s.stem(x, height, 0)
		s.stem(x, 4, 3)
		s.stem(x, 4, -3)
		for down := 0.0; down < height*0.55; down++ {
			y := height - 1 - down
			s.plot(x, y, s.accent, 3-0.6*down)
			if down > 1 {
				s.plot(x+alternate(int(down)), y, s.accent, 1-0.5*down)
			}
		}
	}
}
