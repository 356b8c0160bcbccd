// Package audio is a small synthesiser, sequencer and mixer. Effects and music
// are written as notes, and are made as they play. It opens no device: a Mixer is a beep.Streamer.
package audio

import "math"

// Rate is how many samples make a second.
const Rate = 44100

// Wave is the shape of an oscillator.
type Wave uint8

// The waves.
const (
	Sine Wave = iota
	Triangle
	Saw
	Square
	Pulse // high for a quarter of its period
	Noise
)

// Filter is what a patch keeps of its oscillator.
type Filter uint8

// The filters.
const (
	Unfiltered Filter = iota
	LowPass
	BandPass
	HighPass
)

// Patch is an instrument. Times are in seconds. A decay is the time to fall to about a twentieth.
type Patch struct {
	Wave Wave
	Gain float64

	// The level rises over Attack, decays to Sustain while the note lasts, and then decays over Release.
	Attack, Decay, Sustain, Release float64

	Bend, BendDecay      float64 // semitones away from the pitch at first
	Glide                float64 // semitones a second
	Vibrato, VibratoRate float64 // semitones, and Hz
	Tremolo, TremoloRate float64 // the share of the level, and Hz
	Detune               float64 // adds a second oscillator this many semitones up

	// FM is how far, in periods, a sine at Ratio times the pitch pushes the oscillator.
	FM, Ratio, FMDecay float64

	Filter            Filter
	Cutoff, Resonance float64 // Hz, and 0 to 1
	Sweep, SweepDecay float64 // octaves away from the cutoff at first
	Drive             float64 // rounds the peaks off, from 0

	Reverb float64 // the share sent to the room
}

// Note is one sounding of a patch.
type Note struct {
	*Patch
	At, Length float64 // seconds
	Pitch      float64 // in semitones, with 69 at 440 Hz
	Softer     float64 // the share of the patch's gain that it goes without
	Pan        float64 // -1 is left and 1 is right
}

// Sound is an effect.
type Sound []Note

// Run returns notes of one patch that follow each other at even steps, from a time.
func Run(p *Patch, at, step float64, pitches ...float64) (s Sound) {
	for i, pitch := range pitches {
		s = append(s, Note{Patch: p, At: at + float64(i)*step, Length: step, Pitch: pitch})
	}
	return s
}

func hertz(pitch float64) float64 { return 440 * math.Exp2((pitch-69)/12) }

// decayed returns the share that is left of something after t. With no decay, it stays.
func decayed(t, decay float64) float64 {
	if decay == 0 {
		return 1
	}
	return math.Exp(-3 * t / decay)
}

// level returns the envelope of a note at a time from its start.
func (n *Note) level(t float64) float64 {
	const shortest = 0.002 // a sharper edge clicks
	attack, held := max(n.Attack, shortest), min(t, n.Length)
	if n.Sustain == 0 && n.Release == 0 { // it is struck, and rings for as long as it will
		held = t
	}
	level := min(held/attack, 1) * (n.Sustain + (1-n.Sustain)*decayed(max(held-attack, 0), n.Decay))
	return level * decayed(t-held, max(n.Release, 4*shortest))
}
