package cli

import (
	"bytes"
	"fmt"
	"image/png"
	"math"
	"math/bits"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"

	"voxelcade/assets"
	"voxelcade/assets/chart"
	"voxelcade/games/kit/text"
	"voxelcade/internal/app"
	"voxelcade/internal/journal"
	"voxelcade/world"
	"voxelcade/world/guard"
	"voxelcade/world/live"
	"voxelcade/world/store"
	"voxelcade/world/terrain/versions"
)

// maxMap is the longest side of a map, in pixels.
const maxMap = 4096

type worldMap struct {
	worldName
	Output string        `short:"o" placeholder:"FILE.png" help:"Where to save the map; by default, NAME.png here."`
	At     journal.Place `placeholder:"X,Z" help:"The middle of the map; by default, where the player is."`
	Size   journal.Size  `placeholder:"WxH" default:"1024x1024" help:"Its size in pixels."`
	Scale  uint          `placeholder:"N" default:"1" help:"Blocks to a pixel: 1, 2, 4, 8, 16 or 32."`
}

// Validate is called by kong.
func (c *worldMap) Validate() error {
	switch {
	case bits.OnesCount(c.Scale) != 1 || c.Scale > 1<<chart.MaxLevel:
		return fmt.Errorf("--scale takes 1, 2, 4, 8, 16 or 32, not %d", c.Scale)
	case max(c.Size.W, c.Size.H) > maxMap:
		return fmt.Errorf("a map has at most %d pixels a side; raise --scale to see further", maxMap)
	case strings.EqualFold(filepath.Ext(c.Output), ".db"):
		return fmt.Errorf("%s is named like a saved world; give the map a name that ends in .png", c.Output)
	}
	return nil
}

func (c *worldMap) Run(env *environment) error {
	if err := checkOutputs(nil, c.Output); err != nil {
		return err
	}
	file, err := env.worlds().Read(c.Name)
	if err != nil {
		return err
	}
	defer file.Close()
	path := c.Output
	if path == "" {
		path = guard.FreeName(store.FileName(file.Name())+".png", isSigned)
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil { // before the long part
		return app.WriteError(path, err)
	}
	content := assets.Endless()
	land, err := versions.Open(file.Generator, file.Seed, content.Palette)
	if err != nil {
		return err
	}
	w, player := live.Open(land, file), file.Centre
	if file.Ticks == 0 {
		player = w.Start()
	}
	view := chart.View{Centre: player, Width: c.Size.W, Height: c.Size.H, Level: bits.TrailingZeros(c.Scale)}
	if c.At != nil {
		view.Centre = world.Pos{X: int64(math.Floor(c.At[0])), Z: int64(math.Floor(c.At[len(c.At)-1]))}
	}

	bar := progressbar.NewOptions(view.Parts(),
		progressbar.OptionSetWriter(raw(env.log)),
		progressbar.OptionSetVisibility(terminal(env.log)),
		progressbar.OptionSetDescription("Mapping"),
		progressbar.OptionClearOnFinish(),
		progressbar.OptionThrottle(100*time.Millisecond))
	picture := chart.Draw(w.Land(), content.Materials(), view, func() { _ = bar.Add(1) }) // a bar that cannot be shown is no loss
	if err := file.Loss(); err != nil {
		return err
	}
	view.Mark(picture, player)
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		return err
	}
	if err := os.WriteFile(path, signed(encoded.Bytes()), 0o644); err != nil {
		return app.WriteError(path, err)
	}
	_, err = fmt.Fprintln(env.out, text.Visible(path))
	return err
}
