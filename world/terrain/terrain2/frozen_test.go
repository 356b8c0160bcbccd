package terrain2_test

import (
	"sync"
	"testing"

	"voxelcade/world"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/internal/terraintest"
)

// releasedDigest is the digest of the sample chunks of seed 1. Once this version has been released, it must never change.
const releasedDigest uint64 = 0x6469f9996d5815ed

// sampleKeys is chunks of every level and stratum, near the origin and a billion blocks from it,
// and of every kind of place and every biome that the first continent has.
var sampleKeys = sync.OnceValue(func() []world.Key {
	g := terraintest.Open(2, 1)
	var keys []world.Key
	startX, startZ := g.Start()
	for _, spot := range []world.Pos{{X: startX, Z: startZ}, {X: 1e9, Z: -1e9}} {
		spot.Y = g.Ground(spot.X, spot.Z)
		keys = append(keys, terraintest.KeysAtAndUnder(spot)...)
		keys = append(keys, spot.Key(9), spot.Key(terrain.Levels-1))
	}
	kinds := map[terrain.PlaceKind]bool{}
	for _, place := range g.Places(0, 0, 8000) {
		if !kinds[place.Kind] {
			kinds[place.Kind] = true
			keys = append(keys, place.At.Key(0), place.At.Key(2), place.At.Key(4))
		}
	}
	biomes := map[string]bool{}
	for cell := range world.Between(world.Pos{X: -20, Z: -20}, world.Pos{X: 20, Z: 20}) {
		spot := world.Pos{X: cell.X * 600, Z: cell.Z * 600}
		if biome := g.Biome(spot.X, spot.Z); !biomes[biome] {
			biomes[biome] = true
			spot.Y = g.Ground(spot.X, spot.Z)
			keys = append(keys, spot.Key(0), spot.Key(1), spot.Key(3))
		}
	}
	return keys
})

func TestTheWorldIsTheSameInAnyOrder(t *testing.T) {
	terraintest.CheckDigest(t, 2, sampleKeys(), releasedDigest)
}

func TestTheWorldIsTheSameOnArm64(t *testing.T) { terraintest.CheckDigestOnArm64(t) }
