package window

import (
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// Now returns the time by GLFW's timer, which resolves microseconds on every system. On Windows, time.Now
// moves in steps of up to 16 ms. The two drift apart, so compare a result only with another, and take dates from time.Now.
func (w *Window) Now() time.Time {
	return w.timerStart.Add(time.Duration(glfw.GetTime() * float64(time.Second)))
}

// RefreshPeriod returns the time between two pictures of the monitor that shows the window, or 0 if that is unknown.
func (w *Window) RefreshPeriod() time.Duration {
	monitor := monitorUnder(w.bounds())
	if monitor == nil {
		return 0
	}
	mode := monitor.GetVideoMode()
	if mode == nil || mode.RefreshRate <= 1 { // Windows says 0 or 1 for the hardware's default.
		return 0
	}
	return time.Second / time.Duration(mode.RefreshRate)
}
