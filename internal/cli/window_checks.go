//go:build cgo

package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"voxelcade/games/kit/settings"
	"voxelcade/internal/app"
	"voxelcade/internal/doctor"
	"voxelcade/internal/machine"
	"voxelcade/internal/packs"
	"voxelcade/internal/session"
	"voxelcade/internal/workbench"
	"voxelcade/shaders"
)

// examine is doctor --full.
func (c *doctorCommand) examine(env *environment) error {
	options := doctor.Options{
		Quick:               c.Quick,
		Scene:               strings.ToLower(c.Scene),
		Quality:             strings.ToLower(c.Quality),
		Folder:              valueOrEmpty(c.Output),
		Version:             version(),
		GamepadMappingsPath: env.folders.Gamepads(),
		Mute:                env.mute,
		Out:                 env.out,
	}
	if err := options.Check(); err != nil {
		return usageError{err}
	}
	if c.Output != nil && *c.Output == "" {
		return usageError{errors.New("--output needs a folder")}
	}
	if c.Shaders != nil {
		source, err := openShaderFolder(*c.Shaders)
		if err != nil {
			return err
		}
		options.Shaders = source.Load()
	}
	return doctor.Run(options)
}

// describeDevices finds the GPU, the gamepads and the sound device.
func describeDevices(env *environment, choices settings.Choices) []machine.Fact {
	return append(describeDisplay(env, choices), doctor.Sound(env.mute, false))
}

// describeDisplay takes a missing display for a finding, not a failure.
func describeDisplay(env *environment, choices settings.Choices) []machine.Fact {
	display, err := app.OpenDisplay(app.Hidden)
	if err != nil {
		return []machine.Fact{{Name: "gpu", Value: "none: " + err.Error()}}
	}
	defer display.Close()
	driver := display.Info()
	quality := choices.Resolve(driver.Software()).Graphics.Quality
	facts := append(doctor.Driver(driver), machine.Fact{Name: "quality", Value: quality})
	return append(facts, doctor.Gamepads(env.folders.Gamepads())...)
}

func (c *shadersCheck) Run(env *environment) (err error) {
	var source packs.Source
	if c.Dir != nil {
		source, err = packs.In(*c.Dir)
		if err != nil {
			return err
		}
	}
	display, err := app.OpenDisplay(app.Hidden)
	if err != nil {
		return err
	}
	defer display.Close()
	pack := source.Load()
	for _, warning := range source.Warnings(pack, session.MaterialNames) {
		env.warn(warning)
	}

	display.Offer(pack)
	problems, variants := c.compileAll(env, display, pack)
	for _, warning := range display.Warnings() {
		env.warn(packs.Warning(warning))
	}
	if len(problems) > 0 {
		return fmt.Errorf("the shaders have %s", countOf(len(problems), "error"))
	}
	if display.NeedsFullPipeline() {
		env.warn("this pack reads what only the full pipeline has, so it lights each pixel even at low quality")
	}
	_, err = fmt.Fprintf(env.out, "ok: %d variants of %d programs, on %s\n", variants, len(pack.Programs()), display.Info().Renderer)
	return err
}

// compileAll prints each problem as it is first found.
func (c *shadersCheck) compileAll(env *environment, display *app.Display, pack *shaders.Pack) (problems []shaders.Problem, compiled int) {
	// A pack whose manifest, passes or effect are wrong is not taken. The other programs can be tried unless it is the manifest.
	problems = slices.Clone(display.Problems())
	workbench.WriteProblems(env.out, problems)
	if len(pack.Problems()) > 0 {
		return problems, 0
	}
	for _, program := range pack.Programs() {
		variants := program.Variants()
		if c.Quick {
			variants = program.Samples()
		}
		for _, flags := range variants {
			printed := len(problems)
			problems = shaders.Merge(problems, display.Check(pack, program, flags))
			workbench.WriteProblems(env.out, problems[printed:])
		}
		compiled += len(variants)
	}
	return problems, compiled
}
