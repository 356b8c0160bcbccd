package app

import (
	"encoding/json"
	"maps"
	"strings"
	"unicode/utf8"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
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
	w := &witness{watcher, journal.NewWriter(watcher, publicSetup(setup, watcher.Hide))}
	_ = w.journal.Flush() // a watcher never fails
	if setup.Saves.Journal == "" {
		setup.Saves.Journal = watcher.Journal
		setup.Saves.CopyLimit = witnessCopy
	}
	setup.Saves.Hide = watcher.Hide
	setup.Saves.NoteForReport = func(answer json.RawMessage) {
		if w.journal != nil {
			w.journal.Note(answer)
			_ = w.journal.Flush()
		}
	}
	return w
}

// publicSetup returns a setup without the names that the player has chosen, and tells hide of them.
func publicSetup(setup *journal.Setup, hide func(string)) *journal.Setup {
	public := *setup
	if setup.Saves.World != "" {
		hide(setup.Saves.World)
		// A replay needs only to know that one was named.
		public.Saves.World = "World"
	}
	if pack := setup.Choices[settings.ShadersKey]; pack != "" {
		hide(pack)
		public.Choices = maps.Clone(setup.Choices)
		delete(public.Choices, settings.ShadersKey)
	}
	return &public
}

// see takes a tick's input before any rule does. In a private scene it leaves out what is typed.
func (w *witness) see(tick int64, events []input.Event, private, typing bool) {
	if w == nil || w.journal == nil {
		return
	}
	if private {
		events = withoutLetters(events, typing)
	}
	w.journal.Write(tick, events)
	_ = w.journal.Flush()
	w.watcher.Reach(tick + 1)
}

// withoutLetters turns text into crosses, and drops the keys that spell it. Outside a text
// field a letter is a command, and stays, unless it follows a press that may have opened one.
func withoutLetters(events []input.Event, typing bool) (public []input.Event) {
	for _, e := range events {
		isKey := e.Kind == input.Press || e.Kind == input.Release
		switch {
		case e.Kind == input.Text:
			e.Text = strings.Repeat("x", utf8.RuneCountInString(e.Text))
		case isKey && typing && e.Key.Spells():
			continue
		case e.Kind == input.Press:
			typing = true
		}
		public = append(public, e)
	}
	return public
}

// stop ends the journal at something that it cannot hold.
func (w *witness) stop(why string) {
	if w != nil && w.journal != nil {
		w.journal = nil
		w.watcher.Describe("journal", "it stops early, since "+why)
	}
}
