package terrain1

import (
	"slices"

	"voxelcade/world"
	"voxelcade/world/noise"
)

const (
	// soilDepth includes the top block.
	soilDepth = 4
	// cliffDepth is how far under the surface the blocks of a cliff go.
	cliffDepth = 40
	// cliffBandHeight is the thickness of each band of a cliff that has several blocks.
	cliffBandHeight = 3
	// maxWobble is more than any cell's wobble.
	maxWobble = 8
	// firstDistantSeaLevel is the finest level whose water is opaque.
	firstDistantSeaLevel = 2
)

// rockLayers is the rock of the strata in each layer of a chunk, and in maxWobble layers below and above it.
type rockLayers [chunkSize + 2*maxWobble]block

// forCell returns the rock in each layer of a cell, whose wobble moves the strata up or down.
func (r *rockLayers) forCell(c *cell) []block { return r[maxWobble+int(c.wobble):] }

func (r *rockLayers) isOneStratum() bool { return slices.Equal(r[1:], r[:len(r)-1]) }

// fillGround lays down rock, soil, water and plants.
func (b *chunkBuilder) fillGround(overhangNoise squashedNoise) {
	var rock rockLayers
	for i := range rock {
		if b.key.Level == 0 {
			rock[i] = b.tables.stratumAt(b.origin.Y + int64(i-maxWobble)).Rock.block
		} else {
			rock[i] = b.tables.topRock()
		}
	}
	var overhangs *lattice
	if b.column.hasOverhangs && b.origin.Y+b.key.Span() > b.column.lowestGround-soilDepth {
		overhangs = new(lattice)
		overhangs.sample(overhangNoise, b.key, len(overhangs))
	}
	for z := range chunkSize {
		b.fillRow(z, &rock, overhangs)
	}
}

// fillRow fills the cells of one z. Most of their voxels are plain rock, which it lays a whole row at a time.
func (b *chunkBuilder) fillRow(z int, rock *rockLayers, overhangs *lattice) {
	cells := b.column.cells[z*chunkSize:][:chunkSize]
	var rockLayerCounts [chunkSize]int
	for x := range cells {
		rockLayerCounts[x] = b.countRockLayers(&cells[x])
	}

	wholeRows := 0
	if rock.isOneStratum() {
		wholeRows = slices.Min(rockLayerCounts[:])
	}
	var row [chunkSize]block
	for x := range row {
		row[x] = rock[0]
	}
	for y := range wholeRows {
		*(*[chunkSize]block)(b.voxels[world.Index(0, y, z):]) = row
	}

	for x, rockLayerCount := range rockLayerCounts {
		cellIndex := z*chunkSize + x
		cellRock := rock.forCell(&cells[x])
		for y := wholeRows; y < rockLayerCount; y++ {
			b.set(cellIndex, y, cellRock[y])
		}
		if rockLayerCount < chunkSize {
			b.fillSurface(cellIndex, rockLayerCount, b.groundMask(cellIndex, overhangs), cellRock)
		}
	}
}

// countRockLayers returns how many of the chunk's layers lie too deep in a cell to be anything but rock.
func (b *chunkBuilder) countRockLayers(c *cell) int {
	surfaceDepth := int64(soilDepth)
	if c.isCliff() || b.tables.Biomes[c.biomeIndex].hasBandedCliffs() {
		surfaceDepth = cliffDepth
	}
	rockTop := c.solidBelow() - surfaceDepth>>b.key.Level - 1
	return int(clamp(rockTop-b.firstLayer(), 0, chunkSize))
}

// groundMask returns which voxels of a cell are ground. The overhangs may be nil.
func (b *chunkBuilder) groundMask(cellIndex int, overhangs *lattice) layerMask {
	c := &b.column.cells[cellIndex]
	marginBottom := b.firstLayer() - margin
	layersUnder := func(height float32) int { return int(clamp(round(height)-marginBottom, 0, maskLayers)) }
	if c.overhang == 0 || overhangs == nil {
		return lowestLayers(layersUnder(c.height))
	}
	surelyGround := layersUnder(c.height - c.overhang)
	possiblyGround := layersUnder(c.height + c.overhang)
	ground := lowestLayers(surelyGround)
	for layer := surelyGround; layer < possiblyGround; layer++ {
		voxelCentre := float32(marginBottom+int64(layer)) + 0.5
		surface := c.height + mul(c.overhang, overhangs.at(cellIndex%chunkSize, layer, cellIndex/chunkSize))
		if voxelCentre < surface {
			ground |= 1 << layer
		}
	}
	return ground
}

