// Package render draws a draw.Frame with OpenGL 4.1. It is the only code that
// calls OpenGL, and it knows no game.
//
// Every frame takes the same passes: sun shadows, opaque voxels, models and shards, sky,
// translucent things, particles, bloom and tone, a pack's effect, and the canvas. All methods
// must be called on the thread that holds the context.
package render

import (
	"fmt"
	"image"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render/draw"
)

// Quality trades looks for speed. The zero value is the quickest.
type Quality struct {
	Scale   float64 // of the 3D picture's resolution; 0 means 1
	Samples int     // for each pixel, against jagged edges
	// PixelLight lights every pixel, in high dynamic range. Without it light is
	// worked out at vertices, only a level draw.Stage has shadows, and there is no bloom or depth of cloud.
	PixelLight     bool
	PlantDistance  float64 // metres to which small plants are drawn; 0 means no limit
	ShadowSize     int     // texels along a cascade's edge; 0 for no shadows
	ShadowDistance float64 // metres
	Bloom          bool
	CloudSteps     int // 0 draws clouds flat
}

// Stats counts the last frame.
type Stats struct {
	Quads, Draws int // in all passes
	MeshBytes    int // of voxel meshes on the GPU
	Objects      int // pieces, models, material tables, images and globes' textures on the GPU
}

// Renderer draws frames. Its fields may change between frames.
type Renderer struct {
	Quality Quality
	View    View
	// CullFrom, if set, chooses the voxels that are drawn in place of a frame's own camera.
	CullFrom *draw.Camera
	// TimeGPU has Times cover the GPU too. It slows a software driver, which must then finish each pass before the next.
	TimeGPU bool

	info       Info
	software   bool
	rehearsing bool
	frame      uint64 // how many have been uploaded
	stats      Stats
	err        error // once it is set, nothing more is drawn
	strays     strayErrors
	programs   programs
	timer      timer
	uniforms   uniforms
	textures   textures
	voxels     voxels
	models     models
	sprites    sprites
	globes     globes
	space      space
	shadows    shadows
	targets    targets
	quads      quadIndices
	images     images
	pictures   []picture
	frames     []*draw.Frame // the one that was last uploaded, and then its pictures
}

// New returns a renderer for the current OpenGL context, given what Describe says of it.
func New(info Info) (*Renderer, error) {
	r := &Renderer{info: info}
	r.software = r.info.Software()
	r.images = images{}
	labels := r.info.uses(debugExtension)
	r.programs.init(labels)
	r.timer.labels = labels
	r.timer.software = r.software
	r.quads.init()
	if !r.info.NoBaseVertex {
		r.info.NoBaseVertex = !countsBaseVertex(&r.quads)
	}
	r.quads.noBaseVertex = r.info.NoBaseVertex
	r.uniforms.init()
	r.textures.init(r.info.uses(anisotropyExtension))
	r.voxels.init(info.Upload)
	r.models.init()
	r.sprites.init(r.quads.buffer)
	r.globes.init()
	r.space.init()
	r.targets.init()
	r.shadows.resize(0)
	r.collectErrors()
	return r, r.err
}

// Info describes the driver.
func (r *Renderer) Info() Info { return r.info }

// Stats returns the counts of the last frame.
func (r *Renderer) Stats() Stats { return r.stats }

// Upload gives the GPU what is new in f and frees what frames no longer list. Draw calls it.
func (r *Renderer) Upload(f *draw.Frame) {
	if r.err != nil {
		return
	}
	r.frame++
	r.frames = append(append(r.frames[:0], f), f.Canvas.Pictures...)
	r.fail(r.voxels.upload(r.frames))
	r.models.upload(r.frames, r.frame)
	r.fail(r.textures.upload(r.frames, r.frame))
	r.images.upload(f.Canvas.Images, r.frame)
	r.globes.upload(r.voxels.volumes, r.frame)
	r.stats = Stats{
		MeshBytes: r.voxels.arena.usedBytes(),
		Objects:   len(r.voxels.resident) + len(r.models.resident) + len(r.textures.resident) + len(r.globes.maps) + len(r.globes.fields) + len(r.images),
	}
}

// Draw draws f to the window, whose size is given in pixels.
func (r *Renderer) Draw(f *draw.Frame, width, height int) {
	r.programs.paced = true
	r.programs.swapBy = time.Time{}
	r.drawTo(0, f, image.Pt(width, height))
	r.programs.paced = false
}

// Rehearse takes f through the passes of Draw, so that the driver compiles all that they need, but fills only one pixel.
func (r *Renderer) Rehearse(f *draw.Frame, width, height int) {
	cullFrom := r.CullFrom
	r.CullFrom = nil
	r.rehearsing = true
	gl.Enable(gl.SCISSOR_TEST)
	gl.Scissor(0, 0, 1, 1)
	r.drawTo(0, f, image.Pt(width, height))
	gl.Disable(gl.SCISSOR_TEST)
	gl.Finish() // Some drivers compile on a thread of their own.
	r.rehearsing = false
	r.CullFrom = cullFrom
}

// DrawCanvas fills the window with a colour and draws a canvas that has no 3D pictures, with none of the other passes.
func (r *Renderer) DrawCanvas(c *draw.Canvas, background draw.Color, width, height int) {
	if r.err != nil {
		return
	}
	channel := func(light float32) float32 { return float32(draw.SRGB(light)) / 255 }
	cover(0, image.Pt(width, height))
	gl.ClearColor(channel(background.R), channel(background.G), channel(background.B), 1)
	gl.Clear(gl.COLOR_BUFFER_BIT)
	r.images.upload(c.Images, r.frame)
	r.drawCanvas(c)
}

// Programs names the variants that are compiled, each as its program and its macros.
func (r *Renderer) Programs() (names []string) {
	for _, v := range r.programs.inOrder(nil) {
		names = append(names, v.String())
	}
	return names
}

// Finish waits until everything drawn so far is done.
func (r *Renderer) Finish() { gl.Finish() }

// Picture draws f at any size, without touching the window, and returns the pixels.
func (r *Renderer) Picture(f *draw.Frame, width, height int) (*image.RGBA, error) {
	if limit := r.targets.maxSize; width < 1 || height < 1 || max(width, height) > limit {
		return nil, fmt.Errorf("this graphics driver draws pictures from 1 to %d pixels a side, not %dx%d", limit, width, height)
	}
	var t target
	t.resize(targetSpec{size: image.Pt(width, height), color: gl.RGBA8, depth: true})
	defer t.free()
	r.drawTo(t.framebuffer, f, t.size)
	return t.read(), r.Err()
}

func (r *Renderer) drawTo(screen uint32, f *draw.Frame, size image.Point) {
	r.timer.start(r.TimeGPU)
	defer r.timer.stop()
	r.timer.enter(uploadPass)
	r.Upload(f)
	if size.X < 1 || size.Y < 1 || r.err != nil {
		return
	}
	r.drawPictures(&f.Canvas, size)
	r.drawWorld(0, &r.targets, screen, size)
	r.timer.enter(canvasPass)
	r.drawCanvas(&f.Canvas)
	r.programs.sweep(r.frame)
}

// Close frees everything that the renderer holds on the GPU.
func (r *Renderer) Close() {
	r.programs.free()
	r.timer.free()
	r.uniforms.free()
	r.textures.free()
	r.voxels.free()
	r.models.free()
	r.sprites.free()
	r.images.expire(^uint64(0))
	r.globes.free()
	r.space.free()
	r.shadows.free()
	r.targets.free()
	r.quads.free()
	for i := range r.pictures {
		r.pictures[i].free()
	}
}
