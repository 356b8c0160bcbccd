// Package wildlife is the small life of Wilds: birds, shoals of fish and insects. Nothing can touch them, so they
// live in each player's view alone. They are not sent or saved, and nothing here feeds back into the rules.
//
// Their kinds are the rows of tables/wilds/wildlife.toml.
package wildlife

import (
	"slices"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/world"
	"voxelcade/world/table"
	"voxelcade/world/terrain/versions"
)

const tablePath = "tables/wilds/wildlife.toml"

// Kind is one row of wildlife.toml, which explains the keys.
type Kind struct {
	ID    string `toml:"name"`
	Habit Habit

	Model  string
	Colors map[string]content.Tint
	Tints  []content.Tint
	// Length is in metres, Speed in metres a second, and Beats in strokes of the wings or the tail a second.
	Length, Speed, Beats float64
	// Glides is the share of level flight for which the wings are still.
	Glides float64
	Glow   content.Tint

	Biomes     []string `toml:"lives"`
	Waters     []content.Water
	Commonness float64 `toml:"weight"`
	GroupSize  [2]int  `toml:"group"`
	Hours      content.Hours
	Perches    []Perch
	VisitIDs   []string `toml:"visits"`
	KeepsToBed bool     `toml:"bed"`

	visits []world.Material
	body   *body
}

// Habit is how a kind lives.
type Habit uint8

// The habits.
const (
	flocking Habit = iota
	soaring
	shoaling
	fluttering
	glowing
	habits
)

// UnmarshalText reads a habit's name.
func (h *Habit) UnmarshalText(text []byte) error {
	return table.Choose(h, text, "flocks", "soars", "shoals", "flutters", "glows")
}

// Perch is what a bird can sit on.
type Perch uint8

// The perches. A roof is any block that stands well above the ground, unless it is leaves.
const (
	onGround Perch = iota
	onTree
	onRoof
	onWater
)

// UnmarshalText reads a perch's name.
func (p *Perch) UnmarshalText(text []byte) error {
	return table.Choose(p, text, "ground", "tree", "roof", "water")
}

// IsBird reports whether it is one, and so has a voice.
func (k *Kind) IsBird() bool { return k.Habit == flocking || k.Habit == soaring }

// These bound what a row may ask for. A larger group would cost too much, and a faster one could step over a block.
const (
	largestGroup = 24
	fastest      = 12
	longest      = 1.5
)

type tableFile struct{ Kinds []Kind }

// Load reads and checks the kinds that the layers of some content have. It meshes nothing.
// An error names the file and the line of each fault.
func Load(c *content.Content) ([]*Kind, error) {
	files, err := table.Read[tableFile](c.Layers, tablePath)
	if err != nil {
		return nil, err
	}
	var check table.Checker
	var kinds []*Kind
	rows := table.Rows(files, "kinds", func(f *tableFile) []Kind { return f.Kinds })
	for _, row := range table.Define(&check, rows, func(k *Kind) string { return k.ID }) {
		kind := &row.Value
		check.At(row.Source, kind.ID)
		kind.checkNumbers(&check)
		kind.resolveHabitat(&check, c)
		kind.body = loadBody(&check, c, kind)
		kinds = append(kinds, kind)
	}
	return kinds, check.Err()
}

func (k *Kind) checkNumbers(check *table.Checker) {
	check.Require(k.Length > 0 && k.Length <= longest, "its length is above 0, and at most 1.5")
	check.Require(k.Speed > 0 && k.Speed <= fastest, "its speed is above 0, and at most 12")
	check.Require(k.Beats > 0 && k.Beats <= 20, "its beats are above 0, and at most 20")
	check.Require(k.Glides >= 0 && k.Glides <= 1, "it glides for a share from 0 to 1")
	check.Require(k.Commonness > 0, "it needs a weight")
	fewest, most := k.GroupSize[0], k.GroupSize[1]
	check.Require(fewest > 0 && most >= fewest && most <= largestGroup, "its group is the fewest and the most, from 1 to 24")
	k.Hours.Check(check)
}

func (k *Kind) resolveHabitat(check *table.Checker, c *content.Content) {
	isInsect := k.Habit == fluttering || k.Habit == glowing
	check.Require(k.IsBird() == (len(k.Perches) > 0), "birds, and only they, have perches")
	check.Require((k.Habit == shoaling) == (len(k.Waters) > 0), "fish, and only they, have waters")
	check.Require(isInsect == (len(k.VisitIDs) > 0), "insects, and only they, have blocks that they visit")
	check.Require(!slices.Contains(k.Waters, content.CavePool), "shoals are seen only in open water")
	for _, biome := range k.Biomes {
		check.RequireKnown(slices.Contains(versions.BiomeNames(), biome), "biome", biome)
	}
	for _, id := range k.VisitIDs {
		material, known := c.Blocks.Table.Find(id)
		check.RequireKnown(known, "block", id)
		k.visits = append(k.visits, material)
	}
}
