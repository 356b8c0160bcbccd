package sound

import "voxelcade/games/kit/audio"

// noiseBurst returns filtered noise that starts bright and dies away. The cutoff is in hertz.
func noiseBurst(filter audio.Filter, cutoff, gain, attackSeconds, decaySeconds float64) *audio.Patch {
	return &audio.Patch{
		Wave: audio.Noise, Gain: gain, Attack: attackSeconds, Decay: decaySeconds,
		Filter: filter, Cutoff: cutoff, Sweep: 0.9, SweepDecay: decaySeconds * 0.6, Resonance: 0.25, Reverb: 0.06,
	}
}

// The patches of things that are struck.
var (
	thud  = &audio.Patch{Gain: 0.3, Decay: 0.1, Bend: 10, BendDecay: 0.03}
	knock = &audio.Patch{
		Gain: 0.3, Decay: 0.11, Bend: 4, BendDecay: 0.015,
		FM: 0.26, Ratio: 2.7, FMDecay: 0.035, Reverb: 0.08,
	}
	clack = &audio.Patch{Gain: 0.2, Decay: 0.06, FM: 0.6, Ratio: 1.41, FMDecay: 0.03, Reverb: 0.14}
	clink = &audio.Patch{Gain: 0.13, Decay: 0.26, FM: 0.4, Ratio: 2.76, FMDecay: 0.14, Reverb: 0.22}
	chime = &audio.Patch{Gain: 0.11, Decay: 0.6, FM: 0.16, Ratio: 5.4, FMDecay: 0.25, Detune: 0.14, Reverb: 0.4}
)

// The patches of the other effects.
var (
	whoosh = &audio.Patch{
		Wave: audio.Noise, Gain: 0.11, Attack: 0.07, Decay: 0.14,
		Filter: audio.BandPass, Cutoff: 1500, Sweep: -1.8, SweepDecay: 0.25, Resonance: 0.45,
	}
	rustle    = noiseBurst(audio.BandPass, 1100, 0.13, 0.02, 0.1)
	clothFlap = noiseBurst(audio.LowPass, 700, 0.6, 0.02, 0.22)
	splash    = &audio.Patch{
		Wave: audio.Noise, Gain: 0.3, Attack: 0.02, Decay: 0.55,
		Filter: audio.BandPass, Cutoff: 900, Sweep: 1.8, SweepDecay: 0.3, Reverb: 0.2,
	}
	pop   = &audio.Patch{Gain: 0.16, Decay: 0.09, Bend: -9, BendDecay: 0.05, Reverb: 0.08}
	creak = &audio.Patch{
		Wave: audio.Saw, Gain: 0.1, Attack: 0.05, Sustain: 1, Release: 0.05, Glide: 14, Vibrato: 0.7, VibratoRate: 17,
		Filter: audio.BandPass, Cutoff: 950, Resonance: 0.7,
	}
	timberGroan = &audio.Patch{
		Wave: audio.Saw, Gain: 0.26, Attack: 0.3, Sustain: 1, Release: 0.1, Glide: 11, Vibrato: 1.5, VibratoRate: 6,
		Filter: audio.BandPass, Cutoff: 520, Resonance: 0.7, Reverb: 0.25,
	}
	crash = &audio.Patch{
		Wave: audio.Noise, Gain: 0.5, Decay: 0.9,
		Filter: audio.LowPass, Cutoff: 380, Sweep: 3, SweepDecay: 0.5, Reverb: 0.3,
	}
	boom  = &audio.Patch{Gain: 0.45, Decay: 0.45, Bend: 14, BendDecay: 0.09, Drive: 0.8, Reverb: 0.15}
	grunt = &audio.Patch{
		Wave: audio.Saw, Gain: 0.26, Attack: 0.01, Decay: 0.2, Glide: -26,
		Filter: audio.BandPass, Cutoff: 560, Resonance: 0.55, Drive: 0.5,
	}
	fireRoar = &audio.Patch{
		Wave: audio.Noise, Gain: 0.55, Attack: 0.06, Sustain: 1, Release: 0.4,
		Filter: audio.LowPass, Cutoff: 620, Sweep: 1.5, SweepDecay: 0.3, Tremolo: 0.35, TremoloRate: 19, Reverb: 0.2,
	}
	sizzle = noiseBurst(audio.HighPass, 3600, 0.14, 0.02, 0.7)
	crunch = noiseBurst(audio.BandPass, 1700, 0.3, 0, 0.05)
	swell  = &audio.Patch{
		Wave: audio.Saw, Gain: 0.05, Attack: 0.3, Sustain: 1, Release: 1.4, Detune: 0.12,
		Filter: audio.LowPass, Cutoff: 1500, Reverb: 0.5,
	}
)

