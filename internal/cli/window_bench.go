//go:build cgo

package cli

import (
	"errors"
	"os"

	"voxelcade/internal/app"
	"voxelcade/internal/bench"
	"voxelcade/internal/files"
)

const maxFrames = 1_000_000

func (c *benchStream) runWithUpload(env *environment, options bench.StreamOptions) error {
	display, err := app.OpenDisplay(app.Hidden)
	if err != nil {
		return err
	}
	defer display.Close()
	options.GPU = display
	options.GPUName = display.Info().Renderer
	return c.stream(env, options)
}

func (c *benchFrames) Run(env *environment) error {
	setup, err := c.setup(c.Scene)
	if err != nil {
		return err
	}
	if err := checkRange("--frames", c.Frames, 1, maxFrames); err != nil {
		return err
	}
	options, err := c.appOptions(env, setup.Choices)
	if err != nil {
		return err
	}
	if err := c.checkOutputsWritable(); err != nil {
		return err
	}
	return c.measureOnThreads(env, func(report *bench.Report) error {
		return report.Frames(setup, c.Frames, options, c.saveRun)
	})
}

// checkOutputsWritable comes before the run, so that the run is not wasted.
func (c *benchFrames) checkOutputsWritable() error {
	outputs := append(c.profilePaths(), valueOrEmpty(c.CSV), valueOrEmpty(c.Plot))
	if err := checkOutputs(nil, outputs...); err != nil {
		return err
	}
	for _, path := range []*string{c.CSV, c.Plot} {
		if path == nil {
			continue
		}
		if err := checkWritable(*path); err != nil {
			return files.WriteError(*path, err)
		}
	}
	return nil
}

// saveRun writes the rows of every run, and the plot of the last. Runs are numbered from 1.
func (c *benchFrames) saveRun(number int, run *bench.FrameRun) error {
	if c.CSV != nil {
		if err := writeCSVRows(*c.CSV, number, run); err != nil {
			return files.WriteError(*c.CSV, err)
		}
	}
	if c.Plot != nil && number == c.Count {
		return files.SavePicture(*c.Plot, run.Plot())
	}
	return nil
}

func writeCSVRows(path string, number int, run *bench.FrameRun) error {
	mode := os.O_APPEND
	if number == 1 {
		mode = os.O_TRUNC
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|mode, 0o644)
	if err != nil {
		return err
	}
	return errors.Join(run.CSV(file, number), file.Close())
}
