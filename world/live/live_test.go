package live

import (
	"os"
	"testing"

	"voxelcade/assets"
	"voxelcade/world"
)

func newWorld(seed int64) *World {
	return New(assets.BaseBlocks().NewTerrainOf(1, seed))
}

var bricks, _ = assets.BaseBlocks().Table.Find("bricks")

func TestEverySeedStartsOnDryGroundWithRoom(t *testing.T) {
	seeds := int64(20)
	if os.Getenv("VOXELCADE_SOAK") != "" {
		seeds = 200
	}
	for seed := range seeds {
		w := newWorld(seed * 7919)
		p := w.Start()
		if under, _ := w.Block(p.Add(world.Pos{Y: -1})); !under.Solid || under.Class != world.Opaque || p.Y < 1 {
			t.Errorf("seed %d starts on %s at %+v", seed, under.Name, p)
		}
		for y := range int64(2) {
			if b, _ := w.Block(p.Add(world.Pos{Y: y})); b.Solid || b.Liquid {
				t.Errorf("seed %d starts inside %s", seed, b.Name)
			}
		}
	}
}

func TestEditsHitTheirOwnCellAndOutliveUnloading(t *testing.T) {
	w, untouched := newWorld(1), newWorld(1)
	var places []world.Pos
	for _, v := range []int64{-33, -32, -1, 0, 31, 32, 1e9, -1e9} {
		places = append(places, world.Pos{X: v, Y: 5, Z: 7}, world.Pos{X: 7, Y: v, Z: 5}, world.Pos{X: 5, Y: 7, Z: v})
	}
	for _, m := range []world.Material{bricks, world.Air} {
		edited := map[world.Pos]bool{}
		for _, p := range places {
			w.Set(p, m, 0)
			edited[p] = true
		}
		w.near = [len(w.near)]slot{}
		for _, p := range places {
			if w.At(p) != m || w.Terrain().Chunk(p.Key(0)).At(p.Index()) != m {
				t.Errorf("%+v holds %d, want %d", p, w.At(p), m)
			}
			for f := range world.Faces {
				if q := p.Add(f.Normal()); !edited[q] && w.At(q) != untouched.At(q) {
					t.Errorf("the edit at %+v changed %+v", p, q)
				}
			}
		}
	}
}

func TestATowerShowsFromAfar(t *testing.T) {
	w := newWorld(1)
	base := world.Pos{X: -70, Y: 3072, Z: 9}
	for y := range int64(64) {
		w.Set(base.Add(world.Pos{Y: y}), bricks, 0)
	}
	for level := 1; level <= lastEditedLevel; level++ {
		k := base.Key(level)
		o := k.Origin()
		m := w.Terrain().Chunk(k).At(world.Index(int(base.X-o.X)>>level, int(base.Y-o.Y)>>level, int(base.Z-o.Z)>>level))
		if m != bricks || w.Terrain().Survey(k) != world.Edited {
			t.Errorf("level %d shows material %d", level, m)
		}
	}
}
