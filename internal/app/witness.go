package app

import (
	"encoding/json"

	"voxelcade/games/kit/input"
	"voxelcade/internal/crash"
	"voxelcade/internal/journal"
)

// witnessCopy is the largest world that is copied on opening, in case a crash report needs it.
const witnessCopy = 8 << 20

// witness hands a run's journal to the crash watcher as it grows. A nil witness does nothing.
type witness struct {
	watcher *crash.Watcher
	journal *journal.Writer
}

// newWitness starts the journal, and has the setup's scenes add to it what they learn from the disk.
func newWitness(watcher *crash.Watcher, setup *journal.Setup) *witness {
	w := &witness{watcher, journal.NewWriter(watcher, setup)}
	_ = w.journal.Flush() // a watcher never fails
	if setup.Saves.Journal == "" {
		setup.Saves.Journal, setup.Saves.CopyLimit = watcher.Journal, witnessCopy
	}
	setup.Saves.Note = func(answer json.RawMessage) {
		if w.journal != nil {
			w.journal.Note(answer)
			_ = w.journal.Flush()
		}
	}
	return w
}

// see takes a tick's input before any rule does.
func (w *witness) see(tick int64, events []input.Event) {
	if w != nil && w.journal != nil {
		w.journal.Write(tick, events)
		_ = w.journal.Flush()
		w.watcher.Reach(tick + 1)
	}
}

// stop ends the journal at something that it cannot hold.
func (w *witness) stop(why string) {
	if w != nil && w.journal != nil {
		w.journal = nil
		w.watcher.Describe("journal", "it stops early, since "+why)
	}
}
