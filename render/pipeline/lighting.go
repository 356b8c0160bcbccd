package pipeline

import "voxelcade/shaders"

// These hold the light that near things bounce on to each pixel, and in alpha how much of the sky they hide from it.
const (
	RoughOcclusion BufferName = "rough_occlusion"
	Occlusion      BufferName = "occlusion"
)

// OcclusionDepth is the depth of the pixels that the two above stand for.
const OcclusionDepth BufferName = "occlusion_depth"

var occlusionBuffers = []Buffer{
	{Name: RoughOcclusion, Format: Color16F, Scale: 0.5},
	{Name: Occlusion, Format: Color16F, Scale: 0.5},
	{Name: OcclusionDepth, Format: Red32F, Scale: 0.5, Filter: Nearest},
}

var readOcclusionDepth = Read{Sampler: "uOcclusionDepth", Buffer: OcclusionDepth}

// occlusionPasses finds the horizon round each pixel at half size, blurs the noise out of that, and blends it into the scene.
var occlusionPasses = []Pass{
	{
		Name: "occlusion", Phase: LightingPhase, Program: shaders.Occlusion, When: HasOcclusion,
		Reads: afterOpaque(), Writes: Target{Color: RoughOcclusion, More: [MaxMoreColors]BufferName{OcclusionDepth}},
	},
	{
		Name: "blur occlusion", Phase: LightingPhase, Program: shaders.OcclusionBlur, When: HasOcclusion,
		Reads:  afterOpaque(Read{Sampler: "uOcclusionMap", Buffer: RoughOcclusion}, readOcclusionDepth),
		Writes: Target{Color: Occlusion},
	},
	{
		Name: "apply occlusion", Phase: LightingPhase, Program: shaders.OcclusionApply, When: HasOcclusion,
		Reads:  afterOpaque(Read{Sampler: "uOcclusionMap", Buffer: Occlusion}, readOcclusionDepth),
		Writes: Target{Color: SceneColor}, Blend: Over,
	},
}
