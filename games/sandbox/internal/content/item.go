package content

import (
	"maps"
	"slices"

	"voxelcade/world"
	"voxelcade/world/table"
)

// Item is one row of items.toml, which explains the keys, or a block, or a form of tool.
// Content has one Item for each ID, so pointers to them can be compared.
type Item struct {
	ID             string `toml:"name"`
	About          string
	Icon           Icon
	Energy, Health float64
	WornOn         BodySlot             `toml:"slot"`
	Protection     [DamageKinds]float64 `toml:"guard"`
	Durability     float64              `toml:"uses"`
	GlideRatio     float64              `toml:"glide"`
	Rod            bool
	Traits         map[string]float64

	// Name is what a player calls it, and Title is that with a capital.
	Name, Title string `toml:"-"`
	// Index is its place in Content.Items.
	Index int `toml:"-"`
	// Block is what it places, or air.
	Block world.Material `toml:"-"`
	// Form is set if it is a tool.
	Form *ToolForm `toml:"-"`
	// Modifiers is what its traits come to.
	Modifiers Modifiers `toml:"-"`
	// CreativeOnly says that survival never yields it.
	CreativeOnly bool `toml:"-"`
	// Placeholder says that it stands in for a saved item which this content lacks.
	Placeholder bool `toml:"-"`
}

// Edible reports whether eating it does anything.
func (it *Item) Edible() bool { return it.Energy != 0 || it.Health != 0 }

// BodySlot is the place on the body where an item is worn.
type BodySlot uint8

// The places on the body.
const (
	Unworn BodySlot = iota
	OnHead
	OnBody
	OnFeet
	OnBack
	AsCharm
)

// UnmarshalText reads a slot's name.
func (s *BodySlot) UnmarshalText(text []byte) error {
	return table.Choose(s, text, "", "head", "body", "feet", "back", "charm")
}

// maxProtection keeps three pieces of armour from stopping more than all of a blow.
const maxProtection = 1.0 / 3

// itemsFile is items.toml.
type itemsFile struct {
	Items  []Item
	Groups map[string][]string
}

func (l *loader) addItem(item *Item) {
	_, taken := l.itemsByID[item.ID]
	l.check.Require(!taken, "a form of tool has that name already")
	item.Name = table.NameOf(item.ID)
	item.Title = Capital(item.Name)
	item.Index = len(l.Items)
	item.Modifiers = l.modifiersOf(item.Traits)
	l.Items = append(l.Items, item)
	l.itemsByID[item.ID] = item
	if item.Block != world.Air {
		l.blockRules[item.Block].Item = item
	}
}

// addItems adds the rows of items.toml, and then an item for each block that has no row.
func (l *loader) addItems(files []table.File[itemsFile]) {
	rows := table.Rows(files, "items", func(f *itemsFile) []Item { return f.Items })
	isBlock := func(id string) bool {
		_, known := l.Blocks.Table.Find(id)
		return known
	}
	// A row for a block adds to something that exists, so any layer may have one under the block's own ID.
	idOf := func(it *Item) string { return it.ID }
	table.CheckIDs(&l.check, rows, idOf, isBlock)
	for _, row := range table.Overlay(&l.check, rows, idOf) {
		item := &row.Value
		l.check.At(row.Source, item.ID)
		item.Block, _ = l.Blocks.Table.Find(item.ID)
		l.check.Require(item.Block != world.Air || item.Icon.Sprite != "", "what is not a block needs an icon")
		l.checkWorn(item)
		l.addItem(item)
	}
	for _, m := range l.Blocks.Placeable {
		if l.blockRules[m].Item == nil {
			l.check.At(l.Blocks.SourceOf(m), l.Block(m).Name)
			l.addItem(&Item{ID: l.Block(m).Name, Block: m, CreativeOnly: true})
		}
	}
}

// checkWorn checks the keys that only a rod or something worn may have.
func (l *loader) checkWorn(item *Item) {
	protects := item.Protection != [DamageKinds]float64{}
	switch {
	case item.Rod:
		isOnlyRod := item.WornOn == Unworn && !protects && len(item.Traits) == 0 && !item.Edible() && item.Block == world.Air
		l.check.Require(isOnlyRod && item.Durability > 0, "a rod needs uses, and is neither worn, eaten nor built")
	case item.WornOn == Unworn:
		plain := !protects && len(item.Traits) == 0 && item.Durability == 0 && item.GlideRatio == 0
		l.check.Require(plain, "it needs a slot to be worn in")
	case item.WornOn == OnBack:
		l.check.Require(item.GlideRatio > 0 && item.Durability > 0, "a glider needs glide and uses")
	default:
		l.check.Require(protects == (item.Durability > 0), "armour needs both guard and uses")
		inRange := slices.Min(item.Protection[:]) >= 0 && slices.Max(item.Protection[:]) <= maxProtection
		l.check.Require(inRange, "each guard is from 0 to a third")
	}
}

// addGroups reads the groups of items. A later layer adds to a group that exists.
func (l *loader) addGroups(files []table.File[itemsFile]) {
	l.groups = map[string][]*Item{}
	for i := range files {
		file := &files[i]
		for _, name := range slices.Sorted(maps.Keys(file.Value.Groups)) {
			l.check.At(file.SourceOf("groups."+name, 0), name)
			for _, id := range file.Value.Groups[name] {
				l.groups[name] = append(l.groups[name], l.survivalItem(id))
			}
		}
	}
}
