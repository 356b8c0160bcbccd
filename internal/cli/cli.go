// Package cli is the command line.
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"

	"github.com/alecthomas/kong"

	"voxelcade/games/kit/text"
	"voxelcade/internal/app"
	"voxelcade/internal/bench"
	"voxelcade/internal/crash"
)

// Exit statuses.
const (
	done = iota
	failed
	misused
)

// commands is the grammar.
type commands struct {
	Play   playCommand   `cmd:"" default:"withargs" help:"Open a scene, ready to play."`
	Shot   shotCommand   `cmd:"" help:"Save one frame of a scene, once it has loaded."`
	Replay replayCommand `cmd:"" help:"Play a journal and print the final state."`
	Bench  benchCommand  `cmd:"" help:"Time the mesher, the terrain, streaming or frames."`
	fileCommands
	shaderCommands
	worldCommands
	Doctor  doctorCommand  `cmd:"" help:"Report the GPU, driver, gamepads, sound device and folders; with --full, test them."`
	Version versionCommand `cmd:"" help:"Print the version."`

	DataDir string `placeholder:"DIR" help:"Keep settings, scores and screenshots here."`
	Mute    bool   `help:"Play no sound."`
	Pprof   string `placeholder:"ADDR" help:"Serve live profiles at a port, on loopback unless a host is given."`
}

// environment is what every command runs in.
type environment struct {
	out, log io.Writer
	folders  app.Folders
	mute     bool
}

// usageError is a mistake in the command line, rather than a failure to carry it out.
type usageError struct{ error }

func newParser(grammar *commands, out, log io.Writer, exit func(int)) *kong.Kong {
	return kong.Must(grammar, kong.Name("voxelcade"), kong.Description("An endless voxel world, and an arcade built from it."),
		kong.Writers(out, log), kong.Exit(exit), kong.WithHyphenPrefixedParameters(true),
		kong.Vars{"scenes": strings.Join(app.SceneNames(), ", "), "first_scene": app.SceneNames()[0], "volumes": strings.Join(bench.VolumeNames(), ",")})
}

// Run carries out a command line and returns the exit status.
// Whatever it prints stays text, whichever names are in it.
func Run(args []string, out, log io.Writer) int {
	out = &text.VisibleWriter{To: out}
	log = &text.VisibleWriter{To: log}
	if len(args) > 0 && args[0] == crash.Command {
		return status(crash.Serve(args[1:], os.Stdin, out), args, log)
	}
	// Streaming keeps a worker on every core. Without slots to spare, Go would make a frame wait for one of them.
	runtime.GOMAXPROCS(runtime.NumCPU() + 2)
	var grammar commands
	helped := false
	parsed, err := newParser(&grammar, out, log, func(int) { helped = true }).Parse(args)
	if helped {
		return done
	}
	if err != nil {
		err = usageError{err}
	} else {
		env := &environment{out, log, app.FoldersIn(grammar.DataDir), grammar.Mute}
		err = serveProfiles(grammar.Pprof, log, func() error { return parsed.Run(env) })
	}
	return status(err, args, log)
}

// status tells of an error, if there is one.
func status(err error, args []string, log io.Writer) int {
	if err == nil {
		return done
	}
	if _, usage := errors.AsType[usageError](err); usage {
		fmt.Fprintf(log, "voxelcade: %s (see voxelcade --help)\n", withVisibleArguments(err.Error(), args))
		return misused
	}
	fmt.Fprintf(log, "voxelcade: %s\n", withVisibleArguments(app.ReadError(err).Error(), args))
	return failed
}

// withVisibleArguments keeps a line break in an argument from passing for one of the message's own.
func withVisibleArguments(message string, args []string) string {
	for _, arg := range args {
		if _, value, found := strings.Cut(arg, "="); found && strings.HasPrefix(arg, "--") {
			arg = value
		}
		message = strings.ReplaceAll(message, arg, text.Visible(arg))
	}
	return message
}