// fillSurface fills a cell from one layer upwards with its cliff, soil, top block, water and plant.
func (b *chunkBuilder) fillSurface(cellIndex, fromLayer int, ground layerMask, rock []block) {
	c := &b.column.cells[cellIndex]
	biome := &b.tables.Biomes[c.biomeIndex]
	level := b.key.Level
	firstLayer := b.firstLayer()
	// A voxel is under the soil if all these layers are ground, counting up from itself.
	soilAndOneMore := lowestLayers(max(soilDepth>>level, 1) + 1)
	topGrowsUnderWater := biome.Height[0] < seaLevel

	for y := fromLayer; y < chunkSize; y++ {
		layer := firstLayer + int64(y)
		groundFromHere := ground >> (y + margin)
		isGround := groundFromHere.has(0)
		isTop := !groundFromHere.has(1)
		var placed block
		switch {
		case !isGround && layer < seaLevel:
			placed = b.waterAt(c, biome, layer)
		case !isGround:
			placed = b.plantAt(cellIndex, y, biome, ground)
		case c.isCliff():
			placed = b.cliffAt(biome, layer<<level+int64(c.wobble/2))
		case isTop && (layer >= seaLevel-1 || topGrowsUnderWater):
			placed = c.top
		case groundFromHere&soilAndOneMore != soilAndOneMore:
			placed = c.soil
		case biome.hasBandedCliffs():
			placed = b.cliffAt(biome, layer<<level+int64(c.wobble/2))
		default:
			placed = rock[y]
		}
		b.set(cellIndex, y, placed)

		onlyAirAbove := groundFromHere == 0 && layer >= seaLevel
		if onlyAirAbove {
			return
		}
	}
}

// waterAt returns the sea in a layer of a cell.
func (b *chunkBuilder) waterAt(c *cell, biome *biome, layer int64) block {
	if layer == seaLevel-1 && biome.WaterTop.block != air {
		return biome.WaterTop.block
	}
	if b.key.Level < firstDistantSeaLevel {
		return b.tables.Sea.Water.block
	}
	distant := b.tables.Sea.Distant
	return distant[min(int(c.waterDepth), len(distant)-1)].block
}

// cliffAt returns the block of a biome's cliffs at a height.
func (b *chunkBuilder) cliffAt(biome *biome, y int64) block {
	if !biome.hasBandedCliffs() {
		return biome.Cliff[0].block
	}
	d := b.seed.dice(saltCliffBand, 0, floorDiv(y, cliffBandHeight), 0)
	return biome.Cliff[d.below(len(biome.Cliff))].block
}

// plantAt returns what grows or floats in an open voxel above the sea, which is usually air.
func (b *chunkBuilder) plantAt(cellIndex, y int, biome *biome, ground layerMask) block {
	if b.key.Level > 0 {
		return air
	}
	c := &b.column.cells[cellIndex]
	onGround := ground.has(y + margin - 1)
	if !onGround && b.origin.Y+int64(y) == seaLevel {
		return b.pickPlant(biome.Floating, cellIndex, y)
	}
	if onGround && !c.isCliff() && !c.caveMouth {
		return b.pickPlant(biome.Plants, cellIndex, y)
	}
	return air
}

// pickPlant rolls for what stands in layer y of a cell, which is usually air.
func (b *chunkBuilder) pickPlant(choices []blockChance, cellIndex, y int) block {
	// Drifts cover about one part in six of the ground, so a plant that keeps to them is that much commoner there.
	const driftBoost = 6
	if len(choices) == 0 {
		return air
	}
	at := b.cornerOf(cellIndex, y)
	d := b.seed.dice(saltPlant, at.X, at.Y, at.Z)
	roll := d.roll()
	for i := range choices {
		choice := &choices[i]
		if choice.Drifts {
			roll -= mul(choice.Chance, driftBoost)
		} else {
			roll -= choice.Chance
		}
		if roll >= 0 {
			continue
		}
		if choice.Drifts && !b.inDrift(i, choice, at) {
			return air
		}
		return choice.Ref.block
	}
	return air
}

// inDrift reports whether a block lies in a drift of the plant that has some index in its list.
func (b *chunkBuilder) inDrift(index int, plant *blockChance, at world.Pos) bool {
	const wavelength, edge = 46, 0.45
	seed := b.seed.hash(saltDrift, int64(index), int64(plant.Ref.nameHash), 0)
	return noiseOnMap(noise.New(int64(seed)), at.X, at.Z, wavelength) >= edge
}
