package render

import (
	"slices"

	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
	"voxelcade/shaders"
	"voxelcade/shaders/manifest"
)

// activePack is what the shader pack in use adds to a frame, beside its programs.
type activePack struct {
	*shaders.Pack
	// running is those of its passes that its options leave on.
	running pipeline.PassSet
	// needsFull and needsShadows say that it reads what the settings may have turned off.
	needsFull, needsShadows bool
	hasOwnPrograms          bool
	pipelines               map[pipelineKey]*pipeline.Pipeline

	textures packTextures
}

type pipelineKey struct {
	kind    pipeline.Kind
	running pipeline.PassSet
	shown   pipeline.BufferName
}

// takePack follows an Offer that has linked the pack's own programs.
func (r *Renderer) takePack(pack *shaders.Pack) {
	a := &r.pack
	a.Pack = pack
	a.pipelines = map[pipelineKey]*pipeline.Pipeline{}
	a.textures.replace(pack)
	r.materials.sets.replace(pack.Manifest.MaterialSets)
	a.findNeeds(&r.device)

	defaults := make([]float64, len(pack.Manifest.Options))
	for i, option := range pack.Manifest.Options {
		defaults[i] = option.Default
	}
	r.SetOptions(defaults)
}

// findNeeds counts the passes that are turned off too, so that no option changes the pipeline and has it all compiled anew.
func (a *activePack) findNeeds(samplers pipeline.Samplers) {
	quick := a.pipeline(pipelineKey{kind: pipeline.Quick, running: pipeline.EveryPass})
	full := a.pipeline(pipelineKey{kind: pipeline.Full, running: pipeline.EveryPass})
	a.needsFull = quick == nil
	a.needsShadows = false
	own := a.OwnPrograms()
	a.hasOwnPrograms = len(own) > 0
	for _, pass := range full.Passes {
		if !slices.Contains(own, pass.Program) {
			continue
		}
		for _, read := range pass.Reads {
			if samplers.HasSampler(pass.Program, read.Sampler) {
				a.needsFull = a.needsFull || !quick.Offers(pass.Name, read.Sampler)
				a.needsShadows = a.needsShadows || read.Buffer == pipeline.ShadowMap
			}
		}
	}
}

// pipeline returns the same one each time for a key, which is how a viewport knows that its history still holds.
func (a *activePack) pipeline(key pipelineKey) *pipeline.Pipeline {
	passes, isKnown := a.pipelines[key]
	if !isKnown {
		passes = key.kind.WithPack(a.Pack, key.running)
		if passes != nil && key.shown != "" {
			passes = passes.ShowingBuffer(key.shown)
		}
		a.pipelines[key] = passes
	}
	return passes
}

// NeedsFullPipeline reports whether the pack in use reads what the quick pipeline lacks, and so is drawn by the full one at any quality.
func (r *Renderer) NeedsFullPipeline() bool { return r.pack.needsFull }

// SetOptions gives the options of the pack in use their values, in the order and the form of their defaults.
func (r *Renderer) SetOptions(values []float64) {
	a := &r.pack
	c := &r.device.programs
	c.options = c.options[:0]
	c.knobVersion++
	a.running = pipeline.EveryPass
	for i, option := range a.Manifest.Options {
		value := shaders.Value{values[i]}
		if option.Kind == manifest.Color {
			color := draw.Hex(uint32(values[i]))
			value = shaders.Value{float64(color.R), float64(color.G), float64(color.B)}
		}
		c.options = append(c.options, shaders.Knob{Uniform: a.Uniform(option.Uniform()), Type: option.GLSLType(), Value: value})
		for bit, pass := range a.Manifest.Passes {
			if pass.When == option.Name && values[i] == 0 {
				a.running &^= 1 << bit
			}
		}
	}
}

// frameQuality returns the quality with what the debug view, the shown buffer or the pack needs turned on.
func (r *Renderer) frameQuality() Quality {
	q := r.View.adapt(r.Quality)
	if r.View != Normal {
		return q
	}
	shown := r.shownBuffer()
	if r.pack.needsFull || shown != "" && !r.pack.hasBuffer(q.Pipeline, shown) {
		q.Pipeline = pipeline.Full
	}
	if r.pack.needsShadows || shown == pipeline.ShadowMap {
		q.ShadowSize = max(q.ShadowSize, leastShadowSize)
	}
	return q
}

func (a *activePack) hasBuffer(kind pipeline.Kind, name pipeline.BufferName) bool {
	_, isDeclared := a.pipeline(pipelineKey{kind: kind, running: pipeline.EveryPass}).Buffer(name)
	return isDeclared
}

// framePasses returns the pipeline of the current frame. The debug views have none of the pack's passes.
func (r *Renderer) framePasses() *pipeline.Pipeline {
	kind := r.current.quality.Pipeline
	if r.View != Normal {
		return viewPipelines()[kind][r.View]
	}
	key := pipelineKey{kind: kind, running: r.pack.running, shown: r.shownBuffer()}
	if r.rehearsing {
		key.running = pipeline.EveryPass
	}
	return r.pack.pipeline(key)
}

// preparePackInputs gives a pass what only the code of a pack reads.
func (r *Renderer) preparePackInputs(step pipeline.Step) {
	d := &r.device
	buffers := &r.current.buffers
	buffers.clearIfUndrawn(step.Writes)
	d.shadertoy.setPass(step, buffers, &r.pack.textures)
	for _, read := range step.Textures {
		d.textures.provide(read.Sampler, r.pack.textures.named[read.Texture].texture)
	}
	materials := sceneMaterials(r.current.Frame)
	r.materials.sets.provide(materials, &d.textures)
	if step.Program != nil && materials != noMaterials {
		r.materials.provide(materials, &d.textures)
	}
}

// sceneMaterials returns the table that the numbers in a frame's surfaces belong to.
func sceneMaterials(f *draw.Frame) *draw.Materials {
	if len(f.Volumes) == 0 {
		return noMaterials
	}
	named := slices.IndexFunc(f.Volumes, func(v draw.Volume) bool { return v.Materials.Names != nil })
	return f.Volumes[max(named, 0)].Materials
}

// clearIfUndrawn has each buffer of a pack start a frame as zeros, so that a pass may blend into it or discard.
func (p *planBuffers) clearIfUndrawn(target pipeline.Target) {
	for _, name := range target.Names() {
		if name.IsPacks() && !p.named(name).wasDrawn {
			p.own.clear(p.current(name))
		}
	}
}

// drawScenery draws the canvas's scenery into the picture, where a pack's passes find it. A picture inside a canvas has none.
func (r *Renderer) drawScenery() {
	if f := r.current.Frame; f == r.frames[0] {
		r.canvas.drawSpan(&f.Canvas, nil, f.Canvas.Scenery)
	}
}

// drawnScenery returns the part of the canvas that was for the passes of the current frame to draw, if they had a use for it.
func (r *Renderer) drawnScenery() draw.Span {
	if r.View == Normal && (r.pack.hasOwnPrograms || r.shownBuffer() != "") {
		return r.current.Canvas.Scenery
	}
	return draw.Span{}
}
