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
				b.fillSurface(z*world.ChunkSize+x, rockLayerCount, ground)
			}
		}
	}
}

// countRockLayers returns how many of the chunk's layers lie too deep in a cell to be anything but the rock of the strata.
func (b *chunkBuilder) countRockLayers(c *cell) int {
	return int(exact.Clamp(int64(c.bedrock)-b.FirstLayer(), 0, world.ChunkSize))
}

// fillSurface fills a cell from one layer upwards with its rock, soil, top block, growth, water and plant.
func (b *chunkBuilder) fillSurface(cellIndex, fromLayer int, ground field.LayerMask) {
	c := &b.column.cells[cellIndex]
	biome := &b.tables.Biomes[c.biomeIndex]
	row := &biome.covers[c.row]
	level := b.Key.Level
	firstLayer := b.FirstLayer()
	water := int64(c.water)
	growthTop := int64(-world.Limit)
	if c.growth != canvas.Air {
		growthTop = int64(c.growthTop)
	}
	// A voxel is under the soil if all these layers are ground, counting up from itself.
	soilAndOneMore := field.LowestLayers(max(soilDepth>>level, 1) + 1)

	for y := fromLayer; y < world.ChunkSize; y++ {
		layer := firstLayer + int64(y)
		groundFromHere := ground >> (y + field.Margin)
		var placed canvas.Block
		switch {
		case groundFromHere.Has(0):
			placed = c.top
			if groundFromHere.Has(1) {
				placed = c.soil
			}
			if placed == canvas.Air || groundFromHere&soilAndOneMore == soilAndOneMore {
				placed = biome.rock.at(layer<<level + 1<<level/2 - int64(c.fold))
			}
		case layer < growthTop:
			placed = c.growth
		case layer < water:
			placed = b.waterAt(c, row, layer)
			isOnBed := ground.Has(y+field.Margin-1) || layer == growthTop && !b.TraitsOf(c.growth).Liquid
			if isOnBed && layer < water-1 && level == 0 {
				placed = b.waterPlantAt(cellIndex, y, row)
			}
		case level == 0:
			placed = b.plantAt(cellIndex, y, row, ground)
		}
		b.Set(cellIndex, y, placed)

		onlyAirAbove := groundFromHere == 0 && layer >= water && layer >= growthTop
		if onlyAirAbove {
			return
		}
	}
}

// waterAt returns the water in a layer of a cell.
func (b *chunkBuilder) waterAt(c *cell, row *coverRow, layer int64) canvas.Block {
	if layer == int64(c.water)-1 && row.WaterTop.Block != canvas.Air {
		return row.WaterTop.Block
	}
	if b.Key.Level < firstDistantWaterLevel {
		return b.tables.Sea.Water.Block
	}
	distant := b.tables.Sea.Distant
	return distant[min(int(c.waterDepth), len(distant)-1)].Block
}

// waterPlantAt returns what fills a voxel on the bed of some water, which is usually that water.
func (b *chunkBuilder) waterPlantAt(cellIndex, y int, row *coverRow) canvas.Block {
	if plant := b.PickPlant(row.Plants, cellIndex, y); b.TraitsOf(plant).Liquid {
		return plant
	}
	return b.tables.Sea.Water.Block
}

// plantAt returns what grows or floats in an open voxel above any water, which is usually air.
func (b *chunkBuilder) plantAt(cellIndex, y int, row *coverRow, ground field.LayerMask) canvas.Block {
	c := &b.column.cells[cellIndex]
	onGround := ground.Has(y + field.Margin - 1)
	if !onGround && b.Origin.Y+int64(y) == int64(c.water) && row.WaterTop.Block == canvas.Air {
		return b.PickPlant(row.Floating, cellIndex, y)
	}
	if !onGround || c.caveMouth {
		return canvas.Air
	}
	if plant := b.PickPlant(row.Plants, cellIndex, y); !b.TraitsOf(plant).Liquid {
		return plant
	}
	return canvas.Air
}
