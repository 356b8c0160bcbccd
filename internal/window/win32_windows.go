package window

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// A failure of any of these only leaves Windows behaving as it does by default, so their errors are ignored.
var (
	user32                     = windows.NewLazySystemDLL("user32.dll")
	callWindowProc             = user32.NewProc("CallWindowProcW")
	getWindowLong              = user32.NewProc("GetWindowLongPtrW")
	setWindowLong              = user32.NewProc("SetWindowLongPtrW")
	setWindowPos               = user32.NewProc("SetWindowPos")
	shutdownBlockReasonCreate  = user32.NewProc("ShutdownBlockReasonCreate")
	shutdownBlockReasonDestroy = user32.NewProc("ShutdownBlockReasonDestroy")

	imm32                 = windows.NewLazySystemDLL("imm32.dll")
	immAssociateContextEx = imm32.NewProc("ImmAssociateContextEx")
)

// These have the values of the Win32 constants of like names. The complement of n is -n-1.
const (
	gwlpWndProc = ^uintptr(3)
	gwlExStyle  = ^uintptr(19)

	wmQueryEndSession = 0x11
	wmEndSession      = 0x16

	wsExTopmost   = 0x8
	hwndNoTopmost = ^uintptr(1)
	swpNoSize     = 0x1
	swpNoMove     = 0x2
	swpNoActivate = 0x10

	iaceDefault = 0x10
)

func (w *Window) handle() uintptr { return uintptr(unsafe.Pointer(w.glfw.GetWin32Window())) }

// watchSession puts a window procedure in front of GLFW's, which ignores the end of a session.
func (w *Window) watchSession() {
	glfwProcedure, _, _ := getWindowLong.Call(w.handle(), gwlpWndProc)
	procedure := func(handle, message, wParam, lParam uintptr) uintptr {
		switch message {
		case wmQueryEndSession:
			// Windows waits for a program that gives a reason, and ends any other after five seconds.
			reason := windows.StringToUTF16Ptr("Saving the game")
			_, _, _ = shutdownBlockReasonCreate.Call(handle, uintptr(unsafe.Pointer(reason)))
		case wmEndSession:
			cancelled := uint32(wParam) == 0
			if !cancelled {
				w.endSession()
			}
			_, _, _ = shutdownBlockReasonDestroy.Call(handle)
		}
		result, _, _ := callWindowProc.Call(glfwProcedure, handle, message, wParam, lParam)
		return result
	}
	_, _, _ = setWindowLong.Call(w.handle(), gwlpWndProc, windows.NewCallback(procedure))
}

func (w *Window) endSession() {
	if w.desktopErr != nil || w.saveAtSessionEnd == nil {
		return
	}
	w.desktopErr = ErrSessionEnded
	w.saveAtSessionEnd()
}

// allowInputMethod attaches or detaches the input method editor. While that composes text, GLFW reports no letter keys.
func (w *Window) allowInputMethod(on bool) {
	var flags uintptr
	if on {
		flags = iaceDefault
	}
	_, _, _ = immAssociateContextEx.Call(w.handle(), 0, flags)
}

// allowWindowsAbove undoes GLFW's keeping a full-screen window on top, which would hide the program that Alt+Tab chose.
func (w *Window) allowWindowsAbove() {
	style, _, _ := getWindowLong.Call(w.handle(), gwlExStyle)
	if style&wsExTopmost != 0 {
		_, _, _ = setWindowPos.Call(w.handle(), hwndNoTopmost, 0, 0, 0, 0, swpNoSize|swpNoMove|swpNoActivate)
	}
}
