package app

import (
	"bytes"
	"errors"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"strings"

	"voxelcade/games"
	"voxelcade/internal/journal"
	"voxelcade/internal/packs"
	"voxelcade/internal/window"
	"voxelcade/internal/workbench"
	"voxelcade/world/guard"
)

const jpegQuality = 88

// openFixed opens a stage whose shaders will not change.
func openFixed(setup *journal.Setup, w window.Options, o Options) (*stage, error) {
	d, err := OpenDisplay(w)
	if err != nil {
		return nil, err
	}
	s, err := stageOn(d, setup, o)
	if err != nil {
		return nil, err
	}
	source := o.Shaders
	if source.Dir == "" {
		source, err = packs.ShelfIn(o.Folders.Data).Find(s.settings.Graphics.Shaders)
		if err != nil {
			s.close()
			return nil, err
		}
	}
	s.Offer(source.Load())
	return s, nil
}

// soundShaders fails if anything has been drawn with other shaders than those asked for.
func (s *stage) soundShaders(o Options) error {
	if len(s.Problems()) == 0 {
		return nil
	}
	workbench.WriteProblems(o.Log, s.Problems())
	return errors.New("the shaders have errors; mend the lines above")
}

// Shot plays some ticks of a scene's demo, and saves one frame once it has loaded.
func Shot(setup *journal.Setup, ticks int, path string, o Options) (err error) {
	s, err := openFixed(setup, Hidden, o)
	if err != nil {
		return err
	}
	defer s.closeInto(&err)
	s.playDemo(ticks)
	return s.saveStill(path, setup.Size.W, setup.Size.H, o)
}

func (s *session) playDemo(ticks int) {
	for range ticks {
		s.scene.Demo(&s.queue)
		s.step()
	}
}

// still returns a finished picture of the scene as it is now.
func (s *stage) still(width, height int) (*image.RGBA, error) {
	s.compose(width, height, games.Moment{Blend: 1, Still: true})
	return s.Picture(&s.frame, width, height)
}

func (s *stage) saveStill(path string, width, height int, o Options) error {
	picture, err := s.still(width, height)
	if err == nil {
		err = s.soundShaders(o)
	}
	if err != nil {
		return err
	}
	return SavePicture(path, picture)
}

// SavePicture writes a PNG, or a JPEG if the name asks for one.
func SavePicture(path string, picture image.Image) (err error) {
	if err := guard.Replaceable(path); err != nil {
		return WriteError(path, err)
	}
	var encoded bytes.Buffer
	if ext := strings.ToLower(filepath.Ext(path)); ext == ".jpg" || ext == ".jpeg" {
		err = jpeg.Encode(&encoded, picture, &jpeg.Options{Quality: jpegQuality})
	} else {
		err = png.Encode(&encoded, picture)
	}
	if err != nil {
		return err
	}
	return WriteError(path, os.WriteFile(path, encoded.Bytes(), 0o644))
}
