package terrain1

import (
	"hash/crc32"
	"math"
)

// tables is what the three TOML files hold. Their rows refer to each other by name, and resolve follows the names.
type tables struct {
	BlockGroups []blockGroup `toml:"blocks"`

	Sea  sea  `toml:"sea"`
	Coal coal `toml:"coal"`
	// A point of the land takes the first biome whose climate holds it, or else the last.
	Biomes []biome `toml:"biome"`
	// Island is the biome of every sky island.
	Island biome     `toml:"island"`
	Trees  []species `toml:"tree"`
	// Strata run from the top down.
	Strata []stratum `toml:"stratum"`

	// The first style is that of caves, and of the biomes that name none.
	Styles []style `toml:"style"`
	Plans  []plan  `toml:"plan"`
	// Bridge is the block that spans drops in caves.
	Bridge blockRef `toml:"bridge"`

	blocks *ownBlocks
	// Each biome's climate is copied here, where searching them is quick.
	climates   []climate
	plansByUse map[planUse][]*plan
	// These are the greatest chances of a tree in any biome.
	maxTreeChance, maxGiantTreeChance float32
}

// blockRef is a block that a table names. If the table leaves it out, it is air.
type blockRef struct {
	name  string
	block block
	// nameHash lets dice depend on the block.
	nameHash uint32
}

// UnmarshalText reads the name.
func (r *blockRef) UnmarshalText(text []byte) error {
	r.name = string(text)
	r.nameHash = crc32.ChecksumIEEE(text)
	return nil
}

// interval is a range of numbers, lowest first.
type interval [2]float32

func (i interval) holds(v float32) bool { return v >= i[0] && v < i[1] }

// at returns the number that lies a share of the way through the interval.
func (i interval) at(share float32) float32 { return lerp(i[0], i[1], share) }

// orUnlimited returns an interval that holds everything in place of one that the table left out.
func (i interval) orUnlimited() interval {
	if i == (interval{}) {
		return interval{-math.MaxFloat32, math.MaxFloat32}
	}
	return i
}

// sea is the water that fills the land below seaLevel.
type sea struct {
	Water blockRef `toml:"water"`
	// Distant lists the opaque blocks that stand in for the water from afar, from shallow to deep.
	Distant []blockRef `toml:"distant"`
}

// coal is the first fuel, which the terrain offers in several ways besides the veins of its strata.
type coal struct {
	// Ore lies in a seam under all the land, and bare in the mouths of caves.
	Ore blockRef `toml:"ore"`
	// Sign is a plant that stands on the ore wherever it grows in the first stratum.
	Sign blockRef `toml:"sign"`
}

// climate is where a biome lies. An interval that is left out holds everything.
type climate struct {
	Height   interval `toml:"height"`
	Warmth   interval `toml:"warmth"`
	Moisture interval `toml:"moisture"`
	// Mesa keeps the biome to where the land rises in terraces.
	Mesa bool `toml:"mesa"`
}

// biome is one kind of surface.
type biome struct {
	Name string `toml:"name"`
	climate
	// Start says that a world may begin here.
	Start bool `toml:"start"`

	Top blockRef `toml:"top"`
	// Patch takes the place of Top here and there.
	Patch blockRef `toml:"patch"`
	Soil  blockRef `toml:"soil"`
	// Cliff is what steep ground shows. Several blocks make bands.
	Cliff []blockRef `toml:"cliff"`
	// Steepest is the rise over run at which Top gives way to Cliff, if that is not usualCliffSlope.
	Steepest float32 `toml:"steepest"`
	// WaterTop takes the place of the top block of any water, as ice does.
	WaterTop blockRef `toml:"surface"`
	// StyleName names the style of its ruins.
	StyleName string `toml:"style"`

	Plants   []blockChance   `toml:"plants"`
	Floating []blockChance   `toml:"floating"`
	Trees    []speciesChance `toml:"trees"`
	Giants   []speciesChance `toml:"giants"`

	style *style
	// treeCover is the share of the ground that its trees hide, on average.
	treeCover float32
	// canopy is the leaves of its first tree, which is its commonest.
	canopy block
}

func (b *biome) hasBandedCliffs() bool { return len(b.Cliff) > 1 }

