package paint

import "math"

// shards is three pointed crystals.
func shards(s *sprite) {
	for _, lean := range []float64{-0.6, 0.55, 0} {
		height := s.roll(9, 14) * (1 - 0.7*math.Abs(lean))
		for y := 0.0; y < height; y++ {
			left := 7 + lean*(y+4)
			width := min(3, height-y)
			for dx := 0.0; dx < width; dx++ {
				s.plot(left+dx, y, s.base, 4*y/height-2.5*dx)
			}
		}
	}
}

// spikes is four of them in a row, tipped with the accent.
func spikes(s *sprite) {
	for i := range 4 {
		left := float64(1 + 4*i)
		height := s.roll(8, 13)
		for y := 0.0; y < height; y++ {
			width := 3 * (1 - y/height)
			for dx := 0.0; dx < width; dx++ {
				s.plot(left+dx, y, s.base, 6*y/height-2.5*dx)
			}
		}
		s.plot(left, math.Ceil(height)-1, s.accent, 0)
	}
}

// campfire is flames of the accent behind two crossed logs.
func campfire(s *sprite) {
	for x := 3.0; x < 13; x++ {
		sideways := math.Abs(x - faceMiddle)
		flameHeight := (5.5 - sideways) * s.roll(1.5, 2.4)
		for y := 0.0; y < flameHeight; y++ {
			s.plot(x, y+3, s.accent, 6-9*y/flameHeight-sideways)
		}
	}
	for x := 1.0; x < 15; x++ {
		for _, logY := range []float64{x / 4, (15 - x) / 4} {
			s.plot(x, logY, s.base, -3)
			s.plot(x, logY+1, s.base, s.roll(-1, 1))
		}
	}
}

// looseStones is three stones that lie on the ground.
func looseStones(s *sprite) {
	for _, x := range []float64{3, 12, 7.5} {
		radius := s.roll(2.4, 4.4)
		for y := 0.0; y < radius*1.2; y++ {
			for dx := y*0.7 - radius; dx < radius-y*0.5; dx++ {
				s.plot(x+dx, y, s.base, 1.4*y-dx*0.7-2)
			}
		}
	}
}

// pole is an upright stick.
func pole(s *sprite) {
	for y := 0.0; y < blockSize; y++ {
		for dx := 0.0; dx < 4; dx++ {
			s.plot(6+dx, y, s.base, 1.5-dx+s.roll(-0.5, 0.5))
		}
	}
}

// fence is a pole with two rails.
func fence(s *sprite) {
	for _, y := range []float64{5, 6, 11, 12} {
		for x := 0.0; x < blockSize; x++ {
			s.plot(x, y, s.base, s.roll(-2, -1))
		}
	}
	pole(s)
}

// lantern is a bright pane between a foot and a cap of the accent, and a chain above.
func lantern(s *sprite) {
	for y := 0.0; y < 9; y++ {
		for x := 5.0; x < 11; x++ {
			if y < 1 || y > 6 {
				s.plot(x, y, s.accent, s.roll(-1, 1))
			} else {
				s.plot(x, y, s.base, 6-2*math.Hypot(x-7.5, y-3.5))
			}
		}
	}
	for y := 9.0; y < 13; y++ {
		s.plot(7+math.Mod(y, 2), y, s.accent, 0)
	}
}
