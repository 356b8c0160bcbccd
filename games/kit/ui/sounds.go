package ui

import "voxelcade/games/kit/audio"

var (
	blip = &audio.Patch{Gain: 0.17, Decay: 0.09, FM: 0.12, Ratio: 3, FMDecay: 0.03, Reverb: 0.08}

	hoverSound = audio.Sound{{Patch: blip, Pitch: 86, Attenuation: 0.78}}
	clickSound = audio.Arpeggio(blip, 0, 0.045, 74, 81)
	backSound  = audio.Arpeggio(blip, 0, 0.045, 74, 69)
	notchSound = audio.Sound{{Patch: blip, Pitch: 72, Attenuation: 0.45}}
)

func (u *Context) play(s audio.Sound) { u.playHigher(s, 0) }

func (u *Context) playHigher(s audio.Sound, semitones float64) {
	u.sound.Play(s, audio.Placement{Semitones: semitones})
}
