package bench

import (
	"fmt"
	"time"

	"voxelcade/internal/app"
	"voxelcade/internal/journal"
)

// Frames times a scene's demo.
func (r *Report) Frames(setup *journal.Setup, frames int) error {
	for run := range r.count {
		t, err := app.Demo(setup, frames)
		if err != nil {
			return err
		}
		if run == 0 {
			r.note("gl", t.Driver.Renderer)
			r.note("size", setup.Size.String())
		}
		var total time.Duration
		for _, frame := range t.Frames {
			total += frame
		}
		r.add(fmt.Sprintf("Frames/scene=%s/quality=%s", setup.Scene, t.Graphics.Quality), frames, total,
			figure{t.Graphics.Horizon, "horizon-m"}, figure{ms(p99(t.Frames)), "p99-ms"},
			figure{float64(frames) / total.Seconds(), "fps"}, figure{float64(t.Quads / frames), "quads"}, figure{float64(t.Backlog), "backlog"})
	}
	return nil
}
