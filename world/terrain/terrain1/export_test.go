package terrain1

import (
	"slices"

	"voxelcade/world"
	"voxelcade/world/terrain/internal/geometry"
	"voxelcade/world/terrain/internal/masonry"
)

// The tests that judge the terrain by the game's own blocks are in another package, since the
// game's blocks import this one. This file shows them what they need of its insides.

// Building is one plan as the generator has set it down.
type Building struct {
	Plan, Use string
	Clearing  int64
	// Lo and Hi are the corners of all that it may touch.
	Origin, Lo, Hi world.Pos
	// Front is one step towards its front.
	Front world.Pos
}

// Buildings lists those of the sites within some metres of the origin.
func (g *Generator) Buildings(reach int64) []Building {
	var buildings []Building
	for s := range g.sites.Touching(geometry.AreaAround(world.Pos{}, reach), 0) {
		for _, p := range s.PiecesAt(0) {
			lo, hi := p.Extent()
			buildings = append(buildings, Building{
				Plan:     p.Plan.Name,
				Use:      string(p.Plan.Use),
				Clearing: p.Plan.Clearing,
				Origin:   p.Origin,
				Lo:       lo,
				Hi:       hi,
				Front:    masonry.Backwards(p.QuarterTurns, -1).Pos(),
			})
		}
	}
	return buildings
}

// SitePlanNames lists the plans that sites are built from. It leaves out mere parts, and what is fitted into caves.
func SitePlanNames() []string {
	var names []string
	for _, p := range frozenTables().Plans {
		if p.Use != "" && p.Use != masonry.UseVault && p.Use != masonry.UsePeril {
			names = append(names, p.Name)
		}
	}
	return names
}

// CaveFloorNames lists the blocks that the natural floor of a cave is made of.
func CaveFloorNames() []string {
	var names []string
	for _, s := range frozenTables().Strata {
		names = append(names, s.Rock.Name, s.Floor.Name)
	}
	return names
}

// BlockNames lists the blocks that the terrain places, but for air.
func BlockNames() []string { return slices.Clone(frozenTables().blocks.Names[1:]) }
