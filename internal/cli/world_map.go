package cli

import (
	"bytes"
	"fmt"
	"image"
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
	"voxelcade/internal/files"
	"voxelcade/internal/journal"
	"voxelcade/world"
	"voxelcade/world/guard"
	"voxelcade/world/live"
	"voxelcade/world/store"
	"voxelcade/world/terrain/versions"
)

const maxMapSidePixels = 4096

type worldMap struct {
	worldName
	Output string        `short:"o" placeholder:"FILE.png" help:"Where to save the map; by default, NAME.png here."`
	At     journal.Place `placeholder:"X,Z" help:"The middle of the map; by default, where the player is."`
	Size   journal.Size  `placeholder:"WxH" default:"1024x1024" help:"Its size in pixels."`
	Scale  uint          `placeholder:"N" default:"1" help:"Blocks to a pixel: 1, 2, 4, 8, 16 or 32."`
}

// Validate is called by kong.
func (c *worldMap) Validate() error {
	if bits.OnesCount(c.Scale) != 1 || c.Scale > 1<<chart.MaxLevel {
		return fmt.Errorf("--scale takes 1, 2, 4, 8, 16 or 32, not %d", c.Scale)
	}
	if max(c.Size.W, c.Size.H) > maxMapSidePixels {
		return fmt.Errorf("a map has at most %d pixels a side; raise --scale to see further", maxMapSidePixels)
	}
	if strings.EqualFold(filepath.Ext(c.Output), ".db") {
		return fmt.Errorf("%s is named like a saved world; give the map a name that ends in .png", c.Output)
	}
	return nil
}

func (c *worldMap) Run(env *environment) error {
	if err := checkOutputs(nil, c.Output); err != nil {
		return err
	}
	saved, err := env.worlds().Read(c.Name)
	if err != nil {
		return err
	}
	defer saved.Close()
	path := c.Output
	if path == "" {
		path = guard.FreeName(store.FileName(saved.Name())+".png", hasValidChecksum)
	}
	// Drawing takes long, so a missing folder is found first.
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return files.WriteError(path, err)
	}
	picture, err := c.draw(env, saved)
	if err != nil {
		return err
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		return err
	}
	if err := os.WriteFile(path, withChecksum(encoded.Bytes()), 0o644); err != nil {
		return files.WriteError(path, err)
	}
	_, err = fmt.Fprintln(env.out, text.EscapeControls(path))
	return err
}

func (c *worldMap) draw(env *environment, saved *store.File) (image.Image, error) {
	content := assets.BaseBlocks()
	generator, err := versions.Open(saved.Generator, saved.Seed, content.Table)
	if err != nil {
		return nil, err
	}
	opened := live.Open(generator, saved)
	player := saved.Centre
	if saved.Ticks == 0 {
		player = opened.Start()
	}
	view := chart.View{Centre: c.centre(player), Width: c.Size.W, Height: c.Size.H, Level: bits.TrailingZeros(c.Scale)}

	bar := progressbar.NewOptions(view.Parts(),
		progressbar.OptionSetWriter(unescaped(env.log)),
		progressbar.OptionSetVisibility(isTerminal(env.log)),
		progressbar.OptionSetDescription("Mapping"),
		progressbar.OptionClearOnFinish(),
		progressbar.OptionThrottle(100*time.Millisecond))
	advance := func() { _ = bar.Add(1) } // A bar that cannot be shown is no loss.
	picture := chart.Draw(opened.Terrain(), content.Materials(), view, advance)
	if err := saved.Loss(); err != nil {
		return nil, err
	}
	view.Mark(picture, player)
	return picture, nil
}

func (c *worldMap) centre(player world.Pos) world.Pos {
	if c.At == nil {
		return player
	}
	// The place is either X,Z or X,Y,Z.
	x, z := c.At[0], c.At[len(c.At)-1]
	return world.Pos{X: int64(math.Floor(x)), Z: int64(math.Floor(z))}
}
