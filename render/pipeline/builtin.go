package pipeline

import "voxelcade/shaders"

// Kind names one of the two built-in pipelines.
type Kind uint8

const (
	// Quick lights vertices and draws display colours, straight into the window if it can. It is for software
	// drivers and weak GPUs. Its programs have the macro FAST.
	Quick Kind = iota
	// Full lights each pixel, in high dynamic range. The setting graphics.pixel_light chooses it.
	Full
)

// Pipeline returns the list of passes of that kind.
func (k Kind) Pipeline() *Pipeline {
	if k == Full {
		return full
	}
	return quick
}

// The buffers of the built-in pipelines.
const (
	ShadowMap  BufferName = "shadow_map"
	SceneColor BufferName = "scene_color"
	SceneDepth BufferName = "scene_depth"
	// Surfaces, Albedo and Shifts say what each pixel shows and how that has moved. shaders/surface.glsl writes them.
	Surfaces BufferName = "surfaces"
	Albedo   BufferName = "albedo"
	Shifts   BufferName = "shifts"
	// OpaqueDepth is the metres along the view to the opaque scene. LinearDepth counts water and glass too.
	OpaqueDepth BufferName = "opaque_depth"
	LinearDepth BufferName = "linear_depth"
	// Motion is the way from each pixel to where its surface was in the last frame.
	Motion BufferName = "motion"
	// OpaqueColor is the scene before water and glass, and BeforeGlow is the scene just after them.
	OpaqueColor BufferName = "opaque_color"
	BeforeGlow  BufferName = "before_glow"
	// ResolvedColor is the scene after anti-aliasing.
	ResolvedColor BufferName = "resolved_color"
	// ResolvedDepth is the depth that goes with it, where that is not SceneDepth as it stands.
	ResolvedDepth BufferName = "resolved_depth"
	// BehindHole is a copy of the scene for a black hole to bend.
	BehindHole BufferName = "behind_hole"
	// Bloom is the blurred light, at half size. It is the first of bloomLevels.
	Bloom BufferName = "bloom"
	// Picture is the finished picture, before a pack's effect.
	Picture BufferName = "picture"
)

var scene = Target{Color: SceneColor, Depth: SceneDepth}

func skyPasses(reads ...Read) []Pass {
	return []Pass{
		{Name: "sky", Phase: SkyPhase, Draw: Sky, Reads: reads, Writes: scene, Depth: TestDepth, When: HasSky},
		{Name: "stars", Phase: SkyPhase, Draw: Stars, Writes: scene, Depth: TestDepth, Blend: Add, When: HasStars},
	}
}

// outputPasses ends a pipeline with the pack's effect, or else with the picture as it is.
func outputPasses(effectReads []Read) []Pass {
	return []Pass{
		{Name: "effect", Phase: EffectPhase, Program: shaders.Effect, Reads: effectReads, Writes: Target{Color: Output}, When: HasEffect},
		{Name: "present", Phase: FinishPhase, Move: Picture, Writes: Target{Color: Output}, Unless: HasEffect},
	}
}
