package cli

import (
	"cmp"
	"errors"
	"fmt"

	"voxelcade/games/kit/settings"
	"voxelcade/internal/journal"
	"voxelcade/internal/session"
)

type replayCommand struct {
	File     string `arg:"" help:"A journal."`
	Output   string `short:"o" placeholder:"FILE.png" help:"Save the last frame."`
	Headless bool   `help:"Open no window, and play as fast as possible."`
	settingFlags
	worldFlag
	terrainFlag
	weatherFlag
	drawFlags
}

// replayer plays a journal to its end, and returns the final state.
type replayer func(journal.Journal) (state string, err error)

func headlessReplayer(env *environment) replayer {
	return func(recorded journal.Journal) (string, error) {
		return session.ReplayHeadlessWithWarnings(recorded, env.warn)
	}
}

func (c *replayCommand) Run(env *environment) error {
	if c.Headless && c.Output != "" {
		return usageError{errors.New("--headless draws nothing, so it cannot save a picture; leave out one of the two")}
	}
	choices, err := c.choices()
	if err != nil {
		return err
	}
	replay, err := c.chooseReplayer(env)
	if err != nil {
		return err
	}
	if err := checkOutputs([]string{c.File}, c.Output); err != nil {
		return err
	}
	recorded, err := c.loadJournal(choices)
	if err != nil {
		return err
	}
	state, err := replay(*recorded)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(env.out, state)
	return err
}

// loadJournal reads the journal, and lets the command line override its header.
func (c *replayCommand) loadJournal(choices settings.Choices) (*journal.Journal, error) {
	recorded, err := journal.Load(c.File)
	if err != nil {
		return nil, err
	}
	if _, err := session.FindScene(recorded.Scene); err != nil {
		return nil, fmt.Errorf("%s: %w", c.File, err)
	}
	recorded.Choices = recorded.Choices.With(choices)
	recorded.Terrain = cmp.Or(c.Terrain, recorded.Terrain)
	recorded.Weather = cmp.Or(c.Weather, recorded.Weather)
	recorded.Saves.Folder = c.saves.Folder
	// What the disk answered about one world does not hold for another.
	if c.saves.World != "" && c.saves.World != recorded.Saves.World {
		recorded.Saves.World = c.saves.World
		recorded.Saves.Replay = nil
	}
	return recorded, nil
}
