package planet

import (
	"math"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/audio"
	"voxelcade/games/planet/internal/sim"
)

var (
	boom    = &audio.Patch{Gain: 0.62, Decay: 1.7, Bend: 24, BendDecay: 0.28, Drive: 2.2, Reverb: 0.15}
	thud    = &audio.Patch{Gain: 0.5, Decay: 0.5, Bend: 18, BendDecay: 0.1, Drive: 1.8}
	roar    = &audio.Patch{Wave: audio.Noise, Gain: 0.85, Attack: 0.01, Decay: 3.4, Filter: audio.LowPass, Cutoff: 260, Sweep: 4.4, SweepDecay: 1.5, Drive: 1.6, Reverb: 0.35}
	rubble  = &audio.Patch{Wave: audio.Noise, Gain: 0.6, Decay: 1.5, Tremolo: 0.6, TremoloRate: 17, Filter: audio.LowPass, Cutoff: 520, Sweep: 2.3, SweepDecay: 0.6, Drive: 1.2, Reverb: 0.3}
	snap    = &audio.Patch{Wave: audio.Noise, Gain: 0.42, Decay: 0.2, Filter: audio.BandPass, Cutoff: 750, Sweep: 2, SweepDecay: 0.07, Reverb: 0.25}
	rocket  = &audio.Patch{Wave: audio.Noise, Gain: 0.4, Attack: 0.03, Decay: 1.1, Filter: audio.BandPass, Cutoff: 520, Sweep: 2.4, SweepDecay: 0.8, Resonance: 0.3, Reverb: 0.2}
	falling = &audio.Patch{Wave: audio.Noise, Gain: 0.55, Attack: 0.6, Decay: 0.9, Tremolo: 0.3, TremoloRate: 21, Filter: audio.LowPass, Cutoff: 1100, Sweep: -2.5, SweepDecay: 1.2, Resonance: 0.4, Reverb: 0.2}
	zap     = &audio.Patch{Wave: audio.Saw, Gain: 0.17, Decay: 0.3, Bend: 26, BendDecay: 0.16, Detune: 0.3, Filter: audio.LowPass, Cutoff: 4200, Reverb: 0.25}
	sigh    = &audio.Patch{Wave: audio.Saw, Gain: 0.1, Decay: 0.45, Glide: -46, Filter: audio.LowPass, Cutoff: 1800, Reverb: 0.25}
	plunge  = &audio.Patch{Gain: 0.42, Attack: 0.05, Decay: 1.8, Bend: 40, BendDecay: 1.1, FM: 0.5, Ratio: 1.41, FMDecay: 1.2, Reverb: 0.45}
	whine   = &audio.Patch{Gain: 0.11, Attack: 0.3, Sustain: 1, Release: 0.1, Glide: 19, Vibrato: 0.5, VibratoRate: 19, FM: 0.3, Ratio: 1.5, Reverb: 0.4}
	shimmer = &audio.Patch{Gain: 0.13, Decay: 2.4, Glide: -4, FM: 0.7, Ratio: 2.76, FMDecay: 1.4, Reverb: 0.55}
	blip    = &audio.Patch{Gain: 0.11, Decay: 0.12, FM: 0.12, Ratio: 2, FMDecay: 0.05, Reverb: 0.2}
	swoop   = &audio.Patch{Wave: audio.Triangle, Gain: 0.16, Attack: 0.02, Decay: 0.5, Bend: 17, BendDecay: 0.4, Reverb: 0.3}
	rise    = &audio.Patch{Wave: audio.Triangle, Gain: 0.16, Attack: 0.02, Decay: 0.4, Bend: -17, BendDecay: 0.3, Reverb: 0.3}

	chosen     = audio.Run(blip, 0, 0.045, 69, 76)
	refusal    = audio.Run(blip, 0, 0.07, 50, 47)
	readied    = audio.Sound{{Patch: blip, Pitch: 88, Softer: 0.45}}
	renewal    = append(audio.Run(audio.Bell, 0.05, 0.07, 62, 69, 74, 77, 81), audio.Note{Patch: rise, Pitch: 50})
	paceSounds = [...]audio.Sound{frozen: {{Patch: swoop, Pitch: 43}}, slow: {{Patch: swoop, Pitch: 52}}, normal: {{Patch: rise, Pitch: 62}}}
	cracking   = audio.Sound{{Patch: snap, Softer: 0.35}, {Patch: thud, Pitch: 38, Softer: 0.6}}
	crashing   = audio.Sound{{Patch: thud, Pitch: 33}, {Patch: rubble, Softer: 0.3}}
	parting    = audio.Sound{{Patch: boom, Pitch: 27}, {Patch: rubble}, {Patch: snap}, {Patch: snap, At: 0.11}, {Patch: rubble, At: 0.4, Softer: 0.3}}
	pelting    = audio.Sound{{Patch: thud, Pitch: 45, Softer: 0.84}}

	// What each weapon sounds like as it is fired, as it strikes, and as it ends.
	weaponSounds = [sim.Weapons][sim.Ended + 1]audio.Sound{
		sim.Laser:       {{{Patch: zap, Pitch: 64}}, nil, {{Patch: sigh, Pitch: 69}}},
		sim.Nuke:        {{{Patch: thud, Pitch: 43, Softer: 0.4}, {Patch: rocket}}, {{Patch: snap}, {Patch: boom, Pitch: 29}, {Patch: roar, Pan: -0.3}, {Patch: roar, At: 0.09, Pan: 0.3, Softer: 0.2}}},
		sim.Asteroid:    {{{Patch: falling}}, {{Patch: snap}, {Patch: boom, Pitch: 33}, {Patch: rubble}, {Patch: rubble, At: 0.35, Softer: 0.35}, {Patch: roar, Softer: 0.55}}},
		sim.BlackHole:   {{{Patch: plunge, Pitch: 31}}, nil, {{Patch: zap, Pitch: 76}, {Patch: shimmer, Pitch: 74}, {Patch: boom, Pitch: 36, Softer: 0.2}}},
		sim.GravityBeam: {{{Patch: rise, Pitch: 57}}, nil, {{Patch: swoop, Pitch: 45}}},
		sim.Antimatter:  {{{Patch: whine, Pitch: 67, Length: 1.15}}, {{Patch: zap, Pitch: 52}, {Patch: boom, Pitch: 26}, {Patch: shimmer, Pitch: 62}, {Patch: shimmer, Pitch: 81}, {Patch: roar, At: 0.12}}},
		sim.SolarFlare:  {{{Patch: falling}, {Patch: whine, Pitch: 43, Length: 0.7}}, {{Patch: boom, Pitch: 31, Softer: 0.35}}},
	}

	laserHum = &audio.Note{Pitch: 52, Patch: &audio.Patch{Wave: audio.Saw, Gain: 0.12, Sustain: 1, Detune: 12.1, Vibrato: 0.25, VibratoRate: 29, Filter: audio.BandPass, Cutoff: 1300, Resonance: 0.45, Reverb: 0.2}}
	sizzle   = &audio.Note{Patch: &audio.Patch{Wave: audio.Noise, Gain: 0.22, Sustain: 1, Tremolo: 0.5, TremoloRate: 37, Filter: audio.BandPass, Cutoff: 2600}}
	grinding = &audio.Note{Patch: &audio.Patch{Wave: audio.Noise, Gain: 0.8, Sustain: 1, Tremolo: 0.5, TremoloRate: 9, Filter: audio.LowPass, Cutoff: 330, Resonance: 0.3}}
	liftHum  = &audio.Note{Pitch: 45, Patch: &audio.Patch{Gain: 0.2, Sustain: 1, FM: 0.45, Ratio: 2.01, Vibrato: 0.8, VibratoRate: 5.5, Tremolo: 0.5, TremoloRate: 5.5, Reverb: 0.35}}
	holeHum  = &audio.Note{Pitch: 31, Patch: &audio.Patch{Wave: audio.Saw, Gain: 0.3, Sustain: 1, Detune: 0.45, Tremolo: 0.4, TremoloRate: 2.6, Filter: audio.LowPass, Cutoff: 300, Resonance: 0.55, Reverb: 0.35}}
	furnace  = &audio.Note{Patch: &audio.Patch{Wave: audio.Noise, Gain: 0.6, Sustain: 1, Tremolo: 0.25, TremoloRate: 6.3, Filter: audio.LowPass, Cutoff: 1300, Drive: 1, Reverb: 0.3}}
)

