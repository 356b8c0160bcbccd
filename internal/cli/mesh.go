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
	File   string  `arg:"" help:"A MagicaVoxel or .vol file."`
	Output *string `short:"o" placeholder:"OUT.obj|OUT.glb|OUT.vol" help:"Export the model: one unit a voxel, Y up."`
	JSON   bool    `name:"json" help:"Print the figures as one JSON object."`
}

// meshReport is what mesh --json prints.
type meshReport struct {
	vox.Counts
	Size    [3]int64 `json:"size"`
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
	model, err := vox.Load(c.File)
	if err != nil {
		return err
	}
	report := meshReport{Size: [3]int64{model.Size.X, model.Size.Y, model.Size.Z}, Stored: model.Stored}
	if c.Output != nil {
		report.Written, err = export(model, *c.Output)
		if err != nil {
			return err
		}
	}
	if model.Stray > 0 {
		env.warn(fmt.Sprintf("%s has voxels outside the size of their model; %d left out", text.EscapeControls(c.File), model.Stray))
	}
	report.Counts = model.Count()
	if c.JSON {
		return json.NewEncoder(env.out).Encode(report)
	}
	_, err = fmt.Fprint(env.out, report.summary(c.File, model.Format))
	return err
}

// export catches an interrupt, so that the model can take its unfinished files away.
func export(model *vox.Model, path string) (written []string, err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return model.Export(ctx, path)
}

func (r *meshReport) summary(file, format string) string {
	// This printer puts commas between thousands.
	printer := message.NewPrinter(language.English)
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
		printer.Sprintf("  size    %d x %d x %d, Y up", r.Size[0], r.Size[1], r.Size[2]),
		voxels,
		printer.Sprintf("  faces   %d", r.Faces),
		quads,
	}
	if len(r.Written) > 0 {
		lines = append(lines, "  wrote   "+text.EscapeControls(strings.Join(r.Written, " and ")))
	}
	return strings.Join(lines, "\n") + "\n"
}
