package app

import (
	"encoding/json"
	"errors"
	"image"

	"voxelcade/games"
	"voxelcade/render"
	"voxelcade/render/draw"
)

// saving is what passes between the shell and a scene that keeps files.
type saving struct {
	noted  []json.RawMessage // for the recorder
	said   []string          // for the player
	camera games.Camera      // once there is a display
}

// lendSaves completes the Start that every scene is given.
func (s *session) lendSaves() {
	s.start.Say = func(message string) { s.said = append(s.said, message) }
	saves := &s.start.Saves
	if !saves.Writable {
		return
	}
	if saves.Journal != "" && saves.CopyLimit == 0 {
		saves.Note = func(answer json.RawMessage) { s.noted = append(s.noted, answer) }
	}
	s.start.Camera = func(width, height int, fill func(*draw.Frame)) *image.RGBA {
		if s.camera == nil {
			return nil
		}
		return s.camera(width, height, fill)
	}
}

func (s *session) recordNotes() {
	for ; len(s.noted) > 0; s.noted = s.noted[1:] {
		if s.recorder != nil {
			s.recorder.Note(s.noted[0])
		}
	}
}

// savers returns the scenes of this run that keep files.
func (s *session) savers() (savers []games.Saver) {
	for _, game := range scenes {
		if saver, ok := s.kept[game].(games.Saver); ok {
			savers = append(savers, saver)
		}
	}
	return savers
}

// eachSaverAway visits the scenes that keep files, other than the one that is shown.
func (s *session) eachSaverAway(visit func(games.Saver)) {
	for game, scene := range s.kept {
		if saver, ok := scene.(games.Saver); ok && game != s.game {
			visit(saver)
		}
	}
}

// finish closes the scene for good, and waits until every scene of this run has saved.
func (s *session) finish() error {
	s.scene.Close()
	return s.finishSavers()
}

func (s *session) finishSavers() (err error) {
	for _, saver := range s.savers() {
		err = errors.Join(err, saver.Finish())
	}
	return err
}

// photograph is a games.Camera.
func (s *stage) photograph(width, height int, fill func(*draw.Frame)) *image.RGBA {
	if s.View != render.Normal {
		return nil
	}
	var f draw.Frame
	f.Reset(width, height)
	fill(&f)
	f.Canvas.Clear()
	picture, err := s.Picture(&f, width, height)
	if err != nil {
		return nil // the renderer keeps a fault of the driver for the loop to report
	}
	return picture
}
