package sound

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/rivers"
)

var (
	streamLoop = noiseLoop(audio.Patch{Filter: audio.BandPass, Cutoff: 1700, Resonance: 0.3, Gain: 0.09, Tremolo: 0.35, TremoloRate: 1.3})
	rapidsLoop = noiseLoop(audio.Patch{Filter: audio.BandPass, Cutoff: 1050, Gain: 0.22, Tremolo: 0.2, TremoloRate: 0.7})
	// A fall is a hiss, which distance and walls take away, over a roar, which they do not.
	fallHissLoop = noiseLoop(audio.Patch{Filter: audio.BandPass, Cutoff: 2500, Gain: 0.16})
	fallRoarLoop = noiseLoop(audio.Patch{Filter: audio.LowPass, Cutoff: 300, Resonance: 0.1, Gain: 0.7, Tremolo: 0.15, TremoloRate: 0.45})

	// gurgle is one bubble, whose note rises as it nears the surface.
	gurgle = audio.Sound{{Patch: &audio.Patch{Gain: 0.045, Attack: 0.004, Decay: 0.05, Glide: 130}, Pitch: 80}}
)

// chorus adds up noises from many places into one.
type chorus struct{ power, pannedPower float64 }

func (c *chorus) add(power, pan float64) {
	c.power += power
	c.pannedPower += power * pan
}

func (c *chorus) pan() float64 {
	if c.power == 0 {
		return 0
	}
	return c.pannedPower / c.power
}

// volume nears 1 as the power grows.
func (c *chorus) volume() float64 { return math.Sqrt(c.power / (1 + c.power)) }

// runningWater is the sound of the rivers about the player, as it would be in the open.
type runningWater struct{ stream, rapids, fallHiss, fallRoar chorus }

// listenToWater has each sound's power fall with the square of its distance.
func listenToWater(survey *rivers.Survey, ear mgl64.Vec3, panOf func(mgl64.Vec3) float64) (heard runningWater) {
	// These are the distances, in metres, at which one source alone has a power of 1.
	const streamMetres, rapidsMetres, hissMetres, roarMetres = 1.2, 1.5, 18, 30
	const briskSpeed = 1.5
	for patch := range survey.Patches.All() {
		metres := patch.At.Sub(ear).Len()
		if metres >= rivers.PatchReach {
			continue
		}
		nearness := ease.Smooth(rivers.PatchReach, rivers.PatchReach/2, metres) / (metres*metres + rivers.PatchMetres)
		briskness := min(math.Hypot(float64(patch.X), float64(patch.Z))/briskSpeed, 1)
		turbulence := float64(patch.Turbulence)
		pan := panOf(patch.At)
		heard.stream.add(streamMetres*streamMetres*nearness*briskness*briskness, pan)
		heard.rapids.add(rapidsMetres*rapidsMetres*nearness*turbulence*turbulence, pan)
	}
	for fall := range survey.Falls.All() {
		// It is heard from the nearest point of its height.
		source := fall.Foot
		source[1] += min(max(ear[1]-source[1], 0), fall.Height/2)
		metres := source.Sub(ear).Len()
		power := fall.Power() / (metres*metres + 1)
		pan := panOf(source)
		heard.fallHiss.add(hissMetres*hissMetres*power*ease.Smooth(rivers.FallReach/3, 0, metres), pan)
		heard.fallRoar.add(roarMetres*roarMetres*power*fall.Power()*ease.Smooth(rivers.FallReach, 0, metres), pan)
	}
	return heard
}

// playWater keeps the streams, the rapids and the falls going for one tick.
func (l *Listener) playWater(s *surroundings) {
	// The mixer smooths the steps between one listening and the next.
	const listenTicks, gurglesPerSecond = 4, 22
	if s.muffled < inaudible {
		return
	}
	ear, _ := s.player.Body.Eye()
	l.rivers.Advance(ear)
	if l.shelter.ticks%listenTicks == 1 {
		l.water = listenToWater(l.rivers, ear, l.panOf)
	}
	water := &l.water
	playLoop(l.mixer, streamLoop, s.direct*water.stream.volume(), water.stream.pan())
	playLoop(l.mixer, rapidsLoop, ease.Mix(0.15*s.muffled, 1, s.direct)*water.rapids.volume(), water.rapids.pan())
	playLoop(l.mixer, fallHissLoop, s.direct*water.fallHiss.volume(), water.fallHiss.pan())
	playLoop(l.mixer, fallRoarLoop, ease.Mix(0.6*s.muffled, 1, s.direct)*water.fallRoar.volume(), water.fallRoar.pan())

	if volume := s.direct * water.stream.volume(); volume > inaudible && l.dice.Roll() < gurglesPerSecond*games.TickSeconds {
		l.mixer.Play(gurgle, audio.Placement{
			Ambient:     true,
			Pan:         water.stream.pan() + l.dice.Between(-0.3, 0.3),
			Attenuation: 1 - volume*l.dice.Between(0.2, 1),
			Semitones:   l.dice.Between(-9, 11),
		})
	}
}
