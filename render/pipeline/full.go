package pipeline

import (
	"slices"

	"voxelcade/shaders"
)

// sceneWithSurfaces is the target of the passes that also say what each pixel shows.
var sceneWithSurfaces = Target{Color: SceneColor, Depth: SceneDepth, More: [...]BufferName{Surfaces, Albedo, Shifts}}

var full = &Pipeline{
	Buffers: slices.Concat(
		sceneBuffers,
		occlusionBuffers,
		airBuffers,
		lensBuffers,
		waterBuffers,
		weatherBuffers,
		bloomLevels,
	),
	Passes: slices.Concat(
		shadowPasses,
		[]Pass{cloudShadowsPass},
		opaquePasses(sceneWithSurfaces,
			Pass{Name: "opaque", Draw: Solids, Reads: []Read{readShadows, readShadowDepths, readCloudShadows}},
			Pass{Name: "shards", Draw: Shards, When: HasShards},
		),
		[]Pass{cloudsPass},
		skyPasses(readClouds),
		[]Pass{measureOpaquePass},
		occlusionPasses,
		underwaterPasses,
		airPasses,
		[]Pass{opaqueColorPass},
		reflectionPasses,
		translucentPasses,
		glowPasses,
		measureAllPasses,
		lensPasses,
		antiAliasingPasses,
		steadyDepthPasses,
		adaptationPasses,
		bloomPasses(),
		[]Pass{precipitationPass, tonePass},
		outputPasses(afterTone()),
	),
}

var sceneBuffers = []Buffer{
	{Name: ShadowMap, Format: ShadowDepth, Extent: ShadowExtent},
	{Name: SceneColor, Format: Color16F, Multisampled: true},
	{Name: SceneDepth, Format: DepthStencil, Multisampled: true},
	{Name: Surfaces, Format: Color16, Multisampled: true, Filter: Nearest},
	{Name: Albedo, Format: Color8, Multisampled: true},
	{Name: Shifts, Format: Color16F, Multisampled: true, Filter: Nearest},
	{Name: OpaqueDepth, Format: Red32F, Filter: Nearest},
	{Name: LinearDepth, Format: Red32F, Filter: Nearest, History: true},
	{Name: Motion, Format: Color16F, Filter: Nearest, History: true},
	{Name: OpaqueColor, Format: Color16F},
	{Name: BeforeGlow, Format: Color16F},
	{Name: BehindHole, Format: Color16F},
	{Name: ResolvedColor, Format: Color16F, Extent: ResolvedExtent, History: true},
	{Name: ResolvedDepth, Format: DepthStencil},
	{Name: Picture, Format: Color8, Extent: OutputExtent},
}

var shadowPasses = []Pass{{
	Name: "shadows", Phase: ShadowPhase, Draw: ShadowCasters, When: HasShadows,
	Writes: Target{Depth: ShadowMap}, Depth: WriteDepth,
}}

var readShifts = Read{Sampler: "uShifts", Buffer: Shifts}

// measureOpaquePass turns the depth buffer into metres and works out the motion, so that no later pass meets the two projections.
var measureOpaquePass = Pass{
	Name: "measure opaque", Phase: LightingPhase, Program: shaders.MeasureOpaque,
	Reads:  []Read{readDepth, readShifts},
	Writes: Target{Color: OpaqueDepth, More: [MaxMoreColors]BufferName{Motion}},
}

// opaqueColorPass keeps the scene for what mirrors or bends it. It runs only if something does.
var opaqueColorPass = Pass{
	Name: "opaque color", Phase: TranslucentPhase, Copy: SceneColor, Writes: Target{Color: OpaqueColor}, Unless: HasWaterAbove,
}

var translucentPasses = []Pass{
	{
		Name: "translucent", Phase: TranslucentPhase, Draw: TranslucentVoxels, When: HasTranslucency,
		Reads:  []Read{readSource(OpaqueColor), readOpaqueDepth, readShadows, readShadowDepths, readCloudShadows, readAir, readAirDepth},
		Writes: sceneWithSurfaces, Slices: FarFirst, Blend: Over, Depth: TestDepth,
	},
}

var glowPasses = slices.Concat(
	[]Pass{{Name: "before glow", Phase: GlowPhase, Copy: SceneColor, Writes: Target{Color: BeforeGlow}, When: HasGlow}},
	blendedPasses(
		Pass{Name: "atmospheres", Draw: Atmospheres, When: HasAtmosphere},
		Pass{Name: "ring", Draw: Ring, Reads: []Read{readDepth}, When: HasRing},
		Pass{Name: "shard trails", Draw: ShardTrails, When: HasShards},
		Pass{Name: "behind hole", Copy: SceneColor, Writes: Target{Color: BehindHole}, When: HasBlackHole},
		Pass{Name: "black hole", Draw: BlackHole, Reads: []Read{readSource(BehindHole), readDepth}, When: HasBlackHole},
		Pass{Name: "sheer models", Draw: SheerModels, When: HasSheerModels},
		Pass{Name: "particles", Draw: Particles, When: HasParticles},
	),
)

// measureAllPasses puts water and glass into the depth, which has to wait for the particles behind them, and measures again.
var measureAllPasses = []Pass{
	{
		Name: "translucent depth", Phase: TranslucentPhase, Draw: TranslucentVoxels, When: HasTranslucency,
		Writes: Target{Depth: SceneDepth}, Slices: NearFirst, Depth: WriteDepth,
	},
	{
		Name: "measure", Phase: TemporalPhase, Program: shaders.Measure,
		Reads:  []Read{readDepth, readShifts, readSource(SceneColor), {Sampler: "uBeforeGlow", Buffer: BeforeGlow, Otherwise: SceneColor}},
		Writes: Target{Color: LinearDepth, More: [MaxMoreColors]BufferName{Motion}},
	},
}

var antiAliasingPasses = []Pass{
	{
		Name: "temporal", Phase: TemporalPhase, Program: shaders.Temporal, When: HasTemporal,
		Reads: afterTranslucent(), Writes: Target{Color: ResolvedColor},
	},
	{Name: "resolve", Phase: FinishPhase, Move: SceneColor, Writes: Target{Color: ResolvedColor}, Unless: HasTemporal},
}

var tonePass = Pass{
	Name: "tone", Phase: FinishPhase, Program: shaders.Finish,
	Reads: []Read{readSource(ResolvedColor), readBloom, readSteadyDepth, readAdaptation, readPrecipitation}, Writes: Target{Color: Picture},
}

// steadyDepthPasses draws the depth once more without jitter. They run only if a pass after anti-aliasing reads it.
var steadyDepthPasses = []Pass{
	steadyDepthPass("clear steady depth", Clear, 0),
	steadyDepthPass("steady solids", Solids, 0),
	steadyDepthPass("steady shards", Shards, HasShards),
	steadyDepthPass("steady translucent", TranslucentVoxels, HasTranslucency),
}

func steadyDepthPass(name string, geometry Geometry, when Conditions) Pass {
	pass := Pass{
		Name: name, Phase: TemporalPhase, Draw: geometry, When: HasTemporal | when,
		Writes: Target{Depth: ResolvedDepth}, Depth: WriteDepth, Unjittered: true,
	}
	if geometry != Clear {
		pass.Slices = NearFirst
	}
	return pass
}
