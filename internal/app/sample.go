package app

import (
	"image"

	"voxelcade/games"
	"voxelcade/internal/journal"
)

// Sample is a scene that plays its demo on a display, to be pictured and timed. The display outlives it.
type Sample struct{ presenter *presenter }

// Sample opens the setup's scene, or else first if that is not nil, and plays some ticks of its demo.
func (d *Display) Sample(setup *journal.Setup, first *games.Game, ticks int) (*Sample, error) {
	p, err := newPresenter(d, setup, Options{First: first})
	if err != nil {
		return nil, err
	}
	p.session.PlayDemo(ticks)
	return &Sample{p}, nil
}

// WarmUp compiles all the shaders that the scene may need, as play does behind its loading screen.
func (s *Sample) WarmUp() {
	var compiling warmUp
	compiling.advance(s.presenter, warmUpSlice)
	for compiling.pending() {
		s.presenter.display.Poll(0) // A desktop offers to end a program whose window does not answer.
		compiling.advance(s.presenter, warmUpSlice)
	}
}

// Picture returns a finished picture of the scene as it is now. After an OpenGL error it returns both.
func (s *Sample) Picture(size journal.Size) (*image.RGBA, error) {
	return s.presenter.still(size.W, size.H)
}

// Frame plays one tick, draws it in the window, and waits for the GPU.
func (s *Sample) Frame() FrameTime { return s.presenter.timeFrame(1, false) }

// Close ends the scene.
func (s *Sample) Close() error { return s.presenter.session.Finish() }