// theme drifts through D minor.
var theme = sync.OnceValue(func() *audio.Song {
	depth := &audio.Patch{Gain: 0.11, Attack: 1.2, Sustain: 1, Release: 1.8, FM: 0.08, Ratio: 2, Reverb: 0.2}
	glass := &audio.Patch{Gain: 0.06, Decay: 1.9, FM: 0.12, Ratio: 3, FMDecay: 0.5, Reverb: 0.6}
	ground := []audio.Part{
		{Patch: depth, PerBeat: 1, Steps: `D2 - - - - - - - | Bb1 - - - - - - - | F2 - - - - - - - | C2 - - - - - - -`},
		{Patch: audio.Pad, PerBeat: 1, Steps: `A3+E4+F4' - - - - - - - | Bb3+D4+A4' - - - - - - - | A3+C4+G4' - - - - - - - | G3+D4+E4' - - - - - - -`},
	}
	with := func(steps string) audio.Section {
		return audio.Section{Bars: 8, Parts: append(slices.Clone(ground), audio.Part{Patch: glass, PerBeat: 1, Pan: 0.35, Echo: 0.5, Steps: steps})}
	}
	return audio.Compose(58, 0,
		with(`. . A5 . . . E5' . | . . F5 . . D5' . . | . . C6 . A5' . . . | . G5 . . E5' . . .`),
		with(`D5 . A5 . E6' . . . | F6 . D6' . . A5 . . | G5 . A5' C6 . . E6' . | D6 . . . G5' . . .`),
	)
})

