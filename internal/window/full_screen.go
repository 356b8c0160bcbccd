package window

import (
	"image"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// settleTime is how long a window manager is given to take a window out of full screen.
const settleTime = 400 * time.Millisecond

// windowed is where the window goes back to from full screen.
type windowed struct {
	image.Rectangle
	due time.Time // while it is on its way there
}

func (w *Window) bounds() image.Rectangle {
	x, y := w.glfw.GetPos()
	width, height := w.glfw.GetSize()
	return image.Rect(x, y, x+width, y+height)
}

// SetFullScreen fills the monitor that holds the middle of the window, or goes back.
func (w *Window) SetFullScreen(on bool) {
	if on == (w.glfw.GetMonitor() != nil) {
		return
	}
	defer w.SetVSync(w.vsync) // some drivers forget it
	w.pointer.known = false
	home := &w.windowed
	if !on {
		w.glfw.SetMonitor(nil, home.Min.X, home.Min.Y, home.Dx(), home.Dy(), glfw.DontCare)
		home.due = time.Now().Add(settleTime)
		return
	}
	if home.due.IsZero() {
		home.Rectangle = w.bounds()
	}
	home.due = time.Time{}
	monitor, middle := glfw.GetPrimaryMonitor(), home.Min.Add(home.Max).Div(2)
	for _, m := range glfw.GetMonitors() {
		left, top := m.GetPos()
		if mode := m.GetVideoMode(); middle.In(image.Rect(left, top, left+mode.Width, top+mode.Height)) {
			monitor = m
		}
	}
	if monitor != nil {
		mode := monitor.GetVideoMode()
		w.glfw.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	}
}

// settle mends a window that has left full screen and kept its size, as happens on X11 when requests cross.
func (w *Window) settle() {
	home := &w.windowed
	if home.due.IsZero() || time.Now().Before(home.due) {
		return
	}
	if home.due = (time.Time{}); w.bounds().Size() != home.Size() {
		w.glfw.SetSize(home.Dx()+1, home.Dy()) // the window manager may think that it has the right size already
		w.glfw.SetSize(home.Dx(), home.Dy())
	}
}
