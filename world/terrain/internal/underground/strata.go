package underground

import (
	"voxelcade/world/table"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/internal/canvas"
)

// Geology is what a terrain's tables say about the underground.
type Geology struct {
	Coal Coal `toml:"coal"`
	// Strata run from the top down.
	Strata []Stratum `toml:"stratum"`
}

// Coal is the first fuel, which the terrain offers in several ways besides the veins of its strata.
type Coal struct {
	// Ore lies in a seam under all the land, and bare in the mouths of caves.
	Ore canvas.Ref `toml:"ore"`
	// Sign is a plant that stands on the ore wherever it grows in the first stratum.
	Sign canvas.Ref `toml:"sign"`
}

// Stratum is one layer of the underground.
type Stratum struct {
	Name string `toml:"name"`
	// Below is the y under which it starts. The first stratum has no top.
	Below int64      `toml:"below"`
	Rock  canvas.Ref `toml:"rock"`
	CaveShape
	// PerilChance is the chance that a chunk looks for room for a trap.
	PerilChance float32 `toml:"perils"`
	// Flood lies in lakes on the floors of its caverns.
	Flood canvas.Ref `toml:"flood"`
	// terrain.Stratum explains these two colours.
	Gloom uint32 `toml:"gloom"`
	Haze  uint32 `toml:"haze"`

	// Floor covers the floors of its caves in patches, and Plants grow on those patches.
	Floor   canvas.Ref      `toml:"floor"`
	Plants  []canvas.Choice `toml:"plants"`
	Hanging []canvas.Choice `toml:"hanging"`
	// The chances of spires and ores are for each cell of their grids.
	Spires []canvas.Choice `toml:"spires"`
	Ores   []canvas.Choice `toml:"ores"`
	// StrayHeight is how far above the stratum a few of its veins lie.
	StrayHeight int64 `toml:"strays"`
}

// CaveShape is the size of the caves at some depth.
type CaveShape struct {
	// TunnelWidth is measured in the values of the noise.
	TunnelWidth float32 `toml:"tunnels"`
	// CavernAmount is 0 for no caverns, and 1 for half of the rock.
	CavernAmount float32 `toml:"caverns"`
	// CavernScale is 0 for small chambers, and 1 for great halls.
	CavernScale float32 `toml:"scale"`
}

func (t *Geology) stratumIndexAt(y int64) int {
	i := len(t.Strata) - 1
	for i > 0 && y >= t.Strata[i].Below {
		i--
	}
	return i
}

// StratumAt returns the stratum at a height.
func (t *Geology) StratumAt(y int64) *Stratum { return &t.Strata[t.stratumIndexAt(y)] }

// TopRock returns the rock of the first stratum, which stands for all of them from afar.
func (t *Geology) TopRock() canvas.Block { return t.Strata[0].Rock.Block }

// RockAt returns the rock of the stratum at a height.
func (t *Geology) RockAt(y int64) canvas.Block { return t.StratumAt(y).Rock.Block }

// StratumNames returns the names of the strata, from the top down.
func (t *Geology) StratumNames() []string {
	var names []string
	for _, s := range t.Strata {
		names = append(names, s.Name)
	}
	return names
}

// Summary returns what the game needs to know of the stratum.
func (s *Stratum) Summary() terrain.Stratum {
	return terrain.Stratum{Name: s.Name, Gloom: s.Gloom, Haze: s.Haze}
}

// ResolveStrata looks every name up. The source is the file that the tables came from.
func (t *Geology) ResolveStrata(r *canvas.Resolver, source table.Source) {
	r.Check.At(source, "coal")
	r.Required(&t.Coal.Ore)
	r.Required(&t.Coal.Sign)
	for i := range t.Strata {
		s := &t.Strata[i]
		r.Check.At(source, "stratum "+s.Name)
		r.Required(&s.Rock)
		r.Optional(&s.Floor)
		r.Optional(&s.Flood)
		r.Choices(s.Plants, s.Hanging, s.Spires, s.Ores)
		if i > 1 && s.Below >= t.Strata[i-1].Below {
			r.Check.Fail("it must start below the stratum before it")
		}
	}
}
