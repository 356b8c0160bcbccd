package pipeline

import (
	"slices"

	"voxelcade/shaders"
)

// The debug views are made by editing a built-in pipeline. Passes whose results then go unread drop out of the plan.

// WithoutTone returns the pipeline for a scene that is drawn in display colours, which need only be scaled.
func (p *Pipeline) WithoutTone() (*Pipeline, error) {
	return p.Replace("tone", Pass{Name: "tone", Phase: FinishPhase, Move: ResolvedColor, Writes: Target{Color: Picture}})
}

// SolidsOnly returns a pipeline that draws models and voxels and nothing else, with water and glass as opaque as the rest.
func (p *Pipeline) SolidsOnly() (*Pipeline, error) {
	drawn := []Geometry{NoGeometry, Clear, ShadowCasters, Solids, TranslucentVoxels}
	solid := &Pipeline{Buffers: p.Buffers}
	for _, pass := range p.Passes {
		if !slices.Contains(drawn, pass.Draw) {
			continue
		}
		if pass.Draw == TranslucentVoxels {
			pass.Reads = nil
			pass.Blend = Overwrite
			pass.Depth = WriteDepth
		}
		solid.Passes = append(solid.Passes, pass)
	}
	return solid.WithoutTone()
}

// WithModelEdges returns a pipeline that also outlines the triangles of models.
func (p *Pipeline) WithModelEdges() (*Pipeline, error) {
	edges := Pass{Name: "model edges", Phase: OpaquePhase, Draw: ModelEdges, Writes: scene, Slices: NearFirst, Depth: WriteDepth}
	return p.InsertAfter("opaque", edges)
}

// ShowingOverdraw returns a pipeline that counts how often each pixel is drawn, and shows that in place of the scene.
func (p *Pipeline) ShowingOverdraw() (*Pipeline, error) {
	counting := &Pipeline{Buffers: p.Buffers, Passes: slices.Clone(p.Passes)}
	for i := range counting.Passes {
		if pass := &counting.Passes[i]; pass.Writes.Color == SceneColor && pass.Writes.Depth == SceneDepth {
			pass.Stencil = CountFragments
		}
	}
	showing, err := counting.InsertAfter("translucent", Pass{Name: "overdraw", Phase: GlowPhase, Draw: StencilCounts, Writes: scene})
	if err != nil {
		return nil, err
	}
	return showing.WithoutTone()
}

// ShowingDepth returns a pipeline that shows the depth of the scene.
func (p *Pipeline) ShowingDepth() (*Pipeline, error) {
	effect, err := p.indexOf("effect")
	if err != nil {
		return nil, err
	}
	return p.Replace("present", Pass{
		Name: "depth view", Phase: EffectPhase, Program: shaders.Buffers,
		Reads: p.Passes[effect].Reads, Writes: Target{Color: Output},
	})
}

// ShowingBloom returns a pipeline that shows the blurred light. Only the full pipeline has any.
func (p *Pipeline) ShowingBloom() (*Pipeline, error) {
	return p.Replace("tone", Pass{
		Name: "bloom view", Phase: FinishPhase, Program: shaders.Buffers,
		Reads: []Read{readSource(ResolvedColor), readBloom, readDepth}, Writes: Target{Color: Picture},
	})
}

// A buffer that is shown by name is read through one of these.
const shownSampler, shownShadowsSampler = "uShown", "uShownShadows"

// ShowingBuffer returns a pipeline that shows what a buffer holds at the end of a frame.
func (p *Pipeline) ShowingBuffer(name BufferName) *Pipeline {
	read := Read{Sampler: shownSampler, Buffer: name, Otherwise: Blank}
	if name == ShadowMap {
		read.Sampler = shownShadowsSampler
	}
	passes := slices.DeleteFunc(slices.Clone(p.Passes), func(pass Pass) bool { return pass.Writes.has(Output) })
	view := Pass{Name: "buffer view", Phase: EffectPhase, Program: shaders.Buffers, Reads: []Read{read}, Writes: Target{Color: Output}}
	return &Pipeline{Buffers: p.Buffers, Passes: append(passes, view)}
}
