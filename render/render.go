// Package render draws a draw.Frame with OpenGL 4.1. It is the only code that calls OpenGL, and it knows no game.
//
// Package pipeline lists the passes of a frame, and passes.go runs them. The files named cull_* leave out what
// cannot be seen, mesh_* keep chunks on the GPU, and program_* compile and reload the shaders.
// All methods must be called on the thread that holds the context.
package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
)

// Stats counts the last frame.
type Stats struct {
	// Quads and Draws are summed over all passes.
	Quads, Draws int
	// ShadowQuads is those of Quads that were drawn for the sun.
	ShadowQuads int
	// MeshBytes is the size of the voxel meshes on the GPU.
	MeshBytes int
	// Objects is how many meshes, models, material tables, images and globes' textures are on the GPU.
	Objects int
}

// Renderer draws frames. Its fields may change between frames.
type Renderer struct {
	Quality Quality
	View    View
	Buffer  BufferView
	Desktop Desktop
	// CullFrom, if set, chooses the voxels that are drawn in place of a frame's own camera.
	CullFrom *draw.Camera
	// TimeGPU has Times cover the GPU too. It slows a software driver, which must then finish each phase before the next.
	TimeGPU bool
	// TimePasses fills PassTimes, and implies TimeGPU.
	TimePasses bool

	info       Info
	device     device
	timer      timer
	clock      frameClock
	harmless   harmlessErrors
	lastCheck  errorCheck
	rehearsing bool

	// frames is the frame that was last uploaded, and then the pictures in its canvas.
	frames []*draw.Frame
	// current is the one of them whose passes are running.
	current currentFrame

	// live is for the window and still is for Picture, so that neither disturbs the other's history. Both use sharedBuffers.
	live, still   screen
	sharedBuffers bufferSet
	// keepsShadowMap says that the shadow map already shows the current frame.
	keepsShadowMap bool

	pack  activePack
	shown ShownBuffer

	uniforms  frameUniforms
	noise     noiseTextures
	weather   weatherTextures
	materials materialTables
	globes    globeTextures
	voxels    voxelRenderer
	models    modelRenderer
	shards    shardRenderer
	ring      ringRenderer
	particles particleRenderer
	canvas    canvasRenderer
}

// New returns a renderer for the current OpenGL context, given what Describe says of it.
func New(info Info) (*Renderer, error) {
	r := &Renderer{info: info, still: screen{isStill: true}}
	r.device.init(&r.info)
	r.timer.init(&r.info)
	r.uniforms.init()
	r.noise.init()
	r.weather.init()
	r.materials.init(r.info.uses(anisotropyExtension))
	r.globes.init()
	r.voxels.init(&r.device, &r.materials, &r.globes, r.info.Upload)
	r.models.init(&r.device)
	r.shards.init(&r.device)
	r.ring.init(&r.device)
	r.particles.init(&r.device)
	r.canvas.init(&r.device, &r.materials)
	r.takePack(r.Shaders())
	r.collectErrors()
	return r, r.device.err
}

// Close frees everything that the renderer holds on the GPU.
func (r *Renderer) Close() {
	r.live.free()
	r.still.free()
	r.sharedBuffers.free()
	r.pack.textures.free()
	r.canvas.free()
	r.particles.free()
	r.ring.free()
	r.shards.free()
	r.models.free()
	r.voxels.free()
	r.globes.free()
	r.materials.free()
	r.weather.free()
	r.noise.free()
	r.uniforms.free()
	r.timer.free()
	r.device.free()
}

// Info describes the driver.
func (r *Renderer) Info() Info { return r.info }

// Stats returns the counts of the last frame.
func (r *Renderer) Stats() Stats { return r.device.stats }

// Finish waits until everything drawn so far is done.
func (r *Renderer) Finish() { gl.Finish() }

