package shelf

import (
	"cmp"
	"fmt"
	"time"

	"voxelcade/assets"
	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/world/live"
	"voxelcade/world/store"
	"voxelcade/world/terrain"
)

const (
	// A world is saved after saveTicks, or after saveAfter on a machine that cannot keep up with the ticks.
	saveTicks, saveAfter = 3 * games.TickRate, 4 * time.Second
)

// opened is a world with its game.
type opened struct {
	entry
	file     *store.File // nil for a world that is kept nowhere
	writable bool

	start games.Start
	world *live.World
	play  Play

	unsaved, unpictured int // ticks played
	frames              int // drawn in this visit
	saved               time.Time
	running             bool // the game's own code is; after a panic there, its state is not to be saved
	status              status
}

// load lays the world's edits over the terrain that it was created with.
func (o *opened) load() (*live.World, error) {
	content := assets.Endless()
	if o.file == nil {
		return live.New(terrain.New(o.Seed, content.Terrain, content.Palette)), nil
	}
	land, err := terrain.OfVersion(o.file.Generator, o.Seed, content.Terrain, content.Palette)
	if err != nil {
		return nil, err
	}
	return live.Open(land, o.file), nil
}

func (o *opened) begin(start games.Start, begin Begin) (err error) {
	o.start = start
	if o.world, err = o.load(); err == nil {
		o.play, err = begin(start, o.world)
	}
	if err != nil {
		err = fmt.Errorf("the world %q cannot be opened: %w", o.Name, err)
	} else if o.trouble() != nil { // a player who cannot be read must not start afresh
		o.play.Close()
	}
	if err = cmp.Or(o.trouble(), err); err != nil {
		o.play = nil
		_ = o.close() // which could only repeat the trouble
	}
	return err
}

func (o *opened) trouble() error {
	if o.file == nil {
		return nil
	}
	return o.file.Trouble()
}

func (o *opened) tick(in *input.State) {
	o.running = true
	o.play.Tick(in)
	o.running = false
	if !o.writable {
		return
	}
	o.unsaved++
	o.unpictured++
	if o.unsaved >= saveTicks || time.Since(o.saved) > saveAfter {
		o.save()
	}
	o.watch(false)
}

func (o *opened) rest() {
	if o.play.Rest(); !o.writable {
		return
	}
	if o.unsaved > 0 || o.unpictured > 0 || o.status.failure != nil && time.Since(o.saved) > saveAfter {
		o.photograph()
		o.save()
	}
	o.watch(true)
}

func (o *opened) menu(u *ui.Context) {
	o.running = true
	o.play.Menu(u)
	o.running = false
	o.status.paint(u)
}

func (o *opened) save() {
	if o.unsaved, o.saved = 0, time.Now(); !o.running {
		o.play.Save()
		o.world.Save()
	}
}

// leave follows the last tick of a visit.
func (o *opened) leave() {
	if o.writable && !o.running {
		o.photograph()
		o.save()
	}
	o.frames = 0
	o.play.Close()
}

// flush waits until all that was saved is on the disk, and tries once more if it is not.
func (o *opened) flush() error {
	if o.world.Wait() != nil && !o.running {
		o.world.Save()
	}
	if err := o.world.Wait(); err != nil {
		return fmt.Errorf("the latest play in %q is not saved: %w", o.Name, err)
	}
	return nil
}

// close returns the trouble of a world that was only read, since nobody has been told of it.
func (o *opened) close() error {
	if o.file == nil {
		return nil
	}
	if err := o.file.Close(); err != nil || o.writable {
		return err
	}
	return o.trouble()
}

func (o *opened) failing() bool {
	_, err := o.world.Saving()
	return err != nil
}
