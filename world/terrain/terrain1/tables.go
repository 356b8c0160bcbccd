package terrain1

import (
	"errors"
	"fmt"
	"hash/crc32"
	"math"
)

// Tables is the content of a world. Blocks, trees and biomes refer to each other by name.
type Tables struct {
	Sea    Sea       `toml:"sea"`
	Coal   Coal      `toml:"coal"`
	Biomes []Biome   `toml:"biome"`
	Island Biome     `toml:"island"`
	Trees  []Tree    `toml:"tree"`
	Strata []Stratum `toml:"stratum"`
	Styles []Style   `toml:"style"` // the first is that of caves, and of biomes that name none
	Plans  []Plan    `toml:"plan"`
	Bridge Block     `toml:"bridge"` // spans drops in caves

	BlockGroups []blockGroup `toml:"blocks"`

	blocks   *blockTable
	climates []climate // of each biome
	plans    map[use][]*Plan
}

// Block names a block of the palette.
type Block struct {
	name     string
	material block
	salt     uint32 // for dice, which must not depend on where the block stands in the palette
}

// UnmarshalText reads the name.
func (b *Block) UnmarshalText(text []byte) error {
	b.name, b.salt = string(text), crc32.ChecksumIEEE(text)
	return nil
}

// Span is a range, lowest first. The zero Span holds everything.
type Span [2]float32

func (s Span) holds(v float32) bool { return v >= s[0] && v < s[1] }

func (s Span) orAll() Span {
	if s == (Span{}) {
		return Span{-math.MaxFloat32, math.MaxFloat32}
	}
	return s
}

// climate is where a biome lies, kept apart so that searching them is quick.
type climate struct {
	height, warmth, moisture Span
	mesa                     bool
}

// Sea is the water that fills the land below y = 0.
type Sea struct {
	Water Block `toml:"water"`
	// Distant stands in for it from afar: opaque blocks, from shallow to deep.
	Distant []Block `toml:"distant"`
}

// Coal is the first fuel, which the terrain offers in several ways besides the veins of its strata.
type Coal struct {
	Ore  Block `toml:"ore"`  // lies in a seam under all the land, and bare in the mouths of caves
	Sign Block `toml:"sign"` // a plant that stands on the ore wherever it grows in the first stratum
}

// Biome is one kind of surface. A place takes the first biome whose spans hold it.
type Biome struct {
	Name     string `toml:"name"`
	Warmth   Span   `toml:"warmth"`   // about -1 to 1, colder with height
	Moisture Span   `toml:"moisture"` // about -1 to 1
	Height   Span   `toml:"height"`   // metres above the sea
	Mesa     bool   `toml:"mesa"`     // only where the land rises in terraces
	Start    bool   `toml:"start"`    // a world may begin here

	Top     Block   `toml:"top"`
	Patch   Block   `toml:"patch"` // takes the place of Top here and there
	Soil    Block   `toml:"soil"`
	Cliff   []Block `toml:"cliff"`   // steep ground; several blocks make bands
	Surface Block   `toml:"surface"` // the top of any water, if not water
	Style   string  `toml:"style"`   // of its ruins

	Steepest float32 `toml:"steepest"` // the rise over run at which Top gives way to Cliff

	Plants   []Scatter `toml:"plants"`
	Floating []Scatter `toml:"floating"`
	Trees    []Stand   `toml:"trees"`
	Giants   []Stand   `toml:"giants"`

	style  *Style
	cover  float32 // the share of the ground that its trees hide, on average
	canopy block   // the leaves of its commonest tree
}

// Scatter is a block that is strewn over a surface.
type Scatter struct {
	Block  Block   `toml:"block"`
	Chance float32 `toml:"chance"` // for each block of the surface
	// Drifts gathers it into patches.
	Drifts bool `toml:"drifts"`
}

// Stand is a kind of tree in a biome.
type Stand struct {
	Tree   string  `toml:"tree"`
	Chance float32 `toml:"chance"` // for each cell of the planting grid

	kind *Tree
}

// Tree is one kind of tree.
type Tree struct {
	Name   string `toml:"name"`
	Form   string `toml:"form"` // a key of forms
	Wood   Block  `toml:"wood"`
	Leaves Block  `toml:"leaves"`
	Height Span   `toml:"height"` // metres
	Radius Span   `toml:"radius"` // of the crown, in metres
}

// Stratum is one layer of the underground, listed from the top down.
type Stratum struct {
	Name    string  `toml:"name"`
	Below   float32 `toml:"below"` // the y at which it starts; the first has no top
	Rock    Block   `toml:"rock"`
	Tunnels float32 `toml:"tunnels"` // their width, in noise
	Caverns float32 `toml:"caverns"` // 0 for none, 1 for half of the rock
	Scale   float32 `toml:"scale"`   // 0 for chambers, 1 for halls
	Perils  float32 `toml:"perils"`  // the chance that a chunk looks for room for a trap
	Flood   Block   `toml:"flood"`   // lies in lakes on the cavern floors
	// Gloom and Haze are the colours, as 0xRRGGBB, of the faint light that is everywhere, and of the air.
	Gloom uint32 `toml:"gloom"`
	Haze  uint32 `toml:"haze"`

	Floor   Block     `toml:"floor"` // in patches
	Plants  []Scatter `toml:"plants"`
	Hanging []Scatter `toml:"hanging"`
	Spires  []Scatter `toml:"spires"` // the chance is for each cell of the spire grid
	Ores    []Scatter `toml:"ores"`   // the chance is for each cell of the ore grid
	Strays  int64     `toml:"strays"` // how far above the stratum a few of its veins lie, in metres
}

