package cli

import (
	"errors"
	"fmt"
	"strings"

	"voxelcade/games/kit/settings"
	"voxelcade/internal/app"
	"voxelcade/internal/doctor"
	"voxelcade/internal/packs"
)

type doctorCommand struct {
	Full    bool    `help:"Also draw every scene at every quality, check the pictures, time frames, play a tone and write a report."`
	Output  *string `short:"o" placeholder:"DIR" help:"With --full: the folder for the report and the pictures."`
	Quick   bool    `help:"With --full: draw small pictures of small worlds."`
	Scene   string  `placeholder:"NAME" help:"With --full: draw only this scene."`
	Quality string  `placeholder:"low|medium|high" help:"With --full: draw only at this quality."`
	Shaders *string `placeholder:"DIR" help:"With --full: draw with the shaders in this folder."`
}

func (c *doctorCommand) Run(env *environment) error {
	if c.Full {
		return c.examine(env)
	}
	if *c != (doctorCommand{}) {
		return usageError{errors.New("the flags of doctor need --full; add it")}
	}
	describeMachine(env)
	return nil
}

func (c *doctorCommand) examine(env *environment) error {
	o := doctor.Options{
		Quick: c.Quick, Scene: strings.ToLower(c.Scene), Quality: strings.ToLower(c.Quality), Folder: given(c.Output),
		Version: version(), Mappings: env.folders.Gamepads(), Mute: env.mute, Out: env.out,
	}
	if err := o.Check(); err != nil {
		return usageError{err}
	}
	if c.Output != nil && *c.Output == "" {
		return usageError{errors.New("--output needs a folder")}
	}
	if c.Shaders != nil && *c.Shaders == "" {
		return usageError{errors.New("--shaders needs a folder")}
	}
	if c.Shaders != nil {
		source, err := packs.In(*c.Shaders)
		if err != nil {
			return err
		}
		o.Shaders = source.Load()
	}
	return doctor.Run(o)
}

// describeMachine reports what it finds. A missing display is a finding, not a failure.
func describeMachine(env *environment) {
	show := func(facts ...doctor.Fact) {
		for _, fact := range facts {
			fmt.Fprintln(env.out, fact)
		}
	}
	line := func(name, value string) { show(doctor.Fact{Name: name, Value: value}) }
	show(doctor.Program(version())...)

	choices, complaints := settings.Load(env.folders.Settings())
	if d, err := app.OpenDisplay(app.Hidden); err != nil {
		line("gpu", "none: "+err.Error())
	} else {
		show(doctor.Driver(d.Info())...)
		line("quality", choices.Resolve(d.Info().Software()).Graphics.Quality)
		show(doctor.Gamepads(env.folders.Gamepads())...)
		d.Close()
	}
	show(doctor.Sound(env.mute, false))
	line("scenes", strings.Join(app.SceneNames(), ", "))
	line("settings", env.folders.Settings())
	for _, complaint := range complaints {
		line("problem", complaint.Error())
	}
	line("scores", env.folders.Scores())
	line("data", env.folders.Data)
}
