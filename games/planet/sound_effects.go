package planet

import (
	"voxelcade/games/kit/audio"
	"voxelcade/games/planet/internal/sim"
)

// These are the instruments of the sound effects.
var (
	boom    = &audio.Patch{Gain: 0.62, Decay: 1.7, Bend: 24, BendDecay: 0.28, Drive: 2.2, Reverb: 0.15}
	thud    = &audio.Patch{Gain: 0.5, Decay: 0.5, Bend: 18, BendDecay: 0.1, Drive: 1.8}
	sigh    = &audio.Patch{Wave: audio.Saw, Gain: 0.1, Decay: 0.45, Glide: -46, Filter: audio.LowPass, Cutoff: 1800, Reverb: 0.25}
	shimmer = &audio.Patch{Gain: 0.13, Decay: 2.4, Glide: -4, FM: 0.7, Ratio: 2.76, FMDecay: 1.4, Reverb: 0.55}
	blip    = &audio.Patch{Gain: 0.11, Decay: 0.12, FM: 0.12, Ratio: 2, FMDecay: 0.05, Reverb: 0.2}
	swoop   = &audio.Patch{Wave: audio.Triangle, Gain: 0.16, Attack: 0.02, Decay: 0.5, Bend: 17, BendDecay: 0.4, Reverb: 0.3}
	rise    = &audio.Patch{Wave: audio.Triangle, Gain: 0.16, Attack: 0.02, Decay: 0.4, Bend: -17, BendDecay: 0.3, Reverb: 0.3}

	roar = &audio.Patch{
		Wave: audio.Noise, Gain: 0.85, Attack: 0.01, Decay: 3.4,
		Filter: audio.LowPass, Cutoff: 260, Sweep: 4.4, SweepDecay: 1.5, Drive: 1.6, Reverb: 0.35,
	}
	rubble = &audio.Patch{
		Wave: audio.Noise, Gain: 0.6, Decay: 1.5, Tremolo: 0.6, TremoloRate: 17,
		Filter: audio.LowPass, Cutoff: 520, Sweep: 2.3, SweepDecay: 0.6, Drive: 1.2, Reverb: 0.3,
	}
	snap = &audio.Patch{
		Wave: audio.Noise, Gain: 0.42, Decay: 0.2,
		Filter: audio.BandPass, Cutoff: 750, Sweep: 2, SweepDecay: 0.07, Reverb: 0.25,
	}
	rocket = &audio.Patch{
		Wave: audio.Noise, Gain: 0.4, Attack: 0.03, Decay: 1.1,
		Filter: audio.BandPass, Cutoff: 520, Sweep: 2.4, SweepDecay: 0.8, Resonance: 0.3, Reverb: 0.2,
	}
	rush = &audio.Patch{
		Wave: audio.Noise, Gain: 0.55, Attack: 0.6, Decay: 0.9, Tremolo: 0.3, TremoloRate: 21,
		Filter: audio.LowPass, Cutoff: 1100, Sweep: -2.5, SweepDecay: 1.2, Resonance: 0.4, Reverb: 0.2,
	}
	zap = &audio.Patch{
		Wave: audio.Saw, Gain: 0.17, Decay: 0.3, Bend: 26, BendDecay: 0.16, Detune: 0.3,
		Filter: audio.LowPass, Cutoff: 4200, Reverb: 0.25,
	}
	plunge = &audio.Patch{
		Gain: 0.42, Attack: 0.05, Decay: 1.8, Bend: 40, BendDecay: 1.1,
		FM: 0.5, Ratio: 1.41, FMDecay: 1.2, Reverb: 0.45,
	}
	whine = &audio.Patch{
		Gain: 0.11, Attack: 0.3, Sustain: 1, Release: 0.1, Glide: 19, Vibrato: 0.5, VibratoRate: 19,
		FM: 0.3, Ratio: 1.5, Reverb: 0.4,
	}
)

