//go:build cgo

package bench

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"

	"voxelcade/internal/app"
	"voxelcade/internal/journal"
	"voxelcade/render"
	"voxelcade/render/pipeline"
)

// FrameRun is one playing of a scene's demo.
type FrameRun struct {
	app.Timing
	Setup *journal.Setup
}

// Frames times a scene's demo. It hands each run to keep, with its number, which starts at 1.
func (r *Report) Frames(setup *journal.Setup, frames int, o app.Options, keep func(number int, run *FrameRun) error) error {
	r.startProgress("drawing", r.repetitions*frames)
	for number := 1; number <= r.repetitions; number++ {
		timing, err := app.Demo(setup, frames, o, r.advanceProgress)
		if err != nil {
			return err
		}
		if number == 1 {
			r.addNote("gl", timing.Driver.Renderer)
			r.addNote("size", setup.Size.String())
		}
		run := &FrameRun{Timing: timing, Setup: setup}
		r.addFrameResults(run)
		if err := keep(number, run); err != nil {
			return err
		}
	}
	return nil
}

func (r *Report) addFrameResults(run *FrameRun) {
	s := run.summarise()
	frames := len(run.Frames)
	name := fmt.Sprintf("/scene=%s/quality=%s", run.Setup.Scene, run.Graphics.Quality)
	r.addResult("Frames"+name, frames, s.total,
		metric{run.Graphics.Horizon, "horizon-m"},
		metric{milliseconds(s.median), "p50-ms"},
		metric{milliseconds(s.p99), "p99-ms"},
		metric{framesPerSecond(s.mean), "fps"},
		metric{framesPerSecond(s.meanOfSlowest), "low1-fps"},
		metric{milliseconds(s.mean - s.meanWait), "cpu-ms"},
		metric{milliseconds(s.meanGPU), "gpu-ms"},
		metric{float64(int(s.meanQuads)), "quads"},
		metric{float64(int(s.meanShadowQuads)), "shadow-quads"},
		metric{float64(int(s.meanDraws)), "draws"},
		metric{float64(s.peakBacklog), "backlog"},
		metric{s.meanBacklog, "mean-backlog"},
	)
	// Each step of a frame is a benchmark of its own, so that benchstat compares them one by one.
	for _, step := range s.steps {
		r.addResult("Pass"+name+"/pass="+step.name, frames, step.cpu*time.Duration(frames), metric{milliseconds(step.gpu), "gpu-ms"})
	}
}

func framesPerSecond(frame time.Duration) float64 { return 1 / frame.Seconds() }

// frameSummary is the statistics of one run.
type frameSummary struct {
	total, mean, median, p99, worst time.Duration
	// meanOfSlowest is the mean of the slowest 1% of the frames.
	meanOfSlowest     time.Duration
	meanWait, meanGPU time.Duration

	meanQuads, meanShadowQuads, meanDraws, meanBacklog float64
	peakBacklog                                        int

	// steps lists the rules, the scene, and those passes of the renderer that ran.
	steps []frameStep
}

// frameStep is one step of a frame, and its mean times.
type frameStep struct {
	name     string
	cpu, gpu time.Duration
}

func (run *FrameRun) summarise() frameSummary {
	var s frameSummary
	var durations []time.Duration
	var wait time.Duration
	var quads, shadowQuads, draws, backlog int
	for _, frame := range run.Frames {
		durations = append(durations, frame.Total)
		wait += frame.Wait
		quads += frame.Quads
		shadowQuads += frame.ShadowQuads
		draws += frame.Draws
		backlog += frame.Backlog
		s.peakBacklog = max(s.peakBacklog, frame.Backlog)
	}
	count := len(durations)
	s.meanWait = wait / time.Duration(count)
	s.meanQuads = float64(quads) / float64(count)
	s.meanShadowQuads = float64(shadowQuads) / float64(count)
	s.meanDraws = float64(draws) / float64(count)
	s.meanBacklog = float64(backlog) / float64(count)

	slices.Sort(durations)
	slowest := durations[count-percentOf(count, 1):]
	s.total = sum(durations)
	s.mean = s.total / time.Duration(count)
	s.median = percentile(durations, 50)
	s.p99 = percentile(durations, 99)
	s.worst = durations[count-1]
	s.meanOfSlowest = sum(slowest) / time.Duration(len(slowest))

	s.steps = run.meanSteps()
	for _, step := range s.steps {
		s.meanGPU += step.gpu
	}
	return s
}

func sum(durations []time.Duration) time.Duration {
	var total time.Duration
	for _, d := range durations {
		total += d
	}
	return total
}

// meanSteps returns the mean times of the steps that ran. The GPU's means leave out the frames that it did not time.
func (run *FrameRun) meanSteps() []frameStep {
	var rules, scene time.Duration
	var cpu, gpu render.Times
	timedOnGPU := 0
	for _, frame := range run.Frames {
		rules += frame.Rules
		scene += frame.Scene
		for pass := range pipeline.Phases {
			cpu[pass] += frame.CPU[pass]
			gpu[pass] += frame.GPU[pass]
		}
		if frame.GPU.Total() > 0 {
			timedOnGPU++
		}
	}
	frames := time.Duration(len(run.Frames))
	steps := []frameStep{{name: "rules", cpu: rules / frames}, {name: "scene", cpu: scene / frames}}
	for pass := range pipeline.Phases {
		step := frameStep{name: pass.String(), cpu: cpu[pass] / frames, gpu: gpu[pass] / time.Duration(max(timedOnGPU, 1))}
		if step.cpu+step.gpu > 0 {
			steps = append(steps, step)
		}
	}
	return steps
}

// CSV writes a row for each frame, after a heading if the run's number is 1.
func (run *FrameRun) CSV(out io.Writer, number int) error {
	var rows [][]string
	if number == 1 {
		rows = append(rows, csvHeading())
	}
	for i := range run.Frames {
		rows = append(rows, csvRow(number, i, &run.Frames[i]))
	}
	return csv.NewWriter(out).WriteAll(rows)
}

func csvHeading() []string {
	heading := []string{"run", "frame", "frame_ms", "rules_ms", "scene_ms", "wait_ms", "quads", "draws", "backlog"}
	for _, processor := range []string{"cpu", "gpu"} {
		for pass := range pipeline.Phases {
			heading = append(heading, fmt.Sprintf("%s_%v_ms", processor, pass))
		}
	}
	return heading
}

// csvRow returns the row of one frame. If the GPU did not time the frame, its columns are empty.
func csvRow(runNumber, frameNumber int, frame *app.FrameTime) []string {
	format := func(d time.Duration) string { return strconv.FormatFloat(milliseconds(d), 'f', 4, 64) }
	row := []string{
		strconv.Itoa(runNumber), strconv.Itoa(frameNumber),
		format(frame.Total), format(frame.Rules), format(frame.Scene), format(frame.Wait),
		strconv.Itoa(frame.Quads), strconv.Itoa(frame.Draws), strconv.Itoa(frame.Backlog),
	}
	for _, onCPU := range frame.CPU {
		row = append(row, format(onCPU))
	}
	for _, onGPU := range frame.GPU {
		if frame.GPU.Total() == 0 {
			row = append(row, "")
		} else {
			row = append(row, format(onGPU))
		}
	}
	return row
}
