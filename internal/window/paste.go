package window

import (
	"strings"
	"unicode/utf8"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// longestPaste is more characters than any field takes.
const longestPaste = 256

// SetTyping says whether a text field has the keyboard. Only then is the clipboard read, since journals
// hold all input, and only then may an input method turn keys into text.
func (w *Window) SetTyping(on bool) {
	if on != w.typing {
		w.typing = on
		w.allowInputMethod(on)
	}
}

// pastes knows V by its label, or by its place on a layout of another alphabet.
func pastes(k glfw.Key, mods glfw.ModifierKey) bool {
	if mods&(glfw.ModControl|glfw.ModSuper) == 0 || mods&glfw.ModAlt != 0 { // AltGr is Control and Alt on Windows
		return k == glfw.KeyInsert && mods&glfw.ModShift != 0
	}
	label := Label(keys[k])
	return label == "V" || k == glfw.KeyV && label[0] >= utf8.RuneSelf
}

// pasted returns the start of the first line of a clipboard.
func pasted(clipboard string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(clipboard), "\n")
	runes := []rune(line[:min(len(line), utf8.UTFMax*longestPaste)])
	return strings.TrimSpace(string(runes[:min(len(runes), longestPaste)]))
}
