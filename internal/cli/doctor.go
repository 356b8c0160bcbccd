package cli

import (
	"errors"
	"fmt"
	"strings"

	"voxelcade/games/kit/settings"
	"voxelcade/internal/machine"
	"voxelcade/internal/session"
)

type doctorCommand struct {
	Full    bool    `help:"Also draw every scene at several qualities, check the pictures, time frames, play a tone and write a report."`
	Output  *string `short:"o" placeholder:"DIR" help:"With --full: the folder for the report and the pictures."`
	Quick   bool    `help:"With --full: draw small pictures of small worlds."`
	Scene   string  `placeholder:"NAME" help:"With --full: draw only this scene."`
	Quality string  `placeholder:"low|medium|high|ultra" help:"With --full: draw only at this quality."`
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

// describeMachine prints each group of facts as it is found, in case a driver crashes before the next.
func describeMachine(env *environment) {
	show := func(facts ...machine.Fact) {
		for _, fact := range facts {
			fmt.Fprintln(env.out, fact)
		}
	}
	choices, complaints := settings.Load(env.folders.Settings())
	show(machine.Program(version())...)
	show(describeDevices(env, choices)...)
	show(machine.Fact{Name: "scenes", Value: strings.Join(session.SceneNames(), ", ")})
	show(machine.Fact{Name: "settings", Value: env.folders.Settings()})
	for _, complaint := range complaints {
		show(machine.Fact{Name: "problem", Value: complaint.Error()})
	}
	show(machine.Fact{Name: "scores", Value: env.folders.Scores()})
	show(machine.Fact{Name: "data", Value: env.folders.Data})
}
