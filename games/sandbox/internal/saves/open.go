package saves

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"voxelcade/world/store"
)

// Request is what a command line says of the world to play in.
type Request struct {
	// Name is empty unless a world was named.
	Name string
	// Seed and Creative are for a world that has to be created.
	Seed     int64
	Creative bool
	// SeedChosen says that the seed was asked for, rather than drawn at random.
	SeedChosen bool
	// Placed says that a place or a time of day was asked for.
	Placed bool
}

// Open opens a world by its name.
func (l *Library) Open(name string) (*World, error) {
	return l.openThroughJournal(func() (*World, error) {
		if w := l.findInMemory(name); w != nil {
			return w, nil
		}
		return l.openFile(name)
	})
}

// Create opens a new world.
func (l *Library) Create(name string, seed int64, creative bool) (*World, error) {
	return l.openThroughJournal(func() (*World, error) {
		w, err := l.create(name, seed, creative)
		if !l.config.Writable {
			l.inMemory = append(l.inMemory, w)
		}
		return w, err
	})
}

// OpenRequested opens the world that a command line means. It is for the start of a run.
func (l *Library) OpenRequested(request Request) (*World, error) {
	w, err := l.openThroughJournal(func() (*World, error) {
		if l.config.Writable {
			return l.continueOrCreate(request)
		}
		return l.readOrCreate(request)
	})
	// The caller is there to hear of a failure, so Finish need not repeat it.
	l.lateErr = nil
	return w, err
}

// readOrCreate is for a run that may not write. It may look at a survival world in creative mode.
func (l *Library) readOrCreate(request Request) (*World, error) {
	if request.Name == "" {
		return l.create("", request.Seed, request.Creative)
	}
	w, err := l.openFile(request.Name)
	if err != nil {
		return nil, err
	}
	if request.Creative {
		w.entry.Creative = true
	}
	l.sayIfOtherTerrain(w)
	return w, nil
}

// sayIfOtherTerrain tells the player if a saved world does not have the terrain that they asked for.
func (l *Library) sayIfOtherTerrain(w *World) {
	if asked := l.config.Terrain; asked != 0 && asked != w.Terrain() {
		l.config.Say(fmt.Sprintf("%q keeps its own terrain, version %d; only a new world gets terrain %d", w.Name(), w.Terrain(), asked))
	}
}

func (l *Library) continueOrCreate(request Request) (*World, error) {
	name, err := l.requestedName(request)
	if err != nil {
		return nil, err
	}
	w, err := l.openFile(name)
	if errors.Is(err, store.ErrNoWorld) {
		return l.create(name, request.Seed, request.Creative)
	}
	if err != nil {
		return nil, err
	}
	otherSeed := request.SeedChosen && w.Seed() != request.Seed
	otherMode := request.Creative && !w.Creative()
	if otherSeed || otherMode {
		l.config.Say(fmt.Sprintf("%q keeps its own seed and mode: %d, %s", w.Name(), w.Seed(), modeName(w.Creative())))
	}
	l.sayIfOtherTerrain(w)
	return w, nil
}

func modeName(creative bool) string {
	if creative {
		return "creative"
	}
	return "survival"
}

// requestedName returns the world that was named, or the one of a chosen seed, or the last played in the mode and
// on any terrain that was asked for. Asking for a place or a time would disturb that one, and so makes a new world.
func (l *Library) requestedName(request Request) (string, error) {
	if request.Name != "" {
		return request.Name, nil
	}
	infos, err := l.folder.List()
	if request.SeedChosen {
		// If the folder cannot be read, opening the world says so.
		return l.nameOfSeed(request, infos), nil
	}
	var taken []Entry
	for _, info := range infos {
		// One that cannot be read may be the one, so it is refused rather than passed over.
		mayBeTheOne := info.Err != nil || info.Creative == request.Creative && l.suitsTerrain(info)
		if mayBeTheOne && !request.Placed {
			return info.Name, nil
		}
		taken = append(taken, Entry{Name: info.Name})
	}
	return SuggestName(request.Seed, taken), err
}

func (l *Library) suitsTerrain(info store.Info) bool {
	return l.config.Terrain == 0 || info.Generator == l.config.Terrain
}

