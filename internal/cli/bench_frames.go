package cli

import (
	"errors"
	"io/fs"
	"os"

	"voxelcade/internal/app"
	"voxelcade/internal/bench"
)

const maxFrames = 1_000_000

type benchFrames struct {
	Scene  string  `arg:"" help:"One of: ${scenes}."`
	Frames int     `default:"600" placeholder:"N" help:"How many frames to time."`
	CSV    *string `name:"csv" placeholder:"FILE.csv" help:"Write a row for each frame of each run."`
	Plot   *string `placeholder:"FILE.png" help:"Plot the frame times of the last run."`
	sceneFlags
	drawFlags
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
	o, err := c.options(env)
	if err != nil {
		return err
	}
	if err := checkOutputs(nil, append(c.profiles(), given(c.CSV), given(c.Plot))...); err != nil {
		return err
	}
	for _, path := range []*string{c.CSV, c.Plot} { // before the run, so that it is not wasted
		if path != nil {
			if err := app.WriteError(*path, probe(*path)); err != nil {
				return err
			}
		}
	}
	return c.report(env, func(r *bench.Report) error { return r.Frames(setup, c.Frames, o, c.keep) })
}

// probe finds out whether a file can be written, and leaves it as it was.
func probe(path string) error {
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		f, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if err == nil {
			defer os.Remove(path)
		}
	}
	if err != nil {
		return err
	}
	return f.Close()
}

func (c *benchFrames) keep(number int, run *bench.FrameRun) error {
	if c.CSV != nil {
		mode := os.O_APPEND
		if number == 1 {
			mode = os.O_TRUNC
		}
		f, err := os.OpenFile(*c.CSV, os.O_WRONLY|os.O_CREATE|mode, 0o644)
		if err == nil {
			err = errors.Join(run.CSV(f, number), f.Close())
		}
		if err != nil {
			return app.WriteError(*c.CSV, err)
		}
	}
	if c.Plot != nil && number == c.Count {
		return app.SavePicture(*c.Plot, run.Plot())
	}
	return nil
}
