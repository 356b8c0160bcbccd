package pipeline

import (
	"slices"

	"voxelcade/shaders"
)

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
	// ResolvedColor and ResolvedDepth are the scene at one sample a pixel, which shaders can read.
	ResolvedColor BufferName = "resolved_color"
	ResolvedDepth BufferName = "resolved_depth"
	// BehindHole is a copy of the scene for a black hole to bend.
	BehindHole BufferName = "behind_hole"
	// Bloom is the blurred light, at half size. It is the first of bloomLevels.
	Bloom BufferName = "bloom"
	// Picture is the finished picture, before a pack's effect.
	Picture BufferName = "picture"
)

var (
	scene = Target{Color: SceneColor, Depth: SceneDepth}

	readShadows = Read{Sampler: "uShadowMap", Buffer: ShadowMap, Otherwise: Blank}
	readDepth   = Read{Sampler: "uSceneDepth", Buffer: ResolvedDepth}
	readBloom   = Read{Sampler: "uBlurred", Buffer: Bloom, Otherwise: ResolvedColor}
)

func readSource(name BufferName) Read { return Read{Sampler: "uSource", Buffer: name} }

var quick = &Pipeline{
	Buffers: []Buffer{
		{Name: SceneColor, Format: Color8, Multisampled: true},
		{Name: SceneDepth, Format: DepthStencil, Multisampled: true},
		{Name: BehindHole, Format: Color8},
		{Name: ResolvedColor, Format: Color8},
		{Name: ResolvedDepth, Format: DepthStencil},
		{Name: Picture, Format: Color8, Extent: OutputExtent},
	},
	Passes: slices.Concat(
		opaquePasses(
			Pass{Name: "opaque", Draw: Solids},
			Pass{
				Name: "flat shadows", Phase: ShadowPhase, Draw: FlatShadows, When: HasShadows | HasLevelGround,
				Blend: Multiply, Depth: TestDepth, Stencil: OncePerPixel,
			},
			Pass{Name: "shards", Draw: Shards, When: HasShards},
		),
		skyPasses,
		blendedPasses(
			Pass{Name: "translucent", Phase: TranslucentPhase, Draw: TranslucentVoxels},
			Pass{Name: "atmospheres", Draw: Atmospheres, When: HasAtmosphere},
			Pass{Name: "shard trails", Draw: ShardTrails, When: HasShards},
			Pass{Name: "behind hole", Copy: SceneColor, Writes: Target{Color: BehindHole}, AroundBlackHole: true, When: HasBlackHole},
			Pass{Name: "black hole", Draw: BlackHole, Reads: []Read{readSource(BehindHole)}, When: HasBlackHole},
			Pass{Name: "sheer models", Draw: SheerModels, When: HasSheerModels},
			Pass{Name: "particles", Draw: Particles, When: HasParticles},
		),
		[]Pass{
			translucentDepthPass(),
			{Name: "resolve depth", Phase: FinishPhase, Move: SceneDepth, Writes: Target{Depth: ResolvedDepth}},
			{Name: "resolve", Phase: FinishPhase, Move: SceneColor, Writes: Target{Color: ResolvedColor}},
			// The scene is in display colours already, so this only scales it.
			{Name: "tone", Phase: FinishPhase, Move: ResolvedColor, Writes: Target{Color: Picture}},
		},
		outputPasses(readDepth),
	),
}

var full = &Pipeline{
	Buffers: append([]Buffer{
		{Name: ShadowMap, Format: ShadowDepth, Extent: ShadowExtent},
		{Name: SceneColor, Format: Color16F, Multisampled: true},
		{Name: SceneDepth, Format: DepthStencil, Multisampled: true},
		{Name: BehindHole, Format: Color16F},
		{Name: ResolvedColor, Format: Color16F},
		{Name: ResolvedDepth, Format: DepthStencil},
		{Name: Picture, Format: Color8, Extent: OutputExtent},
	}, bloomLevels...),
	Passes: slices.Concat(
		[]Pass{{
			Name: "shadows", Phase: ShadowPhase, Draw: ShadowCasters, When: HasShadows,
			Writes: Target{Depth: ShadowMap}, Depth: WriteDepth,
		}},
		opaquePasses(
			Pass{Name: "opaque", Draw: Solids, Reads: []Read{readShadows}},
			Pass{Name: "shards", Draw: Shards, When: HasShards},
		),
		skyPasses,
		[]Pass{
			{Name: "opaque depth", Phase: TranslucentPhase, Copy: SceneDepth, Writes: Target{Depth: ResolvedDepth}},
		},
		blendedPasses(
			Pass{Name: "translucent", Phase: TranslucentPhase, Draw: TranslucentVoxels, Reads: []Read{readShadows, readDepth}, Blend: Tint},
			Pass{Name: "atmospheres", Draw: Atmospheres, When: HasAtmosphere},
			Pass{Name: "shard trails", Draw: ShardTrails, When: HasShards},
			Pass{Name: "behind hole", Copy: SceneColor, Writes: Target{Color: BehindHole}, When: HasBlackHole},
			Pass{Name: "black hole", Draw: BlackHole, Reads: []Read{readSource(BehindHole), readDepth}, When: HasBlackHole},
			Pass{Name: "sheer models", Draw: SheerModels, When: HasSheerModels},
			Pass{Name: "particles", Draw: Particles, When: HasParticles},
		),
		[]Pass{
			translucentDepthPass(readShadows, readDepth),
			{Name: "resolve depth", Phase: FinishPhase, Copy: SceneDepth, Writes: Target{Depth: ResolvedDepth}, When: HasEffect},
			{Name: "resolve", Phase: FinishPhase, Move: SceneColor, Writes: Target{Color: ResolvedColor}},
		},
		bloomPasses(),
		[]Pass{{
			Name: "tone", Phase: FinishPhase, Program: shaders.Finish,
			Reads: []Read{readSource(ResolvedColor), readBloom, readDepth}, Writes: Target{Color: Picture},
		}},
		outputPasses(readDepth, readBloom, readShadows),
	),
}

var skyPasses = []Pass{
	{Name: "sky", Phase: SkyPhase, Draw: Sky, Writes: scene, Depth: TestDepth, When: HasSky},
	{Name: "stars", Phase: SkyPhase, Draw: Stars, Writes: scene, Depth: TestDepth, Blend: Add, When: HasStars},
}

// outputPasses ends a pipeline with the pack's effect, or else with the picture as it is.
func outputPasses(effectReads ...Read) []Pass {
	reads := append([]Read{readSource(Picture)}, effectReads...)
	return []Pass{
		{Name: "effect", Phase: EffectPhase, Program: shaders.Effect, Reads: reads, Writes: Target{Color: Output}, When: HasEffect},
		{Name: "present", Phase: FinishPhase, Move: Picture, Writes: Target{Color: Output}, Unless: HasEffect},
	}
}

// translucentDepthPass puts water and glass into the depth that an effect reads, so that it finds no edges under them.
func translucentDepthPass(reads ...Read) Pass {
	return Pass{
		Name: "translucent depth", Phase: TranslucentPhase, Draw: TranslucentVoxels, Reads: reads, Writes: scene,
		When: HasEffect, Slices: FarFirst, Blend: KeepColor, Depth: WriteDepth,
	}
}
