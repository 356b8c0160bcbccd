package planet

import (
	"fmt"
	"math"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/planet/internal/sim"
)

// peakOf returns the loudest sample of half a second, in each tick of which a function is called.
func peakOf(play func(mixer *audio.Mixer, tick int)) (peak float64) {
	mixer := audio.NewMixer()
	mixer.SetVolumes(1, 1, 1)
	samples := make([][2]float64, audio.SampleRate/games.TickRate)
	for tick := range games.TickRate / 2 {
		play(mixer, tick)
		mixer.Stream(samples)
		for _, sample := range samples {
			peak = max(peak, math.Abs(sample[0]), math.Abs(sample[1]))
		}
	}
	return peak
}

func TestEveryToolAndEveryGreatEventIsHeard(t *testing.T) {
	const faintest = 0.02
	events := []sim.Event{{Kind: sim.WeaponStruck, Weapon: sim.Comet}}
	for tool := range toolCount {
		events = append(events, sim.Event{Kind: sim.WeaponFired, Weapon: firstTool + tool})
	}
	for kind := range worldSounds {
		events = append(events, sim.Event{Kind: kind, Size: 100})
	}
	peaks := map[string]float64{}
	for _, e := range events {
		peaks[fmt.Sprintf("event %d of weapon %d", e.Kind, e.Weapon)] = peakOf(func(mixer *audio.Mixer, tick int) {
			// A mixer drops what is played before anything has listened to it.
			if tick == 1 {
				(&soundscape{mixer: mixer}).playEvent(&e, sim.Laser)
			}
		})
	}
	for name, hum := range map[string]*audio.Note{
		"steam": steamHum, "surf": surfHum, "fire": fireHum, "eruption": eruptionHum, "quake": quakeHum,
		"ray": freezingRayHum, "ice": creakingIceHum, "tape": tapeHum,
	} {
		peaks[name] = peakOf(func(mixer *audio.Mixer, _ int) { mixer.Hum(hum, audio.Placement{}) })
	}
	for name, peak := range peaks {
		t.Logf("%s: %.2f", name, peak)
		if !(peak > faintest && peak <= 1) {
			t.Errorf("%s peaks at %v", name, peak)
		}
	}
}
