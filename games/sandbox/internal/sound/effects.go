package sound

import (
	"slices"

	"voxelcade/games/kit/audio"
	"voxelcade/games/sandbox/internal/sim"
)

var (
	whoosh  = &audio.Patch{Wave: audio.Noise, Gain: 0.11, Attack: 0.07, Decay: 0.14, Filter: audio.BandPass, Cutoff: 1500, Sweep: -1.8, SweepDecay: 0.25, Resonance: 0.45}
	rustle  = hiss(audio.BandPass, 1100, 0.13, 0.02, 0.1)
	canvas  = hiss(audio.LowPass, 700, 0.6, 0.02, 0.22)
	spray   = &audio.Patch{Wave: audio.Noise, Gain: 0.3, Attack: 0.02, Decay: 0.55, Filter: audio.BandPass, Cutoff: 900, Sweep: 1.8, SweepDecay: 0.3, Reverb: 0.2}
	pop     = &audio.Patch{Gain: 0.16, Decay: 0.09, Bend: -9, BendDecay: 0.05, Reverb: 0.08}
	creak   = &audio.Patch{Wave: audio.Saw, Gain: 0.1, Attack: 0.05, Sustain: 1, Release: 0.05, Glide: 14, Vibrato: 0.7, VibratoRate: 17, Filter: audio.BandPass, Cutoff: 950, Resonance: 0.7}
	groan   = &audio.Patch{Wave: audio.Saw, Gain: 0.26, Attack: 0.3, Sustain: 1, Release: 0.1, Glide: 11, Vibrato: 1.5, VibratoRate: 6, Filter: audio.BandPass, Cutoff: 520, Resonance: 0.7, Reverb: 0.25}
	crash   = &audio.Patch{Wave: audio.Noise, Gain: 0.5, Decay: 0.9, Filter: audio.LowPass, Cutoff: 380, Sweep: 3, SweepDecay: 0.5, Reverb: 0.3}
	boom    = &audio.Patch{Gain: 0.45, Decay: 0.45, Bend: 14, BendDecay: 0.09, Drive: 0.8, Reverb: 0.15}
	grunt   = &audio.Patch{Wave: audio.Saw, Gain: 0.26, Attack: 0.01, Decay: 0.2, Glide: -26, Filter: audio.BandPass, Cutoff: 560, Resonance: 0.55, Drive: 0.5}
	roar    = &audio.Patch{Wave: audio.Noise, Gain: 0.55, Attack: 0.06, Sustain: 1, Release: 0.4, Filter: audio.LowPass, Cutoff: 620, Sweep: 1.5, SweepDecay: 0.3, Tremolo: 0.35, TremoloRate: 19, Reverb: 0.2}
	sizzle  = hiss(audio.HighPass, 3600, 0.14, 0.02, 0.7)
	crunch  = hiss(audio.BandPass, 1700, 0.3, 0, 0.05)
	swell   = &audio.Patch{Wave: audio.Saw, Gain: 0.05, Attack: 0.3, Sustain: 1, Release: 1.4, Detune: 0.12, Filter: audio.LowPass, Cutoff: 1500, Reverb: 0.5}
	paddle  = audio.Sound{{Patch: spray, Softer: 0.75}}
	quench  = audio.Sound{{Patch: sizzle}}
	pulse   = audio.Sound{{Patch: thud, Pitch: 33}, {Patch: thud, At: 0.19, Pitch: 30, Softer: 0.35}}
	fanfare = slices.Concat(audio.Run(audio.Bell, 0.1, 0.11, 74, 78, 81, 86, 90), chord(swell, 0.1, 1.2, 50, 57, 62, 66), audio.Run(clink, 0, 0.16, 76, 76, 83))
)

func chord(p *audio.Patch, at, length float64, pitches ...float64) (s audio.Sound) {
	for _, pitch := range pitches {
		s = append(s, audio.Note{Patch: p, At: at, Length: length, Pitch: pitch})
	}
	return s
}

const fallSeconds = float64(sim.TreeFallTicks) / 60

