package sound

import (
	"fmt"
	"math"
	"testing"

	"voxelcade/games/kit/audio"
	"voxelcade/games/sandbox/internal/sim"
)

// listen returns the peak of some seconds of a mixer, and their brightness: the frequency in hertz of a tone that is as rough.
func listen(m *audio.Mixer, seconds float64) (peak, brightness float64) {
	samples := make([][2]float64, int(seconds*audio.Rate))
	m.Stream(samples)
	var power, roughness, last float64
	for _, s := range samples {
		peak = max(peak, math.Abs(s[0]))
		power = power + s[0]*s[0]
		roughness = roughness + (s[0]-last)*(s[0]-last)
		last = s[0]
	}
	return peak, math.Sqrt(roughness/power) * audio.Rate / (2 * math.Pi)
}

func streaming() *audio.Mixer {
	m := audio.NewMixer()
	m.SetVolumes(1, 1, 1)
	listen(m, 0.01)
	return m
}

func TestEveryEventAndEveryStuffIsHeardAndNoneClips(t *testing.T) {
	all := map[string]audio.Sound{}
	for kind, s := range effects {
		fighting := kind >= int(sim.PlayerHit) && kind <= int(sim.ArrowShot) // package beasts has those
		if k := sim.EventKind(kind); k != sim.BlockStruck && k != sim.BlockBroken && k != sim.BlockPlaced && k != sim.Landed && !fighting {
			all[fmt.Sprint("event ", kind)] = s
		}
	}
	for stuff, s := range stuffs {
		for use, sound := range [...]audio.Sound{s.step, s.strike, s.build, s.shatter} {
			all[fmt.Sprint("stuff ", stuff, " use ", use)] = sound
		}
	}
	for name, s := range all {
		m := streaming()
		m.Play(s, audio.Where{})
		if peak, _ := listen(m, 0.5); peak < 0.01 || peak > 0.9 {
			t.Errorf("%s peaks at %.3f", name, peak)
		}
	}
}

func TestTheMusicDarkensWithDepth(t *testing.T) {
	var brightness [moods]float64
	for mood, song := range songs {
		m := streaming()
		m.Loop(audio.Music, song())
		_, brightness[mood] = listen(m, 12)
	}
	t.Log(brightness)
	if brightness[burrows] >= brightness[day] || brightness[abyss] >= brightness[burrows] {
		t.Errorf("from day to the abyss, it is as bright as %.0f Hz", brightness)
	}
}
