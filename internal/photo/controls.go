package photo

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/input"
)

var (
	hideKeys    = input.Bind("h", "pad-x")
	shutterKeys = input.Bind("f", "pad-y")
	leaveKeys   = input.Bind("escape", "pad-start", "pad-b")
	lookKey     = input.Named("mouse-right")
	focusKeys   = input.Bind("mouse-left")
	// riseKey would also press the button that has the focus.
	riseKey = input.Named("space")
)

// controls is photo mode's own input. The camera sees all of it, and the panel all but what flies the camera.
type controls struct {
	allQueue, panelQueue input.Queue
	all, panel           input.State
	// pendingLook is the motion of the mouse that the camera has yet to follow.
	pendingLook mgl64.Vec2
	// isLooking says that the right button is down.
	isLooking bool
}

// reset forgets all but the window's size and where the pointer is.
func (c *controls) reset() {
	state := input.State{Size: c.panel.Size, Pointer: c.panel.Pointer}
	*c = controls{all: state, panel: state}
}

func (c *controls) beginTick() {
	c.all.Advance(c.allQueue.Take())
	c.panel.Advance(c.panelQueue.Take())
}

func (c *controls) takeLook() mgl64.Vec2 {
	look := c.pendingLook
	c.pendingLook = mgl64.Vec2{}
	return look
}

// Observe must see every event of the window, whether or not photo mode is open.
func (m *Mode) Observe(e input.Event) {
	c := &m.controls
	switch {
	case e.Kind == input.Resize:
		c.panel.Size = [2]float64{e.X, e.Y}
	case e.Kind == input.Move && !m.isOpen:
		c.panel.Pointer = [2]float64{e.X, e.Y}
	}
	if !m.isOpen {
		return
	}
	c.allQueue.Add(e)
	if e.Kind != input.Pad && (e.Kind != input.Press || e.Key != riseKey) {
		c.panelQueue.Add(e)
	}
	switch {
	case e.Kind == input.Look && c.isLooking:
		c.pendingLook = c.pendingLook.Add(mgl64.Vec2{e.X, e.Y})
	case e.Kind == input.Press && e.Key == lookKey:
		c.isLooking = m.studio != nil
	case e.Kind == input.Release && e.Key == lookKey, e.Kind == input.Focus:
		c.isLooking = false
	}
}

// readKeys acts on what the panel has left of a tick's input.
func (m *Mode) readKeys(in *input.State) {
	const zoomPerWheelStep = 1.08
	keys := &m.settings.Controls.Keys
	c := &m.choices
	if in.Pressed(shutterKeys) || in.Pressed(keys.Screenshot) {
		m.wantsPicture = true
	}
	if in.Pressed(hideKeys) {
		m.hidesPanel = !m.hidesPanel
	}
	if in.Pressed(leaveKeys) || in.Pressed(keys.Photo) {
		m.Close()
	}
	if _, isFree := m.ui.Pointer(); !isFree {
		return
	}
	if in.Scroll[1] != 0 {
		c.fovDegrees = mgl64.Clamp(c.fovDegrees/math.Pow(zoomPerWheelStep, in.Scroll[1]), fovRange.Min, fovRange.Max)
	}
	if in.Pressed(focusKeys) && !m.controls.isLooking {
		c.followsMark = true
		c.focusPlace = mgl32.Vec2{float32(in.Pointer[0] / in.Size[0]), float32(1 - in.Pointer[1]/in.Size[1])}
	}
}
