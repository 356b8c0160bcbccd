package viewer

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/input"
	"voxelcade/render/draw"
)

var turnButton, panButtons = input.Bind("mouse-left"), input.Bind("mouse-right", "mouse-middle")

// grip is what a drag is doing.
type grip uint8

const (
	loose grip = iota
	turning
	panning
)

// hand is the pointer.
type hand struct {
	grip    grip
	last    [2]float64
	covered bool // by a widget
}

// steer reads a tick's input.
func (s *scene) steer(in *input.State) {
	const radiansAHeight, radiansATick, heightsATick, stepsATick = 3.4, 1.8 * games.Tick, 0.7 * games.Tick, 0.16
	k := &s.options().Keys
	o := &s.orbit
	height := max(in.Size[1], 1)
	drag, grip := s.hand.drag(in, in.Held(k.Pan))
	drag = drag.Mul(1 / height)
	switch grip {
	case turning:
		o.turn(mgl64.Vec2{drag[0], -drag[1]}.Mul(radiansAHeight * s.Settings.Controls.Sensitivity))
	case panning:
		s.pan(drag.Mul(-1), in.Size)
	}
	if !s.hand.covered {
		s.zoom(in.Scroll[1], in.Pointer, in.Size)
	}
	if s.Shell.Editing() { // the panel has the keys and the gamepad
		return
	}
	axis := func(less, more input.Binding) float64 {
		return ease.If[float64](in.Held(more)) - ease.If[float64](in.Held(less))
	}
	push := mgl64.Vec2{axis(k.Left, k.Right), axis(k.Up, k.Down)}
	slide := mgl64.Vec2{in.Sticks[input.RightX], in.Sticks[input.RightY]}
	if in.Held(k.Pan) {
		push, slide = mgl64.Vec2{}, slide.Add(push)
	}
	push = push.Add(mgl64.Vec2{in.Sticks[input.LeftX], in.Sticks[input.LeftY]})
	if push != (mgl64.Vec2{}) {
		o.turn(mgl64.Vec2{-push[0], push[1]}.Mul(radiansATick))
	}
	if slide != (mgl64.Vec2{}) {
		s.pan(slide.Mul(heightsATick), in.Size)
	}
	s.zoom(stepsATick*axis(k.Further, k.Nearer), [2]float64{in.Size[0] / 2, in.Size[1] / 2}, in.Size)
	if in.Pressed(k.Turn) {
		o.toggle()
	}
	if in.Pressed(k.Reset) {
		o.reset()
	}
}

// drag returns the pixels that the pointer has moved in this tick, and what it held as it did.
func (h *hand) drag(in *input.State, shifted bool) (by mgl64.Vec2, held grip) {
	if h.grip != loose {
		by = mgl64.Vec2{in.Pointer[0] - h.last[0], in.Pointer[1] - h.last[1]}
	}
	switch h.last = in.Pointer; {
	case h.grip != loose || h.covered:
	case in.Pressed(panButtons), in.Pressed(turnButton) && shifted:
		h.grip = panning
	case in.Pressed(turnButton):
		h.grip = turning
	}
	held = h.grip
	if !in.Down(turnButton) && !in.Down(panButtons) {
		h.grip = loose
	}
	return by, held
}

// aim returns the camera that the view is settling on, and how far ahead of it the focus lies.
func (s *scene) aim(size [2]float64) (c draw.Camera, depth float64) {
	c = s.camera(&s.orbit.want, max(size[0], 1)/max(size[1], 1), 0)
	_, _, forward := c.Basis()
	return c, s.orbit.want.focus.Sub(c.Eye).Dot(forward)
}

// pan moves the view right and down by shares of the window's height.
func (s *scene) pan(by mgl64.Vec2, size [2]float64) {
	c, depth := s.aim(size)
	right, up, _ := c.Basis()
	s.orbit.pan(right.Mul(by[0]).Sub(up.Mul(by[1])).Mul(2 * math.Tan(c.FOV/2) * depth))
}

// zoom goes some steps of a wheel towards the voxel at a point of the window, so that it never goes through the model's surface.
func (s *scene) zoom(steps float64, point, size [2]float64) {
	const stepRatio, mostSteps = 0.85, 20
	if steps == 0 {
		return
	}
	about := s.orbit.want.focus
	if c, _ := s.aim(size); steps > 0 {
		along := sight(&c, point, size)
		if struck := s.strike(c.Eye, along); !math.IsInf(struck, 1) {
			about = c.Eye.Add(along.Mul(struck))
		} else if s.sparse() {
			about = s.nearestPart(c.Eye, along)
		}
	}
	s.orbit.zoomBy(math.Pow(stepRatio, min(max(steps, -mostSteps), mostSteps)), s.nearestZoom(), about)
}
