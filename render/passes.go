package render

import (
	"image"
	"time"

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
	history  *history
	// casterPlanes enclose all that can shade the view.
	casterPlanes planes
	// sinceLastShown is the time since the window's last frame. It is 0 for a picture, which must not depend on a clock.
	sinceLastShown time.Duration
}

// hasMotion reports whether the frame's pipeline notes how things move.
func (c *currentFrame) hasMotion() bool { return c.quality.Pipeline == pipeline.Full }

// draw3D draws all but the canvas of one of the uploaded frames.
func (r *Renderer) draw3D(frameIndex int, port *viewport, output surface) {
	r.timer.enter(pipeline.UploadPhase)
	r.planFrame(frameIndex, port, output)
	r.prepareGeometry(frameIndex)
	for steps := r.current.plan.Steps; len(steps) > 0; {
		together := 1
		for together < len(steps) && steps[together].Slices == steps[0].Slices {
			together++
		}
		r.runOverSlices(steps[:together])
		steps = steps[together:]
	}
}

// planFrame chooses the passes of a frame, and makes their buffers.
func (r *Renderer) planFrame(frameIndex int, port *viewport, output surface) {
	c := &r.current
	c.Frame = r.frames[frameIndex]
	c.quality = r.frameQuality()
	// The pictures in a canvas are small, and come and go too quickly for history.
	if c.Crisp || frameIndex > 0 {
		c.quality = c.quality.crisp()
	}
	c.flags = r.View.flags() | lightingFlags(&c.Light, c.quality.Pipeline) | weatherFlag(c.Weather.Extent == draw.WeatherHere)
	r.device.view = r.View

	dimensions := c.quality.dimensions(output.size, &r.device)
	c.camera = fitCamera(&c.Camera, dimensions.Scene)
	if frameIndex == 0 && !r.rehearsing {
		c.camera.cullFrom = r.CullFrom
	}
	passes := r.framePasses()
	c.plan.Make(passes, r.conditions(), dimensions, &r.device)

	c.history = &port.history
	if !port.history.continues(passes, dimensions) {
		port.restart()
	}
	port.history.advance(c, passes, dimensions)
	if c.quality.Effects.Temporal {
		c.camera.jitter = port.history.jitter()
	}

	c.buffers = planBuffers{device: &r.device, plan: &c.plan, own: &port.buffers, shared: &r.sharedBuffers, output: output}
	c.buffers.allocate()
	port.light = lightBufferOf(&c.plan)
	r.device.textures.forgetBindings()
	r.device.wholeView = port.history.now.toClip
	r.device.shadertoy.setFrame(c, r.Desktop)
	r.prepareBufferView()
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
	conditions := pipeline.ConditionsOf(c.Frame) | airConditions(c.Frame, &c.quality)
	if c.quality.ShadowSize == 0 {
		conditions &^= pipeline.HasShadows
	}
	if !c.quality.Effects.Occlusion && !c.quality.Effects.Bounce {
		conditions &^= pipeline.HasOcclusion
	}
	if !c.quality.Bloom {
		conditions &^= pipeline.HasBloom
	}
	if c.quality.Effects.ReflectionSteps == 0 {
		conditions &^= pipeline.HasReflections
	}
	if r.View != Normal {
		conditions &^= pipeline.HasWaterAbove | pipeline.HasPrecipitation
	}
	if c.quality.Effects.Temporal {
		conditions |= pipeline.HasTemporal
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
	c.casterPlanes = appendCasterPlanes(c.casterPlanes[:0], &c.camera, c.Light.Direction)
	r.voxels.place(c, earlierFrames)
	r.voxels.recallTransforms(&c.history.volumes, c)
	r.voxels.coarseFlags = weatherFlag(c.Weather.Extent >= draw.WeatherOnFarLand)
	r.voxels.plantDistance = c.quality.plantDistance()
	// Only a software driver's depth is cheap to read, and only if it has one sample.
	readsDepth := r.device.software && !r.rehearsing && c.plan.Storage(pipeline.SceneDepth).Samples == 1
	r.voxels.occlusion.reset(readsDepth, &c.camera)
	r.models.skipInstancesOf(earlierFrames)
	r.models.recallTransforms(&c.history.instances, c)
	r.shards.upload(c.Shards)
	r.ring.upload(&c.Ring)

	c.cascades.turnOff()
	if c.plan.Draws(pipeline.ShadowCasters) {
		c.cascades.fit(c)
	}
	r.uniforms.upload(c)
	r.materials.smooth = c.quality.Pipeline == pipeline.Full
	r.globes.smooth = c.quality.Pipeline == pipeline.Full
}

// runOverSlices runs passes that take the depth slices in the same order.
func (r *Renderer) runOverSlices(steps []pipeline.Step) {
	c := &r.current
	order := steps[0].Slices
	if order == pipeline.Once {
		gl.DepthRange(0, 1)
		for _, step := range steps {
			r.runStep(step, nil)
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
		sliceView := c.camera.viewOfSlice(slice, c.flags, overlap)
		for _, step := range steps {
			view := sliceView.adaptedTo(step.Pass)
			r.runStep(step, &view)
		}
	}
}

// adaptedTo returns the viewpoint from which a pass draws.
func (v viewpoint) adaptedTo(pass *pipeline.Pass) viewpoint {
	if pass.Unjittered {
		v.viewProjection = v.unjittered
	}
	if pass.Writes.Color == "" {
		v.flags |= shaders.Blank
	}
	return v
}

// runStep runs one pass. Only a pass that takes the depth slices has a viewpoint.
func (r *Renderer) runStep(step pipeline.Step, view *viewpoint) {
	r.timer.enterPass(step.Phase, step.Name)
	r.timer.pushLabel(step.Name)
	defer r.timer.popLabel()
	if step.Source() != "" {
		r.runCopy(step.Pass)
	} else {
		r.runDrawing(step, view)
	}
	r.current.buffers.noteDrawn(step.Pass)
}

func (r *Renderer) runDrawing(step pipeline.Step, view *viewpoint) {
	d := &r.device
	buffers := &r.current.buffers
	if d.programs.hasCustomPack() {
		r.preparePackInputs(step)
	}
	for _, read := range step.Inputs {
		d.textures.provide(read.Sampler, buffers.textureFor(step.Pass, read))
	}
	setDrawState(step.Pass)
	buffers.surfaceOf(step.Writes).bind()
	if step.Program == nil {
		d.drawsSurfaces = step.Writes.HasMore()
		r.drawGeometry(step.Pass, view)
		d.drawsSurfaces = false
	} else if d.use(step.Program, 0, nil) != nil {
		d.drawFullScreen()
	}
	for _, read := range step.Inputs {
		d.textures.withdraw(read.Sampler)
	}
}

func (r *Renderer) runCopy(pass *pipeline.Pass) {
	c := &r.current
	setDrawState(pass)
	from := c.buffers.copySource(pass)
	to := c.buffers.surfaceOf(pass.Writes)
	fromArea := image.Rectangle{Max: from.size}
	toArea := image.Rectangle{Max: to.size}
	if pass.AroundBlackHole {
		fromArea = areaAroundHole(&c.Hole, &c.camera)
		toArea = fromArea
	}
	blit(from, fromArea, to, toArea, blitMask(c.plan.Storage(pass.Source()).Format))
}

func (r *Renderer) drawGeometry(pass *pipeline.Pass, view *viewpoint) {
	c := &r.current
	switch pass.Draw {
	case pipeline.Clear:
		r.clearScene(pass.Writes)
	case pipeline.ShadowCasters:
		r.drawShadowMap(c.buffers.current(pass.Writes.Depth).texture)
	case pipeline.Solids:
		r.drawSolids(view)
	case pipeline.FlatShadows:
		r.drawFlatShadows(*view)
	case pipeline.Shards:
		r.shards.drawBodies(c.Frame, view)
	case pipeline.Sky:
		drawSky(&r.device, &c.Sky, c.flags|skyFlags(&c.Weather), r.voxels.occlusion.heightWithoutSky())
	case pipeline.Stars:
		drawStars(&r.device, &c.Sky, c.flags)
	case pipeline.TranslucentVoxels:
		view.flags |= weatherFlag(c.Weather.HasCurrents)
		r.voxels.drawTranslucent(view, c.Fog.Underwater)
	case pipeline.Ring:
		r.ring.draw(c.Frame, view)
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
	case pipeline.Precipitation:
		r.drawPrecipitationPass(pass, view)
	case pipeline.ModelEdges:
		r.models.drawEdges(c.Instances, view)
	case pipeline.StencilCounts:
		drawStencilCounts(&r.device)
	case pipeline.Scenery:
		r.drawScenery()
	}
}

// drawPrecipitationPass starts by emptying a buffer that is the precipitation's own. In the scene, it draws only into the nearest slice.
func (r *Renderer) drawPrecipitationPass(pass *pipeline.Pass, view *viewpoint) {
	c := &r.current
	if pass.Writes.Color == pipeline.Falling {
		gl.ClearBufferfv(gl.COLOR, 0, &zeros[0])
	}
	if view == nil || float32(view.nearMetres) == float32(c.Camera.Near) {
		drawPrecipitation(&r.device, &c.Weather, c.flags, view)
	}
}

// drawSolids draws the models and voxels that hide what lies behind them.
func (r *Renderer) drawSolids(view *viewpoint) {
	r.models.drawSolid(r.current.Instances, view)
	r.voxels.drawSolid(view)
}

// clearScene starts a picture. Its colours are left for the sky or the ground to cover, if they will.
func (r *Renderer) clearScene(target pipeline.Target) {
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
	for i, name := range target.More {
		if name != "" {
			gl.ClearBufferfv(gl.COLOR, int32(1+i), &zeros[0])
		}
	}
}
