package cli

import (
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
	warmUpFlag
}

func (c *viewCommand) Run(env *environment) error {
	choices, err := c.choices()
	if err != nil {
		return err
	}
	if err := checkOutputs([]string{c.File}, given(c.Output)); err != nil {
		return err
	}
	o, err := c.options(env)
	if err != nil {
		return err
	}
	o.First, err = viewer.Load(c.File)
	if err != nil {
		return err
	}
	setup := &journal.Setup{Seed: defaultSeed, Size: c.Size, Look: c.Look, Choices: choices}
	if c.Output != nil {
		return app.Shot(setup, 0, *c.Output, o)
	}
	o.WarmUp = !c.NoWarmUp
	return play("view", setup, o)
}
