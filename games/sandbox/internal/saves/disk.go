package saves

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"voxelcade/assets"
	"voxelcade/games"
	"voxelcade/world/store"
)

// entry is what the worlds screen knows of a world.
type entry struct {
	Name     string `json:"name"`
	Seed     int64  `json:"seed"`
	Creative bool   `json:"creative,omitempty"`
	Ticks    int64  `json:"ticks,omitempty"`
	Problem  string `json:"problem,omitempty"` // why it cannot be opened
	Damaged  bool   `json:"damaged,omitempty"`
	InUse    bool   `json:"in_use,omitempty"`

	// A journal leaves these out.
	saved     time.Time
	deleted   store.DeletedWorld // if it is in the trash
	thumbnail []byte
}

// disk is the worlds that there are. When a person plays, they are those in the data
// folder. Otherwise they are what a journal says, or else only those that this run has made.
type disk struct {
	games.Saves
	folder   store.Folder
	say      func(string)
	seed     int64 // and the rest of what the command line asked for
	creative bool
	placed   bool

	imagined []*opened // the worlds of a run that may not write
	copies   int
	lost     error             // a replay could not find a world that it needed
	chores   sync.WaitGroup    // backups under way
	aliases  map[string]string // what a crash report calls each world

	mu       sync.Mutex
	warnings []string // from the store, on any goroutine
}

func newDisk(start *games.Start) *disk {
	d := &disk{
		Saves: start.Saves, say: start.Say, aliases: map[string]string{},
		seed: start.Seed, creative: start.Creative, placed: start.At != nil || start.Time != nil,
	}
	d.folder = store.Folder{Dir: start.Saves.Folder, Palette: assets.Endless().Palette, Warn: d.warn}
	return d
}

func (d *disk) warn(message string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.warnings = append(d.warnings, message)
}

// passOnWarnings tells the player of each recovery since the last call.
func (d *disk) passOnWarnings() {
	d.mu.Lock()
	warnings := d.warnings
	d.warnings = nil
	d.mu.Unlock()
	for _, message := range warnings {
		d.say(message)
	}
}

func entryOf(info store.Info) entry {
	e := entry{Name: info.Name, Seed: info.Seed, Creative: info.Creative, Ticks: info.Ticks, InUse: info.InUse, saved: info.Saved, thumbnail: info.Thumbnail}
	if info.Err != nil {
		e.Problem = info.Err.Error()
		e.Damaged = errors.Is(info.Err, store.ErrDamaged)
	}
	return e
}

// list returns the worlds, the last played first, and those in the trash. The open one is listed even if it could never be written.
func (d *disk) list(open *opened) (worlds, deleted []entry, err error) {
	a, _, err := d.ask("list", func(a *answer) error {
		for _, w := range slices.Backward(d.imagined) {
			a.Worlds = append(a.Worlds, w.entry)
		}
		if !d.Writable {
			return nil
		}
		if open != nil {
			_ = open.world.Wait() // a failure has been shown, and stays on its card
		}
		infos, err := d.folder.List()
		for _, info := range infos {
			e := entryOf(info)
			if open != nil && open.Name == e.Name {
				e.InUse = false
			}
			a.Worlds = append(a.Worlds, e)
		}
		if open != nil && find(a.Worlds, open.Name) < 0 {
			a.Worlds = slices.Insert(a.Worlds, 0, open.entry)
		}
		for _, w := range d.folder.Deleted() {
			e := entryOf(w.Info)
			e.deleted = w
			a.Deleted = append(a.Deleted, e)
		}
		return err
	})
	return a.Worlds, a.Deleted, err
}

func find(worlds []entry, name string) int {
	return slices.IndexFunc(worlds, func(e entry) bool { return store.SameName(e.Name, name) })
}

// obtain asks for a world to play in. A journal gets its seed and mode, and a copy of whatever had been saved in it.
func (d *disk) obtain(open func() (w *opened, fresh bool, err error)) (w *opened, err error) {
	a, replayed, err := d.ask("open", func(a *answer) (err error) {
		var fresh bool
		w, fresh, err = open()
		if err != nil {
			return err
		}
		a.Worlds = []entry{w.entry}
		if d.journalled() && !fresh {
			a.Copy = d.copyForJournal(w)
		}
		return nil
	})
	if !replayed || err != nil {
		return w, err
	}
	if len(a.Worlds) != 1 {
		d.lost = fmt.Errorf("%s opens a world without saying which; record it again", d.Journal)
		return nil, d.lost
	}
	w = (&opened{entry: a.Worlds[0]})
	if a.Copy == "" {
		return w, nil
	}
	path := filepath.Join(filepath.Dir(d.Journal), filepath.Base(a.Copy))
	w.file, err = d.folder.ReadCopy(path)
	if err != nil {
		d.lost = fmt.Errorf("%s starts from a world that was saved beside it, and %w", d.Journal, err)
		return nil, d.lost
	}
	return w, nil
}

func (d *disk) wrap(f *store.File, err error) (*opened, error) {
	if err != nil {
		return nil, err
	}
	return &opened{entry: entry{Name: f.Name(), Seed: f.Seed, Creative: f.Creative}, file: f, writable: d.Writable}, nil
}

func (d *disk) open(name string) (*opened, error) {
	return d.obtain(func() (*opened, bool, error) {
		if i := d.imagination(name); i >= 0 {
			return d.imagined[i], false, nil
		}
		open := d.folder.Read
		if d.Writable {
			open = d.folder.Open
		}
		w, err := d.wrap(open(name))
		return w, false, err
	})
}

