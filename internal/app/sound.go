package app

import (
	"voxelcade/games/kit/audio"
	"voxelcade/internal/speaker"
)

// soundOutput is the speaker, and what the player knows of it. The zero value is muted.
type soundOutput struct {
	speaker         *speaker.Speaker
	reportedFailure bool
}

func (s *soundOutput) open(mixer *audio.Mixer) { s.speaker = speaker.Open(mixer) }

func (s *soundOutput) close() {
	if s.speaker != nil {
		s.speaker.Close()
	}
}

// takeNews returns what to tell the player if the sound has just gone or come back, and otherwise "".
func (s *soundOutput) takeNews() string {
	if s.speaker == nil {
		return ""
	}
	select {
	case err := <-s.speaker.Status():
		wasSilent := s.reportedFailure
		s.reportedFailure = err != nil
		if err != nil {
			return err.Error() + "; playing without sound, and trying again"
		}
		if wasSilent {
			return "The sound is on again."
		}
	default:
	}
	return ""
}