// The patches of the ambience.
var (
	trill   = &audio.Patch{Gain: 0.04, Attack: 0.008, Decay: 0.09, Bend: -5, BendDecay: 0.06, Reverb: 0.35}
	whistle = &audio.Patch{
		Gain: 0.03, Attack: 0.03, Sustain: 1, Release: 0.07,
		Glide: -9, Vibrato: 0.3, VibratoRate: 24, Reverb: 0.4,
	}
	chirp = &audio.Patch{
		Gain: 0.012, Attack: 0.01, Sustain: 1,
		Release: 0.02, Tremolo: 1, TremoloRate: 42, Reverb: 0.2,
	}
	hoot = &audio.Patch{Gain: 0.05, Attack: 0.06, Sustain: 1, Release: 0.18, Glide: -2, Reverb: 0.6}
	drip = &audio.Patch{Gain: 0.06, Decay: 0.09, Bend: -12, BendDecay: 0.035, Reverb: 0.9}
	moan = &audio.Patch{
		Wave: audio.Saw, Gain: 0.07, Attack: 1.4, Sustain: 1, Release: 2, Glide: -1.3, Detune: 0.6,
		Filter: audio.BandPass, Cutoff: 260, Resonance: 0.7, Reverb: 0.9,
	}
)

// The instruments of the music.
var (
	harp = &audio.Patch{
		Wave: audio.Triangle, Gain: 0.085, Decay: 1.5, FM: 0.08, Ratio: 2, FMDecay: 0.2,
		Filter: audio.LowPass, Cutoff: 1900, Sweep: 1, SweepDecay: 0.15, Reverb: 0.4,
	}
	reed = &audio.Patch{
		Wave: audio.Triangle, Gain: 0.07, Attack: 0.09, Sustain: 1,
		Release: 0.4, Vibrato: 0.1, VibratoRate: 5, Reverb: 0.5,
	}
	softPad = &audio.Patch{
		Wave: audio.Saw, Gain: 0.02, Attack: 1.4, Sustain: 1, Release: 2, Detune: 0.09,
		Filter: audio.LowPass, Cutoff: 850, Reverb: 0.6,
	}
	softBass = &audio.Patch{
		Gain: 0.1, Attack: 0.15, Decay: 3, Sustain: 0.4,
		Release: 1, FM: 0.08, Ratio: 2, FMDecay: 1,
	}
	glassBell = &audio.Patch{Gain: 0.055, Decay: 2.6, FM: 0.14, Ratio: 3.5, FMDecay: 0.9, Reverb: 0.75}
	woodBlock = &audio.Patch{Gain: 0.11, Decay: 0.8, FM: 0.18, Ratio: 4, FMDecay: 0.06, Reverb: 0.6}
	drone     = &audio.Patch{
		Wave: audio.Saw, Gain: 0.055, Attack: 2.5, Sustain: 1, Release: 3, Detune: 0.18,
		Filter: audio.LowPass, Cutoff: 260, Resonance: 0.4, Tremolo: 0.3, TremoloRate: 0.2, Reverb: 0.5,
	}
	choir = &audio.Patch{
		Wave: audio.Pulse, Gain: 0.03, Attack: 2, Sustain: 1, Release: 2.5, Detune: 0.25, Vibrato: 0.2, VibratoRate: 3.7,
		Filter: audio.BandPass, Cutoff: 480, Resonance: 0.6, Reverb: 0.85,
	}
	deepBell = &audio.Patch{Gain: 0.09, Decay: 4, FM: 0.35, Ratio: 1.41, FMDecay: 2, Glide: -0.15, Reverb: 0.7}
	horn     = &audio.Patch{
		Wave: audio.Saw, Gain: 0.05, Attack: 0.05, Sustain: 1, Release: 0.18, Detune: 0.1, Vibrato: 0.08, VibratoRate: 5.5,
		Filter: audio.LowPass, Cutoff: 1150, Reverb: 0.4,
	}
	staccatoStrings = &audio.Patch{
		Wave: audio.Saw, Gain: 0.06, Attack: 0.008, Decay: 0.16, Detune: 0.08,
		Filter: audio.LowPass, Cutoff: 620, Sweep: 1.2, SweepDecay: 0.08, Reverb: 0.15,
	}
	lowDrum = &audio.Patch{Gain: 0.2, Decay: 0.3, Bend: 7, BendDecay: 0.08, Drive: 0.6, Reverb: 0.2}
)
