package chart

import (
	"image"
	"image/color"
	"sync/atomic"
	"testing"

	"voxelcade/assets"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/terraintest"
)

func newWorld() *live.World {
	return live.New(assets.BaseBlocks().NewTerrainOf(1, 1))
}

func drawMap(w *live.World, v View) *image.RGBA {
	return Draw(w.Terrain(), assets.BaseBlocks().Materials(), v, func() {})
}

const roofSide = 16

// buildRoof builds a square of bricks, two blocks thick and high over the land, from its north-west corner.
func buildRoof(w *live.World, corner world.Pos) {
	const height = 2000
	bricks, _ := assets.BaseBlocks().Table.Find("bricks")
	w.Batch(func() {
		for i := range int64(roofSide * roofSide) {
			x, z := i%roofSide, i/roofSide
			w.Set(corner.Add(world.Pos{X: x, Y: height, Z: z}), bricks, 0)
			w.Set(corner.Add(world.Pos{X: x, Y: height + 1, Z: z}), bricks, 0)
		}
	})
}

func TestABuildingShowsWhereItIsWithNorthUpAndItsShadowToTheSouthEast(t *testing.T) {
	const middle = 32
	centre := world.Pos{X: -64, Z: -32}
	built := newWorld()
	buildRoof(built, centre.Add(world.Pos{Z: -roofSide}))
	for level := range 2 {
		view := View{Centre: centre, Width: 2 * middle, Height: 2 * middle, Level: level}
		before := drawMap(newWorld(), view)
		after := drawMap(built, view)
		side := roofSide >> level

		roofX, roofZ := middle+side/2, middle-side/2
		roof := after.RGBAAt(roofX, roofZ)
		if roof.R <= roof.G || roof.R <= roof.B || roof == before.RGBAAt(roofX, roofZ) {
			t.Errorf("level %d: the bricks are %v", level, roof)
		}
		shadowX, shadowZ := middle+side+1, middle+1
		if after.RGBAAt(shadowX, shadowZ).G >= before.RGBAAt(shadowX, shadowZ).G {
			t.Errorf("level %d: they cast no shadow", level)
		}
		if after.RGBAAt(middle-4, middle+4) != before.RGBAAt(middle-4, middle+4) {
			t.Errorf("level %d: the land to their south-west has changed", level)
		}
	}
}

func TestAMapOfAPartIsThatPartOfTheWhole(t *testing.T) {
	const width, height, level = 30, 20, 2
	w := newWorld()
	whole := drawMap(w, View{Centre: w.Start(), Width: 2 * width, Height: 2 * height, Level: level})
	southEast := w.Start().Add(world.Pos{X: width / 2 << level, Z: height / 2 << level})
	view := View{Centre: southEast, Width: width, Height: height, Level: level}
	var partsDone atomic.Int64
	quarter := Draw(w.Terrain(), assets.BaseBlocks().Materials(), view, func() { partsDone.Add(1) })
	for z := range height {
		for x := range width {
			if quarter.RGBAAt(x, z) != whole.RGBAAt(width+x, height+z) {
				t.Fatalf("they differ at %d, %d", x, z)
			}
		}
	}
	if int(partsDone.Load()) != view.Parts() {
		t.Errorf("%d parts were done of %d", partsDone.Load(), view.Parts())
	}
}

func TestAMarkIsARingThatMayLieOffTheMap(t *testing.T) {
	view := View{Centre: world.Pos{X: -100}, Width: 40, Height: 40, Level: 1}
	picture := image.NewRGBA(image.Rect(0, 0, view.Width, view.Height))
	for _, at := range []world.Pos{{X: -1e9}, {Z: 1e9}, {X: -142}, {X: -90, Z: 10}} {
		view.Mark(picture, at)
	}
	ring := picture.RGBAAt(31, 25)
	middle := picture.RGBAAt(25, 25)
	if ring.R != 255 || middle.R != 0 {
		t.Errorf("the ring is %v, and its middle %v", ring, middle)
	}
}

func TestABlockWithNoLookIsDrawnAsAPlaceholder(t *testing.T) {
	w := newWorld()
	noLooks := draw.NewMaterials(0)
	pixel := Draw(w.Terrain(), noLooks, View{Centre: w.Start(), Width: 1, Height: 1}, func() {}).RGBAAt(0, 0)
	if pixel.R <= pixel.G || pixel.B <= pixel.G {
		t.Errorf("the pixel is %v, which is not magenta", pixel)
	}
}

func TestLakesAreBlueAndFallsAreWhiteAtAnyHeightAndScale(t *testing.T) {
	const side, placesOfAKind = 12, 4
	w := live.New(assets.BaseBlocks().NewTerrain(1))
	for kind, isRight := range map[terrain.PlaceKind]func(color.RGBA) bool{
		terrain.Lake:      func(c color.RGBA) bool { return int(c.B) > int(c.R)+30 },
		terrain.Waterfall: func(c color.RGBA) bool { return c.R == draw.SRGB(foamColor.R) && c.B == draw.SRGB(foamColor.B) },
	} {
		var maps, showing int
		for _, place := range terraintest.Places(t, w.Terrain(), kind, placesOfAKind) {
			for _, level := range []int{0, 1, 2} {
				picture := drawMap(w, View{Centre: place.At, Width: side, Height: side, Level: level})
				maps++
				for i := range side * side {
					if isRight(picture.RGBAAt(i%side, i/side)) {
						showing++
						break
					}
				}
			}
		}
		// Some lie under ice, trees or an overhang, and a low fall is lost at a coarse level.
		if showing < maps/2 {
			t.Errorf("%d maps of %d show their %s", showing, maps, kind)
		}
	}
}
