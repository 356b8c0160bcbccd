package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"voxelcade/games"
	"voxelcade/games/kit/friends"
	"voxelcade/games/kit/link/invite"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/crash"
	"voxelcade/internal/journal"
	"voxelcade/internal/netplay"
	"voxelcade/internal/session"
	"voxelcade/world/weather"
)

type hostCommand struct {
	Scene    string `arg:"" help:"One of: ${hostable}."`
	Listen   string `placeholder:"ADDR" help:"The address and port to listen on. Port 0 picks a free one."`
	Internet bool   `help:"Let friends in from beyond the local network: map a port on the router, and use the relay if one is set."`
	friendsFlags
	sceneFlags
}

type joinCommand struct {
	Code []string `arg:"" help:"An invite or a friend code, in one word or several."`
	friendsFlags
	settingFlags
	Size journal.Size `placeholder:"WxH" default:"1280x720" help:"The size of the window."`
	Look journal.Look `placeholder:"YAW,PITCH" help:"Degrees right of north (-Z), and up."`
}

// friendsFlags is what host and join share.
type friendsFlags struct {
	Name     *string `placeholder:"NAME" help:"What the other players call you in this run."`
	Journal  string  `placeholder:"FILE" help:"Play this journal in real time once play begins, then print the final state and exit."`
	Headless bool    `help:"Open no window."`
	Record   string  `placeholder:"FILE" help:"Write a journal of the input and of what the network delivers."`
	drawFlags
	warmUpFlag
}

func hostableNames() (names []string) {
	for _, game := range session.Hostable() {
		names = append(names, game.Name)
	}
	return names
}

func (c *hostCommand) Run(env *environment) error {
	if !slices.Contains(hostableNames(), c.Scene) {
		return usageError{fmt.Errorf("%q cannot be hosted; use one of: %s", c.Scene, strings.Join(hostableNames(), ", "))}
	}
	setup, err := c.setup(c.Scene)
	if err != nil {
		return err
	}
	setup.Hosts = true
	script, err := c.loadScript()
	if err != nil {
		return err
	}
	if script != nil && script.Scene != c.Scene {
		return usageError{fmt.Errorf("%s is a journal of %s, not of %s", c.Journal, script.Scene, c.Scene)}
	}
	if script != nil {
		fillInFromHeader(setup, &script.Setup)
	} else if c.Seed == nil {
		setup.Seed = randomSeed()
	}
	return c.run(env, "host "+c.Scene, setup, netplay.Config{Listen: c.Listen, Internet: c.Internet, Script: script})
}

// fillInFromHeader takes from a journal's header whatever the flags have left open.
func fillInFromHeader(setup, header *journal.Setup) {
	if !setup.Saves.SeedChosen {
		setup.Seed = header.Seed
	}
	if setup.At == nil {
		setup.At = header.At
	}
	setup.Time = cmp.Or(setup.Time, header.Time)
	setup.Weather = cmp.Or(setup.Weather, header.Weather)
	setup.Terrain = cmp.Or(setup.Terrain, header.Terrain)
	setup.Creative = setup.Creative || header.Creative
	setup.Saves.World = cmp.Or(setup.Saves.World, header.Saves.World)
	fillInPlayerFromHeader(setup, header)
}

// fillInPlayerFromHeader takes the lines that are about the player rather than the world.
func fillInPlayerFromHeader(setup, header *journal.Setup) {
	if setup.Size == journal.DefaultSize {
		setup.Size = header.Size
	}
	if setup.Look == nil {
		setup.Look = header.Look
	}
	setup.Choices = header.Choices.With(setup.Choices)
	setup.Scores = header.Scores
}

func (c *joinCommand) Run(env *environment) error {
	code := strings.Join(c.Code, " ")
	if _, err := invite.Parse(code); err != nil {
		return usageError{err}
	}
	choices, err := c.choices()
	if err != nil {
		return err
	}
	setup := &journal.Setup{Scene: games.HubName, Seed: randomSeed(), Size: c.Size, Look: c.Look, Choices: choices, Joins: true}
	script, err := c.loadScript()
	if err != nil {
		return err
	}
	if script != nil {
		if !slices.Contains(hostableNames(), script.Scene) {
			return usageError{fmt.Errorf("%s is a journal of %s, which cannot be joined", c.Journal, script.Scene)}
		}
		if script.At != nil || script.Time != nil || script.Weather != weather.Natural || script.Creative || script.Saves.World != "" {
			env.warn("the journal's at, time, weather, creative and world are ignored, since the host decides those")
		}
		setup.Seed = script.Seed
		fillInPlayerFromHeader(setup, &script.Setup)
	}
	return c.run(env, "join", setup, netplay.Config{Code: code, Script: script})
}

// loadScript returns nil without --journal.
func (f *friendsFlags) loadScript() (*journal.Journal, error) {
	if err := checkOutputs([]string{f.Journal}, f.Record); err != nil {
		return nil, err
	}
	if f.Journal == "" {
		return nil, nil
	}
	return journal.Load(f.Journal)
}

// run hosts or joins. The command is what a crash report calls the run.
func (f *friendsFlags) run(env *environment, command string, setup *journal.Setup, config netplay.Config) error {
	if f.Name != nil {
		if strings.TrimSpace(*f.Name) == "" {
			return usageError{errors.New("--name needs a name")}
		}
		if err := setup.Choices.Set(friends.NameKey, *f.Name); err != nil {
			return usageError{err}
		}
	}
	if err := setup.Choices.Conflict(); err != nil {
		return usageError{err}
	}
	network := openNetwork(env.folders)
	defer network.Close()
	config.Network = network
	config.Headless = f.Headless
	config.Out = env.out
	config.Warn = env.warn
	run := netplay.New(config)
	if f.Headless || run.Scripted() {
		prepareUnattended(env, setup, run.Scripted())
		setup.Saves.Journal = f.Record
	}
	if !f.Headless {
		return f.runInWindow(env, command, setup, run)
	}
	return runWatched(env.folders, command, f.Record, func(ctx context.Context, watcher *crash.Watcher) error {
		return run.Headless(ctx, *setup, watcher)
	})
}

// prepareUnattended is for a run with no person at the keys, which writes no settings or scores, and only a world that it names.
// A journal is written for the default keys and rules, so of the player's settings it gets only who they are and their relay.
func prepareUnattended(env *environment, setup *journal.Setup, scripted bool) {
	saved, problems := settings.Load(env.folders.Settings())
	for _, problem := range problems {
		env.warn(problem.Error())
	}
	if scripted {
		maps.DeleteFunc(saved, func(key, _ string) bool {
			return !strings.HasPrefix(key, "player.") && !strings.HasPrefix(key, "network.")
		})
	}
	setup.Choices = saved.With(setup.Choices)
	setup.Saves.Folder = env.folders.Data
	setup.Saves.Writable = setup.Saves.World != ""
}
