package cli

import (
	"errors"
	"fmt"
	"io"
	"runtime"
	"time"

	"voxelcade/internal/bench"
)

const maxCount, maxThreads = 1000, 256

type benchCommands struct {
	Mesh     benchMesh     `cmd:"" help:"Time the mesher on the built-in volumes, or on voxel files."`
	Terrain  benchTerrain  `cmd:"" help:"Time noise, and generating, lighting and meshing a chunk."`
	Stream   benchStream   `cmd:"" help:"Time a cold start to the full horizon, then a fast flight."`
	Versions benchVersions `cmd:"" help:"Compare the versions of the terrain: a surface chunk, and a cold start."`
	Frames   benchFrames   `cmd:"" help:"Draw a scene's demo as fast as possible."`
	Serve    benchServe    `cmd:"" help:"Time a dedicated server under bots, on loopback."`
}

// benchFlags is the flags that every benchmark has.
type benchFlags struct {
	Count   int   `default:"1" placeholder:"N" help:"Run each benchmark N times."`
	Threads []int `placeholder:"N" help:"Work on N threads. For mesh and terrain, a list such as 1,2 compares them."`
	JSON    bool  `help:"Print one JSON object instead."`
	profileFlags
}

func checkRange(flag string, value, least, most int) error {
	if value < least || value > most {
		return usageError{fmt.Errorf("%s goes from %d to %d, not %d", flag, least, most, value)}
	}
	return nil
}

func checkDuration(flag string, value time.Duration) error {
	if value < 0 || value > time.Hour {
		return usageError{fmt.Errorf("%s goes from 0s to 1h, not %v", flag, value)}
	}
	return nil
}

func (f *benchFlags) checkRanges() error {
	for _, threads := range f.Threads {
		if err := checkRange("--threads", threads, 1, maxThreads); err != nil {
			return err
		}
	}
	return checkRange("--count", f.Count, 1, maxCount)
}

// threadCounts returns the numbers of threads to compare.
func (f *benchFlags) threadCounts() []int {
	if len(f.Threads) == 0 {
		return []int{1}
	}
	return f.Threads
}

// measure runs a benchmark under the profiles that were asked for, and on a terminal repeats its results as a table.
func (f *benchFlags) measure(env *environment, run func(*bench.Report) error) error {
	if err := f.checkRanges(); err != nil {
		return err
	}
	lines := env.out
	if f.JSON {
		lines = io.Discard
	}
	report := bench.NewReport(lines, f.Count)
	if isTerminal(env.log) {
		report.Progress = unescaped(env.log)
	}
	err := f.profile(func() error { return run(report) })
	report.ClearProgress()
	if err != nil {
		return err
	}
	if f.JSON {
		return report.JSON(env.out)
	}
	if isTerminal(env.out) {
		return report.Table(env.out)
	}
	return nil
}

// measureOnThreads is measure for a benchmark whose work the game itself spreads over threads. --threads limits those.
func (f *benchFlags) measureOnThreads(env *environment, run func(*bench.Report) error) error {
	if len(f.Threads) > 1 {
		return usageError{errors.New("--threads takes one number here; only bench mesh and bench terrain take a list")}
	}
	return f.measure(env, func(report *bench.Report) error {
		if len(f.Threads) == 1 {
			before := runtime.GOMAXPROCS(f.Threads[0])
			defer runtime.GOMAXPROCS(before)
			report.Threads(f.Threads[0])
		}
		return run(report)
	})
}

type benchTerrain struct {
	Seed int64 `default:"1" placeholder:"N" help:"The world's seed."`
	terrainFlag
	benchFlags
}

func (c *benchTerrain) Run(env *environment) error {
	return c.measure(env, func(report *bench.Report) error {
		report.Terrain(bench.Land{Seed: c.Seed, Terrain: c.Terrain.Version()}, c.threadCounts())
		return nil
	})
}

type benchStream struct {
	Seed   int64         `default:"1" placeholder:"N" help:"The world's seed."`
	Flight time.Duration `default:"10s" help:"How long to fly at 60 m/s."`
	Upload bool          `help:"Also give every mesh to the GPU, which needs a display."`
	terrainFlag
	settingFlags
	benchFlags
}

func (c *benchStream) Run(env *environment) error {
	choices, err := c.choices()
	if err != nil {
		return err
	}
	if err := checkDuration("--flight", c.Flight); err != nil {
		return err
	}
	options := bench.StreamOptions{
		Land:     bench.Land{Seed: c.Seed, Terrain: c.Terrain.Version()},
		Graphics: choices.Resolve(false).Graphics,
		Flight:   c.Flight,
	}
	if c.Upload {
		return c.runWithUpload(env, options)
	}
	return c.stream(env, options)
}

func (c *benchStream) stream(env *environment, options bench.StreamOptions) error {
	return c.measureOnThreads(env, func(report *bench.Report) error { return report.Stream(options) })
}

type benchVersions struct {
	Seeds int `default:"8" placeholder:"N" help:"Take turns on the seeds from 1 to N."`
	settingFlags
	benchFlags
}

func (c *benchVersions) Run(env *environment) error {
	choices, err := c.choices()
	if err != nil {
		return err
	}
	if err := checkRange("--seeds", c.Seeds, 1, maxCount); err != nil {
		return err
	}
	return c.measureOnThreads(env, func(report *bench.Report) error {
		report.Versions(c.Seeds, choices.Resolve(false).Graphics)
		return nil
	})
}

type benchFrames struct {
	Scene  string  `arg:"" help:"One of: ${scenes}."`
	Frames int     `default:"600" placeholder:"N" help:"How many frames to time."`
	CSV    *string `name:"csv" placeholder:"FILE.csv" help:"Write a row for each frame of each run."`
	Plot   *string `placeholder:"FILE.png" help:"Plot the frame times of the last run."`
	sceneFlags
	drawFlags
	benchFlags
}
