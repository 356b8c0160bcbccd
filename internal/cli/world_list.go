package cli

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/rivo/uniseg"

	"voxelcade/games"
	"voxelcade/games/kit/text"
	"voxelcade/world/store"
)

type worldList struct {
	JSON    bool `name:"json" help:"Print a JSON array."`
	Deleted bool `help:"List the deleted worlds that can still be brought back."`
}

// listedWorld is one world as --json gives it. One that cannot be opened has only a name, a file and an error.
type listedWorld struct {
	Name string `json:"name"`
	*WorldFacts
	File    string    `json:"file"`
	Bytes   int64     `json:"bytes"`
	InUse   bool      `json:"in_use"`
	Deleted time.Time `json:"deleted,omitzero"`
	Error   string    `json:"error,omitempty"`
}

// WorldFacts is what a world that can be opened says of itself.
type WorldFacts struct {
	ID      string    `json:"id"`
	Seed    int64     `json:"seed"`
	Mode    string    `json:"mode"`
	Seconds int64     `json:"seconds"`
	Chunks  int64     `json:"chunks"`
	Saved   time.Time `json:"saved"`
}

func listWorld(info store.Info) listedWorld {
	w := listedWorld{Name: info.Name, File: info.Path, Bytes: info.Bytes, InUse: info.InUse}
	if info.Err != nil {
		w.Error = info.Err.Error()
		return w
	}
	w.WorldFacts = &WorldFacts{
		ID: info.ID.String(), Seed: info.Seed, Mode: "survival",
		Seconds: info.Ticks / games.TickRate, Chunks: info.Chunks, Saved: info.Saved,
	}
	if info.Creative {
		w.Mode = "creative"
	}
	return w
}

func (c *worldList) find(folder store.Folder) ([]listedWorld, error) {
	worlds := []listedWorld{}
	if c.Deleted {
		for _, deleted := range folder.Deleted() {
			w := listWorld(deleted.Info)
			w.Deleted = deleted.Deleted
			worlds = append(worlds, w)
		}
		return worlds, nil
	}
	infos, err := folder.List()
	for _, info := range infos {
		worlds = append(worlds, listWorld(info))
	}
	return worlds, err
}

func (c *worldList) Run(env *environment) error {
	worlds, err := c.find(env.worlds())
	switch {
	case err != nil:
		return err
	case c.JSON:
		return json.NewEncoder(env.out).Encode(worlds)
	case len(worlds) == 0 && c.Deleted:
		fmt.Fprintf(env.log, "There are no deleted worlds in %s.\n", env.folders.Data)
		return nil
	case len(worlds) == 0:
		fmt.Fprintf(env.log, "There are no worlds in %s yet; `voxelcade play sandbox` starts one.\n", env.folders.Data)
		return nil
	}
	last := "SAVED"
	if c.Deleted {
		last = "DELETED"
	}
	rows := [][]string{{"NAME", "MODE", "SEED", "PLAYED", "CHUNKS", "SIZE", last}}
	for _, w := range worlds {
		rows = append(rows, w.cells())
	}
	_, err = fmt.Fprint(env.out, aligned(rows))
	return err
}

func (w listedWorld) cells() []string {
	const layout = "2006-01-02 15:04"
	name := text.Visible(w.Name)
	if w.Error != "" {
		return []string{name, "-", "-", "-", "-", kilobytes(w.Bytes), text.Visible(w.Error)}
	}
	when := w.Saved.Format(layout)
	if w.InUse {
		when += " (open)"
	}
	if !w.Deleted.IsZero() {
		when = w.Deleted.Format(layout)
	}
	played := time.Duration(w.Seconds) * time.Second
	return []string{name, w.Mode, fmt.Sprint(w.Seed), played.String(), fmt.Sprint(w.Chunks), kilobytes(w.Bytes), when}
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
