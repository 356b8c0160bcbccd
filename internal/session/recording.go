package session

import (
	"errors"
	"os"
	"slices"
	"strings"
	"unicode"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/link/invite"
	"voxelcade/internal/files"
	"voxelcade/internal/journal"
	"voxelcade/world/guard"
)

// shortcutKeys turn a letter into a command, such as pasting.
var shortcutKeys = input.Bind("left-control", "right-control", "left-super", "right-super")

// Record starts a journal of the session, which has run no tick yet. The function that it returns ends it after some ticks.
func (s *Session) Record(path string, setup *journal.Setup) (end func(ticks int64) error, err error) {
	if err := guard.Replaceable(path); err != nil {
		return nil, files.WriteError(path, err)
	}
	file, err := os.Create(path)
	if err != nil {
		return nil, files.WriteError(path, err)
	}
	recorder := journal.NewWriter(file, setup)
	s.Recorder = recorder
	// The first scene may have read the disk as it opened.
	s.RecordDiskAnswers()
	return func(ticks int64) error { return files.WriteError(path, errors.Join(recorder.End(ticks), file.Close())) }, nil
}

// takeEvents returns the input of the coming tick.
func (s *Session) takeEvents() []input.Event {
	events := s.Queue.Take()
	if s.Scene.Status().Secret && s.UI.Typing() {
		return withoutSpellingKeys(events, &s.Input)
	}
	return events
}

// withoutSpellingKeys drops the keys by which a secret is typed. A text field needs only their text,
// and what the run does not see its journal need not hold.
func withoutSpellingKeys(events []input.Event, before *input.State) (kept []input.Event) {
	inShortcut := before.Down(shortcutKeys)
	for _, event := range events {
		isKey := event.Kind == input.Press || event.Kind == input.Release
		if isKey && shortcutKeys.Has(event.Key) {
			inShortcut = event.Kind == input.Press
		}
		if isKey && event.Key.TypesCharacter() {
			isDown := before.Down(input.Binding{event.Key}) || slices.Contains(kept, input.Event{Kind: input.Press, Key: event.Key})
			if !inShortcut && (event.Kind == input.Press || !isDown) {
				continue
			}
		}
		kept = append(kept, event)
	}
	return kept
}

// recordInput must be given a tick's input before any rule is.
func (s *Session) recordInput(events []input.Event) {
	status := s.Scene.Status()
	events = withoutInvites(events, status.Secret)
	if s.Recorder != nil {
		s.Recorder.Write(s.Ticks, events)
	}
	s.CrashRecorder.RecordTick(s.Ticks, events, status.Private || status.Secret || s.Menus.Private(), s.UI.Typing())
}

// withoutInvites turns into crosses any text that holds an invite, wherever it was pasted, or else all text.
func withoutInvites(events []input.Event, allText bool) []input.Event {
	public := slices.Clone(events)
	for i, event := range public {
		if event.Kind == input.Text && (allText || holdsInvite(event.Text)) {
			public[i].Text = strings.Map(crossOut, event.Text)
		}
	}
	return public
}

// crossOut keeps white space, since the key that types a space also presses buttons.
func crossOut(r rune) rune {
	if unicode.IsSpace(r) {
		return r
	}
	return 'x'
}

func holdsInvite(text string) bool {
	code, err := invite.Parse(text)
	return err == nil && code.Invite != nil
}

// recordNews hands both journals what the network has said in a tick.
func (s *Session) recordNews(tick int64) {
	for _, news := range s.network.TakeNews() {
		if s.Recorder != nil {
			s.Recorder.NoteNet(tick, s.censor.ForJournal(news))
		}
		s.CrashRecorder.RecordNews(tick, news)
	}
}