// Upload gives the GPU what is new in f and frees what frames no longer list. Draw calls it.
func (r *Renderer) Upload(f *draw.Frame) {
	d := &r.device
	if d.err != nil {
		return
	}
	d.frameNumber++
	r.frames = append(r.frames[:0], f)
	r.frames = append(r.frames, f.Canvas.Pictures...)
	d.fail(r.voxels.meshes.upload(r.frames))
	r.models.upload(r.frames)
	d.fail(r.materials.upload(r.frames, d.frameNumber))
	r.globes.upload(r.frames, d.frameNumber)
	r.weather.upload(&f.Weather)
	r.canvas.uploadImages(f.Canvas.Images)
	r.resetTextures()
	d.stats = Stats{
		MeshBytes: r.voxels.meshes.arena.usedBytes(),
		Objects: len(r.voxels.meshes.resident) + r.models.resident.count() + r.materials.resident.count() +
			r.globes.maps.count() + r.globes.fields.count() + r.globes.covers.count() + r.canvas.images.count(),
	}
}

// resetTextures must follow an upload, which may have deleted textures that were provided or bound.
func (r *Renderer) resetTextures() {
	r.device.textures.reset()
	r.noise.provide(&r.device.textures)
	r.weather.provide(&r.device.textures)
	r.pack.textures.provide(&r.device.textures)
}

// Draw draws f to the window, whose size is given in pixels.
func (r *Renderer) Draw(f *draw.Frame, width, height int) {
	r.still.free()
	r.device.programs.swapBudget = swapBudget{isLimited: true}
	r.current.sinceLastShown = r.clock.lap()
	r.drawTo(windowSurface(width, height), &r.live, f)
	r.current.sinceLastShown = 0
	r.device.programs.swapBudget = swapBudget{}
}

// Rehearse takes f through the passes of Draw, so that the driver compiles all that they need, but fills only one pixel.
func (r *Renderer) Rehearse(f *draw.Frame, width, height int) {
	r.rehearsing = true
	gl.Enable(gl.SCISSOR_TEST)
	gl.Scissor(0, 0, 1, 1)
	r.drawTo(windowSurface(width, height), &r.live, f)
	gl.Disable(gl.SCISSOR_TEST)
	r.live.restart()
	gl.Finish() // Some drivers compile on a thread of their own.
	r.rehearsing = false
}

// DrawCanvas fills the window with a colour and draws a canvas that has no 3D pictures, with none of the other passes.
func (r *Renderer) DrawCanvas(c *draw.Canvas, background draw.Color, width, height int) {
	if r.device.err != nil {
		return
	}
	r.canvas.uploadImages(c.Images)
	r.resetTextures()
	windowSurface(width, height).bind()
	setDrawState(&canvasState)
	encoded := func(light float32) float32 { return float32(draw.SRGB(light)) / 255 }
	gl.ClearColor(encoded(background.R), encoded(background.G), encoded(background.B), 1)
	gl.Clear(gl.COLOR_BUFFER_BIT)
	r.canvas.draw(c, nil, draw.Span{})
}

// canvasState is how the canvas is laid over a picture.
var canvasState = pipeline.Pass{Blend: pipeline.Over}

// drawTo draws a whole frame: the pictures in its canvas, its own 3D picture, and the canvas over that.
func (r *Renderer) drawTo(output surface, s *screen, f *draw.Frame) {
	r.timer.startFrame(r.TimeGPU || r.TimePasses, r.TimePasses)
	defer r.timer.endFrame()
	r.timer.enter(pipeline.UploadPhase)
	r.Upload(f)
	if output.size.X < 1 || output.size.Y < 1 || r.device.err != nil {
		return
	}
	r.drawInsets(s, &f.Canvas, output.size)
	s.main.history.isStill = s.isStill
	r.draw3D(0, &s.main, output)

	r.timer.enter(pipeline.CanvasPhase)
	output.bind()
	setDrawState(&canvasState)
	r.canvas.draw(&f.Canvas, s.insets, r.drawnScenery())
	r.device.programs.dropStale(r.device.frameNumber)
}
