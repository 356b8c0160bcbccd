// Package solotest opens games for tests.
package solotest

import (
	"cmp"
	"testing"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/solo"
	"voxelcade/world/live"
)

// Open returns a game in a new world of the base content, which is kept nowhere.
// Unless the start names a terrain it has the first, whose places the tests know.
func Open(t testing.TB, start games.Start) *solo.Game {
	t.Helper()
	base := contenttest.Base()
	game, err := solo.Open(start, base, live.New(base.Blocks.NewTerrainOf(cmp.Or(start.Terrain, 1), start.Seed)))
	if err != nil {
		t.Fatal(err)
	}
	return game
}
