// Package cli is the command line.
//
// Every build has the same commands and flags. What needs a window is in the files named window_*.go,
// of which a build without cgo has only window_none.go.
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
	"voxelcade/games/sandbox"
	"voxelcade/internal/bench"
	"voxelcade/internal/crash"
	"voxelcade/internal/files"
	"voxelcade/internal/session"
)

const (
	exitDone = iota
	exitFailed
	exitMisused
)

// spareThreads is how many more threads may run than there are cores. Streaming keeps a worker on
// every core, and without some to spare Go would make a frame wait for one of those.
const spareThreads = 2

// grammar is the commands and the global flags, as kong reads them.
type grammar struct {
	Play    playCommand    `cmd:"" default:"withargs" help:"Open a scene, ready to play."`
	Host    hostCommand    `cmd:"" help:"Play a scene and let friends in."`
	Join    joinCommand    `cmd:"" help:"Join a friend's game by an invite or a friend code."`
	Shot    shotCommand    `cmd:"" help:"Save one frame of a scene, once it has loaded."`
	Replay  replayCommand  `cmd:"" help:"Play a journal and print the final state."`
	Bench   benchCommands  `cmd:"" help:"Time the mesher, the terrain, streaming, frames or a server."`
	Mesh    meshCommand    `cmd:"" help:"Mesh a voxel file or a Minecraft world, and report on it or export it."`
	View    viewCommand    `cmd:"" help:"Show a voxel file or a Minecraft world on a turntable."`
	Shaders shaderCommands `cmd:"" help:"Export or check shaders."`
	World   worldCommands  `cmd:"" help:"List, check, back up, restore, delete, map and export saved worlds."`
	Serve   serveCommand   `cmd:"" help:"Run a world of Wilds for others to join, with no player of its own."`
	Relay   relayCommand   `cmd:"" help:"Look up friend codes, and carry traffic where no direct route exists."`
	Doctor  doctorCommand  `cmd:"" help:"Report the GPU, driver, gamepads, sound device and folders; with --full, test them."`
	Version versionCommand `cmd:"" help:"Print the version."`

	DataDir string `placeholder:"DIR" help:"Keep settings, scores and screenshots here."`
	Mute    bool   `help:"Play no sound."`
	Pprof   string `placeholder:"ADDR" help:"Serve live profiles at a port, on loopback unless a host is given."`
}

// environment is what every command runs in.
type environment struct {
	// out takes results, and log takes warnings and progress.
	out, log io.Writer
	folders  files.Folders
	mute     bool
}

func (env *environment) warn(message string) { fmt.Fprintln(env.log, "voxelcade:", message) }

// usageError is a mistake in the command line, rather than a failure to carry it out.
type usageError struct{ error }

func newParser(into *grammar, out, log io.Writer, exit func(status int)) *kong.Kong {
	scenes := session.SceneNames()
	return kong.Must(into,
		kong.Name("voxelcade"),
		kong.Description("An endless voxel world, and an arcade built from it."),
		kong.Writers(out, log),
		kong.Exit(exit),
		kong.WithHyphenPrefixedParameters(true),
		relayDefaults(),
		kong.Vars{
			"scenes":      strings.Join(scenes, ", "),
			"hostable":    strings.Join(hostableNames(), ", "),
			"first_scene": scenes[0],
			"debug_views": debugViews,
			"voxel_file":  "A .vox, .vol, .mca, .schem, .litematic, .qb or .binvox file, or the folder of a Minecraft world.",
			"volumes":     strings.Join(bench.VolumeNames(), ","),
		})
}

// Run carries out a command line and returns the exit status.
// Whatever it prints stays text, whichever names are in it.
func Run(args []string, out, log io.Writer) int {
	out = &text.VisibleWriter{To: out}
	log = &text.VisibleWriter{To: log}
	err := runCommand(args, out, log)
	if err == nil {
		return exitDone
	}
	if _, misused := errors.AsType[usageError](err); misused {
		fmt.Fprintf(log, "voxelcade: %s (see voxelcade --help)\n", withVisibleArguments(err.Error(), args))
		return exitMisused
	}
	fmt.Fprintf(log, "voxelcade: %s\n", withVisibleArguments(files.ReadError(err).Error(), args))
	return exitFailed
}

func runCommand(args []string, out, log io.Writer) error {
	if len(args) > 0 && args[0] == crash.Command {
		return crash.Serve(args[1:], os.Stdin, out)
	}
	if len(args) == 1 && args[0] == bench.BotsCommand {
		return sandbox.PlayBots(os.Stdin, out)
	}
	runtime.GOMAXPROCS(runtime.NumCPU() + spareThreads)

	var given grammar
	// Kong asks to exit only after it has printed the help.
	printedHelp := false
	parser := newParser(&given, out, log, func(int) { printedHelp = true })
	command, err := parser.Parse(args)
	if printedHelp {
		return nil
	}
	if err != nil {
		return usageError{err}
	}
	env := &environment{out: out, log: log, folders: files.FoldersIn(given.DataDir), mute: given.Mute}
	return serveProfiles(given.Pprof, log, func() error { return command.Run(env) })
}

// withVisibleArguments keeps a line break in an argument from passing for one of the message's own.
func withVisibleArguments(message string, args []string) string {
	for _, arg := range args {
		_, value, hasValue := strings.Cut(arg, "=")
		if hasValue && strings.HasPrefix(arg, "--") {
			arg = value
		}
		message = strings.ReplaceAll(message, arg, text.EscapeControls(arg))
	}
	return message
}
