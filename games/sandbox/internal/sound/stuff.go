package sound

import (
	"voxelcade/games/kit/audio"
	"voxelcade/games/sandbox/internal/content"
)

func hiss(filter audio.Filter, cutoff, gain, attack, decay float64) *audio.Patch {
	return &audio.Patch{Wave: audio.Noise, Gain: gain, Attack: attack, Decay: decay, Filter: filter, Cutoff: cutoff, Sweep: 0.9, SweepDecay: decay * 0.6, Resonance: 0.25, Reverb: 0.06}
}

var (
	thud  = &audio.Patch{Gain: 0.3, Decay: 0.1, Bend: 10, BendDecay: 0.03}
	knock = &audio.Patch{Gain: 0.3, Decay: 0.11, Bend: 4, BendDecay: 0.015, FM: 0.26, Ratio: 2.7, FMDecay: 0.035, Reverb: 0.08}
	clack = &audio.Patch{Gain: 0.2, Decay: 0.06, FM: 0.6, Ratio: 1.41, FMDecay: 0.03, Reverb: 0.14}
	clink = &audio.Patch{Gain: 0.13, Decay: 0.26, FM: 0.4, Ratio: 2.76, FMDecay: 0.14, Reverb: 0.22}
	chime = &audio.Patch{Gain: 0.11, Decay: 0.6, FM: 0.16, Ratio: 5.4, FMDecay: 0.25, Detune: 0.14, Reverb: 0.4}
)

// voice is what one kind of stuff sounds like: a noise, and a tone at some pitch.
type voice struct {
	noise, tone *audio.Patch
	pitch       float64
	grains      int // how many bursts of the noise make one touch
}

var voices = [content.Substances]voice{
	content.Grass:   {hiss(audio.BandPass, 1500, 0.2, 0.012, 0.1), thud, 40, 2},
	content.Soil:    {hiss(audio.LowPass, 650, 0.42, 0.004, 0.1), thud, 38, 1},
	content.Sand:    {hiss(audio.BandPass, 3400, 0.14, 0.03, 0.15), thud, 33, 1},
	content.Gravel:  {hiss(audio.BandPass, 1900, 0.26, 0, 0.04), clack, 60, 4},
	content.Snow:    {hiss(audio.BandPass, 950, 0.26, 0.01, 0.05), thud, 35, 4},
	content.Rock:    {hiss(audio.BandPass, 1300, 0.32, 0, 0.05), clack, 69, 1},
	content.Metal:   {hiss(audio.BandPass, 2400, 0.22, 0, 0.04), clink, 84, 1},
	content.Wood:    {hiss(audio.BandPass, 700, 0.2, 0, 0.04), knock, 54, 1},
	content.Leaves:  {hiss(audio.HighPass, 2800, 0.1, 0.015, 0.1), nil, 0, 3},
	content.Glass:   {hiss(audio.HighPass, 5200, 0.09, 0, 0.05), clink, 98, 1},
	content.Crystal: {hiss(audio.HighPass, 4000, 0.07, 0, 0.03), chime, 88, 1},
	content.Cloth:   {hiss(audio.LowPass, 420, 0.4, 0.025, 0.13), thud, 34, 1},
}

// touch is one contact at a time from now, some semitones higher, with its noise and its tone each made softer.
func (v voice) touch(at, higher, noise, tone float64) (s audio.Sound) {
	for i := range v.grains {
		s = append(s, audio.Note{Patch: v.noise, At: at + 0.024*float64(i), Softer: noise + (1-noise)*0.2*float64(i)})
	}
	if v.tone != nil {
		s = append(s, audio.Note{Patch: v.tone, At: at, Pitch: v.pitch + higher, Softer: tone})
	}
	return s
}

// sounds is all that one kind of stuff does.
type sounds struct{ step, strike, build, shatter audio.Sound }

var stuffs = func() (all [content.Substances]sounds) {
	for i, v := range voices {
		all[i] = sounds{step: v.touch(0, -5, 0.55, 0.8), strike: v.touch(0, 0, 0.2, 0.2), build: append(v.touch(0, -2, 0.3, 0.25), audio.Note{Patch: thud, Pitch: 45, Softer: 0.4})}
		for n, higher := range [...]float64{-3, 2, -6, 4} {
			softer := 0.22 * float64(n)
			all[i].shatter = append(all[i].shatter, v.touch(0.045*float64(n), higher, softer, softer)...)
		}
	}
	return all
}()
