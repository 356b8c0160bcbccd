package worldscreen

import (
	"sync"

	"voxelcade/games/kit/audio"
)

// theme is a slow dawn in D: open chords, and then a flute that sets out over them.
var theme = sync.OnceValue(func() *audio.Song {
	pad := audio.Part{Patch: audio.Pad, PerBeat: 1, Steps: `
		D3+A3+F#4 - - - | B2+F#3+D4 - - - | G2+D3+B3 - - - | A2+E3+C#4 - - -`}
	piano := audio.Part{Patch: audio.Piano, PerBeat: 2, Pan: -0.2, Echo: 0.25, Steps: `
		D4 A4' E5 F#5 - A4' E5' . | B3 F#4' D5 E5 - F#4' D5' . | G3 D4' A4 B4 - D5' A4' . | A3 E4' B4 C#5 - E5' A4' .`}
	flute := audio.Part{Patch: audio.Flute, PerBeat: 2, Pan: 0.25, Echo: 0.3, Steps: `
		. . A4' B4' D5' - - E5' | F#5' - - - D5' - - . | . . B4' D5' E5' - D5' B4' | A4' - - - - - . . |
		. . A4' B4' D5' - - F#5' | A5' - - F#5' E5' - D5' . | B4' - D5' - E5' - F#5' E5' | E5' - - - - - . .`}

	const beatsPerMinute, swing = 68, 0
	return audio.Compose(beatsPerMinute, swing,
		audio.Section{Bars: 4, Parts: []audio.Part{pad, piano}},
		audio.Section{Bars: 8, Parts: []audio.Part{pad, piano, flute}},
	)
})
