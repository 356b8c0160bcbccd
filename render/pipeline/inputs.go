package pipeline

import "slices"

// A pass over the whole picture is offered all that is known at its stage of the full pipeline, under the same
// names whether it is built in or comes from a pack. shaders/scene.glsl declares the samplers and reads them.

func readSource(name BufferName) Read { return Read{Sampler: "uSource", Buffer: name} }

var (
	readShadows      = Read{Sampler: "uShadowMap", Buffer: ShadowMap, Otherwise: Blank}
	readShadowDepths = Read{Sampler: "uShadowDepths", Buffer: ShadowMap, Otherwise: Blank}
	readDepth        = Read{Sampler: "uSceneDepth", Buffer: SceneDepth}
	readOpaqueDepth  = Read{Sampler: "uOpaqueDepth", Buffer: OpaqueDepth}
	readBloom        = Read{Sampler: "uBlurred", Buffer: Bloom, Otherwise: ResolvedColor}
	// A pass after anti-aliasing gets a depth that does not jitter, or the edges that it finds would shake.
	readSteadyDepth = Read{Sampler: "uSceneDepth", Buffer: ResolvedDepth, Otherwise: SceneDepth}
)

// lastFrame is what is kept of the frame before. A buffer is kept only while some program reads it.
var lastFrame = []Read{
	{Sampler: "uLastLight", Buffer: ResolvedColor, Previous: true},
	{Sampler: "uLastDepth", Buffer: LinearDepth, Previous: true},
	{Sampler: "uLastMotion", Buffer: Motion, Previous: true},
}

// everyStage is what all three stages offer.
var everyStage = append([]Read{
	{Sampler: "uSurfaces", Buffer: Surfaces},
	{Sampler: "uAlbedo", Buffer: Albedo},
	{Sampler: "uMotion", Buffer: Motion},
	readOpaqueDepth,
	readShadows,
	readCloudShadows,
	readShadowDepths,
}, lastFrame...)

// afterOpaque returns the inputs of a pass that follows the opaque scene and the sky, with some more.
func afterOpaque(more ...Read) []Read {
	own := []Read{readSource(SceneColor), readDepth, {Sampler: "uLinearDepth", Buffer: OpaqueDepth}}
	return slices.Concat(own, everyStage, more)
}

// afterTranslucent returns the inputs of a pass that follows all that is drawn but comes before anti-aliasing, with some more.
func afterTranslucent(more ...Read) []Read {
	own := []Read{readSource(SceneColor), readDepth, {Sampler: "uLinearDepth", Buffer: LinearDepth}}
	return slices.Concat(own, everyStage, more)
}

// afterTone returns the inputs of a pass over the finished picture, with some more.
func afterTone(more ...Read) []Read {
	own := []Read{
		readSource(Picture),
		readSteadyDepth,
		readBloom,
		readAdaptation,
		{Sampler: "uLinearDepth", Buffer: LinearDepth},
		{Sampler: "uLight", Buffer: ResolvedColor},
	}
	return slices.Concat(own, everyStage, more)
}

// SamplerNames lists the samplers through which some built-in pass offers a buffer.
func SamplerNames() (names []string) {
	for _, pass := range slices.Concat(quick.Passes, full.Passes) {
		for _, read := range pass.Reads {
			names = append(names, read.Sampler)
		}
	}
	names = append(names, shownSampler, shownShadowsSampler)
	slices.Sort(names)
	return slices.Compact(names)
}
