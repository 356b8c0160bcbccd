package render

import (
	"cmp"
	"image"
	"math"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// targetSpec describes something to draw into. The zero value is nothing.
type targetSpec struct {
	size    image.Point
	color   uint32 // its internal format
	depth   bool
	samples int // above 1, it cannot be read by a shader
}

// target is a framebuffer with its attachments.
type target struct {
	targetSpec
	framebuffer                uint32
	colorTexture, depthTexture uint32
	colorBuffer, depthBuffer   uint32
}

// resize makes the target match a description, if it does not yet.
func (t *target) resize(spec targetSpec) {
	if spec == t.targetSpec {
		return
	}
	t.free()
	*t = (target{targetSpec: spec})
	if spec == (targetSpec{}) {
		return
	}
	t.framebuffer = generate(gl.GenFramebuffers)
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.framebuffer)
	t.colorTexture, t.colorBuffer = t.attach(gl.COLOR_ATTACHMENT0, spec.color, gl.RGB, gl.FLOAT, gl.LINEAR)
	if spec.depth {
		t.depthTexture, t.depthBuffer = t.attach(gl.DEPTH_STENCIL_ATTACHMENT, gl.DEPTH24_STENCIL8, gl.DEPTH_STENCIL, gl.UNSIGNED_INT_24_8, gl.NEAREST)
	}
}

func (t *target) attach(point, internal, format, kind uint32, filter int32) (texture, buffer uint32) {
	w, h := int32(t.size.X), int32(t.size.Y)
	if t.samples > 1 {
		buffer = generate(gl.GenRenderbuffers)
		gl.BindRenderbuffer(gl.RENDERBUFFER, buffer)
		gl.RenderbufferStorageMultisample(gl.RENDERBUFFER, int32(t.samples), internal, w, h)
		gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, point, gl.RENDERBUFFER, buffer)
		return 0, buffer
	}
	texture = newTexture(gl.TEXTURE_2D, filter, filter, gl.CLAMP_TO_EDGE)
	gl.TexImage2D(gl.TEXTURE_2D, 0, int32(internal), w, h, 0, format, kind, nil)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, point, gl.TEXTURE_2D, texture, 0)
	return texture, 0
}

func (t *target) free() {
	release(gl.DeleteFramebuffers, t.framebuffer)
	release(gl.DeleteTextures, t.colorTexture, t.depthTexture)
	release(gl.DeleteRenderbuffers, t.colorBuffer, t.depthBuffer)
}

// drawInto binds the target and all of its area.
func (t *target) drawInto() { cover(t.framebuffer, t.size) }

func cover(framebuffer uint32, size image.Point) {
	gl.BindFramebuffer(gl.FRAMEBUFFER, framebuffer)
	gl.Viewport(0, 0, int32(size.X), int32(size.Y))
}

// copyTo copies buffers of the target to all of another framebuffer.
func (t *target) copyTo(framebuffer uint32, size image.Point, buffers uint32) {
	filter := uint32(gl.NEAREST)
	if size != t.size {
		filter = gl.LINEAR
	}
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, t.framebuffer)
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer)
	gl.BlitFramebuffer(0, 0, int32(t.size.X), int32(t.size.Y), 0, 0, int32(size.X), int32(size.Y), buffers, filter)
}

// read returns the target's pixels, top row first.
func (t *target) read() *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: t.size})
	upended := make([]byte, len(picture.Pix))
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.framebuffer)
	gl.ReadPixels(0, 0, int32(t.size.X), int32(t.size.Y), gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&upended[0]))
	for y := range t.size.Y {
		copy(picture.Pix[y*picture.Stride:][:picture.Stride], upended[(t.size.Y-1-y)*picture.Stride:])
	}
	for i := 3; i < len(picture.Pix); i += 4 {
		picture.Pix[i] = 255
	}
	return picture
}

const bloomLevels = 6

// limits is what the driver can draw into.
type limits struct{ maxSize, maxSamples int }

