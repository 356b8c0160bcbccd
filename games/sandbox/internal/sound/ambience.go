package sound

import (
	"slices"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
)

func bed(filter audio.Filter, cutoff, resonance, gain, sway, rate float64) *audio.Note {
	return &audio.Note{Patch: &audio.Patch{Wave: audio.Noise, Gain: gain, Sustain: 1, Filter: filter, Cutoff: cutoff, Resonance: resonance, Tremolo: sway, TremoloRate: rate}}
}

var (
	wind    = bed(audio.LowPass, 420, 0.35, 0.16, 0.6, 0.13)
	rush    = bed(audio.BandPass, 800, 0.25, 0.3, 0.2, 3.1)
	canopy  = bed(audio.BandPass, 3800, 0.1, 0.016, 0.8, 0.19)
	shore   = bed(audio.BandPass, 1100, 0.1, 0.06, 0.85, 0.23)
	depths  = bed(audio.LowPass, 190, 0.5, 0.5, 0.4, 0.6)
	draught = bed(audio.BandPass, 130, 0.85, 0.2, 0.7, 0.09)
	furnace = bed(audio.LowPass, 110, 0.4, 0.7, 0.5, 1.7)

	trill   = &audio.Patch{Gain: 0.04, Attack: 0.008, Decay: 0.09, Bend: -5, BendDecay: 0.06, Reverb: 0.35}
	whistle = &audio.Patch{Gain: 0.03, Attack: 0.03, Sustain: 1, Release: 0.07, Glide: -9, Vibrato: 0.3, VibratoRate: 24, Reverb: 0.4}
	chirr   = &audio.Patch{Gain: 0.012, Attack: 0.01, Sustain: 1, Release: 0.02, Tremolo: 1, TremoloRate: 42, Reverb: 0.2}
	hoot    = &audio.Patch{Gain: 0.05, Attack: 0.06, Sustain: 1, Release: 0.18, Glide: -2, Reverb: 0.6}
	drip    = &audio.Patch{Gain: 0.06, Decay: 0.09, Bend: -12, BendDecay: 0.035, Reverb: 0.9}
	moan    = &audio.Patch{Wave: audio.Saw, Gain: 0.07, Attack: 1.4, Sustain: 1, Release: 2, Glide: -1.3, Detune: 0.6, Filter: audio.BandPass, Cutoff: 260, Resonance: 0.7, Reverb: 0.9}

	birds    = []audio.Sound{audio.Run(trill, 0, 0.075, 103, 103, 103, 105, 100), audio.Run(whistle, 0, 0.22, 100, 96), audio.Run(trill, 0, 0.13, 98, 102, 98, 102), slices.Concat(audio.Run(whistle, 0, 0.16, 98), audio.Run(trill, 0.25, 0.05, 105, 104, 103, 102, 101))}
	crickets = []audio.Sound{{{Patch: chirr, Length: 0.12, Pitch: 108}, {Patch: chirr, At: 0.28, Length: 0.12, Pitch: 108}, {Patch: chirr, At: 0.56, Length: 0.12, Pitch: 108}}}
	owls     = []audio.Sound{{{Patch: hoot, Length: 0.2, Pitch: 67}, {Patch: hoot, At: 0.55, Length: 0.45, Pitch: 66}}}
	drips    = []audio.Sound{{{Patch: drip, Pitch: 88}}, {{Patch: drip, Pitch: 81}, {Patch: drip, At: 0.3, Pitch: 93, Softer: 0.5}}}
	moans    = []audio.Sound{{{Patch: moan, Length: 2.5, Pitch: 36}}, {{Patch: crash, Softer: 0.8}, {Patch: boom, Pitch: 24, Softer: 0.75}}}
	blips    = []audio.Sound{{{Patch: pop, Pitch: 43, Softer: 0.3}}}
	crackle  = audio.Sound{{Patch: hiss(audio.BandPass, 2600, 0.2, 0, 0.014)}}
)

// sometimes plays one of some sounds, from anywhere about, so many times a second on average.
func (e *Ears) sometimes(rate float64, sounds []audio.Sound) {
	if d := &e.dice; d.Roll() < rate*games.Tick {
		e.mixer.Play(sounds[d.Pick(len(sounds))], audio.Where{Behind: true, Pan: d.Between(-0.9, 0.9), Softer: d.Between(0, 0.6), Higher: d.Between(-2, 2)})
	}
}

func (e *Ears) hum(n *audio.Note, level float64) {
	if level > 0.01 {
		e.mixer.Hum(n, audio.Where{Behind: true, Softer: 1 - level})
	}
}

func (e *Ears) ambience() {
	p, near := &e.Player.Body, &e.Player.Near
	drowned := ease.If[float64](e.Terrain.LiquidAt(e.Player.Body.Above(1.6)) != world.Air)
	cave := ease.Smooth(2, 14, e.Player.Depth()) * (1 - drowned)
	open := 1 - max(cave, drowned)
	aloft := ease.Smooth(10, 80, -e.Player.Depth())
	woods := ease.Smooth(0, 200, float64(near.Leaves))
	night := ease.If[float64](e.Clock.Night())

	e.hum(wind, open*(0.4+0.6*max(aloft, ease.Smooth(100, 700, p.Feet[1]))))
	e.hum(rush, (1-drowned)*ease.Smooth(9, 42, p.Velocity.Len()))
	e.hum(canopy, open*woods)
	e.hum(shore, (1-drowned)*ease.Smooth(0, 250, float64(near.Water)))
	e.hum(depths, drowned)
	e.hum(draught, cave*(0.5+0.5*ease.Smooth(0, -600, p.Feet[1])))
	e.hum(furnace, max(ease.Smooth(0, 120, float64(near.Lava)), ease.If[float64](e.Player.Vitals.BurningTicks > 0)))

	wild := open * (1 - aloft) * ease.Smooth(500, 300, p.Feet[1])
	e.sometimes(wild*(1-night)*(0.1+0.35*woods), birds)
	e.sometimes(wild*night*0.9, crickets)
	e.sometimes(wild*night*woods*0.05, owls)
	e.sometimes(cave*0.3, drips)
	e.sometimes(cave*0.05*ease.Smooth(-40, -700, p.Feet[1]), moans)
	e.sometimes(min(float64(near.Lava)/40, 2), blips)
	for _, at := range near.Sources {
		if e.Content.Rules(e.Blocks.At(at)).Role != content.Updraft && e.dice.Roll() < 0.09 {
			where := e.from(physics.CentreOf(at))
			where.Behind, where.Softer = true, max(1.6*where.Softer, e.dice.Between(0, 0.8))
			e.mixer.Play(crackle, where)
		}
	}
}
