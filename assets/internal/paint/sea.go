package paint

import "math"

// kelp is a stalk that runs the whole height of the block, with broad blades that stream upwards and floats of the accent.
func kelp(s *sprite) {
	swing := s.roll(-1.8, 1.8)
	stalkAt := func(y float64) float64 { return 8 + swing*math.Sin(y*2*math.Pi/blockSize) }
	for blade := range 4 {
		side := alternate(blade + s.index)
		rootY := float64(blade)*2.8 + s.roll(-1, 0.5)
		length := s.roll(5, 7.5)
		tone := s.roll(-1.5, 1.5)
		for out := 1.0; out < length; out++ {
			share := out / length
			width := 1 + 3*math.Sin(share*math.Pi)
			for up := 0.0; up < width; up++ {
				s.plot(stalkAt(rootY)+side*out, rootY+out*(0.4+0.6*share)+up, s.base, tone+2*share+0.6*up-1)
			}
		}
		s.plot(stalkAt(rootY)+side, rootY+1, s.accent, 1)
	}
	for y := 0.0; y < blockSize; y++ {
		s.plot(stalkAt(y), y, s.base, -2)
	}
}

// ribbons is long blades that wave, as sea grass does.
func ribbons(s *sprite) {
	for blade := range 7 {
		rootX := 1.5 + 2*float64(blade) + s.roll(0, 1)
		height := s.roll(8, 16)
		phase := s.roll(0, 2*math.Pi)
		tone := s.roll(-2.5, 0)
		for y := 0.0; y < height; y++ {
			s.plot(rootX+0.12*y*math.Sin(phase+y*0.5), y, s.base, tone+4*y/height)
		}
	}
}

// seaFan is a flat coral whose branches fork again and again, with tips of the accent.
func seaFan(s *sprite) {
	const forks = 3
	var branch func(x, y, angle, length float64, forksLeft int)
	branch = func(x, y, angle, length float64, forksLeft int) {
		for range int(length) {
			x += math.Sin(angle)
			y += math.Cos(angle)
			s.plot(x, y, s.base, 0.3*y-2)
		}
		if forksLeft == 0 {
			s.plot(x, y, s.accent, 1)
			return
		}
		branch(x, y, angle-s.roll(0.35, 0.7), s.roll(3, 5), forksLeft-1)
		branch(x, y, angle+s.roll(0.35, 0.7), s.roll(3, 5), forksLeft-1)
	}
	branch(8, -1, 0, 3, forks)
	branch(8, 1, s.roll(-0.15, 0.15), 5, forks-1)
}

// anemone is a short column under a crown of tentacles, which have tips of the accent.
func anemone(s *sprite) {
	const tentacles = 9
	reach := s.roll(6, 9)
	for tentacle := range tentacles {
		angle := (float64(tentacle)/(tentacles-1) - 0.5) * 3
		length := reach * s.roll(0.75, 1)
		x, y := 8+1.5*angle, 3.0
		for along := 0.0; along < length; along++ {
			x += math.Sin(angle * (1 - 0.6*along/length))
			y += math.Cos(angle * (1 - 0.6*along/length))
			s.plot(x, y, s.base, 0.5*along)
		}
		s.plot(x, y, s.accent, 1)
		s.plot(x, y+1, s.accent, 3)
	}
	for y := 0.0; y < 4; y++ {
		for x := 6.0; x < 11; x++ {
			s.plot(x, y, s.base, 0.5*y-0.5*x)
		}
	}
}

// quills is two feathers on stalks, whose barbs are of the accent.
func quills(s *sprite) {
	for i, rootX := range []float64{s.roll(10, 12), s.roll(4, 6)} {
		height := s.roll(8, 11) + 5*float64(i)
		for y := 0.0; y < height; y++ {
			s.plot(rootX, y, s.base, 0.3*y-2)
			halfWidth := 3.4 * math.Sin(math.Pi*(y-2)/(height-2))
			for out := 1.0; int(y)%2 == 0 && out < halfWidth; out++ {
				s.plot(rootX-out, y+out/2, s.accent, out-2)
				s.plot(rootX+out, y+out/2, s.accent, out-2)
			}
		}
	}
}

// folds is the winding ridges of a stony coral, whose crests are of the accent.
func folds(t *tile) {
	for x, y := range texels {
		ridge := math.Sin(9*t.smoothNoise(x, y, 8, 8) + 3*t.smoothNoise(x, y, 16, 16))
		if ridge > 0.8 {
			t.set(x, y, t.accent, 0.6*t.whiteNoise(x, y))
		} else {
			t.set(x, y, t.base, 2*ridge+0.5*t.whiteNoise(x, y))
		}
	}
}

// pores is a sponge, whose holes show the accent.
func pores(t *tile) {
	for x, y := range texels {
		pore := t.voronoi(x, y, 8, 8)
		fromRim := math.Hypot(pore.dx, pore.dy) - 1.5 - 0.7*pore.variation
		switch {
		case fromRim < 0:
			t.set(x, y, t.accent, pore.dy)
		case fromRim < 1:
			t.set(x, y, t.base, 2)
		default:
			t.set(x, y, t.base, 0.9*t.whiteNoise(x, y)-0.5)
		}
	}
}
