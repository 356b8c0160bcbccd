package session

import "voxelcade/internal/journal"

// Replay takes the input of the coming ticks from a journal.
func (s *Session) Replay(recorded journal.Journal) { s.replay = &recorded }

// Replaying reports whether the input comes from a journal.
func (s *Session) Replaying() bool { return s.replay != nil }

// ReplayEnded reports whether every tick of the journal has been played.
func (s *Session) ReplayEnded() bool { return s.Replaying() && s.Ticks >= s.replay.End }

func (s *Session) queueReplayedEvents() {
	if !s.Replaying() {
		return
	}
	entries := s.replay.Entries
	for len(entries) > 0 && entries[0].Tick <= s.Ticks {
		s.Queue.Add(entries[0].Event)
		entries = entries[1:]
	}
	s.replay.Entries = entries
}

// ReplayHeadless plays a journal with no window, and returns the final state.
func ReplayHeadless(recorded journal.Journal) (state string, err error) {
	s, err := New(&recorded.Setup, Options{})
	if err != nil {
		return "", err
	}
	s.Replay(recorded)
	for !s.ReplayEnded() {
		s.Step()
	}
	state = s.State()
	return state, s.Finish()
}
