package window

import (
	"strings"
	"unicode/utf8"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// maxPasteCharacters is more characters than any field takes.
const maxPasteCharacters = 256

// SetTyping says whether a text field has the keyboard. Only then is the clipboard read, since journals
// hold all input, and only then may an input method turn keys into text.
func (w *Window) SetTyping(on bool) {
	if on != w.typing {
		w.typing = on
		w.allowInputMethod(on)
	}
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
	// A clipboard can be huge, so it is cut by bytes before it is decoded.
	line = line[:min(len(line), utf8.UTFMax*maxPasteCharacters)]
	characters := []rune(line)
	characters = characters[:min(len(characters), maxPasteCharacters)]
	return strings.TrimSpace(string(characters))
}
