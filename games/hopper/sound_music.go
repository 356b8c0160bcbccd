package hopper

import (
	"sync"

	"voxelcade/games/kit/audio"
)

var (
	banjo = &audio.Patch{
		Wave: audio.Pulse, Gain: 0.05, Decay: 0.2,
		Filter: audio.LowPass, Cutoff: 900, Sweep: 2, SweepDecay: 0.09, Reverb: 0.1,
	}
	tuba = &audio.Patch{
		Wave: audio.Saw, Gain: 0.24, Attack: 0.012, Decay: 0.3, Sustain: 0.4, Release: 0.07,
		Filter: audio.LowPass, Cutoff: 300, Sweep: 1.3, SweepDecay: 0.14,
	}
	chirp = &audio.Patch{Gain: 0.035, Attack: 0.015, Decay: 0.09, Glide: 55, Vibrato: 0.7, VibratoRate: 38, Reverb: 0.4}
)

// eighths returns a part whose steps are eighth notes.
func eighths(instrument *audio.Patch, pan float64, steps string) audio.Part {
	return audio.Part{Patch: instrument, PerBeat: 2, Pan: pan, Steps: steps}
}

// modeSongs has a song for each mode. Both keep to the white notes, as the effects do.
var modeSongs = sync.OnceValue(func() map[string]*audio.Song {
	return map[string]*audio.Song{classic: classicSong(), wild: wildSong()}
})

// classicSong is a farmyard two-step in C.
func classicSong() *audio.Song {
	const beatsPerMinute, swing = 126, 0.18
	kick := eighths(audio.Kick, 0, `o . . . o . . .`)
	snare := eighths(audio.Snare, 0.1, `. . o . . . o .`)
	hat := eighths(audio.Hat, 0.4, `o x`)
	bass := eighths(tuba, 0, `C2 . G2 . C2 . G2 . | A2 . E2 . A2 . G2 . | F2 . C3 . F2 . A2 . | G2 . D2 . G2 A2' B2 .`)
	chords := eighths(banjo, -0.35, `
		. E4+G4+C5 . E4+G4+C5 . E4+G4+C5 . E4+G4+C5' | . E4+A4+C5 . E4+A4+C5 . E4+A4+C5 . E4+A4+C5' |
		. F4+A4+C5 . F4+A4+C5 . F4+A4+C5 . F4+A4+C5' | . D4+G4+B4 . D4+G4+B4 . D4+G4+B4 . D4+G4+B4'`)
	melody := eighths(audio.Marimba, 0.25, `
		E5 G5 . E5 C5 . D5 E5 | A5 . E5 . C5 . . . | F5 A5 . F5 C5 . D5 F5 | G5 . D5 . B4 . . . |
		E5 G5 . E5 C6 . B5 C6 | A5 . E5 . C5 . E5 . | F5 . A5 G5 F5 E5 D5 . | G5 . B4 D5 C5 . . .`)
	harmony := eighths(audio.Flute, -0.2, `G4' - - - - - . . | A4' - - - - - . . | A4' - - - C5' - - . | B4' - - - - - . .`)

	bridgeBass := eighths(tuba, 0, `F2 . C3 . F2 . C3 . | E2 . B2 . A2 . E2 . | D2 . A2 . D2 . F2 . | G2 . D3 . G2 F2' E2 D2'`)
	bridgePicking := eighths(banjo, -0.35, `
		F4 A4 C5 A4 F4 A4 C5 A4' | E4 G4 B4 G4 E4 A4 C5 A4' | D4 F4 A4 F4 D4 F4 A4 C5' | D4 G4 B4 G4 D4 G4 B4 D5'`)
	bridgeMelody := eighths(audio.Flute, 0.25, `
		A5 - - G5 A5 - C6 - | B5 - G5 - E5 - - . | F5 - - E5 F5 - A5 - | G5 - - - . . . . |
		A5 - - G5 A5 - C6 - | E6 - B5 - C6 - A5 - | F5 - A5 - D6 - C6 - | B5 - - - G5 . . .`)

	return audio.Compose(beatsPerMinute, swing,
		audio.Section{Bars: 4, Parts: []audio.Part{bass, chords, hat}},
		audio.Section{Bars: 8, Parts: []audio.Part{bass, chords, kick, snare, hat, melody}},
		audio.Section{Bars: 8, Parts: []audio.Part{kick, snare, hat, bridgeBass, bridgePicking, bridgeMelody}},
		audio.Section{Bars: 8, Parts: []audio.Part{bass, chords, kick, snare, hat, melody, harmony}},
	)
}

