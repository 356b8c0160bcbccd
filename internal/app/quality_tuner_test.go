package app

import (
	"testing"
	"time"

	"voxelcade/games/kit/settings"
	"voxelcade/render"
	"voxelcade/render/pipeline"
)

// simulatedMachine is a computer whose frames wait for its display.
type simulatedMachine struct {
	// refresh is the time between the frames that it can show, and reported is what its monitor says of that.
	refresh, reported time.Duration
	// cpuMS is for the rules and the scene, and gpuMS has a time for each quality level.
	cpuMS int
	gpuMS []int
	// noTimer makes its driver's timer read 0.
	noTimer bool
}

func (m simulatedMachine) frame(level int) frameCost {
	cpuTime := time.Duration(m.cpuMS) * time.Millisecond
	gpuTime := time.Duration(m.gpuMS[level]) * time.Millisecond
	refreshes := (max(cpuTime, gpuTime) + m.refresh - 1) / m.refresh
	interval := refreshes * m.refresh

	var cpu, gpu render.Times
	cpu[pipeline.CanvasPhase] = interval - cpuTime // The driver waits for the display here.
	if !m.noTimer {
		gpu[0] = gpuTime
	}
	return measureFrame(interval, cpuTime, cpu, gpu)
}

// tunedLevel runs a first start, with slow loading and a stall now and then.
func tunedLevel(machine simulatedMachine) int {
	const loadingFrames, framesPerStall = 20, 50
	stall := frameCost{interval: 200 * time.Millisecond, cpu: 190 * time.Millisecond, gpu: time.Millisecond}
	tuner := qualityTuner{refreshPeriod: machine.reported}
	for frames := 0; ; frames++ {
		loading := frames <= loadingFrames
		frame := machine.frame(tuner.level)
		if loading || frames%framesPerStall == 0 {
			frame = stall
		}
		if _, done := tuner.observe(frame, loading); done {
			return tuner.level
		}
	}
}

func TestAFirstRunStepsDownOnlyForASlowMachine(t *testing.T) {
	const (
		hz30  = time.Second / 30
		hz50  = time.Second / 50
		hz60  = time.Second / 60
		hz144 = time.Second / 144
	)
	fast := []int{4, 3, 2, 1}
	aLittleSlow := []int{20, 12, 8, 4}
	cases := []struct {
		name      string
		machine   simulatedMachine
		wantLevel int
	}{
		{"fast at 60 Hz", simulatedMachine{refresh: hz60, reported: hz60, cpuMS: 3, gpuMS: fast}, 0},
		{"fast at 50 Hz", simulatedMachine{refresh: hz50, reported: hz50, cpuMS: 3, gpuMS: fast}, 0},
		{"fast at 30 Hz", simulatedMachine{refresh: hz30, reported: hz30, cpuMS: 3, gpuMS: fast}, 0},
		{"fast at an unknown 30 Hz", simulatedMachine{refresh: hz30, cpuMS: 3, gpuMS: fast}, 0},
		{"held to 30 by a battery saver", simulatedMachine{refresh: hz30, reported: hz60, cpuMS: 3, gpuMS: fast}, 0},
		{"clocked down at 30 Hz", simulatedMachine{refresh: hz30, reported: hz30, cpuMS: 3, gpuMS: []int{26, 26, 26, 26}}, 0},
		{"72 frames at 144 Hz", simulatedMachine{refresh: hz144, reported: hz144, cpuMS: 3, gpuMS: []int{13, 9, 6, 3}}, 0},
		{"a little slow", simulatedMachine{refresh: hz60, reported: hz60, cpuMS: 3, gpuMS: aLittleSlow}, 1},
		{"slow", simulatedMachine{refresh: hz60, reported: hz60, cpuMS: 3, gpuMS: []int{40, 25, 15, 8}}, 2},
		{"slow at 30 Hz", simulatedMachine{refresh: hz30, reported: hz30, cpuMS: 3, gpuMS: []int{60, 40, 25, 8}}, 2},
		{"very slow", simulatedMachine{refresh: hz60, reported: hz60, cpuMS: 3, gpuMS: []int{90, 60, 30, 20}}, 3},
		{"a slow CPU", simulatedMachine{refresh: hz60, reported: hz60, cpuMS: 25, gpuMS: fast}, 3},
		{"slow with no timer", simulatedMachine{refresh: hz60, reported: hz60, cpuMS: 3, gpuMS: aLittleSlow, noTimer: true}, 1},
		{"fast at 30 Hz with no timer", simulatedMachine{refresh: hz30, reported: hz30, cpuMS: 3, gpuMS: fast, noTimer: true}, 0},
	}
	for _, c := range cases {
		if got := tunedLevel(c.machine); got != c.wantLevel {
			t.Errorf("%s: stopped at level %d, want %d", c.name, got, c.wantLevel)
		}
	}
}

func TestEveryQualityLevelIsValidSettings(t *testing.T) {
	for _, level := range qualityLevels {
		for key, value := range level.choices {
			if err := (settings.Choices{}).Set(key, value); err != nil {
				t.Error(err)
			}
		}
	}
}