// targets is what a frame is drawn through on its way to the screen.
type targets struct {
	limits
	scene    target // unused when the scene goes straight to the screen
	resolved target // the scene at one sample a pixel, and its depth for water to read
	behind   target // a copy of the scene for a black hole to bend; made when there first is one
	plain    target // the finished picture, if one more pass is to read it
	bloom    [bloomLevels]target
	// The scene is being drawn into this framebuffer.
	current uint32
	size    image.Point
}

func (ts *targets) init() {
	var size, samples int32
	gl.GetIntegerv(gl.MAX_RENDERBUFFER_SIZE, &size)
	gl.GetIntegerv(gl.MAX_SAMPLES, &samples)
	ts.maxSize = int(size)
	ts.maxSamples = int(samples)
}

// prepare chooses the framebuffer that the 3D scene is drawn into. It returns the one for
// the finished picture, which is the screen unless that picture is to be read again.
func (ts *targets) prepare(screen uint32, size image.Point, q Quality, reread bool) uint32 {
	if reread {
		ts.plain.resize(targetSpec{size: size, color: gl.RGBA8, depth: true})
		screen = ts.plain.framebuffer
	} else {
		ts.plain.resize(targetSpec{})
	}
	spec := targetSpec{size: size, color: gl.RGBA8, depth: true, samples: min(q.Samples, ts.maxSamples)}
	if q.Scale > 0 {
		scale := min(q.Scale, float64(ts.maxSize)/float64(max(size.X, size.Y)))
		spec.size = image.Pt(int(math.Ceil(float64(size.X)*scale)), int(math.Ceil(float64(size.Y)*scale)))
	}
	if q.PixelLight {
		spec.color = gl.RGBA16F
	}
	var resolved targetSpec
	if q.PixelLight || spec.samples > 1 {
		resolved = targetSpec{size: spec.size, color: spec.color, depth: q.PixelLight || reread}
	}
	ts.resolved.resize(resolved)
	for i := range ts.bloom {
		var level targetSpec
		if q.PixelLight && q.Bloom {
			level = targetSpec{size: image.Pt(max(spec.size.X>>(i+1), 1), max(spec.size.Y>>(i+1), 1)), color: gl.RGBA16F}
		}
		ts.bloom[i].resize(level)
	}
	if resolved == (targetSpec{}) && spec.size == size {
		ts.scene.resize(targetSpec{})
		ts.current, ts.size = screen, size
	} else {
		ts.scene.resize(spec)
		ts.current = ts.scene.framebuffer
		ts.size = spec.size
	}
	return screen
}

// keepColor copies an area of the scene so far for a program to read as uSource.
func (ts *targets) keepColor(area image.Rectangle) {
	ts.behind.resize(targetSpec{size: ts.size, color: cmp.Or(ts.scene.color, gl.RGBA8)})
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, ts.current)
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, ts.behind.framebuffer)
	x0 := int32(area.Min.X)
	y0 := int32(area.Min.Y)
	x1 := int32(area.Max.X)
	y1 := int32(area.Max.Y)
	gl.BlitFramebuffer(x0, y0, x1, y1, x0, y0, x1, y1, gl.COLOR_BUFFER_BIT, gl.NEAREST)
	gl.BindFramebuffer(gl.FRAMEBUFFER, ts.current)
	bindTexture(unitSource, gl.TEXTURE_2D, ts.behind.colorTexture)
}

// keepDepth copies the depth of the opaque scene for translucent faces to read.
func (ts *targets) keepDepth() {
	if ts.resolved.depth {
		ts.scene.copyTo(ts.resolved.framebuffer, ts.resolved.size, gl.DEPTH_BUFFER_BIT)
		bindTexture(unitSceneDepth, gl.TEXTURE_2D, ts.resolved.depthTexture)
		ts.scene.drawInto()
	}
}

// depth returns a texture with the depth of the opaque scene, for a picture that is read again.
func (ts *targets) depth() uint32 {
	return cmp.Or(ts.resolved.depthTexture, ts.scene.depthTexture, ts.plain.depthTexture)
}

func (ts *targets) free() {
	ts.plain.free()
	ts.scene.free()
	ts.resolved.free()
	ts.behind.free()
	for i := range ts.bloom {
		ts.bloom[i].free()
	}
}
