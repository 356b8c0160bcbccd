package window

import (
	"image"
	"runtime"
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

func (w *Window) fullScreen() bool { return w.glfw.GetMonitor() != nil }

// SetFullScreen fills the monitor that shows most of the window, or goes back.
func (w *Window) SetFullScreen(on bool) {
	if on == w.fullScreen() {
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
	monitor := monitorUnder(home.Rectangle)
	if monitor == nil {
		return
	}
	if mode := monitor.GetVideoMode(); mode != nil {
		w.glfw.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	}
}

// minimisesOnLeaving reports whether a full-screen window must get out of the way when it loses the focus.
// Only macOS keeps it above the program that has taken the focus. Even there it stays if the pointer is on another monitor.
func minimisesOnLeaving(system string, pointerInside bool) bool {
	return system == "darwin" && pointerInside
}

// tendFullScreen lets other programs be seen. It runs after every poll.
func (w *Window) tendFullScreen() {
	if !w.fullScreen() {
		w.settle()
		return
	}
	w.allowWindowsAbove()
	minimises := minimisesOnLeaving(runtime.GOOS, w.pointer.captured || w.pointer.inside)
	w.glfw.SetAttrib(glfw.AutoIconify, flag(minimises))
}

// settle mends a window that has left full screen and kept its size, as happens on X11 when requests cross.
func (w *Window) settle() {
	home := &w.windowed
	if home.due.IsZero() || time.Now().Before(home.due) {
		return
	}
	home.due = time.Time{}
	if w.bounds().Size() != home.Size() {
		w.glfw.SetSize(home.Dx()+1, home.Dy()) // the window manager may think that it has the right size already
		w.glfw.SetSize(home.Dx(), home.Dy())
	}
}
