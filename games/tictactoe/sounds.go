package tictactoe

import (
	"slices"

	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/ease"
)

var (
	// Crosses are plucked and noughts are struck.
	voices = [...]*audio.Patch{
		crosses: {Wave: audio.Saw, Gain: 0.26, Decay: 0.55, Detune: 0.09, Filter: audio.LowPass, Cutoff: 1100, Sweep: 2.6, SweepDecay: 0.16, Resonance: 0.35, Reverb: 0.3},
		noughts: {Gain: 0.28, Decay: 0.6, FM: 0.3, Ratio: 2, FMDecay: 0.25, Reverb: 0.3},
	}
	thud  = &audio.Patch{Gain: 0.3, Decay: 0.12, Bend: 12, BendDecay: 0.04}
	buzz  = &audio.Patch{Wave: audio.Square, Gain: 0.14, Sustain: 1, Release: 0.04, Detune: 0.6, Filter: audio.LowPass, Cutoff: 800}
	swell = &audio.Patch{Wave: audio.Noise, Gain: 0.22, Attack: 0.36, Decay: 0.35, Filter: audio.BandPass, Cutoff: 6000, Sweep: -3.5, SweepDecay: 0.6, Resonance: 0.5, Reverb: 0.3}
	sigh  = &audio.Patch{Wave: audio.Saw, Gain: 0.16, Attack: 0.03, Sustain: 1, Release: 0.12, Detune: 0.1, Filter: audio.LowPass, Cutoff: 500, Sweep: 2, SweepDecay: 0.3, Resonance: 0.6, Reverb: 0.25}
)

// pentatonic is the minor scale that the effects keep to, in semitones above a track's key. The cells climb it from the bottom left.
var pentatonic = [...]float64{0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24}

// placement returns the sound of a symbol landing, in semitones above the key.
func placement(who side, cell int) audio.Sound {
	return audio.Sound{{Patch: voices[who], Pitch: pentatonic[(2-cell/3)*3+cell%3], Pan: 0.5 * float64(cell%3-1)}, {Patch: thud, Pitch: -24}}
}

// These too are above the key.
var (
	wrongSound = audio.Run(buzz, 0, 0.09, -12, -14)
	dealSound  = audio.Run(audio.Bell, 0, 0.05, 12, 19, 24)
	drawSound  = slices.Concat(audio.Run(sigh, 0, 0.2, 7, 5, 3), audio.Sound{{Patch: sigh, At: 0.6, Length: 0.5}, {Patch: sigh, At: 0.6, Length: 0.5, Pitch: -5}})
	winSound   = slices.Concat(
		audio.Run(voices[crosses], 0, travelSeconds/7, pentatonic[3:10]...), audio.Sound{{Patch: swell}},
		audio.Run(voices[noughts], travelSeconds, 0.012, 12, 19, 24), audio.Run(audio.Bell, travelSeconds+0.15, 0.09, 27, 31, 34, 36),
	)
)

// tune keeps the music and the volumes to the settings. Music that is off still runs, for the sake of its beat.
func (s *scene) tune() {
	o := &s.options().Sound
	s.Sound.Loop(audio.Music, tracks[o.Track].song())
	s.Sound.Trim(float64(o.MusicVolume)/100*ease.If[float64](o.Music), float64(o.EffectsVolume)/100*ease.If[float64](o.Effects), 1)
}

func (s *scene) sound(m *match) {
	play := func(effect audio.Sound) {
		s.Sound.Play(effect, audio.Where{Higher: audio.Pitch(tracks[s.options().Sound.Track].key)})
	}
	switch e := m.event; {
	case e.kind == began:
		play(dealSound)
	case e.kind == placed:
		play(placement(m.turn, e.cell))
	case e.kind == refused:
		play(wrongSound)
	case e.kind == ended && m.board.result() == drawn:
		play(drawSound)
	case e.kind == ended:
		play(winSound)
	}
}
