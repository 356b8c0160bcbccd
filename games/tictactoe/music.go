package tictactoe

import (
	"sync"

	"voxelcade/games/kit/audio"
)

// track is a song in a minor key.
type track struct {
	key      string
	bpm      float64
	sections []audio.Section
	// song composes the sections when it is first called.
	song func() *audio.Song
}

func newTrack(key string, bpm, swing float64, sections ...audio.Section) track {
	compose := func() *audio.Song { return audio.Compose(bpm, swing, sections...) }
	return track{key: key, bpm: bpm, sections: sections, song: sync.OnceValue(compose)}
}

// tracks has one for each value of the track setting.
var tracks = map[string]track{"groove": groove(), "night_drive": nightDrive(), "mirror_ball": mirrorBall()}

var (
	clap = &audio.Patch{
		Wave: audio.Noise, Gain: 0.34, Attack: 0.004, Decay: 0.2, Tremolo: 0.7, TremoloRate: 85,
		Filter: audio.BandPass, Cutoff: 1500, Resonance: 0.25, Reverb: 0.3,
	}
	openHat  = &audio.Patch{Wave: audio.Noise, Gain: 0.06, Decay: 0.2, Filter: audio.HighPass, Cutoff: 7000}
	slapBass = &audio.Patch{
		Wave: audio.Saw, Gain: 0.25, Decay: 0.3, Sustain: 0.55, Release: 0.04,
		Filter: audio.LowPass, Cutoff: 260, Sweep: 2.7, SweepDecay: 0.17, Resonance: 0.55, Drive: 0.6,
	}
	clavinet = &audio.Patch{
		Wave: audio.Pulse, Gain: 0.06, Decay: 0.17,
		Filter: audio.BandPass, Cutoff: 900, Sweep: 1.6, SweepDecay: 0.1, Resonance: 0.5, Reverb: 0.12,
	}
	leadSynth = &audio.Patch{
		Wave: audio.Square, Gain: 0.06, Attack: 0.008, Decay: 0.5, Sustain: 0.6, Release: 0.1,
		Bend: -0.7, BendDecay: 0.06, Vibrato: 0.1, VibratoRate: 5.5, Detune: 0.07,
		Filter: audio.LowPass, Cutoff: 2000, Sweep: 1, SweepDecay: 0.2, Reverb: 0.25,
	}
	pluckSynth = &audio.Patch{
		Wave: audio.Saw, Gain: 0.055, Decay: 0.2,
		Filter: audio.LowPass, Cutoff: 1400, Sweep: 1.8, SweepDecay: 0.08, Resonance: 0.4, Reverb: 0.3,
	}
	violins = &audio.Patch{
		Wave: audio.Saw, Gain: 0.06, Attack: 0.03, Sustain: 1, Release: 0.18, Detune: 0.13, Vibrato: 0.08, VibratoRate: 6,
		Filter: audio.LowPass, Cutoff: 3200, Reverb: 0.4,
	}
)

// These are the lengths of a part's steps, as how many make a beat.
const (
	quarters   = 1
	eighths    = 2
	sixteenths = 4
)

func part(patch *audio.Patch, stepsPerBeat int, pan float64, steps string) audio.Part {
	return audio.Part{Patch: patch, PerBeat: stepsPerBeat, Pan: pan, Steps: steps}
}

// solo is a part that carries the tune, with an echo.
func solo(patch *audio.Patch, stepsPerBeat int, steps string) audio.Part {
	return audio.Part{Patch: patch, PerBeat: stepsPerBeat, Pan: 0.15, Echo: 0.33, Steps: steps}
}

func section(bars int, parts ...audio.Part) audio.Section {
	return audio.Section{Bars: bars, Parts: parts}
}

// Every track has a kick on every beat, so what the board pulses to can always be heard.
var (
	kick     = part(audio.Kick, quarters, 0, `x`)
	backbeat = part(clap, quarters, -0.05, `. x`)
	hats     = part(audio.Hat, sixteenths, 0.35, `o o x o`)
	offbeats = part(openHat, eighths, -0.3, `. x`)
	fill     = part(audio.Snare, sixteenths, 0.1, `
		. . . . . . . . . . . . . . . . | . . . . . . . o . . . . . . . . |
		. . . . . . . . . . . . . . . . | . . . . . . . o . o . . x o x x`)
)

