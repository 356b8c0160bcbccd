package sound

import (
	"math"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/ease"
)

// inaudible is the share of its volume under which a sound is not played.
const inaudible = 0.01

// wideLoop is one noise for each ear, so that it seems to come from all round.
type wideLoop [2]*audio.Note

func newWideLoop(patch audio.Patch) wideLoop { return wideLoop{noiseLoop(patch), noiseLoop(patch)} }

func (w wideLoop) play(mixer *audio.Mixer, volume float64) {
	const spread = 0.8
	playLoop(mixer, w[0], volume, -spread)
	playLoop(mixer, w[1], volume, spread)
}

// playLoop keeps a steady noise going for one tick.
func playLoop(mixer *audio.Mixer, loop *audio.Note, volume, pan float64) {
	if volume > inaudible {
		mixer.Hum(loop, audio.Placement{Ambient: true, Attenuation: 1 - volume, Pan: pan})
	}
}

// The muffled loops are what a wall lets through.
var (
	drizzleLoop  = newWideLoop(audio.Patch{Filter: audio.BandPass, Cutoff: 5600, Resonance: 0.3, Gain: 0.05})
	downpourLoop = newWideLoop(audio.Patch{Filter: audio.BandPass, Cutoff: 1500, Gain: 0.15, Tremolo: 0.2, TremoloRate: 0.21})
	muffledRain  = newWideLoop(audio.Patch{Filter: audio.LowPass, Cutoff: 380, Gain: 0.13})

	galeLoop    = newWideLoop(audio.Patch{Filter: audio.BandPass, Cutoff: 520, Resonance: 0.35, Gain: 0.17})
	muffledGale = newWideLoop(audio.Patch{Filter: audio.LowPass, Cutoff: 150, Resonance: 0.3, Gain: 0.28})
	// The wind howls on two notes, of which the higher needs the stronger gust.
	lowHowlLoop  = noiseLoop(audio.Patch{Filter: audio.BandPass, Cutoff: 390, Resonance: 1, Gain: 0.035, Tremolo: 0.7, TremoloRate: 0.17})
	highHowlLoop = noiseLoop(audio.Patch{Filter: audio.BandPass, Cutoff: 690, Resonance: 1, Gain: 0.025, Tremolo: 0.8, TremoloRate: 0.29})

	snowLoop = newWideLoop(audio.Patch{Filter: audio.BandPass, Cutoff: 2600, Gain: 0.024, Tremolo: 0.5, TremoloRate: 0.11})
	gritLoop = newWideLoop(audio.Patch{Filter: audio.BandPass, Cutoff: 3400, Gain: 0.11, Tremolo: 0.3, TremoloRate: 5.3})
)

// patter is single drops or grains that land on one kind of thing.
type patter struct {
	variants []audio.Sound
	// perSecond is how many are heard at full strength.
	perSecond float64
}

// newPatter spreads its variants over the octave about a cutoff, since noise has no pitch to vary.
func newPatter(perSecond float64, patch audio.Patch) patter {
	const variants = 6
	p := patter{perSecond: perSecond}
	patch.Wave = audio.Noise
	for i := range variants {
		variant := patch
		variant.Cutoff *= math.Exp2(float64(i)/(variants-1) - 0.5)
		p.variants = append(p.variants, audio.Sound{{Patch: &variant}})
	}
	return p
}

var (
	groundPatter = newPatter(45, audio.Patch{Filter: audio.BandPass, Cutoff: 4200, Resonance: 0.6, Gain: 0.09, Decay: 0.012})
	leafPatter   = newPatter(80, audio.Patch{Filter: audio.BandPass, Cutoff: 1900, Resonance: 0.6, Gain: 0.17, Decay: 0.025})
	roofPatter   = newPatter(110, audio.Patch{Filter: audio.LowPass, Cutoff: 620, Resonance: 0.75, Gain: 0.17, Decay: 0.035})
	sandPatter   = newPatter(90, audio.Patch{Filter: audio.HighPass, Cutoff: 6000, Gain: 0.04, Decay: 0.008})
)

// play gives it its chances in one tick. Strength is how many land, and volume how well they are heard.
func (p *patter) play(mixer *audio.Mixer, d *dice.Dice, strength, volume float64) {
	if volume < inaudible {
		return
	}
	for expected := p.perSecond * strength * games.TickSeconds; expected > 0; expected-- {
		if d.Roll() >= expected {
			continue
		}
		note := p.variants[d.Pick(len(p.variants))][0]
		// Each falls at any time in the tick, or together they would buzz at its rate.
		note.At = d.Between(0, games.TickSeconds)
		// Most land far off, and a few close by.
		nearness := d.Between(0.4, 1)
		mixer.Play(audio.Sound{note}, audio.Placement{Ambient: true, Pan: d.Between(-0.9, 0.9), Attenuation: 1 - volume*nearness*nearness})
	}
}

// playWeather keeps the rain, the wind, the snow and the sand going for one tick.
func playWeather(mixer *audio.Mixer, d *dice.Dice, s *surroundings) {
	playRain(mixer, d, s)

	gale := ease.Smooth(4, 18, s.windSpeed)
	galeLoop.play(mixer, s.direct*gale)
	muffledGale.play(mixer, s.muffled*gale)
	// A howl comes through every crack.
	howl := ease.Mix(0.35*s.muffled, 1, s.direct)
	playLoop(mixer, lowHowlLoop, howl*ease.Smooth(8, 15, s.windSpeed), -0.4)
	playLoop(mixer, highHowlLoop, howl*ease.Smooth(12, 18, s.windSpeed), 0.4)

	snowLoop.play(mixer, s.direct*s.weather.Snow)
	gritLoop.play(mixer, s.direct*s.weather.Sand*(0.4+0.6*gale))
	sandPatter.play(mixer, d, s.weather.Sand, s.direct)
	roofPatter.play(mixer, d, s.weather.Sand, 0.35*s.roof)
}

func playRain(mixer *audio.Mixer, d *dice.Dice, s *surroundings) {
	rain := s.weather.Rain
	// Rain is heard where it lands, so there is little of it high in the air.
	nearGround := 1 - 0.7*s.aloft
	drizzleLoop.play(mixer, s.direct*math.Sqrt(rain))
	downpourLoop.play(mixer, s.direct*nearGround*rain*rain)
	muffledRain.play(mixer, s.muffled*nearGround*rain)
	groundPatter.play(mixer, d, math.Sqrt(rain), s.direct*(1-s.aloft))
	leafPatter.play(mixer, d, rain*s.inWoods, s.direct)
	roofPatter.play(mixer, d, rain, s.roof)
}
