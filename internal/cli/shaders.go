package cli

import (
	"errors"
	"fmt"

	"voxelcade/games/kit/text"
	"voxelcade/internal/app"
	"voxelcade/internal/packs"
	"voxelcade/internal/workbench"
	"voxelcade/shaders"
)

// shaderCommands is the commands for looking at files and at shaders.
type shaderCommands struct {
	View    viewCommand `cmd:"" help:"Show a .vox or .vol file on a turntable."`
	Shaders struct {
		Export shadersExport `cmd:"" help:"Write the built-in shaders to a folder, to edit under --shaders."`
		Check  shadersCheck  `cmd:"" help:"Compile and link every variant of every program."`
	} `cmd:"" help:"Export or check shaders."`
}

type shadersExport struct {
	Dir   string   `arg:"" help:"The folder, which is made if need be."`
	Files []string `arg:"" optional:"" name:"file" help:"Only these, such as effect.frag."`
	Pack  string   `placeholder:"toon|crt" help:"Write the files of a shipped pack instead."`
	Force bool     `help:"Replace files that have been changed."`
}

func (c *shadersExport) Run(env *environment) error {
	if c.Dir == "" {
		return usageError{errors.New("name a folder to export to")}
	}
	n, err := packs.Export(c.Dir, c.Pack, c.Files, c.Force)
	if err == nil {
		const news = "Wrote %s to %s. To see each save at once, run: voxelcade --shaders %[2]s\n"
		_, err = fmt.Fprintf(env.out, news, counted(n, "file"), text.Visible(c.Dir))
	}
	return err
}

func counted(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

type shadersCheck struct {
	Dir   *string `arg:"" optional:"" help:"A pack. Without one, the built-in shaders are checked."`
	Quick bool    `help:"Try only a few variants of each program, which between them pair every two macros."`
}

func (c *shadersCheck) Run(env *environment) (err error) {
	var source packs.Source
	if c.Dir != nil {
		source, err = packs.In(*c.Dir)
		if err != nil {
			return err
		}
	}
	d, err := app.OpenDisplay(app.Hidden)
	if err != nil {
		return err
	}
	defer d.Close()
	pack, variants := source.Load(), 0
	for _, warning := range source.Strays(pack) {
		fmt.Fprintln(env.log, "voxelcade:", text.Visible(warning))
	}
	var problems []shaders.Problem
	for _, p := range shaders.Programs() {
		all := p.Variants()
		if c.Quick {
			all = p.Samples()
		}
		for _, flags := range all {
			told := len(problems)
			problems = shaders.Merge(problems, d.Check(pack, p, flags))
			variants = variants + 1
			workbench.WriteProblems(env.out, problems[told:])
		}
	}
	if len(problems) > 0 {
		return fmt.Errorf("the shaders have %s", counted(len(problems), "error"))
	}
	_, err = fmt.Fprintf(env.out, "ok: %d variants of %d programs, on %s\n", variants, len(shaders.Programs()), d.Info().Renderer)
	return err
}
