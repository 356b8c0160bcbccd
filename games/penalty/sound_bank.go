package penalty

import (
	"math"

	"voxelcade/games/kit/audio"
	"voxelcade/games/penalty/internal/kick"
)

// These patches make the sounds of the ball.
var (
	thump = &audio.Patch{Gain: 0.7, Decay: 0.16, Bend: 20, BendDecay: 0.03, Drive: 2, Reverb: 0.25}
	slap  = &audio.Patch{
		Wave: audio.Noise, Gain: 0.6, Decay: 0.07,
		Filter: audio.BandPass, Cutoff: 1100, Sweep: 1.5, SweepDecay: 0.02, Reverb: 0.3,
	}
	whoosh = &audio.Patch{
		Wave: audio.Noise, Gain: 0.12, Attack: 0.04, Decay: 0.4,
		Filter: audio.BandPass, Cutoff: 900, Sweep: 1.4, SweepDecay: 0.4, Resonance: 0.4,
	}
	clang  = &audio.Patch{Gain: 0.26, Decay: 0.9, FM: 0.45, Ratio: 2.76, FMDecay: 0.25, Tremolo: 0.4, TremoloRate: 14, Reverb: 0.35}
	rustle = &audio.Patch{
		Wave: audio.Noise, Gain: 0.42, Attack: 0.015, Decay: 0.42, Tremolo: 0.5, TremoloRate: 33,
		Filter: audio.BandPass, Cutoff: 2600, Sweep: 1, SweepDecay: 0.2,
	}
)

var contactSounds = [kick.ContactCount]audio.Sound{
	kick.BootContact: {{Patch: thump, Pitch: 43}, {Patch: slap, Attenuation: 0.25}, {Patch: whoosh}},
	kick.WoodworkContact: {
		{Patch: clang, Pitch: 69}, {Patch: clang, Pitch: 81.4, Attenuation: 0.5}, {Patch: thump, Pitch: 50, Attenuation: 0.5},
	},
	kick.KeeperContact: {{Patch: slap}, {Patch: thump, Pitch: 48, Attenuation: 0.35}},
	kick.NetContact:    {{Patch: rustle}, {Patch: thump, Pitch: 36, Attenuation: 0.7}},
	kick.GroundContact: {{Patch: thump, Pitch: 45, Attenuation: 0.55}},
}

var peaWhistle = &audio.Patch{
	Gain: 0.11, Attack: 0.012, Sustain: 1, Release: 0.05, Bend: -2, BendDecay: 0.05,
	Vibrato: 0.7, VibratoRate: 46, Tremolo: 0.5, TremoloRate: 46, Detune: 1.3, Reverb: 0.35,
}

func whistleBlast(at, length float64) audio.Note {
	return audio.Note{Patch: peaWhistle, At: at, Pitch: 101, Length: length}
}

var (
	kickWhistle  = audio.Sound{whistleBlast(0, 0.42)}
	finalWhistle = audio.Sound{whistleBlast(0, 0.16), whistleBlast(0.3, 0.16), whistleBlast(0.6, 0.7)}

	styleBlip = audio.Arpeggio(&audio.Patch{Wave: audio.Triangle, Gain: 0.13, Decay: 0.1}, 0, 0.05, 72, 76)
	meterTone = &audio.Note{Pitch: 57, Patch: &audio.Patch{Wave: audio.Triangle, Gain: 0.085, Sustain: 1, Tremolo: 0.3, TremoloRate: 16}}
)

