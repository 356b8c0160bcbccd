// Package terraintest finds things in generated land, so that a test need not know where they are.
package terraintest

import (
	"testing"

	"voxelcade/world/terrain"
)

// Places returns some places of a kind from about the start, looking further until it has as many as are wanted.
// It ends the test if there are none.
func Places(t testing.TB, land terrain.Generator, kind terrain.PlaceKind, wanted int) []terrain.Place {
	t.Helper()
	const nearestMetres, furthestMetres = 750, 24_000
	x, z := land.Start()
	var places []terrain.Place
	for radius := int64(nearestMetres); len(places) < wanted && radius <= furthestMetres; radius *= 2 {
		places = land.Places(x, z, radius, kind)
	}
	if len(places) == 0 {
		t.Fatalf("there is no %s within %d m of the start", kind, furthestMetres)
	}
	return places[:min(wanted, len(places))]
}
