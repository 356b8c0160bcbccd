package render

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render/pipeline"
	"voxelcade/shaders"
)

// planBuffers finds the memory behind the names in a plan.
type planBuffers struct {
	device *device
	plan   *pipeline.Plan
	// shared holds the shadow map, which is large and the same size for every picture.
	own, shared *bufferSet
	output      surface
}

// allocate makes or resizes every buffer of the plan, and starts a new frame in those that have history.
func (p *planBuffers) allocate() {
	frameNumber := p.device.frameNumber
	for _, b := range p.plan.Buffers {
		p.setOf(b.Name).require(b, p.plan.Storage(b.Name), frameNumber)
	}
	p.own.forgetLastFrame()
	p.own.expire(frameNumber)
	p.shared.expire(frameNumber)
}

func (p *planBuffers) setOf(name pipeline.BufferName) *bufferSet {
	if p.plan.Storage(name).Format == pipeline.ShadowDepth {
		return p.shared
	}
	return p.own
}

// named returns the memory that a buffer lives in. It is nil for Output.
func (p *planBuffers) named(name pipeline.BufferName) *namedBuffer {
	home := p.plan.Home(name)
	return p.setOf(home).buffers[home]
}

func (p *planBuffers) current(name pipeline.BufferName) *buffer {
	if name == "" {
		return nil
	}
	return p.named(name).current
}

func (p *planBuffers) surfaceOf(target pipeline.Target) surface {
	if p.plan.Home(target.Color) == pipeline.Output {
		return p.output
	}
	parts := attachments{depth: p.current(target.Depth)}
	parts.colors[0] = p.current(target.Color)
	for i, name := range target.More {
		parts.colors[1+i] = p.current(name)
	}
	return p.setOf(target.Depth).surfaceOf(parts)
}

// noteDrawn must follow each pass.
func (p *planBuffers) noteDrawn(pass *pipeline.Pass) {
	for _, name := range pass.Writes.Names() {
		onlyTested := name == pass.Writes.Depth && pass.Depth == pipeline.TestDepth
		if name == "" || onlyTested || p.plan.Home(name) == pipeline.Output {
			continue
		}
		p.named(name).noteDrawn()
	}
}

// textureFor returns what a read of a pass gets. That may take a copy, so the pass's own target is bound afterwards.
// For pipeline.Blank it returns no texture, and a shader then gets a blank one.
func (p *planBuffers) textureFor(pass *pipeline.Pass, read pipeline.Read) texture {
	home := p.plan.Input(pass, read)
	if home == pipeline.Blank {
		return texture{}
	}
	named := p.named(home)
	b := named.current
	if read.Previous {
		b = named.previous
	} else if b.storage.Samples > 1 || p.plan.Writes(pass, home) {
		b = p.snapshotOf(named)
	}
	b.refreshMipmaps()
	return texture{id: b.texture}
}

// snapshotOf returns a copy of a buffer as it is now, with its samples resolved.
func (p *planBuffers) snapshotOf(named *namedBuffer) *buffer {
	if named.hasFreshSnapshot {
		return named.snapshot
	}
	source := named.current
	if named.snapshot == nil {
		storage := source.storage
		storage.Samples = 1
		named.snapshot = newBuffer(storage)
	}
	setDrawState(&plainState)
	to := p.own.surfaceOf(attachmentsOf(named.snapshot))
	if source.storage.Samples > 1 && source.storage.Filter == pipeline.Nearest {
		p.copyFirstSamples(source, to)
	} else {
		whole := image.Rectangle{Max: to.size}
		blit(p.own.surfaceOf(attachmentsOf(source)), whole, to, whole, blitMask(source.storage.Format))
	}
	named.snapshot.hasStaleMipmaps = true
	named.hasFreshSnapshot = true
	return named.snapshot
}

// copyFirstSamples resolves a buffer whose samples must not be averaged, as a blit would average them.
func (p *planBuffers) copyFirstSamples(source *buffer, to surface) {
	d := p.device
	to.bind()
	d.textures.provide("uSamples", texture{id: source.texture})
	if d.use(shaders.FirstSample, 0, nil) != nil {
		d.drawFullScreen()
	}
	d.textures.withdraw("uSamples")
}

// copySource returns the surface from which a pass copies.
func (p *planBuffers) copySource(pass *pipeline.Pass) surface {
	name := pass.Source()
	if p.plan.Home(name) == pipeline.Output {
		return p.output
	}
	named := p.named(name)
	source := named.current
	// A blit resolves samples only into a buffer of the same size and format.
	resolved := source.storage
	resolved.Samples = 1
	target := pass.Writes.Color
	if source.storage.Samples > 1 && target != "" && resolved != p.plan.Storage(target) {
		source = p.snapshotOf(named)
	}
	return p.own.surfaceOf(attachmentsOf(source))
}

func blitMask(format pipeline.Format) uint32 {
	if format.IsDepth() {
		return gl.DEPTH_BUFFER_BIT
	}
	return gl.COLOR_BUFFER_BIT
}
