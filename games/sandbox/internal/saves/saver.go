package saves

import (
	"errors"
	"fmt"

	"voxelcade/games"
	"voxelcade/games/kit/ui"
)

// The methods here make the scene a games.Saver.

func (s *scene) Refused() error { return s.refused }

// saves reports whether there is an open world, and it is kept on the disk.
func (s *scene) saves() bool { return s.world != nil && s.world.writable }

func (s *scene) TendAway() {
	if s.saves() {
		s.world.idle()
	}
	s.disk.passOnWarnings()
}

func (s *scene) PaintAway(u *ui.Context) {
	if s.saves() && s.world.status.alarm {
		s.world.status.paint(u)
	}
}

func (s *scene) Flush() *games.Unsaved {
	if !s.saves() {
		return nil
	}
	w := s.world
	if s.playing {
		w.save()
	}
	err := w.commit()
	if err == nil || w.exported == w.played {
		return nil
	}
	return &games.Unsaved{What: fmt.Sprintf("%s of play in “%s”", span(w.played-w.safe), w.Name), Why: err}
}

func (s *scene) SaveElsewhere(folder string) (name, path string, err error) {
	w := s.world
	path, err = w.file.Export(folder)
	if err != nil {
		return "", "", err
	}
	w.exported = w.played
	return w.Name, path, nil
}

func (s *scene) Finish() error {
	defer s.disk.passOnWarnings()
	s.disk.chores.Wait()
	if s.world == nil {
		return s.disk.lost
	}
	w := s.world
	s.world = nil
	unsaved := w.flush()
	if w.exported == w.played {
		unsaved = nil
	}
	return errors.Join(s.disk.lost, unsaved, w.close())
}
