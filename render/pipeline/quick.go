package pipeline

import "slices"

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
		opaquePasses(scene,
			Pass{Name: "opaque", Draw: Solids},
			Pass{
				Name: "flat shadows", Phase: ShadowPhase, Draw: FlatShadows, When: HasShadows | HasLevelGround,
				Blend: Multiply, Depth: TestDepth, Stencil: OncePerPixel,
			},
			Pass{Name: "shards", Draw: Shards, When: HasShards},
		),
		skyPasses(),
		blendedPasses(
			Pass{Name: "translucent", Phase: TranslucentPhase, Draw: TranslucentVoxels},
			Pass{Name: "atmospheres", Draw: Atmospheres, When: HasAtmosphere},
			Pass{Name: "ring", Draw: Ring, When: HasRing},
			Pass{Name: "shard trails", Draw: ShardTrails, When: HasShards},
			Pass{Name: "behind hole", Copy: SceneColor, Writes: Target{Color: BehindHole}, AroundBlackHole: true, When: HasBlackHole},
			Pass{Name: "black hole", Draw: BlackHole, Reads: []Read{readSource(BehindHole)}, When: HasBlackHole},
			Pass{Name: "sheer models", Draw: SheerModels, When: HasSheerModels},
			Pass{Name: "particles", Draw: Particles, When: HasParticles},
			Pass{Name: "precipitation", Draw: Precipitation, When: HasPrecipitation},
		),
		[]Pass{
			// This puts water and glass into the depth that an effect reads, so that it finds no edges under them.
			{
				Name: "translucent depth", Phase: TranslucentPhase, Draw: TranslucentVoxels, Writes: scene,
				When: HasEffect, Slices: FarFirst, Blend: KeepColor, Depth: WriteDepth,
			},
			{Name: "resolve depth", Phase: FinishPhase, Move: SceneDepth, Writes: Target{Depth: ResolvedDepth}},
			{Name: "resolve", Phase: FinishPhase, Move: SceneColor, Writes: Target{Color: ResolvedColor}},
			// The scene is in display colours already, so this only scales it.
			{Name: "tone", Phase: FinishPhase, Move: ResolvedColor, Writes: Target{Color: Picture}},
		},
		outputPasses([]Read{readSource(Picture), {Sampler: "uSceneDepth", Buffer: ResolvedDepth}}),
	),
}
