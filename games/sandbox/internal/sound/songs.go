package sound

import "voxelcade/games/kit/audio"

// part returns a line for one instrument, in the notation of audio.Part. Pan runs from -1 at the left to 1.
func part(instrument *audio.Patch, stepsPerBeat int, pan float64, steps string) audio.Part {
	return audio.Part{Patch: instrument, PerBeat: stepsPerBeat, Pan: pan, Steps: steps}
}

func withEcho(p audio.Part) audio.Part {
	p.Echo = 0.35
	return p
}

func bars(count int, parts ...audio.Part) audio.Section {
	return audio.Section{Bars: count, Parts: parts}
}

// composeDay is in D major, and leans on its fourth.
func composeDay() *audio.Song {
	const beatsPerMinute = 76
	strum := part(harp, 2, -0.3, `
		D3 A3' E4 F#4' A4 . E4' . | B2 F#3' D4 F#4' A4 . D4' . | G2 D3' B3 F#4' A4 . B3' . | A2 E3' B3 C#4' E4 . A3' .`)
	pad := part(softPad, 1, 0.1, `D3+A3+F#4 - - - | D3+B3+F#4 - - - | D3+B3+G4 - - - | E3+A3+C#4 - - -`)
	bass := part(softBass, 1, 0, `D2 - - - | B1 - - - | G1 - - - | A1 - - -`)
	melody := withEcho(part(reed, 2, 0.25, `
		. . A4 - D5 - E5 - | F#5 - - - - - E5 D5 | B4 - - - D5 - - B4 | A4 - - - - - . . |
		. . A4 - D5 - F#5 - | A5 - - - F#5 - E5 D5 | E5 - - - B4 - D5 - | E5 - - - - - . .`))

	bridgeStrum := part(harp, 2, -0.3, `
		G2 D3' A3 B3' D4 . A3' . | F#2 D3' A3 D4' E4 . A3' . | E2 B2' G3 D4' F#4 . B3' . | A2 E3' A3 D4' E4 . C#4' .`)
	bridgePad := part(softPad, 1, 0.1, `G3+B3+D4 - - - | F#3+A3+D4 - - - | G3+B3+E4 - - - | A3+D4+E4 - - -`)
	bridgeBass := part(softBass, 1, 0, `G1 - - - | F#1 - - - | E2 - - - | A1 - - -`)
	bridgeMelody := withEcho(part(glassBell, 1, 0.35, `
		B5 . A5 G5 | A5 . D5 . | G5 . F#5 E5 | E5 . . . | B5 . D6 B5 | A5 . F#5 . | G5 F#5 E5 D5 | C#5 . E5 .`))

	closingMelody := part(reed, 1, 0.25, `F#5 - - E5 | D5 - - - | B4 - D5 - | E5 - - -`)
	lastChord := part(harp, 1, 0, `D3+A3+F#4+D5 . . . . . . .`)
	lastBass := part(softBass, 1, 0, `D2 - - - . . . .`)
	return audio.Compose(beatsPerMinute, 0,
		bars(4, strum),
		bars(8, strum, pad, bass, melody),
		bars(8, bridgeStrum, bridgePad, bridgeBass, bridgeMelody),
		bars(4, strum, pad, closingMelody),
		bars(2, lastChord, lastBass),
	)
}

// composeNight is in B minor.
func composeNight() *audio.Song {
	const beatsPerMinute = 58
	piano := part(audio.Piano, 1, -0.2, `B2+F#3' - D4+A4' - | G2+D3' - B3+F#4' - | E2+B2' - G3+D4' - | F#2+C#3' - A3+E4' -`)
	pad := part(softPad, 1, 0.2, `B3+F#4 - - - | B3+G4 - - - | B3+E4 - - - | A3+C#4 - - -`)
	melody := withEcho(part(glassBell, 2, 0.3, `
		F#5 . . . D5 . C#5 . | B4 . . . . . . . | . . G5 . F#5 . D5 . | C#5 . . . . . . . |
		F#5 . . . A5 . B5 . | F#5 . . . D5 . . . | E5 . . . D5 . B4 . | C#5 . . . A4 . . .`))
	lastChord := part(glassBell, 1, 0, `B3+F#4+B4 . . . . . . .`)
	return audio.Compose(beatsPerMinute, 0,
		bars(4, piano),
		bars(8, piano, pad, melody),
		bars(4, piano, pad),
		bars(2, lastChord),
	)
}

