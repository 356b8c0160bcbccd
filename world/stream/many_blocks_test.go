package stream

import (
	"fmt"
	"testing"

	"voxelcade/assets"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/mesh"
	"voxelcade/world/terrain/versions"
)

const modBlocks = 2000

// newModdedWorld returns the world of newWorld under a table that lists modBlocks plain cubes before the game's own.
func newModdedWorld(t *testing.T) *live.World {
	t.Helper()
	blocks := make([]world.Block, modBlocks)
	for i := range blocks {
		blocks[i] = world.Block{Name: fmt.Sprint("mod:", i+1), Solid: true}
	}
	base := assets.BaseBlocks().Table
	for m := 1; m < base.Len(); m++ {
		blocks = append(blocks, *base.Block(world.Material(m)))
	}
	table, err := world.NewBlockTable(blocks)
	if err != nil {
		t.Fatal(err)
	}
	generator, err := versions.Open(1, 1, table)
	if err != nil {
		t.Fatal(err)
	}
	return live.New(generator)
}

func TestTheLandIsMeshedAlikeWhenItsMaterialsDoNotFitAByte(t *testing.T) {
	usual, home := newWorld()
	direct := open(t, usual, Options{Range: small})
	paletted := open(t, newModdedWorld(t), Options{Range: small})
	direct.Settle(point(home))
	paletted.Settle(point(home))
	if len(paletted.Parts()) != len(direct.Parts()) {
		t.Fatalf("%d parts, want %d", len(paletted.Parts()), len(direct.Parts()))
	}
	const materialShift = 32
	for p, want := range direct.Parts() {
		got := paletted.Parts()[p]
		if got.Key != want.Key || got.Skirts != want.Skirts || got.Len() != want.Len() {
			t.Fatalf("%+v has %d quads, want %+v with %d", got.Key, got.Len(), want.Key, want.Len())
		}
		for i := range want.Len() {
			sameQuad := got.Quad(i) == want.Quad(i)+modBlocks<<materialShift
			if !sameQuad || want.Shaded && got.Corners(i) != want.Corners(i) {
				t.Fatalf("quad %d of %+v is %x, and %x with the usual table", i, want.Key, got.Quad(i), want.Quad(i))
			}
		}
	}
}

func TestAThousandKindsInOneChunkShowNearAndFar(t *testing.T) {
	const side, kinds = 10, 1000
	w := newModdedWorld(t)
	corner := world.Pos{Y: 6400}
	s := open(t, w, Options{Range: small})
	s.Settle(point(corner))

	// Each kind is a cube of two blocks a side, which is one voxel of level 1, with air around it.
	// That takes eight chunks of level 0, the first of which has 512 kinds.
	w.Batch(func() {
		for kind := range int64(kinds) {
			cube := corner.Add(world.Pos{X: kind % side * 4, Y: kind / side % side * 4, Z: kind / side / side * 4})
			for i := range int64(8) {
				w.Set(cube.Add(world.Pos{X: i & 1, Y: i >> 1 & 1, Z: i >> 2}), world.Material(1+kind), 0)
			}
		}
	})
	s.Edited(w.Changes())
	s.Settle(point(corner))

	var faces [2]map[world.Material]int
	for level := range faces {
		faces[level] = map[world.Material]int{}
		if encoding := w.Terrain().Chunk(corner.Key(level)).Encoding(); encoding != world.Wide {
			t.Errorf("level %d has encoding %d", level, encoding)
		}
	}
	for _, part := range s.Parts() {
		if part.Key.Level < len(faces) {
			countFaces(faces[part.Key.Level], part)
		}
	}
	for kind := world.Material(1); kind <= kinds; kind++ {
		if faces[0][kind] != 6*4 || faces[1][kind] != 6 {
			t.Fatalf("material %d has %d faces near and %d far", kind, faces[0][kind], faces[1][kind])
		}
	}
}

func countFaces(faces map[world.Material]int, part mesh.Part) {
	for i := range part.Len() {
		width, height := part.Quad(i).Size()
		faces[part.Quad(i).Material()] += width * height
	}
}
