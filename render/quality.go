package render

import (
	"image"
	"math"

	"voxelcade/render/pipeline"
)

// Quality trades looks for speed. The zero value is the quickest.
type Quality struct {
	// Pipeline is the list of passes. In the quick one only level ground has shadows, and there is no bloom or depth of cloud.
	Pipeline pipeline.Kind
	// Scale multiplies the resolution of the 3D picture. 0 means 1.
	Scale float64
	// Samples is how many each pixel has, against jagged edges.
	Samples int
	// PlantDistance is the metres to which small plants are drawn. 0 means no limit.
	PlantDistance float64
	// ShadowSize is the texels along a cascade's edge. 0 turns shadows off.
	ShadowSize int
	// ShadowDistance is the metres that the last cascade reaches.
	ShadowDistance float64
	Bloom          bool
	// CloudSteps is the steps of a ray through the clouds. 0 draws them flat.
	CloudSteps int
	// Effects counts only in the full pipeline.
	Effects Effects
}

// Effects is the parts of the picture that can be turned off one by one. Shaders read them from view_block.glsl.
type Effects struct {
	// Temporal blends each frame with those before, which smooths edges and noise. At a Scale below 1 it also upscales.
	Temporal bool
	// ReflectionSteps is the steps of a reflected ray. With 0, only the sky is mirrored.
	ReflectionSteps int
	Refraction      bool
	Caustics        bool
	// ShaftSteps is the steps of a ray through sunlit air. 0 draws no shafts.
	ShaftSteps   int
	Mist         bool
	CloudShadows bool
	// SoftShadows has a shadow blur with its distance from what casts it.
	SoftShadows bool
	// Occlusion darkens the places where things touch.
	Occlusion bool
	// Bounce has light rise from the ground and pass through leaves.
	Bounce bool
	// Relief gives textures bumps and gloss.
	Relief bool
	// Adaptation has the exposure follow the light in view.
	Adaptation bool
}

func (q Quality) plantDistance() float32 {
	const unlimited = 1e9
	if q.PlantDistance == 0 {
		return unlimited
	}
	return float32(q.PlantDistance)
}

// crispSamples is how many samples stand in for temporal anti-aliasing in a crisp frame.
const crispSamples = 4

// crisp returns the quality with multisampling in place of temporal anti-aliasing, unless that upscales.
func (q Quality) crisp() Quality {
	upscales := q.Scale > 0 && q.Scale < 1
	if q.Effects.Temporal && !upscales {
		q.Effects.Temporal = false
		q.Samples = max(q.Samples, crispSamples)
	}
	return q
}

// dimensions returns the sizes of the buffers for an output of some size, within the limits of a driver.
func (q Quality) dimensions(output image.Point, d *device) pipeline.Dimensions {
	scene := output
	if q.Scale > 0 {
		scale := min(q.Scale, float64(d.maxBufferEdge)/float64(max(output.X, output.Y)))
		scene.X = int(math.Ceil(float64(output.X) * scale))
		scene.Y = int(math.Ceil(float64(output.Y) * scale))
	}
	resolved := scene
	if q.Effects.Temporal && scene.X < output.X {
		resolved = output
	}
	return pipeline.Dimensions{
		Scene:      scene,
		Resolved:   resolved,
		Output:     output,
		ShadowEdge: q.ShadowSize,
		Samples:    min(q.Samples, d.maxSamples),
	}
}
