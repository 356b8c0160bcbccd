package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"voxelcade/games/kit/text"
	"voxelcade/world/vox"
)

type meshCommand struct {
	File   string  `arg:"" help:"${voxel_file}"`
	Output *string `short:"o" placeholder:"OUT.obj|OUT.glb|OUT.vox|OUT.vol" help:"Export the model: one unit a voxel, Y up."`
	JSON   bool    `name:"json" help:"Print the figures as one JSON object."`
	cutFlags
	exportFlags
}

// exportFlags says how a model is written.
type exportFlags struct {
	FewestQuads bool `help:"Write the greedy quads as they are, which is smaller but not watertight."`
	Merge       bool `help:"Write a scene to glTF as one mesh, without its parts."`
	Centre      bool `help:"Stand the model on the origin."`
}

// meshReport is what mesh --json prints.
type meshReport struct {
	vox.Counts
	Size    [3]int64 `json:"size"`
	Origin  [3]int64 `json:"origin,omitzero"`
	Stored  int64    `json:"stored"`
	Written []string `json:"written,omitempty"`
}

func (c *meshCommand) Run(env *environment) error {
	if c.Output != nil {
		if err := vox.CheckExport(*c.Output); err != nil {
			return usageError{err}
		}
	}
	if err := checkOutputs([]string{c.File}, valueOrEmpty(c.Output)); err != nil {
		return err
	}
	options, err := c.readOptions()
	if err != nil {
		return err
	}
	model, err := env.openModel(c.File, options)
	if err != nil {
		return err
	}
	var written []string
	if c.Output != nil {
		written, err = c.export(model, *c.Output)
		if err != nil {
			return err
		}
	}
	return newMeshReport(model, written).print(env, c.JSON, c.File, model.Format)
}

// export catches an interrupt, so that the model can take its unfinished files away.
func (f *exportFlags) export(model *vox.Model, path string) (written []string, err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return model.ExportWith(ctx, path, vox.ExportOptions{FewestQuads: f.FewestQuads, Merge: f.Merge, Centre: f.Centre})
}

func newMeshReport(model *vox.Model, written []string) *meshReport {
	return &meshReport{
		Counts:  model.Count(),
		Size:    [3]int64{model.Size.X, model.Size.Y, model.Size.Z},
		Origin:  [3]int64{model.Origin.X, model.Origin.Y, model.Origin.Z},
		Stored:  model.Stored,
		Written: written,
	}
}

func (r *meshReport) print(env *environment, asJSON bool, file, format string) error {
	if asJSON {
		return json.NewEncoder(env.out).Encode(r)
	}
	_, err := fmt.Fprint(env.out, r.summary(file, format))
	return err
}

func (r *meshReport) summary(file, format string) string {
	// This printer puts commas between thousands.
	printer := message.NewPrinter(language.English)
	size := printer.Sprintf("  size    %d x %d x %d, Y up", r.Size[0], r.Size[1], r.Size[2])
	if r.Origin != [3]int64{} {
		lo := r.Origin
		size += fmt.Sprintf(", from %d,%d,%d to %d,%d,%d", lo[0], lo[1], lo[2], lo[0]+r.Size[0]-1, lo[1]+r.Size[1]-1, lo[2]+r.Size[2]-1)
	}
	voxels := printer.Sprintf("  voxels  %d", r.Voxels)
	if r.Stored != r.Voxels {
		voxels += printer.Sprintf(" shown, from %d stored", r.Stored)
	}
	quads := printer.Sprintf("  quads   %d", r.Quads)
	if r.Quads < r.Faces {
		quads += printer.Sprintf(", with %.1f faces in each", float64(r.Faces)/float64(r.Quads))
	}
	lines := []string{
		printer.Sprintf("%s (%s)", text.EscapeControls(file), format),
		size,
		voxels,
		printer.Sprintf("  faces   %d", r.Faces),
		quads,
	}
	if len(r.Written) > 0 {
		lines = append(lines, "  wrote   "+text.EscapeControls(strings.Join(r.Written, " and ")))
	}
	return strings.Join(lines, "\n") + "\n"
}