// groove is funk in A: a vamp, a tune over it, a bridge, and the tune again with keys.
func groove() track {
	bass := part(slapBass, sixteenths, 0, `
		A1 - . A2' . . G2 A2 . A1' . . C2 . C#2' . | D2 - . D3' . . C3 D3 . D2' . A2 . G2' E2 . |
		A1 - . A2' . . G2 A2 . A1' . . E2 . G2 . | D2 - . D3' . A2 . F#2 . . E2 - G2 . G#2' .`)
	stabs := part(clavinet, sixteenths, -0.4, `
		. . G4+C5+E5 . . G4+C5+E5' . . . . G4+C5+E5 G4+C5+E5' . . G4+B4+E5 . |
		. . F#4+C5+E5 . . F#4+C5+E5' . . . . F#4+C5+E5 F#4+C5+E5' . F#4+A4+D5 . .`)
	keys := part(audio.Piano, eighths, 0.3, `G3+B3+C4+E4 - - - - G3+B3+C4+E4' - - | F#3+A3+C4+E4 - - - - - F#3+A3+C4+D4' -`)
	tune := solo(leadSynth, sixteenths, `
		. . E5 . G5 . A5 - - . G5 A5 . C6 - . | A5 - - . G5 . E5 . D5 - E5 - . . . . |
		. . E5 . G5 . A5 - - . C6 . D6 - C6 . | E6 - - - D6 . C6 . A5 - - - . . . . |
		. . E6 . D6 . C6 - A5 . G5 . A5 - . . | . . C6 . A5 . G5 - E5 . D5 . E5 - . . |
		C5 . D5 . E5 . G5 - - . E5 G5 . A5 - - | - - . . . . . . . . E5' . G5' . . .`)

	bridgeBass := part(slapBass, sixteenths, 0, `
		F2 - - . . F2' C3 . F2 - . . A2 . C3' . | E2 - - . . E2' B2 . E2 - . . G2 . E2' . |
		D2 - - . . D2' A2 . D2 - . . F2 . D2' . | E2 - . E2' . . E3 . E2 . D2 . C2 . B1 .`)
	bridgePad := part(audio.Pad, quarters, 0, `A3+C4+E4+G4 - - - | G3+B3+D4+E4 - - - | A3+C4+E4+F4 - - - | A3+B3+D4+E4 - - -`)
	bridgeTune := solo(audio.Bell, eighths, `
		A5 . C6 . E6 . . C6 | B5 . G5 . . E5 . . | A5 . C6 . E6 . D6 C6 | B5 . . . . . . . |
		E6 . G6 . E6 . C6 . | D6 . B5 . G5 . . . | A5 C6 . D6 . E6 . D6 | E6 . . . . . . .`)

	return newTrack("A4", 108, 0.14,
		section(4, kick, backbeat, hats, fill, bass, stabs),
		section(8, kick, backbeat, hats, fill, bass, stabs, tune),
		section(8, kick, backbeat, offbeats, fill, bridgeBass, bridgePad, bridgeTune),
		section(8, kick, backbeat, hats, offbeats, fill, bass, stabs, keys, tune),
	)
}

