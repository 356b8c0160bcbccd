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

// fileCommands is the commands for voxel files.
type fileCommands struct {
	Mesh meshFileCommand `cmd:"" help:"Mesh a .vox or .vol file, and report on it or export it."`
}

type meshFileCommand struct {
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

func (c *meshFileCommand) Run(env *environment) error {
	if c.Output != nil {
		if err := vox.CheckExport(*c.Output); err != nil {
			return usageError{err}
		}
		if err := checkOutputs([]string{c.File}, *c.Output); err != nil {
			return err
		}
	}
	m, err := vox.Load(c.File)
	if err != nil {
		return err
	}
	report := meshReport{Size: [3]int64{m.Size.X, m.Size.Y, m.Size.Z}, Stored: m.Stored}
	if c.Output != nil {
		// An interrupt lets the export take its unfinished files away.
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
		report.Written, err = m.Export(ctx, *c.Output)
		stop()
		if err != nil {
			return err
		}
	}
	if m.Stray > 0 {
		fmt.Fprintf(env.log, "voxelcade: %s has voxels outside the size of their model; %d left out\n", text.Visible(c.File), m.Stray)
	}
	report.Counts = m.Count()
	if c.JSON {
		return json.NewEncoder(env.out).Encode(report)
	}
	_, err = fmt.Fprint(env.out, report.summary(c.File, m.Format))
	return err
}

func (r *meshReport) summary(file, format string) string {
	p := message.NewPrinter(language.English)
	lines := p.Sprintf("%s (%s)\n", text.Visible(file), format)
	lines += p.Sprintf("  size    %d x %d x %d, Y up\n  voxels  %d", r.Size[0], r.Size[1], r.Size[2], r.Voxels)
	if r.Stored != r.Voxels {
		lines += p.Sprintf(" shown, from %d stored", r.Stored)
	}
	lines += p.Sprintf("\n  faces   %d\n  quads   %d", r.Faces, r.Quads)
	if r.Quads < r.Faces {
		lines += p.Sprintf(", with %.1f faces in each", float64(r.Faces)/float64(r.Quads))
	}
	if len(r.Written) > 0 {
		lines += "\n  wrote   " + text.Visible(strings.Join(r.Written, " and "))
	}
	return lines + "\n"
}
