// Package app shows a session in a window: the real-time loop of play, and the runs that take pictures or time frames.
package app

import (
	"voxelcade/internal/window"
	"voxelcade/render"
)

// Hidden is a window that only carries an OpenGL context.
var Hidden = window.Options{Width: 64, Height: 64, Hidden: true}

// Display is a window and the renderer that draws in it.
type Display struct {
	*window.Window
	*render.Renderer
}

// OpenDisplay opens the window and its renderer.
func OpenDisplay(options window.Options) (*Display, error) {
	opened, err := window.Open(options)
	if err != nil {
		return nil, err
	}
	renderer, err := newRenderer()
	if err != nil {
		opened.Close()
		return nil, err
	}
	return &Display{Window: opened, Renderer: renderer}, nil
}

func newRenderer() (*render.Renderer, error) {
	info, err := render.Describe()
	if err != nil {
		return nil, err
	}
	return render.New(info)
}

// Close closes the renderer and the window.
func (d *Display) Close() {
	d.Renderer.Close()
	d.Window.Close()
}

// closeUnlessGone closes the display, unless the desktop has gone and taken it along.
func (d *Display) closeUnlessGone() { _ = d.Guard(d.Close) }
