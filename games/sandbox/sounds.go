package sandbox

import (
	"math"

	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/ease"
	"voxelcade/physics"
)

var (
	crunch = &audio.Patch{Wave: audio.Noise, Gain: 0.4, Decay: 0.13, Filter: audio.LowPass, Cutoff: 700, Sweep: 2, SweepDecay: 0.06, Resonance: 0.3}
	knock  = &audio.Patch{Gain: 0.3, Decay: 0.11, Bend: 9, BendDecay: 0.03, FM: 0.2, Ratio: 2.7, FMDecay: 0.03}
	scuff  = &audio.Patch{Wave: audio.Noise, Gain: 0.12, Attack: 0.012, Decay: 0.09, Filter: audio.BandPass, Cutoff: 500, Sweep: 1, SweepDecay: 0.08}
	spray  = &audio.Patch{Wave: audio.Noise, Gain: 0.3, Attack: 0.02, Decay: 0.55, Filter: audio.BandPass, Cutoff: 900, Sweep: 1.8, SweepDecay: 0.3, Reverb: 0.2}

	sounds = [...]audio.Sound{
		dug:      {{Patch: crunch}, {Patch: crunch, At: 0.05, Softer: 0.5}, {Patch: knock, Pitch: 45, Softer: 0.3}},
		built:    {{Patch: knock, Pitch: 55}, {Patch: scuff}},
		refused:  {{Patch: scuff, Softer: 0.3}},
		landed:   {{Patch: knock, Pitch: 36, Softer: 0.3}, {Patch: scuff}},
		splashed: {{Patch: spray}},
	}
	stepSound = audio.Sound{{Patch: scuff}, {Patch: knock, Pitch: 38, Softer: 0.8}}
	wind      = &audio.Note{Patch: &audio.Patch{
		Wave: audio.Noise, Gain: 0.16, Sustain: 1, Filter: audio.LowPass, Cutoff: 420, Resonance: 0.35, Tremolo: 0.6, TremoloRate: 0.13,
	}}
)

const strideLength = 2.3 // metres from one footfall to the next

// ears turns what the rules do into sound.
type ears struct {
	*audio.Mixer
	walked float64 // metres since the last footfall
}

func (e *ears) tick(r *rules) {
	vary := float64(r.ticks*7%5) - 2
	for _, happened := range r.events {
		where := audio.Where{Higher: vary}
		if happened.kind == landed {
			where.Softer = ease.Smooth(2*jumpSpeed, 2, happened.strength)
		}
		e.Play(sounds[happened.kind], where)
	}
	p := &r.player
	if p.Grounded && !p.Swimming {
		e.walked += math.Hypot(p.Velocity[0], p.Velocity[2]) * dt
	}
	if e.walked > strideLength {
		e.walked = 0
		e.Play(stepSound, audio.Where{Higher: vary, Softer: 0.6 * ease.If[float64](p.Crouching)})
	}
	at := physics.BlockAt(p.Feet)
	depth := float64(r.world.Land().Ground(at.X, at.Z) - at.Y)
	e.Hum(wind, audio.Where{Behind: true, Softer: max(ease.Smooth(0, 10, depth), 0.6*ease.Smooth(fastFlySpeed, 0, p.Velocity.Len()))})
}
