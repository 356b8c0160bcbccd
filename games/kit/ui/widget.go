package ui

import "voxelcade/render/draw"

// widgetFlags is how a widget takes input.
type widgetFlags uint8

const (
	// pointerOnly never has the focus.
	pointerOnly widgetFlags = 1 << iota
	// usesLeftRight keeps the focus when left or right is pressed, and is told of the press.
	usesLeftRight
	// primaryInRow gets the focus before the others in its row.
	primaryInRow
	// holdsText turns the pointer into a caret.
	holdsText
	// shieldOnly does nothing but keep the pointer from the scene.
	shieldOnly
	// aside gets the focus only from a press of right that leads nowhere else.
	aside
)

// placedWidget is a widget as the layout pass found it.
type placedWidget struct {
	key   widgetKey
	flags widgetFlags
	rect  draw.Rect
	// visible is what scrolling leaves of it, where that lies on the canvas.
	visible draw.Rect
	// scroll is the view that holds it, or nil.
	scroll *scrollView
}

func (w *placedWidget) has(flag widgetFlags) bool { return w.flags&flag != 0 }

func (w *placedWidget) cursor() Cursor {
	if w.has(holdsText) {
		return Caret
	}
	return Hand
}

// WidgetState is the state of a widget. The numbers ease between 0 and 1.
type WidgetState struct {
	Hover, Press, Focus float32
	Clicked             bool
	// Highlighted says that the pointer is on it, or that it has the focus if that was moved more lately.
	Highlighted bool

	key widgetKey
	// dragged is set while the pointer holds it.
	dragged bool
	// step is -1 for a press of left and 1 for one of right, if it uses them.
	step int
}

// Lit returns how far the widget is highlighted, by pointer or by keys.
func (t *WidgetState) Lit() float32 { return max(t.Hover, t.Focus) }

// Zone is a widget that draws nothing, for a scene to give its own look.
func (u *Context) Zone(id ID, r draw.Rect) WidgetState {
	t := u.QuietZone(id, r)
	if t.Clicked {
		u.play(clickSound)
	}
	return t
}

// QuietZone is a Zone that also makes no sound when it is clicked.
func (u *Context) QuietZone(id ID, r draw.Rect) WidgetState { return u.addWidget(u.keyOf(id), r, 0) }

// addWidget is what every widget calls, in every pass, to take a place and learn what the player does to it.
func (u *Context) addWidget(key widgetKey, r draw.Rect, flags widgetFlags) WidgetState {
	if u.layers.current.name == "" {
		flags |= pointerOnly
	}
	if u.layingOut() {
		u.place(key, r, flags)
	}
	hovered := u.pointer.hovered == key
	held := u.pointer.held == key
	focused := flags&pointerOnly == 0 && u.hasFocus(key)

	t := WidgetState{key: key, Highlighted: hovered}
	if u.UsingKeys() {
		t.Highlighted = focused
	}
	if u.takesInput() {
		t.Clicked = u.pointer.clicked == key || (focused && u.focus.accepted)
		t.dragged = held
		if focused {
			t.step = u.focus.step
		}
	}

	// A click shows as a full press, however short it was.
	pressKey := key.withPart("press")
	if press := u.springs[pressKey]; t.Clicked && press != nil {
		press.value = 1
	}
	showsHover := hovered && !u.focus.visible
	showsFocus := focused && u.focus.visible
	t.Hover = u.bounceOn(key.withPart("hover"), showsHover)
	t.Press = u.animateOn(pressKey, held, quickSpring)
	t.Focus = u.bounceOn(key.withPart("focus"), showsFocus)
	u.offerTooltip(r, showsHover || showsFocus)
	return t
}

func (u *Context) place(key widgetKey, r draw.Rect, flags widgetFlags) {
	visible := r
	if u.currentScroll != nil {
		visible = r.Overlap(u.currentScroll.viewport)
	}
	u.widgets = append(u.widgets, placedWidget{
		key:     key,
		flags:   flags,
		rect:    r,
		visible: u.onCanvas(visible),
		scroll:  u.currentScroll,
	})
}

// Locate returns what shows of a widget of the top layer as of the last tick, so that a script can point at it.
func (u *Context) Locate(id ID) (r draw.Rect, found bool) {
	key := widgetKey{layer: u.layers.top(), id: id}
	for _, widget := range u.widgets {
		if widget.key == key {
			return widget.visible, true
		}
	}
	return draw.Rect{}, false
}
