package hub

import (
	"sync"

	"voxelcade/games/kit/audio"
)

// theme is an easy stroll in F: piano and bass, then a tune on bells, then a turn through the minor.
var theme = sync.OnceValue(func() *audio.Song {
	piano := audio.Part{Patch: audio.Piano, PerBeat: 2, Pan: -0.25, Steps: `
		A3+C4+E4+G4 - - A3+C4+E4+G4' - - . . | G3+C4+E4+A4 - - G3+C4+E4+A4' - - . . |
		A3+C4+D4+F4 - - A3+C4+D4+F4' - - . . | Bb3+D4+F4+A4 - - - Bb3+C4+E4+G4 - - .`}
	bass := audio.Part{Patch: audio.Bass, PerBeat: 2, Steps: `
		F2 - - C3' F2 - . G2' | A2 - - E2' A2 - . C3' | Bb2 - - F2' Bb2 - . A2' | G2 - - D3' C2 - . E2'`}
	bells := audio.Part{Patch: audio.Bell, PerBeat: 2, Pan: 0.2, Echo: 0.3, Steps: `
		. . C5 F5 . G5 A5 . | C6 . . A5 . G5 E5 . | . . D5 F5 . A5 . F5 | G5 . . . . . . . |
		. . C5 F5 . G5 A5 . | C6 . . E6 . C6 A5 . | D6 . C6 A5 . F5 . D5 | F5 . . . E5 . G5 .`}

	minorPad := audio.Part{Patch: audio.Pad, PerBeat: 1, Steps: `
		A3+D4+F4 - - - | A3+C4+E4 - - - | Bb3+D4+F4 - - - | G3+C4+E4 - - -`}
	minorBass := audio.Part{Patch: audio.Bass, PerBeat: 2, Steps: `
		D2 - - A2' D3 - . C3' | A2 - - E2' A2 - . A2' | Bb2 - - F2' G2 - . Bb2' | C3 - - G2' C2 - . E2'`}
	marimba := audio.Part{Patch: audio.Marimba, PerBeat: 2, Pan: 0.25, Echo: 0.35, Steps: `
		D5 F5' A5 . F5' . E5 D5' | C5 . E5 . A4 . . . | Bb4 D5' F5 . A5 . G5 F5' | E5 . G5 . . . . . |
		D5 F5' A5 . D6 . C6 A5' | C6 . A5 . E5 . . . | F5 . D5 F5' . Bb5 A5 . | G5 . . . . . . .`}

	kick := audio.Part{Patch: audio.Kick, PerBeat: 2, Steps: `o . . o . o . .`}
	rim := audio.Part{Patch: audio.Snare, PerBeat: 2, Pan: 0.1, Steps: `. . o . . . o .`}
	shaker := audio.Part{Patch: audio.Shaker, PerBeat: 2, Pan: 0.4, Steps: `x o`}

	const beatsPerMinute, swing = 92, 0.2
	return audio.Compose(beatsPerMinute, swing,
		audio.Section{Bars: 4, Parts: []audio.Part{piano, bass, shaker}},
		audio.Section{Bars: 8, Parts: []audio.Part{piano, bass, kick, rim, shaker, bells}},
		audio.Section{Bars: 8, Parts: []audio.Part{kick, rim, shaker, minorPad, minorBass, marimba}},
	)
})