// resolver turns names into materials, and remembers what it could not find.
type resolver struct {
	blocks *blockTable
	trees  map[string]*Tree
	styles map[string]*Style
	owner  string
	errs   []error
}

func (r *resolver) fail(what string) { r.errs = append(r.errs, fmt.Errorf("%s: %s", r.owner, what)) }

func (r *resolver) optional(b *Block) {
	if b.name != "" {
		r.need(b)
	}
}

func (r *resolver) need(b *Block) {
	var ok bool
	b.material, ok = r.blocks.byName[b.name]
	if !ok {
		r.fail(fmt.Sprintf("no block is named %q", b.name))
	}
}

func (r *resolver) list(key string, blocks []Block) {
	if len(blocks) == 0 {
		r.fail(key + " needs a block")
	}
	for i := range blocks {
		r.need(&blocks[i])
	}
}

func (r *resolver) scatters(lists ...[]Scatter) {
	for _, list := range lists {
		for i := range list {
			r.need(&list[i].Block)
		}
	}
}

func (r *resolver) stands(stands []Stand, tallest, widest float32) {
	for i := range stands {
		s := &stands[i]
		s.kind = r.trees[s.Tree]
		if s.kind == nil {
			r.fail(fmt.Sprintf("no tree is named %q", s.Tree))
		} else if s.kind.Height[1] > tallest || s.kind.Radius[1] > widest {
			r.fail(fmt.Sprintf("tree %q may be %v m tall and %v m in radius here", s.Tree, tallest, widest))
		}
	}
}

func (r *resolver) biome(b *Biome) {
	r.owner = "biome " + b.Name
	r.need(&b.Top)
	r.need(&b.Soil)
	r.optional(&b.Patch)
	r.optional(&b.Surface)
	r.list("cliff", b.Cliff)
	r.scatters(b.Plants, b.Floating)
	r.stands(b.Trees, smallTrees.tallest, smallTrees.widest)
	r.stands(b.Giants, giantTrees.tallest, giantTrees.widest)
	b.cover = 0
	for i, s := range b.Trees {
		if s.kind == nil {
			continue
		}
		if i == 0 {
			b.canopy = s.kind.Leaves.material
		}
		radius := lerp(s.kind.Radius[0], s.kind.Radius[1], 0.5)
		b.cover += s.Chance * 3.14 * radius * radius / float32(smallTrees.cell*smallTrees.cell)
	}
}

// resolve looks every name up and checks the tables.
func (t *Tables) resolve() error {
	r := resolver{blocks: t.blocks, trees: map[string]*Tree{}, styles: map[string]*Style{}, owner: "sea"}
	r.need(&t.Sea.Water)
	r.list("distant", t.Sea.Distant)
	r.owner = "coal"
	r.need(&t.Coal.Ore)
	r.need(&t.Coal.Sign)
	for i := range t.Trees {
		tree := &t.Trees[i]
		r.owner = "tree " + tree.Name
		r.trees[tree.Name] = tree
		r.need(&tree.Wood)
		r.need(&tree.Leaves)
		if forms[tree.Form] == nil {
			r.fail(fmt.Sprintf("no form is named %q", tree.Form))
		}
	}
	r.masonry(t)
	t.climates = nil
	for i := range t.Biomes {
		b := &t.Biomes[i]
		r.biome(b)
		b.style = r.style(b.Style)
		if b.style == nil && len(t.Styles) > 0 {
			b.style = &t.Styles[0]
		}
		t.climates = append(t.climates, climate{b.Height.orAll(), b.Warmth.orAll(), b.Moisture.orAll(), b.Mesa})
	}
	r.biome(&t.Island)
	for i := range t.Strata {
		s := &t.Strata[i]
		r.owner = "stratum " + s.Name
		r.need(&s.Rock)
		r.optional(&s.Floor)
		r.optional(&s.Flood)
		r.scatters(s.Plants, s.Hanging, s.Spires, s.Ores)
		if i > 1 && s.Below >= t.Strata[i-1].Below {
			r.fail("it must start below the stratum before it")
		}
	}
	if len(t.Biomes) == 0 || len(t.Biomes) > 255 || len(t.Strata) == 0 || len(t.Styles) == 0 {
		r.errs = append(r.errs, errors.New("a world needs from 1 to 255 biomes, a stratum and a style"))
	}
	return errors.Join(r.errs...)
}
