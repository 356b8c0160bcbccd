package window

// extern void _glfwReleaseErrorHandlerX11(void) __attribute__((weak));
//
// static void releaseErrorHandler(void) {
// 	if (_glfwReleaseErrorHandlerX11) _glfwReleaseErrorHandlerX11();
// }
import "C"

// finishInit works round GLFW 3.3. Where a window manager has exited, Init keeps
// hold of X11's error handler, and an assertion then aborts the first window.
func finishInit() { C.releaseErrorHandler() }
