package window

// #cgo LDFLAGS: -lX11
// void releaseErrorHandler(void);
// void enterGuard(void);
// void leaveGuard(void);
// int displayLost(void);
import "C"

// finishInit works round GLFW 3.3. Where a window manager has exited, Init keeps
// hold of X11's error handler, and an assertion then aborts the first window.
func finishInit() { C.releaseErrorHandler() }

func enterGuard() { C.enterGuard() }

func leaveGuard() { C.leaveGuard() }

func displayLost() bool { return C.displayLost() != 0 }

// abandonDisplay is called by Xlib's handler of fatal errors. Its panic discards the C frames between here and Guard.
//
//export abandonDisplay
func abandonDisplay() { panic(desktopGone{}) }
