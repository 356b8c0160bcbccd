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
	Files   []string      `arg:"" optional:"" name:"file" help:"${voxel_file}"`
	Volume  []string      `enum:"${volumes}" placeholder:"NAME" help:"Only these built-in volumes: ${enum}."`
	Shading []string      `enum:"plain,smooth" default:"plain,smooth" help:"Plain, or with occlusion and light: ${enum}."`
	Mesher  []string      `enum:"game,portable,naive" default:"game" help:"The meshers to compare: ${enum}."`
	From    benchFrom     `placeholder:"START" help:"Time from chunks, cubes or bytes. As X,Y,Z: a corner of a box to cut."`
	To      *corner       `placeholder:"X,Y,Z" help:"The opposite corner of that box, which is cut from each file."`
	Bare    bool          `help:"Leave out a file's plants, torches, doors and other thin blocks."`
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
	options, err := c.options(env)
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
func (c *benchMesh) options(env *environment) (bench.MeshOptions, error) {
	options := bench.MeshOptions{
		Volumes:     withoutRepeats(c.Volume),
		Shadings:    c.Shading,
		Meshers:     c.Mesher,
		From:        c.From.startingPoints,
		Threads:     c.threadCounts(),
		MinDuration: c.Least,
		Against:     c.Against,
		Timeout:     c.Timeout,
	}
	if err := c.checkFlags(); err != nil {
		return options, err
	}
	if len(options.From) == 0 {
		options.From = []string{bench.FromChunks}
	}
	if err := checkOutputs(c.Files, append(c.profilePaths(), valueOrEmpty(c.Plot))...); err != nil {
		return options, err
	}
	if c.Plot != nil {
		if err := checkWritable(*c.Plot); err != nil {
			return options, files.WriteError(*c.Plot, err)
		}
	}
	models, err := c.loadModels(env)
	options.Models = models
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

// benchFrom is the two uses of --from, which may be repeated: where the timed passes start, and the first corner of a box.
type benchFrom struct {
	startingPoints []string
	corner         *corner
}

// UnmarshalText adds one use of the flag to those before it.
func (f *benchFrom) UnmarshalText(given []byte) error {
	words := strings.Split(string(given), ",")
	isOtherWord := func(word string) bool { return !slices.Contains(bench.StartingPoints, word) }
	if !slices.ContainsFunc(words, isOtherWord) {
		f.startingPoints = withoutRepeats(append(f.startingPoints, words...))
		return nil
	}
	f.corner = new(corner)
	if err := f.corner.UnmarshalText(given); err != nil {
		return fmt.Errorf("give chunks, cubes, bytes, a list of those, or a corner; %w", err)
	}
	return nil
}

func (c *benchMesh) loadModels(env *environment) ([]*vox.Model, error) {
	box, err := boxBetween(c.From.corner, c.To)
	if err != nil {
		return nil, err
	}
	if box != nil && len(c.Files) == 0 {
		return nil, usageError{errors.New("a box is cut from a file or a world's folder; name one")}
	}
	var models []*vox.Model
	for _, path := range c.Files {
		model, err := env.openModel(path, vox.Options{Box: box, Bare: c.Bare})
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
