package terrain2

import (
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/forest"
	"voxelcade/world/terrain/internal/masonry"
	"voxelcade/world/terrain/internal/underground"
)

// tables is what the three TOML files hold. Their rows refer to each other by name, and resolve follows the names.
type tables struct {
	BlockGroups []canvas.Group `toml:"blocks"`

	Sea    sea          `toml:"sea"`
	Ground groundBlocks `toml:"ground"`
	// A point of the land takes the first biome whose climate holds it, or else the last.
	Biomes []biome `toml:"biome"`
	// Island is the biome of every sky island.
	Island biome `toml:"island"`
	forest.Catalogue
	underground.Geology
	masonry.Library

	blocks *canvas.Blocks
	// Each biome's climate is copied here, where searching them is quick.
	climates []climate
	// These are the greatest chances of a tree in any biome.
	maxTreeChance, maxGiantTreeChance float32
}

// sea is the water that fills the sea, the lakes and the rivers.
type sea struct {
	Water canvas.Ref `toml:"water"`
	// Distant lists the opaque blocks that stand in for the water from afar, from shallow to deep.
	Distant []canvas.Ref `toml:"distant"`
}

// groundBlocks is what covers some landforms in every biome.
type groundBlocks struct {
	Scree canvas.Ref `toml:"scree"`
	Lava  canvas.Ref `toml:"lava"`
}

// climate is where a biome lies. An interval that is left out holds everything.
type climate struct {
	// Height is measured from the surface of any water that lies on the point.
	Height   exact.Interval `toml:"height"`
	Warmth   exact.Interval `toml:"warmth"`
	Moisture exact.Interval `toml:"moisture"`
	// Landform keeps the biome to one of landformNames.
	Landform string `toml:"landform"`

	landforms landformSet
}

// biome is one kind of surface.
type biome struct {
	Name string `toml:"name"`
	climate
	// Start says that a world may begin here.
	Start bool `toml:"start"`

	Top canvas.Ref `toml:"top"`
	// Patch takes the place of Top here and there.
	Patch canvas.Ref `toml:"patch"`
	Soil  canvas.Ref `toml:"soil"`
	// Cliff is what steep ground shows. Several blocks make bands.
	Cliff []canvas.Ref `toml:"cliff"`
	// Steepest is the rise over run at which Top gives way to Cliff, if that is not usualCliffSlope.
	Steepest float32 `toml:"steepest"`
	// WaterTop takes the place of the top block of any water, as ice does.
	WaterTop canvas.Ref `toml:"surface"`
	// StyleName names the style of its ruins.
	StyleName string `toml:"style"`

	Plants   []canvas.Choice `toml:"plants"`
	Floating []canvas.Choice `toml:"floating"`
	Trees    []forest.Choice `toml:"trees"`
	Giants   []forest.Choice `toml:"giants"`

	style *masonry.Style
	// treeCover is the share of the ground that its trees hide, on average.
	treeCover float32
	// canopy is the leaves of its first tree, which is its commonest.
	canopy canvas.Block
}

func (b *biome) hasBandedCliffs() bool { return len(b.Cliff) > 1 }
