package planet

import (
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/ease"
	"voxelcade/games/planet/internal/sim"
)

// These are the instruments of what the world does by itself.
var (
	hiss = &audio.Patch{
		Wave: audio.Noise, Gain: 0.3, Attack: 0.05, Decay: 2.2,
		Filter: audio.BandPass, Cutoff: 3400, Sweep: 0.8, SweepDecay: 1, Reverb: 0.35,
	}
	splash = &audio.Patch{
		Wave: audio.Noise, Gain: 0.55, Attack: 0.015, Decay: 1.6, Tremolo: 0.3, TremoloRate: 13,
		Filter: audio.BandPass, Cutoff: 900, Sweep: 1.8, SweepDecay: 0.5, Reverb: 0.45,
	}
	groan = &audio.Patch{
		Wave: audio.Saw, Gain: 0.26, Attack: 0.4, Decay: 3.5, Glide: -3, Detune: 0.7, Vibrato: 0.4, VibratoRate: 6,
		Filter: audio.LowPass, Cutoff: 240, Resonance: 0.55, Reverb: 0.4,
	}
	geyser = &audio.Patch{
		Wave: audio.Noise, Gain: 0.65, Attack: 0.18, Decay: 2.6, Tremolo: 0.45, TremoloRate: 11,
		Filter: audio.LowPass, Cutoff: 900, Sweep: -1.6, SweepDecay: 0.5, Drive: 1.3, Reverb: 0.3,
	}
)

// These sound for as long as the world is at it, and as loudly.
var (
	steamHum = &audio.Note{Patch: &audio.Patch{
		Wave: audio.Noise, Gain: 0.17, Sustain: 1, Tremolo: 0.2, TremoloRate: 3.1,
		Filter: audio.BandPass, Cutoff: 4200, Reverb: 0.3,
	}}
	surfHum = &audio.Note{Patch: &audio.Patch{
		Wave: audio.Noise, Gain: 0.32, Sustain: 1, Tremolo: 0.7, TremoloRate: 0.42,
		Filter: audio.LowPass, Cutoff: 850, Reverb: 0.45,
	}}
	fireHum = &audio.Note{Patch: &audio.Patch{
		Wave: audio.Noise, Gain: 0.13, Sustain: 1, Tremolo: 0.9, TremoloRate: 23,
		Filter: audio.BandPass, Cutoff: 1700, Resonance: 0.3,
	}}
	eruptionHum = &audio.Note{Patch: &audio.Patch{
		Wave: audio.Noise, Gain: 0.55, Sustain: 1, Tremolo: 0.55, TremoloRate: 7.3,
		Filter: audio.LowPass, Cutoff: 480, Resonance: 0.35, Drive: 1.2, Reverb: 0.25,
	}}
	quakeHum = &audio.Note{Pitch: 26, Patch: &audio.Patch{
		Wave: audio.Saw, Gain: 0.28, Sustain: 1, Detune: 0.8, Tremolo: 0.6, TremoloRate: 4.7,
		Filter: audio.LowPass, Cutoff: 150, Resonance: 0.4, Reverb: 0.25,
	}}
)

// humWorld sounds steam, waves, wildfire, eruptions and quakes.
func (s *soundscape) humWorld(space *sim.Space) {
	const faintest = 0.02
	for _, voice := range [...]struct {
		note  *audio.Note
		level float64
	}{
		{steamHum, space.Cover.Boiling()},
		{surfHum, space.Cover.Surging()},
		{fireHum, space.Cover.Burning()},
		{eruptionHum, space.Erupting()},
		{quakeHum, space.Rumbling()},
	} {
		if voice.level > faintest {
			s.humSoftly(voice.note, space.Barycentre, 1-ease.Out(voice.level))
		}
	}
}

// worldSounds is the great events that no weapon makes by itself.
var worldSounds = map[sim.EventKind]audio.Sound{
	sim.BodiesMerged: {
		{Patch: snap},
		{Patch: boom, Pitch: 24},
		{Patch: rubble, Pan: -0.3},
		{Patch: roar, At: 0.15, Pan: 0.3, Attenuation: 0.2},
		{Patch: groan, At: 0.3, Pitch: 29},
		{Patch: boom, At: 0.7, Pitch: 27, Attenuation: 0.45},
	},
	sim.CoreErupted: {{Patch: thud, Pitch: 31}, {Patch: geyser}, {Patch: hiss, At: 0.2, Attenuation: 0.5}},
	sim.PlanetQuaked: {
		{Patch: groan, Pitch: 31, Attenuation: 0.2},
		{Patch: rubble, Attenuation: 0.45},
		{Patch: snap, At: 0.2, Attenuation: 0.5},
	},
	sim.PlanetBurst: {
		{Patch: snap},
		{Patch: boom, Pitch: 23},
		{Patch: roar, Pan: -0.4, Attenuation: 0.15},
		{Patch: roar, At: 0.25, Pan: 0.4, Attenuation: 0.15},
		{Patch: shimmer, At: 0.1, Pitch: 50},
		{Patch: rubble, At: 0.9, Attenuation: 0.3},
	},
	sim.PlanetCollapsed: {
		{Patch: plunge, Pitch: 26},
		{Patch: groan, Pitch: 33},
		{Patch: rubble, At: 0.5},
		{Patch: boom, At: 0.9, Pitch: 26},
	},
	sim.MoonFormed: audio.Arpeggio(glassBell, 0, 0.16, 74, 81, 86),
}
