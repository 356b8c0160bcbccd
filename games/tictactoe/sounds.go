package tictactoe

import (
	"slices"

	"voxelcade/games/kit/audio"
)

var (
	// Crosses are plucked and noughts are struck.
	symbolPatches = [...]*audio.Patch{
		crosses: {
			Wave: audio.Saw, Gain: 0.26, Decay: 0.55, Detune: 0.09,
			Filter: audio.LowPass, Cutoff: 1100, Sweep: 2.6, SweepDecay: 0.16, Resonance: 0.35, Reverb: 0.3,
		},
		noughts: {Gain: 0.28, Decay: 0.6, FM: 0.3, Ratio: 2, FMDecay: 0.25, Reverb: 0.3},
	}
	thud = &audio.Patch{Gain: 0.3, Decay: 0.12, Bend: 12, BendDecay: 0.04}
	buzz = &audio.Patch{Wave: audio.Square, Gain: 0.14, Sustain: 1, Release: 0.04, Detune: 0.6, Filter: audio.LowPass, Cutoff: 800}

	swell = &audio.Patch{
		Wave: audio.Noise, Gain: 0.22, Attack: 0.36, Decay: 0.35,
		Filter: audio.BandPass, Cutoff: 6000, Sweep: -3.5, SweepDecay: 0.6, Resonance: 0.5, Reverb: 0.3,
	}
	sigh = &audio.Patch{
		Wave: audio.Saw, Gain: 0.16, Attack: 0.03, Sustain: 1, Release: 0.12, Detune: 0.1,
		Filter: audio.LowPass, Cutoff: 500, Sweep: 2, SweepDecay: 0.3, Resonance: 0.6, Reverb: 0.25,
	}
)

// pentatonic is the minor scale that the effects keep to. Every pitch in this file is in semitones above the track's key.
var pentatonic = [...]float64{0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24}

var (
	newRoundSound = audio.Arpeggio(audio.Bell, 0, 0.05, 12, 19, 24)
	refusalSound  = audio.Arpeggio(buzz, 0, 0.09, -12, -14)

	drawnRoundSound = slices.Concat(
		audio.Arpeggio(sigh, 0, 0.2, 7, 5, 3),
		audio.Sound{{Patch: sigh, At: 0.6, Length: 0.5}, {Patch: sigh, At: 0.6, Length: 0.5, Pitch: -5}},
	)
	// The scale climbs as the glow runs along the winning line, and a chord sounds as it arrives.
	winSound = slices.Concat(
		audio.Arpeggio(symbolPatches[crosses], 0, lineTravelSeconds/7, pentatonic[3:10]...),
		audio.Sound{{Patch: swell}},
		audio.Arpeggio(symbolPatches[noughts], lineTravelSeconds, 0.012, 12, 19, 24),
		audio.Arpeggio(audio.Bell, lineTravelSeconds+0.15, 0.09, 27, 31, 34, 36),
	)
)

// placingSound returns the sound of a symbol landing. The cells climb the scale from the bottom left.
func placingSound(player side, cell int) audio.Sound {
	degree := (2-rowOf(cell))*3 + columnOf(cell)
	pan := 0.5 * float64(columnOf(cell)-1)
	return audio.Sound{
		{Patch: symbolPatches[player], Pitch: pentatonic[degree], Pan: pan},
		{Patch: thud, Pitch: -24},
	}
}

// eventSound returns the sound of a match's last event, or nil if it has none.
func eventSound(m *match) audio.Sound {
	switch m.event.kind {
	case roundBegan:
		return newRoundSound
	case symbolPlaced:
		return placingSound(m.turn, m.event.cell)
	case moveRefused:
		return refusalSound
	case roundEnded:
		if m.board.result() == drawn {
			return drawnRoundSound
		}
		return winSound
	}
	return nil
}

func (s *scene) playEventSound() {
	if sound := eventSound(s.match); sound != nil {
		key := tracks[s.options().Sound.Track].key
		s.Sound.Play(sound, audio.Placement{Semitones: audio.Pitch(key)})
	}
}

// applySoundOptions keeps the music and the volumes to the settings. Music that is off still runs, for the sake of its beat.
func (s *scene) applySoundOptions() {
	chosen := &s.options().Sound
	var musicGain, effectsGain float64
	if chosen.Music {
		musicGain = float64(chosen.MusicVolume) / 100
	}
	if chosen.Effects {
		effectsGain = float64(chosen.EffectsVolume) / 100
	}
	s.Sound.Loop(audio.Music, tracks[chosen.Track].song())
	s.Sound.SetSceneVolumes(musicGain, effectsGain, 1)
}