// nameOfSeed returns the name of a chosen seed's world. It has the terrain in it if the plain name belongs to other land.
func (l *Library) nameOfSeed(request Request, infos []store.Info) string {
	plain := fmt.Sprintf("Seed %d", request.Seed)
	if request.Creative {
		plain += " creative"
	}
	withTerrain := fmt.Sprintf("%s terrain %d", plain, l.config.Terrain)
	needsTerrain := slices.ContainsFunc(infos, func(info store.Info) bool {
		isOtherLand := strings.EqualFold(info.Name, plain) && info.Err == nil && !l.suitsTerrain(info)
		return isOtherLand || strings.EqualFold(info.Name, withTerrain)
	})
	if needsTerrain && l.config.Terrain != 0 {
		return withTerrain
	}
	return plain
}

func (l *Library) openFile(name string) (*World, error) {
	open := l.folder.Read
	if l.config.Writable {
		open = l.folder.Open
	}
	file, err := open(name)
	if err != nil {
		return nil, err
	}
	return l.worldInFile(file), nil
}

// create gives the world a file only if the library is writable.
func (l *Library) create(name string, seed int64, creative bool) (*World, error) {
	if !l.config.Writable {
		return &World{library: l, entry: Entry{Name: name, Seed: seed, Creative: creative}, isNew: true}, nil
	}
	file, err := l.folder.Create(name, seed, creative)
	if err != nil {
		return nil, err
	}
	w := l.worldInFile(file)
	w.isNew = true
	return w, nil
}

func (l *Library) worldInFile(file *store.File) *World {
	entry := Entry{Name: file.Name(), Seed: file.Seed, Creative: file.Creative}
	return &World{library: l, entry: entry, file: file, writable: l.config.Writable}
}

// openThroughJournal calls open, and gives a journal that is being recorded the world's seed and mode, and a copy
// of whatever had been saved in it. A journal that is being replayed supplies the world instead.
func (l *Library) openThroughJournal(open func() (*World, error)) (*World, error) {
	var w *World
	opened, err := l.journal.ask(openQuestion, func() (answer, error) {
		var err error
		w, err = open()
		if err != nil {
			return answer{}, err
		}
		opened := answer{Worlds: []Entry{w.entry}}
		if l.journal.recording() && !w.isNew {
			opened.Copy = l.copyForJournal(w)
		}
		return opened, nil
	})
	if err != nil || w != nil {
		return w, err
	}
	w, err = l.worldFromJournal(opened)
	if err != nil {
		l.lateErr = err
	}
	return w, err
}

// copyForJournal copies a world that has just been opened, and returns the name of the copy.
func (l *Library) copyForJournal(w *World) string {
	path := l.journal.nextCopyPath()
	playerAsked := l.journal.CopyLimit == 0
	if playerAsked || w.file.Size() <= l.journal.CopyLimit {
		err := w.file.Copy(path)
		if err != nil && playerAsked {
			l.config.Say(fmt.Sprintf("The journal will not replay without a copy of the world: %v", err))
		}
	}
	return filepath.Base(path)
}

func (l *Library) worldFromJournal(opened answer) (*World, error) {
	if len(opened.Worlds) != 1 {
		return nil, fmt.Errorf("%s opens a world without saying which; record it again", l.journal.Path)
	}
	w := &World{library: l, entry: opened.Worlds[0]}
	if opened.Copy == "" {
		return w, nil
	}
	file, err := l.folder.ReadCopy(filepath.Join(filepath.Dir(l.journal.Path), filepath.Base(opened.Copy)))
	if err != nil {
		return nil, fmt.Errorf("%s starts from a world that was saved beside it, and %w", l.journal.Path, err)
	}
	w.file = file
	return w, nil
}

// Close closes a world. One whose latest play cannot be saved stays open, so that this is not lost.
func (l *Library) Close(w *World) error {
	if err := l.journal.do("close", w.commitBeforeClosing); err != nil {
		return err
	}
	l.lateErr = cmp.Or(l.lateErr, w.closeFile())
	return nil
}

// Abandon closes a world whether or not it can be saved. It is for one that the player has chosen to give up.
func (l *Library) Abandon(w *World) {
	_ = w.Commit()
	_ = w.closeFile()
}
