// Package terrain says what a generator of endless worlds does, and holds the words that all generators share.
//
// A saved world holds only its edits, so what a seed generates must never change. Each version of the terrain
// is therefore a package of its own below this one, with its own tables. Package versions opens one by its number.
package terrain

import (
	"slices"

	"voxelcade/world"
)

// Levels is how many levels of detail every Generator makes. A voxel of level n is 2^n blocks wide.
const Levels = 14

// Generator makes the world of one seed. Every answer is a pure function of the seed and the arguments:
// the same bits on every CPU, in any order of asking. It is safe for any number of goroutines.
type Generator interface {
	// Version returns the number by which package versions opens it.
	Version() int
	// Chunk generates the voxels at k. It returns nil for a chunk of air.
	Chunk(k world.Key) *world.Chunk
	// Survey says what k and the finer chunks inside it may hold, without generating them.
	Survey(k world.Key) world.Occupancy
	// Roof returns the Y of the highest level-0 chunk that holds ground, water, trees or buildings in k's column.
	Roof(k world.Key) int64
	// Blocks returns the table of blocks for the chunks of a level.
	Blocks(level int) *world.BlockTable
	// Rock returns the material that stands for buried chunks.
	Rock() world.Material

	// Ground returns the y of the first block above the land at (x, z).
	// It leaves out overhangs, caves, trees, buildings and sky islands.
	Ground(x, z int64) int64
	// WaterLevel returns the y of the first block above any open water at (x, z).
	// The land there is under water if Ground is less than this, and dry otherwise.
	WaterLevel(x, z int64) int64
	// Current returns how the open water at (x, z) moves. It is zero on dry land and in still water.
	Current(x, z int64) Current
	// Climate returns the usual weather at (x, z). It changes over kilometres, and costs less than Ground.
	Climate(x, z int64) Climate
	// Biome returns the name of the biome at (x, z).
	Biome(x, z int64) string
	// Stratum returns the layer of the underground at a height.
	Stratum(y int64) Stratum
	// Places returns the places within a radius of (x, z), at any height. It makes no chunks,
	// and its cost grows with the area, so a radius should be a few kilometres at most.
	// Given some kinds, it returns only those, which may be much quicker.
	Places(x, z, radius int64, kinds ...PlaceKind) []Place

	// Start returns open, dry ground near the origin, where a new player begins.
	Start() (x, z int64)
	// Outlook returns the direction of the finest view from (x, z), in twelfths of a turn from +X towards +Z.
	Outlook(x, z int64) int
}

// Surface returns the y of the first block above both the land and any open water at (x, z).
func Surface(g Generator, x, z int64) int64 {
	return max(g.Ground(x, z), g.WaterLevel(x, z))
}

// Current is the motion of open water.
type Current struct {
	// X and Z are its velocity at the surface, in metres a second.
	X, Z float32
	// Turbulence runs from 0 in smooth water to 1 in rapids and under a fall.
	Turbulence float32
}

// Climate is the usual weather of a place.
type Climate struct {
	// Warmth is that at the level of the sea. It runs from about -1 among the ice to 1 in the tropics.
	Warmth float32
	// Lapse is the warmth that is lost with each metre of height.
	Lapse float32
	// Moisture runs from about -1 in a desert to 1 in a swamp.
	Moisture float32
}

// Every version's biomes agree with these marks.
const (
	// SnowWarmth is the warmth under which snow falls in place of rain.
	SnowWarmth = -0.58
	// A desert is warmer than DesertWarmth, and drier than DesertMoisture.
	DesertWarmth   = 0.42
	DesertMoisture = -0.2
)

// WarmthAt returns the warmth at a height.
func (c Climate) WarmthAt(y float32) float32 { return c.Warmth - float32(max(y, 0)*c.Lapse) }

// Stratum is one layer of the underground.
type Stratum struct {
	Name string
	// Gloom is the colour, as 0xRRGGBB, of the faint light that is everywhere in its caves.
	Gloom uint32
	// Haze is the colour of the air in its caves.
	Haze uint32
}

// Place is somewhere worth going.
type Place struct {
	Kind PlaceKind
	// Name tells wonders apart, and wrecks. Other kinds have none.
	Name string
	At   world.Pos
	// Entrance is where a visitor's feet would be: at a way in, or on the water.
	Entrance world.Pos
	// Size is the height of a waterfall or the radius of a lake, in metres. It is 0 for other kinds.
	Size int64
}

// OnlyOfKinds removes the places of all other kinds. With no kinds, it removes none.
func OnlyOfKinds(places []Place, kinds []PlaceKind) []Place {
	if len(kinds) == 0 {
		return places
	}
	return slices.DeleteFunc(places, func(place Place) bool { return !slices.Contains(kinds, place.Kind) })
}

// PlaceKind is a sort of place, in the words that a map would use. Saved maps hold these words.
type PlaceKind string

// The comment on each kind says which block a Place of that kind points at.
const (
	// Ruin points at the chest that lies in the open.
	Ruin PlaceKind = "ruin"
	// Altar points at the idol of a large ruin, which has air above it.
	Altar PlaceKind = "altar"
	// GiantTree points at the chest in the tree.
	GiantTree PlaceKind = "giant tree"
	// SkyIsland points at a chest in the island's shrine.
	SkyIsland PlaceKind = "sky island"
	// WindStone points at the stone whose updraft leads to a sky island.
	WindStone PlaceKind = "wind stone"
	// Monument points at the air at the head of a lair's stair.
	Monument PlaceKind = "monument"
	// Lair points at the air above the middle of the dais.
	Lair PlaceKind = "lair"
	// Lake points at the air just above open water, near the middle of a lake.
	Lake PlaceKind = "lake"
	// Waterfall points at the air just above the water at the top of a fall.
	Waterfall PlaceKind = "waterfall"
	// Volcano points at the air above the floor of a crater, a safe way from its lava.
	Volcano PlaceKind = "volcano"
	// Wonder points at the chest on its top.
	Wonder PlaceKind = "wonder"
	// Wreck points at the chest of a ship on the floor of the sea, and SunkenShrine at one in a trench.
	Wreck        PlaceKind = "wreck"
	SunkenShrine PlaceKind = "sunken shrine"
)
