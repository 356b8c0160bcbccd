package cli

import (
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"time"

	"voxelcade/internal/app"
	"voxelcade/internal/bench"
)

const maxCount, maxThreads = 1000, 256

type benchCommand struct {
	Mesh    benchMesh    `cmd:"" help:"Time the mesher on the built-in volumes, or on voxel files."`
	Terrain benchTerrain `cmd:"" help:"Time noise, and generating, lighting and meshing a chunk."`
	Stream  benchStream  `cmd:"" help:"Time a cold start to the full horizon, then a fast flight."`
	Frames  benchFrames  `cmd:"" help:"Draw a scene's demo as fast as possible."`
}

// runs is the flags that every benchmark has.
type runs struct {
	Count   int   `default:"1" placeholder:"N" help:"Run each benchmark N times."`
	Threads []int `placeholder:"N" help:"Work on N threads. For mesh and terrain, a list such as 1,2 compares them."`
	JSON    bool  `help:"Print one JSON object instead."`
	profileFlags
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

// check refuses flags that are out of range.
func (r *runs) check() error {
	for _, threads := range r.Threads {
		if err := within("--threads", threads, maxThreads); err != nil {
			return err
		}
	}
	return within("--count", r.Count, maxCount)
}

// report runs a benchmark whose work the game itself spreads over threads, on at most --threads of them.
func (r *runs) report(env *environment, run func(*bench.Report) error) error {
	if len(r.Threads) > 1 {
		return usageError{errors.New("--threads takes one number here; only bench mesh and bench terrain take a list")}
	}
	return r.measure(env, func(report *bench.Report) error {
		if len(r.Threads) == 1 {
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(r.Threads[0]))
			report.Threads(r.Threads[0])
		}
		return run(report)
	})
}

// measure runs a benchmark under the profiles that were asked for, and on a terminal repeats its results as a table.
func (r *runs) measure(env *environment, run func(*bench.Report) error) error {
	if err := r.check(); err != nil {
		return err
	}
	lines := env.out
	if r.JSON {
		lines = io.Discard
	}
	report := bench.NewReport(lines, r.Count)
	if terminal(env.log) {
		report.Progress = raw(env.log)
	}
	err := r.profile(func() error { return run(report) })
	switch report.ClearProgress(); {
	case err != nil:
		return err
	case r.JSON:
		return report.JSON(env.out)
	case terminal(env.out):
		return report.Table(env.out)
	}
	return nil
}

// each returns the numbers of threads to run on.
func (r *runs) each() []int {
	if len(r.Threads) == 0 {
		return []int{1}
	}
	return r.Threads
}

type benchMesh struct {
	Files   []string      `arg:"" optional:"" name:"file" help:"A .vox or .vol file."`
	Volume  []string      `enum:"${volumes}" placeholder:"NAME" help:"Only these built-in volumes: ${enum}."`
	Shading []string      `enum:"plain,smooth" default:"plain,smooth" help:"Plain, or with occlusion and light: ${enum}."`
	Mesher  []string      `enum:"game,portable,naive" default:"game" help:"The meshers to compare: ${enum}."`
	Least   time.Duration `default:"300ms" help:"Repeat each run for at least this long."`
	Write   string        `placeholder:"DIR" help:"Write the built-in volumes here as .vol files, and time nothing."`
	runs
}

func (c *benchMesh) Run(env *environment) error {
	switch {
	case c.Write != "" && len(c.Files) > 0:
		return usageError{errors.New("--write is for the built-in volumes; convert a file with mesh FILE -o OUT.vol")}
	case c.Write != "":
		return bench.WriteVolumes(env.out, c.Write, c.Volume)
	case !slices.Contains(c.Shading, "plain") && !slices.ContainsFunc(c.Mesher, func(m string) bool { return m != "naive" }):
		return usageError{errors.New("the naive mesher has no smooth shading; add plain to --shading")}
	}
	if err := lasts("--least", c.Least); err != nil {
		return err
	}
	if err := checkOutputs(c.Files, c.profiles()...); err != nil {
		return err
	}
	o := bench.MeshOptions{Files: c.Files, Volumes: c.Volume, Shadings: c.Shading, Meshers: c.Mesher, Threads: c.each(), Least: c.Least}
	return c.measure(env, func(r *bench.Report) error { return r.Mesh(o) })
}

type benchTerrain struct {
	Seed int64 `default:"1" placeholder:"N" help:"The world's seed."`
	runs
}

func (c *benchTerrain) Run(env *environment) error {
	return c.measure(env, func(r *bench.Report) error {
		r.Terrain(c.Seed, c.each())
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
		o.Display, err = app.OpenDisplay(app.Hidden)
		if err != nil {
			return err
		}
		defer o.Display.Close()
	}
	return c.report(env, func(r *bench.Report) error { return r.Stream(o) })
}
