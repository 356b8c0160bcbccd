package pipeline

// Falling is the premultiplied light and the cover of rain, snow and sand near the eye.
const Falling BufferName = "precipitation"

var weatherBuffers = []Buffer{{Name: Falling, Format: Color16F, Extent: ResolvedExtent}}

var readPrecipitation = Read{Sampler: "uPrecipitation", Buffer: Falling, Otherwise: Blank}

// precipitationPass draws into a buffer of its own, which the tone lays over the scene. Anti-aliasing
// never sees it, and so cannot smear it. It is hidden by the opaque depth, and so shows through windows.
var precipitationPass = Pass{
	Name: "precipitation", Phase: GlowPhase, Draw: Precipitation, When: HasPrecipitation,
	Reads: []Read{readOpaqueDepth}, Writes: Target{Color: Falling}, Blend: Over,
}
