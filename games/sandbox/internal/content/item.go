package content

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"voxelcade/render/draw"
	"voxelcade/world"
)

// ID is an item's place in the catalogue. It may differ between releases, so saves hold names.
type ID uint16

// None is no item.
const None ID = 0

// Item returns what the ID stands for.
func (id ID) Item() *Item { return &All().Items[id] }

// Item is one row of items.toml, which explains the keys, or a block, or a form of tool.
type Item struct {
	Name, About    string
	Icon           Icon
	Energy, Health float64
	Slot           Slot
	Guard          [Harms]float64
	Uses           float64
	Glide          float64
	Traits         map[string]float64

	Title    string         `toml:"-"`
	Block    world.Material `toml:"-"` // that it places
	Form     *Form          `toml:"-"`
	Effects  Effects        `toml:"-"` // of its traits
	Creative bool           `toml:"-"` // survival never yields it
}

// Edible reports whether it can be eaten.
func (it *Item) Edible() bool { return it.Energy != 0 || it.Health != 0 }

// Slot is a place on the body.
type Slot uint8

// The slots.
const (
	Unworn Slot = iota
	OnHead
	OnBody
	OnFeet
	OnBack
	Charm
)

var slotNames = []string{"", "head", "body", "feet", "back", "charm"}

// UnmarshalText reads a slot's name.
func (s *Slot) UnmarshalText(text []byte) error { return choose(s, text, slotNames) }

// Tint is a colour written #RRGGBB.
type Tint struct{ draw.Color }

// UnmarshalText reads it.
func (t *Tint) UnmarshalText(text []byte) error {
	digits, marked := strings.CutPrefix(string(text), "#")
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if !marked || len(digits) != 6 || err != nil {
		return fmt.Errorf("%q is not a colour such as #a07840", text)
	}
	t.Color = draw.Hex(uint32(rgb))
	return nil
}

// Icon is a sprite and the colours of its three inks. A block that has none is drawn from its textures.
type Icon struct {
	Sprite string
	Tints  [3]Tint
}

// UnmarshalText reads "SPRITE #colour [#second [#third]]".
func (i *Icon) UnmarshalText(text []byte) error {
	words := strings.Fields(string(text))
	if len(words) < 2 || len(words) > 1+len(i.Tints) {
		return fmt.Errorf("%q is not a sprite and up to three colours", text)
	}
	i.Sprite = words[0]
	for n, word := range words[1:] {
		if err := i.Tints[n].UnmarshalText([]byte(word)); err != nil {
			return err
		}
	}
	return nil
}

func (c *compiler) add(it Item) {
	_, taken := c.byName[it.Name]
	c.require(!taken && it.Name != "", "each item needs a name of its own")
	id := ID(len(c.Items))
	it.Title = Capital(it.Name)
	c.byName[it.Name] = id
	if it.Block != world.Air {
		c.byBlock[it.Block] = id
	}
	c.Items = append(c.Items, it)
}

// addItems lists tools, then the table, then the other blocks, which is the order that a sorted pack has.
func (c *compiler) addItems(rows []Item, forms []Form) {
	for i := range forms {
		c.at("parts", forms[i].Name)
		forms[i].Item = ID(len(c.Items))
		c.add(Item{Name: forms[i].Name, About: forms[i].About, Form: &forms[i], Icon: Icon{Sprite: forms[i].Name}})
	}
	for _, it := range rows {
		c.at("items", it.Name)
		it.Block, _ = c.content.Palette.Find(it.Name)
		c.require(it.Block != world.Air || it.Icon.Sprite != "", "what is not a block needs an icon")
		c.checkWorn(&it)
		c.add(it)
	}
	for _, m := range c.content.Placeable {
		if c.byBlock[m] == None {
			c.add(Item{Name: c.content.Palette.Block(m).Name, Block: m, Creative: true})
		}
	}
}

func (c *compiler) checkWorn(it *Item) {
	it.Effects = Unaffected
	guards := it.Guard != [Harms]float64{}
	gives, takes := guards, false
	for _, name := range slices.Sorted(maps.Keys(it.Traits)) {
		t := slices.IndexFunc(traits[:], func(t trait) bool { return t.key == name })
		c.require(t >= 0 && it.Traits[name] > 0, fmt.Sprintf("%q is not a trait with a factor above 0", name))
		if t >= 0 {
			it.Effects[t] = it.Traits[name]
			gives, takes = gives || Trait(t).Helps(it.Effects[t]), takes || Trait(t).Helps(1/it.Effects[t])
		}
	}
	switch it.Slot {
	case Unworn:
		c.require(!guards && len(it.Traits) == 0 && it.Uses == 0 && it.Glide == 0, "it needs a slot to be worn in")
	case OnBack:
		c.require(it.Glide > 0 && it.Uses > 0, "a glider needs glide and uses")
	default:
		c.require(gives && takes, "what is worn must give something and take something")
		c.require(guards == (it.Uses > 0), "armour needs both guard and uses")
		c.require(slices.Max(it.Guard[:]) <= mostGuard && slices.Min(it.Guard[:]) >= 0, "no piece may guard more than a quarter")
	}
}
