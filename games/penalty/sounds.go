package penalty

import (
	"math"
	"slices"
	"sync"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/ease"
	"voxelcade/games/penalty/internal/kick"
)

var (
	pea    = &audio.Patch{Gain: 0.11, Attack: 0.012, Sustain: 1, Release: 0.05, Bend: -2, BendDecay: 0.05, Vibrato: 0.7, VibratoRate: 46, Tremolo: 0.5, TremoloRate: 46, Detune: 1.3, Reverb: 0.35}
	boot   = &audio.Patch{Gain: 0.7, Decay: 0.16, Bend: 20, BendDecay: 0.03, Drive: 2, Reverb: 0.25}
	slap   = &audio.Patch{Wave: audio.Noise, Gain: 0.6, Decay: 0.07, Filter: audio.BandPass, Cutoff: 1100, Sweep: 1.5, SweepDecay: 0.02, Reverb: 0.3}
	rush   = &audio.Patch{Wave: audio.Noise, Gain: 0.12, Attack: 0.04, Decay: 0.4, Filter: audio.BandPass, Cutoff: 900, Sweep: 1.4, SweepDecay: 0.4, Resonance: 0.4}
	steel  = &audio.Patch{Gain: 0.26, Decay: 0.9, FM: 0.45, Ratio: 2.76, FMDecay: 0.25, Tremolo: 0.4, TremoloRate: 14, Reverb: 0.35}
	cords  = &audio.Patch{Wave: audio.Noise, Gain: 0.42, Attack: 0.015, Decay: 0.42, Tremolo: 0.5, TremoloRate: 33, Filter: audio.BandPass, Cutoff: 2600, Sweep: 1, SweepDecay: 0.2}
	blip   = &audio.Patch{Wave: audio.Triangle, Gain: 0.13, Decay: 0.1}
	brass  = &audio.Patch{Wave: audio.Saw, Gain: 0.085, Attack: 0.03, Decay: 0.4, Sustain: 0.7, Release: 0.2, Detune: 0.1, Bend: -0.6, BendDecay: 0.07, Filter: audio.LowPass, Cutoff: 1500, Sweep: 0.9, SweepDecay: 0.3, Reverb: 0.35}
	surdo  = &audio.Patch{Gain: 0.14, Decay: 0.35, Bend: 7, BendDecay: 0.06, Reverb: 0.5}
	clap   = &audio.Patch{Wave: audio.Noise, Gain: 0.1, Attack: 0.012, Decay: 0.13, Filter: audio.BandPass, Cutoff: 1500, Reverb: 0.6}
	shout  = &audio.Patch{Wave: audio.Noise, Gain: 1.1, Attack: 0.22, Decay: 7, Sustain: 0.5, Release: 2.2, Filter: audio.BandPass, Cutoff: 850, Sweep: -0.9, SweepDecay: 0.4, Resonance: 0.35, Reverb: 0.45}
	shriek = &audio.Patch{Wave: audio.Noise, Gain: 0.4, Attack: 0.3, Decay: 5, Sustain: 0.4, Release: 1.8, Tremolo: 0.15, TremoloRate: 7, Filter: audio.BandPass, Cutoff: 1900, Resonance: 0.4, Reverb: 0.45}
	cheer  = &audio.Patch{Wave: audio.Saw, Gain: 0.06, Attack: 0.25, Sustain: 1, Release: 1.6, Bend: -6, BendDecay: 0.5, Glide: -0.5, Vibrato: 0.45, VibratoRate: 6.3, Detune: 0.6, Filter: audio.BandPass, Cutoff: 900, Resonance: 0.4, Reverb: 0.6}
	moan   = &audio.Patch{Wave: audio.Saw, Gain: 0.085, Attack: 0.16, Sustain: 1, Release: 0.9, Glide: -5, Vibrato: 0.35, VibratoRate: 5.1, Detune: 0.6, Filter: audio.BandPass, Cutoff: 430, Sweep: 0.7, SweepDecay: 1.5, Resonance: 0.5, Reverb: 0.6}
	sigh   = &audio.Patch{Wave: audio.Noise, Gain: 0.9, Attack: 0.12, Decay: 2.2, Filter: audio.BandPass, Cutoff: 340, Sweep: 1.1, SweepDecay: 1.6, Resonance: 0.55, Reverb: 0.45}

	whistle  = audio.Sound{{Patch: pea, Pitch: 101, Length: 0.42}}
	fullTime = audio.Sound{{Patch: pea, Pitch: 101, Length: 0.16}, {Patch: pea, At: 0.3, Pitch: 101, Length: 0.16}, {Patch: pea, At: 0.6, Pitch: 101, Length: 0.7}}
	roar     = append(voices(cheer, 55, 2), audio.Note{Patch: shout, Length: 2.2, Pan: -0.6}, audio.Note{Patch: shout, At: 0.05, Length: 2.2, Pan: 0.6}, audio.Note{Patch: shriek, Length: 2})
	groan    = append(voices(moan, 50, 0.9), audio.Note{Patch: sigh, Pan: -0.5}, audio.Note{Patch: sigh, At: 0.04, Pan: 0.5})

	blows = [kick.Blows]audio.Sound{
		kick.Struck:  {{Patch: boot, Pitch: 43}, {Patch: slap, Softer: 0.25}, {Patch: rush}},
		kick.Framed:  {{Patch: steel, Pitch: 69}, {Patch: steel, Pitch: 81.4, Softer: 0.5}, {Patch: boot, Pitch: 50, Softer: 0.5}},
		kick.Parried: {{Patch: slap}, {Patch: boot, Pitch: 48, Softer: 0.35}},
		kick.Netted:  {{Patch: cords}, {Patch: boot, Pitch: 36, Softer: 0.7}},
		kick.Bounced: {{Patch: boot, Pitch: 45, Softer: 0.55}},
	}

	// The murmur is three bands of noise that come and go at odds with each other. The swell is voices that rise together.
	murmur = [...]*audio.Note{
		{Patch: &audio.Patch{Wave: audio.Noise, Gain: 0.2, Sustain: 1, Tremolo: 0.25, TremoloRate: 0.31, Filter: audio.BandPass, Cutoff: 380, Resonance: 0.4, Reverb: 0.4}},
		{Patch: &audio.Patch{Wave: audio.Noise, Gain: 0.13, Sustain: 1, Tremolo: 0.35, TremoloRate: 0.53, Filter: audio.BandPass, Cutoff: 760, Resonance: 0.45, Reverb: 0.4}},
		{Patch: &audio.Patch{Wave: audio.Noise, Gain: 0.04, Sustain: 1, Tremolo: 0.4, TremoloRate: 3.7, Filter: audio.BandPass, Cutoff: 1700, Resonance: 0.3, Reverb: 0.4}},
	}
	swell = [...]*audio.Note{
		{Pitch: 48, Patch: &audio.Patch{Wave: audio.Saw, Gain: 0.11, Sustain: 1, Vibrato: 0.4, VibratoRate: 5.3, Detune: 0.55, Filter: audio.BandPass, Cutoff: 480, Resonance: 0.5, Reverb: 0.6}},
		{Pitch: 51.3, Patch: &audio.Patch{Wave: audio.Saw, Gain: 0.09, Sustain: 1, Vibrato: 0.5, VibratoRate: 6.7, Detune: 0.8, Filter: audio.BandPass, Cutoff: 620, Resonance: 0.5, Reverb: 0.6}},
		{Patch: &audio.Patch{Wave: audio.Noise, Gain: 0.52, Sustain: 1, Filter: audio.BandPass, Cutoff: 560, Resonance: 0.55, Reverb: 0.5}},
	}
	meterTone = &audio.Note{Pitch: 57, Patch: &audio.Patch{Wave: audio.Triangle, Gain: 0.085, Sustain: 1, Tremolo: 0.3, TremoloRate: 16}}
)

