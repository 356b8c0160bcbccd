package window

import (
	"image"
	"runtime"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// settleTime is how long a window manager is given to take a window out of full screen.
const settleTime = 400 * time.Millisecond

// windowedPlace is where the window goes back to from full screen.
type windowedPlace struct {
	image.Rectangle
	// due is when the window should have got there. It is zero unless the window is on its way.
	due time.Time
}

func (w *Window) fullScreen() bool { return w.glfw.GetMonitor() != nil }

// SetFullScreen fills the monitor that shows most of the window, or goes back.
func (w *Window) SetFullScreen(on bool) {
	if on == w.fullScreen() {
		return
	}
	// Some drivers forget the swap interval over this change.
	defer w.SetVSync(w.vsync)
	w.pointer.placeKnown = false
	place := &w.windowed
	if !on {
		w.glfw.SetMonitor(nil, place.Min.X, place.Min.Y, place.Dx(), place.Dy(), glfw.DontCare)
		place.due = time.Now().Add(settleTime)
		return
	}
	if place.due.IsZero() {
		place.Rectangle = w.bounds()
	}
	place.due = time.Time{}
	monitor := monitorUnder(place.Rectangle)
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

// updateFullScreen lets other programs be seen. It runs after every poll.
func (w *Window) updateFullScreen() {
	if !w.fullScreen() {
		w.restoreWindowedSize()
		return
	}
	w.allowWindowsAbove()
	minimises := minimisesOnLeaving(runtime.GOOS, w.pointer.captured || w.pointer.inside)
	w.glfw.SetAttrib(glfw.AutoIconify, glfwBool(minimises))
}

// restoreWindowedSize mends a window that has left full screen and kept its size, as happens on X11 when requests cross.
func (w *Window) restoreWindowedSize() {
	place := &w.windowed
	if place.due.IsZero() || time.Now().Before(place.due) {
		return
	}
	place.due = time.Time{}
	if w.bounds().Size() != place.Size() {
		// The window manager may think that it has the right size already, so it is first given a wrong one.
		w.glfw.SetSize(place.Dx()+1, place.Dy())
		w.glfw.SetSize(place.Dx(), place.Dy())
	}
}
