package terrain2

import (
	"cmp"
	"math/bits"

	"voxelcade/world"
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/field"
)

const (
	// soilDepth includes the top block.
	soilDepth = 4
	// leastSoilLayers keeps rock from showing at every step of a distant hill.
	leastSoilLayers = 2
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
	// A voxel is under the soil if all these layers are ground, counting up from itself.
	soilAndOneMore := field.LowestLayers(max(soilDepth>>level, leastSoilLayers) + 1)

	// This is the first layer above the ground. It may lie in either margin.
	top := bits.Len64(uint64(ground)) - field.Margin
	for y := fromLayer; y < min(top, world.ChunkSize); y++ {
		groundFromHere := ground >> (y + field.Margin)
		if !groundFromHere.Has(0) {
			if ground.Has(y+field.Margin-1) && !c.caveMouth {
				b.setPlant(cellIndex, y, row.Plants, false)
			}
			continue
		}
		placed := c.top
		if groundFromHere.Has(1) {
			placed = c.soil
		}
		if placed == canvas.Air || groundFromHere&soilAndOneMore == soilAndOneMore {
			placed = cmp.Or(row.Face.Block, biome.rock.at((firstLayer+int64(y))<<level+1<<level/2-int64(c.fold)))
		}
		b.Set(cellIndex, y, placed)
	}
	if c.growth != canvas.Air {
		growthTop := int(int64(c.growthTop) - firstLayer)
		b.fillLayers(cellIndex, top, growthTop, c.growth)
		top = max(top, growthTop)
	}
	if water := int(int64(c.water) - firstLayer); top < water && water >= 0 {
		b.fillWater(cellIndex, top, water, row)
	} else if c.growth == canvas.Air && !c.isUndermined {
		b.setPlant(cellIndex, top, row.Plants, false)
	}
}

// fillLayers fills those layers of a cell, from one up to another, that lie in the chunk.
func (b *chunkBuilder) fillLayers(cellIndex, from, to int, placed canvas.Block) {
	for y := max(from, 0); y < min(to, world.ChunkSize); y++ {
		b.Set(cellIndex, y, placed)
	}
}

// fillWater fills a cell with water from its bed up to its surface, with what grows in it and what lies on it.
func (b *chunkBuilder) fillWater(cellIndex, bed, surface int, row *coverRow) {
	c := &b.column.cells[cellIndex]
	water := b.tables.Sea.Water.Block
	if b.Key.Level >= firstDistantWaterLevel {
		distant := b.tables.Sea.Distant
		water = distant[min(int(c.waterDepth), len(distant)-1)].Block
	}
	b.fillLayers(cellIndex, bed, surface, water)
	if bed < surface-1 && !b.TraitsOf(c.growth).Liquid {
		b.setPlant(cellIndex, bed, row.Plants, true)
	}
	if row.WaterTop.Block != canvas.Air {
		b.fillLayers(cellIndex, surface-1, surface, row.WaterTop.Block)
		return
	}
	b.setPlant(cellIndex, surface, row.Floating, false)
}

// setPlant rolls for a plant in a layer of a cell, if that lies in the chunk. Only water plants grow in water, and only there.
func (b *chunkBuilder) setPlant(cellIndex, y int, choices []canvas.Choice, isInWater bool) {
	if b.Key.Level > 0 || y < 0 || y >= world.ChunkSize {
		return
	}
	if plant := b.PickPlant(choices, cellIndex, y); plant != canvas.Air && b.TraitsOf(plant).Liquid == isInWater {
		b.Set(cellIndex, y, plant)
	}
}