// voices is many people making one sound, none of them together or in tune.
func voices(p *audio.Patch, pitch, length float64) (s audio.Sound) {
	for i := range 9 {
		odd := func(k float64) float64 { return math.Mod(float64(i)*k, 1) }
		s = append(s, audio.Note{Patch: p, At: 0.14 * odd(0.618), Length: length * (0.7 + 0.3*odd(0.37)), Pitch: pitch + 13*odd(0.281), Pan: 1.6*odd(0.43) - 0.8})
	}
	return s
}

func eighths(p *audio.Patch, pan float64, steps string) audio.Part {
	return audio.Part{Patch: p, PerBeat: 2, Pan: pan, Steps: steps}
}

// drums is the band behind the goal, and the claps that answer it.
var drums = sync.OnceValue(func() *audio.Song {
	return audio.Compose(116, 0.1,
		audio.Section{Bars: 4, Parts: []audio.Part{eighths(surdo, -0.4, `D2 . D2 . D2 D2 D2 . | D2 D2 D2 D2 . . . .`), eighths(clap, 0.4, `. . . . . . . . | . . . . . x x .`)}},
		audio.Section{Bars: 4, Parts: []audio.Part{eighths(surdo, -0.4, `D2 . . A1 D2 . A1' .`), eighths(clap, 0.4, `. . x . . . x o`)}},
	)
})

