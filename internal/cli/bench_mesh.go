package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"voxelcade/internal/bench"
	"voxelcade/internal/files"
	"voxelcade/world/vox"
)

// contestRounds is the default of --count in a contest, where one round would give no spread.
const contestRounds = 5

type benchMesh struct {
	Files   []string      `arg:"" optional:"" name:"file" help:"A voxel file."`
	Volume  []string      `enum:"${volumes}" placeholder:"NAME" help:"Only these built-in volumes: ${enum}."`
	Shading []string      `enum:"plain,smooth" default:"plain,smooth" help:"Plain, or with occlusion and light: ${enum}."`
	Mesher  []string      `enum:"game,portable,naive" default:"game" help:"The meshers to compare: ${enum}."`
	From    []string      `sep:"none" placeholder:"START" help:"Time from ready chunks, from cubes without masks, or from plain bytes."`
	Least   time.Duration `default:"300ms" help:"Repeat each run for at least this long."`
	Against []string      `sep:"none" placeholder:"COMMAND" help:"Take turns with another mesher, 5 or --count times, and print ratios."`
	Timeout time.Duration `default:"60s" help:"How long that mesher may take over one answer."`
	Plot    *string       `placeholder:"FILE.png" help:"Draw the comparison."`
	Write   string        `placeholder:"DIR" help:"Write the built-in volumes here as .vol files, and time nothing."`
	benchFlags
}

func (c *benchMesh) Run(env *environment, parsed *kong.Context) error {
	if c.Write != "" {
		return c.writeVolumes(env)
	}
	if len(c.Against) > 0 && !wasGiven(parsed, "count") {
		c.Count = contestRounds
	}
	options, err := c.options()
	if err != nil {
		return err
	}
	var standings *bench.Standings
	err = c.measure(env, func(report *bench.Report) (err error) {
		standings, err = report.Mesh(options)
		return err
	})
	if err != nil || c.Plot == nil {
		return err
	}
	return files.SavePicture(*c.Plot, standings.Plot())
}

// wasGiven tells a flag on the command line from one that has its default.
func wasGiven(parsed *kong.Context, name string) bool {
	return slices.ContainsFunc(parsed.Path, func(step *kong.Path) bool { return step.Flag != nil && step.Flag.Name == name })
}

// options refuses a bad flag, output or file before any time is spent.
func (c *benchMesh) options() (bench.MeshOptions, error) {
	options := bench.MeshOptions{
		Volumes:     withoutRepeats(c.Volume),
		Shadings:    c.Shading,
		Meshers:     c.Mesher,
		Threads:     c.threadCounts(),
		MinDuration: c.Least,
		Against:     c.Against,
		Timeout:     c.Timeout,
	}
	if err := c.checkFlags(); err != nil {
		return options, err
	}
	var err error
	options.From, err = c.startingPoints()
	if err != nil {
		return options, err
	}
	if err := checkOutputs(c.Files, append(c.profilePaths(), valueOrEmpty(c.Plot))...); err != nil {
		return options, err
	}
	if c.Plot != nil {
		if err := checkWritable(*c.Plot); err != nil {
			return options, files.WriteError(*c.Plot, err)
		}
	}
	options.Models, err = c.loadModels()
	return options, err
}

func withoutRepeats(names []string) (distinct []string) {
	for _, name := range names {
		if !slices.Contains(distinct, name) {
			distinct = append(distinct, name)
		}
	}
	return distinct
}

func (c *benchMesh) checkFlags() error {
	onlyNaive := !slices.ContainsFunc(c.Mesher, func(mesher string) bool { return mesher != "naive" })
	if onlyNaive && !slices.Contains(c.Shading, "plain") {
		return usageError{errors.New("the naive mesher has no smooth shading; add plain to --shading")}
	}
	if len(c.Against) > 0 && slices.Max(c.threadCounts()) > 1 {
		return usageError{errors.New("a contest is on one thread; leave out --threads or --against")}
	}
	if slices.ContainsFunc(c.Against, func(command string) bool { return strings.TrimSpace(command) == "" }) {
		return usageError{errors.New("--against needs the command that starts a challenger")}
	}
	if c.Timeout <= 0 || c.Timeout > time.Hour {
		return usageError{fmt.Errorf("--timeout is more than 0s and at most 1h, not %v", c.Timeout)}
	}
	return checkDuration("--least", c.Least)
}

// startingPoints returns where the timed passes start.
func (c *benchMesh) startingPoints() ([]string, error) {
	var points []string
	for _, value := range c.From {
		for point := range strings.SplitSeq(value, ",") {
			if !slices.Contains(bench.StartingPoints, point) {
				return nil, usageError{fmt.Errorf("--from takes chunks, cubes, bytes or a list of those, not %q", value)}
			}
			points = append(points, point)
		}
	}
	if len(points) == 0 {
		return []string{bench.FromChunks}, nil
	}
	return withoutRepeats(points), nil
}

func (c *benchMesh) loadModels() ([]*vox.Model, error) {
	var models []*vox.Model
	for _, path := range c.Files {
		model, err := vox.Load(path)
		if err != nil {
			return nil, err
		}
		if model.Voxels() == 0 {
			return nil, fmt.Errorf("%s holds no voxels, so there is nothing to time; leave it out", path)
		}
		models = append(models, model)
	}
	return models, nil
}

func (c *benchMesh) writeVolumes(env *environment) error {
	if len(c.Files) > 0 {
		return usageError{errors.New("--write is for the built-in volumes; convert a file with mesh FILE -o OUT.vol")}
	}
	if len(c.Against) > 0 || c.Plot != nil {
		return usageError{errors.New("--write times nothing; leave it out, or leave out --against and --plot")}
	}
	return bench.WriteVolumes(env.out, c.Write, withoutRepeats(c.Volume))
}
