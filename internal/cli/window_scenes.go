//go:build cgo

package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"voxelcade/games/kit/settings"
	"voxelcade/games/viewer"
	"voxelcade/internal/app"
	"voxelcade/internal/crash"
	"voxelcade/internal/journal"
	"voxelcade/internal/netplay"
	"voxelcade/internal/packs"
	"voxelcade/render"
)

const maxDemoTicks = 1_000_000

func (c *playCommand) Run(env *environment) error {
	setup, err := c.setup(c.Scene)
	if err != nil {
		return err
	}
	if c.Seed == nil {
		setup.Seed = randomSeed()
	}
	options, err := c.appOptions(env, setup.Choices)
	if err != nil {
		return err
	}
	if err := checkOutputs(nil, c.Record); err != nil {
		return err
	}
	options.JournalPath = c.Record
	options.WarmUp = !c.NoWarmUp
	return play("play "+setup.Scene, setup, options)
}

func (c *shotCommand) Run(env *environment) error {
	setup, err := c.setup(c.Scene)
	if err != nil {
		return err
	}
	if err := checkRange("--demo", c.Demo, 0, maxDemoTicks); err != nil {
		return err
	}
	if err := checkRange("--frames", c.Frames, 0, app.MaxSequenceFrames); err != nil {
		return err
	}
	options, err := c.appOptions(env, setup.Choices)
	if err != nil {
		return err
	}
	if err := checkOutputs(nil, c.Output); err != nil {
		return err
	}
	return app.Shot(setup, c.Demo, c.Frames, c.Output, options)
}

func (c *viewCommand) Run(env *environment) error {
	choices, err := c.choices()
	if err != nil {
		return err
	}
	if err := checkOutputs([]string{c.File}, valueOrEmpty(c.Output)); err != nil {
		return err
	}
	options, err := c.appOptions(env, choices)
	if err != nil {
		return err
	}
	reading, err := c.readOptions()
	if err != nil {
		return err
	}
	bar := env.newShareBar("Opening")
	reading.Progress = bar.show
	options.First, err = viewer.Open(c.File, reading)
	bar.clear()
	if err != nil {
		return err
	}
	setup := &journal.Setup{Seed: defaultSeed, Size: c.Size, Look: c.Look, Choices: choices}
	if c.Output != nil {
		return app.Shot(setup, 0, 0, *c.Output, options)
	}
	options.WarmUp = !c.NoWarmUp
	return play("view", setup, options)
}

func (c *replayCommand) chooseReplayer(env *environment) (replayer, error) {
	choices, err := c.choices()
	if err != nil {
		return nil, err
	}
	options, err := c.appOptions(env, choices)
	if err != nil {
		return nil, err
	}
	if c.Headless {
		return headlessReplayer(env), nil
	}
	return func(recorded journal.Journal) (string, error) { return app.Replay(recorded, c.Output, options) }, nil
}

// play runs a scene for a person. The command is what a crash report calls the run.
func play(command string, setup *journal.Setup, options app.Options) error {
	// The host and join commands bring their own.
	if options.Run == nil {
		network := openNetwork(options.Folders)
		defer network.Close()
		options.Network = network
	}
	return runWatched(options.Folders, command, options.JournalPath, func(ctx context.Context, watcher *crash.Watcher) error {
		options.Watcher = watcher
		return app.Play(ctx, *setup, options)
	})
}

func (f *friendsFlags) runInWindow(env *environment, command string, setup *journal.Setup, run *netplay.Run) error {
	options, err := f.appOptions(env, setup.Choices)
	if err != nil {
		return err
	}
	options.JournalPath = f.Record
	options.WarmUp = !f.NoWarmUp
	options.Run = run
	return play(command, setup, options)
}

// appOptions also checks those of the command line's choices that are options of a shader pack.
func (f *drawFlags) appOptions(env *environment, choices settings.Choices) (options app.Options, err error) {
	options = app.Options{Folders: env.folders, Mute: env.mute, Log: env.log}
	if buffer, showsBuffer := strings.CutPrefix(f.View, bufferViewPrefix); showsBuffer && buffer != "" {
		options.Buffer = buffer
	} else {
		options.View, err = parseView(f.View)
		if err != nil {
			return options, err
		}
	}
	if f.Shaders != nil {
		options.Shaders, err = openShaderFolder(*f.Shaders)
		if err != nil {
			return options, err
		}
	}
	if err := packs.LibraryIn(env.folders.Data).CheckOptions(choices, options.Shaders); err != nil {
		return options, usageError{err}
	}
	return options, nil
}

// bufferViewPrefix starts a value of --view that names a buffer.
const bufferViewPrefix = "buffer:"

func parseView(name string) (render.View, error) {
	var names []string
	for view := range render.Views {
		if view.String() == strings.ToLower(name) {
			return view, nil
		}
		names = append(names, view.String())
	}
	return 0, usageError{fmt.Errorf("there is no view %q; use one of: %s, or %sNAME", name, strings.Join(names, ", "), bufferViewPrefix)}
}

// openShaderFolder takes the value of --shaders.
func openShaderFolder(dir string) (packs.Source, error) {
	if dir == "" {
		return packs.Source{}, usageError{errors.New("--shaders needs a folder")}
	}
	return packs.In(dir)
}
