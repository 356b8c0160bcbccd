package pipeline

import (
	"slices"

	"voxelcade/render/draw"
)

// Conditions is a set of facts about a frame, which turn passes on.
type Conditions uint32

// The conditions.
const (
	HasShadows Conditions = 1 << iota
	// HasLevelGround says that each thing's shadow falls on a level floor.
	HasLevelGround
	HasSky
	// HasStars is for the stars of space. The night sky draws its own.
	HasStars
	HasShards
	HasRing
	HasAtmosphere
	HasBlackHole
	HasSheerModels
	HasParticles
	HasPrecipitation
	// HasGlow says that something is blended over the scene which has no depth or motion of its own, and may be quick.
	HasGlow
	HasBloom
	// HasLens says that some of the picture is out of focus.
	HasLens
	// HasTranslucency says that there is water or glass, whether or not it is in view.
	HasTranslucency
	// HasDeepClouds says that the clouds are marched through, and not flat.
	HasDeepClouds
	HasCloudShadows
	// HasAir says that there is mist, weather, or dust that shows shafts of light.
	HasAir
	// HasAdaptation says that the exposure follows the light in view.
	HasAdaptation
	// HasOcclusion says that things shade and light their neighbours.
	HasOcclusion
	// HasReflections says that rays are traced from opaque things, and that some may be mirrors.
	HasReflections
	// HasWaterAbove says that the eye is in clear water.
	HasWaterAbove
	// HasTemporal says that the camera is jittered, and that frames are blended with those before.
	HasTemporal
	// HasEffect says that the shader pack's effect does more than copy the picture.
	HasEffect
)

// FromSettings is the conditions that the settings or the shader pack decide, and that ConditionsOf never returns.
const FromSettings = HasDeepClouds | HasCloudShadows | HasAir | HasAdaptation | HasTemporal | HasEffect

// Has reports whether all of some conditions are in the set.
func (c Conditions) Has(all Conditions) bool { return c&all == all }

// ConditionsOf returns what a frame asks for. The renderer then takes out what the quality does not allow.
func ConditionsOf(f *draw.Frame) Conditions {
	var c Conditions
	note := func(condition Conditions, holds bool) {
		if holds {
			c |= condition
		}
	}
	note(HasShadows, f.Light.Shadows)
	note(HasLevelGround, f.Light.ShadowBox.Level)
	note(HasSky, f.Sky.Kind != draw.NoSky)
	note(HasStars, f.Sky.Kind == draw.Space)
	note(HasShards, len(f.Shards) > 0)
	note(HasRing, f.Ring.Map != nil)
	note(HasAtmosphere, slices.ContainsFunc(f.Volumes, func(v draw.Volume) bool { return v.HasAtmosphere() }))
	note(HasBlackHole, f.Hole.Radius > 0)
	note(HasSheerModels, slices.ContainsFunc(f.Instances, func(i draw.Instance) bool { return i.Model.Sheer }))
	note(HasParticles, len(f.Particles) > 0)
	note(HasPrecipitation, f.Weather.HasPrecipitation())
	note(HasGlow, c&(HasShards|HasBlackHole|HasSheerModels|HasParticles) != 0)
	note(HasOcclusion, f.Light.OcclusionMetres > 0)
	note(HasLens, f.Lens.Aperture > 0)
	note(HasBloom, f.Tone.Bloom > 0)
	note(HasTranslucency, slices.ContainsFunc(f.Volumes, func(v draw.Volume) bool { return v.HasTranslucency() }))
	note(HasReflections, slices.ContainsFunc(f.Volumes, mayMirror))
	note(HasWaterAbove, f.Fog.WaterAbove > 0)
	return c
}
