package cli

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"syscall"

	"voxelcade/internal/app"
	"voxelcade/internal/bench"
	"voxelcade/internal/crash"
	"voxelcade/internal/journal"
)

type playCommand struct {
	Scene string `arg:"" optional:"" default:"${first_scene}" help:"One of: ${scenes}."`
	sceneFlags
	drawFlags
	warmUpFlag
	Record string `placeholder:"FILE" help:"Write a journal of the input."`
}

func (c *playCommand) Run(env *environment) error {
	setup, err := c.setup(c.Scene)
	if err != nil {
		return err
	}
	if c.Seed == nil {
		setup.Seed = rand.Int64N(1e9)
	}
	o, err := c.options(env)
	if err != nil {
		return err
	}
	if err := checkOutputs(nil, c.Record); err != nil {
		return err
	}
	o.Record = c.Record
	o.WarmUp = !c.NoWarmUp
	return play("play "+setup.Scene, setup, o)
}

// play runs a scene for a person. The command is what a crash report calls the run.
func play(command string, setup *journal.Setup, o app.Options) error {
	// An interrupt closes the window in good order, so that the world is saved and the journal is whole. Other commands just end.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // Otherwise a message to a closed pipe ends the game unsaved.
	watcher, err := crash.Watch(o.Folders.Crashes(), o.Record)
	if err != nil { // which is no reason not to play
		return app.Play(ctx, *setup, o)
	}
	o.Watcher = watcher
	watcher.Describe("version", version())
	watcher.Describe("cpu", bench.CPU())
	watcher.DescribeCommand(command, os.Args[1:])
	watcher.Hide(o.Folders.Data)
	watcher.Hide(o.Folders.Config)
	return watcher.Guard(func() error { return app.Play(ctx, *setup, o) })
}

type shotCommand struct {
	Scene  string `arg:"" help:"One of: ${scenes}."`
	Output string `short:"o" required:"" placeholder:"FILE.png" help:"Where to save the picture; FILE.jpg is a JPEG."`
	Demo   int    `placeholder:"TICKS" help:"First play this much of the scene's demo, at 60 ticks a second."`
	sceneFlags
	drawFlags
}

func (c *shotCommand) Run(env *environment) error {
	setup, err := c.setup(c.Scene)
	if err != nil {
		return err
	}
	if c.Demo < 0 || c.Demo > maxFrames {
		return usageError{fmt.Errorf("--demo goes from 0 to %d, not %d", maxFrames, c.Demo)}
	}
	o, err := c.options(env)
	if err != nil {
		return err
	}
	if err := checkOutputs(nil, c.Output); err != nil {
		return err
	}
	return app.Shot(setup, c.Demo, c.Output, o)
}

type replayCommand struct {
	File     string `arg:"" help:"A journal."`
	Output   string `short:"o" placeholder:"FILE.png" help:"Save the last frame."`
	Headless bool   `help:"Open no window, and play as fast as possible."`
	settingFlags
	worldFlag
	drawFlags
}

func (c *replayCommand) Run(env *environment) error {
	if c.Headless && c.Output != "" {
		return usageError{errors.New("--headless draws nothing, so it cannot save a picture; leave out one of the two")}
	}
	choices, err := c.choices()
	if err != nil {
		return err
	}
	o, err := c.options(env)
	if err != nil {
		return err
	}
	if err := checkOutputs([]string{c.File}, c.Output); err != nil {
		return err
	}
	j, err := journal.Load(c.File)
	if err != nil {
		return err
	}
	if err := app.CheckScene(j.Scene); err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	j.Choices = j.Choices.With(choices)
	j.Saves.Folder = c.saves.Folder
	if named := c.saves.World; named != "" && named != j.Saves.World {
		j.Saves.World = named
		j.Saves.Noted = nil
	}
	var state string
	if c.Headless {
		state, err = app.Headless(*j)
	} else {
		state, err = app.Replay(*j, c.Output, o)
	}
	if err == nil {
		_, err = fmt.Fprintln(env.out, state)
	}
	return err
}
