package terrain1

import (
	"slices"

	"voxelcade/world"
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
	for s := range g.sites.touching(areaAround(world.Pos{}, reach), 0, allGrids) {
		for _, p := range s.piecesAt(0) {
			lo, hi := p.extent()
			buildings = append(buildings, Building{
				Plan:     p.plan.Name,
				Use:      string(p.plan.Use),
				Clearing: p.plan.Clearing,
				Origin:   p.origin,
				Lo:       lo,
				Hi:       hi,
				Front:    backwards(p.quarterTurns, -1).pos(),
			})
		}
	}
	return buildings
}

// SitePlanNames lists the plans that sites are built from. It leaves out mere parts, and what is fitted into caves.
func SitePlanNames() []string {
	var names []string
	for _, p := range frozenTables().Plans {
		if p.Use != "" && p.Use != useVault && p.Use != usePeril {
			names = append(names, p.Name)
		}
	}
	return names
}

// CaveFloorNames lists the blocks that the natural floor of a cave is made of.
func CaveFloorNames() []string {
	var names []string
	for _, s := range frozenTables().Strata {
		names = append(names, s.Rock.name, s.Floor.name)
	}
	return names
}

// BlockNames lists the blocks that the terrain places, but for air.
func BlockNames() []string { return slices.Clone(frozenTables().blocks.names[1:]) }