// nightDrive is slow synthwave in E.
func nightDrive() track {
	bass := part(slapBass, eighths, 0, `
		E2 E2' E2 E2' E2 E2' E2 D2' | C2 C2' C2 C2' C2 C2' C2 C2' | G2 G2' G2 G2' G2 G2' G2 G2' | D2 D2' D2 D2' D2 D2' F#2 D2'`)
	pad := part(audio.Pad, quarters, 0, `G3+B3+E4 - - - | G3+C4+E4 - - - | G3+B3+D4 - - - | F#3+A3+D4 - - -`)
	arpeggio := part(pluckSynth, sixteenths, -0.4, `
		E4 B4' E5 G5' E4 B4' E5 G5' E4 B4' E5 G5' B5 G5' E5 B4' | C4 G4' C5 E5' C4 G4' C5 E5' C4 G4' C5 E5' G5 E5' C5 G4' |
		D4 G4' B4 D5' D4 G4' B4 D5' D4 G4' B4 D5' G5 D5' B4 G4' | D4 A4' D5 F#5' D4 A4' D5 F#5' D4 A4' D5 F#5' A5 F#5' D5 A4'`)
	tune := solo(leadSynth, eighths, `
		B5 - - - G5 - A5 B5 | - - G5 - E5 - - . | D5 - G5 - B5 - A5 G5 | A5 - - - - - . . |
		B5 - - - D6 - B5 E6 | - - D6 - B5 - G5 - | B5 - A5 - G5 - D5 - | F#5 - - - E5 - - .`)

	bridgeBass := part(slapBass, eighths, 0, `
		A1 A2' A1 A2' A1 A2' A1 A2' | A1 A2' A1 A2' A1 A2' B1 B2' | C2 C3' C2 C3' C2 C3' C2 C3' | B1 B2' B1 B2' B1 B2' D2 D3'`)
	bridgeTune := part(violins, quarters, 0.2, `E5 - - - | A5 - G5 F#5 | G5 - - E5 | F#5 - - -`)
	bridgePad := part(audio.Pad, quarters, 0, `A3+C4+E4 - - - | A3+C4+E4 - - - | G3+C4+E4 - - - | F#3+B3+D4 - - -`)

	return newTrack("E4", 96, 0,
		section(4, kick, hats, bass, pad, arpeggio),
		section(8, kick, backbeat, hats, fill, bass, pad, tune),
		section(4, kick, backbeat, offbeats, fill, bridgeBass, bridgeTune, bridgePad),
		section(8, kick, backbeat, hats, fill, bass, pad, arpeggio, tune),
	)
}

// mirrorBall is disco in D.
func mirrorBall() track {
	bass := part(slapBass, eighths, 0, `
		D2 D3 D2 D3 D2 D3 F2 F3 | G2 G3' G2 G3' G2 G3' A2 A2' | Bb1 Bb2 Bb1 Bb2 Bb1 Bb2 D2 D3 | C2 C3 C2 C3 A1 A2 C2 C3`)
	guitar := part(clavinet, sixteenths, -0.45, `
		F4+A4+C5' . F4+A4+C5 F4+A4+C5' . . F4+A4+C5 . F4+A4+C5' . F4+A4+C5 F4+A4+C5' . F4+A4+D5 . . |
		F4+Bb4+D5' . F4+Bb4+D5 F4+Bb4+D5' . . F4+Bb4+D5 . F4+Bb4+D5' . F4+Bb4+D5 F4+Bb4+D5' . G4+Bb4+D5 . . |
		F4+A4+D5' . F4+A4+D5 F4+A4+D5' . . F4+A4+D5 . F4+A4+D5' . F4+A4+D5 F4+A4+D5' . F4+Bb4+D5 . . |
		E4+G4+C5' . E4+G4+C5 E4+G4+C5' . . E4+G4+C5 . E4+A4+C5' . E4+A4+C5 E4+A4+C5' . E4+G4+C5 . .`)
	tune := solo(violins, eighths, `
		A5 - - F5 A5 C6 - D6 | - - - . D6 C6 Bb5 A5 | F5 - - D5 F5 A5 - G5 | - - - . E5 F5 G5 . |
		A5 - - F5 A5 C6 - F6 | - - D6 - Bb5 - G5 - | A5 - F5 - D5 - F5 G5 | E5 - - C5 E5 - . .`)

	bridgeKeys := part(audio.Piano, eighths, 0.2, `
		F3+A3+C4+E4 - - F3+A3+C4+E4' - - . . | F3+A3+Bb3+D4 - - F3+A3+Bb3+D4' - - . . |
		F3+A3+C4+D4 - - F3+A3+C4+D4' - - . . | E3+G3+C4+D4 - - - E3+G3+A3+C4 - - .`)
	bridgeTune := solo(audio.Marimba, eighths, `D5 . F5 A5 . G5 F5 . | D5 . . Bb4 D5 . G5 . | F5 . A5 C6 . A5 F5 . | G5 . E5 . C5 . . .`)

	return newTrack("D4", 122, 0,
		section(4, kick, backbeat, offbeats, bass, guitar),
		section(8, kick, backbeat, offbeats, hats, fill, bass, guitar, tune),
		section(8, kick, hats, fill, bass, bridgeKeys, bridgeTune),
		section(8, kick, backbeat, offbeats, hats, fill, bass, guitar, tune),
	)
}
