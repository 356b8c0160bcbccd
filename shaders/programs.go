// Package shaders holds the GLSL of the pipelines, lays packs of other files over
// it, expands it for a driver, and traces the driver's complaints back to a file and line.
package shaders

import (
	"slices"
	"strings"
)

// Program is a vertex and a fragment shader that are linked together.
type Program struct {
	Vertex, Fragment string
	// Flags is those that make a difference to it.
	Flags Flags
}

// builtInPrograms is filled as the programs below are declared.
var builtInPrograms []*Program

// The programs of the pipelines.
var (
	Voxel          = pair("voxel", voxelFlags)
	Model          = pair("model", Quick|Blank|Flattened|Even|Inspect)
	Sky            = pair("sky", Quick|Night|Weather|SkyGlow)
	Backdrop       = pair("backdrop", Quick)
	Synthwave      = pair("synthwave", Quick|Ground|Aloft)
	Sheer          = pair("sheer", Quick)
	Particle       = pair("particle", Quick|particleShapes)
	Precipitation  = pair("precipitation", Quick)
	Globe          = pair("globe", Quick|Dithered)
	Halo           = pair("halo", Quick)
	Shard          = pair("shard", Quick|Trails)
	Space          = pair("space", Quick)
	Star           = pair("star", Quick)
	Ring           = pair("ring", Quick)
	Hole           = pair("hole", Quick)
	FirstSample    = fullScreen("first_sample")
	MeasureOpaque  = fullScreen("measure_opaque")
	Occlusion      = fullScreen("occlusion")
	OcclusionBlur  = fullScreen("occlusion_blur")
	OcclusionApply = fullScreen("occlusion_apply")
	Measure        = fullScreen("measure")
	CloudShadows   = fullScreen("cloud_shadows")
	Clouds         = fullScreen("clouds")
	AirShade       = fullScreen("air_shade")
	AirMarch       = fullScreen("air_march")
	AirSmooth      = fullScreen("air_smooth")
	AirBlend       = fullScreen("air_blend")
	Meter          = fullScreen("meter")
	Adapt          = fullScreen("adapt")
	BlurCircles    = fullScreen("blur_circles")
	DepthOfField   = fullScreen("depth_of_field")
	Temporal       = fullScreen("temporal")
	BloomDown      = fullScreen("bloom_down")
	BloomUp        = fullScreen("bloom_up")
	Finish         = fullScreen("finish")
	Effect         = fullScreen("effect")
	Buffers        = fullScreen("buffers")
	Canvas         = pair("canvas", Textured|Letters|Picture)
)

// The programs of reflections, and of the view from under water.
var (
	ReflectionTrace = fullScreen("reflection_trace")
	ReflectionBlend = fullScreen("reflection_blend")
	Underwater      = fullScreen("underwater")
)

// The programs of what covers a planet. The quick pipeline paints its clouds on the ground.
var (
	Sea        = pair("sea", Quick|Dithered)
	CloudShell = pair("cloud_shell", 0)
)

// pair declares the program that is NAME.vert and NAME.frag.
func pair(name string, flags Flags) *Program {
	return declare(&Program{Vertex: name + ".vert", Fragment: name + ".frag", Flags: flags})
}

// fullScreen declares the program that runs NAME.frag for each pixel of its target.
func fullScreen(name string) *Program {
	return declare(&Program{Vertex: "screen.vert", Fragment: name + ".frag"})
}

func declare(p *Program) *Program {
	builtInPrograms = append(builtInPrograms, p)
	return p
}

// Programs lists them all, in the order in which they are declared.
func Programs() []*Program { return slices.Clone(builtInPrograms) }

// Name is that of its fragment shader, without the extension.
func (p *Program) Name() string { return strings.TrimSuffix(p.Fragment, ".frag") }

// Variant drops the flags that make no difference to the program, alone or beside the others.
func (p *Program) Variant(f Flags) Flags {
	f &= p.Flags
	if !f.HasAny(Quick) {
		f &^= Dithered
	}
	if f.HasAny(Blank) {
		f &^= Inspect
	} else {
		f &^= Flattened
	}
	if f.HasAny(Blank | Inspect) {
		f &^= Quick | Translucent
	}
	if !f.HasAny(Quick) {
		f &^= Lamp | Even
	}
	// Loose blocks and water go without lanterns, which keeps the variants few.
	if !f.HasAny(Lamp) || f.HasAny(Moved|Translucent) {
		f &^= Lanterns
	}
	if f.HasAny(Shaded | Textured | Lamp | Translucent) {
		f &^= Even
	}
	if !f.HasAny(Textured) || f.HasAny(Translucent) {
		f &^= Cutout
	}
	if f.HasAny(Translucent) {
		f &^= Shapes
	}
	// Only the land has weather, and there one variant serves for any lamps.
	isLand := !f.HasAny(Moved|Even) && (f.HasAny(Shaded) || !f.HasAny(Textured|Shapes))
	if !f.HasAny(Quick) || !isLand {
		f &^= Weather
	}
	if !f.HasAny(Weather) {
		f &^= SkyGlow
	}
	if f.HasAny(Weather) && f.HasAny(Lamp) && !f.HasAny(Translucent) {
		f |= Lanterns
	}
	// A particle has one shape at most.
	shapes := f & particleShapes
	allButLowestShape := shapes & (shapes - 1)
	return f &^ allButLowestShape
}

// Variants lists every distinct variant of the program.
func (p *Program) Variants() (all []Flags) {
	// This steps through every subset of the program's flags, in rising order.
	for subset := Flags(0); ; subset = (subset - p.Flags) & p.Flags {
		if p.Variant(subset) == subset {
			all = append(all, subset)
		}
		if subset == p.Flags {
			return all
		}
	}
}

// pairSetting is two flags, and which of them are set.
type pairSetting struct{ pair, set Flags }

// Samples lists a few variants among which every two flags are seen in each way that they can be set.
// It keeps taking the variant that covers the most settings that none has yet.
func (p *Program) Samples() (samples []Flags) {
	variants := p.Variants()
	flags := p.Flags.each()
	covered := map[pairSetting]bool{}
	for {
		best := variants[0]
		var bestSettings []pairSetting
		for _, variant := range variants {
			if settings := uncoveredSettings(variant, flags, covered); len(settings) > len(bestSettings) {
				best = variant
				bestSettings = settings
			}
		}
		if len(bestSettings) == 0 && len(samples) > 0 {
			return slices.Clip(samples)
		}
		samples = append(samples, best)
		for _, setting := range bestSettings {
			covered[setting] = true
		}
	}
}

func uncoveredSettings(variant Flags, flags []Flags, covered map[pairSetting]bool) (settings []pairSetting) {
	for i, first := range flags {
		for _, second := range flags[i:] {
			setting := pairSetting{pair: first | second, set: variant & (first | second)}
			if !covered[setting] {
				settings = append(settings, setting)
			}
		}
	}
	return settings
}
