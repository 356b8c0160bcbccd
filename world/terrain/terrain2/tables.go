package terrain2

import (
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/forest"
	"voxelcade/world/terrain/internal/masonry"
	"voxelcade/world/terrain/internal/underground"
	"voxelcade/world/terrain/terrain2/internal/features"
)

// tables is what the TOML files hold. Their rows refer to each other by name, and resolve follows the names.
type tables struct {
	BlockGroups []canvas.Group `toml:"blocks"`

	Sea   sea    `toml:"sea"`
	Rocks []rock `toml:"rock"`
	// Covers are those that several biomes share.
	Covers []coverRow `toml:"cover"`
	// A point takes the first biome whose conditions hold.
	Biomes []biome `toml:"biome"`
	// Island is the biome of every sky island.
	Island biome `toml:"island"`
	forest.Catalogue
	underground.Geology
	masonry.Library
	features.Tables

	blocks     *canvas.Blocks
	biomeRules [waterwayCount][]biomeRule
	// warmestIce is the warmth over which no biome covers the surface of its water.
	warmestIce float32
	// maxGiantTreeChance is the greatest in any biome.
	maxGiantTreeChance float32
}

// sea is the water that fills the sea, the lakes and the rivers.
type sea struct {
	Water canvas.Ref `toml:"water"`
	// Distant lists the opaque blocks that stand in for the water from afar, from shallow to deep.
	Distant []canvas.Ref `toml:"distant"`
}

// bedCycle is the height over which the beds of a rock repeat. It is a power of two.
const bedCycle = 1024

// rock is what lies under a biome's soil, and shows in its cliffs.
type rock struct {
	Name string `toml:"name"`
	// Beds lie one on another, in no order, and each has some Thickness.
	Beds      []canvas.Ref   `toml:"beds"`
	Thickness exact.Interval `toml:"thickness"`
	// Fold is how far the beds rise and fall from place to place.
	Fold float32 `toml:"fold"`
	// Depth is how far under the surface the rock goes, if that is more than the soil does.
	Depth int `toml:"depth"`

	byHeight [bedCycle]canvas.Block
}

func (r *rock) at(y int64) canvas.Block { return r.byHeight[y&(bedCycle-1)] }

// coverRow is one kind of ground, with what grows on it. What it leaves out comes from its biome.
type coverRow struct {
	Name string                    `toml:"name"`
	When map[string]exact.Interval `toml:"when"`
	// Bare keeps the biome's plants, shrubs and trees off it.
	Bare bool `toml:"bare"`

	// Top and Soil may be "air", for the biome's rock.
	Top  canvas.Ref `toml:"top"`
	Soil canvas.Ref `toml:"soil"`
	// Face takes the place of every bed of the rock, as a stain does.
	Face canvas.Ref `toml:"face"`
	// WaterTop takes the place of the top block of any water, as ice does.
	WaterTop canvas.Ref `toml:"surface"`

	// The chances of these are for each block of the ground, and of the water's surface.
	Plants   []canvas.Choice `toml:"plants"`
	Floating []canvas.Choice `toml:"floating"`
	Shrubs   shrubs          `toml:"shrubs"`
	Stalks   stalks          `toml:"stalks"`
	// The chances of these are for each cell of the grid of trees. Trees gather in stands, and show from afar.
	// Undergrowth, such as stumps and corals, takes the cells that they leave.
	Trees       []forest.Choice `toml:"trees"`
	Undergrowth []forest.Choice `toml:"undergrowth"`
	// Closed says that its trees leave no glades.
	Closed bool `toml:"closed"`

	when  conditions
	index uint8
	// treeChance is the sum for its trees, and crownArea that of their crowns, as a share of the ground.
	treeChance, crownArea float32
}

// shrubs is low domes of leaves or of coral.
type shrubs struct {
	Blocks []canvas.Ref `toml:"blocks"`
	// Over is the noise over which they grow. At 0 they cover half of the ground, at 0.6 an eighth, and at 0.9 a fiftieth.
	Over   float32 `toml:"over"`
	Height float32 `toml:"height"`
}

// stalks is a water plant that grows several blocks high.
type stalks struct {
	Ref    canvas.Ref     `toml:"block"`
	Chance float32        `toml:"chance"`
	Height exact.Interval `toml:"height"`
}

// biome is one kind of country. Its own cover lies wherever none of those that it names does.
type biome struct {
	coverRow
	// In lists the waterwayNames that it keeps to. Without it, that is land.
	In []string `toml:"in"`
	// Start says that a world may begin here.
	Start bool `toml:"start"`
	// RockName names its rock, and StyleName the style of its ruins.
	RockName  string `toml:"rock"`
	StyleName string `toml:"style"`
	// CoverNames lists shared covers and its own Patches, in the order in which they are tried.
	CoverNames []string        `toml:"covers"`
	Patches    []coverRow      `toml:"patch"`
	Giants     []forest.Choice `toml:"giants"`

	// Cliff is the beds of its rock.
	Cliff      []canvas.Ref `toml:"-"`
	rock       *rock
	style      *masonry.Style
	covers     []coverRow
	hasPuddles bool
}