// composeBurrows is in D Dorian, over hollow fifths.
func composeBurrows() *audio.Song {
	const beatsPerMinute = 60
	fifths := part(drone, 1, 0, `D2+A2 - - - - - - - | C2+G2 - - - - - - -`)
	taps := withEcho(part(woodBlock, 2, -0.3, `D4 . . A3' . . F4 . | E4 . . . . . A3' . | C4 . . G3' . . E4 . | B3 . . . . . . .`))
	melody := part(reed, 1, 0.3, `
		. . A4' - | - - G4' F4' | E4' - - - | . . . . | . . D4' - | F4' - A4' - | G4' - E4' - | D4' - - .`)
	lastChord := part(drone, 1, 0, `D2+A2 - - - - . . .`)
	return audio.Compose(beatsPerMinute, 0,
		bars(4, fifths),
		bars(4, fifths, taps),
		bars(8, fifths, taps, melody),
		bars(2, lastChord),
	)
}

// composeHalls is in C# Phrygian, with a tritone in the bells.
func composeHalls() *audio.Song {
	const beatsPerMinute = 50
	bass := part(drone, 1, 0, `C#2+G#2 - - - - - - - | D2+G#2 - - - - - - -`)
	bells := withEcho(part(glassBell, 1, 0.4, `G#4 . D4' . | . C#4 . . | A4' . G#4 . | . D4+G#4' . .`))
	voices := part(choir, 1, -0.3, `C#3+E3 - - - | D3+F3 - - - | C#3+G3 - - - | - - . .`)
	drum := part(lowDrum, 2, 0, `C#1' . . . . . . .`)
	lastBell := part(deepBell, 1, 0, `C#3 . . . . . . .`)
	return audio.Compose(beatsPerMinute, 0,
		bars(4, bass, bells),
		bars(8, bass, bells, voices, drum),
		bars(2, lastBell),
	)
}

// composeAbyss is clusters over a heartbeat.
func composeAbyss() *audio.Song {
	const beatsPerMinute = 44
	bass := part(drone, 1, 0, `A1+Bb1 - - - - - - - | G#1+D2 - - - - - - -`)
	drum := part(lowDrum, 4, 0, `A1 G1' . . . . . .`)
	bells := part(deepBell, 1, -0.3, `A2 . . . | . . Eb2' . | G#2 . . . | . . . .`)
	voices := part(choir, 1, 0.4, `. . A2+Bb2+Eb3 - | - - - - | G#2+A2+D3 - - - | - - . .`)
	lastBell := part(deepBell, 1, 0, `A1+Eb2 . . . . . . .`)
	return audio.Compose(beatsPerMinute, 0,
		bars(4, bass, drum),
		bars(8, bass, drum, bells, voices),
		bars(2, lastBell),
	)
}

// composeBattle is in D Phrygian, over drums in threes and twos.
func composeBattle() *audio.Song {
	const beatsPerMinute = 126
	drums := part(lowDrum, 2, 0, `D2 . . D2' . . A1 A1' | D2 . . D2' . G2' A1 A1'`)
	strings := part(staccatoStrings, 2, -0.25, `
		D3 D3' D3' Eb3 D3' D3' F3 D3' | D3 D3' D3' Eb3 D3' D3' C3 C3' |
		Bb2 Bb2' Bb2' D3 Bb2' Bb2' F3 Bb2' | C3 C3' C3' Eb3 C3' C3' A2 A2'`)
	bass := part(drone, 1, 0, `D2+A2 - - - - - - - | Bb1+F2 - - - C2+G2 - - -`)
	openingBell := part(deepBell, 1, 0.3, `D3 . . . . . . . . . . . . . . .`)
	melody := part(horn, 2, 0.25, `
		D4 - - - - - A3 D4 | Eb4 - - - D4 - C4 - | D4 - - - F4 - - - | Eb4 - - - - - . . |
		D4 - - - - - F4 G4 | A4 - - - Bb4 - A4 - | F4 - - - G4 - F4 - | Eb4 - - - C4 - - -`)
	voices := part(choir, 1, -0.3, `D3+A3 - - - | - - - - | D3+Bb3 - - - | Eb3+A3 - - -`)
	return audio.Compose(beatsPerMinute, 0,
		bars(4, drums, strings, openingBell),
		bars(8, drums, strings, bass, melody),
		bars(4, drums, strings, bass, voices),
	)
}
