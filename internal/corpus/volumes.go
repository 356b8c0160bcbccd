package corpus

// hills is a fractal heightmap with four strata and scattered trees.
func hills() volume {
	var height, floor [size][size]int
	for z := range size {
		for x := range size {
			height[z][x] = 40 + fractal(1, x, 0, z, 64, 4)*100/one
			floor[z][x] = 12 + noise(2, x, 0, z, 24)*20/one
		}
	}
	v := generate(func(x, y, z int) byte {
		switch h := height[z][x]; {
		case y > h:
			return air
		case y == h:
			return grass
		case y > h-4:
			return dirt
		case y > floor[z][x]:
			return stone
		}
		return bedrock
	})
	const plot = 14 // about half of the plots get one tree
	for j := range size / plot {
		for i := range size / plot {
			if pick(2, 3, i, 0, j) == 0 {
				continue
			}
			x := i*plot + 3 + pick(plot-6, 3, i, 1, j)
			z := j*plot + 3 + pick(plot-6, 3, i, 2, j)
			base := height[z][x] + 1
			top := base + 5 + pick(3, 3, i, 3, j)
			v.ball(x, top, z, 3, leaves)
			v.box(x, base, z, x+1, top, z+1, wood)
		}
	}
	return v
}

// caves is stone hollowed by 3D noise, with 3% single-voxel ore specks.
func caves() volume {
	return generate(func(x, y, z int) byte {
		if fractal(4, x, y, z, 32, 3) < one*44/100 {
			return air
		}
		if n := pick(100, 5, x, y, z); n < 3 {
			return coal + byte(n) // coal, iron or gold
		}
		return stone
	})
}

// planet is a sphere of three shells, with craters that cut into the second.
func planet() volume {
	const c, radius = size / 2, 88
	v := generate(func(x, y, z int) byte {
		switch d := square(x-c) + square(y-c) + square(z-c); {
		case d <= square(radius/2):
			return iron
		case d <= square(radius-4):
			return stone
		case d <= square(radius):
			return dirt
		}
		return air
	})
	// Rejection-sample crater centres from a thin shell just above the surface.
	for try, craters := 0, 0; craters < 48; try++ {
		x := pick(size, 6, try, 0, 0)
		y := pick(size, 6, try, 1, 0)
		z := pick(size, 6, try, 2, 0)
		if d := square(x-c) + square(y-c) + square(z-c); d >= square(radius) && d <= square(radius+3) {
			v.ball(x, y, z, 5+pick(12, 6, try, 3, 0), air)
			craters++
		}
	}
	return v
}

// city is a flat slab with a grid of two-tier towers: few, large, flat faces.
func city() volume {
	const ground, lot = 8, 23 // lot divides neither chunk size
	v := make(volume, size*size*size)
	v.box(0, 0, 0, size, ground, size, asphalt)
	for j := range size / lot {
		for i := range size / lot {
			x0 := i*lot + 2 + pick(4, 7, i, 0, j)
			x1 := (i+1)*lot - pick(4, 7, i, 1, j)
			z0 := j*lot + 2 + pick(4, 7, i, 2, j)
			z1 := (j+1)*lot - pick(4, 7, i, 3, j)
			roof := ground + 12 + pick(120, 7, i, 4, j)
			v.box(x0, ground, z0, x1, roof, z1, concrete+byte(pick(3, 7, i, 5, j)))
			v.box(x0+3, roof, z0+3, x1-3, roof+4+pick(24, 7, i, 6, j), z1-3, concrete)
		}
	}
	return v
}

// checker is the most faces a volume can have, and none of them merge.
func checker() volume {
	return generate(func(x, y, z int) byte {
		if (x+y+z)%2 == 0 {
			return stone
		}
		return air
	})
}

// random is half air and half four equally likely materials: the worst case
// for branch prediction.
func random() volume {
	return generate(func(x, y, z int) byte {
		if n := pick(8, 8, x, y, z); n < 4 {
			return stone + byte(n)
		}
		return air
	})
}
