package session

import (
	"errors"

	"voxelcade/games"
)

// Savers returns the scenes of this run that keep files.
func (s *Session) Savers() (savers []games.Saver) {
	for _, game := range Scenes {
		if saver, ok := s.Kept[game].(games.Saver); ok {
			savers = append(savers, saver)
		}
	}
	return savers
}

// eachHiddenSaver visits the scenes that keep files, other than the one that is shown.
func (s *Session) eachHiddenSaver(visit func(games.Saver)) {
	for _, scene := range s.Kept {
		if saver, ok := scene.(games.Saver); ok && scene != s.Scene {
			visit(saver)
		}
	}
}

// FlushSavers has every scene save now, and returns what the disk has refused.
func (s *Session) FlushSavers() (refused []games.Unsaved) {
	for _, saver := range s.Savers() {
		if unsaved := saver.Flush(); unsaved != nil {
			refused = append(refused, *unsaved)
		}
	}
	return refused
}

// FinishSavers waits until every scene of this run has saved. The scene in play must be closed first.
func (s *Session) FinishSavers() (err error) {
	for _, saver := range s.Savers() {
		err = errors.Join(err, saver.Finish())
	}
	return err
}

// CloseScene closes the scene for good, and with it every socket.
func (s *Session) CloseScene() {
	s.Scene.Close()
	s.network.Close()
}

// Finish closes the scene for good, and waits until every scene of this run has saved.
func (s *Session) Finish() error {
	s.CloseScene()
	return s.FinishSavers()
}

// RecordDiskAnswers hands the recorder what scenes have learnt from the disk. Step does this after every tick.
func (s *Session) RecordDiskAnswers() {
	if s.Recorder != nil {
		for _, answer := range s.diskAnswers {
			s.Recorder.Note(answer)
		}
	}
	s.diskAnswers = nil
}