// effects is the sounds of the events that do not take theirs from a block.
var effects = [sim.EventKinds]audio.Sound{
	sim.InvasionBegan:   slices.Concat(chord(toll, 0, 0, 38, 44), chord(swell, 0.2, 1.6, 38, 45, 51), audio.Sound{{Patch: boom, Pitch: 28}}),
	sim.Swung:           {{Patch: whoosh}},
	sim.BlockTooHard:    {{Patch: clink, Pitch: 93}, {Patch: clack, Pitch: 76}},
	sim.Refused:         {{Patch: knock, Pitch: 43, Softer: 0.6}, {Patch: knock, At: 0.07, Pitch: 40, Softer: 0.7}},
	sim.TreeFelled:      {{Patch: groan, Length: fallSeconds - 0.3, Pitch: 24}, {Patch: whoosh, At: fallSeconds - 0.25}, {Patch: crash, At: fallSeconds}, {Patch: boom, At: fallSeconds, Pitch: 31}, {Patch: sizzle, At: fallSeconds, Softer: 0.5}},
	sim.Splashed:        {{Patch: spray}},
	sim.Mantled:         {{Patch: rustle}, {Patch: rustle, At: 0.12, Softer: 0.3}},
	sim.GliderOpened:    {{Patch: whoosh}, {Patch: canvas, At: 0.08}, {Patch: thud, At: 0.09, Pitch: 41, Softer: 0.3}},
	sim.GliderClosed:    {{Patch: canvas, Softer: 0.6}, {Patch: rustle, At: 0.08}},
	sim.ItemPickedUp:    {{Patch: pop, Pitch: 77}},
	sim.ItemDropped:     {{Patch: whoosh, Softer: 0.3}},
	sim.ItemMoved:       {{Patch: knock, Pitch: 64, Softer: 0.65}, {Patch: rustle, Softer: 0.6}},
	sim.ScreenOpened:    {{Patch: rustle}, {Patch: rustle, At: 0.07, Softer: 0.3}, {Patch: clack, At: 0.1, Pitch: 79, Softer: 0.75}},
	sim.ItemsRearranged: {{Patch: rustle}, {Patch: rustle, At: 0.07, Softer: 0.3}, {Patch: clack, At: 0.1, Pitch: 79, Softer: 0.75}},
	sim.Crafted:         slices.Concat(audio.Run(knock, 0, 0.08, 57, 60), audio.Run(audio.Marimba, 0.16, 0.06, 79, 86)),
	sim.StationUpgraded: fanfare,
	sim.ItemBroke:       {{Patch: crunch}, {Patch: clink, Pitch: 86}, {Patch: clink, At: 0.06, Pitch: 80}, {Patch: clink, At: 0.15, Pitch: 73, Softer: 0.3}, {Patch: knock, Pitch: 50}},
	sim.Chewed:          {{Patch: crunch}, {Patch: crunch, At: 0.04, Softer: 0.5}, {Patch: thud, Pitch: 48, Softer: 0.6}},
	sim.Ate:             {{Patch: pop, Pitch: 52}, {Patch: audio.Marimba, At: 0.12, Pitch: 74, Softer: 0.5}},
	sim.Opened:          {{Patch: clack, Pitch: 67, Softer: 0.4}, {Patch: creak, At: 0.03, Length: 0.24, Pitch: 41}},
	sim.Shut:            {{Patch: creak, Length: 0.08, Pitch: 44, Softer: 0.4}, {Patch: knock, At: 0.08, Pitch: 45}, {Patch: clack, At: 0.11, Pitch: 72, Softer: 0.5}},
	sim.Found:           audio.Run(audio.Bell, 0.12, 0.085, 76, 81, 83, 88),
	sim.Hurt:            {{Patch: grunt, Pitch: 50}, {Patch: thud, Pitch: 38}},
	sim.Died:            slices.Concat(chord(boom, 0, 0, 28), chord(swell, 0.1, 1.6, 38, 45, 50, 53), audio.Run(audio.Bell, 0.5, 0.45, 69, 65, 62)),
	sim.Woke:            audio.Run(audio.Flute, 0.1, 0.16, 69, 74, 78),
	sim.TrapTriggered:   {{Patch: clack, Pitch: 81}, {Patch: clack, At: 0.07, Pitch: 74}, {Patch: crunch, At: 0.1, Softer: 0.2}, {Patch: crunch, At: 0.22, Softer: 0.3}},
	sim.TrapFired:       {{Patch: roar, Length: 1}, {Patch: boom, Pitch: 36, Softer: 0.5}},
	sim.Told:            {{Patch: audio.Bell, Pitch: 81, Softer: 0.4}},
}
