package app

import (
	"testing"
	"time"

	"voxelcade/games/kit/settings"
	"voxelcade/render"
)

// machine is a computer whose frames wait for its display.
type machine struct {
	refresh  time.Duration   // between the frames that it can show
	reported time.Duration   // what its monitor says of that
	cpu      time.Duration   // for the rules and the scene
	gpu      []time.Duration // at each rung
	untimed  bool            // its driver's timer reads 0
}

func (m machine) frame(rung int) frameCost {
	work := max(m.cpu, m.gpu[rung])
	interval := (work + m.refresh - 1) / m.refresh * m.refresh
	var cpu, gpu render.Times
	cpu[render.Passes-1] = interval - m.cpu // The driver waits for the display here.
	if !m.untimed {
		gpu[0] = m.gpu[rung]
	}
	return measureFrame(interval, m.cpu, cpu, gpu)
}

// tunedRung runs a first start, with slow loading and a stall now and then.
func tunedRung(m machine) int {
	const loadingFrames = 20
	stall := frameCost{interval: 200 * time.Millisecond, cpu: 190 * time.Millisecond, gpu: time.Millisecond}
	tuning := tuner{refresh: m.reported}
	for frames := 0; ; frames++ {
		loading := frames <= loadingFrames
		frame := m.frame(tuning.rung)
		if loading || frames%50 == 0 {
			frame = stall
		}
		if _, done := tuning.observe(frame, loading); done {
			return tuning.rung
		}
	}
}

func milliseconds(each ...time.Duration) []time.Duration {
	for i := range each {
		each[i] *= time.Millisecond
	}
	return each
}

func TestAFirstRunStepsDownOnlyForASlowMachine(t *testing.T) {
	const hz30, hz50, hz60, hz144 = time.Second / 30, time.Second / 50, time.Second / 60, time.Second / 144
	const light, heavy = 3 * time.Millisecond, 25 * time.Millisecond
	fast := milliseconds(4, 3, 2, 1)
	for _, c := range []struct {
		name string
		machine
		want int
	}{
		{"fast at 60 Hz", machine{hz60, hz60, light, fast, false}, 0},
		{"fast at 50 Hz", machine{hz50, hz50, light, fast, false}, 0},
		{"fast at 30 Hz", machine{hz30, hz30, light, fast, false}, 0},
		{"fast at an unknown 30 Hz", machine{hz30, 0, light, fast, false}, 0},
		{"held to 30 by a battery saver", machine{hz30, hz60, light, fast, false}, 0},
		{"clocked down at 30 Hz", machine{hz30, hz30, light, milliseconds(26, 26, 26, 26), false}, 0},
		{"72 frames at 144 Hz", machine{hz144, hz144, light, milliseconds(13, 9, 6, 3), false}, 0},
		{"a little slow", machine{hz60, hz60, light, milliseconds(20, 12, 8, 4), false}, 1},
		{"slow", machine{hz60, hz60, light, milliseconds(40, 25, 15, 8), false}, 2},
		{"slow at 30 Hz", machine{hz30, hz30, light, milliseconds(60, 40, 25, 8), false}, 2},
		{"very slow", machine{hz60, hz60, light, milliseconds(90, 60, 30, 20), false}, 3},
		{"a slow CPU", machine{hz60, hz60, heavy, fast, false}, 3},
		{"slow with no timer", machine{hz60, hz60, light, milliseconds(20, 12, 8, 4), true}, 1},
		{"fast at 30 Hz with no timer", machine{hz30, hz30, light, fast, true}, 0},
	} {
		if got := tunedRung(c.machine); got != c.want {
			t.Errorf("%s: stopped at rung %d, want %d", c.name, got, c.want)
		}
	}
}

func TestEveryRungIsValidSettings(t *testing.T) {
	for _, rung := range ladder {
		for key, value := range rung.choices {
			if err := (settings.Choices{}).Set(key, value); err != nil {
				t.Error(err)
			}
		}
	}
}
