package window

import (
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"voxelcade/games/kit/input"
)

// Poll returns what has happened since the last call, valid until the next. If
// nothing has, it waits up to the given time.
func (w *Window) Poll(wait time.Duration) []input.Event {
	w.abandonIfGone()
	w.events = w.events[:0]
	if wait > 0 {
		glfw.WaitEventsTimeout(wait.Seconds())
	} else {
		glfw.PollEvents()
	}
	w.abandonIfGone()
	w.hasPolled = true
	if w.pointer.justFreed {
		w.locatePointer()
	}
	w.pollPads()
	w.updateFullScreen()
	return w.events
}

// Dropped returns the paths of the files that have been dropped on the window since the last call.
func (w *Window) Dropped() []string {
	paths := w.droppedPaths
	w.droppedPaths = nil
	return paths
}

func (w *Window) emit(event input.Event) { w.events = append(w.events, event) }

// emitKey ignores a key that has no name.
func (w *Window) emitKey(key input.Key, down bool) {
	if key == 0 {
		return
	}
	if down {
		w.emit(input.Event{Kind: input.Press, Key: key})
	} else {
		w.emit(input.Event{Kind: input.Release, Key: key})
	}
}

// installCallbacks has GLFW call the methods below, which it does from inside Poll.
func (w *Window) installCallbacks() {
	if glfw.RawMouseMotionSupported() {
		w.glfw.SetInputMode(glfw.RawMouseMotion, glfw.True)
	}
	w.glfw.SetKeyCallback(w.onKey)
	w.glfw.SetCharCallback(w.onCharacter)
	w.glfw.SetMouseButtonCallback(w.onMouseButton)
	w.glfw.SetCursorPosCallback(w.onPointerMove)
	w.glfw.SetCursorEnterCallback(w.onPointerEnter)
	w.glfw.SetScrollCallback(w.onScroll)
	w.glfw.SetSizeCallback(w.onResize)
	w.glfw.SetDropCallback(w.onDrop)
	w.glfw.SetFocusCallback(w.onFocus)
}

func (w *Window) onKey(_ *glfw.Window, key glfw.Key, _ int, action glfw.Action, modifiers glfw.ModifierKey) {
	if action == glfw.Repeat {
		return
	}
	w.emitKey(keyboardKeys[key], action == glfw.Press)
	if w.typing && action == glfw.Press && isPasteShortcut(key, modifiers) {
		if text := w.pasteIntoField(); text != "" {
			w.emit(input.Event{Kind: input.Text, Text: text})
		}
	}
}

func (w *Window) onCharacter(_ *glfw.Window, character rune) {
	if !w.pointer.captured || w.awaitingText {
		w.emit(input.Event{Kind: input.Text, Text: string(character)})
	}
}

func (w *Window) onMouseButton(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
	if !w.pointer.placeKnown {
		w.locatePointer()
	}
	w.emitKey(mouseButtons[button], action == glfw.Press)
}

func (w *Window) onPointerMove(_ *glfw.Window, x, y float64) { w.movePointer(x, y) }

func (w *Window) onPointerEnter(_ *glfw.Window, entered bool) { w.pointer.inside = entered }

func (w *Window) onScroll(_ *glfw.Window, x, y float64) {
	shift := w.glfw.GetKey(glfw.KeyLeftShift) == glfw.Press || w.glfw.GetKey(glfw.KeyRightShift) == glfw.Press
	sideways, upright := uprightWheel(x, y, shift)
	if event, turned := w.pointer.scroll(sideways, upright); turned {
		w.emit(event)
	}
}

func (w *Window) onResize(_ *glfw.Window, width, height int) {
	w.emit(input.Event{Kind: input.Resize, X: float64(width), Y: float64(height)})
}

func (w *Window) onDrop(_ *glfw.Window, paths []string) {
	w.droppedPaths = append(w.droppedPaths, paths...)
}

func (w *Window) onFocus(_ *glfw.Window, focused bool) {
	w.pointer.placeKnown = false
	if focused {
		w.emit(input.Event{Kind: input.Focus, X: 1})
		return
	}
	// With no window manager, X reports a loss as the window opens, which would start the game paused.
	if w.hasPolled {
		w.emit(input.Event{Kind: input.Focus, X: 0})
	}
}
