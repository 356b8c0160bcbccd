package viewer

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/input"
)

// tableDegreesPerSecond lets the table's speed settle, and measures it.
func (h *harness) tableDegreesPerSecond() float64 {
	h.wait(2 * games.TickRate)
	before := h.orbit.current.yaw
	h.wait(games.TickRate)
	return mgl64.RadToDeg(h.orbit.current.yaw - before)
}

func TestTheTableTurnsUntilItIsStopped(t *testing.T) {
	h := view(solidBox(4, 4, 4))
	if speed := h.tableDegreesPerSecond(); math.Abs(speed-14) > 0.1 {
		t.Errorf("it turns %.2f° a second, want 14", speed)
	}
	h.tap("space")
	if speed := h.tableDegreesPerSecond(); math.Abs(speed) > 0.001 {
		t.Errorf("after space it still turns %.3f° a second", speed)
	}
	turnButton := movePointer(770, 690)
	h.send(turnButton)
	h.tap("mouse-left")
	if speed := h.tableDegreesPerSecond(); speed < 13 {
		t.Errorf("after a click on its button it turns only %.2f° a second", speed)
	}
}

// difference adds up how far apart two poses are in each of their parts.
func difference(a, b pose) float64 {
	yaw := math.Remainder(a.yaw-b.yaw, 2*math.Pi)
	return a.focus.Sub(b.focus).Len() + math.Abs(yaw) + math.Abs(a.pitch-b.pitch) + math.Abs(a.zoom-b.zoom)
}

func TestDragsAndKeysMoveTheViewAndResetBringsItHome(t *testing.T) {
	h := view(solidBox(9, 9, 9))
	h.tap("space")
	home := h.orbit.home
	// poseAfter returns where some input leaves the view, and checks that a reset undoes it.
	poseAfter := func(events ...input.Event) pose {
		t.Helper()
		h.send(movePointer(600, 300))
		h.send(events...)
		h.wait(90)
		moved := h.orbit.current
		h.tap("r")
		h.wait(120)
		if difference(h.orbit.current, home) > 0.001 {
			t.Errorf("reset led to %+v, want %+v", h.orbit.current, home)
		}
		return moved
	}

	dragged := poseAfter(press("mouse-left"), movePointer(700, 9000), release("mouse-left"))
	if dragged.yaw <= home.yaw+0.4 {
		t.Errorf("a drag to the right led to a yaw of %v", dragged.yaw)
	}
	if math.Abs(dragged.pitch+maxPitch) >= 0.01 {
		t.Errorf("a long drag down led to a pitch of %v", dragged.pitch)
	}
	panned := poseAfter(press("mouse-right"), movePointer(600, 400), release("mouse-right"))
	if panned.focus.Y() <= home.focus.Y()+1 {
		t.Errorf("a right drag down led to a focus at %v", panned.focus)
	}
	turnedByKey := poseAfter(press("left"), movePointer(0, 0), movePointer(0, 0), release("left"))
	if turnedByKey.yaw <= home.yaw+0.1 {
		t.Errorf("the left arrow led to a yaw of %v", turnedByKey.yaw)
	}
	pannedByKey := poseAfter(press("left-shift"), press("w"), release("w"), release("left-shift"))
	if pannedByKey.focus.Y() <= home.focus.Y()+0.1 {
		t.Errorf("shift and W led to a focus at %v", pannedByKey.focus)
	}
	turnedByStick := poseAfter(tiltLeftStick(1), tiltLeftStick(0))
	if turnedByStick.pitch <= home.pitch+0.02 {
		t.Errorf("the left stick led to a pitch of %v", turnedByStick.pitch)
	}
	zoomedOut := poseAfter(scroll(-1e300))
	if math.Abs(zoomedOut.zoom-furthestZoom) >= 0.01 {
		t.Errorf("a huge turn of the wheel led to a zoom of %v", zoomedOut.zoom)
	}
	zoomedByKey := poseAfter(press("e"), release("e"))
	if zoomedByKey.zoom >= 0.99 {
		t.Errorf("E led to a zoom of %v", zoomedByKey.zoom)
	}
}

func TestTheWheelEasesTowardsTheVoxelUnderThePointer(t *testing.T) {
	const pointerX, pointerY = 560.0, 250.0
	const aspect = float64(windowWidth) / windowHeight
	pointerInPicture := mgl64.Vec2{2*pointerX/windowWidth - 1, 1 - 2*pointerY/windowHeight}
	h := view(solidBox(100, 100, 100))
	h.tap("space")
	h.send(movePointer(pointerX, pointerY))
	h.wait(120)
	camera := h.targetCamera(h.input.Size)
	sight := rayThrough(&camera, h.input.Pointer, h.input.Size)
	voxel := sight.at(h.model.hitDistance(sight))

	h.send(scroll(3))
	if zoom := h.orbit.current.zoom; zoom < 0.85 || zoom == 1 {
		t.Errorf("the first tick zooms to %v", zoom)
	}
	for range 60 {
		h.send(scroll(3))
		camera = h.model.camera(h.orbit.current, aspect, 0)
		at := project(&camera, aspect, voxel)
		if at.Sub(pointerInPicture).Len() > 0.002 {
			t.Fatalf("at a zoom of %v the voxel has slid to %v", h.orbit.current.zoom, at)
		}
		sight.origin = camera.Eye
		if h.model.hitDistance(sight) < 2*camera.Near {
			t.Fatalf("at a zoom of %v the voxel is about to be clipped", h.orbit.current.zoom)
		}
	}

	h.send(scroll(-20))
	if h.orbit.target.focus != h.orbit.home.focus {
		t.Errorf("zooming out leaves the focus at %v", h.orbit.target.focus)
	}
}
