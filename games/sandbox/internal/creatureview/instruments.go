package creatureview

import "voxelcade/games/kit/audio"

// instrument is the patches that sound together for one note of voices.toml. A patch with no Sustain
// and no Decay rings for the note's length, and a filter with no Cutoff follows the note's pitch.
type instrument []audio.Patch

func (in instrument) with(patch audio.Patch) instrument { return append(in, patch) }

// vowel returns a source that is heard through some resonances, each softer than the last.
func vowel(source audio.Patch, formantsHertz ...float64) (voiced instrument) {
	source.Attack = max(source.Attack, 0.02)
	source.Decay = 0.6
	source.Sustain = max(source.Sustain, 0.6)
	source.Release = max(source.Release, 0.07)
	source.Filter = audio.BandPass
	source.Resonance = 0.72
	source.Reverb = max(source.Reverb, 0.14)
	for _, formant := range formantsHertz {
		source.Cutoff = formant
		voiced = append(voiced, source)
		source.Gain *= 0.7
	}
	return voiced
}

// breath returns noise about a frequency, which lasts as long as the note.
func breath(gain, cutoffHertz, attackSeconds, flutterHertz float64) audio.Patch {
	patch := audio.Patch{
		Wave: audio.Noise, Gain: gain, Attack: attackSeconds, Sustain: 1, Release: 0.12,
		Filter: audio.BandPass, Cutoff: cutoffHertz, Resonance: 0.4, Reverb: 0.15,
	}
	if flutterHertz > 0 {
		patch.Tremolo = 0.7
		patch.TremoloRate = flutterHertz
	}
	return patch
}

func noiseBurst(gain, cutoffHertz, decaySeconds float64) audio.Patch {
	return audio.Patch{
		Wave: audio.Noise, Gain: gain, Decay: decaySeconds,
		Filter: audio.BandPass, Cutoff: cutoffHertz, Resonance: 0.5, Reverb: 0.12,
	}
}

