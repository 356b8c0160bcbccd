// Package audio is a small synthesiser, sequencer and mixer. Effects and music
// are written as notes, and are made as they play. It opens no device: a Mixer is a beep.Streamer.
package audio

import "math"

// SampleRate is how many samples make a second.
const SampleRate = 44100

// Wave is the shape of an oscillator.
type Wave uint8

// The waves. A Pulse is a Square that is high for only a quarter of its period.
const (
	Sine Wave = iota
	Triangle
	Saw
	Square
	Pulse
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

// Patch is an instrument. Times are in seconds, and rates in hertz. A decay is the time to fall to about a twentieth.
type Patch struct {
	Wave Wave
	Gain float64

	// The level rises over Attack, decays to Sustain while the note lasts, and then decays over Release.
	Attack, Decay, Sustain, Release float64

	// A note starts Bend semitones away from its pitch.
	Bend, BendDecay float64
	// Glide moves the pitch by some semitones a second.
	Glide float64
	// Vibrato swings the pitch by some semitones.
	Vibrato, VibratoRate float64
	// Tremolo swings the level by some share of it.
	Tremolo, TremoloRate float64
	// Detune adds a second oscillator this many semitones up.
	Detune float64

	// FM is how far, in periods, a sine at Ratio times the pitch pushes the oscillator.
	FM, Ratio, FMDecay float64

	Filter Filter
	// Cutoff is in hertz, and Resonance runs from 0 to 1.
	Cutoff, Resonance float64
	// The filter starts Sweep octaves away from its cutoff.
	Sweep, SweepDecay float64
	// Drive rounds the peaks off. At 0 it does nothing.
	Drive float64

	// Reverb is the share of the sound that is sent to the reverb.
	Reverb float64
}

// Note is one sounding of a patch.
type Note struct {
	*Patch
	// At and Length are in seconds.
	At, Length float64
	// Pitch is in semitones, with 69 at 440 Hz.
	Pitch float64
	// Attenuation is the share of the patch's gain that the note goes without.
	Attenuation float64
	// Pan runs from -1 at the left to 1 at the right.
	Pan float64
}

// Sound is an effect.
type Sound []Note

// Arpeggio returns notes of one patch that follow each other at even steps, from a time.
func Arpeggio(patch *Patch, at, step float64, pitches ...float64) Sound {
	var sound Sound
	for i, pitch := range pitches {
		sound = append(sound, Note{Patch: patch, At: at + float64(i)*step, Length: step, Pitch: pitch})
	}
	return sound
}

func hertz(pitch float64) float64 { return 440 * math.Exp2((pitch-69)/12) }

// remaining returns the share of something that is left after some seconds. With no decay, all of it is.
func remaining(seconds, decay float64) float64 {
	if decay == 0 {
		return 1
	}
	return math.Exp(-3 * seconds / decay)
}

// A sharper start or end than these would click.
const (
	minAttackSeconds  = 0.002
	minReleaseSeconds = 0.008
)

// envelope returns the level of a note, from 0 to 1, some seconds after its start.
func (n *Note) envelope(seconds float64) float64 {
	heldSeconds := min(seconds, n.Length)
	// A struck note rings for as long as it will, whatever its length.
	if struck := n.Sustain == 0 && n.Release == 0; struck {
		heldSeconds = seconds
	}
	attackSeconds := max(n.Attack, minAttackSeconds)
	attack := min(heldSeconds/attackSeconds, 1)
	decay := n.Sustain + (1-n.Sustain)*remaining(max(heldSeconds-attackSeconds, 0), n.Decay)
	release := remaining(seconds-heldSeconds, max(n.Release, minReleaseSeconds))
	return attack * decay * release
}
