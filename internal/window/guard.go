package window

import "errors"

// These are the ways in which the desktop can be taken from a running program.
var (
	// ErrDisplayLost means that the X server has ended, or has cut this program off.
	ErrDisplayLost = errors.New("the connection to the display was lost")
	// ErrSessionEnded means that the player is logging off or shutting down Windows.
	ErrSessionEnded = errors.New("the desktop session has ended")
)

// desktopGone is the panic that Guard recovers.
type desktopGone struct{}

// Guard runs a function that uses the window or its OpenGL context. If the desktop goes, the function is
// abandoned in the middle of that call, and Guard returns ErrDisplayLost or ErrSessionEnded. From then on
// it returns the same and runs nothing. Calls may nest.
//
// Without a guard, Xlib ends the process as soon as it finds the display gone.
func (w *Window) Guard(use func()) (err error) {
	if w.checkDesktop() != nil {
		return w.desktopErr
	}
	enterGuard()
	defer leaveGuard()
	returned := false
	defer func() {
		// Any other panic must go on with its stack, for the crash report.
		if returned || w.checkDesktop() == nil {
			return
		}
		cause := recover()
		if _, ours := cause.(desktopGone); !ours {
			panic(cause)
		}
		err = w.desktopErr
	}()
	use()
	returned = true
	return nil
}

// checkDesktop returns why the desktop can no longer be used, or nil while it can.
func (w *Window) checkDesktop() error {
	if w.desktopErr == nil && displayLost() {
		w.desktopErr = ErrDisplayLost
	}
	return w.desktopErr
}

// abandonIfGone returns to the guard if the desktop went during an inner guard, in a callback or on a driver's thread.
func (w *Window) abandonIfGone() {
	if w.checkDesktop() != nil {
		panic(desktopGone{})
	}
}

// OnSessionEnd sets what to do when Windows is about to end the process, which it may do as soon as save returns.
// Save is called on the main goroutine, from inside Poll or another method, and Guard runs nothing by then.
// Other systems send a signal or ask the window to close.
func (w *Window) OnSessionEnd(save func()) { w.saveAtSessionEnd = save }
