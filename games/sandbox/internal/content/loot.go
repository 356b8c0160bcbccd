package content

import (
	"cmp"
	"fmt"
	"slices"

	"voxelcade/world"
	"voxelcade/world/table"
)

// lootFile is loot.toml.
type lootFile struct{ Loot []lootRow }

// lootRow is one row of loot.toml, which explains the keys.
type lootRow struct {
	Block string
	Below *int64
	Holds []Amount
}

// LootAt returns what a hoard may hold at some height.
func (b *BlockRules) LootAt(y int64) []Amount {
	for _, row := range b.loot {
		if row.Below == nil || y < *row.Below {
			return row.Holds
		}
	}
	return nil
}

func (l *loader) addLoot(files []table.File[lootFile]) {
	rows := table.Rows(files, "loot", func(f *lootFile) []lootRow { return f.Loot })
	// A hoard takes the first row that fits, so those of later layers go first.
	slices.SortStableFunc(rows, func(a, b table.Row[lootRow]) int { return cmp.Compare(b.Layer, a.Layer) })
	for _, row := range rows {
		l.check.At(row.Source, row.Value.Block)
		rules := &l.blockRules[l.block(row.Value.Block)]
		l.check.Require(rules.Role == Hoard, "its block must be a hoard")
		l.check.Require(len(row.Value.Holds) <= ChestSlots, fmt.Sprintf("a chest holds %d things at most", ChestSlots))
		l.resolveYields(row.Value.Holds)
		rules.loot = append(rules.loot, row.Value)
	}
	for _, m := range l.Blocks.Placeable {
		if rules := l.Rules(m); rules.Role == Hoard {
			l.check.At(l.Blocks.SourceOf(m), l.Block(m).Name)
			l.check.Require(len(rules.LootAt(world.Limit)) > 0, "it needs a row in loot.toml with no `below`")
		}
	}
}
