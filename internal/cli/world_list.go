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

// listedWorld is one world as --json gives it. One that cannot be opened has an error in place of its facts.
type listedWorld struct {
	Name string `json:"name"`
	*worldFacts
	File    string    `json:"file"`
	Bytes   int64     `json:"bytes"`
	InUse   bool      `json:"in_use"`
	Deleted time.Time `json:"deleted,omitzero"`
	Error   string    `json:"error,omitempty"`
}

// worldFacts is what a world that can be opened says of itself.
type worldFacts struct {
	ID      string    `json:"id"`
	Seed    int64     `json:"seed"`
	Terrain int       `json:"terrain"`
	Mode    string    `json:"mode"`
	Seconds int64     `json:"seconds"`
	Chunks  int64     `json:"chunks"`
	Saved   time.Time `json:"saved"`
}

func (c *worldList) Run(env *environment) error {
	worlds, err := c.find(env.worlds())
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(env.out).Encode(worlds)
	}
	if len(worlds) == 0 {
		c.explainEmptyList(env)
		return nil
	}
	dateHeading := "SAVED"
	if c.Deleted {
		dateHeading = "DELETED"
	}
	rows := [][]string{{"NAME", "MODE", "SEED", "PLAYED", "CHUNKS", "SIZE", dateHeading}}
	for _, listed := range worlds {
		rows = append(rows, listed.cells())
	}
	_, err = fmt.Fprint(env.out, alignColumns(rows))
	return err
}

func (c *worldList) explainEmptyList(env *environment) {
	if c.Deleted {
		fmt.Fprintf(env.log, "There are no deleted worlds in %s.\n", env.folders.Data)
	} else {
		fmt.Fprintf(env.log, "There are no worlds in %s yet; `voxelcade play sandbox` starts one.\n", env.folders.Data)
	}
}

// find never returns nil, which JSON would write as null.
func (c *worldList) find(folder store.Folder) ([]listedWorld, error) {
	worlds := []listedWorld{}
	if c.Deleted {
		for _, deleted := range folder.Deleted() {
			listed := listWorld(deleted.Info)
			listed.Deleted = deleted.Deleted
			worlds = append(worlds, listed)
		}
		return worlds, nil
	}
	infos, err := folder.List()
	for _, info := range infos {
		worlds = append(worlds, listWorld(info))
	}
	return worlds, err
}

func listWorld(info store.Info) listedWorld {
	listed := listedWorld{Name: info.Name, File: info.Path, Bytes: info.Bytes, InUse: info.InUse}
	if info.Err != nil {
		listed.Error = info.Err.Error()
		return listed
	}
	mode := "survival"
	if info.Creative {
		mode = "creative"
	}
	listed.worldFacts = &worldFacts{
		ID:      info.ID.String(),
		Seed:    info.Seed,
		Terrain: info.Generator,
		Mode:    mode,
		Seconds: info.Ticks / games.TickRate,
		Chunks:  info.Chunks,
		Saved:   info.Saved,
	}
	return listed
}

func (w listedWorld) cells() []string {
	name := text.EscapeControls(w.Name)
	size := formatBytes(w.Bytes)
	if w.Error != "" {
		return []string{name, "-", "-", "-", "-", size, text.EscapeControls(w.Error)}
	}
	played := time.Duration(w.Seconds) * time.Second
	return []string{name, w.Mode, fmt.Sprint(w.Seed), played.String(), fmt.Sprint(w.Chunks), size, w.dateCell()}
}

func (w listedWorld) dateCell() string {
	const layout = "2006-01-02 15:04"
	if !w.Deleted.IsZero() {
		return w.Deleted.Format(layout)
	}
	if w.InUse {
		return w.Saved.Format(layout) + " (open)"
	}
	return w.Saved.Format(layout)
}

// alignColumns pads cells by their width on a terminal, where many letters take two places.
func alignColumns(rows [][]string) string {
	const gap = 2
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for column, cell := range row {
			widths[column] = max(widths[column], uniseg.StringWidth(cell))
		}
	}
	var table strings.Builder
	for _, row := range rows {
		last := len(row) - 1
		for column, cell := range row[:last] {
			padding := widths[column] - uniseg.StringWidth(cell) + gap
			table.WriteString(cell + strings.Repeat(" ", padding))
		}
		table.WriteString(row[last] + "\n")
	}
	return table.String()
}

func formatBytes(bytes int64) string {
	if bytes >= 1e6 {
		return fmt.Sprintf("%.1f MB", float64(bytes)/1e6)
	}
	return fmt.Sprintf("%d kB", (bytes+999)/1000)
}
