// Package solotest opens games for tests.
package solotest

import (
	"cmp"
	"testing"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/solo"
	"voxelcade/world/live"
	"voxelcade/world/terrain/versions"
)

// Open returns a game in a new world of the base content, which is kept nowhere.
func Open(t testing.TB, start games.Start) *solo.Game {
	t.Helper()
	base := contenttest.Base()
	game, err := solo.Open(start, base, live.New(base.Blocks.NewTerrainOf(cmp.Or(start.Terrain, versions.Latest), start.Seed)))
	if err != nil {
		t.Fatal(err)
	}
	return game
}
