package audio

import "math"

// sequencer plays one song round and round. With no song it does nothing.
type sequencer struct {
	song            *Song
	playedSamples   int64
	round, nextNote int
}

// advance starts the notes that fall in the next block, each with its delay from the start of that.
func (s *sequencer) advance(start func(note Note, delaySamples int)) {
	if s.song == nil {
		return
	}
	for len(s.song.notes) > 0 {
		note := s.song.notes[s.nextNote]
		startSeconds := float64(s.round)*s.song.Seconds() + note.At
		delaySamples := int64(math.Round(startSeconds*SampleRate)) - s.playedSamples
		if delaySamples >= blockSize {
			break
		}
		start(note, int(delaySamples))
		s.nextNote++
		if s.nextNote == len(s.song.notes) {
			s.nextNote = 0
			s.round++
		}
	}
	s.playedSamples += blockSize
}

// skipTo passes over the notes up to a time from the start of the first round.
func (s *sequencer) skipTo(seconds float64) {
	for s.song != nil && float64(s.playedSamples) < seconds*SampleRate {
		s.advance(func(Note, int) {})
	}
}
