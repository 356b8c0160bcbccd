package pipeline

import (
	"slices"

	"voxelcade/render/draw"
	"voxelcade/shaders"
)

// Reflections is what the rays from opaque mirrors found on the screen, at half size.
const Reflections BufferName = "reflections"

var waterBuffers = []Buffer{{Name: Reflections, Format: Color16F, Scale: 1.0 / 2, Filter: Nearest}}

// reflectionPasses has distant water, ice and metal mirror the scene.
// Near water and glass trace their own rays as they are drawn, so that one shows through another.
var reflectionPasses = []Pass{
	{
		Name: "trace reflections", Phase: TranslucentPhase, Program: shaders.ReflectionTrace, When: HasReflections, Unless: HasWaterAbove,
		Reads: afterOpaqueCopy(), Writes: Target{Color: Reflections},
	},
	{
		Name: "blend reflections", Phase: TranslucentPhase, Program: shaders.ReflectionBlend, When: HasReflections, Unless: HasWaterAbove,
		Reads:  afterOpaqueCopy(Read{Sampler: "uReflections", Buffer: Reflections}, readAir),
		Writes: Target{Color: SceneColor}, Blend: Over,
	},
}

// underwaterPasses tints the opaque scene for an eye under water. The surface needs it untinted, so here the copy comes first.
var underwaterPasses = []Pass{
	{Name: "untinted color", Phase: TranslucentPhase, Copy: SceneColor, Writes: Target{Color: OpaqueColor}, When: HasWaterAbove},
	{
		Name: "under water", Phase: TranslucentPhase, Program: shaders.Underwater, When: HasWaterAbove,
		Reads: afterOpaqueCopy(), Writes: Target{Color: SceneColor}, Blend: Over,
	},
}

// afterOpaqueCopy is afterOpaque with the copy of the opaque scene as its source, which saves each pass a snapshot.
func afterOpaqueCopy(more ...Read) []Read {
	reads := afterOpaque(more...)
	reads[slices.Index(reads, readSource(SceneColor))] = readSource(OpaqueColor)
	return reads
}

// mayMirror reports whether a volume can have a face that mirrors. Any texture may have glossy texels.
func mayMirror(v draw.Volume) bool {
	if v.Globe != nil || v.Materials == nil {
		return false
	}
	return len(v.Materials.Textures) > 0 || slices.ContainsFunc(v.Materials.Looks, func(look draw.Look) bool {
		return look.Surface == draw.Water || look.Surface == draw.Glossy || look.Surface == draw.Metal
	})
}
