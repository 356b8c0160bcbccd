package terrain1_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"voxelcade/world"
	"voxelcade/world/terrain/internal/terraintest"
	"voxelcade/world/terrain/terrain1"
)

// releasedDigest is the digest of the sample chunks of seed 1. Saved worlds depend on them, so it must never change.
const releasedDigest uint64 = 0xae6c833f65b4ee16

// sampleKeys is chunks of every level and stratum, near the origin and a billion blocks from it, and of every plan.
var sampleKeys = sync.OnceValue(func() []world.Key {
	g := newGenerator(1)
	var keys []world.Key
	startX, startZ := g.Start()
	for _, spot := range []world.Pos{{X: startX, Z: startZ}, {X: 100, Z: -150}, {X: 4750, Z: -7000}, {X: 1e9, Z: -1e9}} {
		spot.Y = g.Ground(spot.X, spot.Z)
		keys = append(keys, terraintest.KeysAtAndUnder(spot)...)
	}
	uses := []string{"ruin", "giant tree", "shrine", "wind stone", "monument", "flight", "foot", "hall", "gallery", "porch"}
	for _, building := range version.ExampleBuildings(g, 1, uses...) {
		keys = append(keys, keysOfBuilding(building)...)
	}
	// Some of these chunks hold vaults and perils.
	for i := range int64(150) {
		keys = append(keys, world.Key{X: i, Y: -8 - i%25})
	}
	return keys
})

// keysOfBuilding returns every fine chunk that a building may touch, and one chunk of each coarse level that may show it.
func keysOfBuilding(building terraintest.Building) []world.Key {
	var keys []world.Key
	lo, hi := building.Lo.Key(0), building.Hi.Key(0)
	for chunk := range world.Between(world.Pos{X: lo.X, Y: lo.Y, Z: lo.Z}, world.Pos{X: hi.X, Y: hi.Y, Z: hi.Z}) {
		keys = append(keys, world.Key{X: chunk.X, Y: chunk.Y, Z: chunk.Z})
	}
	for level := 1; level <= 4; level++ {
		keys = append(keys, building.Origin.Key(level))
	}
	return keys
}

func TestTheWorldIsTheSameInAnyOrder(t *testing.T) {
	terraintest.CheckDigest(t, 1, sampleKeys(), releasedDigest)
}

// A saved world holds only its edits, so the land under them must not move when the game's blocks change.
func TestOnlyTheNamesOfTheBlocksMatter(t *testing.T) {
	for _, change := range []struct {
		added   int
		allLike world.Block
	}{
		{added: 0, allLike: world.Block{Solid: true}},
		{added: 2, allLike: world.Block{Class: world.Cutout, Liquid: true}},
		// With this many, the terrain's materials no longer fit a byte.
		{added: 1000, allLike: world.Block{Class: world.Shaped, Shape: world.Cross}},
	} {
		names := terrain1.BlockNames()
		for i := range change.added {
			names = append(names, fmt.Sprint("new block ", i))
		}
		slices.Reverse(names)
		g := newGeneratorWith(1, blocksLike(t, change.allLike, names))
		if got := terraintest.Digest(g, sampleKeys(), 2, false); got != releasedDigest {
			t.Errorf("the digest is %#x after the change %+v", got, change)
		}
	}
}

func TestAMissingBlockIsNamed(t *testing.T) {
	names := slices.DeleteFunc(terrain1.BlockNames(), func(name string) bool { return name == "basalt" })
	_, err := terrain1.New(1, blocksLike(t, world.Block{}, names))
	if err == nil || err.Error() != `terrain 1 needs a block named "basalt"` {
		t.Errorf("the error is %v", err)
	}
}

// blocksLike returns a table of blocks that differ only in their names.
func blocksLike(t *testing.T, model world.Block, names []string) *world.BlockTable {
	t.Helper()
	var blocks []world.Block
	for _, name := range names {
		model.Name = name
		blocks = append(blocks, model)
	}
	table, err := world.NewBlockTable(blocks)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func TestTheWorldIsTheSameOnArm64(t *testing.T) { terraintest.CheckDigestOnArm64(t) }
