package audio

// The drums that the games share.
var (
	Kick  = &Patch{Gain: 0.5, Decay: 0.2, Bend: 26, BendDecay: 0.055, Drive: 0.8}
	Snare = &Patch{
		Wave: Noise, Gain: 0.26, Decay: 0.15, Reverb: 0.16,
		Filter: BandPass, Cutoff: 2100, Sweep: 0.6, SweepDecay: 0.05,
	}
	Hat    = &Patch{Wave: Noise, Gain: 0.065, Decay: 0.04, Filter: HighPass, Cutoff: 7500}
	Shaker = &Patch{Wave: Noise, Gain: 0.075, Attack: 0.012, Decay: 0.06, Filter: BandPass, Cutoff: 6800, Resonance: 0.2}
)

// The pitched instruments that the games share.
var (
	Marimba = &Patch{Gain: 0.19, Decay: 0.42, FM: 0.2, Ratio: 4, FMDecay: 0.05, Reverb: 0.16}
	Bell    = &Patch{Gain: 0.12, Decay: 0.8, FM: 0.22, Ratio: 3.5, FMDecay: 0.35, Reverb: 0.3}
	Piano   = &Patch{
		Gain: 0.07, Decay: 1.5, Sustain: 0.15, Release: 0.25,
		FM: 0.22, Ratio: 1, FMDecay: 0.7, Tremolo: 0.2, TremoloRate: 4.5, Reverb: 0.25,
	}
	Pad = &Patch{
		Wave: Saw, Gain: 0.04, Attack: 0.45, Sustain: 1, Release: 0.9,
		Detune: 0.11, Filter: LowPass, Cutoff: 1150, Reverb: 0.45,
	}
	Bass = &Patch{
		Wave: Triangle, Gain: 0.27, Decay: 0.35, Sustain: 0.5, Release: 0.06,
		Drive: 0.7, FM: 0.07, Ratio: 2, FMDecay: 0.12,
	}
	Flute = &Patch{
		Wave: Triangle, Gain: 0.12, Attack: 0.025, Sustain: 1, Release: 0.14,
		Vibrato: 0.11, VibratoRate: 5.5, Reverb: 0.3,
	}
)
