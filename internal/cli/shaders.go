package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"voxelcade/games/kit/text"
	"voxelcade/internal/packs"
	"voxelcade/internal/session"
	"voxelcade/shaders/manifest"
)

type shaderCommands struct {
	Export    shadersExport    `cmd:"" help:"Write the built-in shaders to a folder, to edit under --shaders."`
	Check     shadersCheck     `cmd:"" help:"Compile and link every variant of every program."`
	Materials shadersMaterials `cmd:"" help:"List the names of materials that pack.toml can ask for."`
}

type shadersExport struct {
	Dir   string   `arg:"" help:"The folder, which is made if need be."`
	Files []string `arg:"" optional:"" name:"file" help:"Only these, such as effect.frag."`
	Pack  string   `placeholder:"toon|crt|trails" help:"Write the files of a shipped pack instead."`
	Force bool     `help:"Replace files that have been changed."`
}

type shadersCheck struct {
	Dir   *string `arg:"" optional:"" help:"The folder or zip of a pack. Without one, the built-in shaders are checked."`
	Quick bool    `help:"Try only a few variants of each program, which between them pair every two macros."`
}

func (c *shadersExport) Run(env *environment) error {
	if c.Dir == "" {
		return usageError{errors.New("name a folder to export to")}
	}
	written, err := packs.Export(c.Dir, c.Pack, c.Files, c.Force)
	if err != nil {
		return err
	}
	const news = "Wrote %s to %s. To see each save at once, run: voxelcade --shaders %[2]s\n"
	_, err = fmt.Fprintf(env.out, news, countOf(written, "file"), text.EscapeControls(c.Dir))
	return err
}

type shadersMaterials struct{}

func (*shadersMaterials) Run(env *environment) error {
	for _, game := range session.Arcade {
		if game.MaterialNames == nil {
			continue
		}
		var names []string
		for _, name := range game.MaterialNames() {
			names = append(names, manifest.Normalise(name))
		}
		slices.Sort(names)
		names = slices.Compact(names)
		if _, err := fmt.Fprintf(env.out, "%s: %s\n", game.Name, strings.TrimSpace(strings.Join(names, " "))); err != nil {
			return err
		}
	}
	return nil
}

// countOf returns a phrase such as "1 file" or "2 files".
func countOf(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}
