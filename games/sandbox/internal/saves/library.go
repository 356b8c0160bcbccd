// Package saves opens the worlds of Wilds, keeps them saved while they are played, and recovers them.
// It has no user interface, so it serves a game with a window and one without alike.
//
// A Library is the worlds that there are. It opens a World, in which a game then begins. From there on the
// game's owner calls World.Tick, which saves by itself, and last of all Library.Finish. Every save is World.Save.
package saves

import (
	"errors"
	"slices"
	"sync"
	"time"

	"voxelcade/world"
	"voxelcade/world/store"
)

// Config says where the worlds are, and what may be done with them.
type Config struct {
	// Folder is the player's data folder.
	Folder string
	// Writable allows the files in it to change. Without it, new worlds last only as long as the run.
	Writable bool
	// Blocks is the kinds of block that the worlds are made of.
	Blocks *world.BlockTable
	// Terrain is the version that was asked for, which new worlds get. With 0 they get the latest.
	Terrain int
	// Say tells the player of failures and recoveries. It is called on the goroutine that uses the library.
	Say func(message string)
	// Now is the clock by which saves are spaced when ticks are slow or have stopped.
	Now     func() time.Time
	Journal Journal
}

// Library is the worlds that there are. If it is writable, they are those in the data folder.
// Otherwise they are what a journal says, or else only those that this run has made.
// One goroutine uses it and its worlds.
type Library struct {
	config  Config
	folder  store.Folder
	journal journal

	// inMemory is the worlds that a run which may not write has made, oldest first.
	inMemory []*World
	backups  sync.WaitGroup
	// lateErr is a failure that nobody was there to be told of, such as a world that a replay lacks. Finish returns it.
	lateErr error

	// The store adds to warnings on any goroutine.
	warningsMu sync.Mutex
	warnings   []string
}

// NewLibrary touches no file.
func NewLibrary(config Config) *Library {
	l := &Library{config: config, journal: newJournal(config.Journal)}
	l.folder = store.Folder{Dir: config.Folder, Blocks: config.Blocks, Terrain: config.Terrain, Warn: l.addWarning}
	return l
}

func (l *Library) addWarning(message string) {
	l.warningsMu.Lock()
	defer l.warningsMu.Unlock()
	l.warnings = append(l.warnings, message)
}

// SayWarnings tells the player of each recovery since the last call.
func (l *Library) SayWarnings() {
	l.warningsMu.Lock()
	warnings := l.warnings
	l.warnings = nil
	l.warningsMu.Unlock()

	for _, message := range warnings {
		l.config.Say(message)
	}
}

// Entry is what a list says of a world. Journals hold it as JSON.
type Entry struct {
	Name     string `json:"name"`
	Seed     int64  `json:"seed"`
	Creative bool   `json:"creative,omitempty"`
	// Ticks is how long it has been played.
	Ticks int64 `json:"ticks,omitempty"`
	// Problem is why it cannot be opened, if it cannot.
	Problem string `json:"problem,omitempty"`
	Damaged bool   `json:"damaged,omitempty"`
	// InUse says that another copy of the program has it open.
	InUse bool `json:"in_use,omitempty"`

	// A journal leaves the rest out, so a replay finds them empty.
	SavedAt time.Time `json:"-"`
	// Thumbnail is a JPEG, or nil.
	Thumbnail []byte `json:"-"`
	// Trash is set for a world that has been deleted.
	Trash store.DeletedWorld `json:"-"`
}

func entryOf(info store.Info) Entry {
	entry := Entry{
		Name:      info.Name,
		Seed:      info.Seed,
		Creative:  info.Creative,
		Ticks:     info.Ticks,
		InUse:     info.InUse,
		SavedAt:   info.Saved,
		Thumbnail: info.Thumbnail,
	}
	if info.Err != nil {
		entry.Problem = info.Err.Error()
		entry.Damaged = errors.Is(info.Err, store.ErrDamaged)
	}
	return entry
}

// List returns the worlds, the last played first, and those in the trash.
// The open world, unless that is nil, is listed even if it could never be written.
func (l *Library) List(open *World) (worlds, deleted []Entry, err error) {
	listed, err := l.journal.ask("list", func() (answer, error) {
		if !l.config.Writable {
			return answer{Worlds: l.listInMemory()}, nil
		}
		onDisk, err := l.listOnDisk(open)
		return answer{Worlds: onDisk, Deleted: l.listTrash()}, err
	})
	return listed.Worlds, listed.Deleted, err
}

func (l *Library) listInMemory() []Entry {
	var worlds []Entry
	for _, w := range slices.Backward(l.inMemory) {
		worlds = append(worlds, w.entry)
	}
	return worlds
}

func (l *Library) listOnDisk(open *World) ([]Entry, error) {
	if open != nil {
		// The player has been told of a failure already.
		_ = open.Blocks.Wait()
	}
	infos, err := l.folder.List()
	var worlds []Entry
	for _, info := range infos {
		entry := entryOf(info)
		if open != nil && open.Name() == entry.Name {
			entry.InUse = false
		}
		worlds = append(worlds, entry)
	}
	if open != nil && indexOf(worlds, open.Name()) < 0 {
		worlds = slices.Insert(worlds, 0, open.entry)
	}
	return worlds, err
}

func (l *Library) listTrash() []Entry {
	var worlds []Entry
	for _, deleted := range l.folder.Deleted() {
		entry := entryOf(deleted.Info)
		entry.Trash = deleted
		worlds = append(worlds, entry)
	}
	return worlds
}

// findInMemory returns nil unless this run has made a world of that name which is kept nowhere.
func (l *Library) findInMemory(name string) *World {
	for _, w := range l.inMemory {
		if w.Name() == name {
			return w
		}
	}
	return nil
}

// Finish ends the run. It closes the open world, unless that is nil, and returns once everything is on the disk.
func (l *Library) Finish(open *World) error {
	defer l.SayWarnings()
	l.backups.Wait()
	if open == nil {
		return l.lateErr
	}
	unsaved := open.commitBeforeClosing()
	if open.Exported() {
		unsaved = nil
	}
	return errors.Join(l.lateErr, unsaved, open.closeFile())
}
