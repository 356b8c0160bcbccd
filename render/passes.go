package render

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
	"voxelcade/shaders"
)

// currentFrame is what the passes of one 3D picture share.
type currentFrame struct {
	*draw.Frame
	// quality is the renderer's, as the debug view has changed it.
	quality Quality
	// flags go to every program that draws for the eye.
	flags    shaders.Flags
	camera   fittedCamera
	cascades shadowCascades
	plan     pipeline.Plan
	buffers  planBuffers
}

// draw3D draws all but the canvas of one of the uploaded frames.
func (r *Renderer) draw3D(frameIndex int, buffers *bufferSet, output surface) {
	r.timer.enter(pipeline.UploadPhase)
	r.planFrame(frameIndex, buffers, output)
	r.prepareGeometry(frameIndex)
	for passes := r.current.plan.Passes; len(passes) > 0; {
		together := 1
		for together < len(passes) && passes[together].Slices == passes[0].Slices {
			together++
		}
		r.runOverSlices(passes[:together])
		passes = passes[together:]
	}
}

// planFrame chooses the passes of a frame, and makes their buffers.
func (r *Renderer) planFrame(frameIndex int, buffers *bufferSet, output surface) {
	c := &r.current
	c.Frame = r.frames[frameIndex]
	c.quality = r.View.adapt(r.Quality)
	c.flags = r.View.flags() | lightingFlags(&c.Light, c.quality.Pipeline)
	r.device.view = r.View

	dimensions := c.quality.dimensions(output.size, &r.device)
	c.camera = fitCamera(&c.Camera, dimensions.Scene)
	if frameIndex == 0 && !r.rehearsing {
		c.camera.cullFrom = r.CullFrom
	}
	c.plan.Make(viewPipelines()[c.quality.Pipeline][r.View], r.conditions(), dimensions)
	c.buffers = planBuffers{plan: &c.plan, own: buffers, shared: &r.sharedBuffers, output: output}
	c.buffers.allocate(r.device.frameNumber)
	r.device.textures.forgetBindings()
}

func lightingFlags(light *draw.Light, kind pipeline.Kind) (flags shaders.Flags) {
	if kind == pipeline.Quick {
		flags |= shaders.Quick
	}
	if light.LampRange > 0 {
		flags |= shaders.Lamp
	}
	if light.Lanterns[0].Range > 0 {
		flags |= shaders.Lamp | shaders.Lanterns
	}
	if light.Faceted {
		flags |= shaders.Even
	}
	return flags
}

// conditions returns what turns the passes of the current frame on.
func (r *Renderer) conditions() pipeline.Conditions {
	c := &r.current
	conditions := pipeline.ConditionsOf(c.Frame)
	if c.quality.ShadowSize == 0 {
		conditions &^= pipeline.HasShadows
	}
	if !c.quality.Bloom {
		conditions &^= pipeline.HasBloom
	}
	if conditions.Has(pipeline.HasBlackHole) && !isInFront(&c.Hole, &c.camera) {
		conditions &^= pipeline.HasBlackHole
	}
	if r.View == Normal && r.Shaders().HasEffect() {
		conditions |= pipeline.HasEffect
	}
	return conditions
}

// prepareGeometry does the work for the current frame that no one pass owns.
func (r *Renderer) prepareGeometry(frameIndex int) {
	c := &r.current
	earlierFrames := r.frames[:frameIndex]
	r.voxels.place(c.Frame, earlierFrames, c.camera.cullingEye())
	r.voxels.plantDistance = c.quality.plantDistance()
	// Only a software driver's depth is cheap to read, and only if it has one sample.
	readsDepth := r.device.software && !r.rehearsing && c.plan.Storage(pipeline.SceneDepth).Samples == 1
	r.voxels.occlusion.reset(readsDepth, &c.camera)
	r.models.skipInstancesOf(earlierFrames)
	r.shards.upload(c.Shards)

	c.cascades.turnOff()
	if c.plan.Draws(pipeline.ShadowCasters) {
		c.cascades.fit(&c.Light, &c.camera, c.quality)
	}
	r.uniforms.upload(c)
	r.materials.smooth = c.quality.Pipeline == pipeline.Full
	r.globes.smooth = c.quality.Pipeline == pipeline.Full
}

