package penalty

import (
	"sync"

	"voxelcade/games/kit/audio"
)

const beatsPerMinute = 116

var (
	bassDrum = &audio.Patch{Gain: 0.14, Decay: 0.35, Bend: 7, BendDecay: 0.06, Reverb: 0.5}
	clap     = &audio.Patch{Wave: audio.Noise, Gain: 0.1, Attack: 0.012, Decay: 0.13, Filter: audio.BandPass, Cutoff: 1500, Reverb: 0.6}
	brass    = &audio.Patch{
		Wave: audio.Saw, Gain: 0.085, Attack: 0.03, Decay: 0.4, Sustain: 0.7, Release: 0.2, Detune: 0.1, Bend: -0.6, BendDecay: 0.07,
		Filter: audio.LowPass, Cutoff: 1500, Sweep: 0.9, SweepDecay: 0.3, Reverb: 0.35,
	}
)

// eighths returns a part with two steps to a beat.
func eighths(patch *audio.Patch, pan float64, steps string) audio.Part {
	return audio.Part{Patch: patch, PerBeat: 2, Pan: pan, Steps: steps}
}

// crowdDrums is the band behind the goal, and the claps that answer it.
var crowdDrums = sync.OnceValue(func() *audio.Song {
	section := func(drum, claps string) audio.Section {
		return audio.Section{Bars: 4, Parts: []audio.Part{eighths(bassDrum, -0.4, drum), eighths(clap, 0.4, claps)}}
	}
	return audio.Compose(beatsPerMinute, 0.1,
		section(`D2 . D2 . D2 D2 D2 . | D2 D2 D2 D2 . . . .`, `. . . . . . . . | . . . . . x x .`),
		section(`D2 . . A1 D2 . A1' .`, `. . x . . . x o`),
	)
})

// anthem plays between matches.
var anthem = sync.OnceValue(func() *audio.Song {
	verse := anthemSection(
		`Bb1 . . Bb1 F2 . Bb1 . | Eb2 . . Eb2 Bb1 . Eb2 . | G2 . . G2 D2 . G2 . | F2 . . F2 C2 . A1 .`,
		`Bb3+D4+F4 - - - | Bb3+Eb4+G4 - - - | Bb3+D4+G4 - - - | A3+C4+F4 - - -`,
		`F4 - - Bb4 D5 - C5 Bb4 | G4 - - Bb4 Eb5 - - . | D5 - - C5 Bb4 - G4 Bb4 | C5 - - - F4 - - . |
		 F4 - - Bb4 D5 - Eb5 F5 | G5 - - F5 Eb5 - Bb4 . | D5 - Bb4 - G4 - Bb4 D5 | C5 - - - - - . .`,
	)
	chorus := anthemSection(
		`Eb2 . . Eb2 Bb1 . Eb2 . | F2 . . F2 C2 . F2 . | D2 . . D2 G2 . G2 . | Eb2 . . Eb2 F2 . F2 .`,
		`Bb3+Eb4+G4 - - - | A3+C4+F4 - - - | Bb3+D4+G4 - - - | Bb3+Eb4+G4 - A3+C4+F4 -`,
		`G5 - - - Eb5 - F5 G5 | F5 - - - C5 - . . | F5 - D5 - Bb4 - D5 - | Eb5 - D5 - C5 - - . |
		 G5 - - - Eb5 - G5 Bb5 | A5 - - - F5 - . . | F5 - D5 F5 G5 - D5 - | Eb5 - - - C5 - A4 .`,
	)
	return audio.Compose(beatsPerMinute, 0.06, verse, chorus)
})

func anthemSection(bass, chords, tune string) audio.Section {
	return audio.Section{Bars: 8, Parts: []audio.Part{
		eighths(audio.Kick, 0, `x . . o x . . .`),
		eighths(audio.Snare, 0.15, `. . o . . . o o`),
		eighths(audio.Shaker, -0.4, `x o`),
		eighths(audio.Bass, 0, bass),
		{Patch: audio.Pad, PerBeat: 1, Steps: chords},
		eighths(brass, 0.1, tune),
	}}
}
