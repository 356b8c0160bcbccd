package worldscreen

import (
	"fmt"

	"voxelcade/games"
	"voxelcade/games/kit/ui"
)

// The methods here are how the shell keeps a world safe while it shows another scene, and when the program ends.
var _ games.Saver = (*scene)(nil)

func (s *scene) OpenError() error { return s.refusal }

func (s *scene) hasWritableWorld() bool { return s.session != nil && s.session.world.Writable() }

func (s *scene) TickInBackground() {
	if s.hasWritableWorld() {
		s.session.idle()
	}
	s.library.SayWarnings()
}

func (s *scene) PaintInBackground(u *ui.Context) {
	if s.hasWritableWorld() && s.session.indicator.look.alarming {
		s.session.indicator.paint(u)
	}
}

func (s *scene) Flush() *games.Unsaved {
	if !s.hasWritableWorld() {
		return nil
	}
	w := s.session.world
	if s.playing {
		w.Save()
	}
	err := w.Commit()
	if err == nil || w.Exported() {
		return nil
	}
	what := fmt.Sprintf("%s of play in “%s”", formatDuration(w.TicksAtRisk()), w.Name())
	return &games.Unsaved{What: what, Why: err}
}

func (s *scene) SaveElsewhere(folder string) (name, path string, err error) {
	w := s.session.world
	path, err = w.Export(folder)
	if err != nil {
		return "", "", err
	}
	return w.Name(), path, nil
}

func (s *scene) Finish() error {
	open := s.openWorld()
	s.session = nil
	return s.library.Finish(open)
}
