package planet

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/planet/internal/sim"
)

var (
	leftButton  = input.Bind("mouse-left")
	rightButton = input.Bind("mouse-right")
)

// clickSlopPixels is how far a press may move and still be a click.
const clickSlopPixels = 5

// gesture is what the left button is doing.
type gesture uint8

const (
	released gesture = iota
	// An undecided press may yet become a click or a drag.
	undecided
	dragging
	sweepingBeam
)

// controls is what the player is doing with the pointer, the crosshair and the trigger.
type controls struct {
	weapon sim.Weapon

	gesture       gesture
	rightDragging bool
	// These are places of the pointer, in pixels.
	pressedAt, lastPointer mgl64.Vec2

	// crosshair is its offset from the middle, in shares of the window.
	crosshair [2]float64
	// aimedByPointer says that the pointer moved the crosshair last, rather than the stick.
	aimedByPointer bool
	aimedAtPiece   bool

	// triggerPulled lasts until the planet's next step.
	triggerPulled bool
	// beamQueued says that a beam is held, and has not come on yet.
	beamQueued bool
	// beamPulseTicks keeps a beam on for a moment after a mere click.
	beamPulseTicks int
	hand           moonHand
}

func (c *controls) releaseAll() {
	c.gesture = released
	c.rightDragging = false
	c.triggerPulled = false
	c.beamQueued = false
	c.beamPulseTicks = 0
	c.hand.grip = notHeld
}

func (c *controls) isDragging() bool { return c.gesture == dragging || c.rightDragging }

// moveCrosshair follows the pointer, or else the tilt of a stick, rightwards and downwards.
func (c *controls) moveCrosshair(in *input.State, stick mgl64.Vec2) {
	const windowHeightsPerTick = 0.8 * games.TickSeconds
	for axis, tilt := range stick {
		size := max(in.Size[axis], 1)
		if in.Moved || in.Pressed(leftButton) {
			c.crosshair[axis] = in.Pointer[axis]/size - 0.5
			c.aimedByPointer = true
		} else if tilt != 0 {
			// Squaring the tilt gives fine control near the middle.
			c.crosshair[axis] += tilt * math.Abs(tilt) * windowHeightsPerTick * in.Size[1] / size
			c.aimedByPointer = false
		}
		c.crosshair[axis] = min(max(c.crosshair[axis], -0.5), 0.5)
	}
}

// windowPoint returns where a crosshair is in a window of some size.
func windowPoint(crosshair, window [2]float64) [2]float64 {
	return [2]float64{(crosshair[0] + 0.5) * max(window[0], 1), (crosshair[1] + 0.5) * max(window[1], 1)}
}

// readButtons returns the pixels by which the view was dragged, and whether the left button fired.
// A beam fires as the button goes down on a piece. Anything else fires as it comes up, unless it has dragged.
// A moon has the left button to itself. Unarmed, the buttons only drag.
func (c *controls) readButtons(in *input.State, armed bool) (drag mgl64.Vec2, fire bool) {
	pointer := mgl64.Vec2(in.Pointer)
	throwing := armed && c.weapon == sim.Moon
	if in.Pressed(leftButton) && !throwing {
		c.gesture = undecided
		c.pressedAt = pointer
		c.lastPointer = pointer
		if armed && c.weapon.IsBeam() && c.aimedAtPiece {
			c.gesture = sweepingBeam
			fire = true
		}
	}
	if in.Pressed(rightButton) {
		c.rightDragging = true
		c.lastPointer = pointer
	}
	if c.gesture == undecided && pointer.Sub(c.pressedAt).Len() > clickSlopPixels {
		c.gesture = dragging
		c.lastPointer = c.pressedAt
	}
	if c.isDragging() {
		drag = pointer.Sub(c.lastPointer)
	}
	c.lastPointer = pointer

	if !in.Down(rightButton) {
		c.rightDragging = false
	}
	if !in.Down(leftButton) {
		if armed && c.gesture == undecided {
			fire = true
		}
		c.gesture = released
	}
	return drag, fire
}

// updateTrigger takes whether the player has fired in this tick, and holds the fire key. It returns whether a beam is to stay on.
func (c *controls) updateTrigger(fire, fireKeyHeld, beamIsOn bool) (held bool) {
	const shortestBeamTicks = 12
	held = c.gesture == sweepingBeam || fireKeyHeld || c.beamPulseTicks > 0
	c.beamPulseTicks = max(c.beamPulseTicks-1, 0)
	if fire && c.weapon.IsBeam() {
		c.beamQueued = true
		c.beamPulseTicks = shortestBeamTicks
		held = true
	}
	if !held || beamIsOn {
		c.beamQueued = false
	}
	if fire || c.beamQueued {
		c.triggerPulled = true
	}
	return held
}
