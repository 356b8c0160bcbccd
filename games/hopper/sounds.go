package hopper

import (
	"math"
	"slices"

	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/ease"
)

var (
	spring = &audio.Patch{Wave: audio.Triangle, Gain: 0.26, Decay: 0.13, Bend: -11, BendDecay: 0.11}
	beak   = &audio.Patch{Wave: audio.Pulse, Gain: 0.15, Attack: 0.006, Decay: 0.11, Bend: 5, BendDecay: 0.05, Filter: audio.BandPass, Cutoff: 1300, Resonance: 0.5}
	squawk = &audio.Patch{Wave: audio.Saw, Gain: 0.2, Attack: 0.01, Sustain: 1, Release: 0.12, Glide: -16, Vibrato: 1.1, VibratoRate: 31, Filter: audio.BandPass, Cutoff: 1500, Resonance: 0.45}
	chime  = &audio.Patch{Gain: 0.13, Decay: 0.22, FM: 0.06, Ratio: 2, FMDecay: 0.08, Reverb: 0.15}
	knock  = &audio.Patch{Gain: 0.3, Decay: 0.09, Bend: 7, BendDecay: 0.02, FM: 0.25, Ratio: 2.4, FMDecay: 0.025}
	thump  = &audio.Patch{Gain: 0.6, Decay: 0.34, Bend: 22, BendDecay: 0.09, Drive: 2}
	crunch = &audio.Patch{Wave: audio.Noise, Gain: 0.6, Decay: 0.42, Filter: audio.LowPass, Cutoff: 1100, Sweep: 3, SweepDecay: 0.22, Drive: 1.5, Reverb: 0.15}
	clang  = &audio.Patch{Gain: 0.2, Decay: 0.55, FM: 0.8, Ratio: 1.41, FMDecay: 0.35, Reverb: 0.2}
	horn   = &audio.Patch{Wave: audio.Square, Gain: 0.1, Attack: 0.01, Sustain: 1, Release: 0.07, Detune: 4, Glide: -1.2, Filter: audio.LowPass, Cutoff: 1900, Reverb: 0.15}
	spray  = &audio.Patch{Wave: audio.Noise, Gain: 0.55, Attack: 0.015, Decay: 0.7, Filter: audio.BandPass, Cutoff: 900, Sweep: 2.2, SweepDecay: 0.35, Reverb: 0.25}
	gulp   = &audio.Patch{Gain: 0.2, Decay: 0.11, Glide: 95}
	coinUp = &audio.Patch{Wave: audio.Square, Gain: 0.08, Decay: 0.3, Filter: audio.LowPass, Cutoff: 6000, Reverb: 0.15}
	cry    = &audio.Patch{Wave: audio.Saw, Gain: 0.13, Attack: 0.04, Sustain: 1, Release: 0.35, Glide: -8, Vibrato: 0.5, VibratoRate: 43, Filter: audio.BandPass, Cutoff: 2900, Resonance: 0.5, Reverb: 0.45}
	gust   = &audio.Patch{Wave: audio.Noise, Gain: 0.3, Attack: 0.1, Decay: 0.3, Filter: audio.BandPass, Cutoff: 2400, Sweep: -2.5, SweepDecay: 0.35}

	hopSound   = audio.Sound{{Patch: spring, Pitch: 69}}
	cluck      = audio.Run(beak, 0, 0.075, 69, 73)
	scoreSound = audio.Sound{{Patch: chime, Pitch: 84}}
	logSound   = audio.Sound{{Patch: knock, Pitch: 57}}
	padSound   = audio.Sound{{Patch: gulp, Pitch: 62}}
	bumpSound  = audio.Sound{{Patch: knock, Pitch: 43}}
	coinSound  = audio.Run(coinUp, 0, 0.07, 88, 93)
	powerSound = audio.Run(audio.Bell, 0, 0.055, 72, 76, 79, 84, 88)
	savedSound = append(audio.Run(clang, 0, 0.06, 88, 81), audio.Note{Patch: thump, Pitch: 48, Softer: 0.4})
	fanfare    = slices.Concat(audio.Run(coinUp, 0, 0.09, 72, 76, 79, 84, 79, 84), audio.Run(audio.Bell, 0.45, 0, 72, 76, 79))
	tenSound   = audio.Run(chime, 0.07, 0.07, 88, 91, 96)
	bellSound  = audio.Sound{{Patch: clang, Pitch: 83, Softer: 0.55}}
	screech    = audio.Sound{{Patch: cry, Pitch: 98, Length: 0.6}}
	whoosh     = audio.Sound{{Patch: gust}}
	lastWord   = audio.Sound{{Patch: squawk, Pitch: 79, Length: 0.2}}
	lament     = audio.Run(audio.Marimba, 0.55, 0.15, 67, 64, 62, 60)

	deathSounds = [...]audio.Sound{
		flattened:  {{Patch: thump, Pitch: 36}, {Patch: crunch}, {Patch: horn, At: 0.12, Pitch: 66, Length: 0.1}, {Patch: horn, At: 0.28, Pitch: 66, Length: 0.28}},
		plastered:  {{Patch: thump, Pitch: 41}, {Patch: crunch, Softer: 0.35}, {Patch: clang, Pitch: 57}},
		railroaded: {{Patch: thump, Pitch: 31}, {Patch: crunch}, {Patch: clang, Pitch: 50}, {Patch: horn, Pitch: 58, Length: 0.8}, {Patch: horn, Pitch: 65, Length: 0.8}},
		drowned:    append(audio.Run(gulp, 0.3, 0.13, 57, 62, 59, 66, 69), audio.Note{Patch: spray}, audio.Note{Patch: thump, Pitch: 43, Softer: 0.5}),
		swept:      append(audio.Run(gulp, 0.8, 0.12, 62, 57, 66), audio.Note{Patch: gust}, audio.Note{Patch: spray, At: 0.6}),
		snatched:   {{Patch: gust}, {Patch: thump, Pitch: 48, Softer: 0.4}, {Patch: cry, At: 0.1, Pitch: 101, Length: 0.7}, {Patch: gust, At: 0.3, Softer: 0.4}},
	}

	engines = &audio.Note{Pitch: 38, Patch: &audio.Patch{Wave: audio.Saw, Gain: 0.12, Sustain: 1, Detune: 0.35, Tremolo: 0.35, TremoloRate: 23, Filter: audio.LowPass, Cutoff: 380}}
	current = &audio.Note{Patch: &audio.Patch{Wave: audio.Noise, Gain: 0.09, Sustain: 1, Tremolo: 0.35, TremoloRate: 0.7, Filter: audio.BandPass, Cutoff: 1100}}
	rumble  = &audio.Note{Patch: &audio.Patch{Wave: audio.Noise, Gain: 0.9, Sustain: 1, Tremolo: 0.6, TremoloRate: 11, Filter: audio.LowPass, Cutoff: 520, Resonance: 0.3}}
)

