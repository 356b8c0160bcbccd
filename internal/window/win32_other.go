//go:build !windows

package window

func (w *Window) watchSession() {}

// allowInputMethod has nothing to do, because X11 and macOS report keys even while an input method takes them.
func (w *Window) allowInputMethod(bool) {}

func (w *Window) allowWindowsAbove() {}
