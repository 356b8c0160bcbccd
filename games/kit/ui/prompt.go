package ui

import (
	"voxelcade/games/kit/input"
	"voxelcade/render/draw"
)

var enterKeys = input.Bind("enter", "keypad-enter")

// Prompt is a text field of a form.
type Prompt struct {
	Name  string
	Blank string // shown faintly while it is empty
	Limit int    // characters
	// Grab, while it points to true, gives the field the keyboard, and is then cleared. A gamepad is left to move about.
	Grab *bool
}

// Prompt edits a line, and reports whether the player has ended it with Enter.
func (u *Context) Prompt(r draw.Rect, p Prompt, text *string) (entered bool) {
	id := ID{Name: p.Name}
	entered = u.typing.owner == u.key(id) && u.listening() && u.in.Pressed(enterKeys)
	u.TextField(id, r, text, p.Limit)
	if *text == "" {
		u.Text(r.X+16, r.Middle()[1], p.Blank, Fitted(Body(17, Muted.Fade(0.45)), p.Blank, r.W-28))
	}
	if p.Grab != nil && *p.Grab && u.listening() {
		*p.Grab = false
		if !u.onPad {
			u.Focus(id)
			u.typing = typing{u.key(id), len([]rune(*text)), u.ticks}
		}
	}
	return entered
}
