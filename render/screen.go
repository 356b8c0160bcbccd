package render

import (
	"image"
	"math"
	"slices"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
)

// screen is what one run of frames keeps between them: a viewport for the 3D picture, and one for each picture in the canvas.
type screen struct {
	main   viewport
	insets []inset
	// isStill says that its frames all show one moment.
	isStill bool
}

// viewport is the buffers and the history of one 3D picture.
type viewport struct {
	buffers bufferSet
	history history
	// light is the buffer that holds the last frame's linear light, if it had any.
	light pipeline.BufferName
}

// inset is where one of a canvas's pictures is drawn, before the canvas shows it.
type inset struct {
	viewport
	output offscreen
}

// restart has the next frame start without history.
func (v *viewport) restart() {
	v.history.restart()
	v.buffers.forgetLastFrame()
}

func (s *screen) restart() {
	s.main.restart()
	for i := range s.insets {
		s.insets[i].restart()
	}
}

func (s *screen) free() {
	s.resizeInsets(0)
	s.main.buffers.free()
}

func (s *screen) resizeInsets(count int) {
	for len(s.insets) < count {
		s.insets = append(s.insets, inset{})
	}
	for i := count; i < len(s.insets); i++ {
		s.insets[i].buffers.free()
		s.insets[i].output.free()
	}
	s.insets = slices.Delete(s.insets, count, len(s.insets))
}

// drawInsets draws the frames inside a canvas that covers some pixels.
func (r *Renderer) drawInsets(s *screen, c *draw.Canvas, canvasPixels image.Point) {
	toPixels := func(units float32) int {
		pixels := int(units*float32(canvasPixels.X)/c.Width + 0.5)
		return min(max(pixels, 1), r.device.maxBufferEdge)
	}
	s.resizeInsets(len(c.Pictures))
	for i, picture := range c.Pictures {
		inset := &s.insets[i]
		inset.output.resize(image.Pt(toPixels(picture.Canvas.Width), toPixels(picture.Canvas.Height)))
		inset.history.isStill = s.isStill
		r.draw3D(1+i, &inset.viewport, inset.output.surface)
	}
}

// NotFinite counts the pixels of the last Picture, and of the pictures in it, whose light was NaN or infinite.
// Only the full pipeline keeps its light as floating point, so the quick one has none.
func (r *Renderer) NotFinite() int {
	count := r.still.main.countNotFinite()
	for i := range r.still.insets {
		count += r.still.insets[i].countNotFinite()
	}
	return count
}

// lightBufferOf returns the buffer in which a plan leaves linear light that can be read back, or "".
// That is the scene as it was drawn where possible, since temporal anti-aliasing hides a NaN.
func lightBufferOf(plan *pipeline.Plan) pipeline.BufferName {
	scene := plan.Storage(pipeline.SceneColor)
	switch {
	case scene.Format != pipeline.Color16F:
		return ""
	case scene.Samples > 1:
		return plan.Home(pipeline.ResolvedColor)
	}
	return plan.Home(pipeline.SceneColor)
}

func (v *viewport) countNotFinite() (count int) {
	named := v.buffers.buffers[v.light]
	if named == nil {
		return 0
	}
	light := v.buffers.surfaceOf(attachmentsOf(named.current))
	light.bind()
	pixels := make([][4]float32, light.size.X*light.size.Y)
	gl.ReadPixels(0, 0, int32(light.size.X), int32(light.size.Y), gl.RGBA, gl.FLOAT, unsafe.Pointer(&pixels[0]))
	for _, pixel := range pixels {
		sum := float64(pixel[0] + pixel[1] + pixel[2])
		if math.IsNaN(sum) || math.IsInf(sum, 0) {
			count++
		}
	}
	return count
}
