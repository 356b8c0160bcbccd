package partyhud

import (
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain"
)

// shownTags returns the plates of the name tags that a still picture has.
func (h *harness) shownTags() map[string]draw.Rect {
	f := h.newFrame()
	view := newProjection(&f.Camera, &f.Canvas)
	plates := map[string]draw.Rect{}
	for _, tag := range h.placeTags(f, &view, games.Moment{Blend: 1, Still: true}, new(crowding)) {
		if tag.opacity > 0.5 {
			plates[tag.name] = tag.plate
		}
	}
	return plates
}

func TestOnlyCrouchingBehindCoverHidesAName(t *testing.T) {
	h := newHarness(t)
	bo := h.join("Bo", 6)
	bo.controls.Move.Crouch = true
	h.wait(3)
	expectEqual(t, "the tags of one who crouches in the open", len(h.shownTags()), 1)
	h.fill(world.Pos{X: -1, Y: 3000, Z: -4}, world.Pos{X: 1, Y: 3001, Z: -4})
	h.wait(3)
	expectEqual(t, "the tags of one who crouches behind a wall", len(h.shownTags()), 0)
	bo.controls.Move.Crouch = false
	h.wait(3)
	expectEqual(t, "the tags of one who stands behind it", len(h.shownTags()), 1)
}

func TestTheNamesOfAQueueDoNotCoverEachOther(t *testing.T) {
	h := newHarness(t)
	for i := range 8 {
		h.join(fmt.Sprint("Friend ", i), float64(4+i))
	}
	plates := h.shownTags()
	var taken crowding
	for name, plate := range plates {
		if !taken.claim(plate) {
			t.Errorf("%s covers another", name)
		}
	}
	if _, hasNearest := plates["Friend 0"]; !hasNearest || len(plates) < 3 {
		t.Errorf("the tags are %v", plates)
	}
}

func TestTheListFitsAFullServerInAnyWindow(t *testing.T) {
	for _, size := range [][2]int{{800, 600}, {1280, 720}, {480, 800}, {3440, 1440}} {
		for _, zoom := range []float32{1, 1.5} {
			f := new(draw.Frame)
			f.Reset(size[0], size[1])
			f.Canvas.Magnify(zoom)
			panel, rows, columns := listLayout(&f.Canvas, 65)
			lineHeight := (panel.H - headingHeight - 2*listPadding) / float32(rows)
			if rows*columns < 65 || panel.Overlap(wholeOf(&f.Canvas)) != panel || lineHeight < 14 {
				t.Errorf("at %v and %v, it has %d by %d lines of height %v in %v", size, zoom, columns, rows, lineHeight, panel)
			}
		}
	}
}

func TestAMarkerIsInThePictureWhereverItsPlaceIsAndItsArrowSaysWhichWayToTurn(t *testing.T) {
	f := new(draw.Frame)
	f.Reset(windowWidth, windowHeight)
	view := newProjection(&draw.Camera{FOV: 1.2}, &f.Canvas)
	for degrees := -175.0; degrees <= 175; degrees += 5 {
		for _, rise := range []float64{-500, 0, 500} {
			sin, cos := math.Sincos(mgl64.DegToRad(degrees))
			at, outwards := view.pin(mgl64.Vec3{50 * sin, rise, -50 * cos})
			isBeyondTheSide := math.Abs(degrees) > 50
			if !wholeOf(&f.Canvas).Has(at) || isBeyondTheSide && float64(outwards.X())*degrees <= 0 {
				t.Errorf("at %v degrees and %v up, it is at %v and points along %v", degrees, rise, at, outwards)
			}
		}
	}
}

func TestAKeyPointsAtTheWallAheadForEverybody(t *testing.T) {
	h := newHarness(t)
	h.join("Bo", -2)
	h.fill(world.Pos{X: -1, Y: 3000, Z: -11}, world.Pos{X: 1, Y: 3002, Z: -11})
	// The search runs beside the ticks, so the replica must have the wall before it starts.
	h.wait(2)
	h.tap("g")
	for deadline := time.Now().Add(time.Minute); h.finder.searching && time.Now().Before(deadline); {
		time.Sleep(time.Millisecond)
		h.tick()
	}
	h.wait(2)
	if len(h.marks) == 0 {
		t.Fatalf("no mark has come, and the chat reads %q", h.history())
	}
	if miss := h.marks[0].at.Sub(mgl64.Vec3{0.5, 3001.62, -10}).Len(); miss > 0.2 {
		t.Errorf("the mark is %v m off", miss)
	}
	expectEqual(t, "whose it is", h.marks[0].player, sim.Owner)
}

func TestAFarRayMeetsTheLandOrElseNothing(t *testing.T) {
	generator := contenttest.Base().Blocks.NewTerrainOf(1, 1)
	edited := live.New(generator).Terrain()
	from := mgl64.Vec3{0, 2500, 0}
	met := castFar(edited, from, mgl64.Vec3{0.6, -0.8, 0})
	surface := terrain.Surface(generator, int64(met.at[0]), int64(met.at[2]))
	if !met.found || math.Abs(met.at[1]-float64(surface)) > 64 {
		t.Errorf("the ray found %+v, where the land is at %d", met, surface)
	}
	expectEqual(t, "whether a ray to the sky finds anything", castFar(edited, from, mgl64.Vec3{0, 1, 0}).found, false)
}
