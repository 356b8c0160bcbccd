package terraintest

import (
	"slices"
	"testing"

	"voxelcade/world"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/internal/geometry"
	"voxelcade/world/terrain/internal/masonry"
	"voxelcade/world/terrain/internal/siting"
	"voxelcade/world/terrain/internal/underground"
)

// Version is what the tests of places need to see of the insides of a version of the terrain.
type Version struct {
	Number  int
	Sites   func(terrain.Generator) *siting.Map
	Library *masonry.Library
	Geology *underground.Geology
	// Lowland returns a point that has places of every kind within a few kilometres.
	Lowland func(terrain.Generator) world.Pos
	// Reach is how far from there the tests look for a building of every plan.
	Reach int64
	// Spacings holds the kinds of place that are sparser than in terrain 1, with the width of land that has at least one.
	Spacings map[terrain.PlaceKind]float64
}

// CheckPlaces runs the tests that every version's places and starts must pass.
func (v Version) CheckPlaces(t *testing.T) {
	v.CheckBuildings(t)
	t.Run("EveryKindOfPlaceOccursWhereItIsListed", v.checkEveryKindOfPlaceOccursWhereItIsListed)
	t.Run("EveryPlanIsBuilt", v.checkEveryPlanIsBuilt)
	t.Run("ALandmarkShowsAtEveryLevel", v.checkALandmarkShowsAtEveryLevel)
	t.Run("ALairsStairCanBeWalkedToItsDais", v.checkALairsStairCanBeWalkedToItsDais)
	t.Run("CavesHoldVaultsAndMorePerilsWithDepth", v.checkCavesHoldVaultsAndMorePerilsWithDepth)
	t.Run("EveryStartIsNearARuinAndAnAltar", v.checkEveryStartIsNearARuinAndAnAltar)
	t.Run("AStartOffersLightCoalAndMetal", v.checkAStartOffersLightCoalAndMetal)
}

// CheckBuildings runs those of the tests that the shape of the land bears on most.
func (v Version) CheckBuildings(t *testing.T) {
	t.Run("EveryChestAndAltarCanBeReachedAndLeft", v.checkEveryChestAndAltarCanBeReachedAndLeft)
	t.Run("AWindStoneHasOpenSkyToAboveItsIsland", v.checkAWindStoneHasOpenSkyToAboveItsIsland)
}

// Building is one plan as the generator has set it down.
type Building struct {
	Plan, Use string
	Clearing  int64
	// Lo and Hi are the corners of all that it may touch.
	Origin, Lo, Hi world.Pos
	// Front is one step towards its front.
	Front world.Pos
}

// Buildings lists those of the sites within some metres of the lowland.
func (v Version) Buildings(g terrain.Generator, reach int64) []Building {
	var buildings []Building
	for s := range v.Sites(g).Touching(geometry.AreaAround(v.Lowland(g), reach), 0) {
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

// sitePlanNames lists the plans that sites are built from. It leaves out mere parts, and what is fitted into caves.
func (v Version) sitePlanNames() []string {
	var names []string
	for _, p := range v.Library.Plans {
		if p.Use != "" && p.Use != masonry.UseVault && p.Use != masonry.UsePeril {
			names = append(names, p.Name)
		}
	}
	return names
}

// caveFloorNames lists the blocks that the natural floor of a cave is made of.
func (v Version) caveFloorNames() []string {
	var names []string
	for _, s := range v.Geology.Strata {
		names = append(names, s.Rock.Name, s.Floor.Name)
	}
	return names
}

// ExampleBuildings returns the first few buildings of each plan that has one of some uses.
func (v Version) ExampleBuildings(g terrain.Generator, perPlan int, uses ...string) []Building {
	var examples []Building
	counts := map[string]int{}
	for _, building := range v.Buildings(g, v.Reach) {
		counts[building.Plan]++
		if counts[building.Plan] <= perPlan && slices.Contains(uses, building.Use) {
			examples = append(examples, building)
		}
	}
	return examples
}
