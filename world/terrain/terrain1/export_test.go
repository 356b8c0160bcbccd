package terrain1

import (
	"slices"

	"voxelcade/world"
)

// Building is one plan as the generator has set it down.
type Building struct {
	Plan       *Plan
	Style      string
	At, Lo, Hi world.Pos
	Front      world.Pos // one step
}

// Buildings lists those of the sites within some metres of the origin.
func (g *Generator) Buildings(reach int64) (all []Building) {
	lo, hi := around(world.Pos{}, reach)
	for s := range g.sitesIn(lo, hi, 0, gridCount) {
		for p := range s.drawn(0) {
			lo, hi := p.extent()
			all = append(all, Building{p.plan, p.style.Name, p.at, lo, hi, ahead(p.turn, -1)})
		}
	}
	return all
}

// Name returns that of the block.
func (b Block) Name() string { return b.name }

// FrozenTables returns the tables that are compiled in.
func FrozenTables() *Tables { return frozenTables() }

// BlockNames returns the names of the blocks that the terrain places, but for air.
func BlockNames() []string { return slices.Clone(frozenTables().blocks.names[1:]) }
