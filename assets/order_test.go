package assets

import (
	"regexp"
	"slices"
	"testing"

	"voxelcade/world"
	"voxelcade/world/terrain"
)

// A saved world holds only its edits, so the land under them must not move when a block is added.
func TestTheOrderOfTheBlocksChangesNoTerrain(t *testing.T) {
	row := regexp.MustCompile(`(?m)^  \{ name = .*$`)
	rows := row.FindAll(blocksFile, -1)
	slices.Reverse(rows)
	reversed, err := parseWorld(row.ReplaceAllFunc(blocksFile, func([]byte) (next []byte) {
		next, rows = rows[0], rows[1:]
		return next
	}), terrainFile, placesFile)
	usual := Endless()
	if err != nil || reversed.Palette.Block(1).Name == usual.Palette.Block(1).Name {
		t.Fatalf("the table was not reversed: %v", err)
	}
	a := terrain.New(1, usual.Terrain, usual.Palette)
	b := terrain.New(1, reversed.Terrain, reversed.Palette)
	x, z := a.Start()
	for n := range int64(120) {
		p := world.Pos{X: x + n*n*3, Z: z - n*170}
		p.Y = a.Ground(p.X, p.Z)
		for _, k := range []world.Key{p.Key(0), p.Key(1 + int(n%7)), p.Add(world.Pos{Y: -9 * n}).Key(0)} {
			one, other := a.Chunk(k), b.Chunk(k)
			for i := range world.ChunkVolume {
				if was, is := usual.Palette.Block(one.At(i)).Name, reversed.Palette.Block(other.At(i)).Name; was != is {
					t.Fatalf("voxel %d of %v was %s and is %s", i, k, was, is)
				}
			}
		}
	}
}
