package hopper

import (
	"slices"

	"voxelcade/games/kit/audio"
)

// These are the instruments of the sound effects.
var (
	spring = &audio.Patch{Wave: audio.Triangle, Gain: 0.26, Decay: 0.13, Bend: -11, BendDecay: 0.11}
	chime  = &audio.Patch{Gain: 0.13, Decay: 0.22, FM: 0.06, Ratio: 2, FMDecay: 0.08, Reverb: 0.15}
	knock  = &audio.Patch{Gain: 0.3, Decay: 0.09, Bend: 7, BendDecay: 0.02, FM: 0.25, Ratio: 2.4, FMDecay: 0.025}
	thump  = &audio.Patch{Gain: 0.6, Decay: 0.34, Bend: 22, BendDecay: 0.09, Drive: 2}
	clang  = &audio.Patch{Gain: 0.2, Decay: 0.55, FM: 0.8, Ratio: 1.41, FMDecay: 0.35, Reverb: 0.2}
	gulp   = &audio.Patch{Gain: 0.2, Decay: 0.11, Glide: 95}
	bleep  = &audio.Patch{Wave: audio.Square, Gain: 0.08, Decay: 0.3, Filter: audio.LowPass, Cutoff: 6000, Reverb: 0.15}

	cluck = &audio.Patch{
		Wave: audio.Pulse, Gain: 0.15, Attack: 0.006, Decay: 0.11, Bend: 5, BendDecay: 0.05,
		Filter: audio.BandPass, Cutoff: 1300, Resonance: 0.5,
	}
	squawk = &audio.Patch{
		Wave: audio.Saw, Gain: 0.2, Attack: 0.01, Sustain: 1, Release: 0.12, Glide: -16, Vibrato: 1.1, VibratoRate: 31,
		Filter: audio.BandPass, Cutoff: 1500, Resonance: 0.45,
	}
	screech = &audio.Patch{
		Wave: audio.Saw, Gain: 0.13, Attack: 0.04, Sustain: 1, Release: 0.35, Glide: -8, Vibrato: 0.5, VibratoRate: 43,
		Filter: audio.BandPass, Cutoff: 2900, Resonance: 0.5, Reverb: 0.45,
	}
	crunch = &audio.Patch{
		Wave: audio.Noise, Gain: 0.6, Decay: 0.42,
		Filter: audio.LowPass, Cutoff: 1100, Sweep: 3, SweepDecay: 0.22, Drive: 1.5, Reverb: 0.15,
	}
	horn = &audio.Patch{
		Wave: audio.Square, Gain: 0.1, Attack: 0.01, Sustain: 1, Release: 0.07, Detune: 4, Glide: -1.2,
		Filter: audio.LowPass, Cutoff: 1900, Reverb: 0.15,
	}
	spray = &audio.Patch{
		Wave: audio.Noise, Gain: 0.55, Attack: 0.015, Decay: 0.7,
		Filter: audio.BandPass, Cutoff: 900, Sweep: 2.2, SweepDecay: 0.35, Reverb: 0.25,
	}
	gust = &audio.Patch{
		Wave: audio.Noise, Gain: 0.3, Attack: 0.1, Decay: 0.3,
		Filter: audio.BandPass, Cutoff: 2400, Sweep: -2.5, SweepDecay: 0.35,
	}
)

var (
	hopSound          = audio.Sound{{Patch: spring, Pitch: 69}}
	cluckSound        = audio.Arpeggio(cluck, 0, 0.075, 69, 73)
	bumpSound         = audio.Sound{{Patch: knock, Pitch: 43}}
	pointSound        = audio.Sound{{Patch: chime, Pitch: 84}}
	tenthPointSound   = audio.Arpeggio(chime, 0.07, 0.07, 88, 91, 96)
	coinSound         = audio.Arpeggio(bleep, 0, 0.07, 88, 93)
	powerSound        = audio.Arpeggio(audio.Bell, 0, 0.055, 72, 76, 79, 84, 88)
	shieldBreakSound  = append(audio.Arpeggio(clang, 0, 0.06, 88, 81), audio.Note{Patch: thump, Pitch: 48, Attenuation: 0.4})
	crossingBellSound = audio.Sound{{Patch: clang, Pitch: 83, Attenuation: 0.55}}
	eagleCrySound     = audio.Sound{{Patch: screech, Pitch: 98, Length: 0.6}}
	restartSound      = audio.Sound{{Patch: gust}}
	deathCrySound     = audio.Sound{{Patch: squawk, Pitch: 79, Length: 0.2}}
	gameOverSound     = audio.Arpeggio(audio.Marimba, 0.55, 0.15, 67, 64, 62, 60)

	fanfareSound = slices.Concat(
		audio.Arpeggio(bleep, 0, 0.09, 72, 76, 79, 84, 79, 84),
		audio.Arpeggio(audio.Bell, 0.45, 0, 72, 76, 79),
	)
)

// landingSounds is by the kind of ground. Dry land is silent.
var landingSounds = [...]audio.Sound{
	river: {{Patch: knock, Pitch: 57}},
	pond:  {{Patch: gulp, Pitch: 62}},
}

var deathSounds = [...]audio.Sound{
	runOver: {
		{Patch: thump, Pitch: 36},
		{Patch: crunch},
		{Patch: horn, At: 0.12, Pitch: 66, Length: 0.1},
		{Patch: horn, At: 0.28, Pitch: 66, Length: 0.28},
	},
	hitSideOfCar: {
		{Patch: thump, Pitch: 41},
		{Patch: crunch, Attenuation: 0.35},
		{Patch: clang, Pitch: 57},
	},
	hitByTrain: {
		{Patch: thump, Pitch: 31},
		{Patch: crunch},
		{Patch: clang, Pitch: 50},
		{Patch: horn, Pitch: 58, Length: 0.8},
		{Patch: horn, Pitch: 65, Length: 0.8},
	},
	drowned: append(
		audio.Arpeggio(gulp, 0.3, 0.13, 57, 62, 59, 66, 69),
		audio.Note{Patch: spray},
		audio.Note{Patch: thump, Pitch: 43, Attenuation: 0.5},
	),
	sweptAway: append(
		audio.Arpeggio(gulp, 0.8, 0.12, 62, 57, 66),
		audio.Note{Patch: gust},
		audio.Note{Patch: spray, At: 0.6},
	),
	takenByEagle: {
		{Patch: gust},
		{Patch: thump, Pitch: 48, Attenuation: 0.4},
		{Patch: screech, At: 0.1, Pitch: 101, Length: 0.7},
		{Patch: gust, At: 0.3, Attenuation: 0.4},
	},
}

// These sound for as long as their source is near.
var (
	engineHum = &audio.Note{Pitch: 38, Patch: &audio.Patch{
		Wave: audio.Saw, Gain: 0.12, Sustain: 1, Detune: 0.35, Tremolo: 0.35, TremoloRate: 23,
		Filter: audio.LowPass, Cutoff: 380,
	}}
	waterHum = &audio.Note{Patch: &audio.Patch{
		Wave: audio.Noise, Gain: 0.09, Sustain: 1, Tremolo: 0.35, TremoloRate: 0.7,
		Filter: audio.BandPass, Cutoff: 1100,
	}}
	trainHum = &audio.Note{Patch: &audio.Patch{
		Wave: audio.Noise, Gain: 0.9, Sustain: 1, Tremolo: 0.6, TremoloRate: 11,
		Filter: audio.LowPass, Cutoff: 520, Resonance: 0.3,
	}}
)
