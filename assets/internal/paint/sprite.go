package paint

// sprite is one block of a tile, for a thing that is drawn on crossed quads. Its y runs up from the ground.
type sprite struct {
	*tile
	// index says which block of the tile it is, row by row.
	index int
	// rolls counts the random numbers that it has used.
	rolls int
}

// spriteSheet returns a pattern that has a different sprite on each block of the tile.
func spriteSheet(paint func(*sprite)) func(*tile) {
	return func(t *tile) {
		for index := range blocksAcross * blocksAcross {
			paint(&sprite{tile: t, index: index})
		}
	}
}

// roll returns the sprite's next random number, from low to high.
func (s *sprite) roll(low, high float64) float64 {
	const salt = 9
	s.rolls++
	return low + (high-low)*s.random(s.index, s.rolls, salt)
}

// plot paints the texel at a point, if that is on the sprite.
func (s *sprite) plot(x, y float64, colour *ramp, tone float64) {
	if x < 0 || x >= blockSize || y < 0 || y >= blockSize {
		return
	}
	left := s.index % blocksAcross * blockSize
	bottom := s.index/blocksAcross*blockSize + blockSize - 1
	s.set(left+int(x), bottom-int(y), colour, tone)
}

// stem draws a blade that bends sideways by lean texels as it rises, and lightens towards its tip.
func (s *sprite) stem(rootX, height, lean float64) (tipX float64) {
	tone := s.roll(-1, 1)
	for y := 0.0; y < height; y++ {
		risen := y / height
		tipX = rootX + lean*risen*risen
		s.plot(tipX, y, s.base, tone-1.5+4*risen)
	}
	return tipX
}
