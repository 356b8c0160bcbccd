package saves

import (
	"errors"
	"fmt"
	"time"

	"voxelcade/assets"
	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/world/live"
	"voxelcade/world/store"
	"voxelcade/world/terrain/versions"
)

// A world is saved after saveTicks, or after saveAfter on a machine that cannot keep up with
// the ticks. That leaves the disk a third of a second before the world is a second behind.
const saveTicks, saveAfter = 2 * games.TickRate / 3, 2 * time.Second / 3

// opened is a world with its game.
type opened struct {
	entry
	file     *store.File // nil for a world that is kept nowhere
	writable bool

	start games.Start
	world *live.World
	play  Play

	unsaved, unpictured int // ticks played
	// played counts the ticks of this run. The disk has the first safe of them, and the first handed have gone to be saved.
	played, handed, safe int
	// exported is what played was when the world was last saved in another place, or -1.
	exported int
	frames   int // drawn in this visit
	saved    time.Time
	running  bool // the game's own code is; after a panic there, its state is not to be saved
	status   status
}

// load lays the world's edits over the terrain that it was created with.
func (o *opened) load() (*live.World, error) {
	content := assets.Endless()
	if o.file == nil {
		return live.New(content.NewTerrain(o.Seed)), nil
	}
	land, err := versions.Open(o.file.Generator, o.Seed, content.Palette)
	if err != nil {
		return nil, err
	}
	return live.Open(land, o.file), nil
}

func (o *opened) begin(start games.Start, begin Begin) (err error) {
	o.start = start
	o.exported = -1
	o.world, err = o.load()
	if err == nil {
		o.play, err = begin(start, o.world)
	}
	if err != nil {
		o.play = nil
		return errors.Join(fmt.Errorf("the world %q cannot be opened: %w", o.Name, err), o.close())
	}
	return nil
}

func (o *opened) tick(in *input.State) {
	o.running = true
	o.play.Tick(in)
	o.running = false
	if !o.writable {
		return
	}
	o.played++
	o.unsaved++
	o.unpictured++
	if o.unsaved >= saveTicks || time.Since(o.saved) > saveAfter {
		o.save()
	}
	o.watch(false)
}

func (o *opened) rest() {
	o.play.Rest()
	if !o.writable {
		return
	}
	if o.unsaved > 0 || o.unpictured > 0 {
		o.photograph()
		o.save()
	}
	o.idle()
}

// idle stands in for play. Its saves have nothing new, but they try again
// what has failed, and they notice a file that has been replaced or deleted.
func (o *opened) idle() {
	if time.Since(o.saved) > saveAfter {
		o.saved = time.Now()
		o.saveWorld()
	}
	o.watch(true)
}

func (o *opened) menu(u *ui.Context) {
	o.running = true
	o.play.Menu(u)
	o.running = false
	o.status.paint(u)
}

// save hands the game as it is now to the disk, and does not wait.
func (o *opened) save() {
	o.unsaved = 0
	o.saved = time.Now()
	if o.running {
		return
	}
	o.play.Save()
	o.saveWorld()
	o.handed = o.played
	o.status.news = true
}

// saveWorld does nothing after a panic in the game's code, which may have left half a tick in the world.
func (o *opened) saveWorld() {
	if !o.running {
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

// commit waits until all play so far is in the file that the next start will open.
func (o *opened) commit() error {
	if !o.writable {
		return nil
	}
	if o.unsaved > 0 {
		// The blocks must never be saved ahead of the player.
		o.save()
	} else {
		o.saveWorld()
	}
	return o.world.Wait()
}

// flush is commit, with an error that says what is at stake.
func (o *opened) flush() error {
	if err := o.commit(); err != nil {
		return fmt.Errorf("the latest play in %q is not saved: %w", o.Name, err)
	}
	return nil
}

// close fails for a world that was only read and came out wrong, since no player was there to be told.
func (o *opened) close() error {
	if o.file == nil {
		return nil
	}
	if o.writable {
		return o.file.Close()
	}
	return errors.Join(o.file.Loss(), o.file.Close())
}

func (o *opened) failing() bool {
	_, err := o.world.Saving()
	return err != nil
}
