package content

import (
	"math"

	"voxelcade/world"
	"voxelcade/world/table"
)

// Substance is what a block sounds like, and so what it is made of. gathering.toml calls it stuff.
type Substance uint8

// The substances. Substances is how many there are.
const (
	Grass Substance = iota
	Soil
	Sand
	Gravel
	Snow
	Rock
	Metal
	Wood
	Leaves
	Glass
	Crystal
	Cloth
	Substances
)

// UnmarshalText reads a substance's name.
func (s *Substance) UnmarshalText(text []byte) error {
	return table.Choose(s, text, "grass", "soil", "sand", "gravel", "snow", "rock", "metal", "wood", "leaves", "glass", "crystal", "cloth")
}

// BlockRole is what the rules do with a block.
type BlockRole uint8

// The roles of blocks.
const (
	Plain     BlockRole = iota
	Log                 // A small tree of it falls whole.
	Foliage             // It falls with its tree.
	Weed                // Building takes its place.
	Vine                // It hangs, and can be climbed.
	Ladder              // It stands against a wall, and can be climbed.
	Door                // It has a second half above.
	Bed                 // It has a second half beyond.
	Chest               // It holds items.
	Hoard               // It is a chest whose loot has not been rolled.
	Station             // Things are crafted beside it.
	Campfire            // It cooks, burns and lifts a glider a little.
	Hot                 // It burns the feet.
	Spikes              // It wounds what moves in it.
	Crumbling           // It gives way underfoot.
	FireTrap            // It bursts into flame after a step.
	Rune                // It tells of other places.
	Updraft             // It lifts a glider to the sky.
	Idol                // It sets off an invasion.
)

// UnmarshalText reads a role's name.
func (r *BlockRole) UnmarshalText(text []byte) error {
	return table.Choose(r, text, "", "log", "leaves", "weed", "vine", "ladder", "door", "bed", "chest", "hoard",
		"station", "fire", "hot", "spikes", "crumbling", "fire trap", "rune", "updraft", "idol")
}

// BlockRules is how a block is dug, what it gives and what it does. gathering.toml explains most of it.
type BlockRules struct {
	Substance Substance
	Role      BlockRole

	// Tool is the ID of the form that speeds digging it, or "".
	Tool string
	// Seconds is how long it takes to dig by hand, and Power is the least that a tool needs to dig it at all.
	Seconds float64
	Power   int
	// Gives is what it drops. GivesToTool, if there is any, is what it drops to the right tool instead.
	Gives, GivesToTool []Amount

	// Item places the block, or is nil.
	Item *Item
	// Halves is the two blocks of a door or a bed. The first is the one that is carried.
	Halves [2]world.Material
	// Doubled is the block that two of a slab make, or air.
	Doubled world.Material
	// StationAge is the age that a crafting station works, or 0 for any other block.
	StationAge int

	loot []lootRow
}

// placeholderRules are those of a saved block that this content lacks. It takes long enough that nobody digs it by accident.
var placeholderRules = BlockRules{Substance: Rock, Seconds: 10}

// Suits reports whether a tool is the right one for the block.
func (b *BlockRules) Suits(t Tool) bool { return t.DigsAs != "" && t.DigsAs == b.Tool }

// DigSeconds returns how long a tool takes over the block, which is for ever if the tool is too weak.
func (b *BlockRules) DigSeconds(t Tool) float64 {
	if b.Suits(t) && t.Power >= b.Power {
		return b.Seconds / t.Speed
	}
	if b.Power > 0 {
		return math.Inf(1)
	}
	return b.Seconds
}

// Yield returns what the block drops when a tool breaks it.
func (b *BlockRules) Yield(t Tool) []Amount {
	if b.GivesToTool != nil && b.Suits(t) {
		return b.GivesToTool
	}
	return b.Gives
}

// gatheringFile is gathering.toml.
type gatheringFile struct{ Ground []gatheringRow }

type gatheringRow struct {
	Blocks     []string
	Stuff      Substance
	Tool       string
	Seconds    float64
	Power      int
	Gives, Cut []Amount
	Role       BlockRole
	Doubled    string
}

// gatheringEntry is a row as it applies to one of its blocks.
type gatheringEntry struct {
	gatheringRow
	block string
}

func (l *loader) addBlockRules(files []table.File[gatheringFile]) {
	var entries []table.Row[gatheringEntry]
	for _, row := range table.Rows(files, "ground", func(f *gatheringFile) []gatheringRow { return f.Ground }) {
		for _, id := range row.Value.Blocks {
			entries = append(entries, table.Row[gatheringEntry]{Source: row.Source, Value: gatheringEntry{row.Value, id}})
		}
	}
	for _, entry := range table.Overlay(&l.check, entries, func(e *gatheringEntry) string { return e.block }) {
		l.check.At(entry.Source, entry.Value.block)
		if m := l.block(entry.Value.block); m != world.Air {
			l.applyGathering(&l.blockRules[m], &entry.Value)
		}
	}
	for _, m := range l.Blocks.Placeable {
		block := l.Block(m)
		isDug := !block.Liquid || block.Within != ""
		if isDug && l.blockRules[m].Seconds == 0 {
			l.check.At(l.Blocks.SourceOf(m), block.Name)
			l.check.Fail("it has no row in gathering.toml")
		}
	}
}

func (l *loader) applyGathering(rules *BlockRules, entry *gatheringEntry) {
	rules.Substance = entry.Stuff
	rules.Role = entry.Role
	rules.Tool = entry.Tool
	rules.Seconds = entry.Seconds
	rules.Power = entry.Power
	l.check.Require(entry.Seconds > 0, "its seconds must be above 0")
	l.check.Require(l.FirstHeadWith(entry.Power) != nil, "no head has that much power")
	if entry.Tool != "" || entry.Power > 0 {
		l.requireForm(entry.Tool)
	}

	rules.Gives = entry.Gives
	if rules.Gives == nil {
		rules.Gives = []Amount{Exactly(1, l.Item(entry.block))}
	}
	rules.GivesToTool = entry.Cut
	l.resolveYields(rules.Gives)
	l.resolveYields(rules.GivesToTool)

	hasHalves := entry.Role == Door || entry.Role == Bed
	if hasHalves && l.check.Require(len(entry.Blocks) == 2, "a door or a bed is two blocks") {
		rules.Halves = [2]world.Material{l.block(entry.Blocks[0]), l.block(entry.Blocks[1])}
	}
	if entry.Doubled != "" {
		rules.Doubled = l.block(entry.Doubled)
	}
}