func (d *disk) create(e entry) (*opened, error) {
	return d.obtain(func() (*opened, bool, error) {
		if !d.Writable {
			d.imagined = append(d.imagined, &opened{entry: e})
			return d.imagined[len(d.imagined)-1], true, nil
		}
		w, err := d.wrap(d.folder.Create(e.Name, e.Seed, e.Creative))
		return w, true, err
	})
}

func (d *disk) imagination(name string) int {
	return slices.IndexFunc(d.imagined, func(w *opened) bool { return w.Name == name })
}

// first opens the world that the command line means.
func (d *disk) first() (*opened, error) {
	w, err := d.obtain(func() (*opened, bool, error) {
		switch {
		case d.Writable:
			return d.continueOrCreate()
		case d.World == "":
			return &opened{entry: entry{Seed: d.seed, Creative: d.creative}}, true, nil
		}
		w, err := d.wrap(d.folder.Read(d.World))
		if err == nil {
			w.Creative = w.Creative || d.creative
		}
		return w, false, err
	})
	d.lost = nil // the scene is refused with it
	return w, err
}

func (d *disk) continueOrCreate() (*opened, bool, error) {
	name, err := d.usualName()
	if err != nil {
		return nil, false, err
	}
	w, err := d.wrap(d.folder.Open(name))
	if errors.Is(err, store.ErrNoWorld) {
		w, err = d.wrap(d.folder.Create(name, d.seed, d.creative))
		return w, true, err
	}
	if err == nil && (d.SeedChosen && w.Seed != d.seed || d.creative && !w.Creative) {
		d.say(fmt.Sprintf("%q keeps its own seed and mode: %d, %s", w.Name, w.Seed, modeOf(w.Creative)))
	}
	return w, false, err
}

// usualName returns the world that was named, or the one of a chosen seed, or the last played in
// the mode. Asking for a place or a time would disturb that one, and so makes a new world.
func (d *disk) usualName() (string, error) {
	switch {
	case d.World != "":
		return d.World, nil
	case d.SeedChosen && d.creative:
		return fmt.Sprintf("Seed %d creative", d.seed), nil
	case d.SeedChosen:
		return fmt.Sprintf("Seed %d", d.seed), nil
	}
	infos, err := d.folder.List()
	var worlds []entry
	for _, info := range infos {
		// One that cannot be read may be the one, so it is refused rather than passed over.
		if fits := info.Err != nil || info.Creative == d.creative; fits && !d.placed {
			return info.Name, nil
		}
		worlds = append(worlds, entry{Name: info.Name})
	}
	return suggestName(d.seed, worlds), err
}

// shut closes a world, unless its latest play cannot be saved.
func (d *disk) shut(w *opened) error {
	_, _, err := d.ask("close", func(*answer) error { return w.flush() })
	if err == nil {
		d.lost = cmp.Or(d.lost, w.close())
	}
	return err
}

// alter changes a world that is not open: on the disk, or else in this run's imagination.
func (d *disk) alter(question, name string, onDisk func() error, imagined func(i int)) error {
	_, _, err := d.ask(question, func(*answer) error {
		d.chores.Wait()
		if d.Writable {
			return onDisk()
		}
		if i := d.imagination(name); i >= 0 {
			imagined(i)
		}
		return nil
	})
	return err
}

func (d *disk) rename(name, to string) error {
	return d.alter("rename", name, func() error { return d.folder.Rename(name, to) }, func(i int) { d.imagined[i].Name = to })
}

func (d *disk) delete(name string) error {
	return d.alter("delete", name, func() error {
		if err := d.folder.Delete(name); !errors.Is(err, store.ErrNoWorld) {
			return err
		}
		return nil
	}, func(i int) { d.imagined = slices.Delete(d.imagined, i, i+1) })
}

// undelete brings a world back from the trash, and returns the name that it then has.
func (d *disk) undelete(e entry) (string, error) {
	a, _, err := d.ask("undelete", func(a *answer) (err error) {
		a.Name, err = d.folder.UndeleteWorld(e.deleted)
		return err
	})
	return a.Name, err
}

func (d *disk) purge(e entry) error {
	_, _, err := d.ask("purge", func(*answer) error { return d.folder.Purge(e.deleted) })
	return err
}

// acceptName returns a name as it will be kept, or why it cannot be had. Own is the world's present name, if it has one.
// It is a question like the disk's, so that a journal can be replayed without the letters that were typed.
func (d *disk) acceptName(typed, own string, worlds []entry) (string, error) {
	a, _, err := d.ask("name", func(a *answer) error {
		name, err := store.CleanName(typed)
		if err != nil {
			return err
		}
		if i := find(worlds, name); i >= 0 && worlds[i].Name != own {
			return errors.New("another world has that name")
		}
		a.Name = name
		return nil
	})
	return a.Name, err
}

// restore returns the moment to which the world has gone back, if it is known.
func (d *disk) restore(name string) (saved time.Time, err error) {
	err = d.alter("restore", name, func() error {
		r, err := d.folder.Restore(name, "")
		saved = r.Saved
		return err
	}, func(int) {})
	return saved, err
}

// backedUp is the end of a backup.
type backedUp struct {
	path string
	err  error
}

// backUp copies a world on another goroutine. Nothing but a message depends on how that ends, so a journal leaves it out.
func (d *disk) backUp(name string) <-chan backedUp {
	done := make(chan backedUp, 1)
	d.chores.Go(func() {
		var b backedUp
		if d.Writable {
			b.path, b.err = d.folder.Backup(name, "")
		}
		done <- b
	})
	return done
}
