package pipeline

import (
	"cmp"
	"slices"

	"voxelcade/shaders"
)

// Pass is one step of drawing a frame. It has exactly one of Draw, Program, Copy and Move.
type Pass struct {
	Name  string
	Phase Phase

	// Draw is the part of the frame that the pass draws.
	Draw Geometry
	// Program is run once for each pixel of the target.
	Program *shaders.Program
	// Copy is a buffer to copy to the target. That resolves its samples, or scales it.
	Copy BufferName
	// Move is a Copy whose two buffers no later pass could tell apart. If they are alike, they share their memory instead.
	Move BufferName

	// Reads is what its programs may read. Of those, a Program is given only the ones that it has a sampler for.
	// A pass that reads a buffer which it also writes sees that buffer as it was before the pass.
	Reads []Read
	// Textures fills those of Shadertoy's channels that read no buffer.
	Textures []TextureRead
	Writes   Target

	// The pass runs in a frame that has all the conditions of When and none of Unless.
	When, Unless Conditions

	Slices  SliceOrder
	Blend   Blend
	Depth   DepthMode
	Stencil StencilMode
	// Unjittered draws from the camera as it is, without the shift of temporal anti-aliasing.
	Unjittered bool
	// AroundBlackHole limits a Copy to the pixels near the black hole, since a software driver pays for each.
	AroundBlackHole bool
}

// Source returns the buffer that the pass copies or moves, or "" if it does neither.
func (p *Pass) Source() BufferName {
	return cmp.Or(p.Copy, p.Move)
}

func (p *Pass) runsWith(frame Conditions) bool { return frame.Has(p.When) && frame&p.Unless == 0 }

// Read gives a buffer to the programs of a pass.
type Read struct {
	// Sampler is the name of the uniform.
	Sampler string
	Buffer  BufferName
	// Otherwise is read in a frame in which no pass has written Buffer. It may be Blank.
	Otherwise BufferName
	// Previous asks for the last frame's contents of a buffer that has History.
	Previous bool
}

// Target is the buffers that a pass draws into. Either Color or Depth may be missing.
type Target struct {
	Color, Depth BufferName
	// More takes a program's outputs from location 1 on. They are never blended.
	More [MaxMoreColors]BufferName
}

// MaxMoreColors is how many colour buffers a target can have besides its first.
const MaxMoreColors = 3

// Names returns the first colour buffer, the depth buffer and then the others. A missing one is "".
func (t Target) Names() [2 + MaxMoreColors]BufferName {
	return [...]BufferName{t.Color, t.Depth, t.More[0], t.More[1], t.More[2]}
}

// HasMore reports whether it has several colour buffers.
func (t Target) HasMore() bool { return t.More[0] != "" }

func (t Target) has(name BufferName) bool {
	names := t.Names()
	return name != "" && slices.Contains(names[:], name)
}

// only returns the buffer of a target that has just one.
func (t Target) only() BufferName { return cmp.Or(t.Color, t.Depth) }

// Geometry is a part of a frame that the renderer knows how to draw. It chooses the programs for that itself.
type Geometry uint8

// The geometries.
const (
	NoGeometry Geometry = iota
	// Clear empties the depth, the stencil and the target's More. It leaves the colours for the sky to cover, if it can.
	Clear
	// ShadowCasters is models and solid voxels as the sun sees them, once for each cascade.
	ShadowCasters
	// Solids is models and solid voxels.
	Solids
	// FlatShadows is the same things, pressed on to their floors along the sun's rays.
	FlatShadows
	Shards
	Sky
	Stars
	TranslucentVoxels
	Ring
	Atmospheres
	ShardTrails
	BlackHole
	SheerModels
	Particles
	// Precipitation is the rain, snow and sand near the eye.
	Precipitation
	// ModelEdges outlines the triangles of models.
	ModelEdges
	// StencilCounts paints each pixel in the colour of its stencil value.
	StencilCounts
	// Scenery is the shapes of the canvas that belong to the scene, such as a haze.
	Scenery
)

// SliceOrder says how a pass takes the slices into which a far view is cut, each with its own projection.
// Consecutive passes of one order all draw one slice before any draws the next.
type SliceOrder uint8

const (
	// Once is for a pass that has nothing to do with slices.
	Once SliceOrder = iota
	// NearFirst is for opaque things, so that the near ones hide the far.
	NearFirst
	// FarFirst is for things that are blended.
	FarFirst
)

// Blend is how the colours of a pass combine with those of its target.
type Blend uint8

const (
	// Overwrite replaces the target's colour.
	Overwrite Blend = iota
	// Over lays a colour with premultiplied alpha over the target's.
	Over
	// Add adds to the target's colour.
	Add
	// Multiply multiplies the target's colour.
	Multiply
	// KeepColor leaves the target's colour as it is.
	KeepColor
)

// DepthMode is what a pass does with the depth of its target.
type DepthMode uint8

const (
	// IgnoreDepth draws everywhere.
	IgnoreDepth DepthMode = iota
	// TestDepth draws only where nothing is nearer.
	TestDepth
	// WriteDepth does the same, and hides what later passes draw behind it.
	WriteDepth
)

// StencilMode is what a pass does with the stencil of its target.
type StencilMode uint8

const (
	// IgnoreStencil leaves the stencil alone.
	IgnoreStencil StencilMode = iota
	// OncePerPixel draws each pixel at most once in a frame.
	OncePerPixel
	// CountFragments adds 1 to the stencil for each fragment that passes the depth test.
	CountFragments
)

// Phase is the heading under which a pass is timed.
type Phase uint8

// The phases, in the order of a frame. The first and the last lie outside any pipeline.
const (
	UploadPhase Phase = iota
	ShadowPhase
	OpaquePhase
	SkyPhase
	LightingPhase
	TranslucentPhase
	GlowPhase
	AirPhase
	TemporalPhase
	BloomPhase
	FinishPhase
	EffectPhase
	CanvasPhase
	// Phases is how many there are.
	Phases
)

// phaseNames appear in the statistics, the doctor's report and the JSON of benchmarks.
var phaseNames = [Phases]string{
	"upload", "shadows", "opaque", "sky", "lighting", "translucent", "glow", "air", "temporal", "bloom", "finish", "effect", "canvas",
}

func (p Phase) String() string { return phaseNames[p] }
