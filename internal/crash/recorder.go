package crash

import (
	"encoding/json"
	"strings"
	"unicode/utf8"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/journal"
	"voxelcade/internal/netjournal"
)

// maxWorldCopyBytes is the size of the largest world that is copied on opening, in case a report needs it.
const maxWorldCopyBytes = 8 << 20

// Recorder hands a run's journal to the watcher as it grows, without anything private. A nil Recorder does nothing.
type Recorder struct {
	watcher *Watcher
	// journal is nil once recording has stopped.
	journal *journal.Writer
	censor  netjournal.Censor
}

// NewRecorder starts the journal. It changes the setup, so that scenes add to the journal what they learn from the disk.
func NewRecorder(watcher *Watcher, setup *journal.Setup) *Recorder {
	header := withoutNames(setup, watcher.Hide)
	r := &Recorder{watcher: watcher, journal: journal.NewWriter(watcher, header)}
	r.flush()
	if setup.Saves.Journal == "" {
		setup.Saves.Journal = watcher.Journal
		setup.Saves.CopyLimit = maxWorldCopyBytes
	}
	setup.Saves.HideName = watcher.Hide
	setup.Saves.RecordForReport = r.recordDiskAnswer
	return r
}

func (r *Recorder) recording() bool { return r != nil && r.journal != nil }

// flush has no error to report, because writing to a watcher never fails.
func (r *Recorder) flush() { _ = r.journal.Flush() }

func (r *Recorder) recordDiskAnswer(answer json.RawMessage) {
	if r.recording() {
		r.journal.Note(answer)
		r.flush()
	}
}

// RecordTick must be given a tick's input before any rule is. In a private scene it leaves out what is typed.
func (r *Recorder) RecordTick(tick int64, events []input.Event, private, typing bool) {
	if r != nil && private && typing {
		r.watcher.HideMessages()
	}
	if !r.recording() {
		return
	}
	if private {
		events = withoutLetters(events, typing)
	}
	r.journal.Write(tick, events)
	r.flush()
	r.watcher.markTicks(tick + 1)
}

// RecordNews adds what the network has said in a tick. The journal stops at the first connection.
func (r *Recorder) RecordNews(tick int64, news netjournal.News) {
	if r == nil {
		return
	}
	r.watcher.HideMessages()
	if !r.recording() {
		return
	}
	line, ok := r.censor.ForReport(news)
	if !ok {
		r.Stop("it holds nothing of play with others")
		return
	}
	r.journal.NoteNet(tick, line)
	r.flush()
}

// Stop ends the journal at something that it cannot hold.
func (r *Recorder) Stop(why string) {
	if r.recording() {
		r.journal = nil
		r.watcher.Describe("journal", "it stops early, since "+why)
	}
}

// withoutNames returns a setup without the names that the player has chosen, and passes each of those to hide.
func withoutNames(setup *journal.Setup, hide func(string)) *journal.Setup {
	public := *setup
	if setup.Saves.World != "" {
		hide(setup.Saves.World)
		// A replay needs only to know that one was named.
		public.Saves.World = "World"
	}
	var lines []string
	public.Choices, lines = setup.Choices.WithoutPackOptions().WithoutLines()
	for _, line := range lines {
		hide(line)
	}
	if pack := setup.Choices[settings.ShadersKey]; pack != "" {
		hide(pack)
		delete(public.Choices, settings.ShadersKey)
	}
	return &public
}

// padSpellingKeys are those with which a gamepad chooses a letter. So does its left stick.
var padSpellingKeys = input.Bind("pad-up", "pad-down", "pad-left", "pad-right")

// withoutLetters turns text into crosses, and drops the keys that spell it. Outside a text
// field a letter is a command, and stays, unless it follows a press that may have opened one.
func withoutLetters(events []input.Event, typing bool) (public []input.Event) {
	inField := typing
	for _, event := range events {
		isKey := event.Kind == input.Press || event.Kind == input.Release
		typesLetter := isKey && typing && event.Key.TypesCharacter()
		choosesLetter := event.Kind == input.Press && inField && padSpellingKeys.Has(event.Key)
		if typesLetter || choosesLetter {
			continue
		}
		if event.Kind == input.Pad && inField {
			event.X = 0
		}
		if event.Kind == input.Text {
			event.Text = strings.Repeat("x", utf8.RuneCountInString(event.Text))
		}
		if event.Kind == input.Press {
			typing = true
		}
		public = append(public, event)
	}
	return public
}
