package viewer

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/render/draw"
)

const (
	// dragRadiansPerHeight is how far a drag as long as the window is high turns the view.
	dragRadiansPerHeight = 3.4

	// A held key or a stick at full tilt moves the view this quickly.
	orbitRadiansPerTick = 1.8 * games.TickSeconds
	panHeightsPerTick   = 0.7 * games.TickSeconds
	zoomStepsPerTick    = 0.16

	// zoomPerStep is what one step of the wheel multiplies the distance by.
	zoomPerStep         = 0.85
	maxZoomStepsPerTick = 20
)

var (
	orbitButton = input.Bind("mouse-left")
	panButtons  = input.Bind("mouse-right", "mouse-middle")
)

type dragKind uint8

const (
	noDrag dragKind = iota
	orbitDrag
	panDrag
)

// pointer follows the mouse's drags from tick to tick.
type pointer struct {
	drag         dragKind
	lastPosition [2]float64
	overWidget   bool
}

// update returns what kind of drag went on in this tick, and how many pixels it moved.
func (p *pointer) update(in *input.State, panKeyHeld bool) (drag dragKind, moved mgl64.Vec2) {
	if p.drag != noDrag {
		moved = mgl64.Vec2(in.Pointer).Sub(p.lastPosition)
	} else if !p.overWidget {
		p.drag = startedDrag(in, panKeyHeld)
	}
	p.lastPosition = in.Pointer

	// A drag still counts in the tick in which it ends.
	drag = p.drag
	if !in.Down(orbitButton) && !in.Down(panButtons) {
		p.drag = noDrag
	}
	return drag, moved
}

func startedDrag(in *input.State, panKeyHeld bool) dragKind {
	switch {
	case in.Pressed(panButtons), in.Pressed(orbitButton) && panKeyHeld:
		return panDrag
	case in.Pressed(orbitButton):
		return orbitDrag
	}
	return noDrag
}

func (s *scene) readPointer(in *input.State) {
	drag, pixels := s.pointer.update(in, in.Held(s.options().Keys.Pan))
	heights := pixels.Mul(1 / max(in.Size[1], 1))
	switch drag {
	case orbitDrag:
		radiansPerHeight := dragRadiansPerHeight * s.Settings.Controls.Sensitivity
		s.orbit.turn(mgl64.Vec2{heights[0], -heights[1]}.Mul(radiansPerHeight))
	case panDrag:
		s.pan(heights.Mul(-1), in.Size)
	}
	if !s.pointer.overWidget {
		s.zoom(in.Scroll[1], in.Pointer, in.Size)
	}
}

func (s *scene) readKeysAndSticks(in *input.State) {
	keys := &s.options().Keys
	arrows := mgl64.Vec2{heldAxis(in, keys.Left, keys.Right), heldAxis(in, keys.Up, keys.Down)}
	orbiting := mgl64.Vec2{in.Sticks[input.LeftX], in.Sticks[input.LeftY]}
	panning := mgl64.Vec2{in.Sticks[input.RightX], in.Sticks[input.RightY]}
	if in.Held(keys.Pan) {
		panning = panning.Add(arrows)
	} else {
		orbiting = orbiting.Add(arrows)
	}
	if orbiting != (mgl64.Vec2{}) {
		s.orbit.turn(mgl64.Vec2{-orbiting[0], orbiting[1]}.Mul(orbitRadiansPerTick))
	}
	if panning != (mgl64.Vec2{}) {
		s.pan(panning.Mul(panHeightsPerTick), in.Size)
	}

	windowMiddle := [2]float64{in.Size[0] / 2, in.Size[1] / 2}
	s.zoom(zoomStepsPerTick*heldAxis(in, keys.Further, keys.Nearer), windowMiddle, in.Size)
	if in.Pressed(keys.Turn) {
		s.orbit.toggleTable()
	}
	if in.Pressed(keys.Reset) {
		s.orbit.reset()
	}
}

// heldAxis returns -1 or 1 while one of two opposite bindings is held, and 0 for both or neither.
func heldAxis(in *input.State, negative, positive input.Binding) float64 {
	axis := 0.0
	if in.Held(positive) {
		axis++
	}
	if in.Held(negative) {
		axis--
	}
	return axis
}

// targetCamera returns the camera that the view is settling on.
func (s *scene) targetCamera(windowSize [2]float64) draw.Camera {
	aspect := max(windowSize[0], 1) / max(windowSize[1], 1)
	return s.model.camera(s.orbit.target, aspect, 0)
}

// pan moves the view right and down by shares of the window's height.
func (s *scene) pan(heights mgl64.Vec2, windowSize [2]float64) {
	camera := s.targetCamera(windowSize)
	right, up, forward := camera.Basis()
	focusDepth := s.orbit.target.focus.Sub(camera.Eye).Dot(forward)
	metresPerHeight := 2 * math.Tan(camera.FOV/2) * focusDepth
	movement := right.Mul(heights[0]).Sub(up.Mul(heights[1]))
	s.orbit.pan(movement.Mul(metresPerHeight))
}

// zoom goes in by some steps of the wheel, or out if they are negative.
func (s *scene) zoom(steps float64, point, windowSize [2]float64) {
	if steps == 0 {
		return
	}
	anchor := s.orbit.target.focus
	if steps > 0 {
		anchor = s.zoomAnchor(point, windowSize)
	}
	steps = min(max(steps, -maxZoomStepsPerTick), maxZoomStepsPerTick)
	s.orbit.zoomBy(math.Pow(zoomPerStep, steps), s.model.nearestZoom(), anchor)
}

// zoomAnchor returns the place to zoom in on for a point of the window. Where there is a
// voxel at that point it is the voxel, so that the camera never goes through the model's surface.
func (s *scene) zoomAnchor(point, windowSize [2]float64) mgl64.Vec3 {
	camera := s.targetCamera(windowSize)
	sight := rayThrough(&camera, point, windowSize)
	distance := s.model.hitDistance(sight)
	switch {
	case !math.IsInf(distance, 1):
		return sight.at(distance)
	case s.model.isSparse():
		return s.model.partNearestToRay(sight)
	}
	return s.orbit.target.focus
}
