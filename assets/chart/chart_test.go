package chart

import (
	"image"
	"image/color"
	"sync/atomic"
	"testing"

	"voxelcade/assets"
	"voxelcade/world"
	"voxelcade/world/live"
)

func newWorld() *live.World {
	return live.New(assets.Endless().NewTerrain(1))
}

func drawn(w *live.World, v View) *image.RGBA {
	return Draw(w.Land(), assets.Endless().Materials(), v, func() {})
}

// roof builds a square of 16 blocks a side, high over the land, from its north-west corner.
func roof(w *live.World, corner world.Pos, name string) {
	m, _ := assets.Endless().Palette.Find(name)
	w.Batch(func() {
		for i := range int64(16 * 16 * 2) {
			w.Set(corner.Add(world.Pos{X: i & 15, Y: 2000 + i>>8, Z: i >> 4 & 15}), m, 0)
		}
	})
}

func TestABuildingShowsWhereItIsWithNorthUpAndItsShadowToTheSouthEast(t *testing.T) {
	w, centre := newWorld(), world.Pos{X: -64, Z: -32}
	green := func(c color.RGBA) int { return int(c.G) }
	for level := range 2 {
		v := View{Centre: centre, Width: 64, Height: 64, Level: level}
		before := drawn(newWorld(), v)
		roof(w, centre.Add(world.Pos{Z: -16}), "bricks")
		after, side := drawn(w, v), 16>>level
		if c := after.RGBAAt(32+side/2, 32-side/2); c.R <= c.G || c.R <= c.B || c == before.RGBAAt(32+side/2, 32-side/2) {
			t.Errorf("level %d: the bricks are %v", level, c)
		}
		if green(after.RGBAAt(33+side, 33)) >= green(before.RGBAAt(33+side, 33)) {
			t.Errorf("level %d: they cast no shadow", level)
		}
		if after.RGBAAt(28, 36) != before.RGBAAt(28, 36) {
			t.Errorf("level %d: the land to their south-west has changed", level)
		}
	}
}

func TestAMapOfAPartIsThatPartOfTheWhole(t *testing.T) {
	w := newWorld()
	whole := drawn(w, View{Centre: w.Start(), Width: 60, Height: 40, Level: 2})
	v := View{Centre: w.Start().Add(world.Pos{X: 15 << 2, Z: 10 << 2}), Width: 30, Height: 20, Level: 2}
	var parts atomic.Int64
	part := Draw(w.Land(), assets.Endless().Materials(), v, func() { parts.Add(1) })
	for i := range v.Width * v.Height {
		if x, z := i%v.Width, i/v.Width; part.RGBAAt(x, z) != whole.RGBAAt(30+x, 20+z) {
			t.Fatalf("they differ at %d, %d", x, z)
		}
	}
	if int(parts.Load()) != v.Parts() {
		t.Errorf("%d parts were done of %d", parts.Load(), v.Parts())
	}
}

func TestAMarkIsARingThatMayLieOffTheMap(t *testing.T) {
	v := View{Centre: world.Pos{X: -100}, Width: 40, Height: 40, Level: 1}
	picture := image.NewRGBA(image.Rect(0, 0, 40, 40))
	for _, at := range []world.Pos{{X: -1e9}, {Z: 1e9}, {X: -142}, {X: -90, Z: 10}} {
		v.Mark(picture, at)
	}
	if ring, middle := picture.RGBAAt(31, 25), picture.RGBAAt(25, 25); ring.R != 255 || middle.R != 0 {
		t.Errorf("the ring is %v, and its middle %v", ring, middle)
	}
}
