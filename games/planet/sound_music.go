package planet

import (
	"sync"

	"voxelcade/games/kit/audio"
)

var (
	drone     = &audio.Patch{Gain: 0.11, Attack: 1.2, Sustain: 1, Release: 1.8, FM: 0.08, Ratio: 2, Reverb: 0.2}
	glassBell = &audio.Patch{Gain: 0.06, Decay: 1.9, FM: 0.12, Ratio: 3, FMDecay: 0.5, Reverb: 0.6}
)

// theme drifts through D minor.
var theme = sync.OnceValue(func() *audio.Song {
	const beatsPerMinute = 58
	bass := audio.Part{Patch: drone, PerBeat: 1, Steps: `D2 - - - - - - - | Bb1 - - - - - - - | F2 - - - - - - - | C2 - - - - - - -`}
	chords := audio.Part{Patch: audio.Pad, PerBeat: 1, Steps: `
		A3+E4+F4' - - - - - - - | Bb3+D4+A4' - - - - - - - | A3+C4+G4' - - - - - - - | G3+D4+E4' - - - - - - -`}
	verse := func(steps string) audio.Section {
		melody := audio.Part{Patch: glassBell, PerBeat: 1, Pan: 0.35, Echo: 0.5, Steps: steps}
		return audio.Section{Bars: 8, Parts: []audio.Part{bass, chords, melody}}
	}
	return audio.Compose(beatsPerMinute, 0,
		verse(`. . A5 . . . E5' . | . . F5 . . D5' . . | . . C6 . A5' . . . | . G5 . . E5' . . .`),
		verse(`D5 . A5 . E6' . . . | F6 . D6' . . A5 . . | G5 . A5' C6 . . E6' . | D6 . . . G5' . . .`),
	)
})