// instruments holds those that voices.toml may name: voices, then noises, and then things that are struck.
var instruments = map[string]instrument{
	"bleat": vowel(audio.Patch{
		Wave: audio.Saw, Gain: 0.2, Vibrato: 0.4, VibratoRate: 11, Tremolo: 0.45, TremoloRate: 11,
	}, 750, 1750, 2800).with(breath(0.04, 2200, 0.02, 0)),
	"bark": vowel(audio.Patch{
		Wave: audio.Saw, Gain: 0.22, FM: 0.12, Ratio: 0.51, Sweep: -0.8, SweepDecay: 0.07, Drive: 0.8,
	}, 780, 1500).with(breath(0.16, 1300, 0.01, 0)),
	"squeal": vowel(audio.Patch{
		Wave: audio.Saw, Gain: 0.16, FM: 0.07, Ratio: 0.27, Vibrato: 0.5, VibratoRate: 17,
	}, 1500, 2700).with(breath(0.04, 3000, 0.02, 0)),
	"grunt": vowel(audio.Patch{
		Wave: audio.Pulse, Gain: 0.26, Tremolo: 0.75, TremoloRate: 36, Sweep: -0.6, SweepDecay: 0.12,
	}, 440, 1150).with(breath(0.14, 800, 0.01, 36)),
	"moo": vowel(audio.Patch{
		Wave: audio.Saw, Gain: 0.3, Attack: 0.14, Release: 0.2, Detune: 0.1, Vibrato: 0.15, VibratoRate: 5,
		Sweep: -1.3, SweepDecay: 0.7, Reverb: 0.25,
	}, 480, 900),
	"howl": vowel(audio.Patch{
		Wave: audio.Triangle, Gain: 0.16, Attack: 0.16, Sustain: 0.9, Release: 0.3, Vibrato: 0.14,
		VibratoRate: 5.2, FM: 0.05, Ratio: 1, Reverb: 0.5,
	}, 520, 1100),
	"growl": vowel(audio.Patch{
		Wave: audio.Saw, Gain: 0.28, Attack: 0.07, Sustain: 1, FM: 0.3, Ratio: 0.47, Tremolo: 0.6,
		TremoloRate: 25, Drive: 1,
	}, 380, 950).with(breath(0.2, 650, 0.07, 25)),
	"honk": vowel(audio.Patch{
		Wave: audio.Pulse, Gain: 0.15, Detune: 0.25, Sweep: -0.7, SweepDecay: 0.08,
	}, 950, 2100),
	"creak": vowel(audio.Patch{
		Wave: audio.Saw, Gain: 0.5, Attack: 0.05, Sustain: 1, Vibrato: 1.6, VibratoRate: 7.3, Drive: 6,
		Reverb: 0.22,
	}, 640, 1450),
	"wail": vowel(audio.Patch{
		Wave: audio.Triangle, Gain: 0.13, Attack: 0.3, Sustain: 1, Release: 0.4, Detune: 0.85, FM: 0.2,
		Ratio: 1.414, Vibrato: 0.3, VibratoRate: 3.1, Reverb: 0.7,
	}, 700, 1900),
	"roar": vowel(audio.Patch{
		Wave: audio.Saw, Gain: 0.3, Attack: 0.12, Sustain: 1, Release: 0.4, Detune: 0.4, FM: 0.25,
		Ratio: 1.51, Tremolo: 0.3, TremoloRate: 17, Sweep: -1, SweepDecay: 0.5, Drive: 1.6, Reverb: 0.45,
	}, 260, 720).with(breath(0.22, 500, 0.15, 13)),
	"whistle": {{Gain: 0.1, Attack: 0.012, Sustain: 1, Release: 0.03, Vibrato: 0.25, VibratoRate: 38, Reverb: 0.35}},
	"horn": {{
		Wave: audio.Saw, Gain: 0.2, Attack: 0.1, Sustain: 1, Release: 0.5, Detune: 0.09, Vibrato: 0.08,
		VibratoRate: 5, Filter: audio.LowPass, Cutoff: 1100, Sweep: -2, SweepDecay: 0.35, Resonance: 0.35,
		Drive: 0.6, Reverb: 0.55,
	}},

	"breath": {breath(0.4, 0, 0.05, 0)},
	"hiss":   {breath(0.16, 0, 0.12, 0)},
	"rattle": {breath(0.3, 0, 0.05, 21)},
	"wings":  {breath(0.16, 0, 0.03, 13)},
	"fire":   {breath(0.5, 0, 0.12, 15), breath(0.035, 5200, 0.1, 37)},
	"swish": {{
		Wave: audio.Noise, Gain: 0.4, Attack: 0.06, Filter: audio.BandPass, Resonance: 0.5, Reverb: 0.08,
	}},
	"crunch": {noiseBurst(0.6, 0, 0)},

	"click": {{Gain: 0.16, FM: 0.4, Ratio: 2.7, Reverb: 0.2}, noiseBurst(0.25, 4200, 0.015)},
	"knock": {{
		Wave: audio.Triangle, Gain: 0.3, FM: 0.3, Ratio: 2.3, FMDecay: 0.03, Reverb: 0.14,
	}, noiseBurst(0.3, 1300, 0.03)},
	"thud":   {{Gain: 0.4, Drive: 1.4, Reverb: 0.12}, noiseBurst(0.7, 420, 0.09)},
	"bubble": {{Gain: 0.2, FM: 0.08, Ratio: 2, Reverb: 0.25}},
	"chime":  {{Gain: 0.1, FM: 0.2, Ratio: 3.5, Detune: 0.2, Reverb: 0.4}},
	"clang": {{
		Gain: 0.16, FM: 0.55, Ratio: 1.41, FMDecay: 0.6, Detune: 5.3, Reverb: 0.35,
	}, noiseBurst(0.3, 3200, 0.04)},
	"twang": {{
		Wave: audio.Saw, Gain: 0.25, Vibrato: 0.4, VibratoRate: 30, Filter: audio.LowPass, Cutoff: 600,
		Sweep: 2.4, SweepDecay: 0.1, Resonance: 0.3, Reverb: 0.1,
	}},
}
