package terraintest

import (
	"testing"

	"voxelcade/world"
	"voxelcade/world/terrain"
)

func (v Version) checkEveryStartIsNearARuinAndAnAltar(t *testing.T) {
	for seed := range int64(CaseCount(12)) {
		g := Open(v.Number, seed)
		x, z := g.Start()
		for kind, radius := range map[terrain.PlaceKind]int64{terrain.Ruin: 300, terrain.Altar: 600} {
			if len(PlacesOfKind(g, kind, world.Pos{X: x, Z: z}, radius)) == 0 {
				t.Errorf("seed %d has no %s within %d m of %d, %d", seed, kind, radius, x, z)
			}
		}
	}
}

// A ruin's chest offers these too, and the tests of places cover that.
func (v Version) checkAStartOffersLightCoalAndMetal(t *testing.T) {
	const shaftsAcross, spacing = 100, 5
	for seed := int64(1); seed <= int64(CaseCount(1)); seed++ {
		r := NewReader(v.Number, seed)
		startX, startZ := r.Start()
		finds := map[string]int{}
		for shaft := range SquareGrid(shaftsAcross) {
			east := shaft.X - shaftsAcross/2
			south := shaft.Z - shaftsAcross/2
			top := world.Pos{X: startX + spacing*east, Z: startZ + spacing*south}
			top.Y = r.Ground(top.X, top.Z)
			bottom := top.Y - 45
			// The shafts that are nearest to the start go deep enough for iron.
			if max(east, -east, south, -south) < 20 {
				bottom = min(bottom, -64)
			}
			sinkShaft(r, top, bottom, finds)
		}
		for _, want := range []string{"coal in daylight", "coal under a light", "moonflower", "shallow copper", "iron"} {
			if finds[want] == 0 {
				t.Errorf("seed %d has no %s", seed, want)
			}
		}
		if finds["shaft with coal"] < shaftsAcross*shaftsAcross*45/100 {
			t.Errorf("seed %d: only %d shafts strike coal", seed, finds["shaft with coal"])
		}
	}
}

// sinkShaft looks at each block from a top down to just above a bottom, and counts what a new player would want.
func sinkShaft(r Reader, top world.Pos, bottom int64, finds map[string]int) {
	inDaylight := true
	struckCoal := false
	nameAbove := "air"
	for at := top; at.Y > bottom; at.Y-- {
		block := r.At(at)
		isCoal := block.Name == "coal ore"
		switch {
		case isCoal && inDaylight:
			finds["coal in daylight"]++
		case isCoal && nameAbove == "ember cap":
			finds["coal under a light"]++
		case block.Name == "moonflower":
			finds["moonflower"]++
		case block.Name == "copper ore" && at.Y > -20:
			finds["shallow copper"]++
		case block.Name == "iron ore":
			finds["iron"]++
		}
		inDaylight = inDaylight && !block.Solid
		struckCoal = struckCoal || isCoal
		nameAbove = block.Name
	}
	if struckCoal {
		finds["shaft with coal"]++
	}
}
