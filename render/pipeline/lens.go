package pipeline

import "voxelcade/shaders"

// blurCircles is the scene, with how far the lens spreads each pixel. Its halvings let a few taps cover a wide circle.
const blurCircles BufferName = "blur_circles"

var lensBuffers = []Buffer{{Name: blurCircles, Format: Color16F, Filter: Mipmapped}}

// lensPasses come before anti-aliasing, which then smooths their noise and the edges of their depth.
var lensPasses = []Pass{
	{
		Name: "blur circles", Phase: BloomPhase, Program: shaders.BlurCircles, When: HasLens,
		Reads: afterTranslucent(), Writes: Target{Color: blurCircles},
	},
	{
		Name: "depth of field", Phase: BloomPhase, Program: shaders.DepthOfField, When: HasLens,
		Reads: []Read{readSource(blurCircles)}, Writes: Target{Color: SceneColor},
	},
}
