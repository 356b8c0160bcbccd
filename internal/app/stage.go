package app

import (
	"errors"
	"fmt"
	"io/fs"

	"voxelcade/games"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/journal"
	"voxelcade/internal/packs"
	"voxelcade/internal/window"
	"voxelcade/render"
	"voxelcade/render/draw"
	"voxelcade/world/guard"
)

// Display is a window and the renderer that draws in it.
type Display struct {
	*window.Window
	*render.Renderer
}

// OpenDisplay opens the window and its renderer.
func OpenDisplay(o window.Options) (*Display, error) {
	w, err := window.Open(o)
	if err != nil {
		return nil, err
	}
	r, err := newRenderer()
	if err != nil {
		w.Close()
		return nil, err
	}
	return &Display{w, r}, nil
}

func newRenderer() (*render.Renderer, error) {
	info, err := render.Describe()
	if err != nil {
		return nil, err
	}
	return render.New(info)
}

// Hidden is a window that only carries a context.
var Hidden = window.Options{Width: 64, Height: 64, Hidden: true}

// Close closes both.
func (d *Display) Close() {
	d.Renderer.Close()
	d.Window.Close()
}

// stage is a session on a display.
type stage struct {
	*session
	*Display
	frame    draw.Frame
	software bool
}

// newStage starts a session on a display.
func newStage(d *Display, setup *journal.Setup, o Options) (*stage, error) {
	s, err := newSessionIn(o.First, setup, d.Info().Software())
	if err != nil {
		return nil, err
	}
	d.View = o.View
	s.menus.Packs = packs.ShelfIn(o.Folders.Data).Names
	return &stage{session: s, Display: d, software: d.Info().Software()}, nil
}

// stageOn is newStage for a display that has no other use, which it closes if it fails.
func stageOn(d *Display, setup *journal.Setup, o Options) (*stage, error) {
	s, err := newStage(d, setup, o)
	if err != nil {
		d.Close()
	}
	return s, err
}

func (s *stage) close() { s.closeInto(new(error)) }

// closeInto adds to an error any damage that was found in a saved world.
func (s *stage) closeInto(err *error) {
	*err = errors.Join(*err, s.finish())
	s.Close()
}

func qualityOf(g *settings.Graphics) render.Quality {
	return render.Quality{
		Scale: g.Scale, Samples: g.Samples, PixelLight: g.PixelLight, PlantDistance: g.Plants,
		ShadowSize: g.ShadowSize, ShadowDistance: g.ShadowDistance, Bloom: g.Bloom, CloudSteps: g.CloudSteps,
	}
}

// compose has the scene fill the frame.
func (s *stage) compose(width, height int, m games.Moment) {
	s.Quality = qualityOf(&s.settings.Graphics)
	s.frame.Reset(width, height)
	c := &s.frame.Canvas
	c.Magnify(s.settings.Interface.Zoom())
	m.Covered = s.ui.Peek(c, m.Blend, m.Still, s.menus.Covered)
	s.scene.Draw(&s.frame, m)
	s.ui.Paint(c, m.Blend, m.Still, window.Label, s.layOut)
	s.drawWipe(c, m)
	if s.View == render.Holes && (m.Still || !s.menus.Open()) {
		c.Clear()
	}
}

// WriteError words a failure to write a file. It returns nil for nil.
func WriteError(path string, err error) error {
	if err == nil {
		return nil
	}
	if _, refused := errors.AsType[guard.Refusal](err); refused {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("cannot write %s: %w; choose a folder that exists, is yours and has room", path, err)
}
