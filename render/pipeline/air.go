package pipeline

import (
	"image"

	"voxelcade/shaders"
)

// The buffers of the clouds, the air and the eye.
const (
	// CloudShadows is how much of the sun the clouds hide, over the whole of their repeating map.
	CloudShadows BufferName = "cloud_shadows"
	// Clouds and Air hold premultiplied light and cover, at half size. Air is the mist and the shafts of light.
	Clouds BufferName = "clouds"
	Air    BufferName = "air"
	// NoisyAir is Air before it is smoothed, and AirDepth is the metres along the view to which each of its pixels was marched.
	NoisyAir BufferName = "noisy_air"
	AirDepth BufferName = "air_depth"
	// AirShade is the share of the air near the eye that is in shadow.
	AirShade BufferName = "air_shade"
	// Meter is the brightness of each part of the scene, and Adaptation is the stops that the eye adds for it.
	Meter      BufferName = "meter"
	Adaptation BufferName = "adaptation"
)

var airBuffers = []Buffer{
	{Name: CloudShadows, Format: Red8, Extent: FixedExtent, Size: image.Pt(384, 384)},
	{Name: Clouds, Format: Color16F, Scale: 0.5},
	{Name: NoisyAir, Format: Color16F, Scale: 0.5},
	{Name: Air, Format: Color16F, Scale: 0.5},
	{Name: AirDepth, Format: Red32F, Scale: 0.5, Filter: Nearest},
	{Name: AirShade, Format: Red32F, Extent: FixedExtent, Size: image.Pt(1, 1), Filter: Nearest, History: true},
	{Name: Meter, Format: Color16F, Extent: FixedExtent, Size: image.Pt(16, 16)},
	{Name: Adaptation, Format: Red32F, Extent: FixedExtent, Size: image.Pt(1, 1), Filter: Nearest, History: true},
}

// A blank texture is zeros, which stand for no shadow, no cloud, clear air and no change of exposure.
var (
	readCloudShadows = Read{Sampler: "uCloudShadowMap", Buffer: CloudShadows, Otherwise: Blank}
	readClouds       = Read{Sampler: "uClouds", Buffer: Clouds, Otherwise: Blank}
	readAir          = Read{Sampler: "uAirLight", Buffer: Air, Otherwise: Blank}
	readAirDepth     = Read{Sampler: "uAirDepth", Buffer: AirDepth, Otherwise: Blank}
	readAdaptation   = Read{Sampler: "uAdapted", Buffer: Adaptation, Otherwise: Blank}
)

var cloudShadowsPass = Pass{
	Name: "cloud shadows", Phase: ShadowPhase, Program: shaders.CloudShadows, When: HasCloudShadows,
	Writes: Target{Color: CloudShadows},
}

var cloudsPass = Pass{
	Name: "clouds", Phase: SkyPhase, Program: shaders.Clouds, When: HasDeepClouds,
	Reads: []Read{readDepth}, Writes: Target{Color: Clouds},
}

// airPasses lays mist and shafts over the opaque scene. Water and glass come later, and read Air for themselves.
var airPasses = []Pass{
	{
		Name: "air shade", Phase: AirPhase, Program: shaders.AirShade, When: HasAir,
		Reads: afterOpaque(Read{Sampler: "uLastShade", Buffer: AirShade, Previous: true}), Writes: Target{Color: AirShade},
	},
	{
		Name: "march air", Phase: AirPhase, Program: shaders.AirMarch, When: HasAir,
		Reads:  afterOpaque(Read{Sampler: "uShade", Buffer: AirShade}),
		Writes: Target{Color: NoisyAir, More: [MaxMoreColors]BufferName{AirDepth}},
	},
	{
		Name: "smooth air", Phase: AirPhase, Program: shaders.AirSmooth, When: HasAir,
		Reads: []Read{readSource(NoisyAir), readAirDepth}, Writes: Target{Color: Air},
	},
	{
		Name: "blend air", Phase: AirPhase, Program: shaders.AirBlend, When: HasAir,
		Reads: afterOpaque(readAir, readAirDepth), Writes: Target{Color: SceneColor}, Blend: Over,
	},
}

var adaptationPasses = []Pass{
	{
		Name: "meter", Phase: FinishPhase, Program: shaders.Meter, When: HasAdaptation,
		Reads: []Read{readSource(ResolvedColor), readOpaqueDepth}, Writes: Target{Color: Meter},
	},
	{
		Name: "adapt", Phase: FinishPhase, Program: shaders.Adapt, When: HasAdaptation,
		Reads:  []Read{readSource(Meter), {Sampler: "uLastAdapted", Buffer: Adaptation, Previous: true}},
		Writes: Target{Color: Adaptation},
	},
}
