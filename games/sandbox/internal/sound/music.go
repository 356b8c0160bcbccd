package sound

import (
	"sync"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/sandbox/internal/client"
)

// mood is which piece suits a place. From burrows on, each is lower, slower and more dissonant.
type mood uint8

const (
	day mood = iota
	night
	burrows
	halls
	abyss
	battle // an invasion or a boss
	moods
)

func moodOf(g *client.Replica) mood {
	switch y := g.Player.Body.Feet[1]; {
	case g.InBattle():
		return battle
	case g.Player.Depth() < 14 && g.Clock.Night():
		return night
	case g.Player.Depth() < 14 || g.Player.Near.Water > 0 && y > -80:
		return day
	case y > -240:
		return burrows
	case y > -480:
		return halls
	}
	return abyss
}

// band plays the piece for the mood. It changes only once a new mood has lasted, and rests between pieces.
type band struct {
	mood    mood
	begun   bool
	doubted int // ticks for which another would have suited
	rest    int // ticks until it plays
	left    int // ticks of the piece
}

func (b *band) tick(mixer *audio.Mixer, suits mood) {
	const patience, pause, interval = 4 * games.TickRate, 3 * games.TickRate, 50 * games.TickRate
	b.doubted++
	if suits == b.mood {
		b.doubted = 0
	}
	if !b.begun || b.doubted > patience {
		*b = band{mood: suits, begun: true, rest: pause}
	}
	if suits == battle || b.mood == battle { // it starts at once, and never rests
		b.mood = battle
		mixer.Loop(audio.Music, songs[battle]())
		return
	}
	var song *audio.Song
	if b.rest > 0 {
		b.rest, b.left = b.rest-1, int(songs[b.mood]().Seconds()*games.TickRate)-games.TickRate/2
	} else if b.left--; b.left > 0 {
		song = songs[b.mood]()
	} else {
		b.rest = interval / (1 + int(b.mood)) // the deep gives less respite
	}
	mixer.Loop(audio.Music, song)
}

var (
	harp   = &audio.Patch{Wave: audio.Triangle, Gain: 0.085, Decay: 1.5, FM: 0.08, Ratio: 2, FMDecay: 0.2, Filter: audio.LowPass, Cutoff: 1900, Sweep: 1, SweepDecay: 0.15, Reverb: 0.4}
	reed   = &audio.Patch{Wave: audio.Triangle, Gain: 0.07, Attack: 0.09, Sustain: 1, Release: 0.4, Vibrato: 0.1, VibratoRate: 5, Reverb: 0.5}
	air    = &audio.Patch{Wave: audio.Saw, Gain: 0.02, Attack: 1.4, Sustain: 1, Release: 2, Detune: 0.09, Filter: audio.LowPass, Cutoff: 850, Reverb: 0.6}
	ground = &audio.Patch{Gain: 0.1, Attack: 0.15, Decay: 3, Sustain: 0.4, Release: 1, FM: 0.08, Ratio: 2, FMDecay: 1}
	glass  = &audio.Patch{Gain: 0.055, Decay: 2.6, FM: 0.14, Ratio: 3.5, FMDecay: 0.9, Reverb: 0.75}
	wood   = &audio.Patch{Gain: 0.11, Decay: 0.8, FM: 0.18, Ratio: 4, FMDecay: 0.06, Reverb: 0.6}
	drone  = &audio.Patch{Wave: audio.Saw, Gain: 0.055, Attack: 2.5, Sustain: 1, Release: 3, Detune: 0.18, Filter: audio.LowPass, Cutoff: 260, Resonance: 0.4, Tremolo: 0.3, TremoloRate: 0.2, Reverb: 0.5}
	choir  = &audio.Patch{Wave: audio.Pulse, Gain: 0.03, Attack: 2, Sustain: 1, Release: 2.5, Detune: 0.25, Vibrato: 0.2, VibratoRate: 3.7, Filter: audio.BandPass, Cutoff: 480, Resonance: 0.6, Reverb: 0.85}
	toll   = &audio.Patch{Gain: 0.09, Decay: 4, FM: 0.35, Ratio: 1.41, FMDecay: 2, Glide: -0.15, Reverb: 0.7}
	horn   = &audio.Patch{Wave: audio.Saw, Gain: 0.05, Attack: 0.05, Sustain: 1, Release: 0.18, Detune: 0.1, Vibrato: 0.08, VibratoRate: 5.5, Filter: audio.LowPass, Cutoff: 1150, Reverb: 0.4}
	bow    = &audio.Patch{Wave: audio.Saw, Gain: 0.06, Attack: 0.008, Decay: 0.16, Detune: 0.08, Filter: audio.LowPass, Cutoff: 620, Sweep: 1.2, SweepDecay: 0.08, Reverb: 0.15}
	heart  = &audio.Patch{Gain: 0.2, Decay: 0.3, Bend: 7, BendDecay: 0.08, Drive: 0.6, Reverb: 0.2}
)

