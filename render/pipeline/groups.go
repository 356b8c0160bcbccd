package pipeline

import (
	"cmp"

	"voxelcade/shaders"
)

// opaquePasses clears the scene, and has some passes draw into it, nearest slice first.
// Unless they say otherwise, they write depth and are timed as opaque.
func opaquePasses(target Target, passes ...Pass) []Pass {
	group := []Pass{{Name: "clear", Phase: OpaquePhase, Draw: Clear, Writes: target, Depth: WriteDepth}}
	for _, pass := range passes {
		pass.Slices = NearFirst
		pass.Writes = target
		pass.Phase = cmp.Or(pass.Phase, OpaquePhase)
		pass.Depth = cmp.Or(pass.Depth, WriteDepth)
		group = append(group, pass)
	}
	return group
}

// blendedPasses has some passes draw over the scene, furthest slice first. None writes depth, so nothing behind them
// is lost. Unless they say otherwise, they blend with Over and are timed as glow.
func blendedPasses(passes ...Pass) []Pass {
	var group []Pass
	for _, pass := range passes {
		pass.Slices = FarFirst
		pass.Phase = cmp.Or(pass.Phase, GlowPhase)
		if pass.Draw != NoGeometry {
			pass.Writes = scene
			pass.Depth = TestDepth
			pass.Blend = cmp.Or(pass.Blend, Over)
		}
		group = append(group, pass)
	}
	return group
}

var bloomLevels = []Buffer{
	{Name: Bloom, Format: Color16F, Extent: ResolvedExtent, Scale: 1.0 / 2},
	{Name: "bloom_4", Format: Color16F, Extent: ResolvedExtent, Scale: 1.0 / 4},
	{Name: "bloom_8", Format: Color16F, Extent: ResolvedExtent, Scale: 1.0 / 8},
	{Name: "bloom_16", Format: Color16F, Extent: ResolvedExtent, Scale: 1.0 / 16},
	{Name: "bloom_32", Format: Color16F, Extent: ResolvedExtent, Scale: 1.0 / 32},
	{Name: "bloom_64", Format: Color16F, Extent: ResolvedExtent, Scale: 1.0 / 64},
}

// bloomPasses blurs the scene by halving it again and again, and then mixing each level into the one above.
func bloomPasses() []Pass {
	var passes []Pass
	filter := func(verb string, program *shaders.Program, from, to BufferName, blend Blend) {
		passes = append(passes, Pass{
			Name: verb + " " + string(to), Phase: BloomPhase, Program: program,
			Reads: []Read{readSource(from)}, Writes: Target{Color: to}, When: HasBloom, Blend: blend,
		})
	}
	larger := ResolvedColor
	for _, level := range bloomLevels {
		filter("down to", shaders.BloomDown, larger, level.Name, Overwrite)
		larger = level.Name
	}
	for i := len(bloomLevels) - 1; i > 0; i-- {
		filter("up to", shaders.BloomUp, bloomLevels[i].Name, bloomLevels[i-1].Name, Over)
	}
	return passes
}