// These patches make the crowd's answers to a kick.
var (
	shout = &audio.Patch{
		Wave: audio.Noise, Gain: 1.1, Attack: 0.22, Decay: 7, Sustain: 0.5, Release: 2.2,
		Filter: audio.BandPass, Cutoff: 850, Sweep: -0.9, SweepDecay: 0.4, Resonance: 0.35, Reverb: 0.45,
	}
	shriek = &audio.Patch{
		Wave: audio.Noise, Gain: 0.4, Attack: 0.3, Decay: 5, Sustain: 0.4, Release: 1.8, Tremolo: 0.15, TremoloRate: 7,
		Filter: audio.BandPass, Cutoff: 1900, Resonance: 0.4, Reverb: 0.45,
	}
	cheer = &audio.Patch{
		Wave: audio.Saw, Gain: 0.06, Attack: 0.25, Sustain: 1, Release: 1.6,
		Bend: -6, BendDecay: 0.5, Glide: -0.5, Vibrato: 0.45, VibratoRate: 6.3, Detune: 0.6,
		Filter: audio.BandPass, Cutoff: 900, Resonance: 0.4, Reverb: 0.6,
	}
	moan = &audio.Patch{
		Wave: audio.Saw, Gain: 0.085, Attack: 0.16, Sustain: 1, Release: 0.9,
		Glide: -5, Vibrato: 0.35, VibratoRate: 5.1, Detune: 0.6,
		Filter: audio.BandPass, Cutoff: 430, Sweep: 0.7, SweepDecay: 1.5, Resonance: 0.5, Reverb: 0.6,
	}
	sigh = &audio.Patch{
		Wave: audio.Noise, Gain: 0.9, Attack: 0.12, Decay: 2.2,
		Filter: audio.BandPass, Cutoff: 340, Sweep: 1.1, SweepDecay: 1.6, Resonance: 0.55, Reverb: 0.45,
	}
)

var (
	roar = append(manyVoices(cheer, 55, 2),
		audio.Note{Patch: shout, Length: 2.2, Pan: -0.6},
		audio.Note{Patch: shout, At: 0.05, Length: 2.2, Pan: 0.6},
		audio.Note{Patch: shriek, Length: 2},
	)
	groan = append(manyVoices(moan, 50, 0.9),
		audio.Note{Patch: sigh, Pan: -0.5},
		audio.Note{Patch: sigh, At: 0.04, Pan: 0.5},
	)
)

// manyVoices is people making one sound, none of them together or in tune.
func manyVoices(patch *audio.Patch, lowestPitch, seconds float64) audio.Sound {
	const voices = 9
	var sound audio.Sound
	for voice := range voices {
		// Steps of an odd size scatter the voices between 0 and 1.
		scattered := func(step float64) float64 { return math.Mod(float64(voice)*step, 1) }
		sound = append(sound, audio.Note{
			Patch:  patch,
			At:     0.14 * scattered(0.618),
			Length: seconds * (0.7 + 0.3*scattered(0.37)),
			Pitch:  lowestPitch + 13*scattered(0.281),
			Pan:    1.6*scattered(0.43) - 0.8,
		})
	}
	return sound
}

// murmur is three bands of noise that come and go at odds with each other.
var murmur = [...]*audio.Note{
	{Patch: &audio.Patch{
		Wave: audio.Noise, Gain: 0.2, Sustain: 1, Tremolo: 0.25, TremoloRate: 0.31,
		Filter: audio.BandPass, Cutoff: 380, Resonance: 0.4, Reverb: 0.4,
	}},
	{Patch: &audio.Patch{
		Wave: audio.Noise, Gain: 0.13, Sustain: 1, Tremolo: 0.35, TremoloRate: 0.53,
		Filter: audio.BandPass, Cutoff: 760, Resonance: 0.45, Reverb: 0.4,
	}},
	{Patch: &audio.Patch{
		Wave: audio.Noise, Gain: 0.04, Sustain: 1, Tremolo: 0.4, TremoloRate: 3.7,
		Filter: audio.BandPass, Cutoff: 1700, Resonance: 0.3, Reverb: 0.4,
	}},
}

// swell is the voices that rise together through a run-up.
var swell = [...]*audio.Note{
	{Pitch: 48, Patch: &audio.Patch{
		Wave: audio.Saw, Gain: 0.11, Sustain: 1, Vibrato: 0.4, VibratoRate: 5.3, Detune: 0.55,
		Filter: audio.BandPass, Cutoff: 480, Resonance: 0.5, Reverb: 0.6,
	}},
	{Pitch: 51.3, Patch: &audio.Patch{
		Wave: audio.Saw, Gain: 0.09, Sustain: 1, Vibrato: 0.5, VibratoRate: 6.7, Detune: 0.8,
		Filter: audio.BandPass, Cutoff: 620, Resonance: 0.5, Reverb: 0.6,
	}},
	{Patch: &audio.Patch{
		Wave: audio.Noise, Gain: 0.52, Sustain: 1,
		Filter: audio.BandPass, Cutoff: 560, Resonance: 0.55, Reverb: 0.5,
	}},
}
