package terrain2

import (
	"voxelcade/world"
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/field"
)

const (
	// soilDepth includes the top block.
	soilDepth = 4
	// cliffDepth is how far under the surface the blocks of a cliff go.
	cliffDepth = 40
	// firstDistantWaterLevel is the finest level whose water is opaque.
	firstDistantWaterLevel = 2
)

// fillGround lays down rock, soil, water and plants.
func (b *chunkBuilder) fillGround(overhangNoise field.Squashed) {
	rock := b.tables.RockLayersOf(b.Key)
	var overhangs *field.Lattice
	if b.column.hasOverhangs && b.Origin.Y+b.Key.Span() > b.column.lowestGround-soilDepth {
		overhangs = new(field.Lattice)
		overhangs.Sample(overhangNoise, b.Key, len(overhangs))
	}
	var rockLayerCounts [world.ChunkSize]int
	var wobbles [world.ChunkSize]int8
	for z := range world.ChunkSize {
		cells := b.column.cells[z*world.ChunkSize:][:world.ChunkSize]
		for x := range cells {
			rockLayerCounts[x] = b.countRockLayers(&cells[x])
			wobbles[x] = cells[x].wobble
		}
		rock.FillRow(b.Canvas, z, &rockLayerCounts, &wobbles)
		for x, rockLayerCount := range rockLayerCounts {
			if c := &cells[x]; rockLayerCount < world.ChunkSize {
				ground := overhangs.Ground(x, z, b.FirstLayer(), c.height, c.overhang)
				b.fillSurface(z*world.ChunkSize+x, rockLayerCount, ground, rock.ForCell(c.wobble))
			}
		}
	}
}

// countRockLayers returns how many of the chunk's layers lie too deep in a cell to be anything but rock.
func (b *chunkBuilder) countRockLayers(c *cell) int {
	surfaceDepth := int64(soilDepth)
	if c.isCliff() || b.tables.Biomes[c.biomeIndex].hasBandedCliffs() {
		surfaceDepth = cliffDepth
	}
	rockTop := c.solidBelow() - surfaceDepth>>b.Key.Level - 1
	return int(exact.Clamp(rockTop-b.FirstLayer(), 0, world.ChunkSize))
}

// fillSurface fills a cell from one layer upwards with its cliff, soil, top block, water and plant.
func (b *chunkBuilder) fillSurface(cellIndex, fromLayer int, ground field.LayerMask, rock []canvas.Block) {
	c := &b.column.cells[cellIndex]
	biome := &b.tables.Biomes[c.biomeIndex]
	level := b.Key.Level
	firstLayer := b.FirstLayer()
	water := int64(c.water)
	// A voxel is under the soil if all these layers are ground, counting up from itself.
	soilAndOneMore := field.LowestLayers(max(soilDepth>>level, 1) + 1)

	for y := fromLayer; y < world.ChunkSize; y++ {
		layer := firstLayer + int64(y)
		groundFromHere := ground >> (y + field.Margin)
		isUnderSoil := groundFromHere&soilAndOneMore == soilAndOneMore
		var placed canvas.Block
		switch {
		case !groundFromHere.Has(0) && layer < water:
			placed = b.waterAt(c, biome, layer)
		case !groundFromHere.Has(0):
			placed = b.plantAt(cellIndex, y, biome, ground)
		case c.isCliff(), isUnderSoil && biome.hasBandedCliffs():
			placed = b.BandAt(biome.Cliff, layer<<level+int64(c.wobble/2))
		case isUnderSoil:
			placed = rock[y]
		case groundFromHere.Has(1):
			placed = c.soil
		default:
			placed = c.top
		}
		b.Set(cellIndex, y, placed)

		onlyAirAbove := groundFromHere == 0 && layer >= water
		if onlyAirAbove {
			return
		}
	}
}

// waterAt returns the water in a layer of a cell.
func (b *chunkBuilder) waterAt(c *cell, biome *biome, layer int64) canvas.Block {
	if layer == int64(c.water)-1 && biome.WaterTop.Block != canvas.Air {
		return biome.WaterTop.Block
	}
	if b.Key.Level < firstDistantWaterLevel {
		return b.tables.Sea.Water.Block
	}
	distant := b.tables.Sea.Distant
	return distant[min(int(c.waterDepth), len(distant)-1)].Block
}

// plantAt returns what grows or floats in an open voxel above any water, which is usually air.
func (b *chunkBuilder) plantAt(cellIndex, y int, biome *biome, ground field.LayerMask) canvas.Block {
	if b.Key.Level > 0 {
		return canvas.Air
	}
	c := &b.column.cells[cellIndex]
	onGround := ground.Has(y + field.Margin - 1)
	if !onGround && b.Origin.Y+int64(y) == int64(c.water) {
		return b.PickPlant(biome.Floating, cellIndex, y)
	}
	if onGround && !c.isCliff() && !c.caveMouth {
		return b.PickPlant(biome.Plants, cellIndex, y)
	}
	return canvas.Air
}