var (
	weaponChosenSound = audio.Arpeggio(blip, 0, 0.045, 69, 76)
	refusalSound      = audio.Arpeggio(blip, 0, 0.07, 50, 47)
	rechargedSound    = audio.Sound{{Patch: blip, Pitch: 88, Attenuation: 0.45}}
	newPlanetSound    = append(audio.Arpeggio(audio.Bell, 0.05, 0.07, 62, 69, 74, 77, 81), audio.Note{Patch: rise, Pitch: 50})
	rewindSound       = audio.Sound{{Patch: swoop, Pitch: 57}, {Patch: sigh, Pitch: 76}}
	goOnSound         = append(audio.Arpeggio(blip, 0, 0.05, 62, 69, 74), audio.Note{Patch: rise, Pitch: 57})
	crackSound        = audio.Sound{{Patch: snap, Attenuation: 0.35}, {Patch: thud, Pitch: 38, Attenuation: 0.6}}
	collisionSound    = audio.Sound{{Patch: thud, Pitch: 33}, {Patch: rubble, Attenuation: 0.3}}
	debrisStrikeSound = audio.Sound{{Patch: thud, Pitch: 45, Attenuation: 0.84}}

	greatBreakSound = audio.Sound{
		{Patch: boom, Pitch: 27},
		{Patch: rubble},
		{Patch: snap},
		{Patch: snap, At: 0.11},
		{Patch: rubble, At: 0.4, Attenuation: 0.3},
	}
)

var speedSounds = [speedCount]audio.Sound{
	frozen:      {{Patch: swoop, Pitch: 43}},
	slowMotion:  {{Patch: swoop, Pitch: 52}},
	fullSpeed:   {{Patch: rise, Pitch: 62}},
	fastForward: {{Patch: rise, Pitch: 69}, {Patch: rise, At: 0.08, Pitch: 74}},
}

var weaponSounds = [sim.WeaponCount]struct{ fired, struck, ended audio.Sound }{
	sim.Laser: {
		fired: audio.Sound{{Patch: zap, Pitch: 64}},
		ended: audio.Sound{{Patch: sigh, Pitch: 69}},
	},
	sim.Nuke: {
		fired: audio.Sound{{Patch: thud, Pitch: 43, Attenuation: 0.4}, {Patch: rocket}},
		struck: audio.Sound{
			{Patch: snap},
			{Patch: boom, Pitch: 29},
			{Patch: roar, Pan: -0.3},
			{Patch: roar, At: 0.09, Pan: 0.3, Attenuation: 0.2},
		},
	},
	sim.Asteroid: {
		fired: audio.Sound{{Patch: rush}},
		struck: audio.Sound{
			{Patch: snap},
			{Patch: boom, Pitch: 33},
			{Patch: rubble},
			{Patch: rubble, At: 0.35, Attenuation: 0.35},
			{Patch: roar, Attenuation: 0.55},
		},
	},
	sim.BlackHole: {
		fired: audio.Sound{{Patch: plunge, Pitch: 31}},
		ended: audio.Sound{{Patch: zap, Pitch: 76}, {Patch: shimmer, Pitch: 74}, {Patch: boom, Pitch: 36, Attenuation: 0.2}},
	},
	sim.GravityBeam: {
		fired: audio.Sound{{Patch: rise, Pitch: 57}},
		ended: audio.Sound{{Patch: swoop, Pitch: 45}},
	},
	sim.Antimatter: {
		fired: audio.Sound{{Patch: whine, Pitch: 67, Length: 1.15}},
		struck: audio.Sound{
			{Patch: zap, Pitch: 52},
			{Patch: boom, Pitch: 26},
			{Patch: shimmer, Pitch: 62},
			{Patch: shimmer, Pitch: 81},
			{Patch: roar, At: 0.12},
		},
	},
	sim.SolarFlare: {
		fired:  audio.Sound{{Patch: rush}, {Patch: whine, Pitch: 43, Length: 0.7}},
		struck: audio.Sound{{Patch: boom, Pitch: 31, Attenuation: 0.35}},
	},
	sim.Moon: {
		fired: audio.Sound{{Patch: plunge, Pitch: 38, Attenuation: 0.3}, {Patch: shimmer, Pitch: 57}, {Patch: rush, Attenuation: 0.5}},
	},
	sim.FreezingRay: {
		fired: audio.Arpeggio(glassBell, 0, 0.04, 98, 93, 86, 81),
		ended: audio.Sound{{Patch: hiss, Attenuation: 0.6}, {Patch: glassBell, Pitch: 74}},
	},
	sim.Comet: {
		fired: audio.Sound{{Patch: shimmer, Pitch: 86, Attenuation: 0.4}, {Patch: rush, At: 0.5, Attenuation: 0.35}},
		struck: audio.Sound{
			{Patch: boom, Pitch: 38, Attenuation: 0.35},
			{Patch: splash, Pan: -0.2},
			{Patch: splash, At: 0.25, Pan: 0.2, Attenuation: 0.4},
			{Patch: hiss, At: 0.15},
		},
	},
}

