package sound

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"voxelcade/games/kit/audio"
	"voxelcade/games/sandbox/internal/sim"
)

// measure returns the peak of some seconds of a mixer, and their brightness: the frequency in hertz of a tone that is as rough.
func measure(mixer *audio.Mixer, seconds float64) (peak, brightness float64) {
	samples := make([][2]float64, int(seconds*audio.SampleRate))
	mixer.Stream(samples)
	var power, roughness, previous float64
	for _, sample := range samples {
		left := sample[0]
		peak = max(peak, math.Abs(left))
		power += left * left
		roughness += (left - previous) * (left - previous)
		previous = left
	}
	return peak, math.Sqrt(roughness/power) * audio.SampleRate / (2 * math.Pi)
}

// newStreamingMixer returns one at full volume, which has been read from and so takes sounds.
func newStreamingMixer() *audio.Mixer {
	mixer := audio.NewMixer()
	mixer.SetVolumes(1, 1, 1)
	measure(mixer, 0.01)
	return mixer
}

func TestEveryEventAndEverySubstanceIsHeardAndNoneClips(t *testing.T) {
	soundLikeTheirBlock := []sim.EventKind{sim.BlockStruck, sim.BlockBroken, sim.BlockPlaced, sim.Landed}
	sounds := map[string]audio.Sound{"the death of a friend": friendDiedSound}
	for kind := range sim.EventKinds {
		// Package creatureview has the sounds of fighting.
		isFighting := kind >= sim.PlayerHit && kind <= sim.ArrowShot
		if !isFighting && !slices.Contains(soundLikeTheirBlock, kind) {
			sounds[fmt.Sprint("event ", kind)] = slices.Concat(eventSounds[kind], fishingSounds[kind])
		}
	}
	for substance, block := range substanceSounds {
		sounds[fmt.Sprint("stepping on substance ", substance)] = block.step
		sounds[fmt.Sprint("striking substance ", substance)] = block.strike
		sounds[fmt.Sprint("placing substance ", substance)] = block.place
		sounds[fmt.Sprint("shattering substance ", substance)] = block.shatter
	}
	for name, sound := range sounds {
		mixer := newStreamingMixer()
		mixer.Play(sound, audio.Placement{})
		if peak, _ := measure(mixer, 0.5); peak < 0.01 || peak > 0.9 {
			t.Errorf("%s peaks at %.3f", name, peak)
		}
	}
}

func TestTheMusicDarkensWithDepth(t *testing.T) {
	var brightness [themeCount]float64
	for theme, song := range songs {
		mixer := newStreamingMixer()
		mixer.Loop(audio.Music, song())
		_, brightness[theme] = measure(mixer, 12)
	}
	if brightness[burrowsTheme] >= brightness[dayTheme] || brightness[abyssTheme] >= brightness[burrowsTheme] {
		t.Errorf("from day to the abyss, it is as bright as %.0f Hz", brightness)
	}
}
