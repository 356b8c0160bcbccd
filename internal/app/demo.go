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

// warmFrames are drawn before a demo is timed, so that its shaders are compiled.
const warmFrames = 3

// Timing is the result of a demo.
type Timing struct {
	Driver   render.Info
	Graphics settings.Graphics
	Frames   []time.Duration
	Quads    int // summed over the frames
	Backlog  int // the most chunks that were ever wanted and not there
}

// Demo loads a scene, then plays its demo in a window as fast as it can, one
// tick to a frame. Each frame is timed until the GPU has finished it.
func Demo(setup *journal.Setup, frames int) (t Timing, err error) {
	s, err := openStage(setup, window.Options{Width: setup.Size.W, Height: setup.Size.H, Exact: true}, render.Normal)
	if err != nil {
		return t, err
	}
	defer s.close()
	s.SetVSync(false)
	t.Driver, t.Graphics = s.Info(), s.settings.Graphics
	for i := -warmFrames; i < frames; i++ {
		start := time.Now()
		if s.Poll(0); s.Closing() {
			return t, errors.New("the benchmark was stopped before its end; let it finish, or ask for fewer --frames")
		}
		if i >= 0 {
			s.scene.Demo(&s.queue)
			s.step()
		}
		width, height := s.Pixels()
		s.compose(width, height, games.Moment{Blend: 1, Still: i < 0})
		s.Draw(&s.frame, width, height)
		s.Swap()
		if s.Finish(); i >= 0 {
			stream := s.scene.Status().Stream
			t.Frames, t.Quads = append(t.Frames, time.Since(start)), t.Quads+s.Stats().Quads
			t.Backlog = max(t.Backlog, stream.Waiting+stream.Working)
		}
	}
	return t, s.Err()
}