// runOverSlices runs passes that take the depth slices in the same order.
func (r *Renderer) runOverSlices(passes []*pipeline.Pass) {
	c := &r.current
	order := passes[0].Slices
	if order == pipeline.Once {
		gl.DepthRange(0, 1)
		for _, pass := range passes {
			r.runPass(pass, nil)
		}
		return
	}
	count := c.camera.sliceCount()
	for i := range count {
		slice := i
		if order == pipeline.FarFirst {
			slice = count - 1 - i
		}
		gl.DepthRange(float64(slice)/float64(count), float64(slice+1)/float64(count))
		// Opaque slices overlap a little, so that no crack opens between them. Blended ones would show twice there.
		overlap := order == pipeline.NearFirst
		view := c.camera.viewOfSlice(slice, c.flags, overlap)
		for _, pass := range passes {
			r.runPass(pass, &view)
		}
	}
}

// runPass runs one pass. Only a pass that takes the depth slices has a viewpoint.
func (r *Renderer) runPass(pass *pipeline.Pass, view *viewpoint) {
	r.timer.enter(pass.Phase)
	r.timer.pushLabel(pass.Name)
	defer r.timer.popLabel()
	setDrawState(pass)
	c := &r.current
	if pass.Source() != "" {
		r.runCopy(pass)
		return
	}

	c.buffers.surfaceOf(pass.Writes).bind()
	for _, read := range pass.Reads {
		r.device.textures.provide(read.Sampler, c.buffers.textureOf(c.plan.Input(pass, read)))
	}
	if pass.Program == nil {
		r.drawGeometry(pass, view)
	} else if r.device.use(pass.Program, 0, nil) != nil {
		r.device.drawFullScreen()
	}
	for _, read := range pass.Reads {
		r.device.textures.withdraw(read.Sampler)
	}
}

func (r *Renderer) runCopy(pass *pipeline.Pass) {
	c := &r.current
	source := pipeline.Target{Color: pass.Source()}
	mask := uint32(gl.COLOR_BUFFER_BIT)
	if pass.Writes.Depth != "" {
		source = pipeline.Target{Depth: pass.Source()}
		mask = gl.DEPTH_BUFFER_BIT
	}
	from := c.buffers.surfaceOf(source)
	to := c.buffers.surfaceOf(pass.Writes)
	fromArea := image.Rectangle{Max: from.size}
	toArea := image.Rectangle{Max: to.size}
	if pass.AroundBlackHole {
		fromArea = areaAroundHole(&c.Hole, &c.camera)
		toArea = fromArea
	}
	blit(from, fromArea, to, toArea, mask)
}

func (r *Renderer) drawGeometry(pass *pipeline.Pass, view *viewpoint) {
	c := &r.current
	switch pass.Draw {
	case pipeline.Clear:
		r.clearScene()
	case pipeline.ShadowCasters:
		r.drawShadowMap(c.buffers.textureOf(pass.Writes.Depth).id)
	case pipeline.Solids:
		r.drawSolids(view)
	case pipeline.FlatShadows:
		r.drawFlatShadows(*view)
	case pipeline.Shards:
		r.shards.drawBodies(c.Frame, view)
	case pipeline.Sky:
		drawSky(&r.device, &c.Sky, c.flags, r.voxels.occlusion.heightWithoutSky())
	case pipeline.Stars:
		drawStars(&r.device, &c.Sky, c.flags)
	case pipeline.TranslucentVoxels:
		r.voxels.drawTranslucent(view, c.Fog.Underwater)
	case pipeline.Atmospheres:
		r.voxels.drawAtmospheres(view)
	case pipeline.ShardTrails:
		r.shards.drawTrails(c.Frame, view)
	case pipeline.BlackHole:
		drawBlackHole(&r.device, &c.Hole, &c.camera, view)
	case pipeline.SheerModels:
		r.models.drawSheer(c.Instances, view)
	case pipeline.Particles:
		r.particles.draw(c.Frame, view)
	case pipeline.ModelEdges:
		r.models.drawEdges(c.Instances, view)
	case pipeline.StencilCounts:
		drawStencilCounts(&r.device)
	}
}

// drawSolids draws the models and voxels that hide what lies behind them.
func (r *Renderer) drawSolids(view *viewpoint) {
	r.models.drawSolid(r.current.Instances, view)
	r.voxels.drawSolid(view)
}

// clearScene starts a picture. Its colours are left for the sky or the ground to cover, if they will.
func (r *Renderer) clearScene() {
	if r.View == Holes {
		gl.ClearColor(1, 0, 1, 1)
	} else {
		gl.ClearColor(0.03, 0.04, 0.08, 1)
	}
	mask := uint32(gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT)
	// A free camera sees past ground that would have filled the picture.
	if r.View.showsOnlySolids() || r.CullFrom != nil {
		mask |= gl.COLOR_BUFFER_BIT
	}
	gl.Clear(mask)
}
