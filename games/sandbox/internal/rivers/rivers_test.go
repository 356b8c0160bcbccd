package rivers

import (
	"testing"

	"voxelcade/assets"
	"voxelcade/physics"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/terraintest"
)

func TestTheFootOfEachFallIsFoundInItsPoolAndTheRiverAboutIt(t *testing.T) {
	land := assets.BaseBlocks().NewTerrain(1)
	var falls, found, inPool int
	for _, place := range terraintest.Places(t, land, terrain.Waterfall, 15) {
		falls++
		fall, isMeasured := measureFall(land, place)
		if !isMeasured {
			continue
		}
		found++
		foot := physics.BlockAt(fall.Foot)
		if water := land.WaterLevel(foot.X, foot.Z); land.Ground(foot.X, foot.Z) < water && max(water-foot.Y, foot.Y-water) <= 1 {
			inPool++
		}
		if found == 1 {
			expectSurveyToFind(t, land, fall)
		}
	}
	if found < falls*4/5 || inPool < found*4/5 {
		t.Errorf("of %d falls, %d have a foot, and %d have it in their pool", falls, found, inPool)
	}
}

// expectSurveyToFind comes to a fall from far away, and checks that it is found once, with running water about it.
func expectSurveyToFind(t *testing.T, land terrain.Generator, fall Fall) {
	survey := NewSurvey(land)
	survey.Finish(fall.Foot.Add(fall.Downstream.Mul(900)))
	survey.Finish(fall.Foot)
	var times, patches int
	for other := range survey.Falls.All() {
		if *other == fall {
			times++
		}
	}
	for patch := range survey.Patches.All() {
		if patch.At.Sub(fall.Foot).Len() < 10 {
			patches++
		}
	}
	if times != 1 || patches == 0 || survey.Advance(fall.Foot) {
		t.Errorf("%+v is found %d times, with %d patches near it", fall, times, patches)
	}
}

func BenchmarkTile(b *testing.B) {
	land := assets.BaseBlocks().NewTerrain(1)
	x, z := land.Start()
	b.Run("patches", func(b *testing.B) {
		for i := int64(0); b.Loop(); i++ {
			findPatches(land, x+i%64*patchTileMetres, z+i/64%64*patchTileMetres)
		}
	})
	b.Run("falls", func(b *testing.B) {
		for i := int64(0); b.Loop(); i++ {
			findFalls(land, x+i%16*fallTileMetres, z+i/16%16*fallTileMetres)
		}
	})
}
