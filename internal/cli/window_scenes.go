//go:build cgo

package cli

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"voxelcade/games/viewer"
	"voxelcade/internal/app"
	"voxelcade/internal/bench"
	"voxelcade/internal/crash"
	"voxelcade/internal/journal"
	"voxelcade/internal/packs"
	"voxelcade/internal/session"
	"voxelcade/render"
)

const (
	// defaultSeed is used wherever the same arguments must give the same result.
	defaultSeed = 1
	// randomSeeds is how many seeds play draws from. They stay short enough to pass on.
	randomSeeds = 1e9

	maxDemoTicks = 1_000_000
)

func (c *playCommand) Run(env *environment) error {
	setup, err := c.setup(c.Scene)
	if err != nil {
		return err
	}
	if c.Seed == nil {
		setup.Seed = rand.Int64N(randomSeeds)
	}
	options, err := c.appOptions(env)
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
	options, err := c.appOptions(env)
	if err != nil {
		return err
	}
	if err := checkOutputs(nil, c.Output); err != nil {
		return err
	}
	return app.Shot(setup, c.Demo, c.Output, options)
}

func (c *viewCommand) Run(env *environment) error {
	choices, err := c.choices()
	if err != nil {
		return err
	}
	if err := checkOutputs([]string{c.File}, valueOrEmpty(c.Output)); err != nil {
		return err
	}
	options, err := c.appOptions(env)
	if err != nil {
		return err
	}
	options.First, err = viewer.Load(c.File)
	if err != nil {
		return err
	}
	setup := &journal.Setup{Seed: defaultSeed, Size: c.Size, Look: c.Look, Choices: choices}
	if c.Output != nil {
		return app.Shot(setup, 0, *c.Output, options)
	}
	options.WarmUp = !c.NoWarmUp
	return play("view", setup, options)
}

func (c *replayCommand) chooseReplayer(env *environment) (replayer, error) {
	options, err := c.appOptions(env)
	if err != nil {
		return nil, err
	}
	if c.Headless {
		return session.ReplayHeadless, nil
	}
	return func(recorded journal.Journal) (string, error) { return app.Replay(recorded, c.Output, options) }, nil
}

// play runs a scene for a person. The command is what a crash report calls the run.
func play(command string, setup *journal.Setup, options app.Options) error {
	// An interrupt closes the window in good order, so that the world is saved and the journal is whole. Other commands just end.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// Without this, a message to a closed pipe would end the game unsaved.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	watcher, err := crash.Watch(options.Folders.Crashes(), options.JournalPath)
	if err != nil {
		// Having no crash reports is no reason not to play.
		return app.Play(ctx, *setup, options)
	}
	options.Watcher = watcher
	watcher.Describe("version", version())
	watcher.Describe("cpu", bench.CPU())
	watcher.DescribeCommand(command, os.Args[1:])
	watcher.Hide(options.Folders.Data)
	watcher.Hide(options.Folders.Config)
	return watcher.Guard(func() error { return app.Play(ctx, *setup, options) })
}

func (f *sceneFlags) setup(scene string) (*journal.Setup, error) {
	if _, err := session.FindScene(scene); err != nil {
		return nil, usageError{err}
	}
	choices, err := f.choices()
	if err != nil {
		return nil, err
	}
	setup := &journal.Setup{
		Scene:    scene,
		Seed:     defaultSeed,
		Size:     f.Size,
		At:       f.At,
		Look:     f.Look,
		Time:     f.Time,
		Creative: f.Creative,
		Choices:  choices,
		Saves:    f.saves,
	}
	if f.Seed != nil {
		setup.Seed = *f.Seed
		setup.Saves.SeedChosen = true
	}
	return setup, nil
}

func (f *drawFlags) appOptions(env *environment) (app.Options, error) {
	view, err := parseView(f.View)
	if err != nil {
		return app.Options{}, err
	}
	options := app.Options{Folders: env.folders, View: view, Mute: env.mute, Log: env.log}
	if f.Shaders != nil {
		options.Shaders, err = openShaderFolder(*f.Shaders)
	}
	return options, err
}

func parseView(name string) (render.View, error) {
	var names []string
	for view := range render.Views {
		if view.String() == strings.ToLower(name) {
			return view, nil
		}
		names = append(names, view.String())
	}
	return 0, usageError{fmt.Errorf("there is no view %q; use one of: %s", name, strings.Join(names, ", "))}
}

// openShaderFolder takes the value of --shaders.
func openShaderFolder(dir string) (packs.Source, error) {
	if dir == "" {
		return packs.Source{}, usageError{errors.New("--shaders needs a folder")}
	}
	return packs.In(dir)
}