// These sound for as long as a weapon is at work.
var (
	laserHum = &audio.Note{Pitch: 52, Patch: &audio.Patch{
		Wave: audio.Saw, Gain: 0.12, Sustain: 1, Detune: 12.1, Vibrato: 0.25, VibratoRate: 29,
		Filter: audio.BandPass, Cutoff: 1300, Resonance: 0.45, Reverb: 0.2,
	}}
	sizzleHum = &audio.Note{Patch: &audio.Patch{
		Wave: audio.Noise, Gain: 0.22, Sustain: 1, Tremolo: 0.5, TremoloRate: 37,
		Filter: audio.BandPass, Cutoff: 2600,
	}}
	grindingHum = &audio.Note{Patch: &audio.Patch{
		Wave: audio.Noise, Gain: 0.8, Sustain: 1, Tremolo: 0.5, TremoloRate: 9,
		Filter: audio.LowPass, Cutoff: 330, Resonance: 0.3,
	}}
	gravityBeamHum = &audio.Note{Pitch: 45, Patch: &audio.Patch{
		Gain: 0.2, Sustain: 1, Vibrato: 0.8, VibratoRate: 5.5, Tremolo: 0.5, TremoloRate: 5.5,
		FM: 0.45, Ratio: 2.01, Reverb: 0.35,
	}}
	blackHoleHum = &audio.Note{Pitch: 31, Patch: &audio.Patch{
		Wave: audio.Saw, Gain: 0.3, Sustain: 1, Detune: 0.45, Tremolo: 0.4, TremoloRate: 2.6,
		Filter: audio.LowPass, Cutoff: 300, Resonance: 0.55, Reverb: 0.35,
	}}
	freezingRayHum = &audio.Note{Pitch: 81, Patch: &audio.Patch{
		Gain: 0.05, Sustain: 1, Vibrato: 0.15, VibratoRate: 6, Tremolo: 0.4, TremoloRate: 9,
		FM: 0.35, Ratio: 2.76, Reverb: 0.55,
	}}
	creakingIceHum = &audio.Note{Patch: &audio.Patch{
		Wave: audio.Noise, Gain: 0.2, Sustain: 1, Tremolo: 0.85, TremoloRate: 14,
		Filter: audio.BandPass, Cutoff: 5200, Resonance: 0.6, Reverb: 0.35,
	}}
	tapeHum = &audio.Note{Pitch: 57, Patch: &audio.Patch{
		Wave: audio.Triangle, Gain: 0.07, Sustain: 1, Vibrato: 2.5, VibratoRate: 13, Tremolo: 0.5, TremoloRate: 19, Reverb: 0.2,
	}}
	solarFlareHum = &audio.Note{Patch: &audio.Patch{
		Wave: audio.Noise, Gain: 0.6, Sustain: 1, Tremolo: 0.25, TremoloRate: 6.3,
		Filter: audio.LowPass, Cutoff: 1300, Drive: 1, Reverb: 0.3,
	}}
)