func part(p *audio.Patch, perBeat int, pan float64, steps string) audio.Part {
	return audio.Part{Patch: p, PerBeat: perBeat, Pan: pan, Steps: steps}
}

func echoing(p audio.Part) audio.Part {
	p.Echo = 0.35
	return p
}

func bars(n int, parts ...audio.Part) audio.Section { return audio.Section{Bars: n, Parts: parts} }

var songs = [moods]func() *audio.Song{
	day: sync.OnceValue(func() *audio.Song { // D major, leaning on its fourth
		strum := part(harp, 2, -0.3, `D3 A3' E4 F#4' A4 . E4' . | B2 F#3' D4 F#4' A4 . D4' . | G2 D3' B3 F#4' A4 . B3' . | A2 E3' B3 C#4' E4 . A3' .`)
		pad := part(air, 1, 0.1, `D3+A3+F#4 - - - | D3+B3+F#4 - - - | D3+B3+G4 - - - | E3+A3+C#4 - - -`)
		bass := part(ground, 1, 0, `D2 - - - | B1 - - - | G1 - - - | A1 - - -`)
		return audio.Compose(76, 0,
			bars(4, strum),
			bars(8, strum, pad, bass, echoing(part(reed, 2, 0.25, `
				. . A4 - D5 - E5 - | F#5 - - - - - E5 D5 | B4 - - - D5 - - B4 | A4 - - - - - . . |
				. . A4 - D5 - F#5 - | A5 - - - F#5 - E5 D5 | E5 - - - B4 - D5 - | E5 - - - - - . .`))),
			bars(8, part(harp, 2, -0.3, `G2 D3' A3 B3' D4 . A3' . | F#2 D3' A3 D4' E4 . A3' . | E2 B2' G3 D4' F#4 . B3' . | A2 E3' A3 D4' E4 . C#4' .`),
				part(air, 1, 0.1, `G3+B3+D4 - - - | F#3+A3+D4 - - - | G3+B3+E4 - - - | A3+D4+E4 - - -`), part(ground, 1, 0, `G1 - - - | F#1 - - - | E2 - - - | A1 - - -`),
				echoing(part(glass, 1, 0.35, `B5 . A5 G5 | A5 . D5 . | G5 . F#5 E5 | E5 . . . | B5 . D6 B5 | A5 . F#5 . | G5 F#5 E5 D5 | C#5 . E5 .`))),
			bars(4, strum, pad, part(reed, 1, 0.25, `F#5 - - E5 | D5 - - - | B4 - D5 - | E5 - - -`)),
			bars(2, part(harp, 1, 0, `D3+A3+F#4+D5 . . . . . . .`), part(ground, 1, 0, `D2 - - - . . . .`)),
		)
	}),
	night: sync.OnceValue(func() *audio.Song { // B minor
		keys := part(audio.Piano, 1, -0.2, `B2+F#3' - D4+A4' - | G2+D3' - B3+F#4' - | E2+B2' - G3+D4' - | F#2+C#3' - A3+E4' -`)
		pad := part(air, 1, 0.2, `B3+F#4 - - - | B3+G4 - - - | B3+E4 - - - | A3+C#4 - - -`)
		return audio.Compose(58, 0, bars(4, keys),
			bars(8, keys, pad, echoing(part(glass, 2, 0.3, `
				F#5 . . . D5 . C#5 . | B4 . . . . . . . | . . G5 . F#5 . D5 . | C#5 . . . . . . . |
				F#5 . . . A5 . B5 . | F#5 . . . D5 . . . | E5 . . . D5 . B4 . | C#5 . . . A4 . . .`))),
			bars(4, keys, pad), bars(2, part(glass, 1, 0, `B3+F#4+B4 . . . . . . .`)))
	}),
	burrows: sync.OnceValue(func() *audio.Song { // D Dorian, hollow
		low := part(drone, 1, 0, `D2+A2 - - - - - - - | C2+G2 - - - - - - -`)
		steps := echoing(part(wood, 2, -0.3, `D4 . . A3' . . F4 . | E4 . . . . . A3' . | C4 . . G3' . . E4 . | B3 . . . . . . .`))
		return audio.Compose(60, 0, bars(4, low), bars(4, low, steps),
			bars(8, low, steps, part(reed, 1, 0.3, `. . A4' - | - - G4' F4' | E4' - - - | . . . . | . . D4' - | F4' - A4' - | G4' - E4' - | D4' - - .`)),
			bars(2, part(drone, 1, 0, `D2+A2 - - - - . . .`)))
	}),
	halls: sync.OnceValue(func() *audio.Song { // C# Phrygian, with a tritone in the glass
		low := part(drone, 1, 0, `C#2+G#2 - - - - - - - | D2+G#2 - - - - - - -`)
		shards := echoing(part(glass, 1, 0.4, `G#4 . D4' . | . C#4 . . | A4' . G#4 . | . D4+G#4' . .`))
		return audio.Compose(50, 0, bars(4, low, shards),
			bars(8, low, shards, part(choir, 1, -0.3, `C#3+E3 - - - | D3+F3 - - - | C#3+G3 - - - | - - . .`), part(heart, 2, 0, `C#1' . . . . . . .`)),
			bars(2, part(toll, 1, 0, `C#3 . . . . . . .`)))
	}),
	abyss: sync.OnceValue(func() *audio.Song { // clusters over a pulse
		low := part(drone, 1, 0, `A1+Bb1 - - - - - - - | G#1+D2 - - - - - - -`)
		beat := part(heart, 4, 0, `A1 G1' . . . . . .`)
		return audio.Compose(44, 0, bars(4, low, beat),
			bars(8, low, beat, part(toll, 1, -0.3, `A2 . . . | . . Eb2' . | G#2 . . . | . . . .`), part(choir, 1, 0.4, `. . A2+Bb2+Eb3 - | - - - - | G#2+A2+D3 - - - | - - . .`)),
			bars(2, part(toll, 1, 0, `A1+Eb2 . . . . . . .`)))
	}),
	battle: sync.OnceValue(func() *audio.Song { // D Phrygian, over drums in threes and twos
		drums := part(heart, 2, 0, `D2 . . D2' . . A1 A1' | D2 . . D2' . G2' A1 A1'`)
		strings := part(bow, 2, -0.25, `D3 D3' D3' Eb3 D3' D3' F3 D3' | D3 D3' D3' Eb3 D3' D3' C3 C3' | Bb2 Bb2' Bb2' D3 Bb2' Bb2' F3 Bb2' | C3 C3' C3' Eb3 C3' C3' A2 A2'`)
		low := part(drone, 1, 0, `D2+A2 - - - - - - - | Bb1+F2 - - - C2+G2 - - -`)
		return audio.Compose(126, 0, bars(4, drums, strings, part(toll, 1, 0.3, `D3 . . . . . . . . . . . . . . .`)),
			bars(8, drums, strings, low, part(horn, 2, 0.25, `
				D4 - - - - - A3 D4 | Eb4 - - - D4 - C4 - | D4 - - - F4 - - - | Eb4 - - - - - . . |
				D4 - - - - - F4 G4 | A4 - - - Bb4 - A4 - | F4 - - - G4 - F4 - | Eb4 - - - C4 - - -`)),
			bars(4, drums, strings, low, part(choir, 1, -0.3, `D3+A3 - - - | - - - - | D3+Bb3 - - - | Eb3+A3 - - -`)))
	}),
}