// ears turns what the rules do into sound.
type ears struct {
	*audio.Mixer
	camera pose
	slowed float64 // semitones
	quiet  int     // ticks before the next small sound
}

// at places a sound in space, or in the middle for nil.
func (e *ears) at(place *mgl64.Vec3, higher float64) audio.Where {
	if place == nil {
		return audio.Where{Higher: higher}
	}
	c := e.camera.camera(1)
	right, _, _ := c.Basis()
	off := place.Sub(c.Eye)
	return audio.Where{Pan: min(max(2*off.Dot(right)/max(off.Len(), 1), -0.8), 0.8), Softer: min(max(off.Len()/5000-0.15, 0), 0.6), Higher: higher + e.slowed}
}

func (e *ears) rest() { e.Loop(audio.Music, theme()) }

func (e *ears) tick(s *scene, stepped bool) {
	e.rest()
	e.camera = s.orbit.pose
	e.slowed = 0
	e.quiet = max(e.quiet-1, 0)
	if s.pace != normal {
		e.slowed = -7
	}
	if s.pace != frozen {
		e.hums(s.space)
	}
	for i := 0; stepped && i < len(s.space.Events); i++ {
		e.event(&s.space.Events[i], s.hand.weapon)
	}
}

func (e *ears) event(event *sim.Event, inHand sim.Weapon) {
	where := e.at(&event.At, 0)
	small := func(s audio.Sound, ticks int) {
		if e.quiet == 0 {
			where.Higher = where.Higher + 4*math.Sin(event.At[0])
			e.quiet = ticks
			e.Play(s, where)
		}
	}
	switch event.Happening {
	case sim.Fired, sim.Burst, sim.Ended:
		e.Play(weaponSounds[event.Weapon][event.Happening], where)
	case sim.Readied:
		if event.Weapon == inHand {
			e.Play(readied, e.at(nil, 0))
		}
	case sim.Parted:
		if event.Size > 60 {
			e.Play(parting, where)
		} else {
			small(cracking, 8)
		}
	case sim.Crashed:
		where.Softer = max(where.Softer, 0.7-event.Size/60)
		small(crashing, 14)
	case sim.Cracked:
		small(cracking, 7)
	case sim.Pelted:
		small(pelting, 5)
	}
}

func (e *ears) hums(s *sim.Space) {
	softer := func(w audio.Where, by float64) audio.Where {
		w.Softer = 1 - (1-w.Softer)*(1-by)
		return w
	}
	switch b := &s.Beam; {
	case b.On() && b.Weapon == sim.Laser:
		e.Hum(laserHum, e.at(&b.Entry, min(float64(b.Age)/90, 3)))
		if b.Touching {
			e.Hum(sizzle, e.at(&b.Entry, 0))
			e.Hum(grinding, softer(e.at(&b.Entry, 0), 0.55))
		}
	case b.On():
		e.Hum(liftHum, e.at(&b.Focus, min(float64(b.Age)/60, 5)))
		if b.Touching {
			e.Hum(grinding, softer(e.at(&b.Tip, 0), 0.4))
		}
	}
	if h := &s.Hole; h.Open() { // it sings higher as it evaporates
		e.Hum(holeHum, e.at(&h.Position, 22*math.Pow(h.Progress(), 6)))
		e.Hum(grinding, softer(e.at(&h.Position, 0), 0.25))
	}
	if f := &s.Flare; f.On() {
		e.Hum(furnace, softer(e.at(&f.Target, 0), 1-f.Force(float64(f.Age))))
	}
}
