package sound

import (
	"slices"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/weather"
)

// noiseLoop returns a note of noise that lasts for as long as it is held, with the filter and the tremolo of a patch.
func noiseLoop(patch audio.Patch) *audio.Note {
	patch.Wave = audio.Noise
	patch.Sustain = 1
	return &audio.Note{Patch: &patch}
}

var (
	windLoop = noiseLoop(audio.Patch{
		Filter: audio.LowPass, Cutoff: 420, Resonance: 0.35, Gain: 0.16, Tremolo: 0.6, TremoloRate: 0.13,
	})
	rushingAirLoop = noiseLoop(audio.Patch{
		Filter: audio.BandPass, Cutoff: 800, Resonance: 0.25, Gain: 0.3, Tremolo: 0.2, TremoloRate: 3.1,
	})
	leavesLoop = noiseLoop(audio.Patch{
		Filter: audio.BandPass, Cutoff: 3800, Resonance: 0.1, Gain: 0.016, Tremolo: 0.8, TremoloRate: 0.19,
	})
	shoreLoop = noiseLoop(audio.Patch{
		Filter: audio.BandPass, Cutoff: 1100, Resonance: 0.1, Gain: 0.06, Tremolo: 0.85, TremoloRate: 0.23,
	})
	underwaterLoop = noiseLoop(audio.Patch{
		Filter: audio.LowPass, Cutoff: 190, Resonance: 0.5, Gain: 0.5, Tremolo: 0.4, TremoloRate: 0.6,
	})
	caveLoop = noiseLoop(audio.Patch{
		Filter: audio.BandPass, Cutoff: 130, Resonance: 0.85, Gain: 0.2, Tremolo: 0.7, TremoloRate: 0.09,
	})
	fireLoop = noiseLoop(audio.Patch{
		Filter: audio.LowPass, Cutoff: 110, Resonance: 0.4, Gain: 0.7, Tremolo: 0.5, TremoloRate: 1.7,
	})
)

// Each of these is the variants of one call.
var (
	birdCalls = []audio.Sound{
		audio.Arpeggio(trill, 0, 0.075, 103, 103, 103, 105, 100),
		audio.Arpeggio(whistle, 0, 0.22, 100, 96),
		audio.Arpeggio(trill, 0, 0.13, 98, 102, 98, 102),
		slices.Concat(audio.Arpeggio(whistle, 0, 0.16, 98), audio.Arpeggio(trill, 0.25, 0.05, 105, 104, 103, 102, 101)),
	}
	cricketCalls = []audio.Sound{{
		{Patch: chirp, Length: 0.12, Pitch: 108},
		{Patch: chirp, At: 0.28, Length: 0.12, Pitch: 108},
		{Patch: chirp, At: 0.56, Length: 0.12, Pitch: 108},
	}}
	owlCalls = []audio.Sound{
		{{Patch: hoot, Length: 0.2, Pitch: 67}, {Patch: hoot, At: 0.55, Length: 0.45, Pitch: 66}},
	}
	caveDrips = []audio.Sound{
		{{Patch: drip, Pitch: 88}},
		{{Patch: drip, Pitch: 81}, {Patch: drip, At: 0.3, Pitch: 93, Attenuation: 0.5}},
	}
	caveRumbles = []audio.Sound{
		{{Patch: moan, Length: 2.5, Pitch: 36}},
		{{Patch: crash, Attenuation: 0.8}, {Patch: boom, Pitch: 24, Attenuation: 0.75}},
	}
	lavaBubbles = []audio.Sound{
		{{Patch: pop, Pitch: 43, Attenuation: 0.3}},
	}
)

var crackleSound = audio.Sound{{Patch: noiseBurst(audio.BandPass, 2600, 0.2, 0, 0.014)}}

// surroundings is where the player is, as far as it can be heard.
type surroundings struct {
	player     *sim.PlayerState
	isNight    bool
	underwater bool
	// These run from 0 to 1. Under water, the player is neither in a cave nor in the open.
	inCave, inOpen, aloft, inWoods float64

	shelter
	// weather and windSpeed are those outside any shelter.
	weather   weather.Conditions
	windSpeed float64
	// warmth is the climate's, at the player's height.
	warmth float64
}

