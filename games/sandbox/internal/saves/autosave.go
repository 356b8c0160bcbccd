package saves

import (
	"fmt"
	"time"
)

// A world is saved after two thirds of a second: by its ticks, or by the clock on a machine that cannot keep up
// with them. That leaves the disk a third of a second before the world is a second behind.
const (
	autosaveTicks    = 40
	autosaveInterval = 2 * time.Second / 3
)

// saveProgress is how far saving has got. It counts the ticks that have been played in this run.
type saveProgress struct {
	playedTicks int
	// The first submittedTicks have been handed to the disk, and the first committedTicks are known to be on it.
	submittedTicks, committedTicks int
	// exportedTicks have been written to another folder, if exported is set.
	exportedTicks int
	exported      bool

	lastSave time.Time
}

func (p *saveProgress) unsubmittedTicks() int { return p.playedTicks - p.submittedTicks }

// Tick runs one tick of the game, and saves the world if that is due.
func (w *World) Tick(tickGame func()) {
	w.RunGameCode(tickGame)
	if !w.writable {
		return
	}
	w.progress.playedTicks++
	if w.progress.unsubmittedTicks() >= autosaveTicks || w.saveIsOverdue() {
		w.Save()
	}
	w.updateStatus(false)
}

// Idle takes the place of Tick while the game is paused or left. Its saves have nothing new, but they try
// again what has failed, and they notice a file that has been replaced or deleted.
func (w *World) Idle() {
	if !w.writable {
		return
	}
	if w.saveIsOverdue() {
		w.progress.lastSave = w.library.config.Now()
		w.resubmit()
	}
	w.updateStatus(true)
}

func (w *World) saveIsOverdue() bool {
	return w.library.config.Now().Sub(w.progress.lastSave) > autosaveInterval
}

// RunGameCode runs code that may change the game outside a tick. If it panics, the world is not saved again.
func (w *World) RunGameCode(code func()) {
	w.inGameCode = true
	w.recordsAreStale = true
	code()
	w.inGameCode = false
}

// CanSave reports whether Save does anything. After a panic in the game's code it does not,
// since that may have left half a tick in the world.
func (w *World) CanSave() bool { return w.writable && !w.inGameCode }

// Save has the game write its records, and hands those and the changed blocks to the disk.
// It does not wait: another goroutine commits them together, and keeps them for the next save if it fails.
func (w *World) Save() {
	if !w.CanSave() {
		return
	}
	w.progress.lastSave = w.library.config.Now()
	w.writeRecords()
	w.recordsAreStale = false
	w.Blocks.Save()
	w.progress.submittedTicks = w.progress.playedTicks
	w.status.Pending = true
}

// resubmit has the disk commit again, with no new play.
func (w *World) resubmit() {
	if !w.CanSave() {
		return
	}
	// Some records are set at once, such as that of a player who leaves. They must never be saved ahead of the rest.
	if w.recordsAreStale {
		w.writeRecords()
		w.recordsAreStale = false
	}
	w.Blocks.Save()
}

// Commit waits until all play so far is in the file that the next start will open.
func (w *World) Commit() error {
	if !w.writable {
		return nil
	}
	if w.progress.unsubmittedTicks() > 0 {
		// The blocks must never be saved ahead of the player.
		w.Save()
	} else {
		w.resubmit()
	}
	return w.Blocks.Wait()
}

// commitBeforeClosing is Commit, with an error that says what is at stake.
func (w *World) commitBeforeClosing() error {
	if err := w.Commit(); err != nil {
		return fmt.Errorf("the latest play in %q is not saved: %w", w.Name(), err)
	}
	return nil
}

// TicksAtRisk returns how much play is not known to be on the disk.
func (w *World) TicksAtRisk() int { return w.progress.playedTicks - w.progress.committedTicks }

// Export writes the world, with all the play that its own disk has refused, to another folder. It returns the file's path.
func (w *World) Export(folder string) (string, error) {
	path, err := w.file.Export(folder)
	if err != nil {
		return "", err
	}
	w.progress.exported = true
	w.progress.exportedTicks = w.progress.playedTicks
	return path, nil
}

// Exported reports whether all play so far has been written by Export.
func (w *World) Exported() bool {
	return w.progress.exported && w.progress.exportedTicks == w.progress.playedTicks
}
