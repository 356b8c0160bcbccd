package penalty

import (
	"math"
	"slices"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/settings"
)

// listenToAGoal plays up to the first replay. It returns the root mean square of the left channel in each phase, and its peak.
// It leaves out the reaction to a miss, and the start of each phase, where the one before is still heard.
func listenToAGoal(choices settings.Choices) (loudness [phaseCount]float64, peak float64) {
	const settlingTicks = 25
	g := openGame(choices)
	stereo := make([][2]float64, audio.SampleRate/games.TickRate)
	var energy, samples [phaseCount]float64
	g.playDemoUntil(func() bool {
		g.Sound.Stream(stereo)
		m := g.match
		if m.phaseTicks > settlingTicks && (m.phase != reacting || m.scored()) {
			for _, sample := range stereo {
				samples[m.phase]++
				energy[m.phase] += sample[0] * sample[0]
				peak = max(peak, math.Abs(sample[0]))
			}
		}
		return m.phase == replaying
	})
	for p := range phaseCount {
		loudness[p] = math.Sqrt(energy[p] / max(samples[p], 1))
	}
	return loudness, peak
}

func TestTheCrowdHushesAndRoarsAndEachVolumeIsObeyed(t *testing.T) {
	crowd, _ := listenToAGoal(settings.Choices{"penalty.effects_volume": "0"})
	hushes := crowd[charging] <= 0.7*crowd[aiming]
	swells := crowd[playing] >= 1.3*crowd[charging]
	roars := crowd[reacting] >= 2*crowd[aiming]
	if !hushes || !swells || !roars {
		t.Errorf("the crowd does not hush, swell and roar: %v", crowd)
	}

	effects, peak := listenToAGoal(settings.Choices{"penalty.crowd_volume": "0"})
	if effects[charging] < 0.01 || effects[reacting] > crowd[reacting]/4 || peak < 0.2 {
		t.Errorf("without the crowd it is %v, and the peak is %v", effects, peak)
	}

	neither, _ := listenToAGoal(settings.Choices{"penalty.crowd_volume": "0", "penalty.effects_volume": "0"})
	if slices.Max(neither[:]) > 1e-3 {
		t.Errorf("with neither it is %v", neither)
	}
}
