package cli

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"

	"voxelcade/assets"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/text"
	"voxelcade/games/viewer"
	"voxelcade/world"
	"voxelcade/world/vox"
)

// corner is a block at a corner of a box.
type corner world.Pos

// UnmarshalText reads X,Y,Z. A number may have a fraction, as a game shows a player's place, and then means the block that holds it.
func (c *corner) UnmarshalText(given []byte) error {
	errNoCorner := fmt.Errorf("%q is not X,Y,Z, with each within %d of 0", given, world.Limit)
	words := strings.Split(string(given), ",")
	var axes [3]int64
	if len(words) != len(axes) {
		return errNoCorner
	}
	for axis, word := range words {
		value, err := strconv.ParseFloat(strings.TrimSpace(word), 64)
		if err != nil || math.IsNaN(value) || math.Abs(value) > world.Limit {
			return errNoCorner
		}
		axes[axis] = int64(math.Floor(value))
	}
	*c = corner{X: axes[0], Y: axes[1], Z: axes[2]}
	return nil
}

// boxBetween returns nil if neither corner is given.
func boxBetween(from, to *corner) (*vox.Box, error) {
	if from == nil && to == nil {
		return nil, nil
	}
	if from == nil || to == nil {
		return nil, usageError{errors.New("a box needs two corners; give both --from X,Y,Z and --to X,Y,Z")}
	}
	return &vox.Box{From: world.Pos(*from), To: world.Pos(*to)}, nil
}

// cutFlags says what to take of a file or a world.
type cutFlags struct {
	From *corner `placeholder:"X,Y,Z" help:"One corner of the box to take, with Y up."`
	To   *corner `placeholder:"X,Y,Z" help:"The opposite corner. Both are part of the box."`
	Bare bool    `help:"Leave out plants, torches, doors and other thin blocks."`
}

func (f *cutFlags) readOptions() (vox.Options, error) {
	box, err := boxBetween(f.From, f.To)
	return vox.Options{Box: box, Bare: f.Bare}, err
}

// openModel reads a file with the colours of Minecraft's blocks and a progress bar, and warns of what it leaves out.
func (env *environment) openModel(path string, options vox.Options) (*vox.Model, error) {
	bar := env.newShareBar("Reading")
	options.Blocks = assets.MinecraftMaterial
	options.Progress = bar.show
	model, err := vox.Open(path, options)
	bar.clear()
	if err != nil {
		return nil, err
	}
	for _, note := range model.Notes {
		env.warn(text.EscapeControls(path) + ": " + message.Base().Word(viewer.NoteMessage(note)))
	}
	return model, nil
}

// shareBar is a progress bar that appears on a terminal once the work has proved slow.
type shareBar struct {
	env         *environment
	description string
	started     time.Time
	bar         *progressbar.ProgressBar
}

func (env *environment) newShareBar(description string) *shareBar {
	return &shareBar{env: env, description: description, started: time.Now()}
}

func (b *shareBar) show(share float64) {
	const steps, slow = 1000, 300 * time.Millisecond
	if time.Since(b.started) < slow {
		return
	}
	if b.bar == nil {
		b.bar = progressbar.NewOptions(steps,
			progressbar.OptionSetWriter(unescaped(b.env.log)),
			progressbar.OptionSetVisibility(isTerminal(b.env.log)),
			progressbar.OptionSetDescription(b.description),
			progressbar.OptionClearOnFinish(),
			progressbar.OptionThrottle(100*time.Millisecond))
	}
	// A bar that cannot be shown is no loss.
	_ = b.bar.Set(int(share * steps))
}

func (b *shareBar) clear() {
	if b.bar != nil && isTerminal(b.env.log) {
		_ = b.bar.Clear()
	}
}
