package window

import (
	"strconv"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"

	"voxelcade/games/kit/input"
	"voxelcade/internal/gamepad"
)

// keys maps GLFW's keys, which are places on a US keyboard, to ours.
var keys = func() map[glfw.Key]input.Key {
	names := map[glfw.Key]string{
		glfw.KeySpace: "space", glfw.KeyEnter: "enter", glfw.KeyEscape: "escape", glfw.KeyTab: "tab", glfw.KeyBackspace: "backspace",
		glfw.KeyInsert: "insert", glfw.KeyDelete: "delete", glfw.KeyHome: "home", glfw.KeyEnd: "end",
		glfw.KeyPageUp: "page-up", glfw.KeyPageDown: "page-down",
		glfw.KeyLeft: "left", glfw.KeyRight: "right", glfw.KeyUp: "up", glfw.KeyDown: "down",
		glfw.KeyLeftShift: "left-shift", glfw.KeyRightShift: "right-shift", glfw.KeyLeftControl: "left-control", glfw.KeyRightControl: "right-control",
		glfw.KeyLeftAlt: "left-alt", glfw.KeyRightAlt: "right-alt", glfw.KeyLeftSuper: "left-super", glfw.KeyRightSuper: "right-super",
		glfw.KeyCapsLock: "caps-lock", glfw.KeyMinus: "minus", glfw.KeyEqual: "equal",
		glfw.KeyLeftBracket: "left-bracket", glfw.KeyRightBracket: "right-bracket", glfw.KeyBackslash: "backslash",
		glfw.KeySemicolon: "semicolon", glfw.KeyApostrophe: "apostrophe", glfw.KeyComma: "comma", glfw.KeyPeriod: "period",
		glfw.KeySlash: "slash", glfw.KeyGraveAccent: "grave", glfw.KeyKPEnter: "keypad-enter",
	}
	for i := range glfw.Key(26) {
		names[glfw.KeyA+i] = string(rune('a' + i))
	}
	for i := range glfw.Key(10) {
		names[glfw.Key0+i], names[glfw.KeyKP0+i] = strconv.Itoa(int(i)), "keypad-"+strconv.Itoa(int(i))
	}
	for i := range glfw.Key(12) {
		names[glfw.KeyF1+i] = "f" + strconv.Itoa(int(i)+1)
	}
	all := map[glfw.Key]input.Key{}
	for k, name := range names {
		all[k] = input.Named(name)
	}
	return all
}()

var mouseButtons = map[glfw.MouseButton]input.Key{
	glfw.MouseButtonLeft: input.Named("mouse-left"), glfw.MouseButtonRight: input.Named("mouse-right"),
	glfw.MouseButtonMiddle: input.Named("mouse-middle"), glfw.MouseButton4: input.Named("mouse-back"), glfw.MouseButton5: input.Named("mouse-forward"),
}

// padButtons is the key of each gamepad.Control that is a button.
var padButtons = [gamepad.Buttons]input.Key(input.Bind(
	"pad-a", "pad-b", "pad-x", "pad-y", "pad-left-bumper", "pad-right-bumper", "pad-back", "pad-start", "pad-guide",
	"pad-left-stick", "pad-right-stick", "pad-up", "pad-right", "pad-down", "pad-left", "pad-left-trigger", "pad-right-trigger"))

// typed maps the keys that print something to GLFW's.
var typed = func() map[input.Key]glfw.Key {
	all := map[input.Key]glfw.Key{}
	for code, k := range keys {
		if code > glfw.KeySpace && code <= glfw.KeyGraveAccent {
			all[k] = code
		}
	}
	return all
}()

// Label returns what the player's own layout prints on a key: "Z" for W on a French keyboard.
func Label(k input.Key) string {
	if code, ok := typed[k]; ok {
		if printed := glfw.GetKeyName(code, 0); printed != "" {
			return strings.ToUpper(printed)
		}
	}
	return k.Label()
}
