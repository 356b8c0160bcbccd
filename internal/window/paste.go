package window

import (
	"strings"
	"unicode/utf8"

	"github.com/go-gl/glfw/v3.3/glfw"
)

const (
	// maxPasteCharacters is more characters than any field takes, except one for a code.
	maxPasteCharacters = 256
	// maxCodePasteCharacters has room for the longest invite, and a message round it.
	maxCodePasteCharacters = 4096
)

// SetTyping says whether a text field has the keyboard. Only then is the clipboard read, since journals
// hold all input, and only then may an input method turn keys into text.
func (w *Window) SetTyping(on bool) {
	if on != w.typing {
		w.typing = on
		w.allowInputMethod(on)
	}
}

// SetAwaitingText says whether a key may open a text field at any moment, so that what follows it in the same frame counts.
func (w *Window) SetAwaitingText(on bool) { w.awaitingText = on }

// SetTypingCode says whether that field takes every line of the clipboard, and not only the first.
func (w *Window) SetTypingCode(on bool) { w.typingCode = on }

// Copy puts text on the clipboard.
func (w *Window) Copy(text string) { glfw.SetClipboardString(text) }

// PasteCode returns every line of the clipboard as one, for a player who has asked for that.
func (w *Window) PasteCode() string { return pastedCode(glfw.GetClipboardString()) }

// pasteIntoField returns as much of the clipboard as the field that has the keyboard takes.
func (w *Window) pasteIntoField() string {
	if w.typingCode {
		return w.PasteCode()
	}
	return pastedText(glfw.GetClipboardString())
}

// isPasteShortcut knows V by its label, or by its place on a layout of another alphabet.
func isPasteShortcut(key glfw.Key, modifiers glfw.ModifierKey) bool {
	// On Windows, AltGr is Control and Alt together.
	commandHeld := modifiers&(glfw.ModControl|glfw.ModSuper) != 0 && modifiers&glfw.ModAlt == 0
	if !commandHeld {
		return key == glfw.KeyInsert && modifiers&glfw.ModShift != 0
	}
	label := Label(keyboardKeys[key])
	if label == "V" {
		return true
	}
	return key == glfw.KeyV && label[0] >= utf8.RuneSelf
}

// pastedText returns the start of the first line of a clipboard.
func pastedText(clipboard string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(clipboard), "\n")
	return strings.TrimSpace(firstCharacters(line, maxPasteCharacters))
}

// pastedCode returns the start of a clipboard, with one space for each run of white space.
func pastedCode(clipboard string) string {
	start := firstCharacters(strings.TrimSpace(clipboard), maxCodePasteCharacters)
	return strings.Join(strings.Fields(start), " ")
}

func firstCharacters(text string, count int) string {
	// A clipboard can be huge, so it is cut by bytes before it is decoded.
	characters := []rune(text[:min(len(text), utf8.UTFMax*count)])
	return string(characters[:min(len(characters), count)])
}
