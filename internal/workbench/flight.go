package workbench

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/freecam"
	"voxelcade/render/draw"
)

// wheelFactor is what each step of the wheel multiplies the speed by.
const wheelFactor = 1.25

// flight is a free camera, and the one that it left, which still does the culling.
type flight struct {
	frozen draw.Camera
	camera freecam.Camera
	// outlineMetres is how far the frozen view is outlined.
	outlineMetres float64
}

// takeOff starts by drifting back and up, so that the frozen view comes into sight.
// It guesses the scale of the scene from the camera's planes.
func takeOff(frozen draw.Camera) *flight {
	f := &flight{frozen: frozen, camera: freecam.Camera{Camera: frozen}}
	f.camera.MetresPerSecond = min(max(16, 40*frozen.Near), frozen.Far/6)
	f.camera.Near = min(frozen.Near, frozen.Far/200)
	// A camera whose near plane is this far out sees only its subject, so the flight needs more room.
	if frozen.Near >= 1 {
		f.camera.Far *= 4
	}
	isOrthographic := frozen.OrthoHeight > 0
	f.outlineMetres = min(frozen.Far, 4*f.camera.MetresPerSecond)
	if isOrthographic || frozen.Far < 5*frozen.Near {
		f.outlineMetres = frozen.Far
	}
	_, up, forward := frozen.Basis()
	if isOrthographic {
		// The flight is in perspective. What the frozen camera looks at is taken to lie half way to its far plane.
		f.camera.OrthoHeight = 0
		f.camera.FOV = 1
		f.camera.Face(frozen.Eye.Add(forward.Mul(frozen.Far/2)), frozen.OrthoHeight)
		f.camera.MetresPerSecond = frozen.OrthoHeight * 0.7
	}
	f.camera.Velocity = up.Mul(0.3).Sub(forward).Mul(f.camera.MetresPerSecond * freecam.GripPerSecond)
	return f
}

func (f *flight) changeSpeed(wheelSteps float64) {
	slowest := f.frozen.Far / 1e5
	fastest := f.frozen.Far
	f.camera.MetresPerSecond = min(max(f.camera.MetresPerSecond*math.Pow(wheelFactor, wheelSteps), slowest), fastest)
}

// advance follows the mouse, the keys and the sticks for some time.
func (f *flight) advance(pixels mgl64.Vec2, in *input.State, controls *settings.Controls, seconds float64) {
	f.camera.Turn(pixels.Add(freecam.TurnPixels(in, seconds)), controls)
	f.camera.Eye = f.camera.Eye.Add(f.camera.Fly(in, seconds))
}

// outlineFrozenView draws the edges of the frozen view on the canvas.
func (f *flight) outlineFrozenView(c *draw.Canvas) {
	aspect := float64(c.Width / c.Height)
	near := f.frozenCorners(f.frozen.Near, aspect)
	far := f.frozenCorners(f.outlineMetres, aspect)
	for i := range near {
		next := (i + 1) % len(near)
		f.drawLine(c, near[i], far[i])
		f.drawLine(c, near[i], near[next])
		f.drawLine(c, far[i], far[next])
	}
}

// frozenCorners returns the corners of the frozen view at a distance, measured from the flying eye.
func (f *flight) frozenCorners(metres, aspect float64) (corners [4]mgl64.Vec3) {
	right, up, forward := f.frozen.Basis()
	halfHeight := f.frozen.OrthoHeight / 2
	if halfHeight == 0 {
		halfHeight = metres * math.Tan(f.frozen.FOV/2)
	}
	middle := f.frozen.Eye.Sub(f.camera.Eye).Add(forward.Mul(metres))
	for i, corner := range [4]mgl64.Vec2{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		corners[i] = middle.Add(right.Mul(corner.X() * halfHeight * aspect)).Add(up.Mul(corner.Y() * halfHeight))
	}
	return corners
}

// drawLine draws what the flying camera sees of a line between two places from its eye.
func (f *flight) drawLine(c *draw.Canvas, from, to mgl64.Vec3) {
	right, up, forward := f.camera.Basis()
	halfHeight := math.Tan(f.camera.FOV / 2)
	// In this space, the picture's edges are where x or y is z or -z.
	project := func(p mgl64.Vec3) mgl64.Vec3 {
		return mgl64.Vec3{p.Dot(right) / halfHeight * float64(c.Height/c.Width), p.Dot(up) / halfHeight, p.Dot(forward)}
	}
	onCanvas := func(p mgl64.Vec3) mgl32.Vec2 {
		return mgl32.Vec2{float32(1+p.X()/p.Z()) * c.Width / 2, float32(1-p.Y()/p.Z()) * c.Height / 2}
	}
	start, end, visible := clipLine(project(from), project(to), f.camera.Near)
	if visible {
		c.Line(onCanvas(start), onCanvas(end), 4, draw.Hex(0).Fade(0.45))
		c.Line(onCanvas(start), onCanvas(end), 2, accent)
	}
}

// clipLine cuts a projected line to the four edges of the picture and the near plane.
func clipLine(start, end mgl64.Vec3, near float64) (clippedStart, clippedEnd mgl64.Vec3, visible bool) {
	for _, plane := range [...]mgl64.Vec4{{1, 0, 1, 0}, {-1, 0, 1, 0}, {0, 1, 1, 0}, {0, -1, 1, 0}, {0, 0, 1, -near}} {
		startInside := plane.Dot(start.Vec4(1))
		endInside := plane.Dot(end.Vec4(1))
		switch {
		case startInside < 0 && endInside < 0:
			return start, end, false
		case startInside < 0:
			start = start.Add(end.Sub(start).Mul(startInside / (startInside - endInside)))
		case endInside < 0:
			end = end.Add(start.Sub(end).Mul(endInside / (endInside - startInside)))
		}
	}
	return start, end, true
}
