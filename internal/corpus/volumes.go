package corpus

// hills is a fractal heightmap with four strata and scattered trees.
func hills() volume {
	const soilDepth = 4
	var grassY, bedrockY [size][size]int
	for z := range size {
		for x := range size {
			grassY[z][x] = 40 + fractalNoise(seedHeight, point{x: x, z: z}, 64, 4)*100/one
			bedrockY[z][x] = 12 + valueNoise(seedBedrock, point{x: x, z: z}, 24)*20/one
		}
	}
	v := generate(func(p point) byte {
		depth := grassY[p.z][p.x] - p.y
		switch {
		case depth < 0:
			return air
		case depth == 0:
			return grass
		case depth < soilDepth:
			return dirt
		case p.y > bedrockY[p.z][p.x]:
			return stone
		default:
			return bedrock
		}
	})
	plantTrees(v, &grassY)
	return v
}

// plantTrees gives one tree to about half of the plots of a grid.
func plantTrees(v volume, grassY *[size][size]int) {
	const plotSize, crownRadius = 14, 3
	for row := range size / plotSize {
		for column := range size / plotSize {
			d := dice{seed: seedTrees, column: column, row: row}
			if d.roll(2) == 0 {
				continue
			}
			x := column*plotSize + crownRadius + d.roll(plotSize-2*crownRadius)
			z := row*plotSize + crownRadius + d.roll(plotSize-2*crownRadius)
			base := grassY[z][x] + 1
			top := base + 5 + d.roll(3)
			v.fillBall(point{x, top, z}, crownRadius, leaves)
			v.fillBox(point{x, base, z}, point{x + 1, top, z + 1}, wood)
		}
	}
}

// caves is stone hollowed by 3D noise. Coal, iron and gold each speckle 1% of it.
func caves() volume {
	ores := []byte{coal, iron, gold}
	return generate(func(p point) byte {
		if fractalNoise(seedCaves, p, 32, 3) < one*44/100 {
			return air
		}
		if percentile := pick(100, seedOres, p); percentile < len(ores) {
			return ores[percentile]
		}
		return stone
	})
}

// planet is a sphere of three shells, with craters that cut into the second.
func planet() volume {
	const radius, crustDepth, craterCount = 88, 4, 48
	centre := point{size / 2, size / 2, size / 2}
	within := func(p point, distance int) bool { return p.squaredDistance(centre) <= square(distance) }
	v := generate(func(p point) byte {
		switch {
		case within(p, radius/2):
			return iron
		case within(p, radius-crustDepth):
			return stone
		case within(p, radius):
			return dirt
		default:
			return air
		}
	})
	// Random points are tried until enough have fallen in a thin shell just above the surface.
	for attempt, craters := 0, 0; craters < craterCount; attempt++ {
		d := dice{seed: seedCraters, column: attempt}
		impact := point{d.roll(size), d.roll(size), d.roll(size)}
		if impact.squaredDistance(centre) >= square(radius) && within(impact, radius+3) {
			v.fillBall(impact, 5+d.roll(12), air)
			craters++
		}
	}
	return v
}

// city is a flat slab with a grid of two-tier towers, so it has few faces, and those are large.
func city() volume {
	// The size of a lot divides neither size of chunk.
	const streetY, lotSize, setback = 8, 23, 3
	facades := []byte{concrete, brick, glass}
	v := make(volume, size*size*size)
	v.fillBox(point{}, point{size, streetY, size}, asphalt)
	for row := range size / lotSize {
		for column := range size / lotSize {
			d := dice{seed: seedTowers, column: column, row: row}
			west := column*lotSize + 2 + d.roll(4)
			east := (column+1)*lotSize - d.roll(4)
			north := row*lotSize + 2 + d.roll(4)
			south := (row+1)*lotSize - d.roll(4)
			lowerRoof := streetY + 12 + d.roll(120)
			facade := facades[d.roll(len(facades))]
			upperRoof := lowerRoof + 4 + d.roll(24)
			v.fillBox(point{west, streetY, north}, point{east, lowerRoof, south}, facade)
			v.fillBox(point{west + setback, lowerRoof, north + setback}, point{east - setback, upperRoof, south - setback}, concrete)
		}
	}
	return v
}

// checker has the most faces that a volume can have, and none of them merge.
func checker() volume {
	return generate(func(p point) byte {
		if (p.x+p.y+p.z)%2 == 0 {
			return stone
		}
		return air
	})
}

// random is half air and half four equally likely materials, which is the worst case for branch prediction.
func random() volume {
	choices := []byte{stone, dirt, grass, bedrock, air, air, air, air}
	return generate(func(p point) byte { return choices[pick(len(choices), seedRandom, p)] })
}