// anthem plays between matches.
var anthem = sync.OnceValue(func() *audio.Song {
	rhythm := []audio.Part{eighths(audio.Kick, 0, `x . . o x . . .`), eighths(audio.Snare, 0.15, `. . o . . . o o`), eighths(audio.Shaker, -0.4, `x o`)}
	section := func(bass, chords, tune string) audio.Section {
		return audio.Section{Bars: 8, Parts: append(slices.Clone(rhythm), eighths(audio.Bass, 0, bass), audio.Part{Patch: audio.Pad, PerBeat: 1, Steps: chords}, eighths(brass, 0.1, tune))}
	}
	return audio.Compose(116, 0.06,
		section(`Bb1 . . Bb1 F2 . Bb1 . | Eb2 . . Eb2 Bb1 . Eb2 . | G2 . . G2 D2 . G2 . | F2 . . F2 C2 . A1 .`, `Bb3+D4+F4 - - - | Bb3+Eb4+G4 - - - | Bb3+D4+G4 - - - | A3+C4+F4 - - -`, `
			F4 - - Bb4 D5 - C5 Bb4 | G4 - - Bb4 Eb5 - - . | D5 - - C5 Bb4 - G4 Bb4 | C5 - - - F4 - - . |
			F4 - - Bb4 D5 - Eb5 F5 | G5 - - F5 Eb5 - Bb4 . | D5 - Bb4 - G4 - Bb4 D5 | C5 - - - - - . .`),
		section(`Eb2 . . Eb2 Bb1 . Eb2 . | F2 . . F2 C2 . F2 . | D2 . . D2 G2 . G2 . | Eb2 . . Eb2 F2 . F2 .`, `Bb3+Eb4+G4 - - - | A3+C4+F4 - - - | Bb3+D4+G4 - - - | Bb3+Eb4+G4 - A3+C4+F4 -`, `
			G5 - - - Eb5 - F5 G5 | F5 - - - C5 - . . | F5 - D5 - Bb4 - D5 - | Eb5 - D5 - C5 - - . |
			G5 - - - Eb5 - G5 Bb5 | A5 - - - F5 - . . | F5 - D5 F5 G5 - D5 - | Eb5 - - - C5 - A4 .`),
	)
})

// ears turns what the rules do into sound.
type ears struct {
	*audio.Mixer
	level float64 // of the murmur
	style kick.Style
	quiet [kick.Blows]int // ticks before each may sound again
}

func (e *ears) trim(o *options) { e.Trim(1, float64(o.Effects)/100, float64(o.Crowd)/100) }

func (e *ears) tick(m *match, o *options, resting, sheet bool) {
	e.trim(o)
	tense := m.phase == charging || m.phase == playing
	band := drums()
	music := anthem()
	if !sheet && (m.phase != ended || m.ticks < 70) {
		music = nil
	}
	if tense || music != nil || m.phase != aiming || m.stake != nothingYet {
		band = nil
	}
	e.Loop(audio.Music, music)
	e.Loop(audio.Ambience, band)

	// They hold their breath for the charge, and find their voices through the run-up.
	e.level = ease.Toward(e.level, 1-0.7*ease.If[float64](tense && !resting)-0.4*ease.If[float64](music != nil), 3, games.Tick)
	for i, band := range murmur {
		e.Hum(band, audio.Where{Pan: 0.6 * float64(i%2*2-1), Softer: 1 - e.level, Behind: true})
	}
	if resting {
		return
	}
	for i := 0; i < len(swell) && m.phase == playing; i++ {
		rising := ease.Smooth(-kick.RunUp, 0.35, m.kick.Time)
		e.Hum(swell[i], audio.Where{Pan: 0.5 * float64(i-1), Softer: 1 - rising, Higher: 7 * rising, Behind: true})
	}
	if m.phase == charging {
		e.Hum(meterTone, audio.Where{Higher: 24 * m.power})
	}
	if m.style != e.style {
		e.style = m.style
		e.Play(audio.Run(blip, 0, 0.05, 72, 76), audio.Where{Higher: 2 * float64(m.style)})
	}
	e.events(m)
}

func (e *ears) events(m *match) {
	const again, hard = 14, 20 // ticks, and metres a second
	where := audio.Where{Pan: min(max(m.kick.Ball.Position[0]/6, -0.7), 0.7) * (1 - 2*ease.If[float64](m.keeping()))}
	for blow, speed := range m.kick.Blows {
		e.quiet[blow]--
		if speed > 1.5 && e.quiet[blow] <= 0 && m.phase != replaying {
			where.Softer = 1 - math.Sqrt(min(speed/hard, 1))
			e.quiet[blow] = again
			e.Play(blows[blow], where)
		}
	}
	crowd := audio.Where{Behind: true}
	slowed := audio.Where{Higher: -9, Softer: 0.3}
	switch at := func(seconds float64) bool { return m.ticks == int((seconds+replayBefore)/replayPace*games.TickRate) }; {
	case math.Round(m.kick.Clock*games.TickRate) == whistleTicks && !m.kick.Taken:
		e.Play(whistle, audio.Where{Pan: -0.3})
	case m.judged && (m.pleased() == 0 && m.Mode != versus || m.Mode == versus && m.kick.Verdict == kick.Goal):
		e.Play(roar, crowd)
	case m.judged:
		e.Play(groan, crowd)
		e.Play(roar, audio.Where{Behind: true, Pan: 0.8, Softer: 0.8})
	case m.phase == replaying && at(0):
		e.Play(blows[kick.Struck], slowed)
	case m.phase == replaying && at(m.kick.Decided+0.06):
		e.Play(blows[kick.Netted], slowed)
		e.Play(roar, audio.Where{Behind: true, Softer: 0.55, Higher: -3})
	case m.phase == ended && m.ticks == 0:
		e.Play(fullTime, audio.Where{})
		if m.winner() == 0 || m.Mode == versus {
			e.Play(roar, crowd)
		}
	}
}
