package window

import (
	"fmt"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"

	"voxelcade/games/kit/input"
	"voxelcade/internal/gamepad"
)

// irregularKeyNames has our name for each key that is not in a run of letters or numbers.
var irregularKeyNames = map[glfw.Key]string{
	glfw.KeySpace:        "space",
	glfw.KeyEnter:        "enter",
	glfw.KeyKPEnter:      "keypad-enter",
	glfw.KeyEscape:       "escape",
	glfw.KeyTab:          "tab",
	glfw.KeyBackspace:    "backspace",
	glfw.KeyInsert:       "insert",
	glfw.KeyDelete:       "delete",
	glfw.KeyHome:         "home",
	glfw.KeyEnd:          "end",
	glfw.KeyPageUp:       "page-up",
	glfw.KeyPageDown:     "page-down",
	glfw.KeyLeft:         "left",
	glfw.KeyRight:        "right",
	glfw.KeyUp:           "up",
	glfw.KeyDown:         "down",
	glfw.KeyLeftShift:    "left-shift",
	glfw.KeyRightShift:   "right-shift",
	glfw.KeyLeftControl:  "left-control",
	glfw.KeyRightControl: "right-control",
	glfw.KeyLeftAlt:      "left-alt",
	glfw.KeyRightAlt:     "right-alt",
	glfw.KeyLeftSuper:    "left-super",
	glfw.KeyRightSuper:   "right-super",
	glfw.KeyCapsLock:     "caps-lock",
	glfw.KeyMinus:        "minus",
	glfw.KeyEqual:        "equal",
	glfw.KeyLeftBracket:  "left-bracket",
	glfw.KeyRightBracket: "right-bracket",
	glfw.KeyBackslash:    "backslash",
	glfw.KeySemicolon:    "semicolon",
	glfw.KeyApostrophe:   "apostrophe",
	glfw.KeyComma:        "comma",
	glfw.KeyPeriod:       "period",
	glfw.KeySlash:        "slash",
	glfw.KeyGraveAccent:  "grave",
}

// keyboardKeys maps GLFW's keys, which are places on a US keyboard, to ours.
var keyboardKeys = listKeyboardKeys()

func listKeyboardKeys() map[glfw.Key]input.Key {
	keys := map[glfw.Key]input.Key{}
	for code, name := range irregularKeyNames {
		keys[code] = input.Named(name)
	}
	for i := range glfw.Key(26) {
		keys[glfw.KeyA+i] = input.Named(string(rune('a' + i)))
	}
	for digit := range glfw.Key(10) {
		keys[glfw.Key0+digit] = input.Named(fmt.Sprintf("%d", digit))
		keys[glfw.KeyKP0+digit] = input.Named(fmt.Sprintf("keypad-%d", digit))
	}
	for i := range glfw.Key(12) {
		keys[glfw.KeyF1+i] = input.Named(fmt.Sprintf("f%d", i+1))
	}
	return keys
}

var mouseButtons = map[glfw.MouseButton]input.Key{
	glfw.MouseButtonLeft:   input.Named("mouse-left"),
	glfw.MouseButtonRight:  input.Named("mouse-right"),
	glfw.MouseButtonMiddle: input.Named("mouse-middle"),
	glfw.MouseButton4:      input.Named("mouse-back"),
	glfw.MouseButton5:      input.Named("mouse-forward"),
}

// padButtons is the key of each gamepad.Control that is a button.
var padButtons = [gamepad.Buttons]input.Key(input.Bind(
	"pad-a", "pad-b", "pad-x", "pad-y", "pad-left-bumper", "pad-right-bumper", "pad-back", "pad-start", "pad-guide",
	"pad-left-stick", "pad-right-stick", "pad-up", "pad-right", "pad-down", "pad-left", "pad-left-trigger", "pad-right-trigger"))

// printingKeys maps those of our keys that print a character back to GLFW's.
var printingKeys = listPrintingKeys()

func listPrintingKeys() map[input.Key]glfw.Key {
	codes := map[input.Key]glfw.Key{}
	for code, key := range keyboardKeys {
		if code > glfw.KeySpace && code <= glfw.KeyGraveAccent {
			codes[key] = code
		}
	}
	return codes
}

// Label returns what the player's own layout prints on a key: "Z" for W on a French keyboard.
func Label(key input.Key) string {
	if code, prints := printingKeys[key]; prints {
		if printed := glfw.GetKeyName(code, 0); printed != "" {
			return strings.ToUpper(printed)
		}
	}
	return key.Label()
}
