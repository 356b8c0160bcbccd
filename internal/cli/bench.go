package cli

import (
	"fmt"
	"os"
	"time"

	"golang.org/x/term"

	"voxelcade/internal/app"
	"voxelcade/internal/bench"
)

const maxCount = 1000

type benchCommand struct {
	Mesh    benchMesh    `cmd:"" help:"Time the mesher on the built-in volumes, or on .vol files."`
	Terrain benchTerrain `cmd:"" help:"Time generating, lighting and meshing a chunk."`
	Stream  benchStream  `cmd:"" help:"Time a cold start to the full horizon, then a fast flight."`
	Frames  benchFrames  `cmd:"" help:"Draw a scene's demo as fast as possible."`
}

// runs is the flag that every benchmark has.
type runs struct {
	Count int `default:"1" placeholder:"N" help:"Run each benchmark N times."`
}

func within(flag string, v, most int) error {
	if v < 1 || v > most {
		return usageError{fmt.Errorf("%s goes from 1 to %d, not %d", flag, most, v)}
	}
	return nil
}

func lasts(flag string, d time.Duration) error {
	if d < 0 || d > time.Hour {
		return usageError{fmt.Errorf("%s goes from 0s to 1h, not %v", flag, d)}
	}
	return nil
}

// report runs a benchmark, and on a terminal repeats its results as a table.
func (r runs) report(env *environment, run func(*bench.Report) error) error {
	if err := within("--count", r.Count, maxCount); err != nil {
		return err
	}
	report := bench.NewReport(env.out, r.Count)
	if err := run(report); err != nil {
		return err
	}
	if f, ok := env.out.(*os.File); ok && term.IsTerminal(int(f.Fd())) {
		return report.Table()
	}
	return nil
}

type benchMesh struct {
	Files []string      `arg:"" optional:"" name:"file" help:"A .vol file."`
	Least time.Duration `default:"300ms" help:"Repeat each run for at least this long."`
	runs
}

func (c *benchMesh) Run(env *environment) error {
	if err := lasts("--least", c.Least); err != nil {
		return err
	}
	return c.report(env, func(r *bench.Report) error { return r.Mesh(c.Files, c.Least) })
}

type benchTerrain struct {
	Seed int64 `default:"1" placeholder:"N" help:"The world's seed."`
	runs
}

func (c *benchTerrain) Run(env *environment) error {
	return c.report(env, func(r *bench.Report) error {
		r.Terrain(c.Seed)
		return nil
	})
}

type benchStream struct {
	Seed   int64         `default:"1" placeholder:"N" help:"The world's seed."`
	Flight time.Duration `default:"10s" help:"How long to fly at 60 m/s."`
	Upload bool          `help:"Also give every mesh to the GPU, which needs a display."`
	settingFlags
	runs
}

func (c *benchStream) Run(env *environment) error {
	choices, err := c.choices()
	if err != nil {
		return err
	}
	if err := lasts("--flight", c.Flight); err != nil {
		return err
	}
	o := bench.StreamOptions{Seed: c.Seed, Graphics: choices.Resolve(false).Graphics, Flight: c.Flight}
	if c.Upload {
		if o.Display, err = app.OpenDisplay(app.Hidden); err != nil {
			return err
		}
		defer o.Display.Close()
	}
	return c.report(env, func(r *bench.Report) error { return r.Stream(o) })
}
