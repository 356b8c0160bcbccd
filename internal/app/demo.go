package app

import (
	"errors"
	"time"

	"voxelcade/games"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/journal"
	"voxelcade/internal/window"
	"voxelcade/render"
)

const (
	// warmFrames are drawn before a demo is timed, so that its shaders are compiled.
	warmFrames = 3
	// softwareStride is how many frames apart a software driver has its passes timed.
	softwareStride = 10
)

// FrameTime is where the time of one frame went.
type FrameTime struct {
	Total time.Duration
	// The main thread runs the rules, fills the frame, draws its passes, and then waits for the GPU.
	Rules, Scene, Wait time.Duration
	CPU, GPU           render.Times // the second is zero if it was not measured
	Quads, Draws       int
	Backlog            int // chunks that were wanted and not there
}

// Timing is the result of a demo.
type Timing struct {
	Driver   render.Info
	Graphics settings.Graphics
	Frames   []FrameTime
}

var errStopped = errors.New("the benchmark was stopped before its end; let it finish, or ask for fewer --frames")

// Demo loads a scene, then plays its demo in a window as fast as it can, one tick to a frame.
// Each frame is timed until the GPU has finished it, and then progress is called.
//
// Timing its passes slows a software driver, so that is done in a second playing, of some of the frames.
func Demo(setup *journal.Setup, frames int, o Options, progress func()) (t Timing, err error) {
	t.Frames = make([]FrameTime, frames)
	err = perform(setup, o, func(s *stage) {
		t.Driver = s.Info()
		t.Graphics = s.settings.Graphics
		s.TimeGPU = !s.software
		for i := 0; i < frames && !s.Closing(); i++ {
			t.Frames[i] = s.timeFrame(1, false)
			progress()
		}
	})
	if err != nil || !t.Driver.Software() {
		return t, err
	}
	return t, perform(setup, o, func(s *stage) {
		for i, ticks := 0, 1; i < frames && !s.Closing(); i, ticks = i+softwareStride, softwareStride {
			s.TimeGPU = false
			s.timeFrame(ticks, true) // so that no compiling or loading is counted
			s.TimeGPU = true
			t.Frames[i].GPU = s.timeFrame(0, false).GPU
		}
	})
}

// perform opens a window, warms it up, and hands it to a demo.
func perform(setup *journal.Setup, o Options, demo func(*stage)) (err error) {
	s, err := openFixed(setup, window.Options{Width: setup.Size.W, Height: setup.Size.H, Exact: true}, o)
	if err != nil {
		return err
	}
	defer s.closeInto(&err)
	s.SetVSync(false)
	for range warmFrames {
		s.timeFrame(0, true)
	}
	if len(s.Problems()) == 0 {
		demo(s)
	}
	if s.Closing() {
		return errStopped
	}
	return errors.Join(s.Err(), s.soundShaders(o))
}

func (s *stage) timeFrame(ticks int, still bool) (t FrameTime) {
	start := time.Now()
	s.Poll(0)
	s.playDemo(ticks)
	t.Rules = time.Since(start)
	width, height := s.Pixels()
	s.compose(width, height, games.Moment{Blend: 1, Still: still})
	t.Scene = time.Since(start) - t.Rules
	s.Draw(&s.frame, width, height)
	drawn := time.Now()
	s.Finish() // Zink does not wait in a Finish that follows a swap.
	s.Swap()
	s.Finish()
	t.Total, t.Wait = time.Since(start), time.Since(drawn)

	stream, stats := s.scene.Status().Stream, s.Stats()
	t.Quads = stats.Quads
	t.Draws = stats.Draws
	t.Backlog = stream.Waiting + stream.Working
	t.CPU, t.GPU = s.Times()
	return t
}
