package cli

import "voxelcade/internal/bench"

const maxFrames = 1_000_000

type benchFrames struct {
	Scene  string `arg:"" help:"One of: ${scenes}."`
	Frames int    `default:"600" placeholder:"N" help:"How many frames to time."`
	sceneFlags
	runs
}

func (c *benchFrames) Run(env *environment) error {
	setup, err := c.setup(c.Scene)
	if err != nil {
		return err
	}
	if err := within("--frames", c.Frames, maxFrames); err != nil {
		return err
	}
	return c.report(env, func(r *bench.Report) error { return r.Frames(setup, c.Frames) })
}
