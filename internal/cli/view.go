package cli

import (
	"fmt"

	"voxelcade/games/viewer"
	"voxelcade/internal/app"
	"voxelcade/internal/journal"
)

type viewCommand struct {
	File   string       `arg:"" help:"A MagicaVoxel or .vol file."`
	Output *string      `short:"o" placeholder:"FILE.png" help:"Save one frame and exit."`
	Size   journal.Size `placeholder:"WxH" default:"1280x720" help:"The size of the window or picture."`
	Look   journal.Look `placeholder:"YAW,PITCH" help:"The first view, in degrees."`
	settingFlags
	drawFlags
}

func (c *viewCommand) Run(env *environment) error {
	choices, err := c.choices()
	if err != nil {
		return err
	}
	if c.Output != nil && sameFile(c.File, *c.Output) {
		return usageError{fmt.Errorf("%s is the file that is being read; save the picture under another name", *c.Output)}
	}
	o, err := c.options(env)
	if err != nil {
		return err
	}
	if o.First, err = viewer.Load(c.File); err != nil {
		return err
	}
	setup := &journal.Setup{Seed: defaultSeed, Size: c.Size, Look: c.Look, Choices: choices}
	if c.Output != nil {
		return app.Shot(setup, 0, *c.Output, o)
	}
	return play(setup, o)
}
