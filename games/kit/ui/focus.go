package ui

import (
	"maps"

	"voxelcade/games/kit/input"
)

var acceptKeys = input.Bind("enter", "keypad-enter", "space", "pad-a")

// focusState is which widget the keys work, and what they do to it in this tick.
type focusState struct {
	byLayer map[string]widgetKey
	// preferred is the widget that Prefer last marked.
	preferred widgetKey
	// visible is set while keys have been used more lately than the pointer.
	visible bool
	// steered is set if those keys also worked the focus, or were a gamepad's.
	steered bool
	// onPad is set if the last key pressed was a gamepad's.
	onPad bool

	// accepted is set in the tick in which a key clicks the focused widget.
	accepted bool
	// step is -1 or 1 in the tick in which left or right goes to a widget that uses them.
	step int
	// unusedStep is -1 or 1 in the tick in which up or down leads nowhere.
	unusedStep int
}

func (f *focusState) moveTo(key widgetKey) { f.byLayer[key.layer] = key }

// A held key repeats after a delay, and then at an interval.
const (
	repeatDelayTicks    = 22
	repeatIntervalTicks = 4
)

// keyRepeat is the key that was pressed last, for as long as it is held. The zero value holds none.
type keyRepeat struct {
	key       input.Key
	heldTicks int
}

// due returns the key if it strikes again in this tick.
func (r keyRepeat) due() (input.Key, bool) {
	sinceDelay := r.heldTicks - repeatDelayTicks
	return r.key, r.key != 0 && sinceDelay >= 0 && sinceDelay%repeatIntervalTicks == 0
}

// FocusByDefault gives the widget that was last added the focus when its layer opens. Otherwise the first has it.
func (u *Context) FocusByDefault() {
	if u.layingOut() && len(u.widgets) > 0 {
		u.focus.preferred = u.widgets[len(u.widgets)-1].key
	}
}

// Focus moves this layer's focus to a widget.
func (u *Context) Focus(id ID) { u.focus.moveTo(u.keyOf(id)) }

// Focused returns the top layer's name, and the widget of it that has the focus, so that a script can find its way.
func (u *Context) Focused() (layer string, id ID) {
	layer = u.layers.top()
	return layer, u.focus.byLayer[layer].id
}

// OnPad reports whether the last key pressed was a gamepad's.
func (u *Context) OnPad() bool { return u.focus.onPad }

// UsingKeys reports whether the player has worked the focus more lately than the pointer.
func (u *Context) UsingKeys() bool { return u.focus.steered || !u.pointer.seen }

func (u *Context) hasFocus(key widgetKey) bool {
	layer := u.layers.current.name
	return layer == u.layers.top() && u.focus.byLayer[layer] == key
}

// readKeys moves the focus by this tick's keys, and notes what they do to the widget that has it.
func (u *Context) readKeys() {
	u.focus.accepted = false
	u.focus.step = 0
	u.focus.unusedStep = 0
	u.noteKeyPresses()

	focused := u.ensureFocus()
	if focused == nil || focused.key != u.typing.field || u.leavesField() {
		u.typing = typingState{}
	}
	if focused == nil || u.Typing() {
		return
	}
	for toward, keys := range directionKeys {
		if u.pressedOrRepeated(keys) {
			u.input.Consume(keys)
			focused = u.navigate(focused, direction(toward))
			u.focus.steered = true
		}
	}
	if u.input.Pressed(acceptKeys) {
		u.input.ConsumeAndRelease(acceptKeys)
		u.focus.accepted = true
		u.focus.steered = true
	}
}

// noteKeyPresses keeps track of the key that repeats, and of the device that the player is using.
func (u *Context) noteKeyPresses() {
	u.repeat.heldTicks++
	if !u.input.Down(input.Binding{u.repeat.key}) {
		u.repeat = keyRepeat{}
	}
	for _, stroke := range u.input.Strokes {
		if stroke.Kind != input.Press {
			continue
		}
		u.repeat = keyRepeat{key: stroke.Key}
		u.focus.visible = !stroke.Key.OnMouse()
		u.focus.onPad = stroke.Key.OnPad()
		if u.focus.onPad {
			u.focus.steered = true
		}
	}
	if !u.pointer.seen {
		u.focus.visible = true
	}
}

func (u *Context) pressedOrRepeated(keys input.Binding) bool {
	repeated, due := u.repeat.due()
	return u.input.Pressed(keys) || (due && keys.Has(repeated))
}

// ensureFocus returns the focused widget of the top layer, choosing one if need be, or nil if none can have the focus.
func (u *Context) ensureFocus() *placedWidget {
	maps.DeleteFunc(u.focus.byLayer, func(layer string, _ widgetKey) bool { return !u.layers.isOpen(layer) })
	if focused := u.findFocusable(u.focus.byLayer[u.layers.top()]); focused != nil {
		return focused
	}
	chosen := u.findFocusable(u.focus.preferred)
	if chosen == nil {
		chosen = u.firstFocusable()
	}
	if chosen == nil {
		return nil
	}
	u.focus.moveTo(chosen.key)
	chosen.scrollIntoView()
	u.tooltip.restTicks = 0
	// A key that was held before does not run on through a new menu.
	u.repeat = keyRepeat{}
	return chosen
}

func (u *Context) canHaveFocus(widget *placedWidget) bool {
	return widget.key.layer == u.layers.top() && !widget.has(pointerOnly)
}

func (u *Context) findFocusable(key widgetKey) *placedWidget {
	for i := range u.widgets {
		if widget := &u.widgets[i]; widget.key == key && u.canHaveFocus(widget) {
			return widget
		}
	}
	return nil
}

func (u *Context) firstFocusable() *placedWidget {
	for i := range u.widgets {
		if widget := &u.widgets[i]; u.canHaveFocus(widget) {
			return widget
		}
	}
	return nil
}
