package cli

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/rivo/uniseg"

	"voxelcade/assets"
	"voxelcade/games"
	"voxelcade/world/store"
)

// worldCommands is the commands for saved worlds.
type worldCommands struct {
	World struct {
		List    worldList    `cmd:"" help:"List the saved worlds, the last played first."`
		Check   worldCheck   `cmd:"" help:"Read the whole of a world, and say whether it is sound."`
		Backup  worldBackup  `cmd:"" help:"Copy a world, even while it is being played."`
		Restore worldRestore `cmd:"" help:"Put a backup in the place of a world, whose own file is kept beside it."`
		Map     worldMap     `cmd:"" help:"Draw a world from above."`
	} `cmd:"" help:"List, check, back up, restore and map saved worlds."`
}

func (env *environment) worlds() store.Folder {
	return store.Folder{Dir: env.folders.Data, Palette: assets.Endless().Palette}
}

// worldName is the argument of a command for one world.
type worldName struct {
	Name string `arg:"" help:"The world's name."`
}

type worldList struct {
	JSON bool `name:"json" help:"Print a JSON array."`
}

// listedWorld is one world as --json gives it. One that cannot be opened has only a name, a file and an error.
type listedWorld struct {
	Name string `json:"name"`
	*WorldFacts
	File  string `json:"file"`
	Bytes int64  `json:"bytes"`
	InUse bool   `json:"in_use"`
	Error string `json:"error,omitempty"`
}

// WorldFacts is what a world that can be opened says of itself.
type WorldFacts struct {
	Seed    int64     `json:"seed"`
	Mode    string    `json:"mode"`
	Seconds int64     `json:"seconds"`
	Chunks  int64     `json:"chunks"`
	Saved   time.Time `json:"saved"`
}

func (c *worldList) Run(env *environment) error {
	infos, err := env.worlds().List()
	if err != nil {
		return err
	}
	worlds := make([]listedWorld, len(infos))
	for i, info := range infos {
		if worlds[i] = (listedWorld{Name: info.Name, File: info.Path, Bytes: info.Bytes, InUse: info.InUse}); info.Err != nil {
			worlds[i].Error = info.Err.Error()
			continue
		}
		mode := map[bool]string{false: "survival", true: "creative"}[info.Creative]
		worlds[i].WorldFacts = &WorldFacts{info.Seed, mode, info.Ticks / games.TickRate, info.Chunks, info.Saved}
	}
	if c.JSON {
		return json.NewEncoder(env.out).Encode(worlds)
	}
	if len(worlds) == 0 {
		fmt.Fprintf(env.log, "There are no worlds in %s yet; `voxelcade play sandbox` starts one.\n", env.folders.Data)
		return nil
	}
	rows := [][]string{{"NAME", "MODE", "SEED", "PLAYED", "CHUNKS", "SIZE", "SAVED"}}
	for _, w := range worlds {
		if w.Error != "" {
			rows = append(rows, []string{w.Name, "-", "-", "-", "-", kilobytes(w.Bytes), w.Error})
			continue
		}
		saved := w.Saved.Format("2006-01-02 15:04")
		if w.InUse {
			saved += " (open)"
		}
		rows = append(rows, []string{w.Name, w.Mode, fmt.Sprint(w.Seed), (time.Duration(w.Seconds) * time.Second).String(), fmt.Sprint(w.Chunks), kilobytes(w.Bytes), saved})
	}
	_, err = fmt.Fprint(env.out, aligned(rows))
	return err
}

// aligned pads columns by their width on a terminal, where many letters take two cells.
func aligned(rows [][]string) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], uniseg.StringWidth(cell))
		}
	}
	var out strings.Builder
	for _, row := range rows {
		for i, cell := range row[:len(row)-1] {
			out.WriteString(cell + strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell)+2))
		}
		out.WriteString(row[len(row)-1] + "\n")
	}
	return out.String()
}

func kilobytes(bytes int64) string {
	if bytes >= 1e6 {
		return fmt.Sprintf("%.1f MB", float64(bytes)/1e6)
	}
	return fmt.Sprintf("%d kB", (bytes+999)/1000)
}

type worldCheck struct{ worldName }

func (c *worldCheck) Run(env *environment) error {
	h, err := env.worlds().Check(c.Name)
	if err == nil {
		_, err = fmt.Fprintf(env.out, "%s is sound: seed %d, terrain version %d, edited chunks %d\n", strings.TrimSpace(c.Name), h.Seed, h.Generator, h.Chunks)
	}
	return err
}

type worldBackup struct {
	worldName
	Output string `short:"o" placeholder:"FILE.db" help:"Where to put the copy, if not among the world's backups."`
}

func (c *worldBackup) Run(env *environment) error {
	path, err := env.worlds().Backup(c.Name, c.Output)
	if err == nil {
		_, err = fmt.Fprintln(env.out, path)
	}
	return err
}

type worldRestore struct {
	worldName
	File string `arg:"" optional:"" help:"A backup; by default, the world's latest that is sound."`
}

func (c *worldRestore) Run(env *environment) error {
	r, err := env.worlds().Restore(c.Name, c.File)
	if err != nil {
		return err
	}
	fmt.Fprintf(env.out, "%s is restored as of %s, from %s\n", strings.TrimSpace(c.Name), r.Saved.Format(time.DateTime), r.From)
	if r.Aside != "" {
		fmt.Fprintf(env.out, "The file that it replaced is now %s\n", r.Aside)
	}
	return nil
}