func surroundingsOf(r *client.Replica, sheltered shelter) surroundings {
	const earMetres = 1.6
	player := &r.Player
	at := physics.BlockAt(player.Body.Feet)
	surface := max(player.Near.GroundHeight, float64(r.Blocks.Terrain().WaterLevel(at.X, at.Z)))
	s := surroundings{
		player:     player,
		isNight:    r.Clock.Night(),
		underwater: r.Terrain.LiquidAt(player.Body.Above(earMetres)) != world.Air,
		aloft:      ease.Smooth(10, 80, player.Body.Feet[1]-surface),
		inWoods:    ease.Smooth(0, 200, float64(player.Near.Leaves)),
		shelter:    sheltered,
		weather:    r.WeatherAt(player.Body.Feet),
		warmth:     float64(r.Blocks.Terrain().Climate(at.X, at.Z).WarmthAt(float32(at.Y))),
	}
	// Falling snow hushes the wind.
	s.windSpeed = s.weather.Wind.Len() * (1 - 0.5*s.weather.Snow)
	if !s.underwater {
		s.inCave = ease.Smooth(2, 14, player.Depth())
		s.inOpen = 1 - s.inCave
	}
	return s
}

// playAmbientLoops keeps the steady noises going for one tick, each as loud as the surroundings make it.
func playAmbientLoops(mixer *audio.Mixer, s *surroundings) {
	play := func(loop *audio.Note, volume float64) { playLoop(mixer, loop, volume, 0) }
	body, near := &s.player.Body, &s.player.Near
	height := body.Feet[1]

	exposure := max(s.aloft, ease.Smooth(100, 700, height))
	breeze := ease.Smooth(-3, 8, s.windSpeed)
	play(windLoop, s.inOpen*ease.Mix(0.4, 1, s.direct)*ease.Mix(0.7*breeze, 1, exposure))
	if s.underwater {
		play(underwaterLoop, 1)
	} else {
		play(rushingAirLoop, ease.Smooth(9, 42, body.Velocity.Len()))
		play(leavesLoop, s.inOpen*s.inWoods*ease.Mix(0.2, 1, s.direct)*min(1.6*breeze, 1))
		play(shoreLoop, ease.Smooth(0, 250, float64(near.Water)))
	}
	play(caveLoop, s.inCave*(0.5+0.5*ease.Smooth(0, -600, height)))
	if s.player.Vitals.BurningTicks > 0 {
		play(fireLoop, 1)
	} else {
		play(fireLoop, ease.Smooth(0, 120, float64(near.Lava)))
	}
}

// playAmbientCalls gives each of the occasional sounds its chance in one tick. They come from anywhere about.
func playAmbientCalls(mixer *audio.Mixer, d *dice.Dice, s *surroundings) {
	play := func(variants []audio.Sound, timesPerSecond float64) {
		if d.Roll() >= timesPerSecond*games.TickSeconds {
			return
		}
		sound := variants[d.Pick(len(variants))]
		mixer.Play(sound, audio.Placement{
			Ambient:     true,
			Pan:         d.Between(-0.9, 0.9),
			Attenuation: d.Between(0, 0.6),
			Semitones:   d.Between(-2, 2),
		})
	}
	height := s.player.Body.Feet[1]

	// Wildlife keeps near the ground, and out of the worst cold.
	wildlife := s.inOpen * (1 - s.aloft) * ease.Smooth(-1, -0.55, s.warmth)
	// It falls silent in bad weather.
	wildlife *= ease.Smooth(0.4, 0, max(s.weather.Rain, s.weather.Snow, s.weather.Sand))
	var byDay, byNight float64
	if s.isNight {
		byNight = wildlife
	} else {
		byDay = wildlife
	}
	play(birdCalls, byDay*(0.1+0.35*s.inWoods))
	play(cricketCalls, byNight*0.9)
	play(owlCalls, byNight*s.inWoods*0.05)
	play(caveDrips, s.inCave*0.3)
	play(caveRumbles, s.inCave*0.05*ease.Smooth(-40, -700, height))
	play(lavaBubbles, min(float64(s.player.Near.Lava)/40, 2))
}

// playFires gives each fire and station near the player its chance to crackle in one tick.
func (l *Listener) playFires() {
	const chancePerTick = 0.09
	for _, at := range l.replica.Player.Near.AmbientSources {
		if l.replica.Terrain.RoleAt(at) == content.Updraft || l.dice.Roll() >= chancePerTick {
			continue
		}
		where := l.at(physics.CentreOf(at))
		where.Ambient = true
		// A crackle carries less far than other sounds, and some are faint even close by.
		where.Attenuation = max(1.6*where.Attenuation, l.dice.Between(0, 0.8))
		l.mixer.Play(crackleSound, where)
	}
}
