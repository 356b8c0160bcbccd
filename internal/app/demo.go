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
	// warmUpFrames is how many frames are drawn before a demo is timed, so that its shaders are compiled.
	warmUpFrames = 3
	// softwareTimingStride is how many frames apart a software driver has its passes timed.
	softwareTimingStride = 10
)

// FrameTime is where the time of one frame went.
type FrameTime struct {
	Total time.Duration
	// The main thread runs the rules, fills the frame, draws its passes, and then waits for the GPU.
	Rules, Scene, Wait time.Duration
	// CPU and GPU hold the times of the passes. GPU is zero if it was not measured.
	CPU, GPU     render.Times
	Quads, Draws int
	// ShadowQuads is those of Quads that were drawn for the sun.
	ShadowQuads int
	// Backlog counts the chunks that were wanted and not there.
	Backlog int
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
func Demo(setup *journal.Setup, frames int, options Options, progress func()) (Timing, error) {
	timing := Timing{Frames: make([]FrameTime, frames)}
	err := inBenchmarkWindow(setup, options, func(p *presenter) {
		timing.Driver = p.display.Info()
		timing.Graphics = p.session.Settings.Graphics
		p.timeFrames(timing.Frames, progress)
	})
	if err == nil && timing.Driver.Software() {
		err = inBenchmarkWindow(setup, options, func(p *presenter) { p.timeSoftwarePasses(timing.Frames) })
	}
	return timing, err
}

// inBenchmarkWindow opens a window, warms it up, and hands it to measure.
func inBenchmarkWindow(setup *journal.Setup, options Options, measure func(*presenter)) error {
	p, err := openWithFixedShaders(setup, window.Options{Width: setup.Size.W, Height: setup.Size.H, Exact: true}, options)
	if err != nil {
		return err
	}
	p.display.SetVSync(false)
	for range warmUpFrames {
		p.timeFrame(0, true)
	}
	if len(p.display.Problems()) == 0 {
		measure(p)
	}
	if p.display.Closing() {
		return errors.Join(errStopped, p.close())
	}
	return errors.Join(p.display.Err(), p.checkShaders(), p.close())
}

func (p *presenter) timeFrames(frames []FrameTime, progress func()) {
	p.display.TimeGPU = !p.display.Info().Software()
	for i := 0; i < len(frames) && !p.display.Closing(); i++ {
		frames[i] = p.timeFrame(1, false)
		progress()
	}
}

// timeSoftwarePasses fills in the GPU times of some of the frames.
func (p *presenter) timeSoftwarePasses(frames []FrameTime) {
	ticks := 1
	for i := 0; i < len(frames) && !p.display.Closing(); i += softwareTimingStride {
		// The frame is drawn once untimed, so that no compiling or loading is counted.
		p.display.TimeGPU = false
		p.timeFrame(ticks, true)
		p.display.TimeGPU = true
		frames[i].GPU = p.timeFrame(0, false).GPU
		ticks = softwareTimingStride
	}
}

// timeFrame plays some ticks of the demo, shows one frame, and waits for the GPU. A still frame also waits for loading.
func (p *presenter) timeFrame(ticks int, still bool) (spent FrameTime) {
	display := p.display
	start := time.Now()
	display.Poll(0)
	p.session.PlayDemo(ticks)
	spent.Rules = time.Since(start)

	width, height := display.Pixels()
	p.compose(width, height, games.Moment{Blend: 1, Still: still})
	spent.Scene = time.Since(start) - spent.Rules

	display.Draw(&p.frame, width, height)
	submitted := time.Now()
	display.Finish() // Zink does not wait in a Finish that follows a swap.
	display.Swap()
	display.Finish()
	spent.Total = time.Since(start)
	spent.Wait = time.Since(submitted)

	drawn := display.Stats()
	spent.Quads = drawn.Quads
	spent.ShadowQuads = drawn.ShadowQuads
	spent.Draws = drawn.Draws
	streaming := p.session.Scene.Status().Stream
	spent.Backlog = streaming.Waiting + streaming.Working
	spent.CPU, spent.GPU = display.Times()
	return spent
}
