package sim

import (
	"slices"
	"testing"

	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/world"
	"voxelcade/world/terrain"
)

func (g *testGame) hasSeen(x, z int64) bool { return g.Map.Sheet(x, z).Shows(x, z) }

func TestTheMapHoldsWhatWasSeenAndSeesFurtherFromAbove(t *testing.T) {
	// The player begins high in the sky, and then stands on the ground 5 km to the west.
	g := newGame(t)
	ground := g.world.Blocks.StandingPlace(-5000, 0)
	g.moveTo(-5000.5, float64(ground.Y-g.origin.Y), 0)
	g.run(surveyTicks)
	g = g.reload()

	expectEqual(t, "whether the land 400 m off was seen from the sky", g.hasSeen(-400, -100), true)
	expectEqual(t, "whether the land 600 m off was seen from the sky", g.hasSeen(-600, 0), false)
	expectEqual(t, "whether the land 80 m off was seen from the ground", g.hasSeen(-5080, 0), true)
	expectEqual(t, "whether the land 200 m off was seen from the ground", g.hasSeen(-5200, 0), false)
}

// expectNearestOfItsKind checks that a lead is a real place, and that none which a stone may tell of is nearer to it.
func (g *testGame) expectNearestOfItsKind(lead Landmark, stone world.Pos) {
	g.t.Helper()
	leadDistance := levelDistance(lead.At, stone)
	places := g.world.Blocks.Terrain().Places(stone.X, stone.Z, int64(leadDistance)+2)
	if !slices.ContainsFunc(places, func(p terrain.Place) bool { return landmarkOf(p) == lead }) {
		g.t.Errorf("%v is not a real place", lead)
	}
	for _, place := range places {
		distance := levelDistance(place.At, stone)
		if place.Kind == lead.Kind && distance >= nearestLead && distance < leadDistance {
			g.t.Errorf("%v is nearer than %v", place, lead)
		}
	}
}

func TestARuneStoneMarksTheNearestMonumentAltarAndWindStone(t *testing.T) {
	stone := at(0, 1, -2)
	g := newGame(t)
	g.set(stone, "rune stone")
	g.useBlock(stone)
	g = g.reload()
	if len(g.Leads) != len(runeKinds) {
		t.Fatalf("it told of %v, want one each of %v", g.Leads, runeKinds)
	}
	for i, lead := range g.Leads {
		expectEqual(t, "the kind of a lead", lead.Kind, runeKinds[i])
		g.expectNearestOfItsKind(lead, g.inWorld(stone))
		if !g.hasSeen(lead.At.X, lead.At.Z) {
			t.Errorf("the land at %v is not on the map", lead)
		}
		if !slices.Contains(g.Map.Sheet(lead.At.X, lead.At.Z).Landmarks, lead) {
			t.Errorf("%v is not marked on the map", lead)
		}
	}
}

func TestALandmarkIsDescribedByItsDistanceAndBearing(t *testing.T) {
	altar := Landmark{Kind: "altar", At: at(-300, 9, -404)}
	description := contenttest.Base().Messages.Word(altar.describeFrom(at(0, 0, 0)))
	expectEqual(t, "the description", description, "Altar: 500 m north-west")
}
