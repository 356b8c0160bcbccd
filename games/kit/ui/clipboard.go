package ui

import (
	"strings"

	"voxelcade/games/kit/input"
)

var (
	commandKeys = input.Bind("left-control", "right-control", "left-super", "right-super")
	pasteLetter = input.Bind("v")
)

// ClipboardRequest is what the menus want of the clipboard. Whoever has a window carries it out.
type ClipboardRequest struct {
	// Copy is text to put there, or empty.
	Copy string
	// Paste asks for all its text, which then comes as input, so that a journal holds it.
	Paste bool
}

// Copy puts text on the clipboard.
func (u *Context) Copy(text string) { u.clipboard.Copy = text }

// Paste asks for the clipboard's text. In a later tick it reaches the field that has the keyboard, or else StrayText.
func (u *Context) Paste() { u.clipboard.Paste = true }

// TakeClipboardRequest returns what has been asked since the last call.
func (u *Context) TakeClipboardRequest() ClipboardRequest {
	request := u.clipboard
	u.clipboard = ClipboardRequest{}
	return request
}

// TypingCode reports whether the field that has the keyboard takes every line of the clipboard, and not only the first.
func (u *Context) TypingCode() bool { return u.typing.code }

// PressedPaste reports a press of the keys for pasting while no field has the keyboard.
func (u *Context) PressedPaste() bool {
	return u.takesKeys() && u.input.Held(commandKeys) && u.Pressed(pasteLetter)
}

// StrayText returns what has been typed or pasted into this layer while no field has the keyboard.
func (u *Context) StrayText() string {
	if !u.takesKeys() || u.Typing() {
		return ""
	}
	var text strings.Builder
	for _, stroke := range u.input.Strokes {
		text.WriteString(stroke.Text)
	}
	return strings.TrimSpace(text.String())
}
