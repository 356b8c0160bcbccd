package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
)

const (
	// A camera that turns further than this between two frames, or zooms by a greater ratio, has cut to another view.
	cutRadians = math.Pi / 3
	cutZoom    = 1.5
	// maxFrameSeconds is the longest that a frame is said to have taken, so that a stall makes nothing jump.
	maxFrameSeconds = 0.25
	// jitterPhases is how many places in a pixel are visited, at the scene's full resolution.
	jitterPhases = 8
)

// history is what a viewport remembers of its last frame, apart from its buffers. The zero value is before the first.
type history struct {
	// frames is how many came before the current one.
	frames int
	// isCut says that the current frame does not follow on from the last.
	isCut bool
	// isStill says that the frames all show one moment, and are being averaged for a picture.
	isStill bool
	// After a cut, last is the same as now.
	now, last moment

	passes     *pipeline.Pipeline
	dimensions pipeline.Dimensions

	instances tracker[*draw.Model]
	volumes   tracker[*draw.Materials]
}

// moment is the camera and the time of one frame.
type moment struct {
	camera  draw.Camera
	forward mgl32.Vec3
	// toClip goes from the eye's space to clip space, without jitter.
	toClip  mgl32.Mat4
	seconds float64
	sky     draw.SkyKind
}

// continues reports whether a frame can use the buffers that the last one left.
func (h *history) continues(passes *pipeline.Pipeline, dimensions pipeline.Dimensions) bool {
	return h.passes == passes && h.dimensions == dimensions
}

// restart makes the next frame the first.
func (h *history) restart() { h.passes = nil }

// advance makes a frame the current one.
func (h *history) advance(c *currentFrame, passes *pipeline.Pipeline, dimensions pipeline.Dimensions) {
	h.frames++
	if h.passes == nil {
		h.frames = 0
	}
	h.passes = passes
	h.dimensions = dimensions
	h.last = h.now
	h.now = moment{camera: c.Camera, forward: c.camera.forward, toClip: c.camera.wholeViewProjection(), seconds: c.Time, sky: c.Sky.Kind}
	h.isCut = h.frames == 0 || !h.isStill && (c.Cut || !h.now.follows(&h.last))
	if h.isCut {
		h.last = h.now
		h.instances.forget()
		h.volumes.forget()
	}
}

// follows reports whether a moment could be the next in the same take as another.
func (m *moment) follows(last *moment) bool {
	if m.sky != last.sky || float64(m.forward.Dot(last.forward)) < math.Cos(cutRadians) {
		return false
	}
	return isSimilar(m.camera.OrthoHeight, last.camera.OrthoHeight) && isSimilar(m.camera.FOV, last.camera.FOV)
}

func isSimilar(a, b float64) bool { return max(a, b) <= cutZoom*min(a, b) }

// eyeShift returns how far the eye has moved since the last frame.
func (h *history) eyeShift() mgl64.Vec3 { return h.now.camera.Eye.Sub(h.last.camera.Eye) }

// frameSeconds returns the scene's time since the last frame. It is 0 while the scene is paused.
func (h *history) frameSeconds() float64 {
	return min(max(h.now.seconds-h.last.seconds, 0), maxFrameSeconds)
}

// jitterCycle returns the frames after which the jitter repeats. An upscaled scene needs more, to reach each of the finer pixels.
func (h *history) jitterCycle() int {
	upscaling := float64(h.dimensions.Resolved.X) / float64(h.dimensions.Scene.X)
	return int(math.Round(jitterPhases * upscaling * upscaling))
}

// jitter returns the shift of the current frame, as a share of the scene's width and height. It follows a Halton sequence,
// whose points lie evenly however few are taken.
func (h *history) jitter() mgl32.Vec2 {
	scene := h.dimensions.Scene
	index := 1 + h.frames%h.jitterCycle()
	return mgl32.Vec2{(halton(index, 2) - 0.5) / float32(scene.X), (halton(index, 3) - 0.5) / float32(scene.Y)}
}

// halton mirrors the digits of a number in some base about the point, which gives a fraction from 0 to 1.
func halton(index, base int) (fraction float32) {
	digitWorth := float32(1)
	for ; index > 0; index /= base {
		digitWorth /= float32(base)
		fraction += digitWorth * float32(index%base)
	}
	return fraction
}
