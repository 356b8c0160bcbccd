package content

import (
	"math"
	"slices"

	"voxelcade/world"
)

// Stuff is what a block sounds like.
type Stuff uint8

// The kinds of stuff.
const (
	Grass Stuff = iota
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
	Stuffs // how many there are
)

// UnmarshalText reads a kind's name.
func (s *Stuff) UnmarshalText(text []byte) error {
	return choose(s, text, []string{"grass", "soil", "sand", "gravel", "snow", "rock", "metal", "wood", "leaves", "glass", "crystal", "cloth"})
}

// Role is what the rules do with a block.
type Role uint8

// The roles.
const (
	Plain     Role = iota
	Log            // a small tree of it falls whole
	Foliage        // it falls with its tree
	Weed           // building takes its place
	Vine           // it hangs, and can be climbed
	Ladder         // it stands against a wall, and can be climbed
	Door           // it has a second half above
	Bed            // it has a second half beyond
	Chest          // it holds items
	Hoard          // a chest whose loot has not been rolled
	Station        // things are made beside it
	Campfire       // it cooks, burns and lifts a glider a little
	Hot            // it burns the feet
	Spikes         // it wounds what moves in it
	Crumbling      // it gives way underfoot
	FireTrap       // it bursts into flame after a step
	Rune           // it tells of another place
	Updraft        // it lifts a glider to the sky
	Idol           // it sets off an invasion
)

// UnmarshalText reads a role's name.
func (r *Role) UnmarshalText(text []byte) error {
	return choose(r, text, []string{
		"", "log", "leaves", "weed", "vine", "ladder", "door", "bed", "chest", "hoard", "station", "fire", "hot", "spikes", "crumbling", "fire trap", "rune", "updraft", "idol",
	})
}

// Ground is how a block is gathered. gathering.toml explains the keys.
type Ground struct {
	Blocks     []string
	Stuff      Stuff
	Tool       string
	Seconds    float64
	Power      int
	Gives, Cut []Amount
	Role       Role
	Doubled    string

	// Of a door or a bed: its two blocks, of which the first is the item.
	Halves [2]world.Material `toml:"-"`
}

// Of returns how a block is gathered.
func Of(m world.Material) *Ground { return &All().Ground[m] }

// Suits reports whether a tool is the right one.
func (g *Ground) Suits(t Tool) bool { return t.Digs != "" && t.Digs == g.Tool }

// Time returns the seconds that a tool takes over it, which are infinite if it is too weak.
func (g *Ground) Time(t Tool) float64 {
	switch {
	case g.Suits(t) && t.Power >= g.Power:
		return g.Seconds / t.Speed
	case g.Power > 0:
		return math.Inf(1)
	}
	return g.Seconds
}

// Yield returns what it gives to a tool.
func (g *Ground) Yield(t Tool) []Amount {
	if g.Cut != nil && g.Suits(t) {
		return g.Cut
	}
	return g.Gives
}

func (c *compiler) addGround(rows []Ground) {
	for _, row := range rows {
		for _, name := range row.Blocks {
			c.at("gathering", name)
			m, g := c.block(name), row
			c.require(c.Ground[m].Seconds == 0, "it has two rows")
			c.require(g.Seconds > 0, "its seconds must be above 0")
			c.require(g.Tool == "" && g.Power == 0 || c.Items[c.item(g.Tool)].Form != nil, "its tool must be a form in parts.toml")
			c.require(c.HeadFor(g.Power) != nil, "no head has that much power")
			if g.Gives == nil {
				g.Gives = []Amount{{Name: name, Count: 1, Most: 1, Chance: 1}}
			}
			for _, list := range [][]Amount{g.Gives, g.Cut} {
				for i := range list {
					c.yield(&list[i])
				}
			}
			if g.Role == Door || g.Role == Bed {
				c.require(len(g.Blocks) == 2, "a door or a bed is two blocks")
				g.Halves = [2]world.Material{c.block(g.Blocks[0]), c.block(g.Blocks[len(g.Blocks)-1])}
			}
			if g.Doubled != "" {
				c.block(g.Doubled)
			}
			c.Ground[m] = g
		}
	}
	for _, m := range c.content.Placeable {
		b := c.content.Palette.Block(m)
		c.at("gathering", b.Name)
		c.require(b.Liquid || c.Ground[m].Seconds > 0, "it has no row")
	}
}

// Loot is one row of loot.toml, which explains the keys.
type Loot struct {
	Block string
	Below *int64
	Holds []Amount

	material world.Material
}

// LootOf returns what a chest may hold at some height.
func (c *Catalogue) LootOf(m world.Material, y int64) []Amount {
	if i := slices.IndexFunc(c.Loot, func(l Loot) bool { return l.material == m && (l.Below == nil || y < *l.Below) }); i >= 0 {
		return c.Loot[i].Holds
	}
	return nil
}

func (c *compiler) addLoot(rows []Loot) {
	for _, l := range rows {
		c.at("loot", l.Block)
		l.material = c.block(l.Block)
		c.require(c.Ground[l.material].Role == Hoard && len(l.Holds) <= ChestSlots, "its block must be a hoard, with room for it all")
		for i := range l.Holds {
			c.yield(&l.Holds[i])
		}
		c.Loot = append(c.Loot, l)
	}
	for _, m := range c.content.Placeable {
		c.at("loot", c.content.Palette.Block(m).Name)
		c.require(c.Ground[m].Role != Hoard || len(c.LootOf(m, world.Limit)) > 0, "it needs a row with no `below`")
	}
}
