package saves

import (
	"cmp"
	"errors"
	"fmt"

	"voxelcade/world/live"
	"voxelcade/world/store"
	"voxelcade/world/terrain/versions"
)

// World is an open world. Call Begin before any method that plays or saves it.
type World struct {
	// Blocks is what the game changes. Begin sets it.
	Blocks *live.World

	library *Library
	entry   Entry
	// file is nil for a world that is kept nowhere.
	file     *store.File
	writable bool
	// isNew says that it was created rather than opened, so a journal needs no copy of it.
	isNew bool

	writeRecords func()
	// inGameCode is set while the game's own code runs, and so stays set after a panic there.
	inGameCode bool
	// recordsAreStale says that the game's code has run since it last wrote its records.
	recordsAreStale bool

	progress saveProgress
	status   Status
}

// Name is empty for a world that is kept nowhere and was given none.
func (w *World) Name() string { return w.entry.Name }

// GuestBook returns the name under which the world's invite, guests and bans are kept. It comes from the world's
// identity, so it lasts through a rename and a restore. It is empty for a world whose play is not saved.
func (w *World) GuestBook() string {
	if !w.writable {
		return ""
	}
	return "world-" + w.file.ID.String()
}

// Seed returns the seed of the terrain.
func (w *World) Seed() int64 { return w.entry.Seed }

// Terrain returns the version of the terrain.
func (w *World) Terrain() int {
	if w.file != nil {
		return w.file.Generator
	}
	return cmp.Or(w.library.config.Terrain, versions.Latest)
}

// Creative reports whether the world is played in creative mode.
func (w *World) Creative() bool { return w.entry.Creative }

// Writable reports whether play in this world is saved.
func (w *World) Writable() bool { return w.writable }

// InMemory reports whether the world has no file at all, not even one that is only read.
func (w *World) InMemory() bool { return w.file == nil }

// StartGame starts or continues a game in a world's blocks. The function that it returns writes to their records
// all that the game holds in memory. That is called between ticks, at moments that a replay does not repeat,
// so it must change no rule.
type StartGame func(blocks *live.World) (writeRecords func(), err error)

// Begin loads the world, and starts a game in it. If either fails, the world is closed and left as it was.
func (w *World) Begin(start StartGame) error {
	err := w.load()
	if err == nil {
		w.writeRecords, err = start(w.Blocks)
	}
	if err != nil {
		return errors.Join(fmt.Errorf("the world %q cannot be opened: %w", w.Name(), err), w.closeFile())
	}
	return nil
}

// load lays the world's edits over the terrain that it was created with.
func (w *World) load() error {
	generator, err := versions.Open(w.Terrain(), w.Seed(), w.library.config.Blocks)
	if err != nil {
		return err
	}
	if w.file == nil {
		w.Blocks = live.New(generator)
	} else {
		w.Blocks = live.Open(generator, w.file)
	}
	return nil
}

// closeFile fails for a world that was only read and came out wrong, since no player was there to be told.
func (w *World) closeFile() error {
	if w.file == nil {
		return nil
	}
	if w.writable {
		return w.file.Close()
	}
	return errors.Join(w.file.Loss(), w.file.Close())
}

// HasThumbnail reports whether the world has a picture for lists to show.
func (w *World) HasThumbnail() bool {
	return w.Blocks.Record(store.Thumbnail.Name, store.Thumbnail.At) != nil
}

// SetThumbnail gives the world a picture, which the next save keeps.
func (w *World) SetThumbnail(jpeg []byte) {
	w.Blocks.SetRecord(store.Thumbnail.Name, store.Thumbnail.At, jpeg)
}