// streakNotes is the steps of a scale that quick points climb.
var streakNotes = [...]float64{0, 2, 4, 7, 9, 12}

// ears turns what the rules do into sound.
type ears struct {
	*audio.Mixer
	ticks, hops, streak int
	scoredAt            clock
}

func (e *ears) restart() {
	e.Play(whoosh, audio.Where{})
	*e = ears{Mixer: e.Mixer}
}

func (e *ears) rest(r *round) {
	e.Loop(audio.Music, tunes()[r.Mode])
	e.Loop(audio.Ambience, birdsong())
}

func (e *ears) tick(r *round, c *character, toBeat int64) {
	e.rest(r)
	e.ticks++
	e.surround(r)
	pan := 0.5 * (r.x - r.middle()) / float64(r.right()+1)
	on := func(happened events, s audio.Sound, higher float64) {
		if r.events&happened != 0 {
			e.Play(s, audio.Where{Pan: pan, Higher: higher})
		}
	}
	if r.events&hopped != 0 {
		e.hops++
		if e.hops%5 == 0 {
			on(hopped, cluck, c.voice)
		}
	}
	on(hopped, hopSound, float64(e.hops*3%4)*0.7)
	on(refused, bumpSound, 0)
	on(landed, [...]audio.Sound{river: logSound, pond: padSound}[r.at(r.hopper.row).ground], float64(e.hops%3))
	on(paid, coinSound, 0)
	on(empowered, powerSound, 0)
	on(saved, savedSound, 0)
	on(warned, screech, 0)
	on(died, deathSounds[r.fate], 0)
	on(died, lastWord, c.voice)
	on(died, lament, 0)
	if r.events&scored == 0 {
		return
	}
	e.streak++
	if r.score == 1 || r.clock-e.scoredAt > clockRate*2/3 {
		e.streak = 0
	}
	e.scoredAt = r.clock
	on(scored, scoreSound, streakNotes[min(e.streak, len(streakNotes)-1)])
	if toBeat > 0 && r.score == toBeat+1 {
		on(scored, fanfare, 0)
	} else if r.score%10 == 0 {
		on(scored, tenSound, 0)
	}
}

// source is the loudest of one kind of sound.
type source struct {
	loud float64
	audio.Where
}

// hear takes in a sound that is some cells to the right and ahead, and carries some cells.
func (s *source) hear(aside, ahead, carries, higher float64) {
	if loud := ease.Smooth(carries, 0, math.Hypot(aside, 1.5*ahead)); loud > s.loud {
		*s = source{loud, audio.Where{Pan: min(max(aside/4, -0.8), 0.8), Softer: 1 - loud, Higher: higher, Behind: true}}
	}
}

// surround plays the traffic, the water and the crossing bells around the player.
func (e *ears) surround(r *round) {
	const earshot, bellTicks = 24, 18 // cells, and ticks between strokes
	var car, water, train source
	for i := r.hopper.row - 3; i <= r.hopper.row+5; i++ {
		row, ahead := r.at(i), float64(i)-r.along()
		if row.ground.wet() {
			water.hear(0, ahead, 6, 0)
			continue
		}
		for s := range row.lane.within(r.clock.seconds(), r.x-earshot, r.x+earshot) {
			if aside := s.middle() - r.x; row.ground == road { // an engine drops in pitch as it passes
				car.hear(aside, ahead, 7, math.Abs(row.lane.speed)-math.Tanh(aside)*row.lane.speed/3)
			} else {
				train.hear(aside/2, ahead, earshot/2, 0)
			}
		}
		if row.ground == railway && e.ticks%bellTicks == 0 && r.signalling(&row.lane, r.clock.seconds()) {
			e.Play(bellSound, audio.Where{Softer: max(ease.Smooth(0, 7, math.Abs(ahead)), ease.Smooth(0, 120, float64(r.dead)))})
		}
	}
	for note, s := range [...]*source{&car, &water, &train} {
		if s.loud > 0 {
			e.Hum([...]*audio.Note{engines, current, rumble}[note], s.Where)
		}
	}
}