// blockChance is one entry in a list that dice choose from. If the chances add up to less than 1, the rest is air.
type blockChance struct {
	Ref    blockRef `toml:"block"`
	Chance float32  `toml:"chance"`
	// Drifts gathers a plant into patches.
	Drifts bool `toml:"drifts"`
}

// pickBlock returns the block that a roll from 0 to 1 chooses, which may be air.
func pickBlock(choices []blockChance, roll float32) block {
	for i := range choices {
		roll -= choices[i].Chance
		if roll < 0 {
			return choices[i].Ref.block
		}
	}
	return air
}

// speciesChance is a kind of tree in a biome, and its chance in each cell of the planting grid.
type speciesChance struct {
	Name   string  `toml:"tree"`
	Chance float32 `toml:"chance"`

	species *species
}

func totalChance(choices []speciesChance) float32 {
	var total float32
	for _, choice := range choices {
		total += choice.Chance
	}
	return total
}

// species is one kind of tree.
type species struct {
	Name string `toml:"name"`
	// Form is a key of treeForms.
	Form        string   `toml:"form"`
	Wood        blockRef `toml:"wood"`
	Leaves      blockRef `toml:"leaves"`
	Height      interval `toml:"height"`
	CrownRadius interval `toml:"radius"`
}

// stratum is one layer of the underground.
type stratum struct {
	Name string `toml:"name"`
	// Below is the y under which it starts. The first stratum has no top.
	Below int64    `toml:"below"`
	Rock  blockRef `toml:"rock"`
	caveShape
	// PerilChance is the chance that a chunk looks for room for a trap.
	PerilChance float32 `toml:"perils"`
	// Flood lies in lakes on the floors of its caverns.
	Flood blockRef `toml:"flood"`
	// terrain.Stratum explains these two colours.
	Gloom uint32 `toml:"gloom"`
	Haze  uint32 `toml:"haze"`

	// Floor covers the floors of its caves in patches, and Plants grow on those patches.
	Floor   blockRef      `toml:"floor"`
	Plants  []blockChance `toml:"plants"`
	Hanging []blockChance `toml:"hanging"`
	// The chances of spires and ores are for each cell of their grids.
	Spires []blockChance `toml:"spires"`
	Ores   []blockChance `toml:"ores"`
	// StrayHeight is how far above the stratum a few of its veins lie.
	StrayHeight int64 `toml:"strays"`
}

// caveShape is the size of the caves at some depth.
type caveShape struct {
	// TunnelWidth is measured in the values of the noise.
	TunnelWidth float32 `toml:"tunnels"`
	// CavernAmount is 0 for no caverns, and 1 for half of the rock.
	CavernAmount float32 `toml:"caverns"`
	// CavernScale is 0 for small chambers, and 1 for great halls.
	CavernScale float32 `toml:"scale"`
}

// biomeIndexAt returns the index of the biome of a point. The mottle makes borders that follow a height ragged.
func (t *tables) biomeIndexAt(land *landPoint) uint8 {
	raggedness := 0.5 + mul(fastMax(land.height, 0), 0.05)
	height := land.height + mul(land.mottle, raggedness)
	for i := range t.climates {
		c := &t.climates[i]
		if c.Height.holds(height) && c.Warmth.holds(land.warmth) && c.Moisture.holds(land.moisture) && (land.mesa || !c.Mesa) {
			return uint8(i)
		}
	}
	return uint8(len(t.Biomes) - 1)
}

func (t *tables) biomeAt(land *landPoint) *biome { return &t.Biomes[t.biomeIndexAt(land)] }

func (t *tables) stratumIndexAt(y int64) int {
	i := len(t.Strata) - 1
	for i > 0 && y >= t.Strata[i].Below {
		i--
	}
	return i
}

func (t *tables) stratumAt(y int64) *stratum { return &t.Strata[t.stratumIndexAt(y)] }

// topRock returns the rock of the first stratum, which stands for all of them from afar.
func (t *tables) topRock() block { return t.Strata[0].Rock.block }

// pickPlan rolls for one of the plans that have a use.
func (t *tables) pickPlan(use planUse, d *dice) *plan {
	plans := t.plansByUse[use]
	return plans[d.below(len(plans))]
}
