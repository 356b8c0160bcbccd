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
)

// FrameRun is one playing of a scene's demo.
type FrameRun struct {
	app.Timing
	Setup *journal.Setup
}

// summary is what a run comes to.
type summary struct {
	total, mean, p50, p99, worst time.Duration
	low                          time.Duration // the mean of the slowest 1% of frames
	rules, scene, wait           time.Duration // means, as the next two are
	cpu, gpu                     render.Times
	quads, draws, backlog        float64
	peak                         int // of the backlog
}

func (run *FrameRun) summarise() (s summary) {
	var sorted []time.Duration
	timed := 0
	for _, f := range run.Frames {
		sorted = append(sorted, f.Total)
		s.total = s.total + f.Total
		s.rules = s.rules + f.Rules
		s.scene = s.scene + f.Scene
		s.wait = s.wait + f.Wait
		s.quads = s.quads + float64(f.Quads)
		s.draws = s.draws + float64(f.Draws)
		s.backlog = s.backlog + float64(f.Backlog)
		s.peak = max(s.peak, f.Backlog)
		for p := range render.Passes {
			s.cpu[p] = s.cpu[p] + f.CPU[p]
			s.gpu[p] = s.gpu[p] + f.GPU[p]
		}
		if f.GPU.Total() > 0 {
			timed++
		}
	}
	slices.Sort(sorted)
	n, slowest := len(sorted), (len(sorted)+99)/100
	for _, frame := range sorted[n-slowest:] {
		s.low += frame
	}
	each := time.Duration(n)
	s.mean, s.p50, s.p99, s.worst, s.low = s.total/each, sorted[(n-1)/2], p99(sorted), sorted[n-1], s.low/time.Duration(slowest)
	s.rules = s.rules / each
	s.scene = s.scene / each
	s.wait = s.wait / each
	s.quads = s.quads / float64(n)
	s.draws = s.draws / float64(n)
	s.backlog = s.backlog / float64(n)
	for p := range render.Passes {
		s.cpu[p], s.gpu[p] = s.cpu[p]/each, s.gpu[p]/time.Duration(max(timed, 1))
	}
	return s
}

// Frames times a scene's demo. It hands each run, from 1, to keep.
func (r *Report) Frames(setup *journal.Setup, frames int, o app.Options, keep func(number int, run *FrameRun) error) error {
	r.plan("drawing", r.count*frames)
	for number := range r.count {
		t, err := app.Demo(setup, frames, o, r.advance)
		if err != nil {
			return err
		}
		if number == 0 {
			r.note("gl", t.Driver.Renderer)
			r.note("size", setup.Size.String())
		}
		run := &FrameRun{t, setup}
		r.addFrames(run)
		if err := keep(number+1, run); err != nil {
			return err
		}
	}
	return nil
}

func (r *Report) addFrames(run *FrameRun) {
	s, frames := run.summarise(), len(run.Frames)
	name := fmt.Sprintf("/scene=%s/quality=%s", run.Setup.Scene, run.Graphics.Quality)
	r.add("Frames"+name, frames, s.total,
		figure{run.Graphics.Horizon, "horizon-m"}, figure{ms(s.p50), "p50-ms"}, figure{ms(s.p99), "p99-ms"},
		figure{1 / s.mean.Seconds(), "fps"}, figure{1 / s.low.Seconds(), "low1-fps"},
		figure{ms(s.mean - s.wait), "cpu-ms"}, figure{ms(s.gpu.Total()), "gpu-ms"},
		figure{float64(int(s.quads)), "quads"}, figure{float64(s.peak), "backlog"}, figure{s.backlog, "mean-backlog"})
	// Each part of a frame is a benchmark of its own, so that benchstat compares them one by one.
	for _, p := range s.parts() {
		r.add("Pass"+name+"/pass="+p.name, frames, p.cpu*time.Duration(frames), figure{ms(p.gpu), "gpu-ms"})
	}
}

// part is a step of a frame, and its mean times.
type part struct {
	name     string
	cpu, gpu time.Duration
}

// parts lists those that ran.
func (s *summary) parts() []part {
	all := []part{{name: "rules", cpu: s.rules}, {name: "scene", cpu: s.scene}}
	for p := range render.Passes {
		if s.cpu[p]+s.gpu[p] > 0 {
			all = append(all, part{p.String(), s.cpu[p], s.gpu[p]})
		}
	}
	return all
}

// CSV writes a row for each frame, after a heading if it is the first run. A time that was not measured is left empty.
func (run *FrameRun) CSV(out io.Writer, number int) error {
	w := csv.NewWriter(out)
	text := func(d time.Duration) string { return strconv.FormatFloat(ms(d), 'f', 4, 64) }
	row := []string{"run", "frame", "frame_ms", "rules_ms", "scene_ms", "wait_ms", "quads", "draws", "backlog"}
	for _, where := range []string{"cpu", "gpu"} {
		for p := range render.Passes {
			row = append(row, fmt.Sprintf("%s_%v_ms", where, p))
		}
	}
	if number == 1 {
		_ = w.Write(row) // Error reports any failure
	}
	for i, f := range run.Frames {
		row = append(row[:0], strconv.Itoa(number), strconv.Itoa(i), text(f.Total), text(f.Rules), text(f.Scene), text(f.Wait),
			strconv.Itoa(f.Quads), strconv.Itoa(f.Draws), strconv.Itoa(f.Backlog))
		for _, d := range f.CPU {
			row = append(row, text(d))
		}
		for _, d := range f.GPU {
			row = append(row, text(d))
			if f.GPU.Total() == 0 {
				row[len(row)-1] = ""
			}
		}
		_ = w.Write(row)
	}
	w.Flush()
	return w.Error()
}
