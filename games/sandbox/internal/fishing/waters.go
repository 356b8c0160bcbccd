// Package fishing is the rules of angling that need no player: which water is which, how many fish a stretch of it
// holds, which of them bites, and the contest with one that is hooked. Package sim joins them to a player's hands.
package fishing

import (
	"math"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/world"
	"voxelcade/world/terrain"
)

// seaLevel is the WaterLevel of the sea.
const seaLevel = 0

// IsNatural reports whether a block was water when the land was made. The generator must not show the players' edits.
func IsNatural(c *content.Content, generated terrain.Generator, at world.Pos) bool {
	return c.IsWater(generated.Chunk(at.Key(0)).At(at.Index()))
}

// WaterAt returns the kind of some natural water.
func WaterAt(c *content.Content, land terrain.Generator, at world.Pos) content.Water {
	if at.Y < land.Ground(at.X, at.Z) {
		return content.CavePool
	}
	if current := land.Current(at.X, at.Z); current.X != 0 || current.Z != 0 {
		return content.River
	}
	if water, listed := c.BiomeWaters[land.Biome(at.X, at.Z)]; listed {
		return water
	}
	if land.WaterLevel(at.X, at.Z) > seaLevel {
		return content.Lake
	}
	return waterByShape(land, at)
}

// waterByShape tells apart the still waters at sea level, as all of terrain 1 are, by where their banks lie.
func waterByShape(land terrain.Generator, at world.Pos) content.Water {
	const widestRiverMetres = 56
	enclosed, narrow := true, false
	for _, across := range [...][2]float64{{1, 0}, {0, 1}, {math.Sqrt2 / 2, math.Sqrt2 / 2}, {math.Sqrt2 / 2, -math.Sqrt2 / 2}} {
		width := metresToBank(land, at, across[0], across[1]) + metresToBank(land, at, -across[0], -across[1])
		enclosed = enclosed && !math.IsInf(width, 1)
		narrow = narrow || width <= widestRiverMetres
	}
	switch {
	case narrow:
		return content.River
	case enclosed:
		return content.Lake
	default:
		return content.Sea
	}
}

// metresToBank returns about how far dry land is in a direction, or infinity if none is near.
func metresToBank(land terrain.Generator, from world.Pos, dx, dz float64) float64 {
	for _, metres := range [...]float64{6, 14, 24, 40, 70, 110, 160} {
		if depthAt(land, from.X+int64(dx*metres), from.Z+int64(dz*metres)) <= 0 {
			return metres
		}
	}
	return math.Inf(1)
}

func depthAt(land terrain.Generator, x, z int64) int64 {
	return land.WaterLevel(x, z) - land.Ground(x, z)
}

// Stretch names the water that shares one stock of fish: all that lies open in a column of chunks, or underground in one chunk.
// It is the place of the stock's record.
type Stretch = world.Pos

// OpenStretch returns the stretch of the open water in a column.
func OpenStretch(x, z int64) Stretch { return world.Pos{X: x, Z: z}.Key(0).Origin() }

// StretchAt returns the one that some natural water belongs to.
func StretchAt(land terrain.Generator, at world.Pos) Stretch {
	if at.Y < land.Ground(at.X, at.Z) {
		// It is one above the chunk's corner, so that it is never the name of open water.
		return at.Key(0).Origin().Raised(1)
	}
	return OpenStretch(at.X, at.Z)
}

// These are numbers of fish.
const (
	// MostStock is that of a stretch that is deep all over.
	MostStock  = 12
	leastStock = 2
	caveStock  = 3
)

// FullStock returns how many fish a stretch held when the world began. It goes by the land as it was made, so no digging adds to it.
func FullStock(land terrain.Generator, stretch Stretch) int {
	const (
		spacingBlocks, deepBlocks = 4, 3
		samples                   = (world.ChunkSize / spacingBlocks) * (world.ChunkSize / spacingBlocks)
	)
	if stretch.Y != 0 {
		return caveStock
	}
	var volume int64
	for z := int64(spacingBlocks / 2); z < world.ChunkSize; z += spacingBlocks {
		for x := int64(spacingBlocks / 2); x < world.ChunkSize; x += spacingBlocks {
			volume += min(max(depthAt(land, stretch.X+x, stretch.Z+z), 0), deepBlocks)
		}
	}
	// The root lets a brook hold a meal or two.
	return leastStock + int((MostStock-leastStock)*math.Sqrt(float64(volume)/(samples*deepBlocks)))
}

// Toll is how many fish have been taken from a stretch.
type Toll struct {
	Stretch Stretch
	Taken   int
}