// wildSong is a quicker chase in A minor.
func wildSong() *audio.Song {
	const beatsPerMinute, swing = 142, 0.06
	kick := eighths(audio.Kick, 0, `x . . o o . . .`)
	snare := eighths(audio.Snare, 0.1, `. . o . . . o . | . . o . . . o o`)
	shaker := eighths(audio.Shaker, 0.4, `x o`)
	bass := eighths(audio.Bass, 0, `A2 . A2' E2 A2 . G2 . | F2 . F2' C3 F2 . A2 . | C3 . C3' G2 C3 . E2 . | G2 . G2' D3 G2 . B2 .`)
	picking := eighths(banjo, -0.35, `
		A4 C5 E5 A4 C5 E5 A4 C5 | A4 C5 F5 A4 C5 F5 A4 C5 | G4 C5 E5 G4 C5 E5 G4 C5 | G4 B4 D5 G4 B4 D5 G4 B4`)
	melody := eighths(audio.Marimba, 0.25, `
		A5 . E5 A5 . B5 C6 . | A5 . F5 . . C5 F5 A5 | G5 . E5 G5 . A5 G5 E5 | D5 . . B4 D5 . G5 . |
		A5 . E5 A5 . B5 C6 . | D6 . C6 . A5 . F5 . | E6 . C6 G5 . E5 G5 C6 | B5 . G5 . B5 . . .`)

	bridgeBass := eighths(audio.Bass, 0, `
		D2 . D2' A2 D3 . A2 . | A2 . A2' E2 A2 . G2 . | F2 . F2' C3 F2 . F2' . | E2 . E2' B2 E2 . G2 .`)
	bridgeChords := audio.Part{Patch: audio.Pad, PerBeat: 1, Steps: `A3+D4+F4 - - - | A3+C4+E4 - - - | A3+C4+F4 - - - | G3+B3+E4 - - -`}
	bridgeMelody := eighths(audio.Flute, 0.25, `
		D5 - F5 - A5 - - G5 | E5 - - - C5 - . . | C5 - F5 - A5 - C6 - | B5 - - - G5 - . . |
		D6 - C6 - A5 - F5 - | E5 - A5 - C6 - - . | A5 - G5 - F5 - A5 - | E5 - - - - - . .`)

	return audio.Compose(beatsPerMinute, swing,
		audio.Section{Bars: 4, Parts: []audio.Part{bass, picking, shaker}},
		audio.Section{Bars: 8, Parts: []audio.Part{bass, picking, kick, snare, shaker, melody}},
		audio.Section{Bars: 8, Parts: []audio.Part{kick, snare, shaker, bridgeBass, bridgeChords, bridgeMelody}},
	)
}

// birdsong has two singers, and a tempo that keeps it out of step with either song.
var birdsong = sync.OnceValue(func() *audio.Song {
	const beatsPerMinute = 97
	const shortRest = ` . . . . . . . . `
	const longRest = shortRest + shortRest + shortRest
	leftBird := `. . E7 G7 E7' . . .` + longRest + shortRest + longRest + `A7 A7 A7' . E7 . . .` + longRest
	rightBird := longRest + shortRest + longRest + `C7 . D7 C7' . . . .` + longRest + shortRest
	return audio.Compose(beatsPerMinute, 0, audio.Section{Bars: 6, Parts: []audio.Part{
		{Patch: chirp, PerBeat: 4, Pan: -0.7, Steps: leftBird},
		{Patch: chirp, PerBeat: 4, Pan: 0.6, Steps: rightBird},
	}})
})
