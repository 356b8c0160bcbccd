package render

import (
	"fmt"
	"image"

	"voxelcade/render/draw"
)

// Capture is a picture that is being drawn apart from the window, in steps. No earlier frame shows in it.
// Where frames build on one another, each step draws the same frame again, until the picture has settled.
type Capture struct {
	renderer *Renderer
	frame    *draw.Frame
	screen   *screen
	output   offscreen
	// steps is known after the first.
	steps, stepsDone int
}

// StartCapture starts a picture of f at any size. The frame must stay as it is until the capture is closed.
func (r *Renderer) StartCapture(f *draw.Frame, width, height int) (*Capture, error) {
	return r.startCapture(f, &screen{isStill: true}, width, height)
}

func (r *Renderer) startCapture(f *draw.Frame, s *screen, width, height int) (*Capture, error) {
	if limit := r.MaxPictureEdge(); width < 1 || height < 1 || max(width, height) > limit {
		return nil, fmt.Errorf("this graphics driver draws pictures from 1 to %d pixels a side, not %dx%d", limit, width, height)
	}
	c := &Capture{renderer: r, frame: f, screen: s, steps: 1}
	c.output.resize(image.Pt(width, height))
	return c, nil
}

// MaxPictureEdge returns the most pixels that a picture can have each way.
func (r *Renderer) MaxPictureEdge() int { return r.device.maxBufferEdge }

// Step draws the frame once more.
func (c *Capture) Step() {
	r := c.renderer
	r.drawTo(c.output.surface, c.screen, c.frame)
	c.stepsDone++
	switch {
	case r.device.err != nil:
		c.steps = c.stepsDone
	case r.current.quality.Effects.Temporal:
		c.steps = r.current.history.jitterCycle()
	case r.current.plan.KeepsHistory():
		c.steps = 2
	}
}

// Done reports whether the picture has settled.
func (c *Capture) Done() bool { return c.stepsDone >= c.steps }

// Progress runs from 0 to 1.
func (c *Capture) Progress() float32 { return float32(c.stepsDone) / float32(c.steps) }

// Pixels returns the picture as it stands.
func (c *Capture) Pixels() (*image.RGBA, error) { return c.output.readPixels(), c.renderer.Err() }

// Close frees the capture's memory on the GPU.
func (c *Capture) Close() {
	c.output.free()
	c.screen.free()
}

// Picture takes a whole capture at once.
func (r *Renderer) Picture(f *draw.Frame, width, height int) (*image.RGBA, error) {
	c, err := r.startCapture(f, &r.still, width, height)
	if err != nil {
		return nil, err
	}
	// The buffers are kept for the next picture, until the window draws.
	defer c.output.free()
	r.still.restart()
	for !c.Done() {
		c.Step()
		// The pictures in a canvas draw their own shadows into the same map.
		r.keepsShadowMap = len(f.Canvas.Pictures) == 0
	}
	r.keepsShadowMap = false
	return c.Pixels()
}

// NextPicture draws f as the window's next frame, but without touching the window, and returns the pixels.
func (r *Renderer) NextPicture(f *draw.Frame, width, height int) (*image.RGBA, error) {
	c, err := r.startCapture(f, &r.live, width, height)
	if err != nil {
		return nil, err
	}
	defer c.output.free()
	c.Step()
	return c.Pixels()
}
