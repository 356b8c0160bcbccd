#include <stdatomic.h>
#include <X11/Xlib.h>

#include "_cgo_export.h"

// These are missing from GLFW's Wayland build, and from Xlib before 1.7.
extern void _glfwReleaseErrorHandlerX11(void) __attribute__((weak));
extern void XSetIOErrorExitHandler(Display *, void (*)(Display *, void *), void *) __attribute__((weak));

static XIOErrorHandler xlibHandler;
static atomic_int lost;
// These count the calls of Guard that are running: in all, and on this thread.
static atomic_int guards;
static _Thread_local int guardsOnThread;

void releaseErrorHandler(void) {
	if (_glfwReleaseErrorHandlerX11) _glfwReleaseErrorHandlerX11();
}

static void keepRunning(Display *display, void *unused) {}

// onIOError runs on whichever thread finds the display gone. Xlib exits if it returns.
static int onIOError(Display *display) {
	if (guards == 0) return xlibHandler(display);
	lost = 1;
	if (guardsOnThread > 0) abandonDisplay(); // This never returns.

	// This thread is a driver's. The main one will see the flag before its next frame.
	if (XSetIOErrorExitHandler) XSetIOErrorExitHandler(display, keepRunning, NULL);
	return 0;
}

void enterGuard(void) {
	if (!xlibHandler) xlibHandler = XSetIOErrorHandler(onIOError);
	guards++;
	guardsOnThread++;
}

void leaveGuard(void) {
	if (lost) return; // Nothing may exit before the game has saved.
	guards--;
	guardsOnThread--;
}

int displayLost(void) { return lost; }
