package session

import "voxelcade/internal/journal"

// replay is a journal that is being played.
type replay struct {
	journal.Journal
	// begun is set once its ticks run. Its first is then the session's firstTick.
	begun     bool
	firstTick int64
}

// Replay takes the input of the coming ticks from a journal.
func (s *Session) Replay(recorded journal.Journal) {
	s.replay = &replay{Journal: recorded, begun: true}
}

// ReplayLater is Replay for a journal whose ticks count from the call of BeginReplay. Until then there is no input.
func (s *Session) ReplayLater(recorded journal.Journal) { s.replay = &replay{Journal: recorded} }

// BeginReplay follows ReplayLater.
func (s *Session) BeginReplay() {
	s.replay.begun = true
	s.replay.firstTick = s.Ticks
}

// ReplayedTicks returns how many ticks of the journal have been played.
func (s *Session) ReplayedTicks() int64 {
	if !s.Replaying() || !s.replay.begun {
		return 0
	}
	return min(s.Ticks-s.replay.firstTick, s.replay.End)
}

// reportedTicks leaves out the ticks that have been spent waiting for others, before and after a journal.
func (s *Session) reportedTicks() int64 {
	if s.Replaying() {
		return s.ReplayedTicks()
	}
	return s.Ticks
}

// Replaying reports whether the input comes from a journal.
func (s *Session) Replaying() bool { return s.replay != nil }

// ReplayEnded reports whether every tick of the journal has been played.
func (s *Session) ReplayEnded() bool {
	return s.Replaying() && s.replay.begun && s.ReplayedTicks() == s.replay.End
}

func (s *Session) queueReplayedEvents() {
	if !s.Replaying() || !s.replay.begun || s.ReplayEnded() {
		return
	}
	entries := s.replay.Entries
	for len(entries) > 0 && entries[0].Tick <= s.ReplayedTicks() {
		s.Queue.Add(entries[0].Event)
		entries = entries[1:]
	}
	s.replay.Entries = entries
}

// ReplayHeadless plays a journal with no window, and returns the final state.
func ReplayHeadless(recorded journal.Journal) (state string, err error) {
	return ReplayHeadlessWithWarnings(recorded, func(string) {})
}

// ReplayHeadlessWithWarnings also passes on what the scene says as it opens, such as that a saved world keeps its own terrain.
func ReplayHeadlessWithWarnings(recorded journal.Journal, warn func(message string)) (state string, err error) {
	s, err := New(&recorded.Setup, Options{})
	if err != nil {
		return "", err
	}
	for _, message := range s.TakeMessages() {
		warn(message)
	}
	s.Replay(recorded)
	for !s.ReplayEnded() {
		s.Step()
	}
	state = s.State()
	return state, s.Finish()
}
